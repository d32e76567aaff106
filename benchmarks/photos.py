"""Prints and exports a deck of different 12-megapixel photos: `python benchmarks/photos.py [COUNT]`."""

import random
import shutil
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from measure import run_once

PACK = """
tables: {cards: cards.csv}
components:
  cards:
    front:
      - {image: "{{ image }}", box: bleed, fit: cover}
      - {text: "{{ title }}", box: safe, size: 14, valign: bottom, outline: white}
"""


def write_photo(path: Path) -> None:
    """Noise at three scales, which compresses about as badly as foliage does. Every other photo is upright."""
    from PIL import Image

    size, number = (4000, 3000), int(path.stem)
    colours = Image.frombytes("RGB", (40, 30), random.Random(number).randbytes(3600)).resize((1000, 750))
    detail = Image.blend(colours, Image.effect_noise((1000, 750), 60).convert("RGB"), 0.25).resize(size, 2)
    grain = Image.effect_noise((1000, 750), 60).convert("RGB")
    for x in range(0, size[0], grain.width):
        for y in range(0, size[1], grain.height):
            detail.paste(Image.blend(detail.crop((x, y, x + grain.width, y + grain.height)), grain, 0.1), (x, y))
    exif = Image.Exif()
    exif[0x0112] = 6 if number % 2 else 1
    detail.save(path, quality=92, exif=exif)


def main(count: int) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (pack := folder / "photos").mkdir()
        photos = [pack / f"{number}.jpg" for number in range(count)]
        with ProcessPoolExecutor() as pool:
            list(pool.map(write_photo, photos))
        (pack / "pack.yaml").write_text(PACK)
        (pack / "cards.csv").write_text("title,image\n" + "".join(f"Photo {p.stem},{p.name}\n" for p in photos))
        tablepost = [sys.executable, "-m", "tablepost"]
        first, second = (run_once([*tablepost, "print", "photos"], folder) for _ in range(2))
        each = (folder / "output/photos/en/cards.pdf").stat().st_size / count / 1e6
        source = sum(path.stat().st_size for path in photos) / count / 1e6
        print(f"| `print`, {count} photos of {source:.1f} MB, to {each:.2f} MB a card | {first} | | |")
        print(f"| The same again | {second} | the first: {first} | {second.seconds / first.seconds:.2g} |", flush=True)
        shutil.rmtree(folder / "cache")
        exported = run_once([*tablepost, "export", "photos", "--to", "png"], folder)
        print(f"| `export --to png` of them, empty cache | {exported} | | |")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 300)
