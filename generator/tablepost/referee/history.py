"""Reading a game at any of its steps. No step is played again, so a later rules fix cannot stop it."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

import msgspec

from tablepost.errors import TablepostError
from tablepost.markup.words import Phrase, Words
from tablepost.packs.frozen import thaw
from tablepost.packs.pack import Pack
from tablepost.referee.game import HOUSE, Event, Game, Status, Viewer
from tablepost.referee.orders import words_of
from tablepost.referee.presenter import Presenter, Telling
from tablepost.referee.record import NO_STATE, Entry, Record
from tablepost.referee.seats import Seat, find_seat

LATEST = -1


class History:
    def __init__(self, game: Game[Any, Any], record: Record) -> None:
        self.game = game
        self.record = record
        self.header = record.header
        self.config = _typed(record.header.config, game.config_type)
        self.rules = game.rules(self.config)
        self._states: dict[int, Any] = {}
        self._presenters: dict[tuple[str, ...], Presenter[Any]] = {}
        self.last_snapshots: dict[str, tuple[object, bytes]] = {}  # by language, with what it was drawn from

    @cached_property
    def pack(self) -> Pack:
        return thaw(self.header.pack)

    @property
    def log(self) -> Sequence[Entry]:
        return self.record.log

    @property
    def step(self) -> int:
        return len(self.log) - 1

    @property
    def prompt(self) -> int:
        return self.log[-1].prompt

    def checked_step(self, step: int | None) -> int:
        """`step` as a user gave it; None for the latest."""
        if step is not None and not 0 <= step <= self.step:
            raise TablepostError(f"There is no step {step}: this game has steps 0 to {self.step}.")
        return self.step if step is None else step

    def seats(self, step: int = LATEST) -> list[Seat]:
        seats = list(self.header.seats)
        for entry in self._up_to(step):
            if entry.newcomer is not None and entry.seat is not None:
                seats[entry.seat] = entry.newcomer
        return seats

    def names(self, step: int = LATEST) -> list[str]:
        return [seat.name for seat in self.seats(step)]

    def seat_of(self, name: str, step: int = LATEST) -> int:
        """The seat that this player held at `step`, or else holds now."""
        then = self.names(step)
        return find_seat(then if words_of(name) in map(words_of, then) else self.names(), name)

    def position_step(self, step: int = LATEST) -> int:
        """The step that made the position which stands at `step`."""
        entry = self.log[step]
        return entry.step if entry.shows is None else entry.shows

    def in_lobby(self, step: int = LATEST) -> bool:
        return self.log[self.position_step(step)].state == NO_STATE

    def state(self, step: int = LATEST) -> Any:
        """For the referee alone. All that is shown comes from `view`."""
        made_at = self.position_step(step)
        if made_at not in self._states:
            self._states[made_at] = _typed(msgspec.json.decode(self.log[made_at].state), self.game.state_type)
        return self._states[made_at]

    def status(self, step: int = LATEST) -> Status:
        if not self.in_lobby(step):
            return self.rules.status(self.state(step))
        answered = {entry.seat for entry in self._up_to(step) if entry.kind in ("lobby", "phrase")}
        return Status(
            tuple(index for index, seat in enumerate(self.seats(step)) if not seat.bot and index not in answered)
        )

    def view(self, viewer: Viewer, step: int = LATEST) -> Any:
        return self.rules.view(self.state(step), viewer)

    def events(self, viewer: Viewer, step: int = LATEST) -> list[Event]:
        return [event for event in self.log[step].events if event.is_for(viewer)]

    def presenter(self, lang: str, step: int = LATEST) -> Presenter[Any]:
        key = lang, *self.names(step)
        if key not in self._presenters:
            self._presenters[key] = self.game.presenter(self.config, Telling(Words(lang), self.names(step), self.pack))
        return self._presenters[key]

    def read_as(self, seat: int, text: str, lang: str, step: int = LATEST) -> str | None:
        return self.reading(seat, text, lang, step)[0]

    def reading(self, seat: int, text: str, lang: str, step: int = LATEST) -> tuple[str | None, Phrase | None]:
        """Orders that were legal at `step` in plain words, and their omission. None where the game cannot now say."""
        if self.in_lobby(step):
            return None, None
        view, names = self.view(seat, step), self.names(step)
        try:
            plan = self.rules.check(view, text, names)
            return self.rules.written(plan, view, names, lang), self.rules.omission(plan, view)
        except TablepostError:
            return None, None

    def view_json(self, viewer: Viewer, step: int = LATEST) -> dict[str, Any]:
        names, status, entry = self.names(step), self.status(step), self.log[step]
        own = {"phase": "lobby"} if self.in_lobby(step) else self.rules.view_json(self.view(viewer, step), names)
        return {
            "game": self.game.name,
            "step": entry.step,
            "prompt": entry.prompt,
            "waiting": [names[seat] for seat in status.waiting if seat != HOUSE],
            "over": status.over,
            "winners": [names[seat] for seat in status.winners],
            **own,
        }

    @property
    def dice_key(self) -> str:
        """The seed, and after it each phrase of the lobby on a line of its own, in the order of the log."""
        return "\n".join([self.header.seed, *(entry.text for entry in self.log if entry.kind in ("lobby", "phrase"))])

    def _up_to(self, step: int) -> Sequence[Entry]:
        return self.log if step == LATEST else self.log[: step + 1]


def _typed(stored: Any, kind: type[Any]) -> Any:
    try:
        return msgspec.convert(stored, kind, str_keys=True)
    except msgspec.ValidationError:
        raise TablepostError("This game's file holds a position that this version of Tablepost cannot read.") from None
