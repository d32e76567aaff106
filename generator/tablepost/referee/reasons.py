"""Leaving out why an order is given: `Moose is hurt, so she eats a bun`, `四角が2枚あるので、四角にします`.

A reason stays, and is then refused, if it might be an order itself or if the order needs it to say what is meant.
"""

from collections.abc import Callable, Collection, Sequence
from itertools import pairwise

from tablepost.referee.lexicon import UNKNOWN, Token
from tablepost.referee.roles import DOUBTS, JOINTS, REASON, STOP, VERB
from tablepost.referee.word_table import Word

_NEVER_LEFT_OUT = (VERB, "retraction", "question", "condition", "alternative")
_MARKERS = ("so", "because")
_STATES = ("auxiliary", "negation", "state", "plenty")
_PLACING = ("subject", "of", "near")  # the cases of a thing that is described, and not acted on


def less_reason(
    sentence: list[Token], things: Collection[str], actors: Collection[str], is_others: Callable[[Word], bool]
) -> list[Token]:
    """`actors` are the roles that carry orders out. One that opens the reason is left, as the order's subject."""
    for place, token in enumerate(sentence):
        marker = next((word for word in token.meanings if word.role == REASON and word.value in _MARKERS), None)
        if marker is None:
            continue
        if marker.value == "so":
            end = place + 1 + (_role(sentence, place + 1) == "comma")
            start = _start(sentence, place - (_role(sentence, place - 1) == "comma"))
            lead = sentence[:start]
            # `Ben, Cho has no star so me`: the list may be all of a piece with the reason.
            if _has(lead, things) and not _has(lead, (VERB,)):
                continue
            reason, order = sentence[start:place], sentence[end:]
            # `Lion E6 so Ibis sings` describes nothing.
            if _has(reason, things) and not _has(
                reason, (UNKNOWN, "filler", *_STATES) if marker.verb_last else _STATES
            ):
                continue
        else:
            ends = (each for each in range(place, len(sentence)) if sentence[each].role in ("comma", "then", STOP))
            start, end = place, next(ends, len(sentence))
            reason, order = sentence[place + 1 : end], sentence[:place] or sentence[end + 1 :]
        if not _is_idle(reason, things, actors) or not _has(order, (VERB, *things, "self")):
            continue
        subject = [] if start and marker.value != "so" else _subject(reason, order, things, actors)
        if subject and is_others(subject[0].word):
            continue
        if subject is not None:
            end += not start and _role(sentence, end) == "comma"
            end += bool(subject) and _role(sentence, end) == "pronoun" and _role(sentence, end + 1) == VERB
            return less_reason([*sentence[:start], *subject, *sentence[end:]], things, actors, is_others)
    return sentence


def _start(sentence: Sequence[Token], end: int) -> int:
    return next((place + 1 for place in reversed(range(end)) if sentence[place].role in ("comma", "then")), 0)


def _is_idle(reason: Sequence[Token], things: Collection[str], actors: Collection[str]) -> bool:
    # A word that we lack may be a verb, and `Lion is off to E6` needs none.
    is_placed = sum(token.role in things for token in reason) > 1 and not _has(reason, ("state",))
    if _has(reason, actors) and (is_placed or _has(reason, (UNKNOWN,))):
        return False
    if _has(reason, _NEVER_LEFT_OUT) or _has(reason[:1], DOUBTS) or (_has(reason, ("and",)) and _has(reason, things)):
        return False
    words = [token.word for token in reason if token.role != "filler"]
    return not any(
        (first.role == "preposition" and first.value not in _PLACING and second.role in things)
        or (first.role in things and second.role == "postposition" and second.value not in _PLACING)
        for first, second in pairwise(words)
    )


def _subject(
    reason: Sequence[Token], order: Sequence[Token], things: Collection[str], actors: Collection[str]
) -> Sequence[Token] | None:
    """What the order needs of a reason that comes before it. None if that is not plain."""
    first, *rest = (token for token in order if token.role not in ("filler", *JOINTS))
    if not _has(reason, things):
        return []
    named = [token for token in reason if token.role in things]
    if _has(reason, ("plenty",)) and len(named) == 1 and not _has((*reason, *order), ("negation", *actors)):
        return [] if _has(order, things) else named  # `I have three stars, so I forget one`
    if _has(rest, ("pronoun",)) or not _has(order, (*things, "self", *[VERB] * bool(actors))):
        return None
    is_object = bool(rest) and rest[0].role == "postposition" and rest[0].word.value in ("to", "object")
    if not _has(reason, actors) or (first.role in actors and not is_object):
        return []
    if reason[0].role not in actors or _has(reason[1:], actors):
        return None
    return reason[: 1 + (reason[0].word.verb_last and _role(reason, 1) == "postposition")]


def _role(tokens: Sequence[Token], place: int) -> str:
    return tokens[place].role if 0 <= place < len(tokens) else ""


def _has(tokens: Sequence[Token], roles: Collection[str]) -> bool:
    return any(token.role in roles for token in tokens)
