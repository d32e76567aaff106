"""Finding the orders and the commands in a mail or a post. All else in it is table talk.

No attempt is made to tell where an unmarked quote begins or ends: `defusing` sees to it that nothing the referee
writes can be found here.
"""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from tablepost.languages import LANGUAGES
from tablepost.markup.words import Phrase, Words
from tablepost.messages.commands import Command, commands_in, read_command
from tablepost.messages.quoting import QUOTED, narrow, own_lines, unstyled, without_markup
from tablepost.messages.wrapping import can_continue, is_long, is_small_talk, joined
from tablepost.referee.orders import MOST_CHARACTERS, words_of
from tablepost.referee.refusal import Ambiguous, Illegal, Unreadable

ORDERS_WORD = r"(?:orders?|命令)"
MOST_MESSAGE_CHARACTERS = 1_000_000

# What may stand round a keyword: spaces, Markdown's signs and style tags.
_TRIM = r"(?:[\s*_`\\\u200b]|\[/?\w{1,8}(?:=[^\]]{0,80})?\]|</?\w{1,8}>)*+"
_OPENING = re.compile(
    rf"(?:#{{1,6}} )?(?P<lead>{_TRIM}){ORDERS_WORD}{_TRIM}#?(?P<prompt>[0-9]{{1,9}}){_TRIM}(?:[.。]|:(?P<rest>.*))?",
    re.I,
)
_CLOSING = re.compile(rf"{_TRIM}(?:end|以上(?:です)?)[.!。]?{_TRIM}", re.I)
_CLOSING_AFTER_ORDERS = re.compile(r"[;；]\s*(?:end|以上)[.。]?$", re.I)
_ANY_OPENING = re.compile(rf"(?<![a-z]){ORDERS_WORD}\s*[0-9]", re.I)


class OrdersBlock(NamedTuple):
    prompt: int
    text: str


class Message:
    """`names` are the players', which are kept whole where they look like markup."""

    def __init__(self, text: str, names: Sequence[str] = ()) -> None:
        if len(text) > MOST_MESSAGE_CHARACTERS:
            raise Unreadable.because(Phrase("referee.refusal.too_long", most=MOST_MESSAGE_CHARACTERS))
        self.blocks: list[OrdersBlock] = []
        self.unclosed = False
        self._names = names
        self._lines = _blank_form().sub("\n", "\n".join(own_lines(text))).split("\n")
        self._talk: list[str] = []
        place = 0
        while place < len(self._lines):
            place = self._read_from(place)
        self.commands: list[Command] = commands_in(self._talk)

    @property
    def has_orders(self) -> bool:
        """Whether the sender tried to give any."""
        return bool(self.blocks) or self.unclosed

    def orders(self, prompt: int) -> str:
        current = {_spelling(block.text): block for block in self.blocks if block.prompt == prompt}
        if len(current) > 1:
            raise Ambiguous.because(Phrase("report.message.several"))
        if current:
            return current.popitem()[1].text
        if self.unclosed:
            raise Unreadable.because(Phrase("report.message.unclosed"))
        if self.blocks:
            sent = max(block.prompt for block in self.blocks)
            raise Illegal.because(Phrase("report.message.old", sent=sent, prompt=prompt))
        raise Unreadable.because(Phrase("report.message.none", prompt=prompt))

    def _read_from(self, place: int) -> int:
        """Takes the line at `place`, with the block that it opens. Returns the next place."""
        line = self._lines[place]
        opening = _OPENING.fullmatch(narrow(line))
        if opening is None:
            self._talk.append(line)
            return place + 1
        self._talk.append("")
        first = line[opening.start("rest") :].strip() if opening["rest"] else ""
        if mark := re.sub(r"[^*_]", "", opening["lead"]):
            first = first.removeprefix(mark) if first.startswith(mark) else first.removesuffix(mark)
        on_one_line = bool(without_markup(first))
        closing = self._closing_after(place, unbroken=on_one_line)
        if closing is not None:
            self._add(int(opening["prompt"]), [first, *self._lines[place + 1 : closing]])
            return closing + 1
        if not on_one_line:
            self.unclosed = True
            return place + 1
        # Half of a long line might be legal by itself, so the rest must not be left behind.
        while is_long(self._lines[place]) and self._goes_on(place + 1) and len(first) <= MOST_CHARACTERS:
            place += 1
            first = joined(first, self._lines[place])
        self._add(int(opening["prompt"]), [first])
        return place + 1

    def _closing_after(self, opening: int, *, unbroken: bool) -> int | None:
        for place in range(opening + 1, len(self._lines)):
            line = narrow(self._lines[place])
            if _CLOSING.fullmatch(line):
                return place
            if _OPENING.fullmatch(line) or (unbroken and not self._goes_on(place)):
                break
        return None

    def _goes_on(self, place: int) -> bool:
        line = self._lines[place] if place < len(self._lines) else ""
        signed = line.lstrip("-–—~ ").casefold() in map(str.casefold, self._names)
        own_line = signed or is_small_talk(line) or read_command(line) or _OPENING.fullmatch(narrow(line))
        return can_continue(line) and not own_line

    def _add(self, prompt: int, typed: Sequence[str]) -> None:
        lines = [without_markup(line, self._names) for line in typed if line != QUOTED]
        orders = [line for line in lines if line and not _placeholder().fullmatch(line)]
        if orders and all(map(read_command, orders)):
            self._talk += [*orders, ""]
        elif orders:
            self.blocks.append(OrdersBlock(prompt, _CLOSING_AFTER_ORDERS.sub("", "\n".join(orders))))


def orders_in(message: str, prompt: int, *, bare: bool = False, names: Sequence[str] = ()) -> str:
    """The orders for `prompt`. With `bare`, a text that has no `orders N` at all is taken whole, less its quotes."""
    read = Message(message, names)
    if not bare or read.has_orders:
        return read.orders(prompt)
    lines = own_lines(message)
    if QUOTED not in lines and not _blank_form().search(message) and unstyled(message)[:1] not in ("*", "`"):
        if not message.lstrip().startswith("["):
            return message
    elif _ANY_OPENING.search(narrow(message)):
        return read.orders(prompt)
    return "\n".join(without_markup(line, names) for line in lines if line != QUOTED)


def _spelling(orders: str) -> tuple[str, ...]:
    return words_of(" ; ".join(re.split(r"[;；\n]", orders[: MOST_CHARACTERS + 1])))


@cache
def _placeholder() -> re.Pattern[str]:
    """Broken at any letter, as a mail program may have done."""
    typed = (Words(lang).text("report.form_placeholder") for lang in LANGUAGES)
    return re.compile("|".join(r"\s*+".join(map(re.escape, placeholder)) for placeholder in typed), re.I)


@cache
def _blank_form() -> re.Pattern[str]:
    """The form as a report shows it, wherever its lines now end."""
    filling = rf"(?:{_placeholder().pattern})[\s>]*+(?:e\s*+n\s*+d|以\s*+上)"
    return re.compile(rf"{ORDERS_WORD}\s*+[0-9][0-9\s>]*+{filling}", re.I)
