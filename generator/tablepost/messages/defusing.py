"""Keeps what the referee writes from reading as orders or as a command when it comes back.

A quote may lose its `>` and be broken into lines anywhere, and names, phrases and talk are all in our text. So
`orders 4` becomes `orders (4)`, and `resign` gets quotation marks, as does any command that begins a name, a cell
or a line. Inside someone's sentence those would look absurd: there those that do something get an invisible
character, and `status`, `help` and `rules`, which change nothing, are left alone.
"""

import re
from collections.abc import Callable, Sequence
from itertools import groupby

from tablepost.markup.document import (
    Block,
    Bullets,
    Code,
    Heading,
    Inline,
    Inlines,
    Paragraph,
    Picture,
    Preformatted,
    Quote,
    plain,
    reworded,
)
from tablepost.messages.commands import KEYWORDS, NOTIFY_WORDS, OFF_WORDS, read_command
from tablepost.messages.quoting import narrow
from tablepost.messages.sorting import ORDERS_WORD
from tablepost.patterns import on_demand

INVISIBLE = "\u200c"

_NUMBERED = on_demand(rf"{ORDERS_WORD}\s*#?([0-9]+)", re.I)
_MAY_BE_NUMBERED = on_demand(rf"{ORDERS_WORD}(?=\s*(?:[^\w\s:,.;?!”」、。()]|_|$))", re.I)
_NAME_OF = {word: name for name, words in KEYWORDS.items() for word in words}
# No line is broken inside a Latin word, so "essay" is safe. With `resign`, which is for good, we take no chance.
_NOT_IN_A_WORD = r"(?:(?<![a-z])|(?![a-z]))"
_KEYWORD = on_demand(
    rf"(?:{_NOT_IN_A_WORD}|(?=resign))(?:{'|'.join(_NAME_OF)})(?:{_NOT_IN_A_WORD}|(?=off|none|until|for|turn|all))",
    re.I,
)
# What must follow a keyword for it to change anything. A sign may be markup, which the reader drops.
_HARMFUL_BEFORE = {
    "say": on_demand(r"[^\w,.;?!”」、。]|_|$"),
    "ask host": on_demand(r"[^\w.;?!”」。]|_|$"),
    "notify": on_demand(rf"[\W_]*(?:{'|'.join(NOTIFY_WORDS)})|\s*(?:[&<\[]|$)", re.I),
    "auto": on_demand(r"[^\w,.;?!”」、。-]|_|$"),
    "holiday": on_demand(rf"[\W_]*(?:until|for)?\s*(?:\d|{'|'.join(OFF_WORDS)})|\s*(?:[&<\[]|$)", re.I),
}
_HIDES_WHAT_FOLLOWS = on_demand(r"\[/?(?:quote|q)\b|</?blockquote|<mailto:", re.I)


class Form(Preformatted):
    """The blank form, which is left as it is: `message` knows it by its placeholder."""


def without_orders(text: str) -> str:
    text = _changed(text, _NUMBERED, _with_brackets)
    return _changed(text, _MAY_BE_NUMBERED, lambda typed, found: _broken(typed))


def without_keywords(text: str) -> str:
    text = _changed(without_orders(text), _KEYWORD, _as_no_command)
    return _changed(text, _HIDES_WHAT_FOLLOWS, lambda typed, found: _broken(typed))


def unnumbered(text: str) -> str:
    """For a rule sheet, whose examples must work once the reader has put the number in."""
    return without_keywords(_changed(text, _NUMBERED, lambda typed, found: f"{_before_number(typed, found)}N"))


def _changed(text: str, pattern: re.Pattern[str], change: Callable[[str, re.Match[str]], str]) -> str:
    parts, end = [], 0
    for found in pattern.finditer(narrow(text)):
        parts += [text[end : found.start()], change(text[found.start() : found.end()], found)]
        end = found.end()
    return "".join([*parts, text[end:]])


def _with_brackets(typed: str, found: re.Match[str]) -> str:
    return f"{_before_number(typed, found)}({found[1]})"


def _before_number(typed: str, found: re.Match[str]) -> str:
    return typed[: found.start(1) - found.start()]


def _broken(typed: str) -> str:
    return typed[0] + INVISIBLE + typed[1:]


def _as_no_command(typed: str, found: re.Match[str]) -> str:
    name, text = _NAME_OF.get(found[0].casefold(), "resign"), found.string
    before, after = text[found.start() - 1 : found.start()], text[found.end() : found.end() + 1]
    if before in ("“", "「") and (name != "resign" or after in ("”", "」")):
        return typed
    if name == "resign" or (not found.start() and read_command(text)):
        return f"“{typed}”" if found[0].isascii() else f"「{typed}」"
    return _broken(typed) if name in _HARMFUL_BEFORE and _HARMFUL_BEFORE[name].match(text, found.end()) else typed


def defused(blocks: Sequence[Block], change: Callable[[str], str] = without_keywords) -> list[Block]:
    return [_block(block, change) for block in blocks]


def _run_together(content: Inlines) -> Inlines:
    """So that a word is judged by what stands beside it."""
    runs = groupby(content, lambda part: isinstance(part, str))
    return [part for is_text, run in runs for part in ([plain(list(run))] if is_text else run)]


def _block(block: Block, change: Callable[[str], str]) -> Block:
    def inline(part: Inline) -> Inlines:
        return [change(part) if isinstance(part, str) else Code(change(part.text)) if isinstance(part, Code) else part]

    if isinstance(block, Heading | Paragraph):
        block = block._replace(content=_run_together(block.content))
    match block:
        case Heading(content=[*start, str(last)]) | Paragraph(content=[*start, str(last)]):
            # Our own sentences often end in "orders", and no `4:` ever begins the next.
            changed = reworded(Paragraph(start), inline)
            assert isinstance(changed, Paragraph)
            return block._replace(content=[*changed.content, change(f"{last}.")[:-1]])
        case Bullets():
            return block._replace(items=[defused(item, change) for item in block.items])
        case Quote():
            return Quote(defused(block.titled, change))
        case Preformatted() if not isinstance(block, Form):
            return Preformatted(change(block.text))
        case Picture():
            return block._replace(description=change(block.description))
    return reworded(block, inline)
