"""Dividing a line of a sheet into clauses, each of them one order, whichever end its verb is at."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from tablepost.games.friends.data.effects import ATTACKS
from tablepost.games.friends.data.model import Entry
from tablepost.games.friends.data.words import POLICIES
from tablepost.games.friends.engine.order import FREE
from tablepost.referee.roles import JOINTS, STOP, VERB, cut_at_verbs, divided
from tablepost.referee.word_table import Word

_PLAIN_MOVING = ("move", "fly", "jump", "carry")
MOVING = (*_PLAIN_MOVING, "drop")
_MOVED = ("object", "for")  # the cases of the unit in `トキをF3` and `F3 for Ibis`
AIMED = (*ATTACKS, "feed", "help")
# The roles of which a verb must have one.
_NEEDS = {
    **dict.fromkeys(("move", "fly"), ("hex",)),
    **dict.fromkeys(("carry", "drop"), ("drop",)),
    "jump": ("unit",),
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

    @property
    def said(self) -> set[str]:
        return {verb.value for verb in self.verbs}

    def having(self, *roles: str) -> list[Word]:
        return [word for word in self.words if word.role in roles]


class Divider:
    """`own` are the sender's units."""

    def __init__(self, entries: Mapping[str, Entry], own: Collection[str]) -> None:
        self._entries, self._own = entries, own

    def clauses(self, words: Sequence[Word]) -> list[Clause]:
        clauses: list[Clause] = []
        is_each = any(word.role == "each" for word in words)
        words = self._plain(self._meals([word for word in words if word.role != "each"] or words))
        parts = [[word for word in part if word.role not in JOINTS] for part in divided(words)]
        pieces = [piece for part in parts if part for piece in self._pieces(part)]
        for place, piece in enumerate(pieces):
            last = clauses[-1] if clauses else None
            is_tail = place == len(pieces) - 1 and all(word.role in ("unit", "timing") for word in piece)
            is_tail = is_tail and not (self._is_own(piece[0]) and piece[-1].role == "timing")  # `Hippo goes late`
            is_rest = last and self._is_lacking(last) and all(word.role != VERB for word in piece)
            # `Moose with the horn and Serval with Flurry`
            is_rest = is_rest and not (self._is_own(piece[0]) and [word.role for word in piece[1:]] == ["entry"])
            clause = self._clause(piece, may_have_subject=not (is_rest or (last and self.verb_of(last) and is_tail)))
            awaits_drop = last and not last.having("drop")
            clause.words = self._with_drops(clause.words, clause.verbs or (last.verbs if last and awaits_drop else ()))
            is_called = is_tail and self._is_own(piece[0]) and not (piece[1:] or piece[0].case)
            if last and is_called and not last.subjects and self.verb_of(last) in ATTACKS and last.having("unit"):
                last.subjects = piece  # `Flurry on the huge one, Serval!`
            elif last and self._amends(last, clause):
                last.words += (word for word in clause.words if word.role != "entry" or not last.having("entry"))
            elif last and self._completes_carry(last, clause):
                is_drop = last.having("hex") and not (clause.verbs or clause.subjects)
                last.subjects = last.subjects or clause.subjects
                last.words += self._as_drops(clause.words) if is_drop else clause.words
                last.verbs += (verb for verb in clause.verbs if verb.value != "pass")
            elif last and self._goes_on(last, clause):
                last.subjects += clause.subjects
                last.words += clause.words
                last.verbs += clause.verbs
            else:
                clauses.append(clause)
        for place, clause in enumerate(clauses):
            self._borrow(clause, clauses[:place], clauses[place + 1 :], is_each=is_each)
        return clauses

    def _borrow(self, clause: Clause, earlier: Sequence[Clause], later: Sequence[Clause], *, is_each: bool) -> None:
        """`Bear attacks sm1, Lion la1`, `ライオンは中5、ヒグマは中4を攻撃`. A weapon is shared only by `each`."""
        if not clause.subjects or not clause.words or clause.words != clause.having("unit") or self.verb_of(clause):
            return
        lenders = [each for each in later if self.verb_of(each)][:1]
        lenders = [each for each in lenders if any(word.postposed for word in each.words)] or list(earlier[-1:])
        for lender in lenders:
            if self.verb_of(lender) in ATTACKS and (is_each or not lender.having("entry")):
                clause.verbs, clause.words = lender.verbs, [*clause.words, *lender.having("entry")]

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
        others = [word for word in clause.having("unit", "else") if not (self._is_own(word) and word.case in _MOVED)]
        return "move" if is_going and not others else ""

    def _meals(self, words: Sequence[Word]) -> Sequence[Word]:
        """`heals` names a bun, unless its sentence says what is eaten, or it is only an aim: `goes back to heal`."""
        found: list[Word] = []
        for word in words:
            if word.role != VERB or not word.value.startswith("regain"):
                found.append(word)
                continue
            # Its own order's words reach from one unit's name to the next.
            subjects = [place for place, each in enumerate(words) if each.role == "unit" and self._is_own(each)]
            start = max((place for place in subjects if place <= len(found)), default=0)
            near = words[start : min((place for place in subjects if place > len(found)), default=len(words))]
            eaten = {each.value for each in near if each.role == "entry" and each.value in self._entries}
            eaten = {each for each in eaten if self._entries[each].order == "eat"}
            verbs = {each.value for each in near if each.role == VERB}
            names_meal = bool(eaten or verbs & {"eat", "feed"})
            # `heals, then feeds Serval` and `eats a bun and recovers SP` ask for two things.
            is_apart = "feed" in verbs and len(divided(near, ("then", STOP))) > 1 and word.case != "to"
            names_meal &= not (is_apart or (word.value == "regain curry" and eaten - {"curry"}))
            meal = word._replace(role="aim" if word.case == "to" else "entry", values=(word.value.split()[1],))
            # Without a meal it is an order of its own, and no part of a move before it.
            found += [word._replace(values=("use",))] if names_meal else [*self._after_move(found), meal]
        return found

    def _after_move(self, words: Sequence[Word]) -> list[Word]:
        return [Word("then")] if words and words[-1].role == VERB and words[-1].value in MOVING else []

    def _plain(self, words: Sequence[Word]) -> Sequence[Word]:
        """In the plain form, which opens with its unit, the order of the words counts and their particles do not."""
        first, *rest = words
        verbs = [word for word in rest if word.role == VERB]
        units = [word for word in rest if word.role == "unit"]
        is_object = not units and any(verb.value in ("feed", "help", "carry", "drop") for verb in verbs)
        has_rival = any(self._is_own(word) and word.case in ("subject", "with") for word in units)
        if first.role != "unit" or not self._is_own(first) or first.case in ("near", "from") or is_object:
            return words
        if [verb.value for verb in verbs] == ["move", "carry", "drop"] and words[words.index(verbs[1]) + 1] in units:
            return self._plain([word for word in words if word is not verbs[2]])  # `運ぶ サーバル 下ろす A7`
        moves = [verb for verb in verbs if verb.value == "move"]
        bare = [word for word in rest if word.role != "comma"]
        leads_unit = any(word.value in ("jump", "carry") and then.role == "unit" for word, then in pairwise(bare))
        is_one_move = len(moves) == 1 and len(units) < len(verbs) and all(word.value in _PLAIN_MOVING for word in verbs)
        # `…, ending her own move on C4` is a clause of its own.
        is_one_move &= not any(
            word.role == "comma" and then in moves and not then.verb_last for word, then in pairwise(rest)
        )
        if leads_unit and is_one_move and JOINTS.isdisjoint(word.role for word in bare[:-1]):
            bare.remove(moves[0])
            rest = [
                word._replace(case=word.case * (word.case in ("from", "near", "via")), postposed=False, verb_last=False)
                for word in (moves[0], *bare)
            ]
        elif has_rival:
            return words
        return [first._replace(case="subject"), *rest]

    def _pieces(self, part: Sequence[Word]) -> Iterator[list[Word]]:
        words = list(self._with_verbs(part))
        for one, other in pairwise([word for word in words if word.role == VERB]):  # `sings her serenade`, `美声を歌う`
            is_object = one.case not in ("", "subject") if one.verb_last else one.value == "sing" and not other.case
            if is_object and {one.value, other.value} == {"sing", "serenade"}:
                words = [word for word in words if word is not (one if one.value == "sing" else other)]
        if [word.role for word in words] == ["entry", VERB] and words[1].value == "use" and words[0].case == "object":
            words[0] = words[0]._replace(case="with")  # `サーバルを起こして。じゃぱりまんを使います`
        words = [word for word in words if (word.role, word.value) != (VERB, "use")]
        for place in reversed(range(1, len(words))):  # `歌を歌う`
            earlier = next((word for word in reversed(words[:place]) if word.role != "entry"), None)
            if earlier and earlier.role == words[place].role == VERB and earlier.value == words[place].value:
                del words[place]
        starts = [place for place, word in enumerate(words) if self._may_act(word) and self._is_own(word)]
        if starts[1:] and not starts[0] and all(word.role != VERB for word in words):  # `Serval D4 Moose D5`
            orders = [words[start:end] for start, end in pairwise([*starts, len(words)])]
            if all(order[1:] for order in orders):
                yield from orders
                return
        first = next((place for place, word in enumerate(words) if word.role == VERB), 0)
        # `Wolf to G7 attack small2`
        follows_goal = first and words[first - 1].role == "hex" and words[first - 1].case in ("", "to")
        if follows_goal and not words[first].verb_last and words[first].value not in MOVING:
            yield words[:first]
            words = words[first:]
        # `I4へ飛んで小4を足蹴り`
        last = next((place for place in reversed(range(len(words))) if words[place].role == VERB), 0)
        rest = Clause(words=words[last + 1 :])
        if last and words[last].verb_last and words[last].value in MOVING and self.verb_of(rest) in (*ATTACKS, "eat"):
            yield from self._cut(words[: last + 1])
            words = rest.words
        yield from self._cut(words)

    def _cut(self, words: Sequence[Word]) -> Iterator[list[Word]]:
        return filter(None, cut_at_verbs(words, lambda verb: verb.value not in _NEEDS, self._may_act))

    def _with_verbs(self, part: Sequence[Word]) -> Iterator[Word]:
        """`kicks` holds a weapon, and `Wild release` and `Flight` are verbs."""
        for word in part:
            order = self._entries[word.value].order if word.role == "entry" and word.value in self._entries else ""
            if word.role == VERB and word.value.startswith("pass "):
                yield word._replace(values=tuple(word.value.split()))
            elif word.role == VERB:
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
        leading = next((word for word in words if word.role != "first"), None)
        if not subject and units and leading is units[0] and may_have_subject:
            first = units[0]
            leads_verb = not verbs or piece.index(first) < piece.index(verbs[0])
            is_plain = first.case == "" and (units[1:] or (verbs and not verbs[0].verb_last) or words[1:])
            after_target = ("else",) if verbs else ("else", "entry", "timing")  # `sm3 kick`
            is_target = any(word.role in after_target for word in words[1:2])
            is_plain = is_plain and (not is_target or (units[1:] and words[1].role == "entry"))
            is_object = verbs and verbs[0].verb_last and verbs[0].value in _NEEDS.keys() - {"move", "eat", "set"}
            if leads_verb and (self._may_act(first) or (is_plain and (units[1:] or not is_object))):
                subject = first
        subjects = [word for word in units if word is subject or (word.case == "subject" and self._is_own(word))]
        return Clause(subjects, verbs, [word for word in words if all(word is not each for each in subjects)])

    def _is_own(self, word: Word) -> bool:
        return any(unit in self._own for unit in word.values)

    def _is_lacking(self, clause: Clause) -> bool:
        verbs = {self.verb_of(clause), *clause.said}
        return any(not clause.having(*_NEEDS[verb]) for verb in verbs & _NEEDS.keys())

    def _amends(self, last: Clause, clause: Clause) -> bool:
        """Whether it only gives the attack before it another target, or its time."""
        actors = clause.subjects or filter(self._is_own, clause.having("unit"))
        is_same_unit = [word.values for word in actors] in ([], [word.values for word in last.subjects])
        weapons = {word.value for word in (*last.having("entry"), *clause.having("entry"))}
        if self.verb_of(last) not in ATTACKS or self.verb_of(clause) not in ("", *ATTACKS) or len(weapons) > 1:
            return False
        is_timing = clause.having("timing") and not clause.having("unit", "hex")
        awaits_target = last.words and last.words[-1].role == "else" and last.words[-1].value != "after"
        goes_on = clause.having("else") or awaits_target or (last.having("else") and not clause.verbs)
        return is_same_unit and bool(is_timing or goes_on)

    def _completes_carry(self, last: Clause, clause: Clause) -> bool:
        """One names where the carrier ends, and the other where the ally is put down."""
        if not any(verb.value in ("carry", "drop") for verb in (*last.verbs, *clause.verbs)):
            return False
        carriers = {tuple(word.values for word in each.subjects) for each in (last, clause) if each.subjects}
        is_moving = self.verb_of(last) == "move" and self.verb_of(clause) in ("move", "pass")
        places = len(last.having("hex", "drop")), len(clause.having("hex", "drop"))
        return (
            is_moving and len(carriers) < 2 and (places == (1, 1) or (places == (1, 0) and bool(clause.having("unit"))))
        )

    def _goes_on(self, last: Clause, clause: Clause) -> bool:
        verb, next_verb = self.verb_of(last), self.verb_of(clause)
        if not verb:
            return not (last.words and clause.subjects and last.subjects)
        if clause.subjects:
            return False
        is_lacking = self._is_lacking(last)
        is_a_part = clause.having("drop") or (clause.having("else") and verb != "move")
        if not clause.verbs and (not next_verb or is_lacking or is_a_part):
            is_walk = verb == "move" and last.said <= {"move"} and not is_lacking
            return not (is_walk and any(word.case != "near" for word in clause.having("unit")))
        if verb == next_verb == "move":
            return not (last.having("hex") and clause.having("hex"))
        names_skill = verb in (*FREE, "serenade") and bool(last.having("entry")) != bool(clause.having("entry"))
        is_alike = verb == next_verb or {verb, next_verb} <= set(ATTACKS) or (verb, next_verb) == ("feed", "eat")
        if (verb, next_verb) == ("eat", "feed") and not (last.verbs or clause.having("entry")):
            # `じゃぱりまん、ヘラジカにあげる`
            return any(word.verb_last for word in clause.verbs) and all(
                word.case in ("", "object") for word in last.words
            )
        is_bare = not clause.having("unit", "hex", "standing")
        is_means = all(word.case in ("with", "to") for word in (*clause.verbs, *clause.having("entry")))
        adds_detail = is_bare and (is_means or (not clause.verbs and next_verb != "eat"))
        adds_verb = bool(clause.verbs) and not (last.verbs or clause.words)  # `羽飾り 命中、設定`
        says_again = verb == next_verb == "feed" and not clause.words  # `食べさせて、起こして`
        return is_alike and (is_lacking or adds_detail or adds_verb or names_skill or says_again)

    def _with_drops(self, words: list[Word], verbs: Sequence[Word]) -> list[Word]:
        """The hex of `carry` is where the ally is put down."""
        return self._as_drops(words) if verbs and verbs[-1].value in ("carry", "drop") else words

    def _as_drops(self, words: Sequence[Word]) -> list[Word]:
        return [word._replace(role="drop") if word.role == "hex" else word for word in words]
