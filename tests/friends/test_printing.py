import re
from pathlib import Path

import pytest
from PIL import Image
from pypdf import PdfReader

MM = 72 / 25.4


def text_of(name, lang="en"):
    pages = PdfReader(f"output/friends/{lang}/{name}.pdf").pages
    return " ".join(" ".join(page.extract_text() for page in pages).split())


@pytest.mark.parametrize(("lang", "paper", "width"), [("en", "letter", 215.9), ("ja", "a4", 210)])
def test_the_whole_kit_prints_with_no_warning(cli, lang, paper, width):
    assert "warning" not in cli("print", "friends", "--lang", lang, "--paper", paper).output.lower()
    files = {path.stem: PdfReader(path) for path in Path("output/friends", lang).iterdir()}
    parts = {"units", "ceruleans", "skills", "tokens", "standees", "map", "box"}
    assert set(files) == {"kit", "kit-quick", "map-whole", *parts}
    assert ("break away" if lang == "en" else "早見表") in text_of("kit-quick", lang)
    extras = len(files["standees"].pages) + len(files["box"].pages)
    assert len(files["kit"].pages) == len(files["kit-quick"].pages) + extras
    assert text_of("standees", lang).count("Raccoon" if lang == "en" else "アライグマ") == 2
    assert {round(float(page.mediabox.width) / MM, 1) for page in files["kit"].pages} == {width}
    assert ("Raccoon" if lang == "en" else "アライグマ") in text_of("tokens", lang)
    assert len(files["map"].pages) == 3


def test_a_sheet_has_the_final_figures_of_a_rosters_unit(cli):
    Image.new("RGB", (500, 500), "teal").save("me.jpg")
    Path("club.csv").write_text('id,kind,has,portrait\n**Oryx** {hp},friend,"horn, stone, precision, swift",me.jpg\n')
    cli("print", "friends", "--roster", "club.csv", "--lang", "en", "--only", "units,tokens,map")
    text = text_of("units")
    for expected in (
        "**Oryx** {hp}",
        "Horn or polearm 3 die 1–2 15–30",
        "Stone throw 5 none 1–6 15–90",
        "Move 5 (75 cm)",
    ):
        assert expected in text
    assert re.search(r"MP 120 − spent 50 = left 70", text)
    assert "Serval" not in text + text_of("map")
    assert PdfReader("output/friends/en/tokens.pdf").pages[0].images


def test_a_scenario_gets_its_own_map_and_only_its_ceruleans(cli):
    cli("print", "friends", "--scenario", "lesson", "--lang", "en", "--only", "ceruleans,tokens,map")
    assert "First steps" in text_of("map")
    assert "H6" in text_of("map")
    assert "I1" not in text_of("map")
    assert "small2" in text_of("ceruleans")
    assert "large1" not in text_of("ceruleans") + text_of("tokens")


def test_a_sheet_and_the_map_tell_what_the_table_needs_to_know(cli):
    cli("print", "friends", "--scenario", "patrol", "--lang", "en", "--only", "units,skills,map")
    for expected in "Serenade · SP 1", "Charge (prone foe) 5 die −1 1 15", "Direct fire needs a clear line":
        assert expected in text_of("units")
    assert "Rocks block moves and lines. A hot spring restores 3 HP" in text_of("map")
    assert "Twice a game." in text_of("skills")
