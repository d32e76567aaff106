"""Drafts, reprints, and rows that are picked or counted by a formula."""

from pathlib import Path

import pytest

from tests.draw.reading import sheets
from tests.export.looking import files
from tests.packs.saving import picture
from tests.press.making import numbered, printed, refusal, write_pack

ID = '- {text: "{{ id }}", inset: 9}'
BODY = '- {text: "{{ body }}", box: [5, 5, 40, 6]}\n- {image: "{{ art }}", box: [5, 20, 20, 20]}'


def words(name="deck"):
    pages = sheets(Path(f"output/pack/en/{name}.pdf"))
    return [word for page in pages for word in page.text.split("pack ·")[0].split()]


def test_a_draft_marks_and_lists_every_fault(cli):
    table = f"id,body,art,copies\nA,{'long ' * 200},,\nB,ok,gone.png,\nC,\ue000,,\nD,x,,lots\nE,fine,,"
    write_pack(BODY, table, manifest="  broken: {front: [{txet: a}]}\nvalues: {cover: none.png}")
    refusal(cli)
    done = cli("print", "pack", "--draft")
    for expected in ('card "A"', "gone.png", 'card "C"', "line 5, copies: left out of this draft", "txet", "none.png"):
        assert expected in done.stderr
    assert "This is a draft" in done.stdout and "fine" in words()
    assert sheets(Path("output/pack/en/deck.pdf"))[0].coloured("#e6004c", 40)
    assert "gone.png" in cli("export", "pack", "--to", "contact").stderr
    assert Path("output/pack/en/contact/contact.png").is_file()


def test_changed_prints_what_differs_and_lists_what_to_take_out(cli):
    def changes(table, *options):
        Path("pack/deck.csv").write_text(f"id,body,copies\n{table}")
        return cli("print", "pack", "--changed", *options).stdout

    write_pack('- {text: "{{ body }}", inset: 9}', "id,body,copies\nA,ant,2\nB,bee,3\nC,cat,1\nD,dog,1")
    cli("print", "pack")
    before = Path("output/pack/en/deck.pdf").read_bytes()
    table = "E,eel,1\nD,dog,2\nA,ape,2\nB,bee,2"
    changes(table, "--draft")  # which is not remembered
    said = changes(table)
    assert "deck: take out A ×2, B, C.\npack/en/deck: put in E, D, A ×2." in said
    assert words("deck-reprint") == ["eel", "dog", "ape", "ape"]
    assert Path("output/pack/en/deck.pdf").read_bytes() == before
    assert changes(table) == "Nothing has changed since the last print.\n"
    assert changes("E,eel,1\nD,dog,2\nA,ape,2") == "pack/en/deck: take out B ×2.\n"
    Path("pack/pack.yaml").write_text("components: {other: {front: [{text: a, inset: 9}]}}")
    assert "pack/en/deck: take out E, D ×2, A ×2." in changes("")


def test_changed_sees_a_new_picture_and_a_new_back(cli):
    art = {"a.png": picture(), "b.png": picture(colour="blue")}
    table = "id,art,body\nA,a.png,x\nB,b.png,y\nC,b.png,z"
    write_pack('- {image: "{{ art }}", inset: 9}', table, back='- {text: "{{ body }}", inset: 9}', files=art)
    assert "no record" in cli("print", "pack", "--changed").stdout
    Path("pack/a.png").write_bytes(picture(colour="green"))
    Path("pack/deck.csv").write_text(table.replace(",z", ",w"))
    assert "put in A, C." in cli("print", "pack", "--changed").stdout


@pytest.mark.parametrize(
    ("asked", "expected"),
    [
        ("a-1-A-3", "A-1 A-2 A-2 A-3"),
        ("A-3..A-2,Bx3", "A-2 A-2 A-3 B B B"),
        ("A-2x1, 2×A-1", "A-1 A-1 A-2"),
        ("Ａ－３〜Ｂ＊２", "A-3 A-3 B B"),
        ("Cx2", "Cx2"),
        ("Stop, thief x2", "B B"),
    ],
)
def test_cards_takes_ranges_and_counts(cli, asked, expected):
    write_pack(ID, 'id,copies,title\nA-1,1,\nA-2,2,\nA-3,1,\nB,1,"Stop, thief"\nC,1,\nCx2,1,')
    cli("print", "pack", "--cards", asked)
    assert words("deck-reprint") == expected.split()


def test_a_range_or_a_count_that_is_wrong(cli):
    write_pack(ID, numbered(3))
    assert 'There is no card "C01-C09"' in refusal(cli, "--cards", "C01-C09")
    assert "must be from 1 to 1,000" in refusal(cli, "--cards", "C01x5000")


def test_export_takes_cards_and_changed_and_leaves_the_whole_deck(cli):
    def reprinted(*options):
        cli("export", "pack", "--to", "png", "--dpi", 20, *options)
        return [name[16:-4] for name in sorted(files("output/pack/en/png-reprint")) if name.endswith(".png")]

    write_pack(ID, numbered(4))
    reprinted()
    whole = files("output/pack/en/png")
    assert reprinted("--cards", "C02-C03") == ["C02", "C03"]
    Path("pack/deck.csv").write_text(numbered(5))
    assert reprinted("--changed") == ["C05"]
    assert files("output/pack/en/png") == whole
    assert "Nothing has changed" in cli("export", "pack", "--to", "png", "--changed").stdout


TYPES = "id,type,cost,copies\nA,hero,1,\nB,item,2,\nC,hero,3,1\nD,heor,0,"


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ('where: type == "hero"', "A C"),
        ('where: "{{ cost > 1 }}"', "B C"),
        ("where: cost", "A B C"),
        ("copies: cost", "A B B C"),
        ('copies: "{{ copies * 2 }}"\nwhere: type == "hero"', "A A C C"),
        ("copies: ２\nwhere: cost == 1", "A A"),
    ],
)
def test_where_and_copies(cli, keys, expected):
    write_pack(ID, TYPES, component=keys)
    printed(cli)
    assert words() == expected.split()


def test_a_row_that_nothing_picks_is_noted(cli):
    items = '  items: {table: deck, where: type == "item", front: front.yaml}'
    write_pack(ID, TYPES, component='where: type == "hero"', manifest=items)
    for command in ["print"], ["check", "--strict"], ["export", "--to", "pdf"]:
        assert "no component's `where` picks pack/deck.csv, line 5." in cli(*command, "pack").stdout


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ('where: tpye == "hero"', 'line 5, where: there is no value called "tpye"'),
        ('where: type = "hero"', "line 5, where"),
        ("where: cost > 9", "this is true of no row"),
        ("where: type > 9", "for pack/deck.csv, line 2"),
        ("copies: cost / 2", 'for pack/deck.csv, line 2: this gives "0.5"'),
        ("copies: cost - 1", 'line 5: this gives "-1"'),
    ],
)
def test_a_faulty_formula(cli, keys, cause):
    write_pack(ID, TYPES, component=keys)
    assert cause in refusal(cli)
