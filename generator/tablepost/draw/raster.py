"""From painting to pixels: the PDF is rasterised, so a picture shows just what would be printed."""

import io
from collections.abc import Callable, Iterable, Iterator
from hashlib import sha256
from threading import RLock
from typing import TYPE_CHECKING

from tablepost.draw.colour import parse_colour
from tablepost.draw.errors import DrawError
from tablepost.draw.images import MOST_PIXELS
from tablepost.draw.raster_input import RasterInput
from tablepost.draw.surface import Surface

if TYPE_CHECKING:
    from PIL.Image import Image

MOST_ATTACHMENT_BYTES = 245_000
_EFFORT = 4  # of zlib: two thirds of its usual time, for a twenty-fifth more bytes
_MOST_RECENT = 64
_recent: dict[bytes, bytes] = {}
_PDFIUM = RLock()  # It may be called by only one thread at a time, and `serve` has several.


def to_png(surface: Surface, scale: float = 1, *, background: str | None = "#fff", colours: int = 256) -> bytes:
    """A small PNG of a drawing or a page, at `scale` pixels to a unit. See `to_image` and `encode_png`."""
    return _once(
        surface,
        (scale, background, colours),
        lambda: encode_png(to_image(surface, scale, background=background), colours),
    )


def small_png(surface: Surface, scale: float = 1, most_bytes: int = MOST_ATTACHMENT_BYTES) -> bytes:
    """With fewer colours, and then fewer pixels, until a forum will take it."""
    return _once(surface, (scale, most_bytes), lambda: _shrunk(surface, scale, most_bytes))


def _once(surface: Surface, settings: object, make: Callable[[], bytes]) -> bytes:
    """All that the operators refer to is named by its content, so the same operators give the same picture."""
    key = sha256("\n".join([repr((surface.width, surface.height, settings)), *surface.content]).encode()).digest()
    if (png := _recent.get(key)) is None:
        png = make()
        if len(png) <= MOST_ATTACHMENT_BYTES:
            if len(_recent) >= _MOST_RECENT:
                _recent.clear()
            _recent[key] = png
    return png


def _shrunk(surface: Surface, scale: float, most_bytes: int) -> bytes:
    while True:
        image = to_image(surface, scale)
        for colours in 256, 64:
            if len(png := encode_png(image, colours)) <= most_bytes:
                return png
        scale *= min(0.9, (most_bytes / len(png)) ** 0.7)


def to_image(surface: Surface, scale: float = 1, *, background: str | None = "#fff") -> "Image":
    """A Pillow image of a drawing or a page: RGB on `background`, or RGBA if that is None."""
    size = (max(1, round(surface.width * scale)), max(1, round(surface.height * scale)))
    [image] = rasterise([(surface, size)], background=background)
    return image


def rasterise(
    surfaces: Iterable[tuple[Surface, tuple[int, int]]], *, background: str | None = "#fff"
) -> Iterator["Image"]:
    """An image of each surface at exactly its size in pixels. Many at once share the work of embedding fonts."""
    import ctypes

    # The helpers in pypdfium2 take longer to import than a board takes to draw.
    import pypdfium2_raw as pdfium  # type: ignore[import-untyped]
    from PIL import Image

    if not (wanted := list(surfaces)):
        return
    pages, sizes = zip(*wanted, strict=True)
    for width, height in sizes:
        if width * height > MOST_PIXELS:
            raise DrawError(f"A picture of {width} × {height} is past the limit of {MOST_PIXELS:,} pixels.")
    data = RasterInput(pages).to_bytes()
    ground = 0xFFFFFF if background is None else 0xFF000000 | int(str(parse_colour(background))[1:7], 16)
    layout = pdfium.FPDFBitmap_BGRA if background is None else pdfium.FPDFBitmap_BGRx
    with _PDFIUM:
        pdfium.FPDF_InitLibrary()
        pdf = pdfium.FPDF_LoadMemDocument64(data, len(data), None)
    try:
        for index, (width, height) in enumerate(sizes):
            pixels = (ctypes.c_ubyte * (width * height * 4))()
            with _PDFIUM:
                bitmap = pdfium.FPDFBitmap_CreateEx(width, height, layout, pixels, width * 4)
                if not (loaded := pdfium.FPDF_LoadPage(pdf, index)) or not bitmap:
                    raise DrawError("The picture could not be rasterised.")
                pdfium.FPDFBitmap_FillRect(bitmap, 0, 0, width, height, ground)
                pdfium.FPDF_RenderPageBitmap(bitmap, loaded, 0, 0, width, height, 0, 0)
                pdfium.FPDF_ClosePage(loaded)
                pdfium.FPDFBitmap_Destroy(bitmap)
            mode, order = ("RGBA", "BGRA") if background is None else ("RGB", "BGRX")
            yield Image.frombytes(mode, (width, height), memoryview(pixels).cast("B"), "raw", order)
    finally:
        with _PDFIUM:
            pdfium.FPDF_CloseDocument(pdf)


def encode_png(image: "Image", colours: int = 256, *, dpi: float | None = None) -> bytes:
    """A PNG with a palette of at most `colours`, or in full colour if that is 0."""
    from PIL import Image

    if colours:
        image = image.quantize(colours, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
    buffer = io.BytesIO()
    buffer.name = "picture.png"  # told the format outright, Pillow would load four others too
    image.save(buffer, None, compress_level=_EFFORT if colours else 6, **({"dpi": (dpi, dpi)} if dpi else {}))
    return buffer.getvalue()
