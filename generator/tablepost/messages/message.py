"""A mail or a post, taken apart: its forms of orders, its commands, and the free text that is left."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import takewhile
from typing import NamedTuple

from tablepost.languages import LANGUAGES
from tablepost.markup.words import Phrase, Words
from tablepost.messages.commands import read_command
from tablepost.messages.quoting import QUOTED, narrow, own_lines, without_markup
from tablepost.messages.sorting import MOST_COMMANDS, ORDERS_WORD, OrderSense, SortedLines, talk_set_apart
from tablepost.messages.unmarked_quotes import BLANK_FORM, Line, without_unmarked_quotes
from tablepost.messages.wrapping import can_continue, is_long, is_small_talk, joined, may_go_on
from tablepost.patterns import on_demand
from tablepost.referee.orders import MOST_CHARACTERS, words_of
from tablepost.referee.refusal import Ambiguous, Illegal, Unreadable

# Of the writer's own text. What they quote may be as long as a mail.
MOST_MESSAGE_CHARACTERS = 1_000_000

# What may stand round a keyword: spaces, Markdown's signs and style tags.
_TRIM = r"(?:[\s*_`\\\u200b]|\[/?\w{1,8}(?:=[^\]]{0,80})?\]|</?\w{1,8}>)*+"
_OPENING = on_demand(
    rf"(?:#{{1,6}} )?(?P<lead>{_TRIM}){ORDERS_WORD}{_TRIM}#?(?P<prompt>[0-9]{{1,9}}){_TRIM}(?:[.。]|:(?P<rest>.*))?",
    re.I,
)
# The same, after a mention or a sentence, or with no colon or no `end`.
_LOOSE_OPENING = on_demand(
    rf"(?:^(?:@\S+ )?|(?<=[.!?。])){_TRIM}{ORDERS_WORD}{_TRIM}#?(?P<prompt>[0-9]{{1,9}})"
    r"(?:[\s*_]*[:.。、-]|(?=[^!-~])|$)",
    re.I,
)
_CLOSING = on_demand(
    rf"{_TRIM}(?:end[.!]?|以上(?:です)?[.!。、]?(?:(?:どうぞ)?(?:よろしく|宜しく).{{0,12}})?){_TRIM}", re.I
)
_CLOSING_AFTER_ORDERS = on_demand(r"[;；]\s*(?:end|以上)[.。]?$", re.I)


class OrdersBlock(NamedTuple):
    prompt: int
    text: str


class Message:
    """`names` are the players', which are kept whole where they look like markup."""

    def __init__(self, text: str, names: Sequence[str] = (), sense: OrderSense | None = None) -> None:
        unquoted = "\n".join(own_lines(text.replace(BLANK_FORM, "")))
        lines = without_unmarked_quotes(_blank_form().sub(f"\n{BLANK_FORM}\n", unquoted).split("\n"))
        if sum(len(line.text) + 1 for line in lines if line.is_own and line.text != QUOTED) > MOST_MESSAGE_CHARACTERS:
            raise Unreadable.because(Phrase("referee.refusal.too_long", most=MOST_MESSAGE_CHARACTERS))
        self.blocks: list[OrdersBlock] = []
        self.has_quotes = any(line.text == QUOTED or not line.is_own for line in lines)
        self._names, self._sense = names, sense
        self._lines = [line.text for line in lines]
        self._outside: list[Line] = []
        self._before_form = 0  # how many of those
        place = 0
        while place < len(lines):
            place = self._read_from(place, lines[place])
        outside = SortedLines(self._outside, names, sense)
        self.after_form = {line.text for line in self._outside[self._before_form :]}
        self.commands = outside.commands
        self.talk_cut = outside.talk_cut
        self.passed_over = bool(outside.passed_over)
        self.numbers: set[int] = set()  # of the prompts that the free text names
        self.free = self._unnumbered([line for line in outside.free if line.is_own])
        # What stands before an echo of ours that has no header. Some of it may be ours too.
        self.before_echo = [line.text for line in takewhile(lambda line: not line.is_own, outside.free)]

    def orders(self, prompt: int) -> str:
        """Those of its forms, of which it must have one."""
        current = {_spelling(block.text): block for block in self.blocks if block.prompt == prompt}
        if len(current) > 1:
            raise Ambiguous.because(Phrase("report.message.several"))
        if not current:
            raise out_of_date(max(block.prompt for block in self.blocks), prompt)
        return current.popitem()[1].text

    def _unnumbered(self, lines: Sequence[Line]) -> list[str]:
        free = []
        for text, _ in lines:
            if opening := _LOOSE_OPENING.search(narrow(text[:MOST_CHARACTERS])):
                self.numbers.add(int(opening["prompt"]))
                free += [text[: opening.start()], _CLOSING_AFTER_ORDERS.sub("", text[opening.end() :].strip())]
            elif text == QUOTED or _padding().fullmatch(text) or (self.numbers and _CLOSING.fullmatch(narrow(text))):
                free.append("")
            else:
                free.append(text)
        return free

    def _read_from(self, place: int, whole: Line) -> int:
        """Takes the line at `place`, with the block that it opens. Returns the next place."""
        line = whole.text
        opening = _OPENING.fullmatch(narrow(line))
        if opening is None:
            self._outside.append(whole)
            return place + 1
        self._outside.append(Line(""))
        first = line[opening.start("rest") :].strip() if opening["rest"] else ""
        if mark := re.sub(r"[^*_]", "", opening["lead"]):
            first = first.removeprefix(mark) if first.startswith(mark) else first.removesuffix(mark)
        on_one_line = bool(without_markup(first))
        closing = self._closing_after(place, unbroken=on_one_line)
        if closing is not None:
            self._add(int(opening["prompt"]), [first, *self._lines[place + 1 : closing]])
            return closing + 1
        if not on_one_line:
            self._outside.append(whole)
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
        self._before_form = len(self._outside)
        lines = [without_markup(line, self._names) for line in typed if line != QUOTED]
        lines = [part for line in lines for part in talk_set_apart(line, self._sense)]
        orders = [line for line in lines if line and not _placeholder().fullmatch(line)]
        end = 0 if all(map(read_command, orders)) else len(orders)
        while end > max(0, len(orders) - MOST_COMMANDS) and self._is_talk(orders[end - 1]):
            end -= 1
        start = 0
        while start < min(end - 1, MOST_COMMANDS) and self._is_talk(orders[start]):
            if may_go_on(orders[start], orders[start + 1]):
                break
            start += 1
        if end:
            self.blocks.append(OrdersBlock(prompt, _CLOSING_AFTER_ORDERS.sub("", "\n".join(orders[start:end]))))
        self._outside += map(Line, [*orders[:start], "", *orders[end:], ""])

    def _is_talk(self, line: str) -> bool:
        command = read_command(line)
        return command is not None and command.is_talk and not self.is_order_of_the_game(line)

    def is_order_of_the_game(self, line: str) -> bool:
        """Of a line that reads as talk. A game may have `say` for an order, but its reader may also just skip it."""
        command, sense = read_command(line), self._sense
        return sense is not None and sense.is_legal(line) and not (command and sense.is_legal(command.rest))


def out_of_date(sent: int, prompt: int) -> Illegal:
    return Illegal.because(Phrase("report.message.old", sent=sent, prompt=prompt))


def _spelling(orders: str) -> tuple[str, ...]:
    return words_of(" ; ".join(re.split(r"[;；\n]", orders[: MOST_CHARACTERS + 1])))


@cache
def _placeholder() -> re.Pattern[str]:
    """Broken at any letter, as a mail program may have done."""
    typed = (Words(lang).text("report.form_placeholder") for lang in LANGUAGES)
    return re.compile("|".join(r"\s*+".join(map(re.escape, placeholder)) for placeholder in typed), re.I)


@cache
def _padding() -> re.Pattern[str]:
    typed = (Words(lang).text("report.form_padding", name="NAME") for lang in LANGUAGES)
    return re.compile("|".join(re.escape(padding).replace("NAME", ".{0,200}") for padding in typed))


@cache
def _blank_form() -> re.Pattern[str]:
    """The form as a report shows it, wherever its lines now end."""
    filling = rf"(?:{_placeholder().pattern})[\s>]*+(?:e\s*+n\s*+d|以\s*+上)"
    return re.compile(rf"{ORDERS_WORD}\s*+[0-9][0-9\s>]*+{filling}", re.I)
