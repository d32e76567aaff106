"""Markdown as forums and code hosts read it."""

import re
import unicodedata
from urllib.parse import quote

from tablepost.markup.document import Grid, Heading, Paragraph, Picture
from tablepost.markup.writer import Writer, inert

_SPECIAL = re.compile(r"[\\`*\[\]|~$]|(?<![^\W_])_|_(?![^\W_])|#(?!\d)")
_ENTITY_OR_TAG = re.compile(r"&(?=#?\w+;)|<|>")
_ENTITIES = {"&": "&amp;", "<": "&lt;", ">": "&gt;"}
_BLOCK_OPENER = re.compile(r"^ *(?:(\d+)(?=[.)](?:\s|$))|(?=[-+=#]))", re.MULTILINE)
_ALIGNMENTS = {"left": "---", "center": ":-:", "right": "--:"}
_URL_CHARACTERS = "/:?#@!$&'*+,;=%"


def _fence(text: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", text))])


def _wrapped(written: str, stars: str, tag: str) -> str:
    """CommonMark ignores stars that have punctuation inside and a letter outside, as in `は**「攻撃」**を`."""
    if not written.strip():
        return written
    edges = written[0] + written[-1]
    if any(char.isspace() or (not char.isascii() and unicodedata.category(char)[0] in "PS") for char in edges):
        return f"<{tag}>{written}</{tag}>"
    return f"{stars}{written}{stars}"


class MarkdownWriter(Writer):
    suffix = "md"

    def text(self, text: str) -> str:
        escaped = _SPECIAL.sub(r"\\\g<0>", inert(text))
        return _ENTITY_OR_TAG.sub(lambda found: _ENTITIES[found[0]], escaped).replace("\n", "  \n")

    def strong(self, written: str) -> str:
        return _wrapped(written, "**", "b")

    def emphasis(self, written: str) -> str:
        return _wrapped(written, "*", "i")

    def code(self, text: str) -> str:
        text = text.replace("\n", " ")
        padding = " " if "`" in text else ""
        return f"{_fence(text, 1)}{padding}{text}{padding}{_fence(text, 1)}"

    def link(self, written: str, url: str) -> str:
        return f"[{written}]({quote(url, safe=_URL_CHARACTERS)})"

    def heading(self, heading: Heading) -> str:
        return f"{'#' * heading.level} {self.inlines(heading.content).replace(chr(10), ' ')}"

    def paragraph(self, paragraph: Paragraph) -> str:
        return _BLOCK_OPENER.sub(r"\1\\", self.inlines(paragraph.content))

    def grid(self, grid: Grid) -> str:
        header, *rows = (
            [re.sub(r"(?<!\\)((?:\\\\)*)\|", r"\1\\|", self.inlines(cell)).replace("  \n", " ") for cell in row]
            for row in (grid.header, *grid.rows)
        )
        rule = [_ALIGNMENTS[align] for align in grid.align] or ["---"] * len(header)
        return "\n".join(f"| {' | '.join(row)} |" for row in (header, rule, *rows))

    def preformatted(self, text: str) -> str:
        return f"{_fence(text, 3)}text\n{text}\n{_fence(text, 3)}"

    def picture(self, picture: Picture) -> str:
        return "!" + self.link(self.text(picture.description), picture.source)
