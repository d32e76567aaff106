"""Fonts, SVG files and photos as designers really have them. Nothing is blank, dropped or swapped in silence."""

import io
from pathlib import Path

import pytest
from PIL import Image

from tablepost.draw import to_image
from tablepost.draw.photos import Photo
from tablepost.packs.pack import open_pack
from tablepost.press.press import Press
from tests.draw.fonts import block_font
from tests.draw.reading import distance, sheets, structure
from tests.press.making import on_card, refusal, write_pack

DECK = Path("output/pack/en/deck.pdf")
SQUARE = '[{image: "{{ art }}", box: [5, 5, 50, 50], fit: cover}]'


def svg(body, box="0 0 100 100"):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}">{body}</svg>'


def run(cli, front, art="a.svg", **pack):
    """The first sheet, and the warnings."""
    write_pack(front, f"id,art\nA,{art}\n", **pack)
    told = cli("print", "pack", "--only", "deck", "--no-marks").stderr
    return sheets(DECK)[0], told


def image_sizes():
    reader = structure(DECK)
    objects = (reader.get_object(number) for number in range(1, reader.trailer["/Size"]))
    return {(it["/Width"], it["/Height"]) for it in objects if isinstance(it, dict) and it.get("/Subtype") == "/Image"}


def test_game_symbols_are_drawn(cli):
    signs = "➜⬢✕✗➔➤✦☐⚀⚅♞⟶🂡"
    sheet, told = run(cli, '[{text: "{{ art }}", box: safe}]', signs)
    assert told == "" and all(sign in sheet.text for sign in signs)


def test_an_empty_glyph_comes_from_noto_or_is_reported(cli):
    pack = {"manifest": "fonts: {default: own.ttf}", "files": {"own.ttf": block_font("😀B金あ\ue000 ")}}
    for char in "😀B金":
        sheet, _ = run(cli, '[{text: "{{ art }}", box: safe, size: 30, colour: red}]', char, **pack)
        assert min(sheet.coloured("red").size) > 4
    write_pack('[{text: "{{ art }}", box: safe}]', "art\nA A\ue000\n", **pack)
    assert "no font has U+E000." in refusal(cli)


def test_svg_text_has_emoji_and_other_scripts(cli):
    images = []
    for char in "🔑🔔김⚀":
        sheet, told = run(cli, SQUARE, files={"a.svg": svg(f'<text y="70" font-size="40">fi {char}</text>')})
        images.append(sheet.image(1).tobytes())
        assert told == ""
    assert len(set(images)) == len(images)


def test_svg_text_uses_a_font_in_the_packs_folder(cli):
    art = svg('<text y="100" style="font-size:100px;font-family:\'Test Blocks\'" fill="red">A</text>')
    sheet, told = run(cli, SQUARE, files={"a.svg": art, "fonts/own.ttf": block_font()})
    assert told == "" and on_card(sheet.coloured("red")) == pytest.approx((10, 15, 50, 55), abs=0.4)


@pytest.mark.parametrize(
    ("body", "warning"),
    [
        ('<text y="50" font-family="Papyrus, serif">A</text>', 'there is no font "Papyrus"'),
        ('<style>.a{font: bold 9px Papyrus}</style><text class="a" y="50">A</text>', 'there is no font "Papyrus"'),
        ('<text y="50">\ue000</text>', "no font has U+E000"),
        ('<text y="50">Hi مرحبا</text>', '"Hi مرحبا" mixes scripts'),
        ("<flowRoot><flowPara>Start</flowPara></flowRoot>", "Inkscape's flowed text"),
        ("<foreignObject><p>Start</p></foreignObject>", "text in HTML"),
        ('<image href="data:image/bmp;base64,AAAA"/>', "an image inside it"),
    ],
)
def test_what_an_svg_loses_is_told_with_its_file(cli, body, warning):
    assert f"pack/a.svg: {warning}" in run(cli, SQUARE, files={"a.svg": svg(body)})[1]


def test_a_rasterised_svg_has_300_dpi_or_a_warning(cli, monkeypatch):
    board = {"component": "size: [180, 40]\nbleed: 0", "files": {"a.svg": svg("<text y='9'>Go</text>", "0 0 180 40")}}
    assert run(cli, "[{image: a.svg}]", **board)[1] == ""
    assert max(image_sizes())[0] >= 180 / 25.4 * 300
    monkeypatch.setattr("tablepost.draw.svg.MOST_RASTER_PIXELS", 1)
    assert "prints at 113 dpi" in run(cli, "[{image: a.svg, box: [0, 0, 360, 80]}]", **board)[1]


