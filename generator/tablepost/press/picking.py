"""`--cards`: names, ranges such as `M03-M07`, and counts such as `M03x2`."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import cycle, groupby, islice

from tablepost.draw import plain_text
from tablepost.errors import TablepostError, hint, quoted
from tablepost.press.layout.cards import MOST_CARDS, MOST_COPIES, Card
from tablepost.press.layout.values import printed
from tablepost.text import folded

_COUNT_AFTER = re.compile(r"(?P<name>.+?) ?[x×*:=] ?(?P<count>\d{1,9})")
_COUNT_BEFORE = re.compile(r"(?P<count>\d{1,9}) ?[x×*] ?(?P<name>.+)")
_RANGE_SIGN = re.compile(r"\.{2,3}|[-–~〜]")
_MOST_COMMAS_IN_A_NAME = 8


class CardPicker:
    """Picks from each deck in turn, and remembers what it found."""

    def __init__(self, asked: Iterable[str] = ()) -> None:
        self._asked = list(asked)
        self._found: set[int] = set()
        self._known: dict[str, None] = {}

    def __bool__(self) -> bool:
        return bool(self._asked)

    def pick(self, cards: Sequence[Card]) -> list[Card]:
        """In the deck's order. A row comes with all its copies, unless a count says how many."""
        named: dict[str, list[int]] = {}
        for index, card in enumerate(cards):
            for name in _names(card):
                named.setdefault(_key(name), []).append(index)
                self._known[name] = None
        counts: dict[int, int | None] = {}
        start = 0
        while start < len(self._asked):
            # A title with a comma in it was split, like the rest of the list.
            for end in range(min(len(self._asked), start + _MOST_COMMAS_IN_A_NAME), start, -1):
                if found := dict(_meant(_key(",".join(self._asked[start:end])), named)):
                    counts |= found
                    self._found.update(range(start, end))
                    break
            start = end
        picked: list[Card] = []
        for (_, count), indexes in groupby(sorted(counts), lambda index: (id(cards[index].fields), counts[index])):
            copies = [cards[index] for index in indexes]
            picked += copies if count is None else islice(cycle(copies), count)
            if len(picked) > MOST_CARDS:
                raise TablepostError(f"--cards asks for more than the limit of {MOST_CARDS:,} cards.")
        return picked

    def check(self) -> None:
        """Refuses what no deck had."""
        unknown = [name for index, name in enumerate(self._asked) if index not in self._found]
        if unknown:
            lines = (f"There is no card {quoted(name)}.{hint(name, self._known)}" for name in unknown[:20])
            raise TablepostError("\n".join(lines))


def _names(card: Card) -> list[str]:
    names = [plain_text(printed(card.fields.get(key))) for key in ("id", "title", "name")]
    return [name for name in dict.fromkeys((*names, "" if names[0] else str(card.n))) if name]


def _key(name: str) -> str:
    return ",".join(filter(None, (part.strip() for part in re.split("[,、]", folded(name)))))


def _meant(asked: str, named: dict[str, list[int]]) -> Iterator[tuple[int, int | None]]:
    """The cards' indexes, each with the count asked for. A card that is really called `1-2` or `x2` comes first."""
    counted = filter(None, (pattern.fullmatch(asked) for pattern in (_COUNT_AFTER, _COUNT_BEFORE)))
    for name, count in ((asked, None), *((found["name"], int(found["count"])) for found in counted)):
        if indexes := named.get(name) or _range(name, named):
            if count is not None and not 1 <= count <= MOST_COPIES:
                raise TablepostError(f"The count in {quoted(asked)} must be from 1 to {MOST_COPIES:,}.")
            yield from ((index, count) for index in indexes)
            return


def _range(asked: str, named: dict[str, list[int]]) -> Sequence[int]:
    for sign in _RANGE_SIGN.finditer(asked):
        first, last = named.get(asked[: sign.start()].strip()), named.get(asked[sign.end() :].strip())
        if first and last:
            return range(min(first + last), max(first + last) + 1)
    return ()
