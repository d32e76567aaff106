"""A line of a sheet to an order. Either language will do, and Japanese may be written with no spaces."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import NoReturn, TypeVar

from msgspec.structs import replace

from tablepost.errors import excerpt, nearest
from tablepost.games.friends.data.hexes import hex_name
from tablepost.games.friends.data.model import Entry
from tablepost.games.friends.data.naming import cerulean_named
from tablepost.games.friends.engine.battle import Setting
from tablepost.games.friends.engine.state import Unit
from tablepost.games.friends.orders.keywords import FILLERS, PARTS, POLICIES, POLICY_WORDS, STANDING, VERBS
from tablepost.games.friends.orders.model import EARLY, LATE, Order
from tablepost.games.friends.orders.names import Names
from tablepost.markup.words import Phrase
from tablepost.referee.orders import Line, Vocabulary, words_of
from tablepost.referee.refusal import Unreadable

T = TypeVar("T")

MOST_TARGETS = 20
MOST_HINDERED = 3  # F48
_LIST_NUMBER = re.compile(r"[0-9]{1,2}[.)]?")
_ASCII_RUN = re.compile(r"[a-z0-9_]+")


def _vocabulary(table: Mapping[str, Sequence[str]]) -> Vocabulary[str]:
    return Vocabulary((word, meaning) for meaning, words in table.items() for word in words)


_VERBS, _PARTS, _STANDING = _vocabulary(VERBS), _vocabulary(PARTS), _vocabulary(STANDING)
_POLICIES = {kind: _vocabulary({each: POLICY_WORDS[each] for each in POLICIES[kind]}) for kind in POLICIES}


class Lexicon:
    """The words that orders may use, with these units on the table."""

    def __init__(self, setting: Setting, names: Names, units: Sequence[Unit]) -> None:
        self.setting = setting
        self._units = {unit.id: unit for unit in units}
        self.unit_names = [(name, unit) for unit in self._units for name in (unit, *names.unit(unit).values())]
        self._other_names: list[tuple[str, str]] = []
        for unit in self._units:
            if numbered := cerulean_named(unit, setting.data):
                kind, number = numbered
                self._other_names += ((f"{name}{gap}{number}", unit) for name in kind.names for gap in ("", " "))
        self.units = Vocabulary(self.unit_names + self._other_names)
        self._entries: dict[str, Vocabulary[str]] = {}

    def entries_of(self, unit: str) -> list[Entry]:
        return list(self.setting.build(self._units[unit]).entries.values())

    def entries(self, unit: str) -> Vocabulary[str]:
        """The unit's own come first, since two entries may share a name."""
        if unit not in self._entries:
            entries = (*self.entries_of(unit), *self.setting.data.entries)
            self._entries[unit] = Vocabulary((name, entry.id) for entry in entries for name in entry.names)
        return self._entries[unit]

    @cached_property
    def _known_words(self) -> set[str]:
        names = [name for name, _ in self.unit_names + self._other_names]
        names += (name for entry in self.setting.data.entries for name in entry.names)
        names += (name for table in (VERBS, PARTS, STANDING, POLICY_WORDS) for each in table.values() for name in each)
        return {word for name in names for word in words_of(name)} | FILLERS

    def spaced(self, words: Iterable[str]) -> list[str]:
        """Splits each word that is a run of known words and hexes."""
        known = self._known_words
        return [part for word in words for part in ([word] if word in known else _split(word, known) or [word])]


def _split(word: str, known: set[str]) -> list[str] | None:
    """Into the fewest parts; or as far as that goes, so that a refusal names the rest and not the whole sentence.

    A run of Latin letters and digits is never cut.
    """
    if len(word) > 200:
        return None
    inside = {index for run in _ASCII_RUN.finditer(word) for index in range(run.start() + 1, run.end())}
    best: dict[int, list[str]] = {0: []}
    for end in range(1, len(word) + 1):
        for start in range(max(0, end - 40), end) if end not in inside else ():
            part = word[start:end]
            is_word = start in best and (part in known or hex_name(part))
            if is_word and (end not in best or len(best[start]) + 1 < len(best[end])):
                best[end] = [*best[start], part]
    end = max(best)
    if end == len(word):
        return best[end]
    return [*best[end], word[end:]] if len(best[end]) > 1 else None


