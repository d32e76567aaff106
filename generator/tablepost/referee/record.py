"""A game's record: how it began, and a log that only grows, each entry chained to the one before."""

import hmac
from typing import Any, Literal, TypeAlias

import msgspec

from tablepost.packs.frozen import FrozenPack
from tablepost.referee.dice import Roll
from tablepost.referee.game import Event
from tablepost.referee.seats import Seat

FORMAT = 1
NO_STATE = msgspec.Raw(b"null")

# Who chose a step's orders. "auto" is the bot at the player's wish; "deadline" is the bot or a pass in their absence;
# "host" is the bot for one move, at the host's word.
Author: TypeAlias = Literal["player", "bot", "auto", "deadline", "host"]


class Header(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    game: str
    rules: int
    lang: str
    seats: list[Seat]
    host: int | None  # the seat of a host who also plays
    options: dict[str, str]
    setup_given: bool
    seed: str
    seed_chosen: bool
    pack: FrozenPack
    config: Any


class Entry(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    step: int
    prompt: int
    kind: Literal["lobby", "phrase", "start", "orders", "undo", "replace", "give"]
    seat: int | None = None
    by: Author | None = None
    text: str = ""  # a phrase is public; orders are for their sender alone; of a give, the unit
    rules: int | None = None
    rolls: list[Roll] = []
    reveals: bool = False
    events: list[Event] = []
    state: msgspec.Raw = NO_STATE  # left as JSON until it is wanted, so that a long log opens and saves quickly
    shows: int | None = None  # of an undo or a replace: the step whose position now stands
    undone: list[int] = []
    newcomer: Seat | None = None
    hash: str = ""


class Record(msgspec.Struct, forbid_unknown_fields=True):
    format: int
    header: Header
    log: list[Entry]

    def append(self, entry: Entry) -> None:
        self.log.append(msgspec.structs.replace(entry, hash=self._link(len(self.log), entry)))

    def first_broken_step(self) -> int | None:
        """The first entry that is not as it was written. An edited header shows as step 0."""
        for step, entry in enumerate(self.log):
            if entry.step != step or (entry.hash != self._link(step, entry) and not self._is_only_respelt(step)):
                return step
        return None if self.log else 0

    def _is_only_respelt(self, step: int) -> bool:
        """The first release, or an editor, may have written the same state in other JSON. It is put back as hashed."""
        try:
            state = stored_state(msgspec.json.decode(self.log[step].state))
        except (msgspec.DecodeError, RecursionError, UnicodeDecodeError):
            return False
        self.log[step] = msgspec.structs.replace(self.log[step], state=NO_STATE if state == NO_STATE else state)
        return self.log[step].hash == self._link(step, self.log[step])

    def _link(self, step: int, entry: Entry) -> str:
        # Keyed with the seed, or the public head would let anyone test guesses at a secret order.
        before = self.log[step - 1].hash.encode() if step else canonical(self.header)
        message = b"chain|" + before + b"|" + canonical(msgspec.structs.replace(entry, hash=""))
        return hmac.digest(self.header.seed.encode(), message, "sha256").hex()


def canonical(value: Any) -> bytes:
    return msgspec.json.encode(value, order="sorted")


def as_stored(value: Any) -> Any:
    """`value` as it will be after saving and loading, so that a game runs the same with or without a pause."""
    return msgspec.json.decode(canonical(value))


def stored_state(state: Any) -> msgspec.Raw:
    return msgspec.Raw(canonical(as_stored(state)))
