"""Keeps what the referee writes from reading as orders or as a command when it comes back.

A quote may lose its `>` and be broken into lines anywhere, so every keyword is changed, wherever it stands and
whoever wrote it: names, phrases and talk are all in our text. The two that could do lasting harm are changed
visibly, which no mail program undoes: `orders 4` becomes `orders (4)`, and `resign` gets quotation marks. The
others get an invisible character. A keyword that stands alone in quotation marks is no command, and is left as it is.
"""

import re
from collections.abc import Callable, Sequence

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
    reworded,
)
from tablepost.post.commands import KEYWORDS
from tablepost.post.message import ORDERS_WORD
from tablepost.post.quoting import narrow

INVISIBLE = "\u200c"

_NUMBERED = re.compile(rf"{ORDERS_WORD}\s*#?([0-9]+)", re.I)
_MAY_BE_NUMBERED = re.compile(rf"{ORDERS_WORD}(?=\s*(?:[^\w\s:,.;?!”」、。()]|_|$))", re.I)
_KEYWORD = re.compile(rf"(?:{'|'.join(word for words in KEYWORDS.values() for word in words)})(?![a-z])", re.I)
_HIDES_WHAT_FOLLOWS = re.compile(r"\[/?q|</?blockquote|<mailto:|^--(?=\s|$)|(?<=\s)--(?=\s|$)", re.I)


class Form(Preformatted):
    """The blank form, which is left as it is: `message` knows it by its placeholder."""


def without_orders(text: str) -> str:
    text = _changed(text, _NUMBERED, _with_brackets)
    return _changed(text, _MAY_BE_NUMBERED, lambda typed, found: _broken(typed))


def without_keywords(text: str) -> str:
    text = _changed(without_orders(text), _KEYWORD, _as_no_command)
    return _changed(text, _HIDES_WHAT_FOLLOWS, lambda typed, found: _broken(typed))


def invisibly(text: str) -> str:
    """For a rule sheet, whose examples of orders must look as they are to be typed."""
    return without_keywords(_changed(text, _NUMBERED, lambda typed, found: _broken(typed)))


def _changed(text: str, pattern: re.Pattern[str], change: Callable[[str, re.Match[str]], str]) -> str:
    parts, end = [], 0
    for found in pattern.finditer(narrow(text)):
        parts += [text[end : found.start()], change(text[found.start() : found.end()], found)]
        end = found.end()
    return "".join([*parts, text[end:]])


def _with_brackets(typed: str, found: re.Match[str]) -> str:
    return f"{typed[: found.start(1) - found.start()]}({found[1]})"


def _broken(typed: str) -> str:
    return typed[0] + INVISIBLE + typed[1:]


def _as_no_command(typed: str, found: re.Match[str]) -> str:
    around = found.string[found.start() - 1 : found.start()] + found.string[found.end() : found.end() + 1]
    if around in ("“”", "「」"):
        return typed
    if re.fullmatch("|".join(KEYWORDS["resign"]), found[0], re.I):
        return f"“{typed}”" if found[0].isascii() else f"「{typed}」"
    return _broken(typed)


def defused(blocks: Sequence[Block], change: Callable[[str], str] = without_keywords) -> list[Block]:
    return [_block(block, change) for block in blocks]


def _block(block: Block, change: Callable[[str], str]) -> Block:
    def inline(part: Inline) -> Inlines:
        return [change(part) if isinstance(part, str) else Code(change(part.text)) if isinstance(part, Code) else part]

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
