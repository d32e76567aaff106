"""A game in play, as the referee sees it."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from tablepost.games.open.bots.least import least_orders
from tablepost.games.open.data.config import Config
from tablepost.games.open.data.naming import Naming
from tablepost.games.open.engine.order import Order
from tablepost.games.open.engine.play import Play
from tablepost.games.open.engine.state import Piece, State, laid_out
from tablepost.games.open.engine.step import first_position, numbered, outcome, resumed
from tablepost.games.open.engine.view import View, as_json, view_of
from tablepost.games.open.orders.reading import OrderReader
from tablepost.games.open.orders.secrets import is_secret
from tablepost.games.open.orders.vocabulary import lexicon_for
from tablepost.referee.dice import Dice
from tablepost.referee.game import Event, Outcome, Rules, Status, Summary, Viewer
from tablepost.referee.refusal import Refusal


class Skipped(NamedTuple):
    """One of the pack's own orders that could not be done."""

    script: str
    place: int
    refusal: Refusal


class OpenRules(Rules[State, View, list[Order]]):
    def __init__(self, config: Config) -> None:
        self.config = config
        self._views: dict[int, tuple[State, list[list[Piece]], dict[Viewer, View]]] = {}

    def start(self, dice: Dice) -> Outcome[State]:
        return outcome(self.set_up(dice)[0], None)

    def set_up(self, dice: Dice) -> tuple[Play, list[Skipped]]:
        """O3"""
        play = first_position(self.config, dice)
        skipped = list(self.run(play, "setup", [0]))
        return play, [*skipped, *self.run(play, "setup_each", range(self.config.players))]

    def run(self, play: Play, script: str, seats: Sequence[int]) -> Iterator[Skipped]:
        """Each order is a message of its own, so it may name a piece that the one before brought to light."""
        play.is_script = True
        for play.seat in seats:
            for place, line in enumerate(getattr(self.config, script)):
                view = view_of(self.config, play.zones, play.affairs, play.seat)
                try:
                    plan = self.reader(view, None).read(line)
                except Refusal as refusal:
                    play.tell("skipped", order=line)
                    yield Skipped(script, place, refusal)
                else:
                    for order in plan:
                        play.take(order)

    def status(self, state: State) -> Status:
        affairs = state.affairs
        return Status(affairs.waiting(self.config), affairs.over, tuple(affairs.winners or ()) if affairs.over else ())

    def view(self, state: State, viewer: Viewer) -> View:
        # One move asks for the same few views many times. A state is kept with its views, so that its id stays its own.
        if (kept := self._views.get(id(state))) is None:
            kept = (state, laid_out(state, self.config), {})
            self._views = dict([*list(self._views.items())[-2:], (id(state), kept)])
        _, zones, views = kept
        if viewer not in views:
            views[viewer] = view_of(self.config, zones, state.affairs, viewer)
        return views[viewer]

    def view_json(self, view: View, names: Sequence[str]) -> dict[str, Any]:
        return as_json(view, Naming(self.config, names))

    def reader(self, view: View, names: Sequence[str] | None) -> OrderReader:
        """With no `names`, for the pack's own orders."""
        naming = numbered(self.config) if names is None else Naming(self.config, names)
        lexicon = lexicon_for(naming, view.known_faces(), has_players=names is not None)
        return OrderReader(lexicon, Play.rehearsal(view, naming, is_script=names is None))

    def check(self, view: View, text: str, names: Sequence[str]) -> list[Order]:
        return self.reader(view, names).read(text)

    def written(self, plan: list[Order], view: View, names: Sequence[str], lang: str) -> str:
        return self.reader(view, names).written(plan, lang)

    def pick_orders(self, view: View, text: str, names: Sequence[str]) -> str:
        return self.reader(view, names).pick(text)

    def apply(self, state: State, seat: int, plan: list[Order], dice: Dice) -> Outcome[State]:
        play = resumed(self.config, state, seat, dice)
        for order in plan:
            play.take(order)
        if play.turn_began:
            together = self.config.turns == "together"
            list(self.run(play, "turn_start", range(self.config.players) if together else [play.affairs.turn]))
        return outcome(play, state)

    def bot_orders(self, view: View, names: Sequence[str], luck: Dice, memory: int) -> str:
        return least_orders(view)

    def idle_orders(self, view: View, names: Sequence[str]) -> str:
        return least_orders(view)

    def summary(self, state: State, events: Sequence[Event]) -> Summary:
        return Summary(state.affairs.number, "agreed", {}, {})

    def is_secret_order(self, text: str) -> bool:
        return is_secret(text, self.config)
