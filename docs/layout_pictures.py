"""Draws the pictures of layouts.md from the examples in it: `python docs/layout_pictures.py`."""

import re
from pathlib import Path

from tablepost.draw import MM, Drawing, to_png
from tablepost.packs.pack import Pack
from tablepost.packs.sources import Source
from tablepost.press.press import Press
from tablepost.resources import resource_folder

DOCS = Path(__file__).parent
GAP = 3 * MM


def pictures() -> dict[Path, bytes]:
    page = (DOCS / "layouts.md").read_text(encoding="utf-8")
    blocks = re.findall(r"```\w+\n(.*?)```(?:\n\n!\[[^]]*\]\(([^)]*)\))?", page, re.DOTALL)
    files, drawn = {}, {}
    for text, path in blocks:
        if path:
            drawn[DOCS / path] = picture(files | {"front.yaml": text.encode()})
        else:
            name = "signs.svg" if text.startswith("<svg") else "cards.csv" if text.startswith("name,") else "pack.yaml"
            files[name] = files.get(name, b"") + text.encode()
    return drawn


def picture(files: dict[str, bytes]) -> bytes:
    cards = Press(Pack("pond", [Source("pond", resource_folder("cards") / "goldfish", files)]), "en").component("cards")
    faces = cards.faces(cards.cards())
    drawing = Drawing(len(faces) * (cards.cut.width + GAP) + GAP, cards.cut.height + 2 * GAP)
    for index, face in enumerate(faces):
        drawing.place(cards.trimmed(face.front), GAP + index * (cards.cut.width + GAP), GAP)
    return to_png(drawing, 1.5, background="#d8dbe2", colours=0 if b"linear" in files["front.yaml"] else 256)


if __name__ == "__main__":
    for path, data in pictures().items():
        path.write_bytes(data)
