"""A book's pictures as image files."""

import io
from collections.abc import Mapping

from tablepost.draw import Bitmap, Drawing, rasterise
from tablepost.rulebook.pictures import Pictures

_MOST_HEIGHT = 2400


def image_files(pictures: Pictures, widths: Mapping[str, int], kind: str) -> dict[str, bytes]:
    """Each picture at that width in pixels, as "WEBP" or "PNG". No bitmap is enlarged."""
    surfaces = []
    for name, width in widths.items():
        picture = pictures[name]
        scale = min(width / picture.width, _MOST_HEIGHT / picture.height, 1 if isinstance(picture, Bitmap) else 100)
        size = (max(1, round(picture.width * scale)), max(1, round(picture.height * scale)))
        drawing = Drawing(*size)
        drawing.place(picture, 0, 0, *size, fit="stretch")
        surfaces.append((drawing, size))
    files = {}
    # A forum's page may be dark, so a PNG gets a white ground for the figure's dark lettering.
    for name, image in zip(widths, rasterise(surfaces, background=None if kind == "WEBP" else "#fff"), strict=True):
        buffer = io.BytesIO()
        if kind == "WEBP":
            image.save(buffer, kind, quality=78, method=2)
        else:
            image.quantize(256, 2, dither=0).save(buffer, kind)  # type: ignore[arg-type]
        files[name] = buffer.getvalue()
    return files
