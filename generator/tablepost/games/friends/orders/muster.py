"""A list of units sent in the muster (F56): checking it, and writing it back."""

from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from typing import NamedTuple

from msgspec.structs import replace

from tablepost.errors import excerpt
from tablepost.games.friends.data.account import account, hero_kinds
from tablepost.games.friends.data.cells import in_language, loosely
from tablepost.games.friends.data.hexes import hex_name
from tablepost.games.friends.data.model import MOST_NAME_CHARACTERS, Config, Muster, Recruit
from tablepost.games.friends.data.naming import cerulean_named, name_fault
from tablepost.games.friends.data.purchases import Purchases
from tablepost.games.friends.engine.state import Board
from tablepost.games.friends.orders.muster_words import MusterWords, is_doubt
from tablepost.games.friends.orders.unit_lists import Draft, Judge, ListReader, say
from tablepost.markup.words import Words
from tablepost.referee.refusal import Illegal, Reason


class Chosen(NamedTuple):
    unit: Recruit
    like: str = ""  # the id of the ready-made unit that was taken


class UnitList(NamedTuple):
    chosen: tuple[Chosen, ...]


class MusterOrders:
    def __init__(self, config: Config, muster: Muster) -> None:
        self._config, self._data, self._muster = config, config.data, muster
        self._ready = {unit.id: replace(unit, picture=b"") for unit in muster.ready}

    @cached_property
    def _words(self) -> MusterWords:
        return MusterWords(self._data, self._muster.ready)

    def check(self, board: Board, seat: int, text: str, players: Sequence[str]) -> UnitList:
        return self.reader(board, seat, text, players).read(text)

    def reader(self, board: Board, seat: int | None, text: str, players: Sequence[str]) -> ListReader[UnitList]:
        """For this text alone, since it knows the names that the text gives."""
        judge = Judge(partial(self._checked, board, seat, players), self.written)
        return ListReader(self._words, judge, text, seat, players)

    def _checked(self, board: Board, seat: int | None, players: Sequence[str], drafts: Sequence[Draft]) -> UnitList:
        if len(drafts) > self._muster.most:
            raise Illegal.because(say("many_units", count=self._muster.most), "F56")
        holders = self._holders(board, seat, players)
        chosen, faults = [], list[Reason]()
        for draft in drafts:
            if each := self._chosen(draft):
                chosen.append(each)
                faults += self._faults(each, draft.typed, holders)
                holders |= dict.fromkeys(_names(each.unit), "" if seat is None else players[seat])
            else:
                kinds = [kind.name for kind in hero_kinds(self._data)]
                faults.append(
                    Reason(say("no_kind", name=excerpt(draft.name), kinds=kinds), "F6", draft.typed, say("how"))
                )
        if faults:
            raise Illegal(*faults)
        return UnitList(tuple(chosen))

    def written(self, plan: UnitList, lang: str) -> str:
        text, lines = Words(lang).text, []
        for unit, like in plan.chosen:
            if like:
                key = "take" if unit.id == like else "take_as"
                lines.append(text(f"friends_muster.form.{key}", unit=self._ready[like].called(lang), name=unit.id))
            else:
                sums = account(self._data, unit.kind, unit.has)
                items = [in_language(entry.name, lang) + f" ×{count}" * (count > 1) for entry, count in sums.lines]
                lines.append(text("friends_muster.form.build", name=unit.id, items=[sums.build.kind.name, *items]))
        return "\n".join(lines)

    def bot_orders(self, board: Board, seat: int | None, count: int) -> str:
        """Ready-made units, from the end of the list: a bot answers first, and people mostly choose from its top."""
        taken = self._holders(board, seat, ())
        usual = hero_kinds(self._data)[0].id
        models = sorted(self._ready.values(), key=lambda unit: unit.kind == usual)[::-1]
        offers = [Chosen(unit, unit.id) for unit in models]
        offers += (Chosen(Recruit(f"Friend {number}", usual), "") for number in range(1, len(taken) + count + 1))
        free = [each for each in offers if not any(name in taken for name in _names(each.unit))]
        if models:
            free = [each if each.like else Chosen(each.unit, models[0].id) for each in free]
        return self.written(UnitList(tuple(free[:count])), "en")

    def _chosen(self, draft: Draft) -> Chosen | None:
        """None for a unit whose kind is not given, and does not follow from what it has."""
        if draft.like:
            unit = self._ready[draft.like]
            return Chosen(replace(unit, id=draft.name, name={}) if draft.name not in ("", unit.id) else unit, unit.id)
        entries = list(map(self._data.entry, draft.has))
        kinds = [kind.id for kind in hero_kinds(self._data) if all(kind.id in entry.who for entry in entries)]
        if not draft.kind and len(kinds) != 1:
            return None
        # Alike purchases stand together, as they are written back.
        unit = Recruit(draft.name, draft.kind or kinds[0], tuple(sorted(draft.has, key=draft.has.index)))
        namesake = next((each for each in self._ready.values() if loosely(unit.id) in _names(each)), None)
        if namesake:
            unit = replace(unit, art=namesake.art, name=namesake.name if namesake.id == unit.id else {})
        return Chosen(unit)

    def _holders(self, board: Board, seat: int | None, players: Sequence[str]) -> dict[str, object]:
        """Each name that others' units have, with whose it is."""
        holders: dict[str, object] = {
            name: say("ceruleans") for unit in self._config.scenario.units for name in _names(unit)
        }
        for unit in board.recruits:
            if (owner := board.seats[unit.id]) != seat:
                holders |= dict.fromkeys(_names(unit), players[owner] if players else "")
        return holders

    def _faults(self, chosen: Chosen, typed: str, holders: dict[str, object]) -> Iterator[Reason]:
        unit, data = chosen.unit, self._data
        name = excerpt(unit.id)
        is_a_word = hex_name(loosely(unit.id)) or cerulean_named(unit.id, data) or Purchases(data).index.get(unit.id)
        if unit.id != chosen.like and (name_fault(unit.id) or is_a_word or is_doubt(unit.id)):
            yield Reason(say("bad_name", name=name, most=MOST_NAME_CHARACTERS), "F56", typed)
        elif clash := next((each for each in _names(unit) if each in holders), None):
            instead = say("take_as", unit=chosen.like) if chosen.like else say("rename")
            yield Reason(say("name_taken", name=name, player=holders[clash]), "F56", typed, instead)
        sums = account(data, unit.kind, unit.has)
        yield from (Reason(say("broken", name=name, what=what), "F6", typed) for what in sums.broken)
        if sums.broken:
            yield Reason(say("account_of", name=name, account=sums.told()))


def _names(unit: Recruit) -> list[str]:
    return [loosely(name) for name in (unit.id, *unit.name.values())]
