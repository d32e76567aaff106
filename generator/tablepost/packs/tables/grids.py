"""CSV and TSV to grids of text, and finding the header in any grid."""

import csv
import io
import math
import re
from collections.abc import Callable, Iterable
from itertools import islice
from typing import Literal

from tablepost.errors import DataError, Place
from tablepost.text import folded, unfenced

MOST_ROWS = 20_000
MOST_COLUMNS = 200
MOST_CELLS = 500_000
ROWS_SEARCHED_FOR_HEADER = 20

# A row's number in its file, and its cells.
CellRows = list[tuple[int, list[str]]]
# Gives the expected columns that a row's cells name.
Recogniser = Callable[[list[str]], set[str]]

_SEPARATOR_LINE = re.compile(r'"?sep=([,;|\t])"?[,;\t]*\n')
_NUMBER = re.compile(r"-?\d{1,15}(?:[.,]\d{1,15})?")
_TOTAL_WORDS = ("total", "totals", "sum", "grand total", "合計", "計", "総計")
_SAMPLE_CHARACTERS = 100_000


def separated_grid(text: str, name: str, recognise: Recogniser) -> CellRows:
    """The rows that hold anything, split at whichever of comma, semicolon and tab the file uses."""
    text = unfenced(text)
    if declared := _SEPARATOR_LINE.match(text):
        separator, text = declared[1], "\n" + text[declared.end() :]
    else:
        sample = text.lstrip("\n")[:_SAMPLE_CHARACTERS]
        separators = "\t,;" if name.lower().endswith((".tsv", ".tab")) else ",;\t"
        separator = max(separators, key=lambda candidate: _likelihood(sample, candidate, recognise))
    try:
        return _split(text, separator, name)
    except _BadQuotes:
        if separator == "\t":  # Tab-separated files are often written with no quoting at all.
            return _split(text, separator, name, quoted=False)
    return _split(re.sub(rf'" +(?=[\n{separator}]|\Z)', '"', text), separator, name)


def _likelihood(sample: str, separator: str, recognise: Recogniser) -> tuple[int, float, int]:
    """How much the sample looks like a table when split at `separator`: by its header, then by its rows' widths."""
    reader = csv.reader(io.StringIO(sample), delimiter=separator, skipinitialspace=True)
    rows = list(islice((row for row in reader if "".join(row).strip()), 3 * ROWS_SEARCHED_FOR_HEADER))
    if not rows:
        return 0, 0, 0
    start, matches = find_header(map(_trimmed, rows), recognise)
    width = len(rows[start])
    too_long = sum(len(_trimmed(row)) > width for row in rows[start:])
    regular = sum(len(row) == width for row in rows[start:]) if width > 1 else 0.5
    if width == 1 and not matches and re.search("[,;\t]", rows[start][0]):
        return 0, -math.inf, 0
    unsplit = sum(len(row) == 1 for row in rows[start:]) if width > 1 else 0
    return matches, regular - too_long - 2 * unsplit - start, width


def find_header(rows: Iterable[list[str]], recognise: Recogniser) -> tuple[int, int]:
    """The header's index, past any title above it, and how many expected columns it names."""
    top = list(islice(rows, ROWS_SEARCHED_FOR_HEADER))
    named = [recognise(cells[:MOST_COLUMNS]) for cells in top]
    filled = [sum(map(bool, cells)) for cells in top]
    # A title fills fewer cells than the rows under it.
    usual = sorted(map(len, top))[len(top) // 2]
    wide = (index for index, cells in enumerate(top) if filled[index] * 2 > max(filled) and len(cells) >= usual)
    chosen = next(wide, 0)
    for index in range(chosen):
        if len(named[index]) > 1 or (named[index] and filled[index] * 2 >= usual and not named[chosen]):
            return index, len(named[index])
    # What stands above a better header was a title after all; but a card may well be called "Name" or "Image".
    for index in range(chosen + 1, len(top)):
        is_wider = filled[index] > filled[chosen] and len(named[index]) > len(named[chosen])
        if is_wider or (named[index] > named[chosen] and (len(named[index]) > 1 or len(top[index]) == 1 == index)):
            chosen = index
    return chosen, len(named[chosen])


class _BadQuotes(DataError):
    pass


def _split(text: str, separator: str, name: str, *, quoted: bool = True) -> CellRows:
    quoting: Literal[0, 3] = csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE
    reader = csv.reader(io.StringIO(text), delimiter=separator, strict=True, skipinitialspace=True, quoting=quoting)
    grid: CellRows = []
    line = 1
    try:
        for cells in reader:
            if line > 100 * MOST_ROWS:
                raise DataError.at(Place(name, line), f"a table may have at most {MOST_ROWS:,} rows.")
            if any(cells):
                add_row(grid, Place(name, line), cells)
            line = reader.line_num + 1
    except csv.Error as error:
        cause = (
            "a cell is too long, or its closing quote is missing."
            if "field limit" in str(error)
            else 'a quoted cell is not closed properly. A " inside a quoted cell is written "".'
        )
        raise _BadQuotes.at(Place(name, line), cause) from None
    return grid


def _trimmed(cells: list[str]) -> list[str]:
    cells = [cell.strip() for cell in cells]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def add_row(grid: CellRows, place: Place, cells: list[str]) -> None:
    cells = _trimmed(cells)
    if len(cells) > MOST_COLUMNS:
        raise DataError.at(place, f"a table may have at most {MOST_COLUMNS} columns.")
    if cells:
        grid.append((place.line or 0, cells))
    if len(grid) > MOST_ROWS + ROWS_SEARCHED_FOR_HEADER:
        raise DataError.at(place, f"a table may have at most {MOST_ROWS:,} rows.")


def is_total(cells: list[str], above: CellRows) -> bool:
    """Whether a table's last row only adds up columns, with or without the word "Total"."""
    texts = [index for index, cell in enumerate(cells) if cell and _number(cell) is None]
    if len(above) < 2 or len(texts) > 1 or (texts and folded(cells[texts[0]]).rstrip(": ") not in _TOTAL_WORDS):
        return False
    # Where cards are only numbers, the last may equal the sum of the others by chance.
    if not texts and not all(any(cell and _number(cell) is None for cell in row) for _, row in above):
        return False
    columns = (
        (total, [_number(row[index]) for _, row in above if index < len(row)])
        for index, cell in enumerate(cells)
        if (total := _number(cell))
    )
    sums = [math.isclose(total, sum(filter(None, column))) for total, column in columns]
    return bool(sums) and all(sums)


def _number(cell: str) -> float | None:
    return float(cell.replace(",", ".")) if _NUMBER.fullmatch(cell) else None


def column_letters(number: int) -> str:
    """1 as `A`, and 27 as `AA`."""
    return column_letters((number - 1) // 26) + chr(65 + (number - 1) % 26) if number > 0 else ""


def as_csv(grid: CellRows) -> bytes:
    """A file that `separated_grid` reads as these cells."""
    csv.writer(text := io.StringIO(), quoting=csv.QUOTE_ALL).writerows(cells for _, cells in grid)
    return f"sep=,\n{text.getvalue()}".encode(errors="replace")
