"""The one place that describes languages. Any other code may still be printed, with the defaults of `Language`."""

import re
from typing import NamedTuple


class Language(NamedTuple):
    names: tuple[str, ...] = ()  # what a table's header may call it, beside its code
    space: str = " "  # between words, and between sentences
    list_separator: str = ", "
    leading: float = 1.45  # of a rule sheet's lines
    sample_players: tuple[str, ...] = ("Aki", "Ben", "Cho")
    verb_last: bool = False  # in an order, the verb follows its objects


# Those that the referee speaks. Each has its catalogues in `templates/messages/`.
LANGUAGES = {
    "en": Language(("english", "英語")),
    "ja": Language(("jp", "japanese", "日本語"), "", "、", 1.7, ("あき", "べん", "ちよ"), verb_last=True),
}
# Stands in for any words of ours that a language lacks.
FALLBACK = "en"

_CODE = re.compile(r"([a-z]{2,3})(?:[-_]([a-z]{4}))?(?:[-_]([a-z]{2}|[0-9]{3}))?")


def language(code: str) -> Language:
    return LANGUAGES.get(code.partition("-")[0], Language())


def language_code(typed: str) -> str | None:
    """`DE`, `pt_br` or `zh-hant` as it is properly written, or None for what is no language code."""
    found = _CODE.fullmatch(typed.strip().lower())
    return found and "-".join(filter(None, (found[1], (found[2] or "").title(), (found[3] or "").upper())))
