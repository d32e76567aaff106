"""Photographs and other pictures made of pixels."""

import io
import struct
import warnings
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from tablepost.draw.errors import DrawError
from tablepost.draw.resources import Pixels, Uses

if TYPE_CHECKING:
    from PIL.Image import Image

MOST_PIXELS = 64_000_000
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF")
_EXIF_ORIENTATION = 0x0112
# For each EXIF orientation, the matrix that takes PDF's image square to an upright unit square with y running down.
_UPRIGHT = {
    1: (1, 0, 0, -1, 0, 1),
    2: (-1, 0, 0, -1, 1, 1),
    3: (-1, 0, 0, 1, 1, 0),
    4: (1, 0, 0, 1, 0, 0),
    5: (0, 1, -1, 0, 1, 0),
    6: (0, 1, 1, 0, 0, 0),
    7: (0, -1, 1, 0, 0, 1),
    8: (0, -1, -1, 0, 1, 1),
}


class Bitmap:
    """An image ready to be placed. Its width and height are in pixels, the right way up."""

    def __init__(self, resource: Pixels, size: tuple[int, int], orientation: int = 1) -> None:
        self.width: float = size[orientation > 4]
        self.height: float = size[orientation <= 4]
        self._resource = resource
        sizes = (self.width, self.height) * 3
        self._matrix = " ".join(str(n * size) for n, size in zip(_UPRIGHT[orientation], sizes, strict=True))

    def operators(self, uses: Uses) -> str:
        return f"{self._matrix} cm /{uses.add(self._resource)} Do"

    @classmethod
    def of(cls, image: "Image", orientation: int = 1, *, packed: bool = False) -> "Bitmap":
        """From a Pillow image. `packed` trades time now for memory later."""
        mode = "RGBA" if image.has_transparency_data else "L" if image.mode == "L" else "RGB"
        image = image.convert(mode)
        if mode == "RGBA" and image.getchannel("A").getextrema() == (255, 255):
            image = image.convert(mode := "RGB")
        size, pixels = image.size, zlib.compress(image.tobytes(), 1) if packed else image.tobytes()

        def source() -> "Image":
            from PIL import Image

            return Image.frombytes(mode, size, zlib.decompress(pixels) if packed else pixels)

        return cls(Pixels(f"{mode}{size}".encode() + pixels, source), size, orientation)


def load_image(data: bytes) -> Bitmap:
    """Reads a PNG, JPEG, WebP, GIF, BMP or TIFF file, with its transparency, colour profile and EXIF orientation."""
    with opened(data) as image:
        return _bitmap(image, data)


@contextmanager
def opened(data: bytes) -> Iterator["Image"]:
    """Whatever goes wrong in decoding it meanwhile becomes a `DrawError`."""
    from PIL import Image, UnidentifiedImageError

    too_large = DrawError(f"The image has more than {MOST_PIXELS // 1_000_000} million pixels. Scale it down.")
    warnings.filterwarnings("ignore", module=r"PIL\.")  # for good, as `catch_warnings` is not safe among threads
    try:
        with Image.open(io.BytesIO(data), formats=_FORMATS) as image:
            if image.width * image.height > MOST_PIXELS:
                raise too_large
            yield image
    except Image.DecompressionBombError:
        raise too_large from None
    except UnidentifiedImageError:
        raise DrawError("This is not a PNG, JPEG, WebP, GIF, BMP, TIFF or SVG picture.") from None
    except (OSError, ValueError, SyntaxError, EOFError, TypeError, LookupError, struct.error) as error:
        raise DrawError(f"The image is damaged: {error}.") from None


def orientation_of(image: "Image") -> int:
    orientation = image.getexif().get(_EXIF_ORIENTATION, 1)
    return int(orientation) if orientation in _UPRIGHT else 1


def _bitmap(image: "Image", data: bytes) -> Bitmap:
    is_jpeg = image.format in ("JPEG", "MPO")
    if not is_jpeg:
        image.load()  # Pillow turns a TIFF upright as it loads it
    orientation, standard = orientation_of(image), in_srgb(image)
    if not is_jpeg:
        return Bitmap.of(standard, orientation, packed=True)
    size = image.size
    if standard is image:
        image.draft(None, (1, 1))
        image.load()  # only to find damage
        data = _without_notes(data)
    else:
        standard.save(buffer := io.BytesIO(), "JPEG", quality=95, subsampling=0)
        data = buffer.getvalue()
    return Bitmap(Pixels(data, lambda: data), size, orientation)


def in_srgb(image: "Image") -> "Image":
    if image.mode.startswith("I"):
        return image.convert("I").point(lambda value: value / 257).convert("L")
    profile = image.info.get("icc_profile")
    if profile and image.mode in ("RGB", "RGBA", "CMYK") and b"sRGB" not in profile[:1024]:
        from PIL import ImageCms

        try:
            mode = "RGBA" if image.mode == "RGBA" else "RGB"
            source = ImageCms.ImageCmsProfile(io.BytesIO(profile))
            image = ImageCms.profileToProfile(image, source, ImageCms.createProfile("sRGB"), outputMode=mode) or image
        except (ImageCms.PyCMSError, OSError):
            pass  # a broken profile is as good as none
    return image.convert("RGB") if image.mode == "CMYK" else image


def _without_notes(jpeg: bytes) -> bytes:
    """Drops the EXIF and XMP segments: a phone writes there where the photo was taken."""
    kept, position = [jpeg[:2]], 2
    while jpeg[position] == 0xFF and 0xE0 <= jpeg[position + 1] <= 0xEF:
        end = position + 2 + int.from_bytes(jpeg[position + 2 : position + 4])
        if jpeg[position + 1] != 0xE1:
            kept.append(jpeg[position:end])
        position = end
    return b"".join([*kept, jpeg[position:]])
