"""The battle in words and pictures. The drawing code is loaded only when a picture is asked for."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from msgspec.structs import replace

from tablepost.errors import TablepostError, excerpt, hint
from tablepost.games.friends.data.model import Config
from tablepost.games.friends.engine.battle import Battle, Setting, in_play, with_pictures
from tablepost.games.friends.engine.marks import marks_of
from tablepost.games.friends.engine.state import GONE, MUSTER, OVER, TURN, Mark, View
from tablepost.games.friends.orders.checking import own_battle
from tablepost.games.friends.orders.names import Names
from tablepost.games.friends.orders.vocabulary import lexicon_for
from tablepost.games.friends.show.closeup import UnitCloseup
from tablepost.games.friends.show.position import own_entries, position, secrets
from tablepost.games.friends.show.story import Story, say
from tablepost.games.friends.show.suggestions import suggestions
from tablepost.markup.document import Block, Heading, Inlines, plain
from tablepost.referee.controls import Controls, Draft
from tablepost.referee.game import Event
from tablepost.referee.presenter import Closeup, Presenter, Suggestion, Telling

if TYPE_CHECKING:
    from tablepost.games.friends.show.muster import MusterReport
    from tablepost.games.friends.show.snapshot import Frame, Snapshot


class BattlePresenter(Presenter[View]):
    def __init__(self, config: Config, telling: Telling) -> None:
        self._config, self._telling, self._words = config, telling, telling.words
        self._settings: list[tuple[Setting, Names]] = []
        # An event comes with no view, so the story knows every unit that a muster might bring.
        units = config.scenario.units + (config.muster.ready if config.muster else ())
        everybody = replace(config, scenario=replace(config.scenario, units=units))
        self._story = Story(*self._setting_for(everybody), telling.words, telling.names)

    def headline(self, view: View) -> Inlines:
        board = view.board
        if board.phase == MUSTER:
            return self._words("friends_muster.headline")
        if board.phase == OVER:
            return self._words.of(say("headline.over", round=board.round, side=say(f"side.{board.result}")))
        limit = self._config.scenario.round_limit
        line = say("headline.turn", round=board.round, limit=limit, side=say(f"side.{board.side}"))
        if board.phase != TURN:
            line = say("headline.phase", turn=line, phase=say(f"phase.{board.phase}"))
        return self._words.of(say("headline.team", turn=line, team=board.team) if board.team else line)

    def narrate(self, event: Event) -> Inlines:
        return self._story.line(event)

    def position(self, view: View) -> list[Block]:
        setting, names = self._of(view)
        table = position(battle := Battle(setting, view.board), names, self._words, self._telling.names)
        if view.board.phase != MUSTER:
            return table + own_entries(battle, view.seat, self._words)
        return [*self._muster.blocks(view), Heading(2, self._words("friends_muster.title.field")), *table]

    def secrets(self, view: View) -> list[Block]:
        return secrets(view, self._of(view)[1], self._words, self._telling.names)

    def suggestions(self, view: View) -> list[Suggestion]:
        if view.board.phase == MUSTER:
            return self._muster.suggestions(view)
        return suggestions(*self._of(view), self._words, view)

    def controls(self, view: View, draft: Draft) -> Controls:
        from tablepost.games.friends.show.builder import Builder
        from tablepost.games.friends.show.controls import BattleControls

        if view.board.phase == MUSTER:
            return Builder(self._config, self._telling, view, draft).controls()
        return BattleControls(*self._of(view), self._telling, view, draft).controls()

    def with_shared(self, view: View, ally: View) -> View:
        """The ally's sheet, less its standing orders, and less the units of a team that this seat is not on."""
        setting, units = self._of(view)[0], view.board.units
        teams = {unit.team for unit in units if setting.seat(unit) == view.seat}
        shown = {unit.id for unit in units if unit.team in teams}
        sheets = (
            replace(sheet, orders=tuple(order for order in sheet.orders if order.verb != "set" and order.unit in shown))
            for sheet in ally.sheets
        )
        return view._replace(sheets=(*view.sheets, *sheets))

    def handouts(self, view: View, events: Sequence[Event]) -> dict[str, bytes]:
        """The sheets of the units that this seat has just mustered."""
        seat, pack = view.seat, self._telling.pack
        if seat is None or not any(event.kind == "unit_sheets" and event.is_for(seat) for event in events):
            return {}
        from tablepost.games.friends.show.unit_sheets import unit_sheets_pdf

        own = (unit for unit in view.board.recruits if view.board.seats.get(unit.id) == seat)
        units = [replace(unit, player=self._telling.names[seat]) for unit in own]
        if not units or not pack.manifest["components"]["units"]:
            return {}
        return {"units.pdf": unit_sheets_pdf(pack, self._config, with_pictures(self._config, units), self._words.lang)}

    def snapshot(self, view: View, events: Sequence[Event]) -> bytes:
        return self._pictures(view).png(view.board, plain(self.headline(view)), trail=_marks(view, events))

    def snapshot_basis(self, view: View, events: Sequence[Event]) -> object:
        return view.board, _marks(view, events)

    def frame(self, view: View, events: Sequence[Event]) -> "Frame":
        """The size of that snapshot, and where each of its hexes is. It draws nothing."""
        return self._pictures(view).frame(view.board, _marks(view, events))

    def announcement(self, view: View, lines: Sequence[Inlines]) -> bytes:
        notice = " ".join(map(plain, lines[:1]))
        return self._pictures(view).png(view.board, plain(self.headline(view)), trail=view.board.trail, notice=notice)

    def closeup(self, view: View, unit: str, *, picture: bool) -> Closeup:
        setting, names = self._of(view)
        battle = own_battle(setting, view)
        found = lexicon_for(setting, names, battle.units).named("unit", unit)
        if found is None:
            known = [names.unit(each.id)[self._words.lang] for each in battle.units]
            raise TablepostError(self._words.text("friends.closeup.unknown", unit=excerpt(unit)) + hint(unit, known))
        close = UnitCloseup(battle, battle.by_id[found], names, self._words)
        if not picture:
            return Closeup(close.blocks(), None)
        title = self._words.text("friends.closeup.picture", unit=names.unit(found))
        costs = {cell: cost for cell, (cost, _) in close.moves.items()}
        targets = {strike.target.at for strike in close.strikes}
        cell = battle.by_id[found].at
        leaps = {cell for cell, (_, move) in close.moves.items() if move.fly or move.jump}
        around = None if cell == GONE else cell
        png = self._pictures(view).png(view.board, title, costs=costs, leaps=leaps, targets=targets, around=around)
        return Closeup(close.blocks(), png)

    def _of(self, view: View) -> tuple[Setting, Names]:
        return self._setting_for(in_play(self._config, view.board))

    def _setting_for(self, config: Config) -> tuple[Setting, Names]:
        known = next((each for each in self._settings if each[0].config == config), None)
        if known is None:
            setting = Setting(config)
            self._settings.append(known := (setting, Names(setting)))
        return known

    def _pictures(self, view: View) -> "Snapshot":
        from tablepost.games.friends.show.snapshot import Snapshot

        return Snapshot(self._of(view)[0], self._telling)

    @cached_property
    def _muster(self) -> "MusterReport":
        from tablepost.games.friends.show.muster import MusterReport

        assert self._config.muster
        return MusterReport(self._config, self._config.muster, self._words, self._telling.names)


def _marks(view: View, events: Sequence[Event]) -> tuple[Mark, ...]:
    return tuple(dict.fromkeys(marks_of(events) + view.board.trail))
