"""Telling a line that a mail program broke from one that its writer ended."""

import re

from tablepost.markup.plaintext import display_width
from tablepost.messages.quoting import QUOTED, narrow

# Mail programs break lines at 72 to 78 columns, so a line this long may go on in the next.
WRAPPED_WIDTHS = range(60, 81)
_MOST_PIECES = 40

_STARTS_A_QUOTE = re.compile(r"[-_]{2}|(?:from|差出人)\s*:|on\s.*\d|\d{4}[年/]|.*(?:wrote|>):$", re.I)
_COURTESY = (
    r"(?:many )?thanks|thank you|thx|cheers|(?:(?:all the )?best|kind|warm)(?: regards| wishes)?|regards|sincerely"
    r"|yours|good luck|have fun|see you|take care|bye|hi|hello"
)
_SIGN_OFF = re.compile(
    rf"(?:{_COURTESY})(?:[,!.].{{0,30}})?|sent (?:from|with|via) .*|get outlook .*"
    r"|(?:以上、?|どうぞ)?(?:よろしく|宜しく|ありがとう).{0,12}|.{1,30}から送信|outlook for .*を取得",
    re.I,
)
_SMALL_TALK = re.compile(rf"(?:{_COURTESY}|i|we|sorry|hope)\b[^0-9;]*", re.I)


def is_long(line: str) -> bool:
    return len(line) < WRAPPED_WIDTHS.stop and (len(line) in WRAPPED_WIDTHS or display_width(line) in WRAPPED_WIDTHS)


def breaks_off(line: str) -> bool:
    """Whether the next line is the rest of a sentence, whatever word it starts with."""
    return is_long(line) and (line[-1].isalnum() or line[-1] in ",、")


def can_continue(line: str) -> bool:
    start = narrow(line[:300])
    return line not in ("", QUOTED) and not _STARTS_A_QUOTE.match(start) and not _SIGN_OFF.fullmatch(start)


def is_small_talk(line: str) -> bool:
    """Words that may go on from a player's talk, but never from their orders."""
    return bool(_SMALL_TALK.fullmatch(narrow(line[:300])))


def joined(start: str, rest: str) -> str:
    """Two halves of a broken line. Japanese is broken with no space."""
    return f"{start} {rest}".strip() if start[-1:].isascii() or rest[:1].isascii() else start + rest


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
