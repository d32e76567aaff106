"""`check` finds all that is wrong at once, and writes nothing."""

from pathlib import Path

import pytest

from tablepost.resources import builtin_pack_names
from tests.packs.saving import picture, write
from tests.press.making import write_pack

LAYOUT = """
- {text: "{{ title }}", box: [5, 5, 50, 8]}
- {image: "{{ image }}", box: [5, 20, 50, 50]}
"""


@pytest.mark.parametrize("name", builtin_pack_names())
def test_the_built_in_packs_have_no_faults(cli, name):
    assert "all is well" in cli("check", name, "--strict").stdout


def test_errors_come_all_at_once(cli):
    rows = [f"A,{'long words ' * 60},,1", "B,\U00013000,,1", "C,Fine,orc.jpg,1", "D,Fine,,many"]
    write_pack(LAYOUT, "\n".join(["id,title,image,copies", *rows]), files={"art/orc.png": picture()})
    found = cli("check", "pack", status=1).stderr
    for place in ("line 2, title", "line 3, title", "line 4, image", "line 5, copies"):
        assert f"pack/deck.csv, {place}: " in found
    assert 'Did you mean "art/orc.png"' in found and "pack: 4 errors." in found
    assert not Path("output").exists()


def test_warnings_alone_do_not_fail(cli):
    table = "id,title_en,title_ja,image,copys\nA,Orc,,small.png,2\n"
    layout = LAYOUT + "- {text: Edge, box: [0, 80, 20, 8]}"
    write_pack(layout, table, manifest="languages: [en, ja]", files={"small.png": picture((50, 50))})
    done = cli("check", "pack")
    for warning in ("25 dpi", "outside the safe area", "no ja text", 'Did you mean "copies"'):
        assert warning in done.stderr
    assert "4 warnings" in done.stdout
    cli("check", "pack", "--strict", status=1)


def test_a_fault_in_another_theme_is_found(cli):
    write_pack("[{shape: rect, fill: '{{ theme.ink }}'}]", manifest="themes: {day: {ink: red}, night: {ink: blak}}")
    assert "blak" in cli("check", "pack", status=1).stderr


def test_a_bare_table(cli):
    write(Path(), {"deck.yaml": "cards:\n- {title: A, body: x}"})
    assert "1 piece to print" in cli("check", "deck.yaml").stdout
    write(Path(), {"good.csv": "title,body,copies\nA,x,3\n", "bad.csv": "title,body,image\nA,x,gone.png\n"})
    found = cli("check", "good.csv", "bad.csv", "none.csv", status=1)
    assert "good.csv (3 pieces to print): all is well." in found.stdout
    assert "bad.csv, line 2, image" in found.stderr and "none.csv: there is no such file" in found.stderr


def test_a_game_s_own_data_and_its_cards_are_checked_together(cli):
    table = "id,marks,art,nmae_en\nX1,star hart,,A\nX2,star,gone.png,B\n"
    write(Path("fan"), {"pack.yaml": "extends: goldfish\ntables: {challenges: more.csv}", "more.csv": table})
    found = cli("check", "fan", "--lang", "en", status=1).stderr
    assert 'Did you mean "heart"' in found and "gone.png" in found and 'Did you mean "name_en"' in found
    assert "fan: 2 errors and 1 warning." in found


def test_a_pack_s_file_stands_for_the_pack(cli):
    write_pack(LAYOUT, "id,title,image\nA,Orc,\n", files={"other.csv": "title,qty\nA,2\n"})
    for name in ("deck.csv", "front.yaml"):
        assert "as part of the pack pack, 1 piece" in cli("check", f"pack/{name}").stdout
    assert "(2 pieces to print)" in cli("check", "pack/other.csv").stdout


def test_a_table_with_no_copies_or_a_misspelt_column(cli):
    write(Path(), {"none.csv": "title,copies\nA,0\n", "slip.csv": "title,body,copeis\nA,x,2\n"})
    assert "nothing to print" in cli("check", "none.csv", status=1).stderr
    assert 'Did you mean "copies"' in cli("check", "slip.csv").stderr


def test_the_rules_are_checked_too(cli):
    write_pack("[]", files={"rules.md": "Deal {{ valeus.hand }} cards."})
    assert "pack/rules.md, line 1" in cli("check", "pack", status=1).stderr


def test_a_set_up_file(cli):
    write(Path(), {"good.yaml": "monsters: M01 M02 M03\nchips: {Aki: 1}", "bad.yaml": "monsters: M01 M99\nraund: 2"})
    assert "set-up with 3 monsters" in cli("check", "good.yaml").stdout
    assert 'Did you mean "round"' in cli("check", "bad.yaml", status=1).stderr


def test_a_roster_and_a_scenario(cli):
    roster = "name,kind,has\nTanuki,friend,claw\n"
    write(
        Path(),
        {"good.csv": roster, "bad.csv": roster.replace("claw", "clow"), "mine.yaml": "base: patrol\nround_limit: x"},
    )
    found = cli("check", "good.csv")
    assert "a roster of 1" in found.stdout and "MP left" in found.stdout and "hopeless" in found.stderr
    assert 'Did you mean "claw"' in cli("check", "bad.csv", status=1).stderr
    assert "mine.yaml, line 2, round_limit" in cli("check", "mine.yaml", status=1).stderr


def test_a_roster_with_a_slip_still_shows_its_other_units(cli):
    Path("party.csv").write_text("id,kind,has\nCaracal,friend,claw\nOryx,friend,hron\n")
    result = cli("check", "party.csv", status=1)
    assert "line 3" in result.stderr
    assert "Caracal" in result.stdout
