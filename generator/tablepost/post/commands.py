"""What a player may ask of the referee besides orders: each stands on a line of its own."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from tablepost.markup.plaintext import display_width
from tablepost.post.quoting import QUOTED, narrow, unstyled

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
# Mail programs break lines at 72 to 78 columns, so a line this long may go on in the next.
WRAPPED_WIDTHS = range(60, 81)

_ARGUMENTS = {
    "auto": r"(?:[\s:]+(?P<rest>\S+(?:\s+\S+){0,3}))?",
    "holiday": r"(?:[\s:]*(?P<rest>(?:until\s+|for\s+)?\d.{0,20}|" + "|".join(OFF_WORDS) + "))?",
    "say": r"(?:[\s:]+(?P<rest>.*))?",
}
_PATTERNS = {
    name: re.compile(f"(?:{'|'.join(words)}){_ARGUMENTS.get(name, '')}", re.I) for name, words in KEYWORDS.items()
}
_TO_TEAM = re.compile(r"(?:to\s+(?:my\s+|the\s+)?)?(?:team\b|(?:チーム|味方)(?:[へに]?(?=[\s:、]|$))?)[\s:,、]*", re.I)
_STARTS_A_QUOTE = re.compile(r"[-_]{2}|(?:from|差出人)\s*:|on\s.*\d|\d{4}[年/]|.*(?:wrote|>):$", re.I)


class Command(NamedTuple):
    name: str  # a key of KEYWORDS, or "say team"
    rest: str = ""


def read_command(line: str) -> Command | None:
    typed = line if _PATTERNS["say"].fullmatch(narrow(line)) else unstyled(line)
    if wrapped := re.fullmatch(r"([*_`]{1,3})(.+?)\1(.*)", typed):
        typed = wrapped[2] + wrapped[3]
    if said := _PATTERNS["say"].fullmatch(narrow(typed)):
        rest = typed[said.start("rest") :] if said["rest"] else ""
        team = _TO_TEAM.match(narrow(rest))
        return Command("say team", rest[team.end() :]) if team else Command("say", rest)
    typed = narrow(typed).rstrip(".!?。 ")
    for name, pattern in _PATTERNS.items():
        if name != "say" and (found := pattern.fullmatch(typed)):
            return Command(name, found.groupdict().get("rest") or "")
    return None


def commands_in(lines: Sequence[str]) -> list[Command]:
    """`lines` are the sender's own, with their orders taken out."""
    commands: list[Command] = []
    before, talking = "", False
    for line in lines:
        if line == "--" or len(commands) > MOST_COMMANDS:
            break  # A signature follows.
        command = None if _breaks_off(before) and not talking else read_command(line)
        if command is not None:
            commands.append(command)
            talking = command.name.startswith("say")
        elif talking and can_continue(line) and (_breaks_off(before) or not commands[-1].rest):
            commands[-1] = commands[-1]._replace(rest=joined(commands[-1].rest, line))
        else:
            talking = False
        before = line
    return list(dict.fromkeys(commands[:MOST_COMMANDS]))


def is_long(line: str) -> bool:
    return len(line) < WRAPPED_WIDTHS.stop and (len(line) in WRAPPED_WIDTHS or display_width(line) in WRAPPED_WIDTHS)


def _breaks_off(line: str) -> bool:
    """Whether the next line is the rest of a sentence, whatever word it starts with."""
    return is_long(line) and (line[-1].isalnum() or line[-1] in ",、")


def can_continue(line: str) -> bool:
    return line not in ("", QUOTED) and not _STARTS_A_QUOTE.match(narrow(line[:300]))


def joined(start: str, rest: str) -> str:
    """Two halves of a broken line. Japanese is broken with no space."""
    return f"{start} {rest}".strip() if start[-1:].isascii() or rest[:1].isascii() else start + rest
