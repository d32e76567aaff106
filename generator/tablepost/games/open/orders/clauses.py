"""Dividing a line into orders, and sorting the words of each by what they do in it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from tablepost.referee.roles import JOINTS, VERB, cut_at_verbs, divided
from tablepost.referee.word_table import Word

PLACES = ("zone", "cell")
NUMBERS = ("number", "count", "times")
PICKERS = ("piece", "position", "end", "random", "all", "pronoun", *NUMBERS)
_IGNORED = (*JOINTS, "unit", "speaker")


def clauses(words: Sequence[Word]) -> Iterator[list[Word]]:
    """A part with no verb goes with its neighbour, as in `move Sloop, Tug to B2`. Commas are kept, to divide pieces."""
    found: list[list[Word]] = []
    waiting: list[Word] = []
    for piece in (piece for part in divided(words) for piece in cut_at_verbs(part, _takes_nothing)):
        roles = {word.role for word in piece}
        last = [word for word in found[-1] if word.role not in JOINTS] if found else []
        is_open = bool(last) and found[-1][-1].role in ("comma", "and") and (last[-1].role != VERB or len(last) == 1)
        is_open = is_open and all(word.role not in ("stop", "text") for word in found[-1])
        is_open = is_open and not (
            _is_sent(piece) and [word.value for word in last if word.role != "speaker"] == ["draw"]
        )
        if VERB in roles or {"counter", "amount"} <= roles:
            is_second_verb = VERB in roles and any(word.role == VERB for word in waiting)
            # `Sloop to B2, play Anchor` sends only one piece there.
            is_apart = _is_sent(waiting) and not _is_sent(piece) and not roles.isdisjoint(PICKERS)
            found += [waiting, piece] if is_second_verb or is_apart or VERB not in roles else [waiting + piece]
            waiting = []
        elif is_open and not waiting and not (last[0].role == VERB and _takes_nothing(last[0])) and _has_verb(last):
            found[-1] += piece
        elif piece[-1].role in ("stop", "then"):
            found, waiting = [*found, waiting + piece], []
        else:
            waiting += piece
    for clause in (*found, waiting):
        if any(word.role not in JOINTS for word in clause):
            yield from _by_destination(clause)


def _has_verb(words: Sequence[Word]) -> bool:
    return any(word.role == VERB for word in words)


def _is_sent(words: Sequence[Word]) -> bool:
    is_placed = any(word.role in PLACES and word.case in ("", "to", "at") for word in words[1:])
    return is_placed and any(word.role == "piece" for word in words)


def _takes_nothing(verb: Word) -> bool:
    return verb.value in ("done", "agree")


def _by_destination(clause: list[Word]) -> Iterator[list[Word]]:
    """`move Sloop to B2 and Tug to C3` is two orders, and so is `gain 2 coins and 1 point`."""
    verbs = [word for word in clause if word.role == VERB]
    parts: list[list[Word]] = []
    for part in divided(word for word in clause if word.role != VERB):
        if parts and not _is_whole(parts[-1]):
            parts[-1] += part
        else:
            parts.append(part)
    if len(parts) > 1 and all(map(_is_whole, parts)):
        yield from ([*verbs, *part] for part in parts)
    else:
        yield clause


def _is_whole(part: Sequence[Word]) -> bool:
    has_end = any(word.role == "counter" or word.case == "to" for word in part)
    return has_end and any(word.role in PICKERS and word.case != "to" for word in part)


@dataclass
class Clause:
    """An order takes the words that it has a use for, and must leave none."""

    words: list[Word]
    verb: Word | None = field(init=False)
    has_speaker: bool = field(init=False)

    def __post_init__(self) -> None:
        self.verb = next((word for word in self.words if word.role == VERB), None)
        self.has_speaker = any(word.role == "speaker" for word in self.words)
        words = [word for word in self.words if word is not self.verb]
        leads = self.verb is not None and not self.verb.verb_last and self.words[0] is not self.verb
        self._leading = self.words[0] if leads else None
        self.words = []
        for word, before in zip(words, (None, *words), strict=False):
            # `to my hand`, `to the bottom of the deck`, `山札の下へ`
            if (
                before
                and before.role == "end"
                and word.role in PLACES
                and _leads_there(before)
                and not before.postposed
            ):
                self.words[-1:] = before._replace(role="way"), word._replace(case="to")
            elif before and before.role in PLACES and before.postposed and word.role == "end" and _leads_there(word):
                self.words[-1:] = word._replace(role="way"), before._replace(case="to")
            elif word.role == "under":
                self.words.append(word._replace(role="way", values=("bottom",)))
            elif word.role not in _IGNORED or word.role in JOINTS:
                self.words.append(word._replace(case="to") if before and before.role == "under" else word)

    def is_subject(self, word: Word) -> bool:
        return word.case == "subject" or (word is self._leading and not word.case)

    @property
    def left(self) -> list[Word]:
        return [word for word in self.words if word.role not in JOINTS]

    def peek(self, *roles: str, cases: Sequence[str] | None = None) -> list[Word]:
        return [word for word in self.words if word.role in roles and (cases is None or word.case in cases)]

    def take_all(self, *roles: str, cases: Sequence[str] | None = None) -> list[Word]:
        taken = self.peek(*roles, cases=cases)
        self.words = [word for word in self.words if not any(word is each for each in taken)]
        return taken

    def take(self, *roles: str, cases: Sequence[str] | None = None, last: bool = False) -> Word | None:
        if not (found := self.peek(*roles, cases=cases)):
            return None
        self.words = [word for word in self.words if word is not found[-last]]
        return found[-last]


def _leads_there(end: Word) -> bool:
    return end.case in ("to", "at")
