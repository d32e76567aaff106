"""The arrows that events leave on the board."""

from collections.abc import Sequence

from tablepost.games.friends.data.model import CERULEANS
from tablepost.games.friends.engine.state import Mark
from tablepost.referee.game import Event


def marks_of(events: Sequence[Event]) -> tuple[Mark, ...]:
    marks = []
    for event in events:
        data, kind = event.data, event.kind
        if kind in ("attack", "interfere"):
            kind = "hit" if any(die["hit"] for die in data["dice"]) else "miss"
        elif kind == "move" and data["how"] != "walk":
            kind = "fly"
        elif kind == "down" and data["side"] == CERULEANS:
            marks.append(Mark(kind, CERULEANS, data["at"], data["at"]))
        if "start" in data and (data["start"] != data["end"] or kind == "arrive"):
            marks.append(Mark(kind, data["side"], data["start"], data["end"]))
    return tuple(marks)
