"""The words for an entry or a kind. Their figures always come from the data."""

import re

from tablepost.games.friends.data.cells import in_language
from tablepost.games.friends.data.effects import EFFECTS
from tablepost.games.friends.data.model import Data, Entry, Kind
from tablepost.languages import language
from tablepost.markup.words import Phrase, Words

_BLANK = re.compile(r"\{([a-z_]+)\}")
_DISTANCES = ("range", "max_range", "spread")


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "±0"


class Texts:
    def __init__(self, data: Data, words: Words) -> None:
        self._data, self._words, self._lang = data, words, words.lang

    def distance(self, hexes: int) -> str:
        """In both units (F1)."""
        return self._words.text("friends.distance", count=hexes, cm=hexes * self._data.figures.hex_cm)

    def effect(self, entry: Entry) -> str:
        """The row's own text; or, if it has none or names an effect that it has lost, a sentence for each effect."""
        figures = {name: getattr(entry, name) for name in ("range", "max_range", "check", "damage", "uses", "sp", "mp")}
        figures |= entry.effects
        text = in_language(entry.text, self._lang)
        if text and all(name in figures or name not in EFFECTS for name in _BLANK.findall(text)):
            return _BLANK.sub(lambda blank: self._figure(blank[1], figures, entry) or blank[0], text)
        fire = ["fire"] * (entry.order in ("throw", "charge"))
        return self._joined([self._sentence(name, entry.effects.get(name, 0)) for name in (*fire, *entry.effects)])

    def damage(self, entry: Entry, bonus: int | None) -> str:
        """What a hit does: `die +2`, `4 dice, 1 each`, or for a `bonus` of None, `none`."""
        effects, text = entry.effects, self._words.text
        if bonus is None:
            return text("friends.kit.no_damage")
        damage = text("friends.kit.die", bonus=signed(bonus) if bonus else "").strip()
        if "fixed_damage" in effects:
            damage = str(max(self._data.figures.least_damage, effects["fixed_damage"] + bonus))
        return text("friends.kit.dice", damage=damage, count=effects["dice"]) if effects.get("dice", 1) > 1 else damage

    def hit(self, entry: Entry) -> str:
        """Its damage with no modifier."""
        return self.damage(entry, None if "no_damage" in entry.effects else entry.damage)

    def figures(self, entry: Entry) -> list[Phrase]:
        """What it costs to use, and how it hits."""
        is_long = entry.max_range > entry.range
        reach = (
            Phrase("friends.explained.long_reach", near=entry.range, far=entry.max_range) if is_long else entry.range
        )
        attack = Phrase("friends.explained.figures", reach=reach, check=entry.check, damage=self.hit(entry))
        return [Phrase("friends.explained.sp", sp=entry.sp)] * bool(entry.sp) + [attack] * bool(entry.check)

    def traits(self, kind: Kind) -> str:
        sentences = [self._sentence(name, self._data.figures.slip_cost) for name in kind.effects if name != "big"]
        # A Cerulean's weapon has no card, so this is the only place that tells what else it does.
        sentences += (
            self._words.text("friends.effect.of_weapon", weapon=entry.name, text=self.effect(entry))
            for entry in self._data.entries
            if entry.id in kind.weapons and entry.effects
        )
        return self._joined([in_language(kind.text, self._lang), *sentences])

    def conditions(self, entry: Entry) -> str:
        known = {each.id: each.name for each in self._data.entries}
        sentences = [in_language(entry.condition, self._lang)]
        for key, ids in (("needs", entry.needs), ("excludes", entry.excludes)):
            if names := [known[each] for each in ids if each in known]:
                several = Phrase(f"friends.condition.{key}_list", first=names[:-1], second=names[-1])
                sentences.append(self._words.text(f"friends.condition.{key}", entries=several if names[1:] else names))
        if "unburdened" in entry.effects:
            sentences.append(self._words.text("friends.condition.unburdened"))
        if entry.uses and entry.order != "eat":
            how_often = "twice" if entry.uses == 2 else "uses"
            sentences.append(self._words.text(f"friends.condition.{how_often}", count=entry.uses))
        return self._joined(sentences)

    def _figure(self, name: str, figures: dict[str, int], entry: Entry) -> str | None:
        if name not in figures:
            return None
        if name in _DISTANCES:
            return self.distance(figures[name])
        is_bonus = name == "damage" or (name in entry.effects and "" in EFFECTS[name].goes_with)
        return signed(figures[name]) if is_bonus else str(figures[name])

    def _sentence(self, effect: str, figure: int) -> str:
        return self._words.text(f"friends.effect.{effect}", figure=figure, signed=signed(figure))

    def _joined(self, sentences: list[str]) -> str:
        return language(self._lang).space.join(filter(None, sentences))
