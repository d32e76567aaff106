"""The document model of reports and rule sheets. A plain `str` in it is always text, never markup."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple, TypeAlias


class Strong(NamedTuple):
    content: "Inlines"


class Emphasis(NamedTuple):
    content: "Inlines"


class Code(NamedTuple):
    text: str


class Link(NamedTuple):
    content: "Inlines"
    url: str


class Ruby(NamedTuple):
    base: str
    reading: str


class Icon(NamedTuple):
    """A small picture in a line. `text` stands for it where there are no pictures."""

    source: str
    text: str


Inline: TypeAlias = str | Strong | Emphasis | Code | Link | Ruby | Icon
Inlines: TypeAlias = list[Inline]


class Heading(NamedTuple):
    level: int
    content: Inlines
    anchor: str | None = None


class Paragraph(NamedTuple):
    content: Inlines


class Bullets(NamedTuple):
    items: Sequence[Sequence["Block"]]
    numbered: bool = False
    start: int = 1

    @classmethod
    def of(cls, lines: Sequence[Inlines]) -> "Bullets":
        return cls([[Paragraph(line)] for line in lines])


class Grid(NamedTuple):
    header: Sequence[Inlines]
    rows: Sequence[Sequence[Inlines]]
    align: Sequence[Literal["left", "center", "right"]] = ()


class Preformatted(NamedTuple):
    text: str


class Picture(NamedTuple):
    source: str
    description: str
    width: float | None = None  # its share of the column, where the format has a say


class Gallery(NamedTuple):
    """Pictures side by side."""

    pictures: Sequence[Picture]


class Quote(NamedTuple):
    """A quotation, or with a `kind` and a title a box such as an example or a tip."""

    blocks: Sequence["Block"]
    kind: str = ""
    title: Sequence[Inline] = ()

    @property
    def titled(self) -> Sequence["Block"]:
        return [Paragraph([Strong(list(self.title))]), *self.blocks] if self.title else self.blocks


class Divider(NamedTuple):
    pass


Block: TypeAlias = Heading | Paragraph | Bullets | Grid | Preformatted | Picture | Gallery | Quote | Divider


def plain(content: Inlines) -> str:
    """The words alone."""
    return "".join(_plain(part) for part in content)


def _plain(part: Inline) -> str:
    if isinstance(part, str):
        return part
    if isinstance(part, Code | Icon):
        return part.text
    return part.base if isinstance(part, Ruby) else plain(part.content)


def reworded(block: Block, change: Callable[[Inline], Inlines]) -> Block:
    """The block with each of its inline parts, innermost first, replaced by what `change` makes of it."""

    def changed(content: Sequence[Inline]) -> Inlines:
        inner = (
            part._replace(content=changed(part.content)) if isinstance(part, Strong | Emphasis | Link) else part
            for part in content
        )
        return [new for part in inner for new in change(part)]

    match block:
        case Heading() | Paragraph():
            return block._replace(content=changed(block.content))
        case Bullets():
            return block._replace(items=[[reworded(each, change) for each in item] for item in block.items])
        case Grid():
            header, *rows = ([changed(cell) for cell in row] for row in (block.header, *block.rows))
            return Grid(header, rows, block.align)
        case Quote():
            title = changed(block.title)
            return Quote([reworded(each, change) for each in block.blocks], block.kind, title)
    return block
