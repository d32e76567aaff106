"""A workbook's cell prints as the spreadsheet shows it."""

import datetime

import pytest
from openpyxl.utils.datetime import CALENDAR_MAC_1904

from tablepost.packs.tables import parse_table
from tests.packs.saving import ods, ods_cell, ods_row, unzipped, xlsx, zipped

DAY = datetime.date(2026, 1, 2)


def formatted(value, code, **settings):
    def change(workbook):
        workbook.active["A2"].number_format = code
        for name, setting in settings.items():
            setattr(workbook, name, setting)

    return xlsx(("Cards", [["title"], [value]]), change=change)


def title(data):
    return parse_table(data, "d.xlsx").rows[0]["title"].text()


@pytest.mark.parametrize(
    ("value", "code", "shown"),
    [
        (10, "000", "010"),
        (0.5, "0%", "50%"),
        (0.07, "0%", "7%"),
        (0.125, "0.0%", "12.5%"),
        (2.5, "0", "3"),
        (1.005, "0.00", "1.01"),
        (1.5, "0.0#", "1.5"),
        (0, "0", "0"),
        (-1234.5, "#,##0.00", "-1,234.50"),
        (2, "+0;-0;0", "+2"),
        (-2, r"\+0;[Red]\-0;0", "-2"),
        (0, "+0;-0;±0", "±0"),
        (3, '"M"00', "M03"),
        (3, '0"枚"', "3枚"),
        (3, 'General" <HP> & up"', "3 <HP> & up"),
        (1200, "[$¥-411]#,##0", "¥1,200"),
        (5, r"#,##0.00\ [$€-407]", "5.00 €"),
        (5, '_("£"* #,##0_);_("£"* "-"_);_(@_)', "£5"),
        (1 / 3, "# ?/?", "1/3"),
        (1.5, "# ?/?", "1 1/2"),
        (DAY, "m/d", "1/2"),
        (DAY, "d-mmm", "2-Jan"),
        (DAY, r"dd\.mm\.yyyy;@", "02.01.2026"),
        (DAY, 'm"月"d"日"', "1月2日"),
        ("010", "0%", "010"),
        # What is not simple gives the value.
        (DAY, "mm-dd-yy", "2026-01-02"),
        (datetime.time(1, 30), "h:mm", "1:30"),
        (1500, "0.0E+00", "1500"),
        (1500, '0,"k"', "1500"),
        (7, '[>5]"big";0', "7"),
        (7, "@", "7"),
        (1e300, "0.00", "1e+300"),
    ],
)
def test_xlsx(value, code, shown):
    assert title(formatted(value, code)) == shown


def test_dates_of_an_old_mac():
    assert title(formatted(DAY, "yyyy/m/d", epoch=CALENDAR_MAC_1904)) == "2026/1/2"


def test_a_formula_s_result():
    parts = unzipped(formatted(0.5, "0%"))
    sheet = "xl/worksheets/sheet1.xml"
    assert b"<v>0.5" in parts[sheet]
    assert title(zipped(parts | {sheet: parts[sheet].replace(b"<v>0.5", b"<f>1/2</f><v>0.5")})) == "50%"


@pytest.mark.parametrize(
    ("kind", "value", "shown"),
    [
        ("float", 'value="10"', "010"),
        ("float", 'value="1.5"', "1,5"),
        ("percentage", 'value="0.5"', "50 %"),
        ("currency", 'value="5"', "5,00 €"),
        ("date", 'date-value="2026-01-02"', "02.01.26"),
    ],
)
def test_ods(kind, value, shown):
    cell = ods_cell(shown, f"office:{value}").replace('"string"', f'"{kind}"')
    assert title(ods([["title"]], ods_row(cell))) == shown
