"""What the index of a site or of the demo lists: sections of offers, each with its previews and its links."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple
from urllib.parse import quote

from tablepost.draw import encode_png
from tablepost.jobs.pages import page, picture_url
from tablepost.markup.words import Words

_PREVIEW_HEIGHT = 440
_MOST_PREVIEWS = 4


class FileLink(NamedTuple):
    label: str
    path: str  # from the index, with forward slashes

    @property
    def url(self) -> str:
        return quote(self.path)


class Offer(NamedTuple):
    title: str
    about: str
    previews: list[str]  # URLs
    links: list[FileLink]  # the first is the one that most people want
    more: list[FileLink]


class Section(NamedTuple):
    title: str
    lang: str
    offers: list[Offer]
    credit: str


def index_page(title: str, sections: list[Section]) -> bytes:
    return page("index.html", sections[0].lang, title=title, sections=sections, words=Words)


def page_previews(pdf: bytes, first: int = 0) -> list[str]:
    """A few pages, spread through the file."""
    import pypdfium2

    with pypdfium2.PdfDocument(pdf) as document:
        pages = range(min(first, len(document) - 1), len(document))
        chosen = pages[:: max(1, len(pages) // _MOST_PREVIEWS)][:_MOST_PREVIEWS]
        images = (
            document[index].render(_PREVIEW_HEIGHT / max(document[index].get_size())).to_pil() for index in chosen
        )
        return [picture_url(encode_png(image)) for image in images]


def kit_offer(words: Words, pdf: bytes, kits: list[FileLink], parts: Iterable[str]) -> Offer:
    previews = page_previews(pdf, first=1)  # The first page is instructions.
    more = [FileLink(path.partition(f"{words.lang}/")[2] or path, path) for path in parts]
    return Offer(words.text("pages.kit.title"), words.text("pages.kit.about"), previews, kits, more)


def rules_offer(words: Words, files: Mapping[str, bytes], folder: str = "") -> Offer:
    """`files` are the rule sheets by their paths inside `folder`."""
    own = {
        name.removeprefix(f"{words.lang}/"): f"{folder}{name}" for name in files if name.startswith(f"{words.lang}/")
    }
    named = {"rules.html": "read", "rules.pdf": "a4", "rules-letter.pdf": "letter"}
    links = [FileLink(words.text(f"pages.rules.{key}"), own.pop(name)) for name, key in named.items() if name in own]
    more = [FileLink(name, path) for name, path in own.items() if not name.endswith(".png")]
    previews = page_previews(files[f"{words.lang}/rules.pdf"])
    return Offer(words.text("pages.rules.title"), words.text("pages.rules.about"), previews, links, more)
