"""What designers try in a first layout works, or is answered in their own terms."""

from pathlib import Path
from threading import Event, Timer

import pytest

from tablepost.jobs import watching
from tests.press.making import numbered, on_card, printed, refusal, write_pack


def text(template, more=""):
    return f'- {{text: "{template}", inset: 9{more}}}'


def test_a_figure_counts_however_the_spreadsheet_shows_it(cli):
    cells = ["3", "1,200", "1,5", "50%", "$5", "¥1,200", "2,50 €", "-0.25", "３"]
    write_pack(text("{{ cost ~ '' }}={{ cost * 2 }};"), "cost\n" + "".join(f'"{cell}"\n' for cell in cells))
    doubled = ["6", "2400", "3", "1", "10", "2400", "5", "-0.5", "6"]
    expected = "".join(f"{cell}={double};" for cell, double in zip(cells, doubled, strict=True))
    assert "".join(printed(cli)[0].text.split()).startswith(expected.replace(" ", ""))


def test_a_name_that_is_a_number_is_still_text(cli):
    write_pack(text("{{ name.upper() }}:{{ name | length }}:{{ 1 if '7' in name else 0 }}"), "name\nbond\n007\n")
    assert printed(cli)[0].text.split()[:2] == ["BOND:4:0", "007:3:1"]


@pytest.mark.parametrize(
    ("layout", "cause"),
    [
        (text("{{ id }}", ", when: cost > 2"), 'line 3, cost: card "B": this template reckons with text, or an empty'),
        (text("{{ cost + 1 }}"), 'line 3, cost: card "B": this template reckons with text, or an empty'),
        (text("{{ Hit Points }}"), "the column Hit Points is hit_points"),
        (text("{{ id }}", ", when: cost = 2"), "write == and not ="),
        (text("{{ id }}", ", font: Arial"), 'front.yaml, line 1, text: there is no font "Arial"'),
    ],
)
def test_a_slip_is_explained_once(cli, layout, cause):
    write_pack(layout, "id,cost\nA,1\nB,\n")
    [line] = refusal(cli).splitlines()
    assert cause in line


@pytest.mark.parametrize(("keys", "status"), [("{size: mini}", 0), ("{front: front.yaml}", 1)])
def test_a_component_that_misses_its_table(cli, keys, status):
    write_pack(text("{{ id }}"), manifest=f"  decks: {keys}")
    said = cli("print", "pack", status=status).stderr
    assert 'No table is called "decks": name one with `table`. Did you mean "deck"?' in said


def test_a_picture_stands_for_a_layout(cli):
    write_pack(text("{{ id }}"), numbered(1), component="back: red.svg")
    back = printed(cli, "--layout", "duplex")[1]
    assert on_card(back.coloured("red"), 2) == pytest.approx((-2, -2, 65, 90), abs=0.4)


def test_a_table_in_a_vast_folder_is_watched_with_what_is_nearest(tmp_path, monkeypatch):
    monkeypatch.setattr(watching, "MOST_FOLDERS", 2)
    for folder in (".cache", "art/old"):
        (tmp_path / folder).mkdir(parents=True)
    (deadline := Timer(30, (stop := Event()).set)).start()
    saves = watching.changes([str(tmp_path / "deck.csv")], stop=stop)
    try:
        next(saves)
        Path(tmp_path, "art/new.png").touch()
        assert next(saves, "never") is None
    finally:
        deadline.cancel()
        saves.close()
