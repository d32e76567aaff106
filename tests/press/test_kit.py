"""Goldfish Hero's kit, as a family would print it."""

import os
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest
from PIL import ImageStat

from tablepost.draw import MM, plain_text
from tablepost.jobs.printing import print_all
from tablepost.packs.pack import open_pack
from tablepost.press.imposition.sheeting import Sheeting
from tablepost.press.kit import Kit, Painted, PrintRequest, Supply
from tablepost.press.kit_files import kit_documents
from tablepost.press.press import Press
from tests.draw.reading import distance, fonts_in, sheets, structure


@pytest.fixture(scope="module", params=[("en", "letter"), ("ja", "a4")], ids="-".join)
def kit(request, tmp_path_factory):
    lang, paper = request.param
    output = tmp_path_factory.mktemp("kit")
    assert print_all(["goldfish"], output, PrintRequest(Sheeting(paper)), languages=[lang]).warnings == []
    return output / "goldfish" / lang


def test_every_monster_is_there_with_its_name(kit):
    text = "".join("".join(page.extract_text() for page in structure(kit / "challenges.pdf").pages[:4]).split())
    rows = open_pack("goldfish").table("challenges").rows
    assert len(rows) == 30
    for row in rows:
        assert text.count(row["id"].text()) == 1
        name = plain_text(row[f"name_{kit.name}"].text())
        assert "".join(name.split()) in text
    assert {"en": "Sneezy", "ja": "マリモ"}[kit.name] in sheets(kit / "challenges.pdf")[0].text
    assert ("だいしょうぐん" in text) == (kit.name == "ja")


def test_there_are_four_of_each_technique(kit):
    words = " ".join(sheet.text for sheet in sheets(kit / "techniques.pdf")).split()
    marks = open_pack("goldfish").manifest["values"]["marks"].mapping().values()
    assert [words.count(mark["word"].local(kit.name)) for mark in marks] == [4] * 6


