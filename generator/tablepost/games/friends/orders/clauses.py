"""Dividing a line of a sheet into clauses, each of them one order, whichever end its verb is at."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from tablepost.games.friends.data.effects import ATTACKS
from tablepost.games.friends.data.model import Entry
from tablepost.games.friends.data.words import POLICIES
from tablepost.games.friends.engine.order import FREE
from tablepost.referee.lexicon import Word
from tablepost.referee.roles import JOINTS, VERB, cut_at_verbs, divided

MOVING = ("move", "fly", "jump", "carry", "drop")
AIMED = (*ATTACKS, "feed", "help")
# The roles of which a verb must have one.
_NEEDS = {
    **dict.fromkeys(MOVING, ("hex", "drop")),
    **dict.fromkeys(AIMED, ("unit", "hex")),
    "interfere": ("unit", "hex"),
    "eat": ("entry",),
    "set": ("policy", "entry"),
}


@dataclass
class Clause:
    subjects: list[Word] = field(default_factory=list)
    verbs: list[Word] = field(default_factory=list)  # several only of MOVING, or the same one twice
    words: list[Word] = field(default_factory=list)

    def having(self, *roles: str) -> list[Word]:
        return [word for word in self.words if word.role in roles]


class Divider:
    """`own` are the sender's units."""

    def __init__(self, entries: Mapping[str, Entry], own: Collection[str]) -> None:
        self._entries, self._own = entries, own

    def clauses(self, words: Sequence[Word]) -> list[Clause]:
        clauses: list[Clause] = []
        parts = [[word for word in part if word.role not in JOINTS] for part in divided(words)]
        pieces = [piece for part in parts if part for piece in self._pieces(part)]
        for place, piece in enumerate(pieces):
            last = clauses[-1] if clauses else None
            is_open = last and self.verb_of(last) and place == len(pieces) - 1
            clause = self._clause(piece, may_have_subject=not is_open or any(word.role != "unit" for word in piece))
            if last and self._goes_on(last, clause):
                last.subjects += clause.subjects
                last.words += self._with_drops(clause.words, clause.verbs or last.verbs)
                last.verbs += clause.verbs
            else:
                clause.words = self._with_drops(clause.words, clause.verbs)
                clauses.append(clause)
        return clauses

    def verb_of(self, clause: Clause) -> str:
        """The one that is said, or else the one that its other words imply."""
        if clause.verbs:
            return "move" if clause.verbs[0].value in MOVING else clause.verbs[0].value
        if clause.having("standing"):
            return "set"
        for word in clause.having("entry"):
            entry = self._entries.get(word.value)
            if entry and (entry.order in (*ATTACKS, "eat") or entry.category == "weapon"):
                return "feed" if entry.order == "eat" and clause.having("unit") else entry.order or "attack"
        is_going = any(word.case not in ("object", "from") for word in clause.having("hex"))
        return "move" if is_going and not clause.having("unit", "else") else ""

    def _pieces(self, part: Sequence[Word]) -> Iterator[list[Word]]:
        words = [word for word in self._with_verbs(part) if (word.role, word.value) != (VERB, "use")]
        first = next((place for place, word in enumerate(words) if word.role == VERB), 0)
        # `Wolf to G7 attack small2`
        follows_goal = first and words[first - 1].role == "hex" and words[first - 1].case in ("", "to")
        if follows_goal and not words[first].verb_last and words[first].value not in MOVING:
            yield words[:first]
            words = words[first:]
        yield from filter(None, cut_at_verbs(words, lambda verb: verb.value not in _NEEDS, self._may_act))

    def _with_verbs(self, part: Sequence[Word]) -> Iterator[Word]:
        """`kicks` holds a weapon, and `Wild release` and `Flight` are verbs."""
        for word in part:
            order = self._entries[word.value].order if word.role == "entry" and word.value in self._entries else ""
            if word.role == VERB:
                verb, *entries = word.value.split()
                yield word._replace(values=(verb,))
                yield from (word._replace(role="entry", values=(entry,), case="") for entry in entries)
            elif order in (*FREE, "serenade", "interfere", "fly", "jump"):
                yield word._replace(role=VERB, values=(order,))
                yield from [word._replace(postposed=False)] * (order not in MOVING)
            else:
                yield word._replace(role="standing", values=(order,)) if order in POLICIES else word

    def _may_act(self, word: Word) -> bool:
        is_own = word.role == "unit" and any(unit in self._own for unit in word.values)
        return word.role == "unit" and (word.case == "subject" or (is_own and word.case in ("", "of")))

    def _clause(self, piece: Sequence[Word], *, may_have_subject: bool) -> Clause:
        verbs = [word for word in piece if word.role == VERB]
        words = [word for word in piece if word.role not in (VERB, "speaker")]
        units = [word for word in words if word.role == "unit"]
        subject = next((word for word in units if word.case == "subject" and self._is_own(word)), None)
        if not subject and units and words[0] is units[0] and (may_have_subject or units[0].case == "subject"):
            first = units[0]
            leads_verb = not verbs or piece.index(first) < piece.index(verbs[0])
            is_plain = first.case == "" and (units[1:] or (verbs and not verbs[0].verb_last) or words[1:])
            is_object = verbs and verbs[0].verb_last and verbs[0].value in _NEEDS.keys() - {"move", "eat", "set"}
            if leads_verb and (self._may_act(first) or (is_plain and (units[1:] or not is_object))):
                subject = first
        if subject:
            words.remove(subject)
        return Clause([subject] if subject else [], verbs, words)

    def _is_own(self, word: Word) -> bool:
        return any(unit in self._own for unit in word.values)

    def _goes_on(self, last: Clause, clause: Clause) -> bool:
        verb, next_verb = self.verb_of(last), self.verb_of(clause)
        if not verb:
            return not (last.words and clause.subjects and last.subjects)
        if clause.subjects:
            return False
        needs = _NEEDS.get(verb, ())
        is_lacking = bool(needs) and not last.having(*needs)
        if not clause.verbs and (not next_verb or is_lacking):
            return True
        said = {word.value for word in last.verbs}
        if verb == next_verb == "move" and any(word.value not in (*said, "move") for word in clause.verbs):
            return True
        is_alike = verb == next_verb or {verb, next_verb} <= set(ATTACKS)
        adds_detail = not clause.verbs and not clause.having("unit", "hex", "standing")
        repeats_free = verb in FREE and not (last.words or clause.words)
        has_only_way = verb == "move" and not last.having("hex")
        return is_alike and not repeats_free and (is_lacking or adds_detail or has_only_way or not needs)

    def _with_drops(self, words: list[Word], verbs: Sequence[Word]) -> list[Word]:
        """The hex of `carry` is where the ally is put down."""
        if not verbs or verbs[-1].value not in ("carry", "drop"):
            return words
        return [word._replace(role="drop") if word.role == "hex" else word for word in words]
