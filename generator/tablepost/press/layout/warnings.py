"""Warnings about cards, folded so that one slip in a layout is told once."""

from collections.abc import Hashable, Iterator

from tablepost.errors import Problem, Problems, quoted

_MOST_NAMED = 12


class CardWarnings(Problems):
    def __init__(self) -> None:
        super().__init__()
        self._groups: dict[Hashable, tuple[int, dict[Problem, str]]] = {}

    def add_for_card(self, group: Hashable, card: str, problem: Problem, most_apart: int = 3) -> None:
        """A group with more than `most_apart` warnings is told as its first, with a count of the cards."""
        self._groups.setdefault(group, (most_apart, {}))[1][problem] = card

    def __iter__(self) -> Iterator[Problem]:
        yield from super().__iter__()
        for most_apart, cards in self._groups.values():
            if len(cards) <= most_apart:
                yield from cards
                continue
            (place, cause), names = next(iter(cards)), list(cards.values())
            listed = ", ".join(map(quoted, names[:_MOST_NAMED])) + (" …" if len(names) > _MOST_NAMED else ".")
            yield Problem(place, f"{cause} {len(names):,} cards have this fault: {listed}")

    def __len__(self) -> int:
        return sum(1 for _ in self)
