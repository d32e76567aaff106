"""Why orders are not accepted. A refusal changes nothing, and goes to its sender alone."""

from collections.abc import Mapping
from typing import NamedTuple, Self

from tablepost.errors import TablepostError, excerpt
from tablepost.markup.document import Inlines, plain
from tablepost.markup.words import Phrase, Words


class Reason(NamedTuple):
    what: Phrase
    rule: str | None = None
    order: str | None = None  # as the sender typed it
    instead: Phrase | None = None

    def told(self, words: Words) -> Inlines:
        parts = words.of(self.what)
        if self.order is not None:
            parts = words("referee.refusal.at_order", order=excerpt(self.order, 160), what=self.what)
        if self.rule is not None:
            parts += words("referee.refusal.rule", rule=self.rule)
        if self.instead is not None:
            parts += words("referee.refusal.instead", instead=self.instead)
        return parts


class Refusal(TablepostError):
    """`guess` is our best reading of a doubtful message, by language: legal orders, which its sender may confirm."""

    def __init__(self, *reasons: Reason, guess: Mapping[str, str] | None = None) -> None:
        super().__init__(*reasons)
        self.reasons = reasons
        self.guess = guess

    @classmethod
    def because(
        cls, what: Phrase, rule: str | None = None, order: str | None = None, instead: Phrase | None = None
    ) -> Self:
        return cls(Reason(what, rule, order, instead))

    def guess_in(self, lang: str) -> str | None:
        return (self.guess or {}).get(lang) or None

    def __str__(self) -> str:
        return "\n".join(plain(reason.told(Words("en"))) for reason in self.reasons)


class Unreadable(Refusal):
    """The text is no order."""


class Illegal(Refusal):
    """The order can be read, and the rules forbid it."""


class Ambiguous(Refusal):
    """The text can be read as more than one order."""
