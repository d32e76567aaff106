"""Tables, as people really save them, to rows of nodes."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from tablepost.errors import DataError, Place, Problem, Problems, excerpt, hint, nearest, quoted
from tablepost.languages import LANGUAGES
from tablepost.packs.documents import parse_document
from tablepost.packs.nodes import Node
from tablepost.packs.tables.grids import (
    MOST_CELLS,
    MOST_COLUMNS,
    MOST_ROWS,
    CellRows,
    column_letters,
    find_header,
    is_total,
    separated_grid,
)
from tablepost.text import decode, folded, read_bytes

DOCUMENT_SUFFIXES = (".yaml", ".yml", ".json")
TABLE_SUFFIXES = (".csv", ".tsv", ".tab", ".txt", ".xlsx", ".xlsm", ".xls", ".ods", *DOCUMENT_SUFFIXES)

# Other names of the columns that Tablepost itself reads.
COLUMN_NAMES = {
    "id": ("番号", "カード番号"),
    "title": ("タイトル", "題名", "見出し", "カード名"),
    "body": ("本文", "説明", "テキスト"),
    "copies": ("枚数", "部数", "qty", "quantity"),
    "image": ("画像", "イラスト"),
    "name": ("名前", "名称"),
    "name_en": ("英語名",),
    "name_ja": ("日本語名",),
    "marks": ("マーク",),
    "art": ("絵",),
}
_LANGUAGE_ENDINGS = {name: code for code, language in LANGUAGES.items() for name in (code, *language.names)}
_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_UNSEEN = dict.fromkeys(map(ord, "\u200b\u200c\u200d\u200e\u200f\u2060\xad"))

ColumnNames = Mapping[str, Collection[str]]


@dataclass(frozen=True)
class Table:
    """Each row is a mapping node. A column that has another name, such as 枚数 for `copies`, answers to both."""

    place: Place
    columns: tuple[str, ...]
    rows: tuple[Node, ...]
    warnings: tuple[Problem, ...] = ()  # of what the file holds that was left out

    def require(self, *columns: str) -> "Table":
        missing = [
            Problem(self.place, f'the column "{column}" is missing. {self._found_instead(column)}')
            for column in columns
            if column not in self.columns
        ]
        if missing:
            raise DataError(*missing)
        return self

    def _found_instead(self, column: str) -> str:
        close = nearest(column, self.columns)
        found = f"The columns are: {', '.join(excerpt(column) for column in self.columns[:30]) or 'none'}."
        return found if close is None else f'Did you mean "{column}" by {quoted(close)}? {found}'


@lru_cache(maxsize=1024)
def column_key(header: str) -> str:
    """` Name (EN) ` as `name_en`."""
    return re.sub(r"[\s\-()\[\]]+", "_", folded(header.translate(_UNSEEN))).strip("_")


def read_table(path: Path, names: ColumnNames = COLUMN_NAMES, sheet: str | None = None) -> Table:
    return parse_table(read_bytes(path), str(path), names, sheet)


def parse_table(
    data: bytes, name: str, names: ColumnNames = COLUMN_NAMES, sheet: str | None = None, encoding: str | None = None
) -> Table:
    """`names` lists the columns that the caller expects, each with its other names; they help to find the header."""
    known = _Known(names)
    if is_workbook(data):
        grid, warnings = sheet_grid(data, name, names, sheet)
        return _from_grid(grid, Place(name, unit="row"), known, warnings)
    if name.lower().endswith(DOCUMENT_SUFFIXES):
        return _from_document(parse_document(data, name, encoding), known)
    return _from_grid(separated_grid(decode(data, name, encoding), name, known.among), Place(name), known, Problems())


def is_workbook(data: bytes) -> bool:
    return data.startswith(_WORKBOOK_STARTS)


def sheet_grid(
    data: bytes, name: str, names: ColumnNames = COLUMN_NAMES, sheet: str | None = None
) -> tuple[CellRows, Problems]:
    """With no sheet named, the first sheet of cards is meant: a cover sheet often comes before it.

    It comes with a warning if there are other sheets of cards.
    """
    from tablepost.packs.tables.workbooks import workbook_grids

    grids, known, warnings = workbook_grids(data, name), _Known(names), Problems()
    if sheet is None:

        def is_table(grid: CellRows) -> bool:
            """Two expected columns, or rows of several cells under one."""
            start, matches = find_header((cells for _, cells in grid), known.among)
            return len(grid) > start + 1 and (matches > 1 or (matches == 1 and (start == 0 or len(grid[start][1]) > 1)))

        likely = [title for title, grid in grids.items() if is_table(grid)]
        wide = [title for title, grid in grids.items() if sum(len(cells) > 1 for _, cells in grid) > 1]
        first = (likely or wide or list(grids))[:1]
        likely = list(dict.fromkeys([*first, *likely, *wide])) if likely or wide else list(grids)
        if len(likely) > 1:
            cause = f"only the sheet {quoted(likely[0])} is read, and not {', '.join(map(quoted, likely[1:10]))}."
            warnings.add(Place(name), f"{cause} A pack can choose each with `sheet`.")
        return grids[likely[0]] if likely else [], warnings
    for title, grid in sorted(grids.items(), key=lambda each: each[0] != sheet):
        if folded(title) == folded(sheet):
            return grid, warnings
    raise DataError.at(Place(name), f"there is no sheet {quoted(sheet)} with anything in it.{hint(sheet, grids)}")


class _Known:
    """The expected columns, by all their names."""

    def __init__(self, names: ColumnNames) -> None:
        self._columns = {column_key(other): column for column, others in names.items() for other in (*others, column)}

    def column(self, key: str) -> str | None:
        """`枚数` as `copies`, and `名前_英語` as `name_en`."""
        stem, _, ending = key.rpartition("_")
        if key not in self._columns and stem in self._columns and ending in _LANGUAGE_ENDINGS:
            return f"{self._columns[stem]}_{_LANGUAGE_ENDINGS[ending]}"
        return self._columns.get(key)

    def among(self, cells: list[str]) -> set[str]:
        return {column for cell in cells if len(cell) < 100 and (column := self.column(column_key(cell)))}

    def columns(self, keys: list[str], place: Place, problems: Problems) -> dict[str, str]:
        """The column that each key stands for. Beside `body` itself, `説明` is a column of its own."""
        present = set(keys)
        first: dict[str, str] = {}
        for key in keys:
            column = self.column(key)
            column = key if column is None or column in present else column
            if column in first:
                both = f"{quoted(first[column])} and {quoted(key)}" if first[column] != key else "two columns"
                problems.add(place, f"{both} are both {quoted(column)}. Rename or remove one.")
            first[column] = key
        return {key: column for column, key in first.items()}


def _from_grid(grid: CellRows, file: Place, known: _Known, warnings: Problems) -> Table:
    if not grid:
        raise DataError.at(file, "the table is empty. Its first row should name the columns.")
    start = find_header((cells for _, cells in grid), known.among)[0]
    (header_line, header), body = grid[start], grid[start + 1 :]
    if body and is_total(body[-1][1], body[:-1]):
        cause = "this row adds up the rows above it, so it is left out. If it is a card, move it up."
        warnings.add(file._replace(line=body.pop()[0]), cause)
    place = file._replace(line=header_line)
    if any(len(cells) >= len(header) and all(cells) for _, cells in grid[:start]):
        warnings.add(place, "this row is taken for the header, so what stands above it is left out.")
    _check_size(len(body), len(header), place)
    keys = [column_key(cell) for cell in header]
    problems = Problems()
    columns = known.columns([key for key in keys if key], place, problems)
    rows = []
    for line, cells in body:
        if cells == header and len(header) > 1:  # as in files that were joined
            warnings.add(file._replace(line=line), "this row repeats the header, so it is left out.")
            continue
        if len(cells) > len(keys) and file.unit == "line":
            problems.add(
                file._replace(line=line),
                f"this row has {len(cells)} cells and the header has {len(keys)}. "
                "Put quotes round a cell that holds the separator, or give the column a name.",
            )
        row = {
            key: Node(cells[index] if index < len(cells) else "", Place(file.file, line, key, file.unit))
            for index, key in enumerate(keys)
            if key
        }
        if any(row.values()):
            rows.append(_row(row, file._replace(line=line), columns))
    problems.raise_any()
    filled = {index for _, cells in body for index, cell in enumerate(cells) if cell}
    for index in sorted(filled.difference(index for index, key in enumerate(keys) if key)):
        warnings.add(place, f"column {column_letters(index + 1)} has no name, so its cells are left out.")
    return Table(place, tuple(columns.values()), tuple(rows), tuple(warnings))


def _from_document(document: Node, known: _Known) -> Table:
    if isinstance(document.value, dict):
        lists = [node for node in document.value.values() if isinstance(node.value, list)]
        if len(lists) != 1:
            document.fail("a table is a list of rows, each made of `column: value` pairs.")
        document = lists[0]
    entries = list(filter(None, document.items()))
    problems = Problems()
    columns: dict[str, None] = {}
    rows = []
    for entry in entries:
        _check_size(len(entries), len(columns), document.place)
        with problems.noting():
            keys = [column_key(key) for key in entry.mapping()]
            own = known.columns(keys, entry.place, problems)
            columns.update(dict.fromkeys(own.values()))
            cells = [
                Node(c.value.strip(), c.place) if isinstance(c.value, str) else c for c in entry.mapping().values()
            ]
            if any(cells):
                rows.append(_row(dict(zip(keys, cells, strict=True)), entry.place, own))
    _check_size(len(entries), len(columns), document.place)
    problems.raise_any()
    return Table(document.place._replace(field=None), tuple(columns), tuple(rows))


def _check_size(rows: int, columns: int, place: Place) -> None:
    for count, most, what in ((rows, MOST_ROWS, "rows"), (columns, MOST_COLUMNS, "columns")):
        if count > most:
            raise DataError.at(place, f"a table may have at most {most:,} {what}.")
    if rows * columns > MOST_CELLS:
        raise DataError.at(place, f"a table may have at most {MOST_CELLS:,} cells.")


def _row(cells: dict[str, Node], place: Place, columns: Mapping[str, str]) -> Node:
    return Node(cells | {column: cells[key] for key, column in columns.items()}, place._replace(field=None))
