"""A sheet's clauses to orders. What a word is, a unit, a hex or a weapon, says more than where it stands."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from msgspec.structs import replace

from tablepost.errors import excerpt
from tablepost.games.friends.data.effects import ATTACKS
from tablepost.games.friends.data.words import POLICIES, spelt
from tablepost.games.friends.engine.battle import Battle, Setting
from tablepost.games.friends.engine.choices import legal_moves
from tablepost.games.friends.engine.order import EARLY, LATE, Order
from tablepost.games.friends.engine.state import GONE, Unit, View
from tablepost.games.friends.orders import remarks
from tablepost.games.friends.orders.advice import targets_in_reach
from tablepost.games.friends.orders.checking import vet
from tablepost.games.friends.orders.clauses import AIMED, Clause, Divider
from tablepost.games.friends.orders.names import Names
from tablepost.games.friends.orders.nouns import Nouns
from tablepost.games.friends.orders.plain import PlainOrders
from tablepost.games.friends.orders.second_targets import ABSENT, in_turn, with_else
from tablepost.languages import FALLBACK, LANGUAGES
from tablepost.markup.words import Phrase
from tablepost.referee.asides import Aside
from tablepost.referee.lexicon import Lexicon, Token
from tablepost.referee.orders import typed_lines, words_of
from tablepost.referee.reader import Reader, ReadLine
from tablepost.referee.refusal import Illegal, Reason, Refusal, Unreadable
from tablepost.referee.roles import JOINTS, STOP, VERB, divided
from tablepost.referee.word_table import PART, TERM, Word

MOST_TARGETS = 20
MOST_HINDERED = 3  # F48
PASS = "pass"
_SUBJECT_PRONOUNS = ("she", "he")
_FORGONE = {"move": ("move",), "attack": ATTACKS}  # what `no move` and `no attack` rule out
_HEADING = ""  # the verb of a line that only names the unit of the next


class OrderReader(Reader[Order, tuple[Order, ...]]):
    """Its plan keeps each `pass`, as an order with that verb."""

    things = ("unit", "kind", "hex", "entry", "standing", "player", "else", "timing")
    people = ("unit", "player")
    actors = referents = ("unit",)
    joins_lines = True  # `Attack: small2`, and under it `Weapon: horn`

    def __init__(
        self, lexicon: Lexicon, setting: Setting, names: Names, view: View, plain: PlainOrders | None = None
    ) -> None:
        super().__init__(lexicon, view.seat)
        self.setting, self.names, self.view = setting, names, view
        self.units = {unit.id: unit for unit in view.board.units}
        self._nouns = Nouns(setting, view, self.units)
        self.own = self._nouns.own
        self._divider = Divider(setting.entries, self.own)
        self._earlier: list[Order] = []
        self._line_start = 0  # among those
        self._verb = ""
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
        tokens = with_else(list(map(self._nouns.less_false_hex, super().scan(line))), self._nouns.is_enemy)
        for place, (have, unit, deed) in enumerate(zip(tokens, tokens[1:], tokens[2:], strict=False)):
            if have.meanings[0].typed.casefold() == "have" and unit.role == "unit" and deed.role == "entry":
                tokens[place] = have._replace(meanings=(have.meanings[0]._replace(role="filler"),))  # `Have Ibis kick`
        return tokens

    def read_line(self, tokens: Sequence[Token], before: Sequence[Order]) -> Sequence[Order]:
        """Straight after a standing order's name, `hit` is a choice and no verb."""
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
        self._earlier, self._line_start, self._verb = list(before), len(before), ""
        *sentences, last = divided(words, (STOP,))
        if [(word.role, word.value) for word in last if word.role not in JOINTS] == [self.sender]:  # a signature
            words = [word for sentence in sentences for word in sentence]
        if not words:
            return ()
        words = self._timed(words)
        for word in words:
            if word.role == "hex" and (name := self._nouns.hex(word)) not in self.setting.grid.cells:
                what = Phrase("friends_orders.unread.off_map", hex=name, last=self.setting.grid.last_name)
                raise self.unreadable(what, rule="F2")
        for word, following in pairwise(word for word in words if word.role not in ("entry", "speaker")):
            # `skip attacking small1` and `小1への攻撃はパス` deny the other verb.
            denies = (word.value == PASS and not word.verb_last) or (following.value == PASS and word.postposed)
            if word.role == following.role == VERB and word.value != following.value and denies:
                raise self.stray(word if word.value == PASS else following)
        for place, (word, following) in enumerate(pairwise(words.copy())):
            if word.typed.casefold() in _SUBJECT_PRONOUNS and following.role == "then":  # `She then attacks`
                words[place : place + 2] = following, word
        clauses = self._divider.clauses(self._nouns.resolved(words, before))
        for clause in clauses:
            self._verb = self._divider.verb_of(clause)
            self._earlier += self._orders(clause, is_last=clause is clauses[-1])
        return self._earlier[len(before) :]

    def checked(self, lines: Sequence[ReadLine[Order]]) -> tuple[Order, ...]:
        """F53: each bad line is named."""
        refusals = {number: line.refusal for number, line in enumerate(lines) if line.refusal}
        reasons = [(number, refusal.reasons[0]) for number, refusal in refusals.items()]
        numbered = [(number, order) for number, line in enumerate(lines) for order in line.items]
        for (number, order), (_, following) in zip(numbered, [*numbered[1:], (0, None)], strict=False):
            is_followed = number + 1 in refusals or (following and following.unit == order.unit)
            if order.verb == _HEADING and not is_followed:
                self.typed, self._verb = lines[number].typed, ""
                reasons.append((number, self._fault("no_verb").reasons[0]))
            if order.verb == PASS and any(
                each.verb in _FORGONE.get(order.entry, ()) and order.unit in ("", each.unit) for _, each in numbered
            ):
                self.typed = lines[number].typed
                reasons.append((number, self.unreadable(Phrase("friends_orders.unread.forgone")).reasons[0]))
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
        self._verb = next((each.value.split()[0] for each in line if each.role == VERB), "")
        return refusal if self.nearest(word.typed) else self.unreadable(refusal.reasons[0].what, self._form())

    def stray(self, word: Word, instead: Phrase | None = None) -> Refusal:
        return super().stray(word, instead or self._form())

    def is_others(self, word: Word) -> bool:
        return self._nouns.is_others(word)

    def may_add(self, aside: Aside, plan: tuple[Order, ...]) -> bool:
        return remarks.may_add(aside, plan, self._nouns)

    def _orders(self, clause: Clause, *, is_last: bool) -> Iterator[Order]:
        verb = self._verb
        timing = self._timing(clause, is_last=is_last)
        last = self._earlier[-1] if self._earlier else None
        if last and not clause.subjects and not set(self.own) & {*last.targets, last.carry}:
            # `Wolf moves to G7, and she attacks`
            clause.words = [word for word in clause.words if word.typed.casefold() not in _SUBJECT_PRONOUNS]
        if not verb and clause.words:
            if not self.guessing or not clause.having("unit"):
                raise self._fault("no_verb")
            verb = self._verb = "attack"
        if (
            verb == "feed"
            and not clause.subjects
            and all(map(self._nouns.is_able, fed := clause.having("unit")))
            and fed
        ):
            verb = self._verb = "eat"  # `a bun for Serval`, who is up
            clause.subjects, clause.words = fed, [word for word in clause.words if word not in fed]
        for unit in self._actors(clause):
            order = Order(unit, verb, timing=timing)
            if verb == "move":
                yield self._move(order, clause)
            elif verb == "repeat":
                yield self._repeated(order, clause)
            elif verb == "set":
                yield self._standing(order, clause)
            elif verb in (PASS, _HEADING):
                yield self._pass(order, clause)
            else:
                yield from self._deed(order, clause)

    def _timed(self, words: list[Word]) -> list[Word]:
        """あとで with nothing after it may mean `late`. A time that opens a sentence goes with what follows."""
        last = next((word for word in reversed(words) if word.role not in ("comma", STOP)), words[-1])
        if (last.role, last.value) == ("then", "late"):
            words = [word._replace(role="first") if word is last else word for word in words]
        words = [  # `that last little one`
            word
            for word, following in pairwise((*words, words[-1]))
            if not (word.typed.casefold() == "last" and following.role in ("kind", "unit") and not following.case)
        ]
        parts = divided(words)
        for place, part in enumerate(parts[:-1]):
            opens = not place or any(word.role in ("then", STOP) for word in parts[place - 1])
            if opens and [word.role for word in part] == ["timing", "comma"]:
                del part[1]
            elif not place and [word.role for word in part[:2]] == ["timing", STOP]:  # `Last one!`
                raise self.stray(part[0])
        return [word for part in parts for word in part]

    def _timing(self, clause: Clause, *, is_last: bool) -> int:
        """`first` only says which clause comes first. At a line's end it may mean `early`, which is a guess."""
        said = {word.value for word in clause.having("timing")}
        if is_last and clause.words and (last := clause.words[-1]).role == "first":
            said.add(self.one([last.value or "early"], Phrase("friends_orders.unread.first"), sure=False))
        if len(said) > 1:
            raise self.stray(clause.having("timing")[-1])
        clause.words = [word for word in clause.words if word.role not in ("timing", "first")]
        return EARLY if "early" in said else LATE if said else 0

    def _actors(self, clause: Clause) -> list[str]:
        """Those named, or else those of the order before, or else the sender's only unit that is up."""
        named = clause.subjects
        if (not named or self._verb in AIMED) and (
            actor := next(filter(lambda word: self._acts(word, clause), clause.having("unit")), None)
        ):
            clause.words.remove(actor)  # `move Wolf to G7`, `attack small2 with Wolf`
            named = [*named, actor]
        able = [unit for unit in self.own if self.units[unit].hp]
        actors: list[str] = []
        for word in named:
            mine = [unit for unit in word.values if unit in able]
            actors += (
                mine
                if word.rank == Nouns.ALL or (mine and self._verb == PASS)
                else [self._one_unit(mine or word.values, word)]
            )
        if actors or self._verb == PASS:
            return actors or [self._earlier[-1].unit if self._earlier else "".join(able[:1]) * (len(able) == 1)]
        if self._earlier and self._earlier[-1].unit in able:
            return [self._earlier[-1].unit]
        what = Phrase("friends_orders.unread.no_subject", units=[self.names.unit(unit) for unit in able[:8]])
        return [self.one(able, what, Phrase("friends_orders.instead.name_it"))]

    def _acts(self, word: Word, clause: Clause) -> bool:
        if word.case == "for":  # `Wild release for Serval`
            return not clause.subjects and self._nouns.is_able(word)
        if clause.subjects:  # `ヒグマとフクロウで`
            return word.case == "with" and word.postposed and self._nouns.is_able(word) and word is clause.words[0]
        if word.case == "with" and self._verb == "move" and not self._earlier[self._line_start :]:
            return self._nouns.is_able(word)  # `I go to F3 with Lion`
        if word.case == "with" and self._verb not in (PASS, "move"):
            return set(word.values) <= set(self.own) and len(clause.having("unit", "hex")) > (self._verb in AIMED)
        is_alone = self._verb not in (*AIMED, "interfere") and not {"carry", "drop", "jump"} & self._said(clause)
        is_first = word is clause.words[0] and len(clause.having("unit")) > 1 and self._verb == "move"
        cases = ("", "object", "of") if self._verb == "set" else ("", "object")
        return (is_alone or (is_first and word.value in self.own)) and word.case in cases

    def _repeated(self, order: Order, clause: Clause) -> Order:
        """`Serval goes to H5 and does the same`"""
        model = next((each for each in reversed(self._earlier) if each.unit != order.unit), None)
        if not model or model.verb not in ATTACKS or clause.words:
            raise self.stray(clause.verbs[0])
        return replace(model, unit=order.unit)

    def _pass(self, order: Order, clause: Clause) -> Order:
        # Only the plain words may be said of another player's unit: any others are more likely chat.
        plain = (*(spelt(PASS, lang) for lang in LANGUAGES), "wait", "待機")
        if (
            order.unit
            and order.unit not in self.own
            and any(not verb.typed.lower().startswith(plain) for verb in clause.verbs)
        ):
            raise Illegal.because(self.names.fault("not_yours", {"unit": order.unit}), "F53", self.typed)
        order = replace(order, entry=next((verb.values[1] for verb in clause.verbs if verb.values[1:]), ""))
        for word in clause.words:
            if word.role == "self" and word.case in ("from", "of"):  # `no orders from me`
                continue
            if word.role != "hex" or not order.unit or word.case not in ("", "at", "with"):
                raise self.stray(word)
            if (name := self._nouns.hex(word)) != self._end_of(order.unit):
                return replace(order, verb="move", to=self._elsewhere(order.unit, name))
        return order

    def _move(self, order: Order, clause: Clause) -> Order:
        said, unit = self._said(clause), self.units[order.unit]
        order = replace(order, fly="fly" in said)
        beside: list[Word] = []
        for word in clause.words:
            is_enemy = word.role == "unit" and self.units[word.value].side != unit.side
            if word.role == "way" and any(each.case in ("of", "toward") for each in clause.having("hex")):
                raise self.stray(word)  # `two hexes west of C3`
            if word.role in ("hex", "drop", "adjacent", "way") or (word.role == "self" and word.case in ("", "object")):
                continue
            if word.role == "pronoun" and not word.case and not clause.subjects and self._earlier[self._line_start :]:
                continue  # `Wild release for Serval, then move her to E4`
            if word.role != "unit":
                raise self.stray(word)
            if word.case == "from" and is_enemy:  # `runs from small1 to C3`
                continue
            if word.case == "near" or (word.case == "to" and "jump" not in said and not word.postposed):
                beside.append(word)
            elif "jump" in said and not order.jump and (is_enemy or "carry" not in said):
                order = replace(order, jump=self._one_unit(word.values, word))
            elif said & {"carry", "drop"} and order.carry in ("", word.value):
                order = replace(order, carry=self._one_unit(word.values, word))
            elif word.case in ("to", "toward", "at") and not clause.having("hex"):
                beside.append(word)
            else:
                raise self.stray(word)
        if "jump" in said and (order.fly or not order.jump):
            raise self._fault("one_way" if order.fly else "no_jumped")
        drops = [self._nouns.hex(word) for word in clause.having("drop")]
        if len(drops) == 2 and not clause.having("hex"):  # `carries Otter to C4 and drops her at C5`
            clause.words.append(clause.having("drop")[0]._replace(role="hex"))
            del drops[0]
        if said & {"carry", "drop"} and not (order.carry and len(drops) == 1 and clause.having("hex")):
            raise self._fault("no_drop")
        return replace(order, to=self._goal(unit, clause.having("hex"), beside), drop="".join(drops))

    def _goal(self, unit: Unit, hexes: Sequence[Word], beside: Sequence[Word]) -> str:
        """The last hex. One that it starts from must be where it stands, and the referee finds the way between."""
        grid = self.setting.grid
        starts = [word for word in hexes if word.case == "from"]
        way = [word for word in hexes if word.case not in ("from", "via")]
        if len(way) > 1 and not starts and way[0].case != "to":
            starts.append(way.pop(0))
        for start in map(self._nouns.hex, starts):
            if start != grid.names.get(unit.at) and not self.guessing:
                raise self._fault("not_there", unit=self.names.unit(unit.id), hex=start, at=grid.names.get(unit.at, ""))
        if way[1:] and not (starts and all(word.case == "to" for word in way)) and not self.guessing:
            raise self.stray(way[1])
        near = [self.units[word.value].at for word in beside if len(word.values) == 1]
        if way and way[-1].case != "near":
            goal = self._nouns.hex(way[-1])
            if far := [word for word in beside if not any(self._touch(goal, other) for other in word.values)]:
                raise self.stray(far[0])
            return goal
        near = [cell for cell in near if cell != GONE]
        moves = legal_moves(Battle(self.setting, self.view.board), unit) if near and self.guessing else {}
        closest = sorted(moves, key=lambda cell: (grid.distance(cell, near[0]), moves[cell][0]))[:1]
        what = Phrase("friends_orders.unread.no_hex")
        return self.one([grid.names[cell] for cell in closest], what, self._form(), sure=False)

    def _deed(self, order: Order, clause: Clause) -> Iterator[Order]:
        unit, verb = self.units[order.unit], order.verb
        entries = list(dict.fromkeys(self._entry(unit, word) for word in clause.having("entry")))
        if verb == "charge":  # `charges with her horn`
            needed = {need for entry in self.setting.build(unit).by_order.get(verb, ()) for need in entry.needs}
            entries = [entry for entry in entries if entry not in needed]
        if len(entries) > 1:
            raise self._fault("one_entry")
        if verb == "help" and (down := [word for word in clause.having("unit") if not self.units[word.value].hp]):
            verb = self._help_for_downed(down[0], clause, has_entry=bool(entries))
        if entries and verb in ("stand", "help"):
            raise self.stray(clause.having("entry")[0])
        if verb == "eat" and not entries:
            meals = [meal.id for meal in self.setting.build(unit).by_order.get(verb, ())]
            entries = [self.one(meals, Phrase("friends_orders.unread.no_entry"), self._form())]
        entry = "".join(entries)
        known = self.setting.entries.get(entry)
        if verb == "feed" and known and (known.order in ATTACKS or known.category == "weapon"):
            verb = known.order or "attack"  # `gives small1 a kick`
        if verb in ATTACKS and known and known.order in ATTACKS and (verb == "attack" or known.category != "weapon"):
            verb = known.order if "attack" in (verb, known.order) else verb  # `throws seawater`, `hits it with a stone`
        words = [word for word in clause.words if word.role != "entry"]
        for start in [word for word in words if word.role == "hex" and word.case == "from"]:
            words.remove(start)
            if (name := self._nouns.hex(start)) != self._end_of(unit.id):
                is_a_move = verb in ATTACKS and not self._nouns.at(start)  # `attacks small2 from G7`
                yield Order(unit.id, "move", name if is_a_move else self._elsewhere(unit.id, name))
        # `Both attack la1, Owl with flurry`
        on_line = self._earlier[self._line_start :]
        vague = next((each for each in on_line if each == replace(order, targets=each.targets, verb="attack")), None)
        if vague and entry and verb in ATTACKS and not words:
            self._earlier[self._earlier.index(vague)] = replace(
                vague, verb=verb, entry=self.names.unless_implied(verb, entry)
            )
            return
        targets = self._targets(unit, verb, words, clause, entry)
        yield replace(order, verb=verb, targets=targets, entry=self.names.unless_implied(verb, entry))

    def _help_for_downed(self, ally: Word, clause: Clause, *, has_entry: bool) -> str:
        """`helps Serval up` is not the plain order `help`, which is for an attack with seawater."""
        said = clause.verbs[0].typed.casefold()
        if said in (spelt("help", lang) for lang in LANGUAGES) and "up" not in words_of(self.typed):
            return "feed" if has_entry else "help"
        what = Phrase("friends_orders.unread.is_down", unit=self.names.unit(ally.value))
        return self.one(["feed"], what, sure=has_entry)

    def _targets(self, unit: Unit, verb: str, words: list[Word], clause: Clause, entry: str) -> tuple[str, ...]:
        if verb == "interfere":
            groups = [[word] for word in words]
        elif verb in AIMED:
            groups = in_turn(words, self._misplaced)
        elif words and not (
            verb in ("sing", "serenade") and all(word.role == "unit" and word.rank >= PART for word in words)
        ):
            raise self.stray(words[0])
        else:
            return ()
        marks = [word for word in words if word.role == "else"]
        # `or` alone is `else` only in an order that is written out in full.
        names = (*clause.subjects, *(each for each in words if each.role != "else"))
        in_full = clause.subjects and all(each.role == "unit" and each.rank <= TERM for each in names)
        is_choice = all(word.value == "or" for word in marks) and not in_full and not self.guessing
        if marks and (verb not in ATTACKS or is_choice):
            raise self._misplaced(marks[0])
        is_definite = bool(clause.subjects or entry) or any(order.verb == "move" for order in self._earlier[-1:])
        targets = tuple(
            dict.fromkeys(self._target(unit, verb, each, entry, is_definite=is_definite) for each in groups)
        )
        for group, target in zip(groups[1:], targets[1:], strict=False):
            is_loose = group[0].rank >= PART or len(groups) > len(marks) + 1
            if marks and is_loose and not self._could_be_target(unit, verb, self.units[target]):
                raise self.stray(group[0])
        tried = {name for each in targets[:-1] for name in (each, *self._nouns.kinds(each))}
        for condition in (word for word in marks if word.value in ("gone", "after")):
            if not tried or any(tried.isdisjoint(word.values) for word in words if word.role == ABSENT):
                raise self._misplaced(condition)
        if len(targets) > (most := MOST_HINDERED if verb == "interfere" else MOST_TARGETS):
            raise self._fault("many_targets", most=most)
        return targets

    def _misplaced(self, mark: Word) -> Refusal:
        if mark.value not in ("gone", "after"):
            return self.stray(mark)
        what = Phrase("referee.unread.condition", word=excerpt(mark.typed))
        return self.unreadable(what, Phrase("referee.instead.condition"))

    def _target(self, unit: Unit, verb: str, words: Sequence[Word], entry: str, *, is_definite: bool) -> str:
        """The unit that all of the words fit: `the small one at F2`."""
        meant_by_it = self._nouns.last_named(self._earlier, unit.id)
        is_it = any(word.role == "pronoun" for word in words)
        words = [word for word in words if word.role != "else" and (word.role != "pronoun" or meant_by_it)]
        fitting = list(self.units)
        for word in (word for word in words if word.role != "nearest"):
            if word.role not in ("unit", "hex", "adjacent", "pronoun") or word.case in ("near", "from", "via"):
                raise self.stray(word)
            if word.role == "hex":
                meant: Sequence[str] = self._nouns.at(word)
            elif word.role == "adjacent":
                meant = [other for other in fitting if self._touch(self._end_of(unit.id), other)]
            else:
                meant = word.values if word.role == "unit" else meant_by_it
            if word.role == "hex" and not set(meant) & set(fitting):
                raise self._fault("nobody_at" if not meant else "other_at", hex=self._nouns.hex(word))
            if not (fitting := [other for other in fitting if other in meant]):
                raise self.stray(word)
        likely = [each for each in fitting if self._could_be_target(unit, verb, self.units[each])]
        if (likely[1:] or not words) and (cell := self.setting.grid.cells.get(self._end_of(unit.id))) is not None:
            if any(word.role == "nearest" for word in words):
                far = {each: self.setting.grid.distance(cell, self.units[each].at) for each in likely}
                likely = [each for each in likely if far[each] == min(far.values())]
            elif verb in ATTACKS and all(word.role != "pronoun" for word in words):
                aimed = Order(unit.id, verb, targets=tuple(likely), entry=entry)
                likely = targets_in_reach(Battle(self.setting, self.view.board), aimed, cell) or likely
        if not words:
            is_plain = verb in ATTACKS and not is_it and is_definite
            return self.one(
                likely, Phrase("friends_orders.unread.no_target"), self._form(), sure=is_plain and not likely[1:]
            )
        return self._one_unit(fitting if len(fitting) == 1 else likely or fitting, words[0])

    def _could_be_target(self, unit: Unit, verb: str, other: Unit) -> bool:
        is_fit = (other.side != unit.side) == (verb in ATTACKS) and bool(other.hp) != (verb == "feed")
        return is_fit and other is not unit and other.at != GONE

    def _standing(self, order: Order, clause: Clause) -> Order:
        kinds = list(dict.fromkeys(word.value for word in clause.having("standing")))
        kind = self.one(kinds, Phrase("friends_orders.unread.no_standing"), self._form())
        self._verb = f"set_{kind}"
        policy = []
        for word in clause.words:
            if word.role == "entry" and kind == "counter":
                policy.append(self._entry(self.units[order.unit], word))
            elif word.role == "policy" and word.value in POLICIES[kind]:
                policy.append(word.value)
            elif word.role != "standing":
                raise self.stray(word)
        policy = list(dict.fromkeys(policy))
        if "never" in policy and policy != ["never"]:
            raise self._fault("never_alone")
        if not policy or (policy[1:] and kind != "feather"):
            raise self._fault("no_policy")
        return replace(order, standing=kind, policy=tuple(policy))

    def _entry(self, unit: Unit, word: Word) -> str:
        """Two entries may share a name, so the unit's own count first."""
        own = [entry for entry in self.setting.build(unit).entries if entry in word.values]
        if not own and word.typed.casefold() != word.value and word.value in self.setting.entries:
            # `claws` for Great claws
            name = self.names.entry(word.value)[FALLBACK].casefold()
            weapons = self.setting.build(unit).weapons
            own = [each.id for each in weapons if name in words_of(self.names.entry(each.id)[FALLBACK])][:1]
        if word.rank <= TERM:
            return (own or word.values)[0]
        names = [self.names.entry(entry) for entry in own or word.values]
        what = Phrase("friends_orders.unread.which", word=excerpt(word.typed), names=names)
        return self.one(own or word.values, what)

    def _one_unit(self, units: Sequence[str], word: Word) -> str:
        names = [self.names.unit(unit) for unit in units[:8]]
        return self.one(units, Phrase("friends_orders.unread.which", word=excerpt(word.typed), names=names))

    def _elsewhere(self, unit: str, name: str) -> str:
        """An order supposes the unit in a hex that nothing moves it to."""
        what = Phrase("friends_orders.unread.not_there", unit=self.names.unit(unit), hex=name, at=self._end_of(unit))
        return self.one([name], what, Phrase("friends_orders.instead.move_there"), sure=False)

    def _end_of(self, unit: str) -> str:
        moves = (order.to for order in reversed(self._earlier) if order.unit == unit and order.to)
        return next(moves, self.setting.grid.names.get(self.units[unit].at, ""))

    def _touch(self, name: str, unit: str) -> bool:
        grid, cell = self.setting.grid, self.units[unit].at
        return name in grid.cells and cell != GONE and grid.distance(grid.cells[name], cell) == 1

    def _said(self, clause: Clause) -> set[str]:
        return {verb.value for verb in clause.verbs}

    def _fault(self, key: str, **facts: object) -> Unreadable:
        return self.unreadable(Phrase(f"friends_orders.unread.{key}", **facts), self._form())

    def _form(self) -> Phrase:
        verb = "move" if self._verb in ("fly", "jump", "carry", "drop") else self._verb
        if verb in ("", "use", "bring", "regain", "repeat"):
            return Phrase("friends_orders.instead.some_verb")
        return Phrase("friends_orders.instead.form", form=Phrase(f"friends_orders.form.{verb}"))
