"""Sorting the lines outside any form into commands and free text.

A mail program may have broken a line anywhere. So a line that may be the rest of the one before is never a command,
and is passed on as talk only if it is surely the rest of talk.
"""

import re
from collections.abc import Sequence
from itertools import dropwhile, islice
from typing import Protocol

from tablepost.markup.words import Phrase
from tablepost.messages.commands import Command, read_command, talk
from tablepost.messages.quoting import narrow
from tablepost.messages.unmarked_quotes import Line
from tablepost.messages.wrapping import can_continue, goes_on, is_added_by_a_device, joined, may_go_on
from tablepost.patterns import on_demand
from tablepost.referee.refusal import Unreadable

MOST_COMMANDS = 20
MOST_TALK_CHARACTERS = 2000
_MOST_GAPS = 60  # in a line of talk, after each of which something else may begin
ORDERS_WORD = r"(?:orders?|命令)"

_NUMBERED = on_demand(rf"(?<![a-z]){ORDERS_WORD}\W*[0-9]", re.I)
# Where something else may begin on a line of talk.
_NEXT_ON_THE_LINE = on_demand(r"[;。,、]\s*|[.!?]\s+|[!?](?=[^!-~])|\s(?=発言|命令)|(?<=[^!-~]) ")
_NUMBER_FIRST = on_demand(rf"{ORDERS_WORD}\s*#?[0-9]+[\s:]*", re.I)
_IN_QUOTATION_MARKS = on_demand(r"(?:[-•・]\s*)?[“\"‘'「『]([^“”「」]+)[”\"’'」』][.。]?")


class OrderSense(Protocol):
    """What only the game can tell of a line."""

    def is_legal(self, text: str) -> bool: ...

    def may_be_orders(self, text: str) -> bool: ...

    def is_secret(self, text: str) -> bool:
        """Whether it is legal orders that others must not see."""


class SortedLines:
    def __init__(self, lines: Sequence[Line], names: Sequence[str], sense: OrderSense | None) -> None:
        self.commands: list[Command] = []
        self.free: list[Line] = []
        self.talk_cut = False  # the lines after some talk may have been more of it, and are in `free`
        self.passed_over = 0  # commands that may have been the rest of a sentence
        self._names, self._sense = names, sense
        before, state = "", "free"
        whole = _with_a_copied_command(lines)
        for line in (each._replace(text=part) for each in whole for part in talk_set_apart(each.text, sense)):
            if line.text == "--":
                break  # A signature follows.
            if not is_added_by_a_device(line.text):
                state, before = self._take(line, before, state), line.text
            if len(self.commands) + self.passed_over > MOST_COMMANDS:
                if not line.is_own:
                    break  # They are words of an echo.
                raise Unreadable.because(Phrase("report.message.many_requests", most=MOST_COMMANDS))
        apart = [part for command in self.commands for part in self._without_secrets(command)]
        self.commands = list(dict.fromkeys(apart))

    def _without_secrets(self, command: Command) -> list[Command]:
        """Talk for everybody ends where orders, or words for fewer readers, follow it on the same line."""
        words = command.rest
        gaps = _NEXT_ON_THE_LINE.finditer(narrow(words[:MOST_TALK_CHARACTERS])) if command.name == "say" else ()
        for gap in islice(gaps, _MOST_GAPS):
            said, rest = Command("say", words[: gap.end()].rstrip(";；,，、 　")), words[gap.end() :]
            following = read_command(rest, self._names)
            if following is not None and following.is_talk and following.name != "say":
                return [said, following]
            is_wish = following is not None and following.name == "auto" and gap[0].startswith(";")
            if is_wish or self._gives_orders_away(rest):
                self.talk_cut = True
                self.free.append(Line(rest))
                return [said]
        return [command]

    def _gives_orders_away(self, text: str) -> bool:
        if self._sense is None or not text:
            return False
        numbered = _NUMBER_FIRST.match(narrow(text))
        return self._sense.may_be_orders(text[numbered.end() :]) if numbered else self._sense.is_secret(text)

    def _take(self, line: Line, before: str, state: str) -> str:
        """`state`, and the result, say what the last line was: free, command, talk, or cut from talk."""
        text, command = line.text, read_command(line.text, self._names)
        last = self.commands[-1] if state in ("talk", "cut") else None
        if last is not None and (command is None or command.name != "say team"):
            if state == "talk" and self._is_more_of(last, before, text, command):
                whole = joined(last.rest, text)
                self.commands[-1] = talk(whole, self._names) if last.name == "say" else Command(last.name, whole)
                return "talk"
            if may_go_on(before, text, warily=last.name != "say") and (command or can_continue(text)):
                self.talk_cut = True
                self.free.append(line)
                return "cut"
        elif command is not None and state == "free" and may_go_on(before, text) and not self._is_legal(before):
            self.passed_over += line.is_own
            command = None
        if command is None:
            self.free.append(line)
            return "free"
        self.commands.append(command)
        self.free.append(Line(""))
        return "talk" if command.is_talk else "command"

    def _is_more_of(self, last: Command, before: str, text: str, command: Command | None) -> bool:
        if not last.rest:
            is_its_own = last.name == "say" and (command is not None or self._is_legal(text))
            return can_continue(text) and not _NUMBERED.search(narrow(text)) and not is_its_own
        if not goes_on(before, text) or len(last.rest) > MOST_TALK_CHARACTERS or _NUMBERED.search(narrow(text)):
            return False
        if command is not None and command.rest and command.name != "say":
            return False
        return self._sense is None or not self._sense.may_be_orders(text)

    def _is_legal(self, text: str) -> bool:
        return bool(_NUMBERED.match(narrow(text))) or (self._sense is not None and self._sense.is_legal(text))


def talk_set_apart(line: str, sense: OrderSense | None) -> list[str]:
    """`forget heart; say hi` as two lines."""
    for gap in islice(re.finditer(r"[;；]\s*", line), MOST_COMMANDS) if sense and not read_command(line) else ():
        orders, rest = line[: gap.start()], line[gap.end() :]
        if sense and (command := read_command(rest)) and command.is_talk and command.rest:
            return [orders, rest] if sense.is_legal(orders) and not sense.is_legal(rest) else [line]
    return [line]


def _with_a_copied_command(lines: Sequence[Line]) -> list[Line]:
    """Our guide shows commands in quotation marks. One that stands alone at the top is no echo of ours."""
    kept = list(dropwhile(lambda line: not line.text, lines))
    copied = _IN_QUOTATION_MARKS.fullmatch(kept[0].text) if kept else None
    alone = not any(can_continue(line.text) for line in kept[1:2])
    return [Line(copied[1]), *kept[1:]] if copied and alone else kept
