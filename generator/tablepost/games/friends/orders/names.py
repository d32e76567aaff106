"""What units, entries and hexes are called, for the reader of an order or a report."""

from collections.abc import Mapping, Sequence
from itertools import chain, count
from typing import Any

from tablepost.games.friends.data.model import FRIENDS, Local
from tablepost.games.friends.data.naming import cerulean_name, cerulean_named
from tablepost.games.friends.data.words import spelt
from tablepost.games.friends.engine.battle import Setting
from tablepost.games.friends.engine.order import EARLY, Order
from tablepost.games.friends.engine.state import Unit
from tablepost.languages import FALLBACK, LANGUAGES
from tablepost.markup.words import Phrase

_UNIT_FACTS = ("unit", "target", "ally", "other")


def map_labels(units: Sequence[Unit]) -> dict[str, str]:
    """Three characters for each unit: capitals for a Friend or human, and small letters for a Cerulean."""
    labels: dict[str, str] = {}
    for unit in units:
        letters = "".join(char for char in unit.id if char.isascii() and char.isalpha())
        digits = "".join(char for char in unit.id if char in "0123456789")[-2:]
        if unit.side == FRIENDS:
            usual, stem = letters.upper()[: 3 - len(digits)], "@"
        else:
            usual, stem = (letters or unit.kind).lower()[: 3 - len(digits)], "*"
        choices = chain([usual + digits] * (len(usual) > 0 and usual.isascii()), (f"{stem}{n}" for n in count(1)))
        labels[unit.id] = next(label for label in choices if label not in labels.values())
    return labels


class Names:
    def __init__(self, setting: Setting) -> None:
        self._setting = setting
        self._units: dict[str, Local] = {}
        # Where an order has only one entry to use, it need not name it.
        verbs = "throw", "charge", "sing", "unleash", "serenade", "interfere"
        uses = {verb: [each.id for each in setting.data.entries if each.order == verb] for verb in verbs}
        uses["feed"] = [each.id for each in setting.data.entries if "revives" in each.effects]
        self._implied = {verb: entries for verb, entries in uses.items() if len(entries) == 1}

    def unit(self, unit: str) -> Local:
        if unit not in self._units:
            recruit, numbered = self._setting.recruits.get(unit), cerulean_named(unit, self._setting.data)
            usual = cerulean_name(*numbered) if numbered else dict.fromkeys(LANGUAGES, unit)
            self._units[unit] = usual | (recruit.name if recruit else {})
        return self._units[unit]

    def entry(self, entry: str) -> Local:
        found = self._setting.entries.get(entry)
        return found.name if found else dict.fromkeys(LANGUAGES, entry)

    def facts(self, facts: Mapping[str, Any]) -> dict[str, Any]:
        """A fault's or an event's facts, with names in place of ids."""
        named = {key: self.unit(value) if key in _UNIT_FACTS and value else value for key, value in facts.items()}
        if "entry" in facts:
            named["entry"] = self.entry(facts["entry"])
        if "verb" in facts:
            named["verb"] = {lang: spelt(facts["verb"], lang) for lang in LANGUAGES}
        return named

    def fault(self, key: str, facts: Mapping[str, Any]) -> Phrase:
        what = Phrase(f"friends.fault.{key}", **self.facts(facts))
        return Phrase("friends.fault.nor_others", what=what, count=facts["others"]) if facts.get("others") else what

    def order(self, order: Order, lang: str = "en") -> str:
        """The order as it would be typed."""
        words = [self.unit(order.unit)[lang], spelt(order.verb, lang), order.to]
        entry = self.unless_implied(order.verb, order.entry)
        if order.fly:
            words.append(spelt("fly", lang))
        if order.jump:
            words += spelt("jump", lang), self.unit(order.jump)[lang]
        if order.carry:
            words += spelt("carry", lang), self.unit(order.carry)[lang], order.drop
        for index, target in enumerate(order.targets):
            words += spelt("else", lang) if index and order.verb != "interfere" else "", self.unit(target)[lang]
            if entry and not index:
                words += spelt("with", lang), self._typed_entry(entry, lang)
        if entry and not order.targets:
            words += "" if order.verb == "eat" else spelt("with", lang), self._typed_entry(entry, lang)
        if order.standing:
            words.append(spelt(order.standing, lang))
            names_weapon = order.standing == "counter" and order.policy[0] not in ("default", "none")
            words += (self._typed_entry(word, lang) if names_weapon else spelt(word, lang) for word in order.policy)
        if order.timing:
            words.append(spelt("early" if order.timing == EARLY else "late", lang))
        return " ".join(filter(None, words))

    def unless_implied(self, verb: str, entry: str) -> str:
        return "" if entry in self._implied.get(verb, ()) else entry

    def order_in_both(self, order: Order) -> Local:
        return {lang: self.order(order, lang) for lang in LANGUAGES}

    def _typed_entry(self, entry: str, lang: str) -> str:
        name = self.entry(entry)[lang]
        return name if lang != FALLBACK and not set(name) & set(",;、；「」") else entry
