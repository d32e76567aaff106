"""Measuring a workbook before it is read.

The reader lays out the whole rectangle round a sheet's cells, and copies a text for each cell that repeats it. So one
stray cell far away, or one count of repeats, could use up all memory.
"""

import re
from typing import NoReturn
from xml.parsers import expat

from tablepost.errors import DataError, Place
from tablepost.packs.tables.grids import MOST_CELLS, MOST_COLUMNS, MOST_ROWS, column_letters

MOST_CHARACTERS = 20_000_000
_MOST_AREA = 4 * MOST_CELLS  # of all sheets, empty cells and rows included
_MOST_ELEMENTS = 4 * MOST_CELLS
_REFERENCE = re.compile(r"\$?([A-Za-z]{1,7})\$?([0-9]{1,12})")
_ODS_CELLS = ("table-cell", "covered-table-cell")
_ODS_VALUES = ("office:value-type", "office:value", "office:string-value", "table:formula")


class Extents:
    """`scan` each XML part, the shared strings first. It raises a DataError at the first thing past a limit."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._strings: list[int] = []  # the lengths of an xlsx file's shared strings
        self._characters = self._elements = self._earlier_area = self._right = self._bottom = 0
        self._start_sheet()

    def _start_sheet(self) -> None:
        self._earlier_area += self._right * self._bottom
        self._right = self._bottom = self._row = self._column = self._length = 0
        self._row_repeats = self._repeats = 1
        self._kind = self._value = ""
        self._filled = self._formula = self._in_value = False

    def scan(self, content: bytes) -> None:
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler, parser.EntityDeclHandler = self._text, self._entity
        self._start_sheet()
        parser.Parse(content, True)

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        tag = name.rpartition(":")[2]
        self._elements += 1
        if self._elements > _MOST_ELEMENTS:
            self._fail(f"this spreadsheet is past the limit of {MOST_CELLS:,} cells.")
        if tag == "c":
            self._start_cell(1, filled=False)
            self._kind = attributes.get("t", "n")
            if "r" in attributes:
                self._go_to(attributes["r"])
        elif tag in _ODS_CELLS:
            self._start_cell(_count(attributes, "table:number-columns-repeated"), any(map(attributes.get, _ODS_VALUES)))
            self._length = len(attributes.get("office:string-value", "")) + len(attributes.get("table:formula", ""))
        elif tag in ("row", "table-row"):
            self._row_repeats = _count(attributes, "table:number-rows-repeated")
            self._row, self._column = int(attributes.get("r", self._row + self._row_repeats)), 0
        elif tag in ("v", "t", "f"):
            self._in_value = tag == "v"
            self._formula |= tag == "f"
        elif tag == "si":
            self._length = 0
        elif name == "text:s":
            self._length += _count(attributes, "text:c")
        elif name == "table:table":
            self._start_sheet()
        elif tag == "sst" and int(attributes.get("uniqueCount", 0)) > _MOST_ELEMENTS:
            self._fail(f"this spreadsheet is past the limit of {MOST_CELLS:,} cells.")

    def _start_cell(self, repeats: int, filled: bool) -> None:
        self._column += repeats
        self._repeats, self._filled, self._length = repeats, filled, 0
        self._kind, self._value, self._formula = "", "", False

    def _go_to(self, reference: str) -> None:
        if not (found := _REFERENCE.fullmatch(reference)):
            raise ValueError("a cell's name cannot be read")
        self._row, self._column = int(found[2]), 0
        for letter in found[1].upper():
            self._column = 26 * self._column + ord(letter) - 64

    def _text(self, text: str) -> None:
        self._length += len(text)
        self._filled = self._filled or not text.isspace() or bool(self._kind)
        if self._in_value:
            self._value += text[:20]

    def _end(self, name: str) -> None:
        tag = name.rpartition(":")[2]
        self._in_value = False
        if tag == "si":
            self._strings.append(self._length)
        elif tag == "c" or tag in _ODS_CELLS:
            if self._formula and self._kind == "n" and not self._value:
                advice = (
                    "Open the file in a spreadsheet program and save it, or type a ' before text that starts with =."
                )
                self._fail(f"cell {self._cell} holds a formula whose result was not saved. {advice}")
            if self._kind == "s" and self._strings:
                index = int(self._value) if self._value.strip().isdecimal() else 0
                self._length = self._strings[min(index, len(self._strings) - 1)]
            if self._filled or self._length > 1000 or self._kind in ("s", "str", "inlineStr"):
                self._measure()

    def _measure(self) -> None:
        self._right, self._bottom = max(self._right, self._column), max(self._bottom, self._row)
        self._characters += self._length * self._repeats * self._row_repeats
        if self._column > MOST_COLUMNS or self._row > 2 * MOST_ROWS:
            self._fail(f"cell {self._cell} lies past the limit of {MOST_COLUMNS} columns and {MOST_ROWS:,} rows.")
        if self._earlier_area + self._right * self._bottom > _MOST_AREA:
            self._fail(f"with cell {self._cell}, this spreadsheet is past the limit of {MOST_CELLS:,} cells.")
        if self._characters > MOST_CHARACTERS:
            self._fail(f"this spreadsheet holds more than the limit of {MOST_CHARACTERS:,} characters.")

    @property
    def _cell(self) -> str:
        return f"{column_letters(self._column)}{self._row}"

    def _entity(self, *_: object) -> None:
        raise ValueError("it defines XML entities")

    def _fail(self, cause: str) -> NoReturn:
        raise DataError.at(Place(self._name), cause)


def _count(attributes: dict[str, str], key: str) -> int:
    if not 0 <= (count := int(attributes.get(key, 1))) < 10**12:
        raise ValueError("a count of repeats is out of range")
    return max(1, count)
