"""Nothing that a user typed is dropped or changed in silence, and no run leaves a misleading file."""

from pathlib import Path

import pytest

from tablepost.draw import plain_text
from tests.draw.reading import sheets
from tests.packs.saving import xlsx
from tests.press.making import RED_SQUARE, numbered, write_pack

ID = '- {text: "{{ id }}", inset: 9}'


def deck(cli, table, *options):
    """The words on the first page, and the warnings."""
    Path("deck.csv").write_bytes(table if isinstance(table, bytes) else table.encode())
    warnings = cli("print", "deck.csv", *options).stderr
    return sheets(Path("output/deck.pdf"))[0].text.split(), warnings


@pytest.mark.parametrize(
    ("table", "warning"),
    [
        ("title,copies\nAnt,1\nBee,1\nTotal,2\n", "line 4: this row adds up the rows above it"),
        ("title,copies\nAnt,1\ntitle,copies\nBee,1\n", "line 3: this row repeats the header"),
        ("title,cost,notes,empty\nAnt,1,x\nBee,2\n", 'the columns "cost", "notes" are not printed'),
        ("title;Anzahl\nAnt;3\nBee;2\n", 'the column "anzahl" is not printed'),
        ("Cat,1\ntitle,copies\nAnt,1\nBee,1\n", "line 2: this row is taken for the header"),
        ("title,name\nAnt,x\nBee,y\n", 'the column "name" is not printed'),
        ("title,,copies\nAnt,small,1\nBee,,1\n", "column B has no name"),
        (
            xlsx(("Bugs", [["title"], ["Ant"], ["Bee"]]), ("Fish", [["title"], ["Cod"]])),
            '"Bugs" is read, and not "Fish"',
        ),
    ],
    ids=range(8),
)
def test_what_is_left_out_of_a_table_is_named_by_every_command(cli, table, warning):
    words, warnings = deck(cli, table)
    assert words == ["Ant", "Bee"]
    assert warning in warnings
    assert warning in cli("check", "deck.csv").stderr
    assert warning in cli("export", "deck.csv", "--to", "pdf").stderr


def test_a_pack_s_table_warns_too(cli):
    write_pack(ID, "id,cost\nA,1\nB,2\nTotal,3\n")
    assert "pack/deck.csv, line 4: this row adds up" in cli("print", "pack").stderr


def test_a_card_called_total_stays_though_one_figure_happens_to_add_up(cli):
    assert deck(cli, "title,body,copies\nAnt,1,1\nBee,2,1\nTotal,3,1\n") == (["Ant", "1", "Bee", "2", "Total", "3"], "")


@pytest.mark.parametrize(
    ("table", "words"),
    [
        ("name_en,name_ja,text_en,text_ja\nAnt,アリ,Small,小さい\n", ["Ant", "Small"]),
        ("card,effect\nAnt,Small\nName,Image\n", ["Ant", "Small", "Name", "Image"]),
        ("title_ja\nアリ\n", ["アリ"]),
        ("front,back\nAnt,アリ\n", ["Ant"]),
        ("title,copies\nA1,２枚\nB2,x2\n", ["A1", "A1", "B2", "B2"]),
        ("title,body\nAnt,No\nBee,0\n", ["Ant", "No", "Bee", "0"]),
        ("title;body\nKäse;Größe\n".encode("mac_roman"), ["Käse", "Größe"]),
        ("title\nIt’s\n".encode("mac_roman"), ["It’s"]),
        ("title\nKašpar\nŠkoda\n".encode("cp1252"), ["Kašpar", "Škoda"]),
    ],
)
def test_ordinary_tables_print_with_no_warning(cli, table, words):
    printed, said = deck(cli, table)
    assert printed == words and "Warning" not in said


@pytest.mark.parametrize("path", [r"C:\new", r"Open E:\old\notes now", r"F:\new\table", r"\\nas\share\new"])
def test_a_windows_path_is_no_line_break(path):
    assert plain_text(path) == path


