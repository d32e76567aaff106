"""Styled text, and the little markup that card text may carry."""

import re
from collections.abc import Mapping
from typing import Literal, NamedTuple

from tablepost.draw.fonts import NOTO, Family
from tablepost.draw.resources import Graphic

Align = Literal["left", "center", "right"]
VerticalAlign = Literal["top", "middle", "bottom"]


class Style(NamedTuple):
    """How a whole label or paragraph is set. Vary one with `style._replace(bold=True)`."""

    size: float = 10
    colour: str = "#000"
    bold: bool = False
    italic: bool = False
    leading: float = 1.3  # from line to line, as a multiple of the size; furigana raise it to at least 1.6
    font: Family = NOTO
    outline: str | None = None  # the colour of a halo round the letters
    outline_width: float = 0.12  # as a multiple of the size


class Run(NamedTuple):
    """A stretch of a paragraph: text, text with furigana, or an icon."""

    text: str = ""
    bold: bool = False
    italic: bool = False
    colour: str | None = None
    ruby: str = ""
    icon: Graphic | None = None  # drawn in place of the text
    link: str | None = None  # a URL, or `#name` for a `Page.anchor`; it works on a page, not in a drawing
    underline: bool = False


_KANJI = "々〆〇ヶ\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U0003ffff"
_HAS_MARKUP = re.compile(r"[*{\\]")
_BRACES = re.compile(r"(?<!\{)\{([^{}|\n]{1,60})(?:\|([^{}|\n]{1,120}))?\}")
# `Q:\nWhy` is two lines, but `C:\new` and `E:\old\notes` are paths.
_PATH = r"(?<![\w\\])(?:[CD]:\\n[a-z]|[A-Za-z]:(?:\\n[^\s\\]{1,60})?\\[^n\s\\]|\\\\\w{1,60}\\[^n])[!-~]*"
_TYPED_BREAK = re.compile(rf"(?P<path>{_PATH})|\\(?P<escaped>\\n)|\\n")
_IS_JAPANESE = re.compile(f"[{_KANJI}ぁ-ヿ]")
_BOLD = re.compile(r"(?<![0-9*])\*\*(?=[^\s*]|\*[^\s*])(.{1,2000}?)(?<=\S)\*\*(?!\*)", re.DOTALL)
# One star opens italics only before a word and closes them only after one, so `2*3*4` and `a * b` print as typed.
_ITALIC = re.compile(r"(?<![\w*)\]])\*(?=[^\W\d_])([^*\n]{1,2000})(?<![\s(\[])\*(?![\w*])")


def parse_runs(text: str, icons: Mapping[str, Graphic] | None = None) -> list[Run]:
    r"""Reads `**bold**`, `*italic*`, `{icon}`, `{漢字|かんじ}` and a typed `\n`. All else is kept as typed."""
    if not _HAS_MARKUP.search(text):
        return [Run(text)]
    runs: list[Run] = []
    for bold, stretch in enumerate(_BOLD.split(_with_line_breaks(text))):
        for italic, part in enumerate(_ITALIC.split(stretch)):
            plain, position = Run("", bool(bold % 2), bool(italic % 2)), 0
            for match in _BRACES.finditer(part):
                if match[2] and _IS_JAPANESE.search(match[0]):
                    special = plain._replace(text=match[1], ruby=match[2])
                elif not match[2] and icons is not None and match[1] in icons:
                    special = plain._replace(text=match[1], icon=icons[match[1]])
                else:
                    continue
                runs += [plain._replace(text=part[position : match.start()]), special]
                position = match.end()
            runs.append(plain._replace(text=part[position:]))
    return [run for run in runs if run.text]


def _with_line_breaks(text: str) -> str:
    return _TYPED_BREAK.sub(lambda found: found["path"] or found["escaped"] or "\n", text) if "\\n" in text else text


def plain_text(text: str) -> str:
    """Card text without its markup and furigana."""
    return "".join(run.text for run in parse_runs(text))
