"""The ways to say `yes` to the referee. The words are those under `confirming` in each language's catalogue."""

import re
from functools import cache

from tablepost.languages import LANGUAGES
from tablepost.markup.words import catalogue
from tablepost.messages.quoting import narrow, unstyled
from tablepost.patterns import on_demand

_PUNCTUATION = on_demand(r"[-\s,、。.!:)\"'“”「」*_•・—〜ー👍]*")


def is_yes(line: str) -> bool:
    """Whether it agrees, and says nothing else."""
    text = narrow(unstyled(line[:200])).replace("’", "'")
    rest = _phrases("agreeing", "courtesy").sub("", text)
    return bool(_phrases("agreeing").search(text)) and bool(_PUNCTUATION.fullmatch(rest))


def after_yes(text: str) -> str | None:
    """What follows a first sentence that only agrees. None if there is no such sentence."""
    first, *rest = re.split(r"(?<=[.!。！\n])", text, maxsplit=1)
    return "".join(rest).strip() if is_yes(first) else None


def opens_with_yes(line: str) -> bool:
    return is_yes(re.split(r"[,、。.!;\s]", narrow(line[:200]))[0])


@cache
def _phrases(*kinds: str) -> re.Pattern[str]:
    lists = (catalogue("mail", lang)[f"mail.confirming.{kind}"] for lang in LANGUAGES for kind in kinds)
    phrases = sorted({phrase for each in lists for phrase in each.split(", ")}, key=len, reverse=True)
    whole = (f"(?<![a-z]){re.escape(each)}(?![a-z])" if each.isascii() else re.escape(each) for each in phrases)
    return re.compile("|".join(whole), re.I)
