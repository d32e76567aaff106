"""Goldfish Hero's grammar. A word's kind and the phase say most: a lone mark is forgotten, and players are called."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from tablepost.errors import excerpt
from tablepost.games.goldfish.data.words import signs
from tablepost.games.goldfish.engine.order import CHIP, Order
from tablepost.games.goldfish.engine.view import View
from tablepost.games.goldfish.orders.checking import RULE_OF_PHASE, Rehearsal
from tablepost.games.goldfish.orders.pairing import (
    CALLERS,
    CALLING,
    SOME,
    by_places,
    in_turn,
    may_call,
    out_of_turn,
    signature_at,
)
from tablepost.games.goldfish.orders.vocabulary import lexicon_for
from tablepost.games.goldfish.orders.writing import written
from tablepost.markup.words import Phrase
from tablepost.referee.lexicon import UNKNOWN, Token
from tablepost.referee.line_reader import ReadLine
from tablepost.referee.orders import Vocabulary, words_of
from tablepost.referee.passages import ORDERING
from tablepost.referee.reader import Reader
from tablepost.referee.refusal import Ambiguous, Reason, Refusal
from tablepost.referee.remarks import Remark
from tablepost.referee.roles import JOINTS, VERB, cut_at_verbs, divided
from tablepost.referee.word_table import Word

_VERB_OF_PHASE = {"forget": "forget", "choose": "fight", "keep": "keep", "heal": "heal"}
_ONLY_ONCE = Order("stop"), Order("draw"), Order("heal")  # so said twice, they are only repeated
_NO_CALLS = Order("attack")  # a heading, which the next line must fill


class OrderReader(Reader[Order, list[Order]]):
    things = ("mark", "monster", "player", "chip", "none", "several")
    people = ("player",)
    described = ("monster",)
    referents = ("mark", "monster", "player")
    vague = ("chip", "fight", "take", *CALLING)

    def __init__(self, view: View, names: Sequence[str]) -> None:
        super().__init__(lexicon_for(view, names), view.viewer)
        self.view, self.names = view, names
        self.now = Rehearsal(view, names, "")

    def written(self, plan: list[Order], lang: str) -> str:
        return "\n".join(written(order, self.names, self.view.leader, lang) for order in plan)

    def kinds(self, word: Word) -> list[str]:
        return [*super().kinds(word), f"phase:{self.view.phase}"]

    def read_line(self, tokens: Sequence[Token], before: Sequence[Order]) -> Sequence[Order]:
        if name := signature_at(tokens, self.sender):
            orders = self.read_line(tokens[:name], before)
            return (*orders, *super().read_line(tokens[name:], (*before, *orders)))
        self._rehearse(before)
        tokens = [*(token.preferring(VERB) for token in tokens[:1]), *tokens[1:]]  # even if somebody is called so
        self._require_distinct_names(tokens)
        covered = len(self.view.cards[self.now.target].marks) - len(self.now.marks_left) if self.now.target else 0
        tokens = tokens if covered or self.now.phase == "forget" else by_places(tokens)
        words = [token.word for token in tokens]
        if self.now.phase != "forget" and (word := out_of_turn(words, covered)):
            what = Phrase("referee.unread.stray", word=excerpt(word.typed))
            raise self.unreadable(what, Phrase("goldfish.instead.in_turn"), "G10")
        return super().read_line(tokens, before)

    def understand(self, words: list[Word], before: Sequence[Order]) -> Sequence[Order]:
        self._rehearse(before)
        if before and self._is_signature(words):
            return ()
        if self.now.phase != "forget" and any(word.role == "player" for word in words):  # `Cho, your star`
            words = [word for word in words if word.role != "yours"]
        if self.now.phase != "attack":  # `M07 for me`, `the nurse heals M13`
            words = [word for word in words if (word.role, word.case) != ("self", "for")]
            words = [word for word in words if word.values != (self.view.healer,) or word is words[-1]]
        for word, following in pairwise(words):  # `Tom (me)`, `自分のチップ`
            if (word.role, word.case, following.role) == ("self", "of", "chip"):
                words = [each for each in words if each is not word]
            if {word.role, following.role} == {"player", "self"} and self._is_me(word) and self._is_me(following):
                words = [each for each in words if each is not word or word.postposed]
        orders: list[Order] = []
        clauses = self._less_kept(_less_skipped(list(self._clauses(words))))
        first, second, *_ = ({word.role for word in clause} for clause in (*clauses[:2], [], []))
        if self.now.phase != "attack" and "chip" in first and "monster" in second:
            clauses[:2] = clauses[1::-1]  # `チップを使ってM05を倒す`
        while clauses:
            rest = [word for clause in clauses for word in clause]
            if self.now.last_verb == "forget" and {word.value for word in rest if word.role != "pronoun"} == {"forget"}:
                break  # `I can spare a star, so forget it`
            if self.now.phase == "attack" and (calls := in_turn(rest, self.now.marks_left)):
                clauses = [[Word(VERB, ("call",)), *calls]]
            follows_calls, names_monster = bool(orders and orders[-1].calls), any(w.role == "monster" for w in rest)
            for order in self._orders(clauses.pop(0), follows_calls=follows_calls, names_monster=names_monster):
                is_repeated = order in _ONLY_ONCE and order in (*before, *orders)[-1:]  # `Enough, end the round`
                is_verb_alone = order == _NO_CALLS and orders and orders[-1].calls  # `Ben、Cho、攻撃`
                if not (is_repeated or is_verb_alone):
                    if order != _NO_CALLS:
                        self.now.take(order)
                    orders.append(order)
        return orders

    def checked(self, lines: Sequence[ReadLine[Order]]) -> list[Order]:
        if refusal := next((line.refusal for line in lines if line.refusal), None):
            raise refusal
        orders = [order for line in lines for order in line.items]
        self.typed = lines[-1].typed
        if orders[-1] == _NO_CALLS or (_NO_CALLS, Order("stop")) in pairwise(orders):
            raise self.unreadable(Phrase("goldfish.refusal.no_calls"), self.now.way_out(), "G10")
        plan: list[Order] = []
        for order in self.now.plan:
            if order.calls and plan and plan[-1].calls:
                order = order._replace(calls=plan.pop().calls + order.calls)
            plan.append(order)
        return plan

    def unknown(self, word: Word, line: Sequence[Word]) -> Refusal:
        [reason] = super().unknown(word, line).reasons
        verb = next((each.value for each in line if each.role == VERB), "")
        lacks_monster = verb == _VERB_OF_PHASE.get(self.now.phase) != "forget" and all(
            each.role != "monster" for each in line
        )
        if word.role == UNKNOWN and lacks_monster and not self.nearest(word.typed):
            return self.now.no_such_monster()
        is_beside_orders = self.now.plan and self.now.phase != "attack"
        keeps = is_beside_orders or self.nearest(word.typed)
        return self.unreadable(reason.what, reason.instead if keeps else self.now.way_out())

    def stray(self, word: Word, instead: Phrase | None = None) -> Refusal:
        return super().stray(word, instead or self.now.way_out())

    def may_add(self, remark: Remark, plan: list[Order]) -> bool:
        """Any order but a call is whole by itself."""
        return bool(self.now.marks_left) and self.now.last_verb != "stop" and may_call(remark, self.is_others)

    def _rehearse(self, orders: Sequence[Order]) -> None:
        self.now = Rehearsal(self.view, self.names, self.typed)
        for order in orders:
            if order != _NO_CALLS:
                self.now.take(order)

    def _require_distinct_names(self, tokens: Sequence[Token]) -> None:
        """With players called Ann, Lee and Ann Lee, only punctuation can say who is meant."""
        if not any(" " in name for name in self.names):
            return
        known = Vocabulary((name, name) for name in (*self.names, "self", "chip"))
        is_punctuated = any(token.role in ("comma", "quote") for token in tokens)
        for is_caller, group in groupby(tokens, lambda token: token.role in CALLERS):
            run = [token.word.typed for token in group]
            if is_caller and not (is_punctuated and len(run) == 1):
                words = words_of(" ".join(run))
                ways = [1] + [0] * len(words)
                for start in range(len(words)):
                    for _, end in known.starting(words, start):
                        ways[end] += ways[start]
                if ways[-1] > 1:
                    what = Phrase("goldfish.refusal.ambiguous_names")
                    raise Ambiguous(Reason(what, "G10", self.typed, Phrase("goldfish.instead.commas")))

    def _is_me(self, word: Word) -> bool:
        return word.role in ("speaker", "self") or (word.role, word.value) == self.sender

    def _is_signature(self, words: Sequence[Word]) -> bool:
        """The sender's own name, on a line after their orders. While a mark is left it could also be a call."""
        name, *others = (word for word in words if word.role not in JOINTS)
        if (
            others
            or name.role != "player"
            or not self._is_me(name)
            or (self.now.phase == "attack" and not self.is_last)
        ):
            return False
        if self.now.phase == "attack" and self.now.last_verb == "attack" and not self.now.struck:
            if ORDERING in name.tags:  # one of a list
                return False
            what = Phrase("goldfish.refusal.signature", word=excerpt(name.typed))
            return not self.one(["", "call"], what, Phrase("goldfish.instead.self"))
        return True

    def _clauses(self, words: list[Word]) -> Iterator[list[Word]]:
        """Each has one verb at most. A mark that stands alone goes with its neighbour, as in `circle, Ben`."""
        waiting: list[Word] = []
        pieces = [
            piece for part in divided(words) for piece in cut_at_verbs(_less_vague_verbs(part), self._takes_nothing)
        ]
        for word, following in pairwise(words):  # `攻撃するのはやめる` takes an order back
            if (
                following.role == VERB
                and following.value in ("stop", "pass")
                and word.postposed
                and not self._is_me(word)
            ):
                raise self.stray(following)
        for place, piece in enumerate(pieces):
            waiting += (word for word in piece if word.role not in JOINTS and word.role != "first")
            roles = {word.role for word in waiting}
            rest = {word.role for later in pieces[place + 1 : place + 2] for word in later} - JOINTS
            lacks_object = roles == {VERB} and not self._takes_nothing(waiting[0]) and VERB not in rest
            lacks_object |= roles == {"speaker", VERB} and rest == {"monster"}  # `I'll keep the short one, M04`
            is_addressed = roles == {"player"} and rest == {VERB, "mark"}  # `Ben, play a circle`
            ends_in_marks = rest == {"mark"} and place == len(pieces) - 2  # `M11, ○◇△□`
            if waiting and not (
                rest and (lacks_object or is_addressed or ends_in_marks or roles <= {"mark", "middle"})
            ):
                yield waiting
                waiting = []

    def _less_kept(self, clauses: list[list[Word]]) -> list[list[Word]]:
        """`I keep the heart and lose the square` forgets the square."""
        keeping = [each for each in clauses if any((word.role, word.value) == (VERB, "keep") for word in each)]
        others = [each for each in clauses if each not in keeping]
        kept = {word.value for each in keeping for word in each if word.role == "mark"}
        lost = {word.value for each in others for word in each if word.role == "mark"}
        forgets = any((word.role, word.value) == (VERB, "forget") for each in others for word in each)
        return others if forgets and lost and not kept & lost else clauses

    def _takes_nothing(self, verb: Word) -> bool:
        return verb.value in ("draw", "stop", "pass")

    def _orders(self, clause: list[Word], *, follows_calls: bool, names_monster: bool) -> Iterator[Order]:
        """Each is taken before the next is made, so the phase moves on."""
        said = next((word for word in clause if word.role == VERB), None)
        verb = said.value if said else ""
        if verb == "take":  # to take a mark is to keep it, and never to forget it
            verb = "keep" if self.now.phase == "forget" else "choose"
        if said and (usual := {"forget": "forget", "attack": "play"}.get(self.now.phase, "")) in said.tags:
            verb = usual  # `give up the heart`, `put down a diamond`
        words = self._less_subject(clause, said, follows_calls=follows_calls)
        if verb in ("draw", "stop", "pass"):
            yield self._bare(verb, words)
            return
        phase = self.now.phase
        if phase == "choose" and not words and (verb in ("attack", "play") or not said):
            return  # `I'd like to continue, and draw`
        if not words and verb == "choose" and names_monster:
            return  # `I'll take the short one, M04`
        if not words and ((verb == "fight" and follows_calls) or (verb == "choose" and self.now.last_verb == "draw")):
            return  # `チップを使って倒す`, `Draw, and I'll pick one`
        is_it = any(word.role == "pronoun" for word in words) or (verb == "heal" and not words)
        if is_it and not words[1:] and verb == "fight" and self.now.last_verb in ("fight", "keep"):
            return  # `I take M07 and fight it`
        if is_it and verb == _VERB_OF_PHASE.get(phase) != "forget" and len(only := self.now.choices()) == 1:
            words = [Word("monster", tuple(only)), *(word for word in words if word.role != "pronoun")]
        naming = [word for word in words if word.role in ("monster", "middle", "none")]
        if naming or (phase in ("choose", "heal") and verb not in CALLING):
            naming += (word for word in words if word.role == "player" and word.case in ("of", "from", "near"))
            naming += (word for word in words if word.role == "self" and word.case == "near")
        calling = [word for word in words if word not in naming]
        if verb == "forget" or (phase == "forget" and verb in ("", "choose")):
            yield self._forget(words, verb)
            return
        if verb in ("keep", "heal") or naming or (verb in ("fight", "choose") and phase != "attack"):
            if phase == "attack" and verb not in ("keep", "heal") and self._fitting(naming) == [self.now.target]:
                yield _NO_CALLS
            else:
                yield self._choice(naming, verb)
            if verb not in CALLING and not any(word.role in CALLERS for word in calling):
                self._require_row(calling)
                return
            if not calling:
                return
        self.now.require("attack")
        yield Order("attack", calls=self._calls(calling, verb))

    def _less_subject(self, clause: list[Word], verb: Word | None, *, follows_calls: bool) -> list[Word]:
        """The sender is called in `Ben, I, Cho` and `I play the star`, and not in `I call Ben` or `I attack`."""
        place = clause.index(verb) if verb else len(clause)
        before, after = clause[:place], clause[place + 1 :]
        first = clause[0]
        is_subject = first.role == "speaker" or first.case == "subject" or (verb and not verb.verb_last and before)
        if self._is_me(first) and (is_subject or self.now.phase != "attack") and first.case not in ("with", "near"):
            others = {word.role for word in (*before[1:], *after)}
            plays = not verb or verb.value == "play" or (follows_calls and verb.value == "attack" and not others)
            if self.now.phase == "attack" and verb and verb.value == "play" and "player" in others:
                raise self.stray(first)  # `僕がやって Ben` may call both
            if self.now.phase != "attack" or others & {*CALLERS, "monster"} or not plays:
                before = before[1:]
        if verb and all(any(word.role in CALLERS for word in side) for side in (before, after)):
            raise self.stray(before[-1])
        is_victim = verb and not verb.verb_last and after and after[0].role == "self" and not after[0].case
        if is_victim and any(word.role == "monster" for word in before):  # `The lantern beat me`
            raise self.stray(after[0])
        return before + after

    def _bare(self, verb: str, words: Sequence[Word]) -> Order:
        if words and [(word.role, word.value) for word in words] != [self.sender]:
            raise self.stray(words[0])
        if verb == "pass" and self.now.phase == "attack":
            self.one(["stop"], Phrase("goldfish.refusal.gives_up"), self.now.way_out(), sure=False)
        return Order({"heal": "heal"}.get(self.now.phase, "stop") if verb == "pass" else verb)

    def _forget(self, words: Sequence[Word], verb: str) -> Order:
        self.now.require("forget")
        if other := next((word for word in words if word.role != "mark" and not self._is_me(word)), None):
            raise self.stray(other)
        marks = list(dict.fromkeys(word.value for word in words if word.role == "mark"))
        return Order("forget", self.one(marks, Phrase("goldfish.refusal.one_mark"), self.now.way_out()))

    def _choice(self, words: Sequence[Word], said: str) -> Order:
        now = self.now
        verb = _VERB_OF_PHASE.get(now.phase, "fight")
        is_loose = (
            said in ("", "choose")
            or (said in ("play", "call") and verb != "heal")
            or (said, verb) in (("attack", "fight"), ("fight", "keep"), ("attack", "keep"))
        )
        if said != verb and not is_loose and not (self.guessing and {said, verb} <= {"fight", "keep", "attack"}):
            now.require("attack" if said in CALLING else said)
            raise self.stray(words[0])
        now.require(verb)
        leaves_all = words and "leaving" in words[0].tags and self._fitting(words[1:]) == now.choices()
        if verb == "heal" and words and (leaves_all or all(word.role == "none" for word in words)):
            return Order("heal")
        if other := next((word for word in words if word.role == "none" or verb == "forget"), None):
            raise self.stray(other)
        if not words:
            return Order(
                verb, self.one(now.choices(), Phrase("goldfish.refusal.no_monster"), now.way_out(), sure=False)
            )
        if not (fitting := self._fitting(words)):
            if len(named := [word for word in words if word.role == "monster"]) > 1:
                raise self.stray(named[1])
            raise now.no_such_monster()
        what = Phrase("goldfish.refusal.ambiguous_monster", monsters=fitting)
        return Order(verb, self.one(fitting, what, rule=RULE_OF_PHASE[now.phase]))

    def _fitting(self, words: Sequence[Word]) -> list[str]:
        """The monsters that all of the words fit: by name, or by where they lie."""
        now = self.now
        holders = {card.id: card.holder for card in now.table.values()}
        holders |= {now.target: self.view.leader} if now.target else {}
        fitting = now.choices() if now.phase == "keep" else list(holders)
        for word in words:
            if word.role == "monster":
                fitting = [monster for monster in fitting if monster in word.values]
            elif word.role == "middle" and now.phase == "keep":
                fitting = [monster for monster in fitting if monster in now.choices()[1:-1]]
            else:
                holder = None if word.role == "middle" else self._caller(word) if word.role in CALLERS else CHIP
                fitting = [monster for monster in fitting if holders.get(monster, CHIP) == holder != CHIP]
        return fitting

    def _require_row(self, words: Sequence[Word]) -> None:
        """A monster's marks may be copied from a report along with its name."""
        if words and [word.value for word in words] != list(self.now.marks_left):
            raise self.stray(words[0])

    def _calls(self, words: Sequence[Word], verb: str) -> tuple[int, ...]:
        calls: list[int] = []
        marks: list[str] = []
        roles = {word.role for word in words}
        for word, last in zip(words, (None, *words), strict=False):
            if word.role == "mark":  # `♥ heart` is one mark
                marks += [word.value] * (last is None or last.values != word.values or last.typed == word.typed)
            elif word.role == "chip" and word.value != SOME:
                calls += [CHIP] * int(word.value)
            elif word.role == "speaker" and "player" not in roles:  # `my star`, `my chip`
                calls += [self.view.leader] * (not calls and roles.isdisjoint(CALLERS))
            elif word.role in ("player", "self") and word.case != "near":
                calls.append(self._caller(word))
            elif word.role != "pronoun" or not (word.case == "at" or verb == "attack"):  # `spend a chip on it`
                raise self.stray(word)
        if verb == "play" and len(marks) == 1 and not calls:
            calls = [self.view.leader]
        if marks and not calls:
            raise self.unreadable(Phrase("goldfish.refusal.no_calls"), self.now.way_out(), "G10")
        if marks and marks != list(self.now.marks_left[: len(calls)]):
            what = Phrase("goldfish.refusal.other_marks", row=signs(self.now.marks_left))
            raise self.unreadable(what, Phrase("goldfish.instead.in_turn"), "G10")
        return tuple(calls)

    def _caller(self, word: Word) -> int:
        if word.role != "player":
            return CHIP if word.role == "chip" else self.view.leader
        what = Phrase("goldfish.refusal.ambiguous_player", names=[self.names[int(seat)] for seat in word.values])
        return int(self.one(word.values, what))


