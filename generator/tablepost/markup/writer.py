"""What the writers share: the walk over a document."""

import re
from abc import ABC, abstractmethod
from collections.abc import Sequence

from tablepost.markup.document import (
    Block,
    Bullets,
    Code,
    Divider,
    Emphasis,
    Gallery,
    Grid,
    Heading,
    Icon,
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
)

ZERO_WIDTH_SPACE = "\u200b"

_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_SAFE_URL = re.compile(r"(https?:|mailto:|[^:]*$)", re.IGNORECASE)
# Forums turn these into mentions, links and emoji whatever the markup round them says.
_SELF_ACTING = re.compile(
    r"(@(?=\S)|\[(?=\[)|:(?=//|[\w+-]+:)|\bwww(?=\.)|(?<=[^\W_])\.(?=[a-z]{2})"  # @ben, [[key]], :heart:, example.org
    r"|(?<![^\s(>])[:;=](?=[^\s\u200b])|(?<!\S)[8b](?=-?\))|(?<!\S)[cd()](?=:(?!\S))|<(?=/?3))",  # :) 8) D: <3
    re.IGNORECASE,
)


def inert(text: str) -> str:
    """Text that no forum takes for a mention, a link or an emoji."""
    return _SELF_ACTING.sub(rf"\1{ZERO_WIDTH_SPACE}", text)


def is_safe_url(url: str) -> bool:
    """Whether following it can do no more than open a page or start a mail."""
    return _SAFE_URL.match(url) is not None


class Writer(ABC):
    suffix: str

    def write(self, blocks: Sequence[Block]) -> str:
        return self.printable(self.blocks(blocks)) + "\n"

    @staticmethod
    def printable(text: str) -> str:
        return _UNPRINTABLE.sub(" ", text)

    def blocks(self, blocks: Sequence[Block], separator: str = "\n\n") -> str:
        return separator.join(filter(None, map(self.block, self.kept_apart(blocks))))

    def kept_apart(self, blocks: Sequence[Block]) -> Sequence[Block]:
        """The blocks, with something between any two that a reader would run together."""
        return blocks

    def block(self, block: Block) -> str:
        match block:
            case Heading():
                return self.heading(block)
            case Paragraph():
                return self.paragraph(block)
            case Bullets():
                return self.bullets(block) if block.items else ""
            case Grid():
                return self.grid(block)
            case Preformatted():
                return self.preformatted(block.text)
            case Picture():
                return self.picture(block)
            case Gallery():
                return self.gallery(block)
            case Quote():
                return self.quote(block)
            case Divider():
                return self.divider()

    def inlines(self, content: Inlines) -> str:
        return "".join(map(self.inline, self.tidied(content)))

    def tidied(self, content: Inlines) -> Inlines:
        """Neighbouring texts are escaped as one, so that two harmless halves cannot add up to markup."""
        parts: Inlines = []
        gap = False  # where something that writes as nothing has been left out
        for part in content:
            if not isinstance(part, str):
                gap = not plain([part]) and not self.inline(part)
                parts += [part] * (not gap)
                continue
            if gap and part and (not parts or isinstance(parts[-1], str)):
                part = self._closed_up(str(parts.pop()) if parts else "", part)
            elif parts and isinstance(parts[-1], str):
                part = str(parts.pop()) + part
            gap = gap and not part
            parts += [part] * bool(part)
        return parts

    @staticmethod
    def _closed_up(before: str, after: str) -> str:
        return (
            before.rstrip(" ") + after if before and after[0] in " .,:;" else before + after.lstrip(" " * (not before))
        )

    def inline(self, part: Inline) -> str:
        match part:
            case str():
                return self.text(part)
            case Strong():
                return self.strong(self.inlines(part.content))
            case Emphasis():
                return self.emphasis(self.inlines(part.content))
            case Code():
                return self.code(part.text)
            case Link():
                label = self.inlines(part.content)
                return self.link(label, part.url) if is_safe_url(part.url) else label
            case Ruby():
                return self.ruby(part)
            case Icon():
                return self.icon(part)

    def paragraph(self, paragraph: Paragraph) -> str:
        return self.inlines(paragraph.content)

    def bullets(self, bullets: Bullets) -> str:
        lines = []
        for number, item in enumerate(bullets.items, bullets.start):
            marker = f"{number}. " if bullets.numbered else "- "
            is_tight = all(isinstance(block, Bullets) and block.start == 1 for block in item[1:])
            written = self.blocks(item, "\n" if is_tight else "\n\n")
            lines.append(marker + re.sub(r"\n(?!\n)", "\n" + " " * max(4, len(marker)), written))
        return "\n".join(lines)

    def grid(self, grid: Grid) -> str:
        return self.rows_as_lines(grid)

    def rows_as_lines(self, grid: Grid) -> str:
        """Where there are no tables, each row becomes a line that names its own columns."""
        labels = [self.inlines(cell) * (len(grid.header) > 2) for cell in grid.header]
        lines = []
        for row in grid.rows:
            first, *rest = (self.inlines(cell).strip().replace("\n", " / ") for cell in row)
            named = (
                f"{label}: {cell}" if label else cell for label, cell in zip(labels[1:], rest, strict=True) if cell
            )
            lines.append(f"{self.strong(first)} — {' · '.join(named)}".removesuffix(" — "))
        heading = " — ".join(filter(None, map(self.inlines, grid.header))) if len(grid.header) <= 2 else ""
        return "\n".join([self.emphasis(heading)] * bool(heading) + lines)

    def gallery(self, gallery: Gallery) -> str:
        return self.blocks(gallery.pictures)

    def quote(self, quote: Quote) -> str:
        return "\n".join(f"> {line}".rstrip() for line in self.blocks(quote.titled).split("\n"))

    def divider(self) -> str:
        return "-" * 20

    def preformatted(self, text: str) -> str:
        return self.text(text)

    def strong(self, written: str) -> str:
        return written

    def emphasis(self, written: str) -> str:
        return written

    def code(self, text: str) -> str:
        return self.text(text)

    def ruby(self, ruby: Ruby) -> str:
        return self.text(f"{ruby.base}（{ruby.reading}）")

    def icon(self, icon: Icon) -> str:
        return self.text(icon.text)

    @abstractmethod
    def text(self, text: str) -> str: ...

    @abstractmethod
    def link(self, written: str, url: str) -> str: ...

    @abstractmethod
    def heading(self, heading: Heading) -> str: ...

    @abstractmethod
    def picture(self, picture: Picture) -> str: ...
