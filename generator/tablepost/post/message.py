"""Finding the orders in a mail or a post. Everything outside an `orders N` block is table talk."""

import re
import unicodedata
from typing import NamedTuple

from tablepost.markup.words import Phrase, Words
from tablepost.packs.pack import LANGUAGES
from tablepost.referee.orders import words_of
from tablepost.referee.refusal import Ambiguous, Illegal, Unreadable

_OPENING = re.compile(r"\s*(?:orders?|命令)\s*(\d{1,9})\s*(?:[:：](.*))?", re.IGNORECASE)
_CLOSINGS = {("end",), ("以上",)}


class OrdersBlock(NamedTuple):
    prompt: int
    text: str


def orders_in(message: str, prompt: int, *, bare: bool = False) -> str:
    """The orders for `prompt`. With `bare`, a text that has no block at all is taken whole."""
    blocks = _blocks(message)
    if bare and not blocks:
        return message
    placeholders = {words_of(Words(lang).text("report.form_placeholder")) for lang in LANGUAGES}
    distinct = {
        (block.prompt, words_of(block.text)): block for block in blocks if words_of(block.text) not in placeholders
    }
    current = [block for block in distinct.values() if block.prompt == prompt]
    if len(current) > 1:
        raise Ambiguous.because(Phrase("report.message.several"))
    if current:
        return current[0].text
    if distinct:
        raise Illegal.because(Phrase("report.message.old", sent=max(sent for sent, _ in distinct), prompt=prompt))
    raise Unreadable.because(Phrase("report.message.none", prompt=prompt))


def _blocks(message: str) -> list[OrdersBlock]:
    blocks = []
    prompt: int | None = None
    body: list[str] = []
    for line in message.splitlines():
        if opening := _OPENING.fullmatch(line) or _OPENING.fullmatch(unicodedata.normalize("NFKC", line)):
            prompt, body = int(opening[1]), []
            if (opening[2] or "").strip():
                blocks.append(OrdersBlock(prompt, opening[2]))
                prompt = None
        elif prompt is not None and words_of(line) in _CLOSINGS:
            blocks.append(OrdersBlock(prompt, "\n".join(body)))
            prompt = None
        else:
            body.append(line)
    return blocks
