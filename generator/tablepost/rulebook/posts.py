"""A book as Markdown or BBCode: whole, and split into posts that a forum will take."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tablepost.markup.document import (
    Block,
    Bullets,
    Emphasis,
    Gallery,
    Grid,
    Heading,
    Inline,
    Inlines,
    Link,
    Paragraph,
    Picture,
    Preformatted,
    Quote,
    Ruby,
    Strong,
    plain,
    reworded,
)
from tablepost.markup.formats import BBCODE_DIALECTS
from tablepost.markup.writer import Writer
from tablepost.rulebook.book import Book, Chapter
from tablepost.rulebook.parsing import slug

# The forums' defaults, in characters; Markdown's is Discourse's. BoardGameGeek states none, so it gets a modest one.
POST_LIMITS = {"markdown": 32_000, "phpbb": 60_000, "xenforo": 10_000, "bgg": 20_000}
IMAGE_FOLDER = "images"
_IMAGE_PIXELS = 900


class Posting(NamedTuple):
    dialects: Sequence[str] = BBCODE_DIALECTS
    limit: int | None = None
    image_url: str | None = None  # where the folder of images will be, for forums to show them from


class Flattened:
    """The book as one run of blocks, with its pictures as files. `images` gathers their widths in pixels."""

    def __init__(self, book: Book, image_url: str | None) -> None:
        self.book = book
        self.images: dict[str, int] = {}
        self._folder = image_url.rstrip("/") if image_url else IMAGE_FOLDER

    def whole(self, *, with_links: bool) -> list[Block]:
        book = self.book
        front: list[Block] = [Heading(1, book.title)]
        front += [Picture(book.look.cover, plain(book.title), 0.55)] if book.look.cover else []
        front += [Paragraph(book.tagline), Bullets.of(book.facts)]
        chapters = [heading for heading in book.contents() if heading.level == 2]
        if len(chapters) > 1:
            listed = Bullets.of([[Link([plain(each.content)], f"#{each.anchor}")] for each in chapters])
            front += [Paragraph([Strong(book.words("rules.contents"))]), listed]
        body = [block for chapter in book.chapters for block in chapter.whole]
        return self._adapted([*front, *body, Paragraph([book.credit])], with_links)

    def chapter(self, chapter: Chapter) -> list[Block]:
        return self._adapted([Heading(1, self.book.title), *chapter.whole], with_links=False)

    def _adapted(self, blocks: Sequence[Block], with_links: bool) -> list[Block]:
        anchors, used, read = {}, Counter[str](), set()
        for heading in (block for block in blocks if isinstance(block, Heading)):
            name = slug(plain(heading.content))
            anchors[f"#{heading.anchor}"] = f"#{name}-{used[name]}" if used[name] else f"#{name}"
            used[name] += 1

        def adapted(part: Inline) -> Inlines:
            if isinstance(part, Link) and part.url.startswith("#"):
                return [Link(part.content, anchors[part.url])] if with_links and part.url in anchors else part.content
            if isinstance(part, Ruby):  # in brackets, a reading is welcome only the first time
                if part in read:
                    return [part.base]
                read.add(part)
            return [part]

        def bare(part: Inline) -> Inlines:
            return [part.base if isinstance(part, Ruby) else part]

        bared = (reworded(block, bare) if isinstance(block, Heading) else block for block in blocks)
        return [self._with_files(reworded(block, adapted)) for block in bared]

    def _with_files(self, block: Block, share: float = 1) -> Block:
        match block:
            case Picture():
                natural = min(share, self.book.pictures[block.source].width / 520)
                width = round(_IMAGE_PIXELS * min(1, 1.3 * (block.width or natural)))
                self.images[block.source] = max(width, self.images.get(block.source, 1))
                return block._replace(source=f"{self._folder}/{block.source}.png")
            case Gallery():
                shown = (self._with_files(each, 0.8 / min(4, len(block.pictures))) for each in block.pictures)
                return Gallery([each for each in shown if isinstance(each, Picture)])
            case Quote():
                return block._replace(blocks=list(map(self._with_files, block.blocks)))
            case Bullets():
                return block._replace(items=[list(map(self._with_files, item)) for item in block.items])
        return block


def split_into_posts(blocks: Sequence[Block], writer: Writer, limit: int, title: str) -> list[str]:
    """Each post is within the limit and has whole tags. A post ends between chapters where it can."""

    def opening(number: int, count: int) -> str:
        return writer.write([Paragraph([Emphasis([f"{title[:30]} ({number}/{count})"])])]) + "\n"

    room = limit - _length(opening(9999, 9999))
    sections: list[list[tuple[Block, str]]] = []
    for block in writer.kept_apart([part for whole in blocks for part in _within(whole, writer, room * 3 // 4)]):
        if not sections or (isinstance(block, Heading) and block.level <= 2):
            sections.append([])
        if (written := writer.write([block])).strip():
            sections[-1].append((block, written + "\n"))
    posts, used = [list[tuple[Block, str]]()], 0
    for section in sections:
        if used > room / 2 and used + sum(_length(text) for _, text in section) > room:
            posts.append([])
            used = 0
        for block, text in section:
            if used + _length(text) > room and posts[-1]:
                last = posts[-1][-1]
                carries = len(posts[-1]) > 1 and isinstance(last[0], Heading) and _length(last[1] + text) <= room
                posts.append([posts[-1].pop()] if carries else [])
                used = _length(last[1]) * carries
            posts[-1].append((block, text))
            used += _length(text)
    texts = ["".join(text for _, text in post).rstrip("\n") + "\n" for post in posts if post]
    return texts if len(texts) == 1 else [opening(at, len(texts)) + text for at, text in enumerate(texts, 1)]


def _length(text: str) -> int:
    """At its longest: in UTF-16, with the two-character line ends that a browser sends."""
    return len(text.encode("utf-16-le")) // 2 + text.count("\n")


def _within(block: Block, writer: Writer, room: int) -> Iterator[Block]:
    if _length(writer.write([block])) <= room or not (parts := _halves(block)):
        yield block
        return
    for part in parts:
        yield from _within(part, writer, room)


def _halves(block: Block) -> Sequence[Block]:
    """Smaller blocks that say the same. A table's halves both have its header."""
    match block:
        case Grid(header, rows) if len(rows) > 1:
            return [block._replace(rows=rows[: len(rows) // 2]), block._replace(rows=rows[len(rows) // 2 :])]
        case Grid(header, rows):
            cells = rows[0] if rows else [[]] * len(header)
            return [Paragraph([Strong(label), " ", *cell]) for label, cell in zip(header, cells, strict=True)]
        case Bullets(items, numbered, start) if len(items) > 1:
            half = len(items) // 2
            return [Bullets(items[:half], numbered, start), Bullets(items[half:], numbered, start + half)]
        case Bullets(items):
            return items[0]
        case Quote():
            return block.titled
        case Gallery():
            return block.pictures
        case Picture():
            return [Paragraph([block.description]), block._replace(description="")] if block.description else []
        case Preformatted(text):
            return [Preformatted(half.strip("\n")) for half in _text_halves(text, "\n")]
        case Paragraph(content) | Heading(_, content):
            return [Paragraph(half) for half in _inline_halves(content)]
    return []


def _inline_halves(content: Inlines) -> list[Inlines]:
    if len(content) > 1:
        return [content[: len(content) // 2], content[len(content) // 2 :]]
    if content and isinstance(only := content[0], Strong | Emphasis):
        return [[only._replace(content=half)] for half in _inline_halves(only.content)]
    if content and isinstance(only := content[0], Link):
        return [only.content, [only.url]]
    return [[half] for half in _text_halves(plain(content), ". ", "。", " ")]


def _text_halves(text: str, *ends: str) -> list[str]:
    middle = len(text) // 2
    cuts = (found + len(end) for end in ends if (found := text.rfind(end, middle // 2, middle)) > 0)
    cut = next(cuts, middle)
    return [text[:cut], text[cut:]] if cut else []
