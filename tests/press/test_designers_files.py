"""Packs and tables as designers really write them."""

from pathlib import Path

import pytest

from tests.draw.reading import sheets
from tests.packs.saving import write, xlsx
from tests.press.making import RED_SQUARE, on_card


def run(cli, files, *options, status=0):
    write(Path("p"), files)
    return cli("print", "p", *options, status=status).stderr


def words(name="cards", lang="en"):
    return sheets(Path("output/p", lang, f"{name}.pdf"))[0].text.split("p ·")[0].split()


@pytest.mark.parametrize("entry", ["{}", "", "null"])
def test_an_empty_component_has_the_plain_layout(cli, entry):
    run(cli, {"pack.yaml": f"tables: {{cards: c.csv}}\ncomponents:\n  cards: {entry}", "c.csv": "title\nAnt"})
    assert words() == ["Ant"]


def test_ids_may_be_repeated_until_something_refers_to_them(cli):
    base = {"pack.yaml": "tables: {cards: c.csv}\ncomponents: {cards: {}}", "c.csv": "id,title\n7,Blue\n7,Red\n8,X"}
    assert (run(cli, base), words()) == ("", ["Blue", "Red", "X"])
    more = {f"base/{name}": text for name, text in base.items()} | {
        "pack.yaml": "extends: base\ntables: {cards: c.csv}"
    }
    assert (run(cli, more | {"c.csv": "id,title\n8,Y"}), words()) == ("", ["Blue", "Red", "Y"])
    assert 'line 3, id: "7" is also the id of line 2' in run(cli, {"c.csv": "id,title\n7,Y"}, status=1)


def test_the_first_sheet_of_cards_is_read_and_the_others_are_named(cli):
    crew, cargo = [["Name", "Rank"], ["Pilot", "1"]], [["Name", "Qty"], ["Salt", "2"]]
    book = xlsx(("Cover", [["My game"]]), ("Crew", crew), ("Cargo", cargo), ("Map", [["x", "y"], ["1", "2"]]))
    manifest = 'tables: {cards: b.xlsx}\ncomponents: {cards: {front: [{text: "{{ name }}", box: safe}]}}'
    assert '"Crew" is read, and not "Cargo", "Map"' in run(cli, {"pack.yaml": manifest, "b.xlsx": book})
    assert words() == ["Pilot"]


@pytest.mark.parametrize(("code", "column"), [("de", "de"), ("pt-BR", "pt-BR"), ("pt-BR", "pt")])
def test_any_language(cli, code, column):
    table = f"title_en,title_{column}\nDog,Hund\nCat,\n"
    manifest = f"languages: [en, {code}]\ntables: {{cards: c.csv}}\ncomponents: {{cards: {{}}}}"
    [warning] = run(cli, {"pack.yaml": manifest, "c.csv": table}).splitlines()
    assert f'card "Cat": there is no {code} text' in warning
    assert (words(), words(lang=code)) == (["Dog", "Cat"], ["Hund", "Cat"])
    cli("print", "p/c.csv", "--lang", code.upper())
    assert sheets(Path("output/c.pdf"))[0].text.split() == ["Hund", "Cat"]


@pytest.mark.parametrize("column", ["border", "bold", "bond", "boddy"])
def test_a_column_that_looks_like_body_is_only_a_warning(cli, column):
    Path("deck.csv").write_text(f"title,{column}\nKeep,3\n")
    assert f'"{column}" is not printed' in cli("print", "deck.csv").stderr


def test_pictures_alone_are_finished_faces(cli):
    write(Path(), {"deck.csv": "image,copies\nred.svg,2\n,1\n", "red.svg": RED_SQUARE})
    assert "line 3, image: there is no picture" in cli("print", "deck.csv", "--no-marks").stderr
    left, top, right, bottom = on_card(sheets(Path("output/deck.pdf"))[0].coloured("red"))
    assert left < -1 and top < -1 and right == pytest.approx(126, abs=0.3) and bottom > 89
