"""Which units a line's words point at: by name, kind, player or hex, and by several of these together."""

from collections.abc import Mapping, Sequence

from tablepost.games.friends.data.effects import ATTACKS
from tablepost.games.friends.data.hexes import hex_name
from tablepost.games.friends.engine.battle import Setting
from tablepost.games.friends.engine.order import Order
from tablepost.games.friends.engine.state import GONE, Unit, View
from tablepost.referee.lexicon import Token
from tablepost.referee.roles import JOINTS, VERB, divided
from tablepost.referee.word_table import PART, Word

_CARRYING = ("carry", "drop")
_TAKING_ALLIES = (*_CARRYING, "feed", "help", "move", "fly", "jump", "use", "bring")


class Nouns:
    ALL = PART + 1  # the rank of a word that means each of its units, not one of them

    def __init__(self, setting: Setting, view: View, units: Mapping[str, Unit]) -> None:
        self._setting, self._view, self._units = setting, view, units
        self.own = [unit.id for unit in units.values() if setting.seat(unit) == view.seat]
        self.able = [unit for unit in self.own if units[unit].hp]
        self._side = next((units[unit].side for unit in self.own), None)
        self._named: list[Word] = []

    def hex(self, word: Word) -> str:
        return hex_name(word.value.replace(" ", "")) or word.value.upper()

    def at(self, word: Word) -> list[str]:
        cell = self._setting.grid.cells[self.hex(word)]
        return [unit.id for unit in self._units.values() if unit.at == cell]

    def is_empty_hex(self, word: Word) -> bool:
        return self.hex(word) in self._setting.grid.cells and not self.at(word)

    def is_spring(self, name: str) -> bool:
        grid = self._setting.grid
        return name in grid.cells and bool(grid.springs >> grid.cells[name] & 1)

    def less_false_hex(self, token: Token) -> Token:
        """`sm2` has the look of a hex, and a refusal should not call it one that is off the map."""
        meanings = (word for word in token.meanings if word.role != "hex" or self.hex(word) in self._setting.grid.cells)
        return token._replace(meanings=tuple(meanings) or token.meanings)

    def kinds(self, unit: str) -> set[str]:
        kind, build = self._units[unit].kind, self._setting.build(self._units[unit])
        return {kind} if build.is_hero else {kind, "enemy", *build.traits}

    def is_able(self, word: Word) -> bool:
        """Whether it names a unit of the sender's that is up."""
        return word.role == "unit" and set(word.values) <= set(self.able)

    def is_enemy(self, word: Word) -> bool:
        return word.role == "unit" and any(self._units[unit].side != self._side for unit in word.values)

    def is_downed_ally(self, word: Word) -> bool:
        return word.role == "unit" and not self.is_enemy(word) and not any(self._units[each].hp for each in word.values)

    def can_be_helped(self, word: Word) -> bool:
        """F36: only an attack with seawater can."""
        builds = (self._setting.build(self._units[unit]) for unit in word.values if word.role == "unit")
        return any("helpers" in weapon.effects for build in builds for weapon in build.weapons)

    def is_others(self, word: Word) -> bool:
        """Whether it names another player, or an ally who takes no orders from the sender."""
        if word.role == "player":
            return word.value != str(self._view.seat)
        return word.role == "unit" and not self.is_enemy(word) and not any(map(self.is_able, _each(word)))

    def last_named(self, earlier: Sequence[Order], actor: str) -> Sequence[str]:
        """What `it` stands for: the one other unit that the line names, or else the last order's target."""
        others = (word for word in self._named if actor not in word.values and not self.is_able(word))
        named = {word.values for word in others if word.case != "subject"}
        named = {each for each in named if not any(set(other) < set(each) for other in named)}
        return named.pop() if len(named) == 1 else earlier[-1].targets[:1] if earlier and not named else ()

    def resolved(self, words: Sequence[Word], earlier: Sequence[Order]) -> list[Word]:
        """With one word of the role `unit` for each unit that is meant."""
        found: list[Word] = []
        words = [self._brought(word, words[place + 1 :]) for place, word in enumerate(words)]
        words = [self._those(words, place, earlier) for place in range(len(words))]
        if not any(self.is_downed_ally(word) or word.role == "pronoun" or word.value == "carry" for word in words):
            # With nobody to carry, a unit that is put down is only moved.
            words = [w._replace(values=("move",)) if (w.role, w.value) == (VERB, "drop") else w for w in words]
        carries = any(word.role == VERB and word.value in _CARRYING for word in words)
        for place, word in enumerate(map(self.as_unit, words)):
            following = words[place + 1] if place + 1 < len(words) else None
            if carries and word.role == "unit" and word.case == "subject" and not self._units[word.value].hp:
                word = word._replace(case="object")
            if word.role == "hex" and self._stands_for_unit(word, found, following):
                word = word._replace(role="unit", values=tuple(self.at(word)), case=word.case * (word.case != "from"))
                if words[place].case == "from":
                    found += word, words[place]
                    continue
            # `Wolf E7` stays where it is.
            is_only_hex = all(each.role in ("timing", *JOINTS) or each.value == "move" for each in words[place + 1 :])
            if found and (both := self._together(found[-1], word, is_goal=carries or is_only_hex)):
                found[-1] = both
            elif self._opens_orders(word, found, following, earlier):
                found += Word("then"), word
            elif not self._is_idle(word, found, following, carries):
                if found and found[-1].role == "hex" and self._follows_a_move(found[-1], word, words[place + 1 :]):
                    found[-1:] = found[-1]._replace(case=found[-1].case.replace("with", "")), Word("then")
                found.append(word)
        self._named = [word for word in found if word.role == "unit"]
        return found

    def _follows_a_move(self, goal: Word, word: Word, rest: Sequence[Word]) -> bool:
        """`G7 -> flurry`, `F3 kick sm4`, `F3 小1攻撃`: with no verb between, the next order has begun."""
        is_arrow = word.case == "to" and not word.postposed
        if word.role == VERB or (word.role == "entry" and is_arrow):
            return is_arrow and word.value != "carry"
        if self.at(goal) or goal.case not in ("", "to", "with") or word.case not in ("", "to", "object", "with"):
            return False
        if word.role == "entry" and (meal := self._setting.entries.get(word.value)) and meal.order == "eat":
            return True
        others = divided(rest)[0] if rest else []
        target, means = (others[:1], [word]) if word.role == "entry" else ([word], others)
        return any(each.role in ("unit", "kind") for each in target) and any(map(self._is_aimed, means))

    def _is_aimed(self, word: Word) -> bool:
        entry = self._setting.entries.get(word.value) if word.role == "entry" else None
        is_weapon = entry is not None and (entry.category == "weapon" or entry.order in ATTACKS)
        return is_weapon or (word.role == VERB and word.value.split()[0] in (*ATTACKS, "feed"))

    def _brought(self, word: Word, rest: Sequence[Word]) -> Word:
        """To bring a unit is to move it, or to carry it if it is down."""
        if (word.role, word.value) != (VERB, "bring"):
            return word
        if not rest or rest[0].role not in ("unit", "pronoun", "player"):
            return word._replace(values=("use",))
        is_up = rest[0].role == "unit" and self._units[rest[0].value].hp
        return word._replace(values=("move" if is_up else "carry",))

    def _those(self, words: Sequence[Word], place: int, earlier: Sequence[Order]) -> Word:
        """`they` and `both` are the units that were named before, which may not be all of the sender's."""
        word, rest = words[place], words[place + 1 :]
        opens = not place or words[place - 1].role in (*JOINTS, "speaker")
        is_each = word.role == "each" and opens and not any(map(self.is_able, rest))
        if (word.role, word.value) != ("everybody", "those") and not (is_each and any(w.role == VERB for w in rest)):
            return word
        named = {order.unit for order in earlier} | {w.value for w in words[:place] if self.is_able(w)}
        if len(named) < 2 < len(self.able):
            return word
        meant = [unit for unit in self.able if unit in named] if len(named) > 1 else self.able
        return word._replace(role="unit", values=tuple(meant), rank=self.ALL) if meant else word

    def as_unit(self, word: Word) -> Word:
        setting, present = self._setting, [unit for unit in self._units.values() if unit.at != GONE]
        if word.role == "kind":
            meant = [unit for unit in present if not self.kinds(unit.id).isdisjoint(word.values)]
        elif word.role == "player":
            meant = [unit for unit in present if str(setting.seat(unit)) in word.values]
        elif (word.role, word.value) == ("everybody", "all"):
            meant = [unit for unit in present if setting.seat(unit) == self._view.seat]
        else:
            return word
        rank = self.ALL if word.role == "everybody" else PART
        return word._replace(role="unit", values=tuple(unit.id for unit in meant), rank=rank) if meant else word

    def _stands_for_unit(self, word: Word, before: Sequence[Word], following: Word | None) -> bool:
        """`E7 attacks F7`, `E7-G7`: a clause opens with the hex of one of the sender's units."""
        units = [self._units[unit] for unit in self.at(word)]
        if not following or (before and before[-1].role not in JOINTS) or word.case not in ("", "subject", "from"):
            return False
        if any(each.role == "unit" for each in before) and following.role == "hex":
            return False
        leads = following.role in (VERB, "hex") or word.case == "subject"
        return leads and bool(units) and self._setting.seat(units[0]) == self._view.seat

    def _together(self, first: Word, second: Word, *, is_goal: bool) -> Word | None:
        """`Cho's Wolf`, `sm1 small1`, `Wolf at E7`, `F2の小型`."""
        are_joined = (first.case == "of" or not first.postposed) and (second.postposed or not second.case)
        if first.role == second.role == "unit" and are_joined:
            values = [unit for unit in first.values if unit in second.values]
        elif (first.role, second.role) == ("unit", "hex") and not first.postposed and not is_goal:
            values = [unit for unit in self.at(second) if unit in first.values and second.case in ("", "at")]
        elif (first.role, second.role, first.case) == ("hex", "unit", "of"):
            values = [unit for unit in self.at(first) if unit in second.values]
        else:
            return None
        marked = second if second.postposed or first.postposed else first
        rank = self.ALL if self.ALL in (first.rank, second.rank) and len(values) > 1 else min(first.rank, second.rank)
        return marked._replace(role="unit", values=tuple(values), rank=rank) if values else None

    def _opens_orders(
        self, word: Word, before: Sequence[Word], following: Word | None, earlier: Sequence[Order]
    ) -> bool:
        """`Lion to E6 Ibis sings`: the next unit's orders have begun, with no mark before them."""
        last = next((each for each in reversed(before) if each.role != "speaker"), None)
        others = {order.unit for order in earlier} | {each.value for each in before if self.is_able(each)}
        if not (last and self.is_able(word) and word.case in ("", "subject") and others - {word.value}):
            return False
        if last.role in ("entry", VERB) and last.case in ("", "with") and last.value not in _TAKING_ALLIES:
            return last.verb_last or (following is not None and following.role == VERB)  # unlike `heals Ibis`
        return last.case != "object" and (last.role in ("hex", "else") or self.is_enemy(last))

    def _is_idle(self, word: Word, before: Sequence[Word], following: Word | None, carries: bool) -> bool:
        """`she attacks`, `with her claws`, `drops her`, `the rest wait`."""
        if word.role == "others":
            return following is not None and (following.role, following.value) == (VERB, "pass")
        if word.role != "pronoun" or carries or not following or word.verb_last:
            return word.role == "pronoun" and carries
        opens = not before or before[-1].role in JOINTS
        return (opens and following.role == VERB) or (following.role in ("entry", "standing") and not following.case)


def _each(word: Word) -> list[Word]:
    return [word._replace(values=(value,)) for value in word.values]
