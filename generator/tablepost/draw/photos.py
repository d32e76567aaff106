"""Images with more pixels than their printed size needs. They are cropped and reduced once, and kept on disk."""

import hashlib
import io
from collections.abc import Callable
from math import ceil
from typing import TYPE_CHECKING, NamedTuple

from tablepost.cache import cached
from tablepost.draw.images import Bitmap, in_srgb, load_image, opened, orientation_of
from tablepost.draw.resources import Pixels

if TYPE_CHECKING:
    from PIL.Image import Image

# How many times the pixels that are needed an image may have, each way, and still be stored as it is.
_SPARE_IN_A_JPEG, _SPARE_IN_OTHERS = 1.5, 2.2
_MOST_FLAT_COLOURS = 4096
_QUALITY = 88


class Reduction(NamedTuple):
    window: tuple[float, float, float, float]  # left, top, right and bottom, as shares of the upright image
    size: tuple[int, int]


class Photo:
    """An image file, of which only the header has been decoded. `read` gives its bytes again, which are not kept."""

    def __init__(self, data: bytes, read: Callable[[], bytes]) -> None:
        self._read = read
        self._digest = hashlib.sha256(data).hexdigest()
        with opened(data) as image:
            self._is_jpeg = image.format in ("JPEG", "MPO")
            self._orientation = orientation_of(image) if self._is_jpeg else 1
            if not self._is_jpeg and (b"eXIf" in data or image.format != "PNG"):
                image.load()  # Pillow turns a TIFF upright as it loads it
                self._orientation = orientation_of(image)
            self.width, self.height = image.size[:: -1 if self._orientation > 4 else 1]

    def whole(self) -> Bitmap:
        return load_image(self._read())

    def reduction(self, across: float, down: float, window: tuple[float, float, float, float]) -> Reduction | None:
        """What gives the whole image these many pixels and keeps its `window`; None if little would be saved."""
        if self.width * self.height <= across * down * (_SPARE_IN_A_JPEG if self._is_jpeg else _SPARE_IN_OTHERS) ** 2:
            return None
        left, top, right, bottom = (round(edge, 5) for edge in window)
        size = ceil(min(across, self.width) * (right - left)), ceil(min(down, self.height) * (bottom - top))
        return Reduction((left, top, right, bottom), (max(1, size[0]), max(1, size[1])))

    def reduced(self, reduction: Reduction) -> Bitmap:
        """Nothing is decoded until `prepare` is called, or the bitmap is written."""

        def source() -> "bytes | Image":
            from PIL import Image

            data = self.prepare(reduction)
            return data if data.startswith(b"\xff\xd8") else Image.open(io.BytesIO(data))

        return Bitmap(Pixels(self._key(reduction).encode(), source), reduction.size)

    def prepare(self, reduction: Reduction) -> bytes:
        """The reduced image as a file. Threads may call this side by side."""
        return cached("photos", self._key(reduction), lambda: self._made(reduction))

    def _key(self, reduction: Reduction) -> str:
        from PIL import __version__

        return f"{__version__} {self._digest} {reduction}"

    def _made(self, reduction: Reduction) -> bytes:
        from PIL import Image, ImageOps

        (left, top, right, bottom), size = reduction
        with opened(self._read()) as image:
            needed = ceil(size[0] / max(right - left, 1e-5)), ceil(size[1] / max(bottom - top, 1e-5))
            image.draft(None, needed[::-1] if self._orientation > 4 else needed)
            ImageOps.exif_transpose(image, in_place=True)
            is_flat = not self._is_jpeg and (image.has_transparency_data or _has_few_colours(image))
            smooth: Image.Image = image
            if image.mode.startswith("I"):
                smooth = in_srgb(image)
            elif image.mode not in ("L", "RGB", "RGBA", "CMYK") or "transparency" in image.info:
                smooth = image.convert("RGBA" if image.has_transparency_data else "RGB")
            box = left * image.width, top * image.height, right * image.width, bottom * image.height
            small = in_srgb(smooth.resize(size, Image.Resampling.LANCZOS, box, reducing_gap=2))
        small.info, buffer = {}, io.BytesIO()
        if is_flat:
            small.save(buffer, "PNG", compress_level=1)
        else:
            # Art that was saved without loss may have coloured lettering, which needs its colour at every pixel.
            small.save(buffer, "JPEG", quality=_QUALITY, optimize=True, subsampling=2 if self._is_jpeg else 0)
        return buffer.getvalue()


def _has_few_colours(image: "Image") -> bool:
    return image.mode.startswith("I") or image.getcolors(_MOST_FLAT_COLOURS) is not None
