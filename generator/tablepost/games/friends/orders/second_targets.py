"""The many ways to say `else`: `or sm2 if it's gone`, `backups sm2, then sm3`, `小1がいなければ小2`.

That a target has gone is the one condition that a sheet can hold. Any other is still refused.
"""

from collections.abc import Callable, Collection, Sequence
from itertools import takewhile

from tablepost.referee.lexicon import Token
from tablepost.referee.refusal import Refusal
from tablepost.referee.word_table import Word

ABSENT = "absent"  # the role of the unit that a condition supposes gone
_NAMING = ("unit", "kind")
_IDLE = ("filler", "auxiliary", "pronoun", "first", "supposing")
_ARROWS = (">", "->", "→")


def with_else(tokens: Sequence[Token], is_target: Callable[[Word], bool]) -> list[Token]:
    """Each condition on a target as a word of the role `else`, with the rest of its words made harmless."""
    line = list(tokens)
    for place, token in enumerate(tokens):
        word = token.word
        if "if" in word.tags and not word.verb_last:
            _mark_if(line, place)
        elif (word.role, word.value) == ("else", "gone") and word.verb_last:
            _mark_subject(line, place)
        elif word.typed in _ARROWS and place and all(is_target(each.word) for each in tokens[place - 1 :: 2][:2]):
            line[place] = token.taken_as("else", "else")
    has_else = False
    for place, token in enumerate(line):
        has_else = has_else or token.role == "else"
        if has_else and token.may_be(("instead",)):
            line[place] = token.taken_as("filler")
        else:
            line[place] = token.without(("gone", "instead", "supposing"), otherwise="state")
    return line


def _mark_if(line: list[Token], start: int) -> None:
    """`if the big one is already down`, `if Ben gets it first`"""
    allowed = (*_IDLE, *_NAMING, "player")
    subject = list(takewhile(lambda each: each.may_be(allowed) and not each.may_be(("gone",)), line[start + 1 :]))
    end = start + 1 + len(subject)
    gone = next((word for token in line[end : end + 1] for word in token.meanings if word.role == "gone"), None)
    if gone is None or (gone.value != "killed" and any(token.role == "player" for token in subject)):
        return
    before = [token for token in line[:start] if token.role != "filler" or token.word.value == "pause"]
    is_after = bool(before) and before[-1].role in _NAMING
    line[start] = line[start].taken_as("filler")
    for place, token in enumerate(subject, start + 1):
        line[place] = _absent(token) if token.role in _NAMING and gone.value != "killed" else token.taken_as("filler")
    line[end] = line[end].taken_as("else", "after" if is_after else "gone")
    if line[end + 1 :] and line[end + 1].may_be(("supposing",)):
        line[end + 1] = line[end + 1].taken_as("filler")


def _mark_subject(line: list[Token], end: int) -> None:
    """`もし小1がもう倒れていたら`, read backwards."""
    is_marked = False
    for place in reversed(range(end)):
        token, word = line[place], line[place].word
        if token.role in _NAMING and (is_marked or token.end == line[end].start):
            line[place], is_marked = _absent(token), False
        elif (word.role, word.value) == ("postposition", "subject") or "if" in word.tags or word.role in _IDLE:
            line[place], is_marked = token.taken_as("filler"), word.role == "postposition"
        else:
            return


def _absent(token: Token) -> Token:
    return token.taken_as(ABSENT, *token.word.values)


def in_turn(words: Sequence[Word], out_of_place: Callable[[Word], Refusal]) -> list[list[Word]]:
    """The words of each target, the first choice first."""
    marks = [word for word in words if word.role == "else"]
    targets: list[list[Word]] = [[]]
    for word in words:
        count = sum(map(bool, targets))
        if word.role == "else":
            is_early = count < {"lead": 0, "ranked": 0, "after": 2}.get(word.value, 1)
            is_late = word.value == "lead" and (count > 1 or word is not marks[0])
            if is_early or is_late or (word is words[-1] and word.value not in ("after", "ranked")):
                raise out_of_place(word)
            targets.append([])
        elif word.role != ABSENT:
            if marks and word.role == "unit" and _names_another(targets[-1], word.values):
                targets.append([])
            targets[-1].append(word)
    return list(filter(None, targets)) or [[]]


def _names_another(words: Sequence[Word], units: Collection[str]) -> bool:
    return any(word.role == "unit" and set(word.values).isdisjoint(units) for word in words)
