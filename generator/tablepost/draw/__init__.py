"""Fonts, text setting, shapes, SVG, images, and PDF to PNG.

Everything is painted on a `Surface`, whose origin is its top left corner, with y running down and angles in
degrees clockwise. There are three kinds:

    board = Drawing(800, 600)                 # a picture: placed on other surfaces, or turned into a PNG
    board.rect(0, 0, 800, 600, fill="#fff8e7")
    board.label("Aki", 20, 40, Style(24, bold=True), width=200, min_size=16)
    with board.group(at=(400, 300), rotate=15, opacity=0.5):
        board.place(load_svg(data), -50, -50, 100, 100)
    png = to_png(board)                       # one pixel to a unit

    document = Document(title="Rules", lang="ja")
    page = document.add_page(210 * MM, 297 * MM)          # a page of a PDF, in points
    text = MeasuredText(parse_runs("**{金魚|きんぎょ}**が{heart}を出す", icons), Style(10))
    y = 20 * MM
    for line in text.lines(170 * MM):                     # line by line, for flowing pages
        line.draw(page, 20 * MM, y)
        y += line.height
    text.fit(50, 30, min_size=6).draw(page, 0, 0, align="center", valign="middle")   # or shrunk into a box
    pdf = document.to_bytes()

A drawing belongs to no document, and is stored once in each, however often it is placed. The heavy libraries are
imported only when they are first needed.
"""

from tablepost.draw.colour import Gradient, Paint, mix, parse_colour
from tablepost.draw.document import Document
from tablepost.draw.errors import DrawError, MissingGlyphs, Overflow
from tablepost.draw.fonts import Family
from tablepost.draw.images import Bitmap, load_image
from tablepost.draw.lines import Block, TextLine
from tablepost.draw.page import Page
from tablepost.draw.path import Path
from tablepost.draw.raster import encode_png, rasterise, small_png, to_image, to_png
from tablepost.draw.resources import Graphic
from tablepost.draw.runs import Run, Style, parse_runs, plain_text
from tablepost.draw.surface import Drawing, Surface
from tablepost.draw.svg import load_icon, load_picture, load_svg
from tablepost.draw.text import MeasuredText, text_width

INCH = 72.0
MM = INCH / 25.4
# Other names that games may import them by.
Line = TextLine
Paragraph = MeasuredText
Picture = Graphic

__all__ = [
    "INCH",
    "MM",
    "Bitmap",
    "Block",
    "Document",
    "DrawError",
    "Drawing",
    "Family",
    "Gradient",
    "Graphic",
    "Line",
    "MeasuredText",
    "MissingGlyphs",
    "Overflow",
    "Page",
    "Paint",
    "Paragraph",
    "Path",
    "Picture",
    "Run",
    "Style",
    "Surface",
    "TextLine",
    "encode_png",
    "load_icon",
    "load_image",
    "load_picture",
    "load_svg",
    "mix",
    "parse_colour",
    "parse_runs",
    "plain_text",
    "rasterise",
    "small_png",
    "text_width",
    "to_image",
    "to_png",
]
