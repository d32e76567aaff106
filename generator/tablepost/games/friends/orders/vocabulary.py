"""Every name that a report or a picture gives to what is on the table."""

import re
from collections.abc import Iterator, Sequence

from tablepost.games.friends.data.hexes import hex_name
from tablepost.games.friends.data.model import CERULEANS
from tablepost.games.friends.data.naming import cerulean_named
from tablepost.games.friends.data.words import WORDS
from tablepost.games.friends.engine.battle import Setting
from tablepost.games.friends.engine.state import Unit
from tablepost.games.friends.orders.names import Names, map_labels
from tablepost.referee.lexicon import Lexicon, Name
from tablepost.referee.word_table import ID, LABEL, TERM

_PATTERNS = {"hex": re.compile(r"[a-z]{1,2}-?[0-9]{1,8}|[a-z] [0-9]{1,2}")}


def lexicon_for(setting: Setting, names: Names, units: Sequence[Unit], players: Sequence[str] = ()) -> Lexicon:
    data = setting.data
    known = [name for unit in units for name in _unit_names(setting, names, unit.id)]
    known += (Name("unit", unit, label, LABEL) for unit, label in map_labels(units).items())
    known += (Name("kind", kind.id, name, TERM) for kind in data.kinds if kind.side == CERULEANS for name in kind.names)
    known += (Name("entry", entry.id, name, TERM) for entry in data.entries for name in entry.names)
    known += (Name("player", str(seat), name, LABEL) for seat, name in enumerate(players))
    return Lexicon(WORDS, known, _PATTERNS)


def _unit_names(setting: Setting, names: Names, unit: str) -> Iterator[Name]:
    yield Name("unit", unit, unit, ID)
    yield from (Name("unit", unit, name) for name in names.unit(unit).values())
    if numbered := cerulean_named(unit, setting.data):
        kind, number = numbered
        for gap in ("", " ", " #", "#", "-"):
            yield from (Name("unit", unit, f"{name}{gap}{number}", TERM) for name in kind.names)
            for short in (f"{kind.id[:length]}{gap}{number}" for length in (1, 2, 3)):
                if hex_name(short.replace(" ", "")) not in setting.grid.cells:
                    yield Name("unit", unit, short, LABEL)
