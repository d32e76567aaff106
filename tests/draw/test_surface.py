import io

import pytest
from PIL import Image

from tablepost.draw import (
    Document,
    DrawError,
    Drawing,
    Gradient,
    MeasuredText,
    Path,
    Run,
    Style,
    load_image,
    to_image,
    to_png,
)
from tests.draw.reading import sheets, structure

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)


def test_the_origin_is_top_left_and_turns_are_clockwise():
    drawing = Drawing(100, 100)
    drawing.rect(0, 0, 10, 10, fill="red")
    with drawing.group(at=(50, 50), rotate=90, scale=2, clip=Path().rect(0, -5, 15, 10)):
        drawing.rect(10, -2, 10, 4, fill="#00f")
    image = to_image(drawing)
    assert [image.getpixel(point) for point in ((5, 5), (50, 75), (50, 85), (75, 50))] == [RED, BLUE, WHITE, WHITE]


def test_gradients_and_transparency_survive_in_a_placed_drawing():
    inner = Drawing(100, 20)
    inner.rect(0, 0, 100, 10, fill=Gradient.linear(["#f00", "#00f"], 0))
    with inner.group(opacity=0.5):
        inner.rect(0, 10, 30, 10, fill="#000")
        inner.rect(20, 10, 30, 10, fill="#000")
    inner.rect(50, 10, 50, 10, fill=Gradient.linear(["#000f", "#0000"], 0))
    outer = Drawing(100, 20)
    outer.place(inner)
    image = to_image(outer)
    assert image.getpixel((50, 5)) == pytest.approx((127, 0, 127), abs=6)
    assert image.getpixel((10, 15)) == image.getpixel((25, 15)) == pytest.approx((127,) * 3, abs=3)
    assert image.getpixel((75, 15)) == pytest.approx((127,) * 3, abs=12)


def test_a_drawing_is_stored_once():
    drawing, document = Drawing(10, 10), Document()
    drawing.circle(5, 5, 4, fill="red")
    for _ in range(3):
        document.add_page(50, 50).place(drawing)
    assert document.to_bytes().count(b"/Subtype /Form") == 1


def test_bookmarks_links_and_boxes():
    document = Document("金魚", "ja", actual_size=True)
    first, second = document.add_page(200, 300), document.add_page(200, 300)
    first.bookmark("はじめに")
    second.bookmark("Deep", 100, level=3)
    second.anchor("end", 50)
    second.trim_box = (10, 20, 100, 200)
    runs = [Run("there ", link="#end"), Run("web ", link="https://example.org/a(b)"), Run("lost", link="#nowhere")]
    MeasuredText(runs, Style()).lines(200)[0].draw(first, 0, 0)
    reader = structure(document.to_bytes())
    assert (reader.metadata.title, reader.outline[0].title, reader.outline[1][0].top) == ("金魚", "はじめに", 200)
    inside, outside = (link.get_object() for link in reader.pages[0]["/Annots"])
    assert (reader.get_page_number(inside["/Dest"][0].get_object()), inside["/Dest"][3]) == (1, 250)
    assert outside["/A"]["/URI"] == "https://example.org/a%28b%29"
    assert list(reader.pages[1].trimbox) == [10, 80, 110, 280]
    assert reader.viewer_preferences["/PrintScaling"] == "/None"


def test_cmyk_leaves_no_rgb_in_vectors():
    document = Document(cmyk=True)
    page = document.add_page(100, 100)
    page.rect(0, 0, 50, 50, fill="#f00", stroke="#000")
    page.rect(50, 50, 50, 50, fill=Gradient.radial(["#fff", "#00f"]))
    pdf = document.to_bytes(compress=False)
    assert b"0.000 1.000 1.000 0.000 k 0.000 0.000 0.000 1.000 K" in pdf
    assert b"RGB" not in pdf
    assert sheets(pdf)[0].colour_at(5, 5) == pytest.approx((237, 28, 36), abs=30)


def test_a_png_has_a_palette_and_may_be_transparent():
    drawing = Drawing(40, 30)
    drawing.place(Image.new("RGBA", (4, 4), (255, 0, 0, 128)), 0, 0, 20, 20)
    image = Image.open(io.BytesIO(to_png(drawing, 2)))
    assert (image.mode, image.size) == ("P", (80, 60))
    assert image.convert("RGB").getpixel((9, 9)) == pytest.approx((255, 127, 127), abs=3)
    assert to_image(drawing, background=None).getpixel((30, 25))[3] == 0


def saved(image, kind, **options):
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def shown(data):
    bitmap = load_image(data)
    drawing = Drawing(bitmap.width, bitmap.height)
    drawing.place(bitmap)
    return to_image(drawing)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "TIFF", "WEBP"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_every_exif_orientation_comes_upright(kind, orientation):
    from PIL import ImageOps

    image, exif = Image.new("RGB", (64, 32), "white"), Image.Exif()
    image.paste(RED, (0, 0, 32, 16))
    image.getexif()[0x0112] = exif[0x0112] = orientation
    upright, drawn = ImageOps.exif_transpose(image), shown(saved(image, kind, exif=exif))
    assert drawn.size == upright.size
    for corner in ((x, y) for x in (4, drawn.width - 4) for y in (4, drawn.height - 4)):
        assert drawn.getpixel(corner) == pytest.approx(upright.getpixel(corner), abs=20)


@pytest.mark.parametrize(
    ("mode", "colour", "kind", "expected"),
    [
        ("I;16", 32896, "PNG", (128, 128, 128)),
        ("LA", (0, 128), "PNG", (127, 127, 127)),
        ("1", 0, "PNG", (0, 0, 0)),
        ("L", 60, "JPEG", (60, 60, 60)),
        ("CMYK", (255, 255, 0, 0), "TIFF", BLUE),
        ("RGB", RED, "GIF", RED),
    ],
)
def test_colour_modes(mode, colour, kind, expected):
    assert shown(saved(Image.new(mode, (16, 16), colour), kind)).getpixel((8, 8)) == pytest.approx(expected, abs=3)


def test_where_a_photo_was_taken_stays_out_of_the_pdf():
    exif, document = Image.Exif(), Document()
    exif[0x010E] = "At our house"
    document.add_page(9, 9).place(load_image(saved(Image.new("RGB", (8, 8)), "JPEG", exif=exif)))
    assert b"our house" not in document.to_bytes()


def test_bad_images_are_refused():
    noise = Image.effect_noise((64, 64), 50)
    for data, cause in (
        (b"hello", "not a PNG"),
        (saved(noise, "PNG")[:900], "damaged"),
        (saved(noise, "JPEG")[:900], "damaged"),
        (saved(Image.new("1", (9000, 9000)), "PNG"), "64 million pixels"),
    ):
        with pytest.raises(DrawError, match=cause):
            load_image(data)


def test_a_picture_is_not_taken_for_an_earlier_one_that_differs_only_in_what_it_places():
    def painted(colour, text):
        inner, outer = Drawing(40, 40), Drawing(40, 40)
        inner.place(Image.new("RGB", (2, 2), colour), 0, 0, 40, 40)
        inner.label(text, 5, 30, Style(20))
        outer.place(inner)
        return outer

    pngs = [to_png(painted(colour, text), scale) for colour in ("red", "teal") for text in "AB" for scale in (1, 2)]
    assert len(set(pngs)) == 8
    assert to_png(painted("red", "A")) == pngs[0]
