"""From the rows of a table, or those that a game hands over, to the cards of a deck."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from tablepost.draw import plain_text
from tablepost.errors import DataError, Place, Problems, excerpt
from tablepost.languages import LANGUAGES
from tablepost.packs.nodes import Node
from tablepost.packs.tables import column_key
from tablepost.press.layout.values import plain_in, printed

MOST_COPIES = 1000
MOST_CARDS = 20_000

Row = Node | Mapping[str, Any]
_WITH_UNIT = re.compile(r"[xX×ｘ] ?(\d+)|(\d+) ?[xX×ｘ枚部個]")


@lru_cache(maxsize=64)
def endings(lang: str, others: tuple[str, ...] = ()) -> tuple[str, ...]:
    """What a column's name may end in, from the best for this language down: `_pt_br`, `_pt`, nothing, `_en`…"""
    codes = (lang, lang.partition("-")[0], "", *LANGUAGES, *others)
    return tuple(dict.fromkeys(code and f"_{column_key(code)}" for code in codes))


class Card(NamedTuple):
    """One card of a deck. Copies of a row share their `fields`, and differ in `n` and `copy`."""

    fields: dict[str, Any]
    row: Node | None = None  # where the fields were read, if from a file
    n: int = 1
    total: int = 1
    copy: int = 1
    lang: str = "en"

    @property
    def name(self) -> str:
        """What the card is called in messages: its id, title or name, or else its number."""
        names = (printed(self.fields.get(key)) for key in ("id", "title", "name"))
        return excerpt(plain_text(next(filter(None, names), str(self.n))[:500]))

    def cell(self, field: str) -> Place | None:
        """Where a field was typed."""
        cells = {} if self.row is None else self.row.mapping()
        spellings = [key for key in (field + end for end in endings(self.lang)) if key in cells]
        return cells[next((key for key in spellings if cells[key]), spellings[0])].place if spellings else None


class Fields:
    """Turns rows into the fields that a layout sees, in one language."""

    def __init__(
        self, lang: str, columns: Iterable[str], defaults: Mapping[str, Any], languages: Iterable[str] = ()
    ) -> None:
        self._endings = endings(lang, tuple(languages))
        self._lang = lang
        self._blank = dict.fromkeys(columns, "")
        self._defaults = defaults
        self._stems: dict[tuple[str, ...], list[str]] = {}

    def of(self, row: Row) -> dict[str, Any]:
        """`name_en` and `name_ja` give `name`, as `{en: …, ja: …}` gives one text. An empty cell takes its default."""
        fields = self._blank | self._translated(row.mapping() if isinstance(row, Node) else row)
        for stem in self.stems(fields):
            spellings = (stem + ending for ending in self._endings)
            fields[stem] = next((fields[key] for key in spellings if fields.get(key, "") != ""), "")
        for key, default in self._defaults.items():
            if fields.get(key, "") == "":
                fields[key] = default
        return fields

    def stems(self, fields: Mapping[str, Any]) -> list[str]:
        """The fields that have a column for each language."""
        if (keys := tuple(fields)) not in self._stems:
            stems = (key.removesuffix(end) for key in keys for end in self._endings if end and key.endswith(end))
            self._stems[keys] = list(dict.fromkeys(stems))
        return self._stems[keys]

    def _translated(self, cells: Mapping[str, Any]) -> dict[str, Any]:
        return {key: self._value(value) for key, value in cells.items()}

    def _value(self, value: Any) -> Any:
        if isinstance(value, Node):
            return value.value if isinstance(value.value, str) else plain_in(value, self._lang)
        if isinstance(value, Mapping):
            if value and all(key in LANGUAGES or key == self._lang for key in value):
                return self._value(value.get(self._lang) or next(filter(None, value.values()), ""))
            return self._translated(value)
        if isinstance(value, list | tuple):
            return [self._value(each) for each in value]
        return "" if value is None else value


def deal(rows: Sequence[Row], fields: Fields, copies: int, place: Place, lang: str, problems: Problems) -> list[Card]:
    """A card for each copy of each row. `copies` is for the rows that do not say."""
    counted: list[tuple[dict[str, Any], Node | None, int]] = []
    total = 0
    for row in rows:
        with problems.noting():
            cell = row["copies"] if isinstance(row, Node) else Node.of(row.get("copies"), place)
            if isinstance(cell.value, str) and (counted_with := _WITH_UNIT.fullmatch(cell.value)):
                cell = Node(counted_with[1] or counted_with[2], cell.place)
            count = cell.integer(0, MOST_COPIES, copies)
            counted.append((fields.of(row), row if isinstance(row, Node) else None, count))
            total += count
    if total > MOST_CARDS:
        raise DataError.at(place, f"this makes {total:,} cards, and the limit is {MOST_CARDS:,}.")
    cards: list[Card] = []
    for values, node, count in counted:
        for copy in range(1, count + 1):
            cards.append(Card(values, node, len(cards) + 1, total, copy, lang))
    return cards
