"""Tiles, standees, dice, counters, and what a kit makes of them."""

import io
import json
from pathlib import Path

import pytest
from PIL import Image, ImageStat

from tests.draw.reading import sheets
from tests.export.looking import files, picture
from tests.press.making import numbered, printed, refusal, write_pack

MIDDLE = '- {text: "%s{{ id }}", align: center, valign: middle}'
TOP = "\n- {shape: rect, box: [50% - 1, 4, 2, 2], fill: red, when: \"id == 'T'\"}"
FOLDER = Path("output/pack/en")


@pytest.mark.parametrize(("paper", "count"), [("a4", 6), ("letter", 6), ("b4", 4), ("a3", 2), ("tabloid", 2)])
def test_tiles_cover_a_board_at_true_size_and_overlap(cli, paper, count):
    write_pack("- {shape: rect, fill: '#0f0'}", component="size: [400, 380]")
    pages = printed(cli, "--paper", paper, "--no-marks")
    assert len(pages) == count + (count > 2)
    assert count == 2 or all(word in pages[0].text for word in ("how the tiles join", "A1", "B2", "400 × 380"))
    area = 0
    for page in pages[-count:]:
        ink = page.inked()
        assert min(ink.left, ink.top, page.size[0] - ink.right, page.size[1] - ink.bottom) >= 4.7
        # A tile shows 5 mm to cut off at each join before it, and 1 mm to be covered at each one after it.
        name = next(line for line in page.text.splitlines() if "· tile" in line)[:2]
        extra = [5 * (name[0] != "A"), 5 * (name[1] != "1")]
        for line in (line for line in page.text.splitlines() if "goes over" in line):
            extra[line[0] == name[0]] += 1
        sides = page.coloured("#0f0").size
        width, height = sides if page.find("· tile").size[0] > page.find("· tile").size[1] else sides[::-1]
        area += (width - extra[0]) * (height - extra[1])
    assert area == pytest.approx(400 * 380, rel=0.006)
    [whole] = sheets(FOLDER / "deck-whole.pdf")
    assert whole.size == pytest.approx((406, 386)) and whole.coloured("#0f0").size == pytest.approx((400, 380), abs=0.5)


def test_a_boards_back_is_tiled_too_and_it_is_exported_whole(cli):
    write_pack(MIDDLE % "F", back=MIDDLE % "B", component="size: [300, 200]")
    assert ["backs" in page.text for page in printed(cli, "--layout", "duplex")] == [False, False, True, True]
    cli("print", "pack", "--only", "deck", "-o", "mat.pdf")
    assert [page.text for page in sheets(Path("mat-whole.pdf"))] == ["FA", "BA"]
    cli("export", "pack", "--to", "tts")
    [tile] = json.loads((FOLDER / "tts/pack-en.json").read_bytes())["ObjectStates"]
    assert tile["Name"] == "Custom_Tile"
    assert {picture(path).size for path in (FOLDER / "tts/deck").iterdir()} == {(2362, 1575)}


def test_the_map_and_the_box_of_friends_are_exported(cli):
    cli("export", "friends", "--lang", "en", "--to", "png", "--dpi", 30, "--only", "map,box")
    assert {"map/fronts/001-map.png", "box/fronts/001-box.png"} < set(files("output/friends/en/png"))
    cli("export", "friends", "--lang", "en", "--to", "pdf", "--only", "map,box")
    assert "H8" in sheets(Path("output/friends/en/pdf/map.pdf"))[0].text
    assert "GLUE" in sheets(Path("output/friends/en/pdf/box.pdf"))[0].text


def test_a_standee_has_its_back_head_to_head_with_its_front(cli):
    keys = "size: [30, 40]\nsheet: standee\nbase: 20"
    write_pack(MIDDLE % "F" + TOP, "id\nT", back=MIDDLE % "B" + TOP, component=keys)
    [sheet] = printed(cli)
    front, back, base = (sheet.find(text).centre for text in ("FT", "BT", "base"))
    assert sorted(abs(one - other) for one, other in zip(front, back, strict=True)) == pytest.approx([0, 40], abs=0.6)
    assert max(abs(one - other) for one, other in zip(front, base, strict=True)) == pytest.approx(40, abs=1)
    assert sorted(sheet.coloured("red").size) == pytest.approx([2, 12], abs=0.5)
    cli("export", "pack", "--to", "tts")
    assert json.loads((FOLDER / "tts/pack-en.json").read_bytes())["ObjectStates"][0]["Name"] == "Figurine_Custom"


def test_a_die_has_its_opposite_faces_two_apart(cli):
    write_pack(MIDDLE % "", numbered(12), component="size: 20\nsheet: die")
    [sheet] = printed(cli)
    for one, other in ("C01", "C06"), ("C02", "C05"), ("C03", "C04"), ("C07", "C12"):
        apart = [abs(a - b) for a, b in zip(sheet.find(one).centre, sheet.find(other).centre, strict=True)]
        assert sorted(apart) == pytest.approx([0, 40], abs=0.6)
    assert sheet.text.count("GLUE") == 14
    cli("print", "pack", "--cards", "C08")
    assert sheets(FOLDER / "deck-reprint.pdf")[0].text.count("GLUE") == 7


