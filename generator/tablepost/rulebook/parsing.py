"""CommonMark with tables, as blocks. HTML is not read, and so stays text."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import groupby
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_inline.state_inline import Delimiter, StateInline
from markdown_it.tree import SyntaxTreeNode

from tablepost.errors import DataError, Place, Problems, quoted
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
    Strong,
    plain,
)
from tablepost.markup.words import Words
from tablepost.rulebook.dialects import with_footnotes
from tablepost.rulebook.pictures import Pictures
from tablepost.rulebook.source import TemplateFiller, joined, noted_line

MOST_DEPTH = 8
MOST_COLUMNS = 16
BOX_KINDS = ("example", "tip", "note", "important", "warning", "caution")
ADDED = "\0"  # starts the source of an icon whose picture has been found already

_BOX = re.compile(rf"\[!({'|'.join(BOX_KINDS)})\][ \t]*", re.IGNORECASE)
_ATTRIBUTES = re.compile(r"\{:?\s*([#.][^{}]*)\}$")
_SHARE = re.compile(r"\s*(\d{1,3})\s*[%％]\s*")
_LINE_BREAK = re.compile(r"<br ?/?>", re.IGNORECASE)


def _is_wide(char: str) -> bool:
    return bool(char) and unicodedata.east_asian_width(char) in "WF"


def _stars_in_japanese(state: StateInline, silent: bool) -> bool:
    """CommonMark leaves `は**「攻撃」**を` plain, as it looks for spaces that Japanese does not have."""
    if silent or state.src[state.pos] != "*":
        return False
    length = state.scanDelims(state.pos, True).length
    before, after = state.src[max(0, state.pos - 1) : state.pos], state.src[state.pos + length :][:1]
    if not any(_is_wide(char) or char in ("{", "}") for char in (before, after)):
        return False
    for _ in range(length):
        state.push("text", "", 0).content = "*"
        opens, closes = bool(after.strip()), bool(before.strip())
        state.delimiters.append(Delimiter(ord("*"), 0, len(state.tokens) - 1, -1, opens, closes))
    state.pos += length
    return True


class _MarkdownReader(MarkdownIt):
    """Addresses are kept as typed: the writers judge and encode them."""

    def normalizeLink(self, url: str) -> str:
        return url

    def validateLink(self, url: str) -> bool:
        return True


@cache
def _reader() -> MarkdownIt:
    reader = _MarkdownReader("commonmark", {"html": False, "maxNesting": 2 * MOST_DEPTH + 8}).enable("table")
    reader.inline.ruler.before("emphasis", "stars_in_japanese", _stars_in_japanese)
    return reader


@dataclass
class BlockParser:
    """`classes` gathers, by a heading's anchor, the `.words` that stood in braces after it."""

    filler: TemplateFiller
    pictures: Pictures
    words: Words
    place_of: Callable[[str], Place]
    problems: Problems
    classes: dict[str, list[str]] = field(default_factory=dict)
    _lines: Sequence[str] = ()

    def parse(self, text: str) -> list[Block]:
        text = with_footnotes(text)
        self._lines = text.split("\n")
        try:
            return self._blocks(SyntaxTreeNode(_reader().parse(text)).children, 0)
        except RecursionError:
            raise DataError.at(self.place_of(""), "this text is nested too deeply.") from None

    def _place_of_block(self, node: SyntaxTreeNode) -> Place:
        return self.place_of("".join(self._lines[slice(*node.map)][:1]) if node.map else "")

    def _blocks(self, nodes: Sequence[SyntaxTreeNode], depth: int) -> list[Block]:
        if depth > MOST_DEPTH and nodes:
            cause = f"lists and quotations may be nested at most {MOST_DEPTH} deep."
            raise DataError.at(self._place_of_block(nodes[0]), cause)
        return [block for node in nodes for block in self._block(node, depth)]

    def _block(self, node: SyntaxTreeNode, depth: int) -> Iterator[Block]:
        match node.type:
            case "heading":
                yield self._heading(node)
            case "paragraph":
                yield from self._paragraph(node.children[0].children)
            case "bullet_list" | "ordered_list":
                items = [self._blocks(item.children, depth + 1) for item in node.children]
                yield Bullets(items, node.type == "ordered_list", int(node.attrs.get("start", 1)))
            case "blockquote":
                yield self._quote(node, depth)
            case "table":
                yield self._grid(node)
            case "fence" | "code_block":
                yield Preformatted(self.filler.verbatim(node.content).rstrip("\n").expandtabs(4))
            case "hr":
                yield Divider()

    def _heading(self, node: SyntaxTreeNode) -> Heading:
        content, attributes = self._inlines(node.children[0].children), list[str]()
        if content and isinstance(content[-1], str) and (found := _ATTRIBUTES.search(content[-1])):
            content[-1], attributes = content[-1][: found.start()].rstrip(), found[1].split()
        wanted = slug(next((word[1:] for word in attributes if word[0] == "#"), plain(content)))
        anchor, repeats = wanted, 0
        while anchor in self.classes:
            repeats = repeats + 1 if repeats < 50 else len(self.classes) + repeats
            anchor = f"{wanted}-{repeats}"
        self.classes[anchor] = [word[1:] for word in attributes if word[0] == "."]
        return Heading(int(node.tag[1]), joined(content), anchor)

    def _paragraph(self, nodes: Sequence[SyntaxTreeNode]) -> Iterator[Block]:
        """Pictures with a line to themselves are shown large. Among words they are icons."""
        lines: list[list[SyntaxTreeNode]] = [[]]
        for node in nodes:
            lines[-1].append(node)
            if node.type.endswith("break"):
                lines.append([])
        for are_pictures, stretch in groupby(lines, _has_only_pictures):
            parts = [node for line in stretch for node in line]
            if are_pictures:
                pictures = [self._picture(_only_image(node)) for node in parts if not _is_blank(node)]
                yield Gallery(pictures) if len(pictures) > 1 else pictures[0]
            elif content := self._inlines(parts[:-1] if parts and parts[-1].type.endswith("break") else parts):
                yield Paragraph(content)

    def _picture(self, node: SyntaxTreeNode) -> Picture:
        place = self.place_of("")._replace(line=noted_line(node.content))
        share, name = _SHARE.fullmatch(str(node.attrs.get("title", ""))), ""
        with self.problems.noting():
            if share and not 5 <= int(share[1]) <= 100:
                raise DataError.at(place, f"a picture's width is from 5% to 100%, not {quoted(share[0])}.")
            name = self.pictures.add(self.filler.verbatim(str(node.attrs["src"])), place)
        return Picture(name, plain(self._inlines(node.children)), int(share[1]) / 100 if share else None)

    def _quote(self, node: SyntaxTreeNode, depth: int) -> Quote:
        first = node.children[0] if node.children else None
        opening = first.children[0].children if first and first.type == "paragraph" else []
        if not opening or opening[0].token is None or not (box := _BOX.match(opening[0].content)):
            return Quote(self._blocks(node.children, depth + 1))
        opening[0].token.content = opening[0].content[box.end() :]
        end = next((index for index, each in enumerate(opening) if each.type.endswith("break")), len(opening))
        kind = box[1].lower()
        title = self._inlines(opening[:end]) or self.words(f"rules.box.{kind}")
        return Quote([*self._paragraph(opening[end + 1 :]), *self._blocks(node.children[1:], depth + 1)], kind, title)

    def _grid(self, node: SyntaxTreeNode) -> Grid:
        rows = [row.children for part in node.children for row in part.children]
        if len(rows[0]) > MOST_COLUMNS:
            raise DataError.at(self._place_of_block(node), f"a table has at most {MOST_COLUMNS} columns.")
        header, *body = ([self._inlines(cell.children[0].children) for cell in row] for row in rows)
        align: list[Any] = [str(cell.attrs.get("style", "left")).removeprefix("text-align:") for cell in rows[0]]
        return Grid(header, body, align)

    def _inlines(self, nodes: Sequence[SyntaxTreeNode]) -> Inlines:
        each = [self._inline(node) for node in nodes]
        for index, node in enumerate(nodes):
            if node.type == "softbreak":
                before, after = (plain(each[at]) if 0 <= at < len(each) else "" for at in (index - 1, index + 1))
                each[index] = [] if _is_wide(before[-1:]) and _is_wide(after[:1]) else [" "]
        return joined([part for parts in each for part in parts])

    def _inline(self, node: SyntaxTreeNode) -> list[Inline]:
        match node.type:
            case "strong":
                return [Strong(self._inlines(node.children))]
            case "em":
                return [Emphasis(self._inlines(node.children))]
            case "link":
                return [Link(self._inlines(node.children), self.filler.verbatim(str(node.attrs["href"])))]
            case "code_inline":
                return [Code(self.filler.verbatim(node.content))]
            case "image":
                picture = self._picture(node)
                return [Icon(f"{ADDED}{picture.source}", picture.description)]
            case "hardbreak":
                return ["\n"]
        return self.filler.inlines(_LINE_BREAK.sub("\n", node.content))


def slug(text: str) -> str:
    """A heading's anchor, as code hosts make it."""
    return re.sub(r"[^\w\- ]", "", text.strip().lower()).replace(" ", "-") or "section"


def _has_only_pictures(line: Sequence[SyntaxTreeNode]) -> bool:
    return {_only_image(node).type for node in line if not _is_blank(node)} == {"image"}


def _is_blank(node: SyntaxTreeNode) -> bool:
    return node.type.endswith("break") or (node.type == "text" and not node.content.strip())


def _only_image(node: SyntaxTreeNode) -> SyntaxTreeNode:
    """A picture that is a link is shown as a picture."""
    is_linked = node.type == "link" and [child.type for child in node.children] == ["image"]
    return node.children[0] if is_linked else node
