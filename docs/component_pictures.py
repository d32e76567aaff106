"""Prints the examples of components.md, for its pictures: `python docs/component_pictures.py`."""

import re
import shutil
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image, ImageChops

from tablepost.draw import encode_png
from tablepost.jobs.printing import print_all
from tablepost.referee.kit import KitRequest
from tablepost.resources import resource_folder

DOCS = Path(__file__).parent
# For each picture: the file, how many of its pages, how much of each from the top, and pixels to a point.
SHOWN = {
    "where": ("heroes", 1, 0.4, 0.9),
    "tiles": ("board", 3, 1, 0.4),
    "standees": ("figures", 1, 0.6, 1),
    "die": ("die", 1, 0.6, 1.4),
    "kit": ("kit-quick", 1, 0.385, 1.1),
}


def pictures() -> dict[Path, bytes]:
    page = (DOCS / "components.md").read_text(encoding="utf-8")
    (table, _), *examples = re.findall(r"```\w+\n(.*?)```(?:\n\n!\[[^]]*\]\(([^)]*)\))?", page, re.DOTALL)
    with tempfile.TemporaryDirectory() as scratch:
        pack = Path(scratch, "pond")
        shutil.copytree(resource_folder("cards") / "goldfish/art", pack / "art")
        (pack / "all.csv").write_text(table, encoding="utf-8")
        return {DOCS / path: picture(pack, manifest, *SHOWN[Path(path).stem]) for manifest, path in examples}


def picture(pack: Path, manifest: str, file: str, count: int, share: float, scale: float) -> bytes:
    (pack / "pack.yaml").write_text(manifest, encoding="utf-8")
    path, *_ = print_all([str(pack)], pack.with_name("output"), KitRequest(only=[file]), languages=["en"]).files
    pages = [page.render(scale=scale).to_pil() for page in list(pypdfium2.PdfDocument(path.read_bytes()))[:count]]
    width, height = pages[0].size
    row = Image.new("RGB", (count * (width + 6) - 6, round(height * share)), "#d8dbe2")
    for index, page in enumerate(pages):
        row.paste(page, (index * (width + 6), 0))
    return encode_png(row.crop(ImageChops.invert(row).getbbox()))


if __name__ == "__main__":
    for path, data in pictures().items():
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(data)
