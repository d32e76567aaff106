"""Earlier mail that a reply repeats with no `>`.

Where such a quote ends cannot be seen. One of the writer's own mail may hold old orders, so all that follows its
header is left out. One of the referee's holds none (`defusing`), so a form or a command still counts after it.
"""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from tablepost.languages import LANGUAGES
from tablepost.markup.plaintext import display_width
from tablepost.markup.words import catalogue
from tablepost.messages.quoting import QUOTED, narrow, unstyled
from tablepost.patterns import on_demand

# Stands for the blank form, which is the last thing in a letter that asks for orders.
BLANK_FORM = "\0"

_RULE = on_demand(
    r"_{20,}|begin forwarded message:|[-_=—]{2,} ?(?:(?:original|forwarded|reply) message|ursprüngliche nachricht"
    r"|message d'origine|mensaje original|原始邮件|(?:元の|オリジナル|転送|引用|返信元?の?)メッセージ"
    r"|.{1,150} (?:wrote|からのメッセージ)) ?[-_=—]{2,}",
    re.I,
)
_FROM = on_demand(r"\**(?:from|差出人|送信者|送信元|von|de|发件人)\** ?:", re.I)
_FIELD = on_demand(r"\**(?:sent|date|to|subject|送信日時|日付|日時|宛先|件名|gesendet|envoyé|enviado)\** ?:", re.I)
_ATTRIBUTION = on_demand(
    r".*(?:wrote|writes|schrieb.*|a écrit|escribió|写道|書きました|書き込みました|のメール|のメッセージ) ?:"
    r"|on .*(?<! i)(?<! you) wrote|quoting .*:|(?:on )?.*[0-9]{1,2}:[0-9]{2}.*@.*:|[0-9]{4} ?[年/-].*[0-9]:[0-9]{2}.*:",
    re.I,
)
_DATE = on_demand(r"(?:on|am|le|el) .*[0-9]|[0-9]{4} ?[年/-]", re.I)
_OUR_CATALOGUES = ("report", "mail", "forum")
_COPIED_BY_PLAYERS = ("report.form_padding", "report.phrase_order", "report.phrase_note")
_LEAST_TELLING_WIDTH = 13


class Line(NamedTuple):
    text: str
    is_own: bool = True  # False if the referee may have written it


def without_unmarked_quotes(lines: Sequence[str]) -> list[Line]:
    kept: list[Line] = []
    start, headed = 0, False
    for begin, end in [*_headers(lines), (len(lines), len(lines))]:
        passage = lines[start:begin]
        ours = _first_of_ours(passage)
        if headed and ours is None and next(filter(None, passage), "") != QUOTED:
            break
        marked = ours is None or next(filter(None, passage)) == QUOTED
        own = not headed or marked
        for place, line in enumerate(passage):
            # In the first release's letters, a list of orders came after the form.
            ends_ours = line == BLANK_FORM and not any(each.startswith("- ") for each in passage[place + 1 : place + 6])
            own = ends_ours or (own and place != ours)
            if line != BLANK_FORM and (marked or not headed or place >= (ours or 0)):
                kept.append(Line(line, own))
            else:
                kept.append(Line(QUOTED))
        if ours is not None and not headed:
            # With no header, nothing shows where the referee's text began.
            kept = [line._replace(is_own=line.is_own and place > ours) for place, line in enumerate(kept)]
        kept += [Line(QUOTED)] * (begin < end)
        start, headed = end, True
    return kept


def _headers(lines: Sequence[str]) -> list[tuple[int, int]]:
    """Where each header of a quote begins and ends."""
    plain = [narrow(unstyled(line)) if len(line) < 400 else "…" for line in lines]
    found: list[tuple[int, int]] = []
    for place, line in enumerate(plain):
        following = plain[place + 1 : place + 4]
        if _RULE.fullmatch(line):
            if line.strip("_") or any(map(_FROM.match, following)):
                found.append((place, place + 1))
        elif _FROM.match(line) and ("@" in line or any(map(_FIELD.match, following))):
            after_rule = found and _RULE.fullmatch(plain[found[-1][0]]) and not any(plain[found[-1][1] : place][:5])
            found.append((found.pop()[0] if after_rule else place, place + 1))
        elif line.endswith((":", " wrote")):
            before = [back for back in (1, 2) if place >= back and all(plain[place - back : place])]
            begin = next((place - back for back in before if _DATE.match(plain[place - back])), place)
            begin = place if _DATE.match(line) or (found and begin < found[-1][1]) else begin
            if _ATTRIBUTION.fullmatch(" ".join(plain[begin : place + 1])):
                found.append((begin, place + 1))
    return found


def _first_of_ours(passage: Sequence[str]) -> int | None:
    """The first line that holds words of the referee's, however they have been broken."""
    squeezed = ["".join(line.replace("*", "").split()) for line in passage]
    whole = "".join(squeezed)
    if display_width(whole[:_LEAST_TELLING_WIDTH]) < _LEAST_TELLING_WIDTH:
        return None
    at = min((found for words in _our_words() if (found := whole.find(words)) >= 0), default=None)
    if at is None:
        return None
    for place, line in enumerate(squeezed):
        if (at := at - len(line)) < 0:
            return place
    return None


@cache
def _our_words() -> set[str]:
    messages = (
        message
        for name in _OUR_CATALOGUES
        for lang in LANGUAGES
        for key, message in catalogue(name, lang).items()
        if key not in _COPIED_BY_PLAYERS
    )
    # What stands in quotation marks is an example, which a player may copy.
    pieces = (
        "".join(piece.split())
        for message in messages
        for piece in re.split(r"\{\w+\}|`|“[^{”]*[”{]|「[^{」]*[」{]", message.replace("*", ""))
    )
    return {piece for piece in pieces if display_width(piece[:_LEAST_TELLING_WIDTH]) >= _LEAST_TELLING_WIDTH}
