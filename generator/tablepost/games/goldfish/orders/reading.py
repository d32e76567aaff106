"""Reading one order. Whether it is legal is for `checking` to say."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from tablepost.errors import excerpt, nearest
from tablepost.games.goldfish.orders.keywords import CHIP_WORDS, SELF_WORDS, VERBS
from tablepost.markup.document import Code
from tablepost.markup.words import Phrase
from tablepost.referee.orders import BREAK, Line, Vocabulary, words_of
from tablepost.referee.refusal import Ambiguous, Unreadable

CHIP = -2  # in place of a seat, in a call
_SELF = -3
_PARTICLES = "をにでへ"
_VERB_OF = {word: verb for verb, words in VERBS.items() for word in words}
_JAPANESE_VERBS = sorted((word for word in _VERB_OF if not word.isascii()), key=len, reverse=True)
_JOINERS = ("→", "->", ">", "⇒", "/", "・", "と", "&", "+")
_FILLERS = (BREAK, *_JOINERS, "and", "then")
_ALSO_SELF = ("me", "myself", "私", "わたし")  # unless a player is called so
_LIST_NUMBER = re.compile(r"[0-9]{1,2}\)?")


class Order(NamedTuple):
    """A checked order. `subject` is a mark or a monster's id; `calls` are seats, the leader's own too, or CHIP."""

    verb: str
    subject: str | None = None
    calls: tuple[int, ...] = ()


def read_verb(line: Line) -> tuple[str, tuple[str, ...]]:
    """The verb and the other words. Japanese needs no space after its verb, and may put it last."""
    words = line.words
    if len(words) > 1 and words[1] in _VERB_OF and _LIST_NUMBER.fullmatch(words[0]):
        words = words[1:]
    first, last = words[0].rstrip(":"), words[-1]
    if first in _VERB_OF:
        return _VERB_OF[first], words[1:]
    opening = next((word for word in _JAPANESE_VERBS if first.startswith(word)), "")
    closing = next((word for word in _JAPANESE_VERBS if last.endswith(word)), "")
    rest = last.removesuffix(closing)
    has_particle = rest.endswith(tuple(_PARTICLES))
    # A name may begin like a verb, as in ひくいどりに挑む.
    if closing and (has_particle or not opening):
        return _VERB_OF[closing], tuple(filter(None, (*words[:-1], rest[:-1] if has_particle else rest)))
    if opening:
        return _VERB_OF[opening], (first.removeprefix(opening).lstrip(":"), *words[1:])
    raise Unreadable.because(Phrase("goldfish.refusal.unknown_verb"), "G27", line.typed, guess(first, list(_VERB_OF)))


def has_two_verbs(line: Line) -> bool:
    english = sum(word in VERBS for word in line.words)
    return english + len(re.findall("|".join(_JAPANESE_VERBS), " ".join(line.words))) > 1


def guess(typed: str, choices: Sequence[str]) -> Phrase | None:
    close = nearest(typed, choices)
    return None if close is None else Phrase("goldfish.instead.guess", word=Code(close))


@lru_cache(maxsize=16)
def _callable_names(names: tuple[str, ...]) -> Vocabulary[int]:
    seats = [(name, seat) for seat, name in enumerate(names)]
    own = [(word, _SELF) for word in (*SELF_WORDS, *_ALSO_SELF)]
    return Vocabulary([*seats, *own, *((word, CHIP) for word in CHIP_WORDS)])


@lru_cache(maxsize=16)
def _parts_of_names(names: tuple[str, ...]) -> frozenset[str]:
    return frozenset(word for name in (*names, *SELF_WORDS, *_ALSO_SELF, *CHIP_WORDS) for word in words_of(name))


def _unglued(word: str, known: frozenset[str]) -> list[str]:
    """`@ben`, `ben→cho` and `あきさんとべん` as the names in them. Any other word stays as it is."""
    if word in known or word in _FILLERS:
        return [word]
    names = "|".join(map(re.escape, sorted(known, key=len, reverse=True)))
    call = re.compile(rf"@?({names})(?:さん|くん|君|ちゃん)?(?:{'|'.join(map(re.escape, _JOINERS))}|$)")
    found = list(call.finditer(word))
    return [each[1] for each in found] if "".join(each[0] for each in found) == word else [word]


def read_calls(words: Sequence[str], names: Sequence[str], leader: int, typed: str) -> tuple[int, ...]:
    """Who is called for each mark. With players called Ann, Lee and Ann Lee, only punctuation can say which."""
    vocabulary, known = _callable_names(tuple(names)), _parts_of_names(tuple(names))
    words = [part for word in words for part in _unglued(word, known)]
    edges = {-1, len(words), *(place for place, word in enumerate(words) if word == BREAK)} if BREAK in words else ()
    # Up to two ways to read the words before each place; a second is all that it takes to refuse.
    readings: dict[int, list[tuple[int, ...]]] = {0: [()]}
    for start, word in enumerate(words):
        if start not in readings:
            continue
        found: list[tuple[tuple[int, ...], int]]
        found = [((leader if who == _SELF else who,), end) for who, end in vocabulary.starting(words, start)]
        if found and start - 1 in edges and found[0][1] in edges:
            del found[1:]
        for calls, end in found or ([((), start + 1)] if word in _FILLERS else []):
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
    vocabulary = _callable_names(tuple(names))

    def written(name: str) -> str:
        return f'"{name}"' if len(vocabulary.starting(words_of(name))) > 1 else name

    return separator.join(special.get(who) or written(names[who]) for who in calls)
