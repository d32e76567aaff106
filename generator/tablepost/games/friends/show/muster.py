"""The muster in a report: how to build, what there is to buy, and the lists so far."""

from collections import Counter
from collections.abc import Sequence

from tablepost.games.friends.data.account import for_sale, hero_kinds, unit_account, why_not
from tablepost.games.friends.data.builds import any_one_of
from tablepost.games.friends.data.model import Config, Entry, Muster, Recruit
from tablepost.games.friends.engine.state import View
from tablepost.games.friends.orders.muster import Chosen, MusterOrders, UnitList
from tablepost.games.friends.orders.unit_lists import say
from tablepost.games.friends.show.texts import Texts
from tablepost.markup.document import Block, Bullets, Code, Heading
from tablepost.markup.words import Phrase, Words
from tablepost.referee.presenter import Suggestion

_SAMPLE = ("claw", "flurry", "toughness", "bun", "bun")
_OFFERED = 4  # ready-made units, as buttons that fit on a phone's first screen


class MusterReport:
    def __init__(self, config: Config, muster: Muster, words: Words, players: Sequence[str]) -> None:
        self._data, self._muster, self._words, self._players = config.data, muster, words, players
        self._orders, self._texts = MusterOrders(config, muster), Texts(config.data, words)

    def blocks(self, view: View) -> list[Block]:
        """Lists, and no tables, so that they can be read on a phone."""
        words, board, data = self._words, view.board, self._data
        lists = [
            say("listed", player=self._players[board.seats[unit.id]], unit=self._account(unit))
            for unit in board.recruits
        ]
        kinds = [say("kind", kind=k.name, mp=k.mp, hp=k.hp, sp=k.sp, move=k.move) for k in hero_kinds(data)]
        steps = [say("steps.take"), say("steps.build", order=Code(self._sample()), kinds=kinds)]
        steps += say("steps.send", count=self._muster.most), say("steps.advice")
        blocks = [*self._section("lists", lists), *self._section("how", steps)]
        by_owners: dict[tuple[str, ...], list[Phrase]] = {}
        for entry in for_sale(data):
            owners = tuple(kind.id for kind in hero_kinds(data) if kind.id in entry.who)
            by_owners.setdefault(owners, []).append(self._offer(entry))
        for owners, offers in by_owners.items():
            kinds_named = any_one_of([data.kind(kind).name for kind in owners], "kinds")
            blocks += self._section("shop", offers, kinds=kinds_named)
        ready = [
            say("ready", name=unit.called(words.lang), kind=data.kind(unit.kind).name, items=self._items(unit))
            for unit in self._free(view)
        ]
        return blocks + self._section("ready", ready)

    def suggestions(self, view: View) -> list[Suggestion]:
        if view.seat is not None and view.seat not in view.asked:
            return []
        text = self._words.text
        offered = self._free(view)[:_OFFERED] if view.seat in view.waiting else []
        lists = (UnitList((Chosen(unit, unit.id),)) for unit in offered)
        return [
            Suggestion(text("friends_muster.form.pattern"), say("suggest.build", order=Code(self._sample())), False),
            Suggestion(text("friends_muster.form.take_pattern"), say("suggest.take"), False),
            *(Suggestion(self._orders.written(each, self._words.lang)) for each in lists),
        ]

    def _section(self, title: str, lines: Sequence[Phrase], **facts: object) -> list[Block]:
        heading = Heading(2, self._words.of(say(f"title.{title}", **facts)))
        return [heading, Bullets.of([self._words.of(line) for line in lines])] if lines else []

    def _account(self, unit: Recruit) -> Phrase:
        return unit_account(self._data, unit.called(self._words.lang), unit.kind, unit.has)

    def _free(self, view: View) -> list[Recruit]:
        return [unit for unit in self._muster.ready if view.board.seats.get(unit.id, view.seat) == view.seat]

    def _items(self, unit: Recruit) -> list[object]:
        counted = ((self._data.entry(entry).name, count) for entry, count in Counter(unit.has).items())
        return [Phrase("friends.position.uses", entry=name, count=n) if n > 1 else name for name, n in counted]

    def _offer(self, entry: Entry) -> Phrase:
        texts = self._texts
        notes = texts.figures(entry) + [say("offer.most", count=entry.most)] * (entry.most > 1)
        facts = {"text": texts.effect(entry), "conditions": texts.conditions(entry)}
        return say("offer.line", entry=entry.name, figures=[say("offer.mp", mp=entry.mp), *notes], **facts)

    def _sample(self) -> str:
        """A legal build in this pack."""
        kind, has = hero_kinds(self._data)[0].id, list[str]()
        known = [entry.id for entry in for_sale(self._data)]
        for entry in [each for each in _SAMPLE if each in known] or known[:3]:
            has += [] if why_not(self._data, kind, has, entry) else [entry]
        unit = Recruit(self._words.text("friends_muster.sample_name"), kind, tuple(has))
        return self._orders.written(UnitList((Chosen(unit),)), self._words.lang)
