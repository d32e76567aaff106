"""CSV, TSV and spreadsheets to grids of text."""

import csv
import datetime
import io
import re
from collections import Counter
from itertools import islice

from tablepost.errors import DataError, Place
from tablepost.packs.text import composed, decode

MOST_ROWS = 20_000
MOST_COLUMNS = 200
MOST_UNPACKED_BYTES = 100_000_000

# A row's number in its file, and its cells.
Grid = list[tuple[int, list[str]]]

_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?\n')
_FILLED_XLSX_CELL = re.compile(rb'<(?:\w+:)?c [^>]*?r="([A-Z]+)(\d+)"[^>/]*>\s*<(?!/)')


def is_workbook(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))


def separated_grid(data: bytes, name: str) -> Grid:
    """The rows that hold anything, split at whichever of comma, semicolon and tab the file uses."""
    text = decode(data, name)
    if declared := _SEPARATOR_LINE.match(text):
        return _split("\n" + text[declared.end() :], declared[1], name)
    separators = "\t,;" if name.lower().endswith((".tsv", ".tab")) else ",;\t"
    separator = max(separators, key=lambda candidate: _regularity(text[:50_000], candidate))
    try:
        return _split(text, separator, name)
    except DataError:
        if separator != "\t":
            raise
        # Tab-separated files are often written with no quoting at all.
        return _split(text, separator, name, quoted=False)


def _regularity(sample: str, separator: str) -> tuple[bool, int, int]:
    """How much the sample looks like a table when split at `separator`."""
    rows = [row for row in islice(csv.reader(io.StringIO(sample), delimiter=separator), 50) if any(row)]
    widths = [len(row) for row in rows if len(row) > 1]
    if not widths:
        return True, 0, 0
    width, count = Counter(widths).most_common(1)[0]
    return width in widths[:3] and count * 2 >= min(len(rows), 4), count, width


def _split(text: str, separator: str, name: str, *, quoted: bool = True) -> Grid:
    reader = csv.reader(
        io.StringIO(re.sub(r'" +(?=\n|\Z)', '"', text)),
        delimiter=separator,
        strict=True,
        skipinitialspace=True,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
    )
    grid: Grid = []
    line = 1
    try:
        for cells in reader:
            _add_row(grid, Place(name, line), cells)
            line = reader.line_num + 1
    except csv.Error as error:
        cause = (
            "a cell is too long, or its closing quote is missing."
            if "field limit" in str(error)
            else 'a quoted cell is not closed properly. A " inside a quoted cell is written "".'
        )
        raise DataError.at(Place(name, line), cause) from None
    return grid


def _add_row(grid: Grid, place: Place, cells: list[str]) -> None:
    cells = [cell.strip() for cell in cells]
    while cells and not cells[-1]:
        cells.pop()
    if len(cells) > MOST_COLUMNS:
        raise DataError.at(place, f"a table may have at most {MOST_COLUMNS} columns.")
    if len(grid) > MOST_ROWS:
        raise DataError.at(place, f"a table may have at most {MOST_ROWS:,} rows.")
    if cells:
        grid.append((place.line or 0, cells))


def workbook_grids(data: bytes, name: str) -> dict[str, Grid]:
    """Each visible sheet that holds anything, by its name."""
    import zipfile
    import zlib

    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    grids: dict[str, Grid] = {}
    try:
        if data.startswith(b"PK"):
            _check_size(data, name)
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for sheet in workbook.sheets_metadata:
            if sheet.visible != SheetVisibleEnum.Visible:
                continue
            grid: Grid = []
            for row, cells in enumerate(workbook.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False), 1):
                _add_row(grid, Place(name, row, unit="row"), [_as_typed(cell) for cell in cells])
            if grid:
                grids[sheet.name] = grid
    except (CalamineError, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError) as error:
        cause = f"this spreadsheet is damaged or has a password ({error}). Save it again as xlsx, ods or CSV."
        raise DataError.at(Place(name), cause) from None
    return grids


def _check_size(data: bytes, name: str) -> None:
    """The reader lays out the whole rectangle round the cells, so one stray cell far away could use up all memory."""
    import zipfile

    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(entry.file_size for entry in archive.infolist()) > MOST_UNPACKED_BYTES:
            raise DataError.at(Place(name), f"this unpacks to more than {MOST_UNPACKED_BYTES / 1e6:g} MB.")
        for entry in archive.namelist():
            if not entry.endswith(".xml"):
                continue
            for letters, row in (cell.groups() for cell in _FILLED_XLSX_CELL.finditer(archive.read(entry))):
                column = sum((letter - 64) * 26**power for power, letter in enumerate(reversed(letters[-4:])))
                if column > MOST_COLUMNS or int(row[:9]) > 2 * MOST_ROWS:
                    limits = f"{MOST_COLUMNS} columns and {MOST_ROWS:,} rows"
                    raise DataError.at(Place(name), f"cell {(letters + row).decode()} lies past the limit of {limits}.")


def _as_typed(cell: object) -> str:
    """What a person most likely typed to get this value."""
    if isinstance(cell, bool):
        return str(cell).upper()
    if isinstance(cell, float):
        return f"{cell:.15g}"
    if isinstance(cell, datetime.time):
        cell = datetime.timedelta(hours=cell.hour, minutes=cell.minute, seconds=cell.second)
    if isinstance(cell, datetime.timedelta):
        minutes, seconds = divmod(round(cell.total_seconds()), 60)
        return f"{minutes // 60}:{minutes % 60:02}" + (f":{seconds:02}" if seconds else "")
    return composed(str(cell).replace("\r\n", "\n").replace("\r", "\n"))