def test_technique_backs_are_dark_and_all_the_same(kit):
    sheet = sheets(kit / "techniques.pdf")[3]
    image, left, top = sheet.image(10), (sheet.size[0] - 189) / 2, (sheet.size[1] - 264) / 2
    corners = [(round((left + 63 * (n % 3)) * 10), round((top + 88 * (n // 3)) * 10)) for n in range(9)]
    backs = [image.crop((x + 20, y + 20, x + 610, y + 860)) for x, y in corners]
    assert ImageStat.Stat(backs[0].convert("L")).mean[0] < 110
    assert max(ImageStat.Stat(distance(back, backs[0])).mean[0] for back in backs) < 8


def test_the_kit_opens_with_a_guide_and_a_true_ruler(kit):
    pages = sheets(kit / "kit.pdf")
    assert {"en": "Actual size", "ja": "原寸"}[kit.name] in pages[0].text
    assert {"en": "convenience store", "ja": "コンビニ"}[kit.name] in pages[0].text.replace("\n", " ")
    top = pages[0].size[1] - 15 - 26 + 6.5
    ticks = pages[0].image(20).convert("L").crop((18 * 20, top * 20, 80 * 20, top * 20 + 1))
    left, _, right, _ = ticks.point(lambda shade: 255 * (shade < 128)).getbbox()
    assert (right - left) / 20 == pytest.approx(50.15, abs=0.12)
    assert {tuple(round(side) for side in page.size) for page in pages} == {
        (216, 279) if kit.name == "en" else (210, 297)
    }
    assert set(fonts_in(kit / "kit.pdf").values()) == {True}
    assert structure(kit / "kit.pdf").outline[1].title in ("Challenge cards", "チャレンジカード")


def squeezed(pages):
    return ["".join(page.text.split()) for page in pages]


def test_the_first_page_offers_three_ways_with_their_true_counts(kit):
    [first] = squeezed(sheets(kit / "kit.pdf")[:1])
    for file, pages, count in ("kit-quick", 11, 11), ("kit-duplex", 22, 11), ("kit", 19, 19):
        assert len(sheets(kit / f"{file}.pdf")) == pages
        assert re.search(rf"{count}(sheets|枚)\D*(1回\D*)?{file}\.pdf\D*1–{pages}", first)
    assert {"en": "thinpaper", "ja": "薄い紙"}[kit.name] in first


def test_the_quick_kit_has_all_that_players_need_in_little_ink(kit):
    quick, full = sheets(kit / "kit-quick.pdf"), sheets(kit / "kit.pdf")
    texts = squeezed(quick)
    assert all(f"M{number:02}" in "".join(texts[1:8]) for number in range(1, 31))
    assert "−2" in texts[7] and {"en": "LEADER", "ja": "リーダー"}[kit.name] in texts[7]
    assert {"en": "Step1", "ja": "リーダー"}[kit.name] in texts[9] and "−2" in texts[10]
    assert {"en": "Noglue", "ja": "のりは使いません"}[kit.name] in texts[0]
    operations = structure(kit / "kit-quick.pdf").pages[8].get_contents().operations
    placed = Counter(operands[0] for operands, operator in operations if operator == b"Do")
    assert sorted(placed.values())[-2:] == [30, 30]  # each side of a chip
    ink = [sum(255 - ImageStat.Stat(page.image(1).convert("L")).mean[0] for page in each) for each in (quick, full)]
    assert ink[0] < ink[1] / 3


def test_the_two_sided_kit_has_each_back_behind_its_front(kit):
    assert structure(kit / "kit-duplex.pdf").viewer_preferences["/Duplex"] == "/DuplexFlipLongEdge"
    pages = sheets(kit / "kit-duplex.pdf")
    assert "M01" in pages[4].text and "M28" in pages[10].text
    # That sheet has monsters in its right column, whose backs are purple, and techniques, whose backs are blue.
    back, middle = pages[11], pages[11].size[0] / 2
    purple, blue = (back.colour_at(middle + 93.5 * side, back.size[1] / 2) for side in (-1, 1))
    assert purple[0] > purple[1] and blue[0] < blue[1]


def test_there_are_thirty_chips_of_each_cut_with_both_sides(kit):
    [page] = structure(kit / "chips.pdf").pages
    placed = [operands[0] for operands, operator in page.get_contents().operations if operator == b"Do"]
    assert sorted(placed.count(name) for name in set(placed)) == [30, 60, 60]  # the round outline, and each side


def test_the_same_input_gives_the_same_bytes(kit, tmp_path):
    paper = "letter" if kit.name == "en" else "a4"
    command = [sys.executable, "-m", "tablepost", "print", "goldfish", "--lang", kit.name, "--paper", paper]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True, env=os.environ | {"PYTHONHASHSEED": "7"})
    for file in kit.iterdir():
        assert (tmp_path / "output/goldfish" / kit.name / file.name).read_bytes() == file.read_bytes()


def test_low_ink_uses_under_half_the_ink(cli):
    def ink(*options):
        cli("print", "goldfish", "--lang", "en", "--only", "challenges", *options)
        pages = sheets(Path("output/goldfish/en/challenges.pdf"))
        return sum(255 - ImageStat.Stat(pages[index].image(1).convert("L")).mean[0] for index in (0, 4))

    assert ink("--low-ink") < ink() / 2


def test_kit_pdf_is_single_sided_whatever_the_layout(cli):
    cli("print", "goldfish", "--lang", "en", "--layout", "duplex")
    folder = Path("output/goldfish/en")
    assert ["M01" in sheet.text for sheet in sheets(folder / "challenges.pdf")[:2]] == [True, False]
    assert "M10" in sheets(folder / "challenges.pdf")[2].text
    assert "M10" in sheets(folder / "kit.pdf")[2].text
    assert len(sheets(folder / "chips.pdf")) == 1


def test_a_fan_adds_monsters_with_signs_for_marks_and_no_art(cli):
    Path("more").mkdir()
    Path("more/pack.yaml").write_text("extends: goldfish\ntables: {challenges: more.csv}\n", encoding="utf-8")
    Path("more/more.csv").write_text("id,marks,name\nM31,○□ ハート,Leech\nM32,★★★★★★★★★★★★,\n", encoding="utf-8")
    assert cli("print", "more", "--lang", "ja", "--cards", "m31,M32,M03").stderr == ""
    assert [file.name for file in Path("output/more/ja").iterdir()] == ["challenges-reprint.pdf"]
    text = sheets(Path("output/more/ja/challenges-reprint.pdf"))[0].text
    assert text.count("ATTACK") == 3
    assert all(word in text for word in ("Leech", "M03", "12"))


def test_a_game_hands_over_rows_and_pages():
    order = PrintRequest()

    def paint():
        page = order.sheeting.page()
        page.rect(20 * MM, 20 * MM, 10 * MM, 10 * MM, fill="red")
        return [page]

    rows = {"challenges": [{"id": "X9", "marks": ["star"], "name": {"en": "Leech", "ja": "ヒル"}, "copies": 2}]}
    made = Kit(Press(open_pack("goldfish"), "ja"), order, Supply(rows, [Painted("map", "地図", paint)]))
    documents = made.documents()
    assert sheets(documents["challenges"].to_bytes())[0].text.count("ヒル") == 2
    assert sheets(documents["map"].to_bytes())[0].coloured("red") == pytest.approx((20, 20, 30, 30), abs=0.3)
    assert "地図" in sheets(kit_documents(made, None, [])["kit"].to_bytes())[0].text