@pytest.mark.parametrize(
    ("typed", "shown"),
    [(r"Q:\nwhy\nnot", "Q:\nwhy\nnot"), (r"C:\nParis", "C:\nParis"), (r"ABC:\nend", "ABC:\nend"), (r"a\\nb", r"a\nb")],
)
def test_typed_line_breaks(typed, shown):
    assert plain_text(typed) == shown


def test_a_slip_in_an_icon_s_name_is_a_warning(cli):
    table = "id,body\nA,{coni}\nB,｛coin｝\nC,{Coin} {x} {{ coni }} {金魚|きんぎょ}\n"
    write_pack('- {text: "{{ body }}", inset: 9}', table, manifest="icons: {coin: red.svg}")
    first, second = cli("print", "pack").stderr.splitlines()
    assert 'line 2, body: card "A": "{coni}" is no icon, so it prints as typed. Did you mean "{coin}"?' in first
    assert 'card "B": "｛coin｝" is no icon' in second


def test_a_pack_s_table_printed_alone_keeps_its_icons(cli):
    cli("init", "mine")
    cli("print", "mine/cards.csv")
    text = sheets(Path("output/cards.pdf"))[0].text
    assert "Score" in text
    assert "{" not in text


def test_a_picture_may_have_its_whole_path_but_stays_in_the_table_s_folder(cli):
    Path("my/絵").mkdir(parents=True)
    for name in ("my/絵/赤.svg", "my/~red.svg", "red.svg"):
        Path(name).write_text(RED_SQUARE)
    for cell in (Path("my/絵/赤.svg").absolute(), "~red.svg"):
        Path("my/deck.csv").write_text(f"title,image\nA,{cell}\n", "utf-8")
        cli("print", "my/deck.csv")
        assert sheets(Path("output/deck.pdf"))[0].coloured("red").size[0] > 20
    for cell in (Path("red.svg").absolute(), Path("my/../red.svg").absolute(), "../red.svg"):
        Path("my/deck.csv").write_text(f"title,image\nA,{cell}\n", "utf-8")
        assert "is outside the table's folder" in cli("print", "my/deck.csv", status=1).stderr


@pytest.mark.parametrize(("name", "cause"), [("a.numbers", "Export it as xlsx or CSV"), ("a.docx", "nor a CSV")])
def test_a_file_of_another_kind(cli, name, cause):
    Path(name).write_bytes(b"PK")
    assert cause in cli("print", name, status=1).stderr


def test_a_reprint_leaves_the_whole_deck_alone(cli):
    deck(cli, 'title\nAnt\n"Stop, thief"\nStop\n')
    whole = Path("output/deck.pdf").read_bytes()
    cli("print", "deck.csv", "--cards", "ant")
    assert sheets(Path("output/deck-reprint.pdf"))[0].text == "Ant"
    assert Path("output/deck.pdf").read_bytes() == whole
    cli("print", "deck.csv", "--cards", "Stop, thief")
    assert "thief" in sheets(Path("output/deck-reprint.pdf"))[0].text


def test_files_of_an_earlier_run_are_named_and_kept(cli):
    write_pack(ID, numbered(2), back=ID)
    assert "earlier" not in cli("print", "pack", "--layout", "duplex").stdout
    Path("output/pack/en/rules.pdf").touch()
    assert cli("print", "pack", "--only", "deck", "--paper", "letter").stdout.endswith(
        ": calibration.pdf, kit-duplex.pdf, kit.pdf\n"
    )
    assert cli("print", "pack").stdout.endswith(": calibration.pdf\n")
    assert len(list(Path("output/pack/en").iterdir())) == 5


def test_the_kit_alone_and_a_file_for_output(cli):
    write_pack(ID, back=ID)
    cli("print", "pack")
    cli("print", "pack", "--only", "kit", "-o", "mine.pdf")
    assert Path("mine.pdf").read_bytes() == Path("output/pack/en/kit.pdf").read_bytes()
    assert "-o needs a folder" in cli("print", "pack", "-o", "all.pdf", status=1).stderr
    cli("print", "pack", "--only", "deck", "--layout", "duplex", "-o", "both.pdf")
    assert sorted(map(str, Path().glob("*.pdf"))) == ["both-calibration.pdf", "both.pdf", "mine.pdf"]