def _less_skipped(clauses: list[list[Word]]) -> list[list[Word]]:
    """`I'll skip the tadpole and draw` only draws."""

    def skips(clause: list[Word]) -> bool:
        return any(word.value == "pass" for word in clause) and any(word.role == "monster" for word in clause)

    draws = clauses[1:] and [word.value for word in clauses[-1] if word.role != "speaker"] == ["draw"]
    return [clause for clause in clauses if not (draws and skips(clause))]


def _less_vague_verbs(part: list[Word]) -> list[Word]:
    """`choose` adds nothing to a verb that says what for, nor `fight` to `the next one`: `忘れるのは△にします`."""
    verbs = [word for word in part if word.role == VERB]
    draw = next((word for word in verbs if word.value == "draw"), None)
    if draw and all(word.role != "monster" for word in part):
        return [word for word in part if word is draw or word not in verbs or word.value in ("stop", "pass", "keep")]
    if [word.value for word in verbs] == ["play", "play"] and not any(word.role == "player" for word in part):
        return [word for word in part if word is not verbs[1]]  # `use my chip to cover the square`
    is_said = any(word.value in (*_VERB_OF_PHASE.values(), "stop") for word in verbs)
    return [word for word in part if not (is_said and word in verbs and word.value in ("choose", "take"))]
