"""Faults that users report of other card tools, each ruled out on real output."""

import io
from pathlib import Path

import pytest
from PIL import Image, ImageDraw, ImageFilter

from tablepost.draw.fonts import font_path
from tests.draw.reading import distance, fonts_in, sheets
from tests.press.making import numbered, on_card, printed, refusal, write_pack

PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
BODY = '- {text: "{{ body }}", box: [4, 4, 55, 20], size: 10, min_size: 3}'
BLEEDING = '- {shape: rect, box: bleed, fill: "#00f"}\n- {shape: rect, fill: "#0f0"}'


def side(letter):
    """A face with its id in the middle, and a red dot above that."""
    return f'- {{text: "{letter}{{{{ id }}}}", align: center, valign: middle}}\n- {{shape: rect, box: [50% - 1, 4, 2, 2], fill: red, when: n == 10}}'  # noqa: E501


def behind(point, size, flip):
    return (size[0] - point[0], point[1]) if flip == "long" else (point[0], size[1] - point[1])


@pytest.mark.parametrize("size", ["[63, 88]", "[88, 63]"])
@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("flip", ["long", "short"])
def test_each_back_lies_behind_its_own_front_the_right_way_up(cli, flip, paper, size):
    write_pack(side("F"), numbered(10), back=side("B"), component=f"size: {size}")
    pages = printed(cli, "--layout", "duplex", "--flip", flip, "--paper", paper)
    assert len(pages) == 4
    for number in range(1, 11):
        front, back = pages[:2] if number < 10 else pages[2:]
        expected = behind(front.find(f"FC{number:02}").centre, PAPERS[paper], flip)
        assert back.find(f"BC{number:02}").centre == pytest.approx(expected, abs=0.5)
    top_of_front = behind(pages[2].coloured("red").centre, PAPERS[paper], flip)
    assert pages[3].coloured("red").centre == pytest.approx(top_of_front, abs=0.3)


@pytest.mark.parametrize("size", ["[63, 88]", "[88, 63]", "[150, 100]"])
def test_folding_brings_each_back_behind_its_front(cli, size):
    write_pack(side("F"), numbered(10), back=side("B"), component=f"size: {size}")
    last = printed(cli, "--layout", "fold")[-1]
    front, back = last.find("FC10").centre, last.find("BC10").centre
    flip = "long" if abs(front[1] - back[1]) < 1 else "short"
    assert back == pytest.approx(behind(front, PAPERS["a4"], flip), abs=0.3)
    tops = last.coloured("red")
    assert tops.centre == pytest.approx(behind(tops.centre, PAPERS["a4"], flip), abs=0.3)
    assert min(tops.size) == pytest.approx(2, abs=0.5)


def test_an_offset_moves_the_backs_alone_and_a_sheet_measures_it(cli):
    write_pack(side("F"), back=side("B"))
    front, back = printed(cli, "--layout", "duplex")
    moved_front, moved_back = printed(cli, "--layout", "duplex", "--back-offset", "3,-1.5")
    assert moved_front.find("FA") == front.find("FA")
    x, y = back.find("BA").centre
    assert moved_back.find("BA").centre == pytest.approx((x + 3, y - 1.5), abs=0.01)
    cross, scales = sheets(Path("output/pack/en/calibration.pdf"))
    assert cross.colour_at(105, 120) == cross.colour_at(130, 148.5) == pytest.approx((0, 0, 0), abs=90)
    assert scales.coloured("#ec008c", 60).centre == pytest.approx((108, 147), abs=0.3)
    assert "--back-offset" in scales.text


@pytest.mark.parametrize(("count", "pages"), [(9, 1), (10, 2), (18, 2)])
def test_there_is_no_blank_last_page(cli, count, pages):
    write_pack(side("F"), numbered(count))
    assert len(found := printed(cli)) == pages
    assert f"FC{count:02}" in found[-1].text


@pytest.mark.parametrize("paper", PAPERS)
def test_nine_cards_share_their_cuts_at_true_size(cli, paper):
    write_pack(BLEEDING, numbered(9))
    [sheet] = printed(cli, "--paper", paper, "--no-marks")
    assert sheet.size == pytest.approx(PAPERS[paper], abs=0.01)
    cards, bleed = sheet.coloured("#0f0"), sheet.coloured("#00f")
    assert cards.size == pytest.approx((189, 264), abs=0.45)
    assert 1 <= cards.left - bleed.left <= 2.2
    inside = sheet.image().crop([round(edge * 5) + step for edge, step in zip(cards, (2, 2, -2, -2), strict=True)])
    assert inside.getchannel("B").filter(ImageFilter.MinFilter(3)).getextrema()[1] == 0, (
        "one card's bleed lies on another"
    )


