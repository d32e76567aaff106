"""The errors that users see: each names its place and its cause."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

MOST_PROBLEMS_SHOWN = 50


class TablepostError(Exception):
    """Something the user can put right. The command prints it and exits with status 1."""


class Place(NamedTuple):
    """Where in a user's file something stands."""

    file: str
    line: int | None = None
    field: str | None = None
    unit: str = "line"  # "row" in a spreadsheet

    def __str__(self) -> str:
        line = None if self.line is None else f"{self.unit} {self.line}"
        return ", ".join(part for part in (self.file, line, self.field) if part)


class Problem(NamedTuple):
    place: Place
    cause: str

    def __str__(self) -> str:
        return f"{self.place}: {self.cause}"


class DataError(TablepostError):
    """One or more faults in a user's files."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    @classmethod
    def at(cls, place: Place, cause: str) -> "DataError":
        return cls(Problem(place, cause))

    def __str__(self) -> str:
        lines = [str(problem) for problem in self.problems[:MOST_PROBLEMS_SHOWN]]
        if len(self.problems) > MOST_PROBLEMS_SHOWN:
            lines.append(f"… and {len(self.problems) - MOST_PROBLEMS_SHOWN} more.")
        return "\n".join(lines)


class Problems:
    """Collects faults, so that a user hears of them all at once."""

    def __init__(self) -> None:
        self._found: dict[Problem, None] = {}

    def __iter__(self) -> Iterator[Problem]:
        return iter(self._found)

    def __len__(self) -> int:
        return len(self._found)

    def add(self, place: Place, cause: str) -> None:
        self._found[Problem(place, cause)] = None

    def update(self, problems: Iterable[Problem]) -> None:
        self._found.update(dict.fromkeys(problems))

    @contextmanager
    def noting(self) -> Iterator[None]:
        """Notes a DataError raised in the block, and carries on after the block."""
        try:
            yield
        except DataError as error:
            self.update(error.problems)

    def raise_any(self) -> None:
        if self._found:
            raise DataError(*self._found)


def nearest(word: str, choices: Iterable[str]) -> str | None:
    """The choice that `word` is most likely a slip for, if any is close."""
    from difflib import get_close_matches

    by_folded = {choice.casefold(): choice for choice in choices}
    matches = get_close_matches(word[:100].casefold(), by_folded, n=1, cutoff=0.6)
    return by_folded[matches[0]] if matches else None


def hint(word: str, choices: Iterable[str]) -> str:
    """The sentences to put after "unknown word": a guess, and the choices if they are few."""
    known = list(choices)
    guess = nearest(word, known)
    sentences = [] if guess is None else [f'Did you mean "{guess}"?']
    if 0 < len(known) <= 30:
        sentences.append(f"Choose from: {', '.join(known)}.")
    return "".join(f" {sentence}" for sentence in sentences)


def quoted(text: str, most: int = 60) -> str:
    """A user's text as it should stand in an error: short, on one line, with no control characters."""
    return f'"{excerpt(text, most)}"'


def excerpt(text: str, most: int = 60) -> str:
    # U+200D joins the parts of one emoji.
    shown = "".join(char if char.isprintable() or char == "\u200d" else " " for char in text[:most])
    return shown + "…" if len(text) > most else shown
