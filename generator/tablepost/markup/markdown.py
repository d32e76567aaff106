"""Markdown as forums and code hosts read it: CommonMark or the older kind, with raw HTML off."""

import re
from collections.abc import Sequence
from urllib.parse import quote

from tablepost.markup.document import (
    Block,
    Bullets,
    Code,
    Emphasis,
    Gallery,
    Grid,
    Heading,
    Inlines,
    Paragraph,
    Picture,
    Strong,
    reworded,
)
from tablepost.markup.writer import ZERO_WIDTH_SPACE, Writer, inert

_SPECIAL = re.compile(r"[\\`*\[\]|]|(?<![^\W_])_|_(?![^\W_])|#(?!\d)")
# The older Markdown shows a backslash before these.
_ENTITY_OR_TAG = re.compile(r"&(?=#?\w+;)|[<>~$]|(?<![^\n])=")
_ENTITIES = {"&": "&amp;", "<": "&lt;", ">": "&gt;", "~": "&#126;", "$": "&#36;", "=": "&#61;"}
_BLOCK_OPENER = re.compile(r"^[ \t]*(?:(\d+)(?=[.)](?:\s|$))|(?=[-+#]))", re.MULTILINE)
_UNDERLINE = re.compile(r"^[ \t]+=", re.MULTILINE)
_LINE_BREAK = re.compile(r"\n\s*")
_ALIGNMENTS = {"left": "---", "center": ":-:", "right": "--:"}
_URL_CHARACTERS = "/:?#@!$&'*+,;=%"


def _fence(text: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", text))])


def _needs_padding(inside: str, outside: str) -> bool:
    """CommonMark ignores stars that have punctuation inside and a letter outside, as in `は**「攻撃」**を`."""
    if inside.isspace() or inside == "*":
        return True
    return not inside.isalnum() and not (inside.isascii() and (not outside or outside in " \n.,;:)("))


class MarkdownWriter(Writer):
    suffix = "md"

    def text(self, text: str) -> str:
        escaped = _SPECIAL.sub(r"\\\g<0>", inert(_LINE_BREAK.sub("\n", self.printable(text))))
        return _ENTITY_OR_TAG.sub(lambda found: _ENTITIES[found[0]], escaped).replace("\n", "  \n")

    def inlines(self, content: Inlines) -> str:
        parts = self.tidied(content)
        written = list(map(self.inline, parts))
        for index, part in enumerate(parts):
            before, after = written[index - 1][-1:] * bool(index), "".join(written[index + 1 : index + 2])[:1]
            if isinstance(part, Strong | Emphasis) and written[index]:
                stars = "**" if isinstance(part, Strong) else "*"
                inner = written[index][len(stars) : -len(stars)]
                # A space of no width is neither punctuation nor a blank.
                start, end = (
                    ZERO_WIDTH_SPACE * _needs_padding(*pair) for pair in ((inner[0], before), (inner[-1], after))
                )
                written[index] = f"{stars}{start}{inner}{end}{stars}"
            if before + written[index][:1] in ("``", "![", "**"):  # these would join into other markup
                written[index] = ZERO_WIDTH_SPACE + written[index]
        return "".join(written)

    def kept_apart(self, blocks: Sequence[Block]) -> Sequence[Block]:
        """NodeBB runs two tables together, and the older Markdown two lists of different kinds."""
        apart: list[Block] = []
        for block in blocks:
            match apart[-1:], block:
                case _, Bullets(items=[]):
                    continue
                case ([Grid()], Grid()) | ([Bullets(numbered=True)], Bullets()) | ([Bullets()], Bullets(numbered=True)):
                    apart.append(Paragraph([ZERO_WIDTH_SPACE]))
            apart.append(block)
        return apart

    def strong(self, written: str) -> str:
        return written and f"**{written}**"

    def emphasis(self, written: str) -> str:
        return written and f"*{written}*"

    def code(self, text: str) -> str:
        text = text.replace("\n", " ")
        padding = " " if "`" in text else ""
        return text and f"{_fence(text, 1)}{padding}{text}{padding}{_fence(text, 1)}"

    def link(self, written: str, url: str) -> str:
        return f"[{written}]({quote(url, safe=_URL_CHARACTERS)})"

    def heading(self, heading: Heading) -> str:
        return f"{'#' * heading.level} {self.inlines(heading.content).replace(chr(10), ' ')}"

    def paragraph(self, paragraph: Paragraph) -> str:
        return _BLOCK_OPENER.sub(r"\1\\", _UNDERLINE.sub("&#61;", self.inlines(paragraph.content).strip()))

    def grid(self, grid: Grid) -> str:
        barred = reworded(grid, lambda part: [Code(part.text.replace("|", r"\|")) if isinstance(part, Code) else part])
        assert isinstance(barred, Grid)
        header, *rows = (
            [self.inlines(cell).replace("  \n", " ") for cell in row] for row in (barred.header, *barred.rows)
        )
        rule = [_ALIGNMENTS[align] for align in grid.align] or ["---"] * len(header)
        return "\n".join(f"| {' | '.join(row)} |" for row in (header, rule, *rows))

    def preformatted(self, text: str) -> str:
        return f"{_fence(text, 3)}text\n{text}\n{_fence(text, 3)}"

    def gallery(self, gallery: Gallery) -> str:
        captions = " · ".join(filter(None, (each.description for each in gallery.pictures)))
        return self.blocks(gallery.pictures, " ") + f"\n\n{self.inlines([Emphasis([captions])])}" * bool(captions)

    def picture(self, picture: Picture) -> str:
        return "!" + self.link(self.text(picture.description), picture.source)
