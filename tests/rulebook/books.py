"""Making packs, and reading back what is published from them."""

import io
from functools import cache
from pathlib import Path

import pypdf
import pypdfium2
from PIL import Image

from tablepost.markup.formats import WRITERS
from tablepost.packs.pack import open_pack
from tablepost.rulebook.book import build_book
from tablepost.rulebook.posts import Flattened

BUILT_IN = [(game, lang) for game in ("goldfish", "friends") for lang in ("en", "ja")]
MANIFEST = "title: Harbour\nlanguages: [en]\nvalues: {hand: 5}\n"


def write_pack(folder, files, manifest=MANIFEST):
    folder = Path(folder)
    for name, content in {"pack.yaml": manifest, **files}.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return open_pack(folder)


def png(colour="red", size=(80, 40)):
    Image.new("RGB", size, colour).save(buffer := io.BytesIO(), "PNG")
    return buffer.getvalue()


@cache
def built_in(game, lang):
    return build_book(open_pack(game), lang)


def as_markdown(book):
    return WRITERS["markdown"].write(Flattened(book, None).whole(with_links=True))


def page_texts(pdf):
    return [page.get_textpage().get_text_range().replace("\r\n", "\n") for page in pypdfium2.PdfDocument(pdf)]


def bookmarks(pdf):
    """Each title, with its page's number."""
    reader = pypdf.PdfReader(io.BytesIO(pdf))

    def walk(entries):
        for entry in entries:
            if isinstance(entry, list):
                yield from walk(entry)
            else:
                yield entry.title, reader.get_destination_page_number(entry) + 1

    return list(walk(reader.outline))
