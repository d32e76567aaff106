"""Reading real PDFs back, in millimetres from the top left of the page."""

import io
from typing import NamedTuple

import pypdf
import pypdfium2
from PIL import Image, ImageChops, ImageColor

from tablepost.draw import MM

PIXELS_PER_MM = 5


class Bounds(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def centre(self):
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    @property
    def size(self):
        return self.right - self.left, self.bottom - self.top


class Sheet:
    def __init__(self, page):
        page.set_rotation(0)
        self._page = page
        self._text = page.get_textpage()
        self.size = tuple(side / MM for side in page.get_size())
        self.text = self._text.get_text_range().replace("\r\n", "\n")

    def image(self, pixels_per_mm=PIXELS_PER_MM):
        return self._page.render(scale=pixels_per_mm / MM).to_pil().convert("RGB")

    def find(self, text):
        """Where a text first stands."""
        start, count = self._text.search(text, match_case=True).get_next()
        lefts, bottoms, rights, tops = zip(*map(self._text.get_charbox, range(start, start + count)), strict=True)
        height = self.size[1]
        return Bounds(min(lefts) / MM, height - max(tops) / MM, max(rights) / MM, height - min(bottoms) / MM)

    def coloured(self, colour, tolerance=12):
        """The bounds of all that has this colour, or None."""
        image = self.image()
        return self._bounds(distance(image, colour).point(lambda away: 255 * (away <= tolerance)))

    def inked(self):
        return self._bounds(distance(self.image(), "white").point(lambda away: 255 * (away > 24)))

    def colour_at(self, x, y):
        return self.image().getpixel((int(x * PIXELS_PER_MM), int(y * PIXELS_PER_MM)))

    @staticmethod
    def _bounds(mask):
        return (box := mask.getbbox()) and Bounds(*(edge / PIXELS_PER_MM for edge in box))


def distance(image, other):
    """For each pixel, how far its most different channel is from a colour, or from another image's."""
    if isinstance(other, str):
        other = Image.new("RGB", image.size, ImageColor.getrgb(other))
    red, green, blue = ImageChops.difference(image, other).split()
    return ImageChops.lighter(ImageChops.lighter(red, green), blue)


def _bytes(source):
    return source if isinstance(source, bytes) else source.read_bytes()


def sheets(source):
    return [Sheet(page) for page in pypdfium2.PdfDocument(_bytes(source))]


def structure(source):
    return pypdf.PdfReader(io.BytesIO(_bytes(source)), strict=True)


def fonts_in(source):
    """Each font's name without its subset tag, and whether it is embedded."""
    reader = structure(source)
    objects = (reader.get_object(number) for number in range(1, reader.trailer["/Size"]))
    found = {}
    for font in objects:
        if isinstance(font, dict) and font.get("/Type") == "/Font" and font["/Subtype"] != "/Type0":
            descriptor = font["/FontDescriptor"] if "/FontDescriptor" in font else {}  # noqa: SIM401
            found[font["/BaseFont"].partition("+")[2]] = "/FontFile2" in descriptor or "/FontFile3" in descriptor
    return found
