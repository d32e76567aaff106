"""The battle in words and pictures. The drawing code is loaded only when a picture is asked for."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from tablepost.errors import TablepostError, excerpt, hint
from tablepost.games.friends.data.model import Config
from tablepost.games.friends.engine.battle import Battle, Setting
from tablepost.games.friends.engine.marks import marks_of
from tablepost.games.friends.engine.state import GONE, OVER, TURN, View
from tablepost.games.friends.orders.checking import own_battle
from tablepost.games.friends.orders.names import Names
from tablepost.games.friends.orders.reading import Lexicon
from tablepost.games.friends.show.closeup import UnitCloseup
from tablepost.games.friends.show.position import position, secrets
from tablepost.games.friends.show.story import Story, say
from tablepost.games.friends.show.suggestions import suggestions
from tablepost.markup.document import Block, Inlines, plain
from tablepost.referee.game import Event
from tablepost.referee.orders import words_of
from tablepost.referee.presenter import Closeup, Presenter, Suggestion, Telling

if TYPE_CHECKING:
    from tablepost.games.friends.show.snapshot import Snapshot


class BattlePresenter(Presenter[View]):
    def __init__(self, config: Config, telling: Telling) -> None:
        self._setting = Setting(config)
        self._names = Names(self._setting)
        self._telling = telling
        self._words = telling.words
        self._story = Story(self._setting, self._names, telling.words, telling.names)

    def headline(self, view: View) -> Inlines:
        board = view.board
        if board.phase == OVER:
            return self._words.of(say("headline.over", round=board.round, side=say(f"side.{board.result}")))
        limit = self._setting.config.scenario.round_limit
        line = say("headline.turn", round=board.round, limit=limit, side=say(f"side.{board.side}"))
        if board.phase != TURN:
            line = say("headline.phase", turn=line, phase=say(f"phase.{board.phase}"))
        return self._words.of(say("headline.team", turn=line, team=board.team) if board.team else line)

    def narrate(self, event: Event) -> Inlines:
        return self._story.line(event)

    def position(self, view: View) -> list[Block]:
        return position(Battle(self._setting, view.board), self._names, self._words, self._telling.names)

    def secrets(self, view: View) -> list[Block]:
        return secrets(view, self._names, self._words, self._telling.names)

    def suggestions(self, view: View) -> list[Suggestion]:
        return suggestions(self._setting, self._names, self._words, view)

    def snapshot(self, view: View, events: Sequence[Event]) -> bytes:
        trail = tuple(dict.fromkeys(marks_of(events) + view.board.trail))
        return self._pictures.png(view.board, plain(self.headline(view)), trail=trail)

    def announcement(self, view: View, lines: Sequence[Inlines]) -> bytes:
        notice = " ".join(map(plain, lines[:1]))
        return self._pictures.png(view.board, plain(self.headline(view)), trail=view.board.trail, notice=notice)

    def closeup(self, view: View, unit: str, *, picture: bool) -> Closeup:
        battle = own_battle(self._setting, view)
        lexicon = Lexicon(self._setting, self._names, battle.units)
        found = lexicon.units.meaning(words_of(unit))
        if found is None:
            known = [self._names.unit(each.id)[self._words.lang] for each in battle.units]
            raise TablepostError(self._words.text("friends.closeup.unknown", unit=excerpt(unit)) + hint(unit, known))
        close = UnitCloseup(battle, battle.by_id[found], self._names, self._words)
        if not picture:
            return Closeup(close.blocks(), None)
        title = self._words.text("friends.closeup.picture", unit=self._names.unit(found))
        costs = {cell: cost for cell, (cost, _) in close.moves.items()}
        targets = {strike.target.at for strike in close.strikes}
        cell = battle.by_id[found].at
        leaps = {cell for cell, (_, move) in close.moves.items() if move.fly or move.jump}
        around = None if cell == GONE else cell
        png = self._pictures.png(view.board, title, costs=costs, leaps=leaps, targets=targets, around=around)
        return Closeup(close.blocks(), png)

    @cached_property
    def _pictures(self) -> "Snapshot":
        from tablepost.games.friends.show.snapshot import Snapshot

        return Snapshot(self._setting, self._telling)