def read_order(line: Line, lexicon: Lexicon) -> Order | None:
    """None for `pass`. Raises Unreadable."""
    try:
        return _Reader(line.typed, line.words, lexicon).order()
    except Unreadable:
        words = lexicon.spaced(line.words)
        if tuple(words) == line.words:
            raise
    return _Reader(line.typed, words, lexicon).order()


class _Reader:
    def __init__(self, typed: str, words: Sequence[str], lexicon: Lexicon) -> None:
        self.typed, self.words, self.lexicon = typed, words, lexicon
        self.next = 0
        self.verb = ""

    def order(self) -> Order | None:
        if _VERBS.meaning(self.words) == "pass":
            return None
        if self.words[1:] and _LIST_NUMBER.fullmatch(self.words[0]) and not self._peek(self.lexicon.units):
            self.next = 1
        unit = self._take(self.lexicon.units) or self._no_subject()
        self.verb = self._take(_VERBS) or self._verb_written_last() or self._verb_implied(unit)
        order = Order(unit, self.verb)
        if self.verb == "move":
            order = self._move(order)
        elif self.verb == "set":
            order = self._standing(order)
        elif self.verb != "pass":
            order = self._deed(order)
        if timing := self._part("early", "late"):
            order = replace(order, timing=EARLY if timing == "early" else LATE)
        if not self._at_end():
            self._fail("left_over", word=excerpt(" ".join(self.words[self.next :])))
        return None if self.verb == "pass" else order

    def _move(self, order: Order) -> Order:
        order = self._ways(order)
        return self._ways(replace(order, to=self._hex()))

    def _ways(self, order: Order) -> Order:
        while part := self._part("fly", "jump", "carry") if order.to else self._part("fly", "jump"):
            if (part != "carry" and (order.fly or order.jump)) or (part == "carry" and order.carry):
                self._fail("one_way")
            if part == "fly":
                order = replace(order, fly=True)
            elif part == "jump":
                order = replace(order, jump=self._unit())
            else:
                order = replace(order, carry=self._unit(), drop=self._hex())
        return order

    def _deed(self, order: Order) -> Order:
        targets: list[str] = []
        entries = self.lexicon.entries(order.unit)
        entry = self._entry(order.unit) if self.verb == "eat" else ""
        if self.verb in ("attack", "throw", "charge", "feed", "help"):
            # The weapon may be named first.
            if not self._peek(self.lexicon.units):
                entry = self._entry(order.unit) if self._part("with") else self._take(entries) or ""
            targets.append(self._unit())
        while self.verb == "interfere" and (target := self._take(self.lexicon.units)):
            targets.append(target)
        if self.verb == "interfere" and len(set(targets)) > MOST_HINDERED:
            self._fail("many_targets", most=MOST_HINDERED)
        while self.verb not in ("stand", "help", "interfere") and not self._at_end():
            if self.verb in ("attack", "throw", "charge") and self._part("else"):
                targets.append(self._unit())
            elif named := self._entry(order.unit) if self._part("with") else self._take(entries):
                if entry not in ("", named):
                    self._fail("one_entry")
                entry = named
            else:
                break
        if len(targets) > MOST_TARGETS:
            self._fail("many_targets", most=MOST_TARGETS)
        return replace(order, targets=tuple(dict.fromkeys(targets)), entry=entry)

    def _standing(self, order: Order) -> Order:
        kind = self._take(_STANDING) or self._unknown("standing", (words[0] for words in STANDING.values()))
        self.verb = f"set_{kind}"
        policy = [self._take(_POLICIES[kind]) or (self._entry(order.unit) if kind == "counter" else "")]
        if not policy[0]:
            self._unknown("policy", POLICIES[kind])
        while kind == "feather" and (more := self._take(_POLICIES[kind])):
            policy.append(more)
        if "never" in policy and set(policy) != {"never"}:
            self._fail("never_alone")
        return replace(order, standing=kind, policy=tuple(dict.fromkeys(policy)))

    def _no_subject(self) -> NoReturn:
        if self._peek(_VERBS):
            self._fail("no_subject")
        self._unknown("unit", (name for name, _ in self.lexicon.unit_names))

    def _verb_written_last(self) -> str:
        """As in `サーバルは中1を攻撃`. The verb is taken out of the line."""
        for start in reversed(range(self.next, len(self.words))):
            for verb, end in _VERBS.starting(self.words, start):
                if not self.words[start].isascii():
                    self.words = [*self.words[:start], *self.words[end:]]
                    return verb
        return ""

    def _verb_implied(self, unit: str) -> str:
        """As in `Ibis fly C1` and `Serval flurry medium1`."""
        if (part := self._peek(_PARTS)) and part[0] in ("fly", "jump"):
            return "move"
        if named := self._peek(self.lexicon.entries(unit)):
            verb = self.lexicon.setting.entries[named[0]].order
            if verb in ("attack", "throw", "charge", "sing", "unleash", "serenade"):
                return verb
        return self._unknown("verb", (word for words in VERBS.values() for word in words[:2]))

    def _unit(self) -> str:
        return self._take(self.lexicon.units) or self._unknown("unit", (name for name, _ in self.lexicon.unit_names))

    def _entry(self, unit: str) -> str:
        own = (name for entry in self.lexicon.entries_of(unit) for name in (entry.id, entry.name["ja"]))
        return self._take(self.lexicon.entries(unit)) or self._unknown("entry", own)

    def _hex(self) -> str:
        grid = self.lexicon.setting.grid
        start = self.next
        while start < len(self.words) and self.words[start] in FILLERS:
            start += 1
        name = hex_name(self.words[start]) if start < len(self.words) else None
        if name is None:
            self._unknown("hex", ())
        if name not in grid.cells:
            raise Unreadable.because(
                Phrase("friends_orders.unread.off_map", hex=name, last=grid.last_name), "F2", self.typed
            )
        self.next = start + 1
        return name

    def _part(self, *parts: str) -> str | None:
        found = self._peek(_PARTS)
        if found is None or found[0] not in parts:
            return None
        self.next = found[1]
        return found[0]

    def _peek(self, vocabulary: Vocabulary[T]) -> tuple[T, int] | None:
        for start in range(self.next, len(self.words)):
            if found := vocabulary.starting(self.words, start):
                return found[0]
            if self.words[start] not in FILLERS:
                break
        return None

    def _take(self, vocabulary: Vocabulary[T]) -> T | None:
        if found := self._peek(vocabulary):
            self.next = found[1]
        return found[0] if found else None

    def _at_end(self) -> bool:
        return FILLERS.issuperset(self.words[self.next :])

    def _unknown(self, what: str, known: Iterable[str]) -> NoReturn:
        word = next((word for word in self.words[self.next :] if word not in FILLERS), None)
        if word is None:
            self._fail(f"no_{what}")
        typed = re.search(re.escape(word), self.typed, re.IGNORECASE)
        shown = Phrase(f"friends_orders.unread.{what}", word=excerpt(typed[0] if typed else word))
        guess = nearest(word, known)
        instead = self._form() if guess is None else Phrase("friends_orders.instead.meant", word=guess)
        raise Unreadable.because(shown, None, self.typed, instead)

    def _fail(self, key: str, **facts: object) -> NoReturn:
        raise Unreadable.because(Phrase(f"friends_orders.unread.{key}", **facts), None, self.typed, self._form())

    def _form(self) -> Phrase:
        return Phrase("friends_orders.instead.form", form=Phrase(f"friends_orders.form.{self.verb or 'any'}"))