@pytest.mark.parametrize("options", [(), ("--bleed",), ("--layout", "fold")])
@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("size", ["standard", "poker", "tarot", "20"])
def test_all_ink_is_clear_of_the_edges(cli, size, paper, options):
    write_pack(BLEEDING, "id,copies\nA,120\n", back=BLEEDING, component=f"size: {size}")
    sheet = printed(cli, "--paper", paper, *options)[0]
    ink = sheet.inked()
    assert min(ink.left, ink.top, sheet.size[0] - ink.right, sheet.size[1] - ink.bottom) >= 4.7


def test_bleed_sets_the_cards_apart(cli):
    write_pack(BLEEDING, numbered(9))
    first, last = printed(cli, "--bleed", "--no-marks")
    assert first.coloured("#0f0").size == pytest.approx((2 * 88 + 6, 4 * 63 + 18), abs=0.45)
    assert last.coloured("#00f").size == pytest.approx((88 + 6, 63 + 6), abs=0.45)


@pytest.mark.parametrize("count", [9, 4])
def test_marks_survive_every_cut_and_stay_off_the_faces(cli, count):
    write_pack(BLEEDING, numbered(count))
    scale = 20
    marks = distance(printed(cli)[0].image(scale), printed(cli, "--no-marks")[0].image(scale))
    faces = Image.new("L", marks.size)
    for index in range(count):
        x, y = (10.5 + index % 3 * 63) * scale, (16.5 + index // 3 * 88) * scale
        right, bottom = x + 63 * scale, y + 88 * scale
        ImageDraw.Draw(faces).rectangle((x + 3, y + 3, right - 4, bottom - 4), fill=255)  # all but the blade's width
        for corner_x, corner_y in ((x, y), (right, y), (x, bottom), (right, bottom)):
            assert marks.crop((corner_x - 8, corner_y - 8, corner_x + 8, corner_y + 8)).getextrema()[1] > 100
    assert Image.composite(marks, Image.new("L", marks.size), faces).getextrema()[1] == 0
    for column in range(4):
        assert marks.getpixel(((10.5 + column * 63) * scale, 12.5 * scale)) > 100


@pytest.mark.parametrize(("options", "page"), [((), 1), (("--layout", "duplex"), 1), (("--bleed",), 0)])
def test_backs_and_cards_set_apart_have_no_mark_even_on_their_edges(cli, options, page):
    write_pack(BLEEDING, numbered(4), back=BLEEDING)
    marked, plain = (printed(cli, *options, *more)[page].image(10) for more in ((), ("--no-marks",)))
    faces = distance(plain, Image.new("RGB", plain.size, "#0f0")).point(lambda gap: 255 * (gap < 9))
    assert faces.getbbox()
    assert Image.composite(distance(marked, plain), Image.new("L", plain.size), faces).getextrema()[1] == 0


def test_long_text_shrinks_whole(cli):
    lines = "\\n".join(f"line{number}" for number in range(12))
    write_pack(BODY, f"id,body\nA,{lines}\nB,{'W' * 40}\n")
    [sheet] = printed(cli)
    assert on_card(sheet.find("line0"))[1] >= 4
    assert on_card(sheet.find("line11"))[3] <= 24
    assert on_card(sheet.find("W" * 40), 1)[2] <= 59


def test_text_that_cannot_fit_names_card_and_field(cli):
    lines = "\\n".join("x" * 12)
    write_pack(BODY.replace("min_size: 3", "min_size: 6"), f"id,body\nA,{lines}\nB,fine\nC,{'W' * 40}\nD,{lines}\n")
    first, second, third = refusal(cli).splitlines()
    assert first.startswith('pack/deck.csv, line 2, body: card "A": the text does not fit even at its least size, 6 pt')
    assert "takes 12 lines, and the box holds 7" in first
    assert second.startswith('pack/deck.csv, line 4, body: card "C"')
    assert "a word is wider than the box" in second
    assert 'card "D"' in third


@pytest.mark.parametrize("body", ["Cost: {coin}", "{coin}"])
def test_an_icon_sits_on_the_line(cli, body):
    write_pack(BODY, f"id,body\nA,{body}\nB,Cost:\n", manifest="icons: {coin: red.svg}")
    [sheet] = printed(cli)
    icon, word = sheet.coloured("red", 100), sheet.find("Cost:")
    assert icon.centre[1] == pytest.approx(word.centre[1], abs=0.3)
    assert icon.size == pytest.approx((3.9, 3.9), abs=0.4)
    assert on_card(icon)[0] == pytest.approx(4.2 if body == "{coin}" else 13.6, abs=0.6)


@pytest.mark.parametrize(
    "body",
    ["Abúhukü Łódź 髙﨑 김민준 张伟 🐟", "If HP <b and ATK > 2 & ready", "{{ 7*7 }} {% raw %} {{ id }}", "010 1:30 no"],
)
@pytest.mark.parametrize("layout", [BODY, BODY.replace("{{ body }}", "{% if body %}{{ body | trim }}{% endif %}")])
def test_cells_print_as_typed(cli, body, layout):
    write_pack(layout, f"id,body\nA,{body}\n")
    assert body in printed(cli)[0].text.replace("\n", " ")


def test_a_character_that_no_font_has_is_reported_with_its_card(cli):
    write_pack(BODY, "id,body\nA,fine\nB,odd \U00013000\n")
    assert refusal(cli).startswith('pack/deck.csv, line 3, body: card "B": no font has U+13000 EGYPTIAN HIEROGLYPH')


@pytest.mark.parametrize("body", ['"one\ntwo"', '"one\r\ntwo"', "one\\ntwo"])
def test_real_and_typed_line_breaks(cli, body):
    write_pack(BODY, f"id,body\nA,{body}\n")
    [sheet] = printed(cli)
    assert sheet.find("two").top > sheet.find("one").bottom


def test_a_font_in_the_packs_folder_is_used(cli):
    font = Path(font_path("NotoSans-Italic")).read_bytes()
    write_pack("- {text: Hello 金魚, font: fancy}", manifest="fonts: {fancy: my/own.ttf}", files={"my/own.ttf": font})
    assert "Hello 金魚" in printed(cli)[0].text
    assert any(name.startswith("NotoSansItalic-") for name in fonts_in(Path("output/pack/en/deck.pdf")))


def picture(mode, colour, kind, size=(400, 400), top=None, **options):
    image = Image.new(mode, size, colour)
    if top:
        image.paste(top, (0, 0, size[0] // 2, size[1]))
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


IMAGE = '- {shape: rect, fill: "#ff0"}\n- {image: "{{ image }}", box: [10, 10, 40, 40]}'


def test_each_card_has_its_own_image_the_right_way_up(cli):
    exif = Image.Exif()
    exif[0x0112] = 6  # what is stored at the left belongs at the top
    files = {
        "phone.jpg": picture("RGB", "blue", "JPEG", top="red", exif=exif),
        "cmyk.jpg": picture("CMYK", (255, 0, 255, 0), "JPEG"),
        "alpha.png": picture("RGBA", (0, 0, 0, 0), "PNG", top=(255, 0, 255, 255)),
    }
    write_pack(IMAGE, "id,image\nA,phone.jpg\nB,cmyk.jpg\nC,alpha.png\n", files=files)
    assert cli("print", "pack").stderr == ""
    [sheet] = printed(cli)
    seen = [sheet.colour_at(10.5 + x, 16.5 + y) for x, y in ((45, 15), (15, 45), (93, 30), (141, 30), (171, 30))]
    expected = [(255, 0, 0), (0, 0, 255), (0, 255, 0), (255, 0, 255), (255, 255, 0)]
    assert seen == [pytest.approx(colour, abs=6) for colour in expected]


def test_a_missing_image_is_an_error_with_its_row(cli):
    write_pack(IMAGE, "id,image\nA,red.svg\nB,read.svg\nC,deck.csv\n")
    missing, wrong = refusal(cli).splitlines()
    assert missing.startswith('pack/deck.csv, line 3, image: card "B": there is no file "read.svg"')
    assert 'Did you mean "red.svg"?' in missing
    assert wrong.startswith('pack/deck.csv, line 4, image: card "C": "deck.csv" cannot be used. This is not a PNG')


def test_a_coarse_image_is_a_warning(cli):
    write_pack(IMAGE, "id,image\nA,small.png\n", files={"small.png": picture("RGB", "red", "PNG", (300, 300))})
    warning = cli("print", "pack").stderr
    assert warning.startswith('Warning: pack/deck.csv, line 2, image: card "A": "small.png" prints at 190 dpi')


def test_each_deck_counts_its_own_cards(cli):
    manifest = "  other: {front: front.yaml, copies: 5}"
    write_pack('- {text: "{{ n }}/{{ total }}", inset: 5}', "id,copies\nA,2\nB,\n", manifest=manifest)
    cli("print", "pack")
    for name, total in (("deck", 3), ("other", 5)):
        found = [word for word in sheets(Path(f"output/pack/en/{name}.pdf"))[0].text.split() if "/" in word]
        assert found == [f"{number}/{total}" for number in range(1, total + 1)]


@pytest.mark.parametrize("layout", ["duplex", "fold"])
def test_a_deck_with_no_back_prints_and_says_so(cli, layout):
    write_pack(side("F"), numbered(10))
    assert "has no `back`, so only its fronts are printed" in cli("print", "pack", "--layout", layout).stderr
    assert [len(sheet.text.split("FC")) - 1 for sheet in printed(cli, "--layout", layout)] == [9, 1]
