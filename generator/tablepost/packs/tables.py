"""Tables, as people really save them, to rows of nodes."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path

from tablepost.errors import DataError, Place, Problem, Problems, hint, nearest, quoted
from tablepost.packs.documents import parse_document
from tablepost.packs.grids import MOST_ROWS, Grid, is_workbook, separated_grid, workbook_grids
from tablepost.packs.nodes import Node
from tablepost.packs.text import folded, read_bytes

DOCUMENT_SUFFIXES = (".yaml", ".yml", ".json")
TABLE_SUFFIXES = (".csv", ".tsv", ".tab", ".txt", ".xlsx", ".xlsm", ".xls", ".ods", *DOCUMENT_SUFFIXES)

# Other names of the columns that Tablepost itself reads.
COLUMN_NAMES = {
    "id": ("番号", "カード番号"),
    "title": ("タイトル", "題名", "見出し", "カード名"),
    "body": ("本文", "説明", "テキスト"),
    "copies": ("枚数", "部数"),
    "image": ("画像", "イラスト"),
    "name": ("名前", "名称"),
    "name_en": ("英語名",),
    "name_ja": ("日本語名",),
    "marks": ("マーク",),
    "art": ("絵",),
}
_ROWS_SEARCHED_FOR_HEADER = 20

ColumnNames = Mapping[str, Collection[str]]


@dataclass(frozen=True)
class Table:
    """Each row is a mapping node. A column that has another name, such as 枚数 for `copies`, answers to both."""

    place: Place
    columns: tuple[str, ...]
    rows: tuple[Node, ...]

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
        found = f"The columns are: {', '.join(self.columns[:30]) or 'none'}."
        return found if close is None else f'Did you mean "{column}" by {quoted(close)}? {found}'


def column_key(header: str) -> str:
    """` Name (EN) ` as `name_en`."""
    return re.sub(r"[\s\-()\[\]]+", "_", folded(header)).strip("_")


def read_table(path: Path, names: ColumnNames = COLUMN_NAMES, sheet: str | None = None) -> Table:
    return parse_table(read_bytes(path), str(path), names, sheet)


def parse_table(data: bytes, name: str, names: ColumnNames = COLUMN_NAMES, sheet: str | None = None) -> Table:
    """`names` lists the columns that the caller expects, each with its other names; they help to find the header."""
    known = {column_key(other): column for column, others in names.items() for other in (*others, column)}
    if name.lower().endswith(DOCUMENT_SUFFIXES):
        return _from_document(parse_document(data, name), known)
    if not is_workbook(data):
        return _from_grid(separated_grid(data, name), Place(name), known)
    grids = workbook_grids(data, name)
    if sheet is not None and sheet not in grids:
        raise DataError.at(Place(name), f"there is no sheet {quoted(sheet)} with anything in it.{hint(sheet, grids)}")
    # With no sheet named, the first that has an expected column is meant: a cover sheet often comes before it.
    best = max(grids.values(), key=lambda grid: min(2, _find_header(grid, known)[1]), default=[])
    return _from_grid(best if sheet is None else grids[sheet], Place(name, unit="row"), known)


def _find_header(grid: Grid, known: Mapping[str, str]) -> tuple[int, int]:
    """The header's index, past any title above it, and how many expected columns it has."""
    top = [cells for _, cells in grid[:_ROWS_SEARCHED_FOR_HEADER]]
    matches = [len({known[key] for cell in cells if (key := column_key(cell)) in known}) for cells in top]
    filled = [sum(map(bool, cells)) for cells in top]
    # A title fills fewer cells than the rows under it.
    first_full = next(index for index, count in enumerate(filled) if count * 2 > max(filled))
    best = matches.index(max(matches))
    chosen = best if matches[best] > 1 or (matches[best] and filled[best] > max(filled[:best], default=0)) else None
    if chosen is None:
        chosen = best if matches[best] and max(filled) == 1 else first_full
    return chosen, matches[chosen]


def _from_grid(grid: Grid, file: Place, known: Mapping[str, str]) -> Table:
    if not grid:
        raise DataError.at(file, "the table is empty. Its first row should name the columns.")
    start = _find_header(grid, known)[0]
    header_line, header = grid[start]
    place = file._replace(line=header_line)
    keys = [column_key(cell) for cell in header]
    problems = Problems()
    columns = _columns([key for key in keys if key], known, place, problems)
    rows = []
    for line, cells in grid[start + 1 :]:
        if cells == header:
            continue  # Joined files repeat their header.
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
            rows.append(_row(row, file._replace(line=line), known))
    problems.raise_any()
    return Table(place, columns, tuple(rows))


def _from_document(document: Node, known: Mapping[str, str]) -> Table:
    if isinstance(document.value, dict):
        lists = [node for node in document.value.values() if isinstance(node.value, list)]
        if len(lists) != 1:
            document.fail("a table is a list of rows, each made of `column: value` pairs.")
        document = lists[0]
    if len(document.items()) > MOST_ROWS:
        document.fail(f"a table may have at most {MOST_ROWS:,} rows.")
    problems = Problems()
    columns: dict[str, None] = {}
    rows = []
    for entry in filter(None, document.items()):
        with problems.noting():
            keys = [column_key(key) for key in entry.mapping()]
            columns.update(dict.fromkeys(_columns(keys, known, entry.place, problems)))
            rows.append(_row(dict(zip(keys, entry.mapping().values(), strict=True)), entry.place, known))
    problems.raise_any()
    return Table(document.place._replace(field=None), tuple(columns), tuple(rows))


def _columns(keys: list[str], known: Mapping[str, str], place: Place, problems: Problems) -> tuple[str, ...]:
    columns = [known.get(key, key) for key in keys]
    for column in dict.fromkeys(columns):
        if columns.count(column) > 1:
            problems.add(place, f"two columns are both {quoted(column)}. Rename or remove one.")
    return tuple(columns)


def _row(cells: dict[str, Node], place: Place, known: Mapping[str, str]) -> Node:
    renamed = {known[key]: cell for key, cell in cells.items() if key in known}
    return Node(cells | renamed, place._replace(field=None))
