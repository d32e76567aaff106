"""A sheet's clauses to orders. What a word is, a unit, a hex or a weapon, says more than where it stands."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from msgspec.structs import replace

from tablepost.errors import excerpt
from tablepost.games.friends.data.effects import ATTACKS
from tablepost.games.friends.data.model import FRIENDS
from tablepost.games.friends.data.words import spelt
from tablepost.games.friends.engine.battle import Setting
from tablepost.games.friends.engine.order import EARLY, FREE, LATE, Order
from tablepost.games.friends.engine.state import View
from tablepost.games.friends.orders import remarks
from tablepost.games.friends.orders.checking import vet
from tablepost.games.friends.orders.clauses import AIMED, Clause, Divider
from tablepost.games.friends.orders.deeds import deed, standing_order
from tablepost.games.friends.orders.moves import move
from tablepost.games.friends.orders.names import Names
from tablepost.games.friends.orders.nouns import Nouns
from tablepost.games.friends.orders.plain import PlainOrders
from tablepost.games.friends.orders.second_targets import with_else
from tablepost.games.friends.orders.sheet_reader import SheetReader
from tablepost.markup.words import Phrase
from tablepost.referee.lexicon import UNKNOWN, Lexicon, Token
from tablepost.referee.line_reader import ReadLine
from tablepost.referee.orders import typed_lines
from tablepost.referee.refusal import Illegal, Reason, Refusal, Unreadable
from tablepost.referee.remarks import Remark
from tablepost.referee.roles import JOINTS, STOP, VERB, divided
from tablepost.referee.word_table import Word

PASS = "pass"
_FORGONE = {"move": ("move",), "attack": ATTACKS}  # what `no move` and `no attack` rule out
_PLAIN_VERBS = {"move", "attack", "use"}
_BESIDE_HELP = ("unit", "timing", "postposition", "preposition")
_HEADING = ""  # the verb of a line that only names the unit of the next


class OrderReader(SheetReader):
    """Its plan keeps each `pass`, as an order with that verb."""

    things = ("unit", "kind", "hex", "entry", "standing", "player", "else", "timing")
    people = ("unit", "player")
    actors = described = ("unit",)
    referents = ("unit", "kind")
    vague = ("kind", PASS, "use", "bring", "move", "help", "regain bun")
    joins_lines = True  # `Attack: small2`, and under it `Weapon: horn`

    def __init__(
        self, lexicon: Lexicon, setting: Setting, names: Names, view: View, plain: PlainOrders | None = None
    ) -> None:
        super().__init__(lexicon, setting, names, view)
        self._divider = Divider(setting.entries, self.own)
        self._plain = plain

    def read(self, text: str) -> tuple[Order, ...]:
        lines = typed_lines(text)
        plain = [ReadLine(line, [order]) for line in lines if self._plain and (order := self._plain.order(line))]
        return self.checked(plain) if lines and len(plain) == len(lines) else super().read(text)

    def written(self, plan: Sequence[Order], lang: str) -> str:
        lines = [self.names.order(order, lang) for order in plan if order.verb != PASS]
        passes = all(order.verb in (PASS, "set") for order in plan) and len(lines) < max(1, len(plan))
        return "\n".join([*lines, *[spelt(PASS, lang)] * passes])

    def scan(self, line: str) -> list[Token]:
        return with_else(list(map(self.nouns.less_false_hex, super().scan(line))), self.nouns.is_enemy)

    def read_line(self, tokens: Sequence[Token], before: Sequence[Order]) -> Sequence[Order]:
        """Straight after a standing order's name, `hit` is a choice and no verb."""
        deeds = {token.word.value for token in tokens if token.role in (VERB, "entry", "standing")}
        if deeds <= _PLAIN_VERBS and (skill := next((each for each in tokens if "skill" in each.word.tags), None)):
            raise self.stray(skill.word)
        line: list[Token] = []
        is_choosing = False
        for token in tokens:
            token = token._replace(meanings=token.meanings[:1]) if token.role == "then" else token
            line.append(token.preferring("policy") if is_choosing else token)
            is_choosing = token.role == "standing" or (
                is_choosing and line[-1].role not in (VERB, "unit", "then", STOP)
            )
        return super().read_line(line, before)

    def understand(self, words: list[Word], before: Sequence[Order]) -> Sequence[Order]:
        self.earlier, self.line_start, self.verb = list(before), len(before), ""
        *sentences, last = divided(words, (STOP,))
        if [(word.role, word.value) for word in last if word.role not in JOINTS] == [self.sender]:  # a signature
            words = [word for sentence in sentences for word in sentence]
        if not words:
            return ()
        words = self._timed(words)
        for word in words:
            if word.role == "hex" and (name := self.nouns.hex(word)) not in self.setting.grid.cells:
                if name[:2].isalpha() and not self.setting.grid.last_name[:2].isalpha():  # `sm7`, meant for a unit
                    raise self.unknown(word._replace(role=UNKNOWN), words)
                what = Phrase("friends_orders.unread.off_map", hex=name, last=self.setting.grid.last_name)
                raise self.unreadable(what, rule="F2")
        for word, following in pairwise(word for word in words if word.role not in ("entry", "speaker")):
            # `skip attacking small1` and `小1への攻撃はパス` deny the other verb.
            denies = (word.value == PASS and not word.verb_last) or (following.value == PASS and word.postposed)
            if word.role == following.role == VERB and word.value != following.value and denies:
                raise self.stray(word if word.value == PASS else following)
        for place, (word, following) in enumerate(pairwise(words.copy())):
            if "subject" in word.tags and following.role == "then":  # `She then attacks`
                words[place : place + 2] = following, word
        clauses = self._divider.clauses(self.nouns.resolved(words, before))
        for clause in clauses:
            self.verb = self._divider.verb_of(clause)
            self.earlier += self._orders(clause, is_last=clause is clauses[-1])
        return self.earlier[len(before) :]

    def checked(self, lines: Sequence[ReadLine[Order]]) -> tuple[Order, ...]:
        """F53: each bad line is named."""
        refusals = {number: line.refusal for number, line in enumerate(lines) if line.refusal}
        reasons = [(number, refusal.reasons[0]) for number, refusal in refusals.items()]
        numbered = [(number, order) for number, line in enumerate(lines) for order in line.items]
        for (number, order), (_, following) in zip(numbered, [*numbered[1:], (0, None)], strict=False):
            is_followed = number + 1 in refusals or (following and following.unit == order.unit)
            if order.verb == _HEADING and not is_followed:
                self.typed, self.verb = lines[number].typed, ""
                reasons.append((number, self.fault("no_verb").reasons[0]))
            if order.verb == PASS and any(
                each.verb in _FORGONE.get(order.entry, ()) and order.unit in ("", each.unit) for _, each in numbered
            ):
                self.typed = lines[number].typed
                reasons.append((number, self.unreadable(Phrase("friends_orders.unread.forgone")).reasons[0]))
            moves = (each.to for _, each in numbered if each.unit == order.unit)
            if order.verb == "help" and any(moves) and self._is_only_an_aim(order, lines[number].typed):
                what, way_out = Phrase("friends_orders.unread.no_help"), Phrase("friends_orders.instead.only_move")
                reasons.append((number, Reason(what, "F36", lines[number].typed, way_out)))
        kind_of_refusal = type(next(iter(refusals.values()))) if refusals else Unreadable if reasons else Illegal
        due = [(number, order) for number, order in numbered if order.verb not in (PASS, _HEADING)]
        for place, (why, instead) in vet(self.setting, self.names, self.view, [order for _, order in due]).items():
            number = due[place][0]
            reasons.append(
                (number, Reason(self.names.fault(why.key, why.facts), why.rule, lines[number].typed, instead))
            )
        if reasons:
            raise kind_of_refusal(*(reason for _, reason in sorted(reasons, key=lambda each: each[0])))
        return tuple(
            replace(order, entry="") if order.verb == PASS else order for _, order in numbered if order.verb != _HEADING
        )

    def unknown(self, word: Word, line: Sequence[Word]) -> Refusal:
        refusal = super().unknown(word, line)
        self.verb = next((each.value.split()[0] for each in line if each.role == VERB), "")
        return refusal if self.nearest(word.typed) else self.unreadable(refusal.reasons[0].what, self.form())

    def obeys(self, word: Word) -> bool:
        return self.nouns.is_able(word)

    def is_others(self, word: Word) -> bool:
        return self.nouns.is_others(word)

    def may_add(self, remark: Remark, plan: tuple[Order, ...]) -> bool:
        return remarks.may_add(remark, plan, self.nouns, self.setting.entries, forgoes=remark.forgoes(self))

    def _orders(self, clause: Clause, *, is_last: bool) -> Iterator[Order]:
        verb = self.verb
        timing = self._timing(clause, is_last=is_last)
        last = self.earlier[-1] if self.earlier else None
        if last and not clause.subjects and not set(self.own) & {*last.targets, last.carry}:
            # `Wolf moves to G7, and she attacks`
            clause.words = [word for word in clause.words if "subject" not in word.tags]
        if not verb and clause.words:
            if not self.guessing or not clause.having("unit"):
                raise self.fault("no_verb")
            verb = self.verb = "attack"
        if (
            verb == "feed"
            and not clause.subjects
            and all(map(self.nouns.is_able, fed := clause.having("unit")))
            and fed
        ):
            verb = self.verb = "eat"  # `a bun for Serval`, who is up
            clause.subjects, clause.words = fed, [word for word in clause.words if word not in fed]
        if verb == "feed" and not clause.having("unit", "hex", "pronoun") and self._only_heals(clause):
            verb = self.verb = "eat"  # `カレーを食べさせて`
        for unit in self._actors(clause):
            order = Order(unit, "move" if self._only_rushes(unit, clause) else verb, timing=timing)
            if order.verb == "move":
                yield move(self, order, clause)
            elif verb == "repeat":
                yield self._repeated(order, clause)
            elif verb == "set":
                yield standing_order(self, order, clause)
            elif verb in (PASS, _HEADING):
                yield self._pass(order, clause)
            else:
                yield from deed(self, order, clause)

    def _only_rushes(self, unit: str, clause: Clause) -> bool:
        """`charges in to H3`, of a unit that lacks the skill."""
        is_aimless = self.verb == "charge" and [(word.role, word.case) for word in clause.words] == [("hex", "to")]
        return is_aimless and not self.setting.build(self.units[unit]).by_order.get("charge")

    def _is_only_an_aim(self, order: Order, typed: str) -> bool:
        """`Off to help Moose` says why a unit moves, if the order `help` could do Moose no good."""
        said = (token.word for token in self.lexicon.scan(typed) if token.role not in JOINTS)
        is_plain = all(word.role in _BESIDE_HELP or "plain_help" in word.tags for word in said)
        return not (is_plain or self.nouns.can_be_helped(Word("unit", order.targets)))

    def _only_heals(self, clause: Clause) -> bool:
        """Whether the meal that it names can get nobody up."""
        meals = [self.setting.entries.get(word.value) for word in clause.having("entry")]
        is_anybody_down = any(not unit.hp and unit.side == FRIENDS for unit in self.units.values())
        return any(
            meal and meal.order == "eat" and not (is_anybody_down and "revives" in meal.effects) for meal in meals
        )

    def _timed(self, words: list[Word]) -> list[Word]:
        """あとで with nothing after it may mean `late`. A time that opens a sentence goes with what follows."""
        last = next((word for word in reversed(words) if word.role not in ("comma", STOP)), words[-1])
        words = [word for word in words if word.role != "first" or word is last or last.role != VERB]  # `まず立つ`
        if (last.role, last.value) == ("then", "late"):
            words = [word._replace(role="first") if word is last else word for word in words]
        opening, *others = divided(words, (STOP,))
        timing = [word for word in opening if word.role == "timing"]
        if timing and others and not any(word.role in ("unit", "kind", "hex", "entry") for word in opening):
            raise self.stray(timing[0])  # `Early start!`
        parts = divided(words)
        for place, part in enumerate(parts[:-1]):
            opens = not place or any(word.role in ("then", STOP) for word in parts[place - 1])
            if opens and [word.role for word in part] == ["timing", "comma"]:
                del part[1]
        return [word for part in parts for word in part]

    def _timing(self, clause: Clause, *, is_last: bool) -> int:
        """`first` only says which clause comes first. At a line's end it may mean `early`, which is a guess."""
        said = {word.value for word in clause.having("timing")}
        is_told_late = self.verb == "move" and any(order.verb in ATTACKS for order in self.earlier[-1:])
        if is_last and clause.words and (last := clause.words[-1]).role == "first" and not is_told_late:
            said.add(self.one([last.value or "early"], Phrase("friends_orders.unread.first"), sure=False))
        if self.earlier and (last_of := [word for word in clause.having("timing") if "remaining" in word.tags]):
            what = Phrase("referee.unread.stray", word=excerpt(last_of[0].typed))  # it may only be the last order
            self.one(["late"], what, self.form(), sure=False)
        if placed := [word for word in clause.having("timing") if word.case in ("of", "from", "toward")]:
            raise self.stray(placed[0])  # 先 is also `beyond`
        if len(said) > 1:
            raise self.stray(clause.having("timing")[-1])
        clause.words = [word for word in clause.words if word.role not in ("timing", "first")]
        return EARLY if "early" in said else LATE if said else 0

    def _actors(self, clause: Clause) -> list[str]:
        """Those named, or else those of the order before, or else the sender's only unit that is up."""
        named = clause.subjects
        if (not named or self.verb in AIMED) and (
            actor := next(filter(lambda word: self._acts(word, clause), clause.having("unit")), None)
        ):
            clause.words.remove(actor)  # `move Wolf to G7`, `attack small2 with Wolf`
            named = [*named, actor]
        able = self.nouns.able
        actors: list[str] = []
        for word in named:
            mine = [unit for unit in word.values if unit in able]
            actors += (
                mine
                if word.rank == Nouns.ALL or (mine and self.verb == PASS)
                else [self.one_unit(mine or word.values, word)]
            )
        if actors or self.verb == PASS:
            return actors or [self.earlier[-1].unit if self.earlier else "".join(able[:1]) * (len(able) == 1)]
        if self.earlier and self.earlier[-1].unit in able:
            return [self.earlier[-1].unit]
        what = Phrase("friends_orders.unread.no_subject", units=[self.names.unit(unit) for unit in able[:8]])
        return [self.one(able, what, Phrase("friends_orders.instead.name_it"))]

    def _acts(self, word: Word, clause: Clause) -> bool:
        if word.case == "for" or (word.case == "of" and clause.having("entry")):  # `with Lion's flurry`
            return not clause.subjects and self.nouns.is_able(word)
        if clause.subjects:  # `ヒグマとフクロウで`
            return word.case == "with" and word.postposed and self.nouns.is_able(word) and word is clause.words[0]
        if word.case == "with" and self.verb == "move" and not self.earlier[self.line_start :]:
            return self.nouns.is_able(word)  # `I go to F3 with Lion`
        if word.case == "with" and self.verb not in (PASS, "move"):
            return set(word.values) <= set(self.own) and len(clause.having("unit", "hex")) > (self.verb in AIMED)
        is_alone = self.verb not in (*AIMED, "interfere") and not {"carry", "drop", "jump"} & clause.said
        is_first = word is clause.words[0] and len(clause.having("unit")) > 1 and self.verb == "move"
        if self.verb in FREE and word.case == ("to" if word.postposed else "at") and self.nouns.is_able(word):
            return True  # `Use Wild release on Moose`, `トキに歌ってもらう`
        cases = ("", "object", "of") if self.verb == "set" else ("", "object")
        return (is_alone or (is_first and word.value in self.own)) and word.case in cases

    def _repeated(self, order: Order, clause: Clause) -> Order:
        """`Serval goes to H5 and does the same`"""
        model = next((each for each in reversed(self.earlier) if each.unit != order.unit), None)
        if not model or model.verb not in ATTACKS or clause.words:
            raise self.stray(clause.verbs[0])
        return replace(model, unit=order.unit)

    def _pass(self, order: Order, clause: Clause) -> Order:
        if order.unit and order.unit not in self.own and any("plain_pass" not in verb.tags for verb in clause.verbs):
            raise Illegal.because(self.names.fault("not_yours", {"unit": order.unit}), "F53", self.typed)
        order = replace(order, entry=next((verb.values[1] for verb in clause.verbs if verb.values[1:]), ""))
        for word in clause.words:
            if word.role == "self" and word.case in ("from", "of"):  # `no orders from me`
                continue
            if word.role != "hex" or not order.unit or word.case not in ("", "at", "with"):
                raise self.stray(word)
            if (name := self.nouns.hex(word)) != self.end_of(order.unit):
                return replace(order, verb="move", to=self.elsewhere(order.unit, name))
        return order
