"""The words that a list of units may use."""

import re
from collections.abc import Iterator, Sequence

from tablepost.games.friends.data.account import hero_kinds
from tablepost.games.friends.data.model import Data, Entry, Recruit
from tablepost.games.friends.data.purchases import Purchases
from tablepost.games.friends.data.words import WORDS
from tablepost.games.friends.orders.new_names import NameFinder
from tablepost.referee.lexicon import Lexicon, Name
from tablepost.referee.word_table import ID, LABEL, TERM, WordTable

_WORDS = WordTable("friends_muster")
_PATTERNS = {
    "price": re.compile(r"(?:mp:? ?[0-9]{1,4}|[0-9]{1,4}(?: ?/ ?[0-9]{1,4})? ?(?:mp|点|points?|pts?))(?: each)?"),
    "count": re.compile(r"[×✕*x] ?[0-9]{1,3}[個つこコ本枚]?|[0-9]{1,3} ?[×✕*x個つこコ本枚]"),
    "figure": re.compile("[0-9]{1,4}"),  # a price or a count
}


def is_doubt(name: str) -> bool:
    """Before a verb, such a name would read as its negation or the like: `No move E2`."""
    return any(WORDS.value(role, name.casefold()) is not None for role in ("negation", "condition", "alternative"))


class MusterWords:
    """What a muster's lists may name."""

    def __init__(self, data: Data, ready: Sequence[Recruit]) -> None:
        self.ready = {unit.id: unit for unit in ready}
        self.entries = {entry.id: entry for entry in Purchases(data).index.rows}
        self._names = [
            Name(role, row.id, text, TERM)
            for role, rows in (("kind", hero_kinds(data)), ("unit", ready), ("entry", self.entries.values()))
            for row in rows
            for text in row.names
        ]
        self.whole_words = {word for name in self._names for word in re.findall(r"\w+", name.text.casefold())}
        self._names += (
            Name("entry", entry.id, text, LABEL) for entry in self.entries.values() for text in _others(entry)
        )
        self._finder = NameFinder(Lexicon(_WORDS, self._names, _PATTERNS))

    def lexicon(self, text: str, players: Sequence[str]) -> Lexicon:
        new = (Name("name", name, name, ID) for name in self._finder.names(text, players))
        people = (Name("player", str(seat), name, LABEL) for seat, name in enumerate(players))
        return Lexicon(_WORDS, [*self._names, *new, *people], _PATTERNS)


def _others(entry: Entry) -> Iterator[str]:
    """Its plural or singular, and what orders may call it."""
    yield from (name.removesuffix("s") if name.endswith("s") else f"{name}s" for name in entry.names if name.isascii())
    yield from WORDS.words("entry", entry.id)
