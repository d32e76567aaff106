"""How a game is put into words and pictures. A presenter is given views and events, and never a state."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, NamedTuple

from tablepost.errors import TablepostError
from tablepost.markup.document import Block, Inlines
from tablepost.markup.words import Phrase, Words
from tablepost.packs.pack import Pack
from tablepost.referee.controls import Controls, Draft, Showing
from tablepost.referee.rules import Event, View


class Telling(NamedTuple):
    words: Words
    names: Sequence[str]
    pack: Pack


class Suggestion(NamedTuple):
    """An order that the reader may send now, in the reader's language."""

    order: str
    note: Phrase | None = None
    complete: bool = True  # False for a pattern with blanks to fill in, such as `forget MARK`


class Closeup(NamedTuple):
    blocks: list[Block]
    picture: bytes | None


class Presenter(ABC, Generic[View]):
    @abstractmethod
    def headline(self, view: View) -> Inlines:
        """The round and what is going on, in a few words and with no secret."""

    @abstractmethod
    def narrate(self, event: Event) -> Inlines:
        """One line of the story. Empty for an event that needs none."""

    def in_telling_order(self, events: Sequence[Event]) -> Sequence[Event]:
        """Of one step."""
        return events

    @abstractmethod
    def position(self, view: View) -> list[Block]:
        """All that the snapshot shows of the public position, as text."""

    @abstractmethod
    def secrets(self, view: View) -> list[Block]:
        """What this view holds beyond the public one. A private report is due whenever this changes."""

    @abstractmethod
    def suggestions(self, view: View) -> list[Suggestion]:
        """For a seat, what it may send now; for the public, what those who are waited for may send."""

    @abstractmethod
    def snapshot(self, view: View, events: Sequence[Event]) -> bytes:
        """A PNG of all that the view holds, and of what has just happened."""

    def snapshot_basis(self, view: View, events: Sequence[Event]) -> object:
        """All that the snapshot is drawn from. Steps and viewers with equal ones share one picture."""
        return view, events

    def announcement(self, view: View, lines: Sequence[Inlines]) -> bytes:
        """The snapshot of a step that has no events, such as an undo. `lines` say what the host did."""
        return self.snapshot(view, [])

    def secret_strip(self, view: View) -> bytes | None:
        """A small PNG of a seat's secret cards, in a game that has any."""
        return None

    def handouts(self, view: View, events: Sequence[Event]) -> dict[str, bytes]:
        """Files for this seat alone that these events call for, by their names, such as a new unit's sheet."""
        return {}

    def controls(self, view: View, draft: Draft) -> Controls | None:
        """What the page of this seat, or of the public, offers. With None, each suggestion is a button.

        A draft that makes no sense may be ignored, or met with a Refusal.
        """
        return None

    def with_shared(self, view: View, ally: View) -> View:
        """`view`, with what an ally who has agreed to share their plans lets it see."""
        return view

    def showing(self, view: View) -> Showing | None:
        """What this seat may see only once, on its page. Reports and the JSON view must leave it out."""
        return None

    def closeup(self, view: View, unit: str, *, picture: bool) -> Closeup:
        """`show --unit`."""
        raise TablepostError("This game has no units to show.")
