"""Markdown that was written for other programs. Footnotes are read; the rest gets a warning with its line."""

import re
from collections import Counter
from collections.abc import Iterator

from tablepost.errors import quoted
from tablepost.packs.ruby import RUBY

_MOST_OF_A_KIND = 5
_CODE = r"^ *```.*?^ *```|^ *~~~.*?^ *~~~|`[^`\n]*`"
_UNREAD = re.compile(rf"{_CODE}|<!--(?:(?!<!--).)*?-->|\{{[{{%](?:(?!\{{[{{%]).)*?[%}}]\}}", re.DOTALL | re.MULTILINE)
_FOOTNOTE = re.compile(rf"{_CODE}|(?<!\\)(^)?\[\^([^\s\[\]]{{1,60}})\](?(1)(: *)?)", re.DOTALL | re.MULTILINE)
_FRONT_MATTER = re.compile(r"---[ \t]*\n[\w-]+:.*\n(?:(?:[\w-]+:|[ \t-]).*\n){0,100}?(?:---|\.\.\.)[ \t]*\n")
_DEFINITION = re.compile(r" {0,3}\[(?!\^)([^\[\]]{1,200})\]:\s*\S+(?:\s+[\"'(].*)?\s*")
_TABLE_RULE = re.compile(r"[\s>]*+\|?\s*+:?-+:?\s*+(?:\|\s*+:?-+:?\s*+)+\|?\s*")
_TAGS = (
    "a b big blockquote center code dd del details div dl dt em figure font h[1-6] hr i iframe img ins kbd li mark ol "
    "p pre ruby s script section small span strike strong style sub summary sup table td th tr u ul video"
)
_PRINTED_AS_TYPED = {
    "HTML": rf"</?(?:{'|'.join(_TAGS.split())})(?:\s+[\w-]+(?:=[^<>]*)?)?\s*/?>",
    "an attribute list, which is for headings": r"^(?![ >]*#).*?(\{(?::\s*[.#\w]|\.[a-z]|width=|height=)[^{}]*\})",
    "struck-out text": r"~~[^~\s][^~]*~~",
    "a box of another dialect; start one with `> [!NOTE]`": r"^\s*(?::::+|!!!) ?[\w{].*",
    "a wiki link": r"\[\[[^\[\]]+\]\]",
    "an inline footnote; write `[^1]`": r"\^\[[^\[\]]+\]",
    "TeX": r"\$\$|^\\(?:newpage|pagebreak|clearpage|page|column|begin\{\w+\})\s*$",
    "a table of contents, which a book gets anyway": r"^\[TOC\]",
}


def without_front_matter(source: str) -> str:
    found = _FRONT_MATTER.match(source)
    return "\n" * found[0].count("\n") + source[found.end() :] if found else source


def with_footnotes(text: str) -> str:
    """`[^tie]` becomes `[1]`, and its note becomes a paragraph that starts so, where it was written."""
    numbers: dict[str, int] = {}

    def numbered(found: re.Match[str]) -> str:
        if not found[2]:
            return found[0]
        mark = rf"\[{numbers.setdefault(found[2], len(numbers) + 1)}\]"
        return f"\n{mark} " if found[3] else mark

    return _FOOTNOTE.sub(numbered, text) if "[^" in text else text


def foreign_markup(source: str) -> Iterator[tuple[int, str]]:
    """The first few lines of each kind that will not come out as their writer meant, each with what happens to it."""
    told = Counter[str]()
    for number, kind, cause in _findings(source):
        told[kind] += 1
        if told[kind] <= _MOST_OF_A_KIND:
            yield number, cause + " Later lines like it are not listed." * (told[kind] == _MOST_OF_A_KIND)


def _findings(source: str) -> Iterator[tuple[int, str, str]]:
    if _FRONT_MATTER.match(source):
        yield 1, "", "the settings between the `---` lines are not read. The title is the first `#` heading."
    text = _UNREAD.sub(lambda found: "…" + "\n" * found[0].count("\n"), without_front_matter(source))
    labels, columns = Counter(re.findall(r"\[([^\[\]]{1,200})\]", text.casefold())), 0
    notes = {found[2] for found in _FOOTNOTE.finditer(text) if found[3]}
    for number, line in enumerate(text.split("\n"), 1):
        for kind, pattern in _PRINTED_AS_TYPED.items():
            if found := re.search(pattern, line[:2000], re.IGNORECASE):
                yield number, kind, f"{quoted(found[found.lastindex or 0])} prints as typed: it is {kind}."
        for found in _FOOTNOTE.finditer(line):
            if found[2] and found[2] not in notes:
                yield number, "note", f"the footnote {quoted(found[2])} has no text. Add `[^{found[2]}]: …`."
        if (found := _DEFINITION.fullmatch(line[:2000])) and labels[found[1].casefold()] < 2 and found[1] != "//":
            yield number, "link", "this is left out, as the address of a link that nothing uses. Put `\\` before it."
        cells = len(re.split(r"(?<!\\)\|", RUBY.sub("", line).strip(" >").removeprefix("|").removesuffix("|")))
        columns = cells if _TABLE_RULE.fullmatch(line[:2000]) else columns * bool(line.strip())
        if 0 < columns < cells:
            yield number, "cells", f"this row has {cells} cells and its table has {columns}, so the rest are left out."
