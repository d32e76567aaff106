# ruff: noqa: E501
import io

import pytest
import resvg_py
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageFilter

from tablepost.draw import Document, DrawError, Path, load_icon, load_svg, to_image
from tablepost.resources import resource_folder
from tests.draw.reading import distance

STOPS = '<stop offset="0" stop-color="red"/><stop offset="60%" style="stop-color:#00f;stop-opacity:.5"/>'
VECTORS = [
    '<path d="M10 50a30 20 30 1 1 40 10A5 5 0 0010 90zm60-40h20v20H70V10" fill="teal" stroke="#000" stroke-width="3"/>',
    '<path d="M5 50C5 5 40 5 40 50s35 45 35 0Q85 5 90 50t8 0" fill="none" stroke="red" stroke-width="4" stroke-dasharray="9 5"/>',
    '<path d="M10 10 90 10 90 90 10 90z M30 30l40 0 0 40-40 0z" fill-rule="evenodd"/>',
    '<g transform="translate(50 50) rotate(30) skewX(10) scale(1 .5)" style="fill:rgb(0,128,0)"><rect x="-30" y="-30" width="60" height="60" rx="12"/></g>',
    '<g opacity=".5"><circle cx="40" cy="50" r="30"/><ellipse cx="60" cy="50" rx="35" ry="15" fill="blue"/></g>',
    '<polygon points="10,10 90,20 50,90" fill="gold" stroke="navy" stroke-width="12" stroke-opacity=".5" stroke-linejoin="round"/>',
    '<rect x="20" y="20" width="60" height="60" fill="gold" stroke="navy" stroke-width="20" paint-order="stroke"/>',
    f'<linearGradient id="a" y2="1">{STOPS}</linearGradient><rect x="10" y="20" width="80" height="50" fill="url(#a)"/>',
    f'<linearGradient id="a">{STOPS}</linearGradient><radialGradient id="b" href="#a" gradientUnits="userSpaceOnUse" cx="50" cy="50" r="40" gradientTransform="scale(1 .8)"/><circle cx="50" cy="50" r="45" fill="url(#b)"/>',
    '<defs><circle id="c" r="30"/></defs><clipPath id="k"><use href="#c" x="40" y="40"/></clipPath><g clip-path="url(#k)"><use href="#c" x="60" y="60" fill="red"/></g>',
]  # fmt: skip
RASTERS = [
    '<style>.a{fill:red}</style><circle class="a" cx="50" cy="50" r="40"/>',
    '<mask id="m"><circle cx="50" cy="50" r="30" fill="#fff"/></mask><rect width="100%" height="100%" mask="url(#m)"/>',
    '<pattern id="p" width="50" height="50" patternUnits="userSpaceOnUse"><rect width="25" height="25"/></pattern><rect width="100" height="100" fill="url(#p)"/>',
]  # fmt: skip


def svg(body):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{body}</svg>'.encode()


def is_vector(drawing):
    document = Document()
    document.add_page(100, 100).place(drawing)
    return b"/Subtype /Image" not in document.to_bytes(compress=False)


def assert_drawn_as_resvg_draws_it(data):
    ours = to_image(load_svg(data), 3)
    theirs = resvg_py.svg_to_bytes(data.decode(), zoom=3, background="#fff", skip_system_fonts=True)
    apart = distance(ours, Image.open(io.BytesIO(theirs)).convert("RGB"))
    # The two differ along edges, by a pixel.
    assert apart.filter(ImageFilter.MinFilter(3)).getextrema()[1] < 40


@pytest.mark.parametrize("body", VECTORS + RASTERS, ids=range(len(VECTORS + RASTERS)))
def test_svg_is_drawn_right_and_the_subset_stays_vector(body):
    assert_drawn_as_resvg_draws_it(svg(body))
    assert is_vector(load_svg(svg(body))) == (body in VECTORS)


def test_all_built_in_art_is_vector():
    files = list(resource_folder("cards").glob("*/art/**/*.svg"))
    assert len(files) > 50
    assert [file.name for file in files if not is_vector(load_svg(file.read_bytes()))] == []


def test_text_in_an_svg_needs_no_system_font():
    assert to_image(load_svg(svg('<text y="70" font-size="50">A金</text>'))).convert("L").histogram()[0] > 200


def test_current_colour_and_sizes_with_units():
    drawing = load_svg(b'<svg width="1in" height="48"><rect width="96" height="48" fill="currentColor"/></svg>', "red")
    assert (drawing.width, drawing.height, to_image(drawing).getpixel((9, 9))) == (96, 48, (255, 0, 0))


DOUBLING = "".join(f'<g id="g{n + 1}"><use href="#g{n}"/><use href="#g{n}"/></g>' for n in range(25))
CHAIN = "".join(f'<use id="g{n + 1}" href="#g{n}"/>' for n in range(200))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (svg('<image href="../photo.png"/>'), "outside itself"),
        (
            svg('<filter id="f"><feImage xmlns:x="http://www.w3.org/1999/xlink" x:href="photo.png"/></filter>'),
            "outside",
        ),
        (b'<!DOCTYPE svg [<!ENTITY e SYSTEM "note.txt">]>' + svg("<text>&e;</text>"), "damaged"),
        (svg('<g id="a"><use href="#a"/></g>'), "refers to itself"),
        (svg(f'<g id="g0"/>{DOUBLING}'), "50,000 elements"),
        (svg(f'<g id="g0"/>{CHAIN}'), "deeper than"),
        (svg("<g>" * 5000 + "</g>" * 5000), "deeper than"),
        (b"<svg><rect/></svg>", "gives no size"),
        (b"<html/>", "not an SVG"),
        (b"<svg", "damaged"),
    ],
    ids=range(10),
)
def test_refusals(data, cause):
    with pytest.raises(DrawError, match=cause):
        load_svg(data)


@given(st.text("MmLlAaCcSsTtQqHhVvZz 0123456789.,-e", max_size=40))
def test_any_path_data_is_read_or_refused(data):
    try:
        operators = Path.parse(f"M0 0{data}").operators()
    except DrawError as error:
        assert "path" in str(error)
    else:
        assert operators.startswith("0.000 ") and "n" not in operators


def test_an_icon_from_the_cache_is_drawn_as_its_svg_is():
    def drawn(drawing):
        return to_image(drawing).tobytes()

    art = resource_folder("cards") / "goldfish" / "art"
    icons = [path.read_bytes() for path in art.rglob("*.svg") if path.parent.name != "monsters"]
    for data in [*icons, *map(svg, VECTORS)]:
        assert drawn(load_icon(data)) == drawn(load_icon(data)) == drawn(load_svg(data))
