"""Words in a line of orders that are no part of them: the numbers of a list, a signature, an epithet."""

from collections.abc import Callable, Collection, Sequence
from itertools import pairwise, takewhile

from tablepost.referee.lexicon import UNKNOWN, Token
from tablepost.referee.roles import REASON, STOP
from tablepost.referee.word_table import Word

_NEAR = 4  # words


def less_numbering(tokens: Sequence[Token]) -> list[Token]:
    """`1. Ben 2. me 3. Cho`, on one line."""
    line, places = list(tokens), list[int]()
    for place, (number, mark) in enumerate(pairwise(tokens)):
        if (number.word.typed, number.end) == (str(len(places) + 1), mark.start) and mark.word.typed in (".", ")"):
            places.append(place)
    for place in places if places[1:] else ():
        line[place : place + 2] = tokens[place].taken_as("then"), tokens[place + 1].taken_as("filler")
    return line


def signed_apart(tokens: list[Token], sender: tuple[str, str]) -> list[Token]:
    """With no surname after the sender's name, and a full stop before it if it follows the end of a sentence."""
    if tokens[2:] and (tokens[-2].role, tokens[-2].word.value) == sender and tokens[-1].role == UNKNOWN:
        is_closing = any(each.role in (STOP, "greeting") for each in tokens[-4:-2])  # `Cheers, Aki Tanaka`
        if is_closing and tokens[-1].word.typed.istitle():
            return [*tokens[:-1], tokens[-1].taken_as("filler")]
    if not tokens[2:] or (tokens[-1].role, tokens[-1].word.value) != sender:
        return tokens
    *said, last, name = tokens  # `お願いします 田中`
    is_ended = (last.role, last.word.value) == ("filler", "end") or (
        "final" in last.word.tags and last.end < name.start
    )
    return [*said, last, Token((Word(STOP, typed="."),), last.end, last.end), name] if is_ended else tokens


def less_epithets(tokens: Sequence[Token], roles: Collection[str], mended: Callable[[str], str | None]) -> list[Token]:
    """A word cannot matter if it only describes a name that fits one thing: `the pesky sm1`, `カエルのM07`."""
    line = list(tokens)
    for place, token in enumerate(tokens):
        if token.role not in (UNKNOWN, "state"):
            continue
        near = takewhile(lambda each: not each.may_be((REASON,)), tokens[place + 1 : place + 1 + _NEAR])
        rest = [each.word for each in near]
        is_linked = bool(rest) and rest[0].verb_last and rest[0].value == "of"
        # Before a name in brackets there may be several: `the candy sheep (M18)`.
        is_bracketed = any(word.typed == "(" for word in rest)
        idle = ("quote", "filler", UNKNOWN) if is_bracketed else ("quote", "filler")
        name = next((word for word in rest[is_linked:] if word.role not in idle), None)
        has_article = any(
            "article" in each.word.tags for each in tokens[max(0, place - (2 if is_bracketed else 1)) : place]
        )
        describes = is_linked or has_article or token.role == "state" or "adjective" in token.word.tags
        if describes and name and name.role in roles and not name.values[1:] and not mended(token.word.typed):
            for each in range(place, place + 1 + is_linked):
                line[each] = tokens[each].taken_as("filler")
    return line
