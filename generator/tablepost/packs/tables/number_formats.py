"""A spreadsheet's numbers as its user sees them: `010`, `50%`, `+2`, `1/3`.

The reader gives values and knows no formats, so cells that have one are turned into text before it sees them.
"""

import datetime
import re
from collections.abc import Callable
from contextlib import suppress
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from xml.parsers import expat
from xml.sax.saxutils import escape

# Those of the formats that xlsx files name by number alone which look the same in every country.
_STOCK = {
    "1": "0", "2": "0.00", "3": "#,##0", "4": "#,##0.00", "9": "0%", "10": "0.00%", "12": "# ?/?", "13": "# ??/??",
    "16": "d-mmm", "31": 'yyyy"年"m"月"d"日"', "37": "#,##0;(#,##0)", "38": "#,##0;(#,##0)", "56": 'm"月"d"日"',
}  # fmt: skip
_MOST_FORMAT_CHARACTERS = 100
_TOKEN = re.compile(
    r'"(?P<quoted>[^"]*)"|\\(?P<escaped>.)|\[\$(?P<currency>[^]-]*)[^]]*\]'
    r"|(?P<unseen>[_*].|\[(?:black|blue|cyan|green|magenta|red|white|yellow)\])"
    r"|(?P<fraction>(?:# )?\?+/\?{1,3})|(?P<digits>[#0?][#0?,]*(?:\.[#0?]+)?)|(?P<general>general)"
    r"|(?P<date>y+|m+|d+)|(?P<sign>[-+$/():%;,. ]|[^\x00-\x7f])|(?P<unknown>.)",
    re.IGNORECASE,
)
_LITERALS = ("quoted", "escaped", "currency", "sign")
_MONTHS = "January February March April May June July August September October November December"
_XLSX_CELL = re.compile(rb"<c( [^<>]*[^<>/])>(?:<f\b[^<>]*/>|<f\b[^<>]*>[^<>]*</f>)?<v>([-+.\dEe]{1,30})</v></c>")
_XLSX_STYLE = re.compile(rb' s="(\d{1,9})"')
_XLSX_TYPE = re.compile(rb' t="(\w+)"')
_ODS_CELL = re.compile(rb"<table:table-cell ([^<>]*[^<>/])>(?=\s*<text:p>)")
_ODS_NUMBER = re.compile(rb'office:value-type="(?:float|percentage|currency|date)"')
_ODS_VALUE = re.compile(rb'office:(?:date-)?value="[^"]*"')

Token = tuple[str, str]  # its kind, and its text


class Formats:
    """Give it every XML part of a workbook, the styles and the workbook's own part before the sheets."""

    def __init__(self) -> None:
        self._styles: dict[int, list[list[Token]]] = {}
        self._epoch = datetime.date(1899, 12, 30)

    def applied(self, part: str, content: bytes) -> bytes:
        if part == "content.xml":
            return _ODS_CELL.sub(_ods_as_text, content)
        if part == "xl/styles.xml":
            self._styles = {index: _sections(code) for index, code in enumerate(_codes(content)) if code}
        elif part == "xl/workbook.xml" and re.search(rb'date1904="(1|true)"', content):
            self._epoch = datetime.date(1904, 1, 1)
        elif self._styles and part.startswith("xl/worksheets/"):
            return _XLSX_CELL.sub(self._xlsx_as_text, content)
        return content

    def _xlsx_as_text(self, cell: re.Match[bytes]) -> bytes:
        style, kind = _XLSX_STYLE.search(cell[1]), _XLSX_TYPE.search(cell[1])
        sections = self._styles.get(int(style[1]) if style else 0)
        if sections and (kind is None or kind[1] == b"n"):
            with suppress(ArithmeticError, ValueError, LookupError):
                text = escape(_shown(Decimal(f"{float(cell[2]):.15g}"), sections, self._epoch))
                return b'<c%s t="str"><v>%s</v></c>' % (_XLSX_TYPE.sub(b"", cell[1]), text.encode())
        return cell[0]


