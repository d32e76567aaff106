"""Warnings about cards, folded so that one slip in a layout is told once."""

from collections.abc import Hashable, Iterator

from tablepost.errors import Problem, Problems, quoted

_MOST_NAMED = 12


class CardWarnings(Problems):
    def __init__(self) -> None:
        super().__init__()
        self._groups: dict[Hashable, tuple[int, str, dict[Problem, str]]] = {}

    def add_for_card(
        self, group: Hashable, card: str, problem: Problem, most_apart: int = 3, what: str = "cards"
    ) -> None:
        """A group with more than `most_apart` warnings is told as its first, with a count of the cards."""
        self._groups.setdefault(group, (most_apart, what, {}))[2][problem] = card

    def __iter__(self) -> Iterator[Problem]:
        yield from super().__iter__()
        for most_apart, what, cards in self._groups.values():
            if len(cards) <= most_apart:
                yield from cards
                continue
            (place, cause), names = next(iter(cards)), list(cards.values())
            listed = ", ".join(map(quoted, names[:_MOST_NAMED])) + (" …" if len(names) > _MOST_NAMED else ".")
            yield Problem(place, f"{cause} {len(names):,} {what} have this fault: {listed}")

    def __len__(self) -> int:
        return sum(1 for _ in self)
