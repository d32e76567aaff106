"""Signs, in any game, that a note is meant to change the orders above it."""

from functools import cache

from tablepost.referee.lexicon import UNKNOWN, Lexicon
from tablepost.referee.passages import ORDERING, Passage
from tablepost.referee.roles import STOP, divided
from tablepost.referee.word_table import WordTable

_MOST_CHARACTERS = 300  # of a line


def has_retraction(line: str) -> bool:
    return any(token.may_be(("retraction",)) for each in _sentences(line) for token in each.tokens)


def cancels(line: str) -> bool:
    """Unlike `I had to cancel dinner`, with no word that it could otherwise be about."""
    sentences = (each for each in _sentences(line) if not each.has(UNKNOWN))
    return any((word.role, word.value) == ("retraction", "strong") for each in sentences for word in each.said)


def presses(line: str) -> bool:
    """Whether it corrects, adds or asks for something: `Sorry, …`, `PS …`, `And …`, `… please`, `…です`."""
    return has_retraction(line) or any(
        each.has("postscript", "negation")
        or next((token.role for token in each.tokens if token.role not in ("filler", "comma")), "") in ("and", "then")
        or not each.tags.isdisjoint((ORDERING, "apology", "final"))
        for each in _sentences(line)
    )


def _sentences(line: str) -> list[Passage]:
    return list(map(Passage, divided(_lexicon().scan(line[:_MOST_CHARACTERS]), (STOP,))))


@cache
def _lexicon() -> Lexicon:
    return Lexicon(WordTable("common"), ())