SHEET = svg(
    '<linearGradient id="g"><stop stop-color="red"/></linearGradient><rect width="100" height="100" fill="blue"/>'
    '<g style="display:none" fill="red" transform="scale(2)"><rect id="hidden" x="5" y="5" width="8" height="4"/></g>'
    '<rect id="off" x="120" width="8" height="4" fill="url(#g)"/><use id="copy" href="#off" y="30"/>'
    '<path id="stroke" d="M10 50h8" stroke="red" stroke-width="4"/><g id="nothing"/>'
    '<defs><symbol id="symbol" viewBox="0 0 8 4"><rect width="8" height="4" fill="red"/></symbol></defs>'
)


@pytest.mark.parametrize("part", ["hidden", "off", "copy", "stroke", "symbol"])
def test_a_part_of_an_svg_sheet_fills_its_box_alone(cli, part):
    sheet, _ = run(cli, '[{image: "{{ art }}", box: [5, 5, 50, 50]}]', f"a.svg#{part}", files={"a.svg": SHEET})
    assert on_card(sheet.coloured("red")) == pytest.approx((5, 17.5, 55, 42.5), abs=0.4)
    assert sheet.coloured("blue") is None and not image_sizes()


@pytest.mark.parametrize(("part", "cause"), [("strok", 'Did you mean "stroke"'), ("nothing", "draws nothing")])
def test_a_part_that_is_not_there_names_its_row(cli, part, cause):
    write_pack(SQUARE, f"id,art\nA,a.svg#{part}\n", files={"a.svg": SHEET})
    assert "deck.csv, line 2, art" in (told := refusal(cli)) and cause in told


def photo(kind="JPEG", mode="RGB", orientation=1, size=(2000, 1400)):
    image = Image.new("RGB", size, "red")
    image.paste("blue", (0, 0, size[0] * 2 // 5, size[1] // 3))
    exif = Image.Exif()
    exif[0x0112] = orientation
    image.convert(mode).save(file := io.BytesIO(), kind, **({"exif": exif} if orientation > 1 else {}))
    return file.getvalue()


@pytest.mark.parametrize(
    "saved",
    [("JPEG", "RGB", 6), ("JPEG", "CMYK", 3), ("JPEG", "L"), ("PNG", "RGBA", 8), ("GIF", "P"), ("TIFF", "RGB", 6)],
)
def test_a_reduced_photo_looks_as_the_whole_one_does(cli, saved):
    front, files = SQUARE.replace("cover", "cover, align: left, valign: top"), {"a.img": photo(*saved)}
    reduced = run(cli, front, "a.img", files=files)[0].image(2)
    assert image_sizes() == {(591, 591)}
    whole = run(cli, front, "a.img", files=files, manifest="photo_dpi: full")[0].image(2)
    assert max(*image_sizes()) == 2000
    assert sum(distance(reduced, whole).histogram()[40:]) < 120


def test_photo_dpi_and_an_edited_photo_and_the_cache(cli, monkeypatch):
    pack = {"files": {"a.jpg": photo()}, "manifest": "photo_dpi: 127"}
    assert run(cli, SQUARE, "a.jpg", **pack)[1] == "" and image_sizes() <= {(250, 250), (251, 250), (251, 251)}
    first = DECK.read_bytes()
    run(cli, SQUARE, "a.jpg", **pack | {"files": {"a.jpg": photo(orientation=3)}})
    assert DECK.read_bytes() != first
    monkeypatch.delattr(Photo, "_made")
    run(cli, SQUARE, "a.jpg", **pack)
    assert DECK.read_bytes() == first


def test_a_damaged_photo_names_its_row(cli):
    write_pack(SQUARE, "id,art\nA,a.jpg\nB,b.jpg\n", files={"a.jpg": photo(), "b.jpg": photo()[:9000]})
    assert 'line 3, art: card "B": "b.jpg" cannot be used. The image is damaged' in refusal(cli)


def test_a_draft_keeps_the_words_beside_a_missing_icon(cli):
    write_pack('[{text: "Pay {gem}", box: safe}]', manifest="icons: {gem: lost.png}")
    assert 'no file "lost.png"' in cli("print", "pack", "--draft").stderr
    assert "Pay {gem}" in sheets(DECK)[0].text


def test_a_draft_marks_and_lists_each_fault(cli):
    front = '[{image: "{{ art }}", box: [5, 50, 50, 30]}, {stack: [{text: "{{ body }}"}], box: [5, 15, 50, 9]}]'
    table = f"id,art,body\nA,,Fine\nB,lost.png,\nC,cut.jpg,\nD,,{'word ' * 60}\nE,,\ue000\n"
    write_pack(front, table, files={"cut.jpg": photo()[:9000]})
    press = Press(open_pack("pack"), "en", draft=True)
    deck = press.component("deck")
    marked = [distance(to_image(each.front, 2), "#e6004c").getextrema()[0] < 9 for each in deck.faces(deck.cards())]
    assert marked == [False, True, True, True, True]
    assert (sorted(place.line for place, _ in press.warnings), press.draft_faults) == ([3, 4, 5, 6], 4)