def _ods_as_text(cell: re.Match[bytes]) -> bytes:
    """An ods file holds what is shown beside each value."""
    attributes, is_number = _ODS_NUMBER.subn(b'office:value-type="string"', cell[1])
    return b"<table:table-cell %s>" % _ODS_VALUE.sub(b"", attributes) if is_number else cell[0]


def _codes(styles: bytes) -> list[str]:
    """The format of each cell style, or nothing where it has none."""
    defined, used, section = dict(_STOCK), [], ""

    def start(name: str, attributes: dict[str, str]) -> None:
        nonlocal section
        tag = name.rpartition(":")[2]
        if tag in ("numFmts", "cellStyleXfs", "cellXfs", "dxfs"):
            section = tag
        elif (section, tag) == ("numFmts", "numFmt"):
            defined[attributes.get("numFmtId", "")] = attributes.get("formatCode", "")
        elif (section, tag) == ("cellXfs", "xf"):
            used.append(attributes.get("numFmtId", "0"))

    parser = expat.ParserCreate()
    parser.StartElementHandler = start
    parser.Parse(styles, True)
    return [code if len(code := defined.get(number, "")) <= _MOST_FORMAT_CHARACTERS else "" for number in used]


def _sections(code: str) -> list[list[Token]]:
    """The parts for numbers above, below and at zero."""
    sections: list[list[Token]] = [[]]
    for token in _TOKEN.finditer(code):
        if token[0] == ";":
            sections.append([])
        elif (kind := token.lastgroup or "") != "unseen":
            sections[-1].append((kind, token[kind]))
    return [section for section in sections if section != [("unknown", "@")]]


def _shown(value: Decimal, sections: list[list[Token]], epoch: datetime.date) -> str:
    """Raises a LookupError for a format that is not simple, such as one with conditions or a time of day."""
    if any(kind == "unknown" for section in sections[:3] for kind, _ in section):
        raise LookupError
    own = 1 if value < 0 and len(sections) > 1 else 2 if value == 0 and len(sections) > 2 else 0
    tokens, size = sections[own], abs(value) * (100 if ("sign", "%") in sections[own] else 1)
    if sum(kind in ("digits", "fraction", "general") for kind, _ in tokens) > 1:
        raise LookupError
    writers: dict[str, Callable[[str], str]] = dict.fromkeys(_LITERALS, str) | {
        "general": lambda _: f"{float(size):.15g}",
        "digits": lambda pattern: _digits(size, pattern),
        "fraction": lambda pattern: _fraction(size, pattern),
        "date": lambda pattern: _date_part(epoch + datetime.timedelta(int(value)), pattern.lower()),
    }
    return "-" * (value < 0 and not own) + "".join(writers[kind](text) for kind, text in tokens)


def _digits(size: Decimal, pattern: str) -> str:
    before, _, after = pattern.partition(".")
    if before.endswith(","):  # in thousands
        raise LookupError
    whole, _, decimals = f"{size.quantize(Decimal(10) ** -len(after), ROUND_HALF_UP):f}".partition(".")
    whole = (f"{int(whole):,}" if "," in before else whole).lstrip("0").zfill(before.count("0"))
    decimals = decimals.rstrip("0").ljust(after.count("0"), "0")
    return f"{whole}.{decimals}" if decimals else whole


def _fraction(size: Decimal, pattern: str) -> str:
    near = Fraction(size).limit_denominator(10 ** len(pattern.partition("/")[2]) - 1)
    if not pattern.startswith("#"):
        return f"{near.numerator}/{near.denominator}"
    return " ".join(str(part) for part in divmod(near, 1) if part) or "0"


def _date_part(date: datetime.date, pattern: str) -> str:
    month = _MONTHS.split()[date.month - 1]
    parts = {"yyyy": date.year, "yy": date.year % 100, "m": date.month, "mm": date.month, "d": date.day, "dd": date.day}
    return {"mmm": month[:3], "mmmm": month}.get(pattern) or str(parts[pattern]).zfill(len(pattern))
