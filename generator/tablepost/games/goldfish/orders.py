"""Reading one order. Whether it is legal is for `checking` to say."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from tablepost.errors import excerpt, nearest
from tablepost.games.goldfish.terms import CHIP_WORDS, SELF_WORDS, VERBS
from tablepost.markup.document import Code
from tablepost.markup.words import Phrase
from tablepost.referee.orders import BREAK, Line, Vocabulary
from tablepost.referee.refusal import Ambiguous, Unreadable

CHIP = -2  # in place of a seat, in a call
_SELF = -3
_PARTICLES = "をにでへ"
_VERB_OF = {word: verb for verb, words in VERBS.items() for word in words}
_JAPANESE_VERBS = sorted((word for word in _VERB_OF if not word.isascii()), key=len, reverse=True)
_ARROWS = ("→", "->", ">", "⇒")


class Order(NamedTuple):
    """A checked order. `subject` is a mark or a monster's id; `calls` are seats, the leader's own too, or CHIP."""

    verb: str
    subject: str | None = None
    calls: tuple[int, ...] = ()


def read_verb(line: Line) -> tuple[str, tuple[str, ...]]:
    """The verb and the other words. Japanese needs no space after its verb, and may put it last."""
    first, last = line.words[0].rstrip(":"), line.words[-1]
    if first in _VERB_OF:
        return _VERB_OF[first], line.words[1:]
    for word in _JAPANESE_VERBS:
        if first.startswith(word):
            return _VERB_OF[word], (first.removeprefix(word).lstrip(":"), *line.words[1:])
    for word in _JAPANESE_VERBS:
        if last.endswith(word):
            rest = last.removesuffix(word)
            rest = rest[:-1] if rest.endswith(tuple(_PARTICLES)) else rest
            return _VERB_OF[word], tuple(filter(None, (*line.words[:-1], rest)))
    raise Unreadable.because(Phrase("goldfish.refusal.unknown_verb"), "G27", line.typed, guess(first, list(_VERB_OF)))


def guess(typed: str, choices: Sequence[str]) -> Phrase | None:
    close = nearest(typed, choices)
    return None if close is None else Phrase("goldfish.instead.guess", word=Code(close))


@lru_cache(maxsize=16)
def _callable_names(names: tuple[str, ...]) -> Vocabulary[int]:
    seats = [(name, seat) for seat, name in enumerate(names)]
    return Vocabulary([*seats, *((word, _SELF) for word in SELF_WORDS), *((word, CHIP) for word in CHIP_WORDS)])


def read_calls(words: Sequence[str], names: Sequence[str], leader: int, typed: str) -> tuple[int, ...]:
    """Who is called for each mark. With players called Ann, Lee and Ann Lee, only commas can say which is meant."""
    vocabulary = _callable_names(tuple(names))
    # Up to two ways to read the words before each place; a second is all that it takes to refuse.
    readings: dict[int, list[tuple[int, ...]]] = {0: [()]}
    for start, word in enumerate(words):
        if start not in readings:
            continue
        found: list[tuple[tuple[int, ...], int]]
        found = [((leader if who == _SELF else who,), end) for who, end in vocabulary.starting(words, start)]
        for calls, end in found or ([((), start + 1)] if word == BREAK or word in _ARROWS else []):
            readings[end] = [*readings.get(end, ()), *(before + calls for before in readings[start])][:2]
    if len(words) not in readings:
        unknown = words[max(readings)]
        instead = guess(unknown, [*names, *SELF_WORDS, *CHIP_WORDS]) or Phrase("goldfish.instead.callers")
        raise Unreadable.because(
            Phrase("goldfish.refusal.unknown_caller", word=excerpt(unknown)), "G10", typed, instead
        )
    if len(readings[len(words)]) > 1:
        raise Ambiguous.because(
            Phrase("goldfish.refusal.ambiguous_names"), "G10", typed, Phrase("goldfish.instead.commas")
        )
    return readings[len(words)][0]


def written_calls(calls: Sequence[int], names: Sequence[str], leader: int, lang: str = "en") -> str:
    """The calls as `read_calls` takes them back."""
    special = {leader: SELF_WORDS[lang == "ja"], CHIP: CHIP_WORDS[lang == "ja"]}
    separator = ", " if any(" " in name for name in names) else " "
    return separator.join(special.get(who) or names[who] for who in calls)
