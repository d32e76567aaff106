"""What a player may ask of the referee besides orders: each stands on a line of its own."""

import re
from collections.abc import Sequence
from itertools import dropwhile
from typing import NamedTuple

from tablepost.messages.quoting import narrow, unstyled
from tablepost.messages.wrapping import breaks_off, can_continue, joined

KEYWORDS = {
    "status": ("status", "状況"),
    "help": ("help", "ヘルプ"),
    "rules": ("rules", "ルール"),
    "resign": ("resign", "投了"),
    "auto": ("auto", "おまかせ"),
    "holiday": ("holiday", "vacation", "休暇"),
    "say": ("say", "発言"),
}
OFF_WORDS = ("off", "none", "解除", "なし")
MOST_COMMANDS = 20

_ARGUMENTS = {
    "auto": r"(?:[\s:]+(?P<rest>\S+(?:\s+\S+){0,3}))?",
    "holiday": r"(?:[\s:]*(?P<rest>(?:until\s+|for\s+)?\d.{0,20}|" + "|".join(OFF_WORDS) + "))?",
    "say": r"(?:[\s:]+(?P<rest>.*))?",
}
_PATTERNS = {
    name: re.compile(f"(?:{'|'.join(words)}){_ARGUMENTS.get(name, '')}", re.I) for name, words in KEYWORDS.items()
}
# Any likely way of writing it: talk that was meant for allies must never reach everybody.
_TO_TEAM = re.compile(
    r"[(\[【@]?(?:(?:to|for)\s+)?(?:my\s+|the\s+)?(?:(?:team(?:mates?)?|allies|ally)\b|(?:チーム|味方)(?:[へに](?=[\s:、]|$))?)"
    r"[)\]】]?[\s:,、]*",
    re.I,
)
_IN_QUOTATION_MARKS = re.compile(r"(?:[-•・]\s*)?[“\"‘'「『]([^“”「」]+)[”\"’'」』][.。]?")


class Command(NamedTuple):
    name: str  # a key of KEYWORDS, or "say team"
    rest: str = ""


def read_command(line: str) -> Command | None:
    typed = line if _PATTERNS["say"].fullmatch(narrow(line)) else unstyled(line)
    if wrapped := re.fullmatch(r"([*_`]{1,3})(.+?)\1(.*)", typed):
        typed = wrapped[2] + wrapped[3]
    if said := _PATTERNS["say"].fullmatch(narrow(typed)):
        return _talk(typed[said.start("rest") :] if said["rest"] else "")
    typed = narrow(typed).rstrip(".!?。 ")
    for name, pattern in _PATTERNS.items():
        if name != "say" and (found := pattern.fullmatch(typed)):
            return Command(name, found.groupdict().get("rest") or "")
    return None


def _talk(words: str) -> Command:
    team = _TO_TEAM.match(narrow(words))
    return Command("say team", words[team.end() :]) if team else Command("say", words)


def commands_in(lines: Sequence[str]) -> list[Command]:
    """`lines` are the sender's own, with their orders taken out."""
    commands: list[Command] = []
    before, talking = "", False
    for line in _with_a_copied_command(lines):
        if line == "--" or len(commands) > MOST_COMMANDS:
            break  # A signature follows.
        command = None if breaks_off(before) and not talking else read_command(line)
        if command is not None:
            commands.append(command)
            talking = command.name.startswith("say")
        elif talking and can_continue(line) and (breaks_off(before) or not commands[-1].rest):
            name, rest = commands[-1]
            commands[-1] = _talk(line) if (name, rest) == ("say", "") else Command(name, joined(rest, line))
        else:
            talking = False
        before = line
    return list(dict.fromkeys(commands[:MOST_COMMANDS]))


def _with_a_copied_command(lines: Sequence[str]) -> list[str]:
    """Our guide shows commands in quotation marks. One that stands alone at the top is no echo of ours."""
    kept = list(dropwhile(lambda line: not line, lines))
    copied = _IN_QUOTATION_MARKS.fullmatch(kept[0]) if kept else None
    return [copied[1], *kept[1:]] if copied and not any(map(can_continue, kept[1:2])) else kept
