"""Styled text, and the little markup that card text may carry."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any, Literal, NamedTuple

from tablepost.draw.fonts import NOTO, Family
from tablepost.draw.resources import Graphic
from tablepost.patterns import on_demand

Align = Literal["left", "center", "right", "justify"]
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
    scale: float = 1  # its size, as a multiple of the paragraph's
    font: Family | None = None
    spacing: float = 0  # added after each letter, as a multiple of its size


# From the words before the colon of `{red bold: text}` to the fields of `Run` that they set; None if unknown.
Restyler = Callable[[str], Mapping[str, Any] | None]


_KANJI = "々〆〇ヶ\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U0003ffff"
_HAS_MARKUP = re.compile(r"[*{\\]")
_BRACES = on_demand(r"(?<!\{)\{([^{}|\n]{1,60})(?:\|([^{}|\n]{1,120}))?\}")
# `Q:\nWhy` is two lines, but `C:\new` and `E:\old\notes` are paths.
_PATH = r"(?<![\w\\])(?:[CD]:\\n[a-z]|[A-Za-z]:(?:\\n[^\s\\]{1,60})?\\[^n\s\\]|\\\\\w{1,60}\\[^n])[!-~]*"
_TYPED_BREAK = on_demand(rf"(?P<path>{_PATH})|\\(?P<escaped>\\n)|\\n")
_IS_JAPANESE = on_demand(f"[{_KANJI}ぁ-ヿ]")
_BOLD = on_demand(r"(?<![0-9*])\*\*(?=[^\s*]|\*[^\s*])(.{1,2000}?)(?<=\S)\*\*(?!\*)", re.DOTALL)
# One star opens italics only before a word and closes them only after one, so `2*3*4` and `a * b` print as typed.
_ITALIC = on_demand(r"(?<![\w*)\]])\*(?=[^\W\d_]|\ufde0)([^*\n]{1,2000})(?<![\s(\[])\*(?![\w*])")
SPAN_START = re.compile(r"(?<!\{)\{([^{}|:：\n]{1,80})[:：] ?")
_SPAN_PARTS = on_demand(f"{SPAN_START.pattern}|[{{}}]")
# Noncharacters, which no text has a use for, hold the places of a styled span's ends while the rest is read.
_OPEN, _CLOSE = "\ufde0", "\ufde1"
_SPAN_ENDS = re.compile(f"([{_OPEN}{_CLOSE}])")


def parse_runs(text: str, icons: Mapping[str, Graphic] | None = None, restyle: Restyler | None = None) -> list[Run]:
    r"""Reads `**bold**`, `*italic*`, `{icon}`, `{漢字|かんじ}`, `{style: text}` and a typed `\n`. All else is kept."""
    if not _HAS_MARKUP.search(text):
        return [Run(text)]
    runs: list[Run] = []
    text = _with_line_breaks(text)
    text, spans = _with_spans_marked(text, restyle) if restyle and SPAN_START.search(text) else (text, [])
    for bold, stretch in enumerate(_BOLD.split(text)):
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
    return [run for run in (_restyled(runs, iter(spans)) if spans else runs) if run.text]


def _with_spans_marked(text: str, restyle: Restyler) -> tuple[str, list[Mapping[str, Any]]]:
    """A span counts only if its words are known and its brace is closed."""
    text = _SPAN_ENDS.sub("", text)
    opened: list[re.Match[str]] = []
    marks: list[tuple[int, int, Mapping[str, Any] | None]] = []
    for found in _SPAN_PARTS.finditer(text):
        if found[0] != "}":
            opened.append(found)
        elif opened and (start := opened.pop())[1] and (changes := restyle(start[1])) is not None:
            marks += [(*start.span(), changes), (*found.span(), None)]
    marks.sort(key=lambda mark: mark[0])
    for begin, end, changes in reversed(marks):
        text = f"{text[:begin]}{_CLOSE if changes is None else _OPEN}{text[end:]}"
    return text, [changes for _, _, changes in marks if changes is not None]


def _restyled(runs: list[Run], spans: Iterator[Mapping[str, Any]]) -> Iterator[Run]:
    nested: list[Mapping[str, Any]] = [{}]
    for run in runs:
        ruby = _SPAN_ENDS.sub("", run.ruby)
        for part in _SPAN_ENDS.split(run.text + "".join(_SPAN_ENDS.findall(run.ruby))):
            if part == _OPEN:
                nested.append({**nested[-1], **next(spans)})
            elif part == _CLOSE:
                nested.pop()
            elif part:
                yield run._replace(text=part, ruby=ruby, **nested[-1])
                ruby = ""


def _with_line_breaks(text: str) -> str:
    return _TYPED_BREAK.sub(lambda found: found["path"] or found["escaped"] or "\n", text) if "\\n" in text else text


def plain_text(text: str, restyle: Restyler = lambda _: {}) -> str:
    """Card text without its markup and furigana. Unless `restyle` knows better, any words may be a style."""
    return "".join(run.text for run in parse_runs(text, None, restyle))
