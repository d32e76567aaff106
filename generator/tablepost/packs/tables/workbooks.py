"""xlsx and ods files to grids of text."""

import datetime
import io
import re
import zipfile
import zlib
from xml.parsers import expat

from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from tablepost.errors import DataError, Place, excerpt
from tablepost.packs.tables.grids import CellRows, add_row
from tablepost.packs.tables.number_formats import Formats
from tablepost.packs.tables.workbook_size import Extents
from tablepost.text import composed

MOST_UNPACKED_BYTES = 50_000_000
MOST_PARTS = 2000

_ERROR_CELL = re.compile(rb'(<c [^<>]*)t="e"')
_READ_FIRST = re.compile(r"sharedstrings|^xl/(styles|workbook)\.xml", re.IGNORECASE)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")
_SAVE_AGAIN = "Save it again as xlsx, ods or CSV."


def workbook_grids(data: bytes, name: str) -> dict[str, CellRows]:
    """Each visible sheet that holds anything, by its name."""
    if not data.startswith(b"PK"):
        raise DataError.at(Place(name), f"this is an old xls file, or it has a password. {_SAVE_AGAIN}")
    grids: dict[str, CellRows] = {}
    try:
        workbook = CalamineWorkbook.from_filelike(_vetted(data, name))
        for sheet in workbook.sheets_metadata:
            if sheet.visible != SheetVisibleEnum.Visible:
                continue
            grid: CellRows = []
            for row, cells in enumerate(workbook.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False), 1):
                add_row(grid, Place(name, row, unit="row"), [_as_typed(cell) for cell in cells])
            if grid:
                grids[sheet.name] = grid
    except BaseException as error:
        damage = (CalamineError, zipfile.BadZipFile, zlib.error, expat.ExpatError, EOFError, OSError)
        # A panic in the reader's Rust comes as a class that cannot be imported.
        if not isinstance(error, (*damage, RuntimeError, ValueError, LookupError, OverflowError)) and (
            type(error).__name__ != "PanicException"
        ):
            raise
        cause = f"this spreadsheet is damaged or has a password ({excerpt(str(error), 100)}). {_SAVE_AGAIN}"
        raise DataError.at(Place(name), cause) from None
    return grids


def _vetted(data: bytes, name: str) -> io.BytesIO:
    """The workbook's XML parts, once they are known to keep to the limits. The reader sees nothing else."""
    extents, formats, vetted = Extents(name), Formats(), io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as archive, zipfile.ZipFile(vetted, "w") as copy:
        wanted = (
            entry for entry in archive.infolist() if entry.filename.lower().endswith((".xml", ".rels", "mimetype"))
        )
        parts = {entry.filename: entry for entry in wanted}
        if len(parts) > MOST_PARTS or sum(entry.file_size for entry in parts.values()) > MOST_UNPACKED_BYTES:
            limits = f"{MOST_UNPACKED_BYTES / 1e6:g} MB or {MOST_PARTS:,} parts"
            raise DataError.at(Place(name), f"this unpacks to more than the limit of {limits}.")
        for part in sorted(parts, key=lambda part: not _READ_FIRST.search(part)):
            if parts[part].compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile("an unusual compression")
            with archive.open(parts[part]) as file:
                content = file.read(parts[part].file_size)
            if content.strip() and part != "mimetype":
                extents.scan(content)
                content = formats.applied(part, content)
            # `#N/A` should reach the card as it does from a CSV file, and not vanish.
            copy.writestr(part, _ERROR_CELL.sub(rb'\1t="str"', content) if b't="e"' in content else content)
    vetted.seek(0)
    return vetted


def _as_typed(cell: object) -> str:
    """What a person most likely typed to get this value."""
    if isinstance(cell, str):
        return composed(_CONTROL.sub("", cell).replace("\r\n", "\n").replace("\r", "\n"))
    if isinstance(cell, bool):
        return str(cell).upper()
    if isinstance(cell, float):
        return f"{cell:.15g}"
    if isinstance(cell, datetime.time):
        cell = datetime.timedelta(hours=cell.hour, minutes=cell.minute, seconds=cell.second)
    if isinstance(cell, datetime.timedelta):
        minutes, seconds = divmod(round(cell.total_seconds()), 60)
        return f"{minutes // 60}:{minutes % 60:02}" + (f":{seconds:02}" if seconds else "")
    return str(cell)