@pytest.mark.parametrize(
    ("keys", "cause"),
    [("size: 20\nsheet: die", "6 faces, and there are 4"), ("sheet: die", "are square"), ("base: 9", "only a standee")],
)
def test_faulty_pieces(cli, keys, cause):
    write_pack(MIDDLE % "", numbered(4), component=keys)
    assert cause in refusal(cli)


def test_counters_with_no_bleed_share_their_cuts(cli):
    write_pack(
        "- {shape: rect, box: bleed, fill: '#0f0'}", component="size: 0.5in\nshape: square\nbleed: 0\ncopies: 15"
    )
    assert printed(cli, "--no-marks")[0].coloured("#0f0").size == pytest.approx((15 * 12.7, 12.7), abs=0.45)


def test_cut_lines_run_between_the_cards(cli):
    write_pack("- {shape: rect, box: bleed, fill: '#000'}", numbered(9))
    assert printed(cli)[0].image(20).getpixel((1470, 1000)) == (0, 0, 0)
    assert printed(cli, "--cut-lines")[0].image(20).getpixel((1470, 1000))[0] > 100
    cli("print", "pack")
    assert sheets(FOLDER / "kit.pdf")[1].image(20).getpixel((1470, 1000))[0] > 100


@pytest.mark.parametrize("flip", ["long", "short"])
def test_in_a_kit_one_size_shares_a_sheet_and_backs_stay_the_right_way_up(cli, flip):
    more = (
        "  bare: {front: [{text: Bare, inset: 9}]}\n"
        "  wide: {size: [88, 63], defaults: {id: T}, front: front.yaml, back: back.yaml}"
    )
    write_pack(MIDDLE % "F" + TOP, numbered(7), back=MIDDLE % "B" + TOP, manifest=more)
    cli("print", "pack", "--layout", "duplex", "--flip", flip)
    assert len(sheets(FOLDER / "kit.pdf")) == 3
    _, _, front, back = sheets(FOLDER / "kit-duplex.pdf")
    assert "Bare" in front.text
    for (x, y), behind in (
        (front.find("FT").centre, back.find("BT")),
        (front.coloured("red").centre, back.coloured("red")),
    ):
        assert behind.centre == pytest.approx((210 - x, y) if flip == "long" else (x, 297 - y), abs=0.5)


def test_a_kit_has_the_chapters_that_are_named_and_faulty_rules_do_not_stop_it(cli):
    def kit(manifest, rules="# G\n\n## Play\n\nDraw.\n\n## History\n\nLong ago."):
        write_pack(MIDDLE % "F", manifest=manifest, files={"rules.md": rules})
        said = cli("print", "pack").stderr
        return " ".join(page.text for page in sheets(FOLDER / "kit.pdf")[2:]) + said

    assert "Long ago." in kit("")
    assert "Draw." in (text := kit("kit: {rules: [play]}")) and "Long ago." not in text
    assert kit("kit: {rules: no}") == ""
    assert 'Did you mean "play"' in (text := kit("kit: {rules: [paly]}")) and "Long ago." in text
    assert "the kit has no rules in it" in kit("", "![x](gone.png)")


def test_an_extension_may_drop_what_its_bases_box_holds(cli):
    dropped = ", ".join(f"{name}: " for name in ("skills", "units", "ceruleans", "standees"))
    Path("mine").mkdir()
    Path("mine/pack.yaml").write_text(f"extends: friends\ncomponents: {{{dropped}}}")
    Path("mine/rules.en.md").write_text("Just play.")
    done = cli("print", "mine", "--lang", "en")
    assert done.stderr == "" and "box.pdf" not in done.stdout


def test_a_box_that_cannot_be_made_does_not_stop_an_export(cli):
    write_pack(MIDDLE % "F", component="size: a5", manifest="box: yes")
    assert "left out: no box for 1 cards" in cli("export", "pack", "--to", "pdf").stderr
    cli("export", "pack", "--to", "pdf", "--only", "box", status=1)


def test_an_export_keeps_as_much_of_a_photo_as_its_dpi_needs(cli):
    stripes = Image.frombytes("L", (1600, 1600), b"\0\0\0\0\xff\xff\xff\xff" * 320_000)
    stripes.convert("RGB").save(photo := io.BytesIO(), "JPEG", quality=95)
    write_pack("- {image: a.jpg}", component="size: 0.5in", files={"a.jpg": photo.getvalue()})
    cli("export", "pack", "--to", "png", "--dpi", 3200)
    assert ImageStat.Stat(picture(FOLDER / "png/deck/fronts/001-A.png")).stddev[0] > 90
