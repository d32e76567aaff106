"""Signs, in any game, that a note is meant to change or reject orders."""

from functools import cache

from tablepost.referee.lexicon import UNKNOWN, Lexicon
from tablepost.referee.passages import ORDERING, Passage
from tablepost.referee.roles import STOP, divided
from tablepost.referee.word_table import WordTable

_MOST_CHARACTERS = 300  # of a line


def has_retraction(line: str) -> bool:
    return any(token.may_be(("retraction",)) for each in _sentences(line) for token in each.tokens)


def denies(line: str) -> bool:
    return has_retraction(line) or any(each.has("negation") for each in _sentences(line))


def cancels(line: str) -> bool:
    """Whatever it names: `Scratch that`, `PS … please`, `I pasted the wrong one`, but not `I had to cancel dinner`."""
    sentences = _sentences(line)
    whole = Passage([token for each in sentences for token in each.tokens])
    said = [*whole.said[:1], *(word for each in sentences if not each.has(UNKNOWN) for word in each.said)]
    adds = whole.has("postscript") and ORDERING in whole.tags
    return adds or "erring" in whole.tags or any((word.role, word.value) == ("retraction", "strong") for word in said)


def presses(line: str) -> bool:
    """Whether it corrects, adds or asks for something: `Sorry, …`, `PS …`, `And …`, `… please`, `…です`."""
    return has_retraction(line) or any(
        each.has("postscript", "negation", "then", "first", "condition")
        or next((token.role for token in each.tokens if token.role not in ("filler", "comma")), "") == "and"
        or not each.tags.isdisjoint((ORDERING, "apology", "final"))
        for each in _sentences(line)
    )


def says_something(line: str) -> bool:
    """More than a greeting or a name does."""
    unknown = [token for each in _sentences(line) for token in each.tokens if token.role == UNKNOWN]
    return Passage(unknown).length > 1


def _sentences(line: str) -> list[Passage]:
    return list(map(Passage, divided(_lexicon().scan(line[:_MOST_CHARACTERS]), (STOP,))))


@cache
def _lexicon() -> Lexicon:
    return Lexicon(WordTable("common"), ())
