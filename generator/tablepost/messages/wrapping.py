"""Telling a line that a mail program broke from one that its writer ended."""

import re
from collections.abc import Sequence
from itertools import pairwise

from tablepost.markup.plaintext import display_width
from tablepost.messages.quoting import QUOTED, narrow
from tablepost.patterns import on_demand

# Mail programs break lines at 72 to 78 columns, so a line this long may go on in the next.
WRAPPED_WIDTHS = range(60, 81)
_MOST_PIECES = 40

_STARTS_A_QUOTE = on_demand(r"[-_]{2}|(?:from|差出人)\s*:|on\s.*\d|\d{4}[年/]|.*(?:wrote|>):$", re.I)
_COURTESY = (
    r"(?:many )?thanks|thank you|thx|cheers|(?:(?:all the )?best|kind|warm)(?: regards| wishes)?|regards|sincerely"
    r"|yours|good luck|have fun|see you|take care|bye|hi|hello"
)
_DEVICE = r"sent (?:from|with|via) .*|get outlook .*|.{1,30}から送信|outlook for .*を取得"
_SIGN_OFF = on_demand(
    rf"(?:{_COURTESY})(?:[,!.].{{0,30}})?|{_DEVICE}|(?:以上、?|どうぞ)?(?:よろしく|宜しく|ありがとう).{{0,12}}", re.I
)
_SMALL_TALK = on_demand(rf"(?:{_COURTESY}|i|we|sorry|hope)\b[^0-9;]*", re.I)
_ENDS_A_SENTENCE = on_demand(r"[.!?。！？][\"'”’」)）]*$")
_NEEDS_MORE = on_demand(r"(?:[,、]|\b(?:a|an|the|to|of|for|with|and|but|or|if|that|because|when|than))$")
# The narrowest lines that we allow for, where a wrong guess would do harm, and where it would not.
_NARROWEST, _NARROWEST_USUAL = 28, 58


def is_long(line: str) -> bool:
    return len(line) < WRAPPED_WIDTHS.stop and (len(line) in WRAPPED_WIDTHS or display_width(line) in WRAPPED_WIDTHS)


def ends_a_sentence(line: str) -> bool:
    return bool(_ENDS_A_SENTENCE.search(line[-20:]))


def may_go_on(line: str, following: str, *, warily: bool = False) -> bool:
    """Whether the first word of `following` may have been moved there for want of room."""
    if line in ("", QUOTED) or following in ("", QUOTED):
        return False
    usual = not warily and ends_a_sentence(line)
    return _room_needed(line, following) > (_NARROWEST_USUAL if usual else _NARROWEST)


def goes_on(line: str, following: str) -> bool:
    """Whether `following` is surely the rest of a sentence."""
    if not can_continue(following) or ends_a_sentence(line) or len(line) >= WRAPPED_WIDTHS.stop:
        return False
    if display_width(line) >= WRAPPED_WIDTHS.stop and len(line) < _NARROWEST_USUAL:
        return False  # too wide for a break by columns, and too short for one by characters
    uncased = not line[-1:].isascii() and not following[0].isascii()
    reads_on = following[0].islower() or uncased or bool(_NEEDS_MORE.search(line))
    return reads_on and _room_needed(line, following) > _NARROWEST_USUAL


def _room_needed(line: str, following: str) -> int:
    word = following[:100].partition(" ")[0]
    return display_width(line[:200]) + 1 + (len(word) if word.isascii() else 2)


def is_added_by_a_device(line: str) -> bool:
    return bool(re.fullmatch(_DEVICE, narrow(line[:300]), re.I))


def can_continue(line: str) -> bool:
    start = narrow(line[:300])
    return line not in ("", QUOTED) and not _STARTS_A_QUOTE.match(start) and not _SIGN_OFF.fullmatch(start)


def is_small_talk(line: str) -> bool:
    """Words that may go on from a player's talk, but never from their orders."""
    return bool(_SMALL_TALK.fullmatch(narrow(line[:300])))


def joined(start: str, rest: str) -> str:
    """Two halves of a broken line. Japanese is broken with no space."""
    return f"{start} {rest}".strip() if start[-1:].isascii() or rest[:1].isascii() else start + rest


def rejoined(lines: Sequence[str]) -> list[str]:
    whole: list[str] = []
    for before, line in pairwise(["", *lines]):
        if before and goes_on(before, line) and len(whole[-1]) < 10_000:
            whole[-1] = joined(whole[-1], line)
        else:
            whole.append(line)
    return whole


def mended(text: str, unbroken: str) -> str:
    """`text` with each broken line made whole, where `unbroken`, the same mail as its HTML has it, shows it so."""
    wholes = {"".join(line.split()): line for line in unbroken.split("\n")}
    lines, kept, place = text.split("\n"), [], 0
    while place < len(lines):
        line, end, letters = lines[place], place + 1, ""
        for last in range(place, min(place + _MOST_PIECES, len(lines))):
            letters += "".join(lines[last].split())
            if letters in wholes:
                line, end = (wholes[letters], last + 1) if last > place else (line, end)
                break
            if not is_long(lines[last]) or lines[last].startswith(QUOTED):
                break
        kept.append(line)
        place = end
    return "\n".join(kept)
