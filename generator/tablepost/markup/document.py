"""The document model of reports and rule sheets. A plain `str` in it is always text, never markup."""

from collections.abc import Sequence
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


class Quote(NamedTuple):
    blocks: Sequence["Block"]


class Divider(NamedTuple):
    pass


Block: TypeAlias = Heading | Paragraph | Bullets | Grid | Preformatted | Picture | Quote | Divider


def plain(content: Inlines) -> str:
    """The words alone."""
    return "".join(_plain(part) for part in content)


def _plain(part: Inline) -> str:
    if isinstance(part, str):
        return part
    if isinstance(part, Code | Icon):
        return part.text
    return part.base if isinstance(part, Ruby) else plain(part.content)
