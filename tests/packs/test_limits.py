"""Input past a limit is refused before the work that it asks for is done."""

import zlib

import pytest

from tablepost.errors import DataError
from tablepost.packs.documents import parse_document
from tablepost.packs.tables import parse_table
from tests.packs.saving import ods, ods_cell, ods_row, picture, unzipped, write, xlsx, zipped

ROWS = [["title", "body"], ["A", "x"]]
SHEET = "xl/worksheets/sheet1.xml"


def with_rows(rows, **parts):
    """An xlsx file with more rows, given as XML."""
    saved = unzipped(xlsx(("Cards", ROWS)))
    saved[SHEET] = saved[SHEET].replace(b"</sheetData>", rows.encode() + b"</sheetData>")
    return zipped(saved | {f"xl/{name}.xml": content for name, content in parts.items()})


def repeats(kind, count):
    return f'table:number-{kind}-repeated="{count}"'


TABLES = {
    "rows.csv": (lambda: b"title\n" + b"A\n" * 20_001, "20,000 rows"),
    "columns.csv": (lambda: b"a," * 300 + b"b\n1\n", "200 columns"),
    "cells.csv": (lambda: ",".join(f"c{n}" for n in range(100)).encode() + b"\n" + b"1\n" * 6000, "500,000 cells"),
    "cell.csv": (lambda: b"title\n" + b"A" * 200_000, "too long"),
    "columns.json": (lambda: ("[" + ",".join(f'{{"c{n}": 1}}' for n in range(300)) + "]").encode(), "200 columns"),
    "far.xlsx": (lambda: with_rows('<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'), "cell XFD1048576"),
    "unnamed.xlsx": (lambda: with_rows("<row r='900000'><c><v>1</v></c></row>"), "cell A900000"),
    "corner.xlsx": (lambda: with_rows('<row><c r="GR39000"><v>1</v></c></row>'), "500,000 cells"),
    "shared.xlsx": (
        lambda: with_rows(
            '<row><c t="s"><v>0</v></c></row>' * 5000, sharedStrings=f"<sst><si><t>{'x' * 10**6}</t></si></sst>"
        ),
        "characters",
    ),
    "entities.xlsx": (lambda: with_rows("", more='<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'), "entities"),
    "unpacked.xlsx": (lambda: with_rows("", more=bytes(51_000_000)), "unpacks to more"),
    "rows.ods": (lambda: ods(ROWS, ods_row(ods_cell("x"), repeats("rows", 10**9))), "past the limit"),
    "columns.ods": (lambda: ods(ROWS, ods_row(ods_cell("x", repeats("columns", 10**9)))), "past the limit"),
    "far.ods": (lambda: ods(ROWS, ods_row("", repeats("rows", 10**6)) + ods_row(ods_cell("x"))), "cell A1000003"),
    "text.ods": (lambda: ods(ROWS, ods_row(ods_cell("x" * 10**5), repeats("rows", 10**4))), "characters"),
    "spaces.ods": (
        lambda: ods(ROWS, ods_row(ods_cell("x").replace("x</", '<text:s text:c="2000000000"/></'))),
        "characters",
    ),
}


@pytest.mark.parametrize("name", TABLES)
def test_a_table_past_a_limit(name):
    make, message = TABLES[name]
    with pytest.raises(DataError, match=message):
        parse_table(make(), name)


def test_a_table_at_the_limit_is_read():
    assert len(parse_table(b"My deck\ntitle,body\n" + b"A,x\n" * 20_000, "deck.csv").rows) == 20_000


def test_formatted_empty_cells_far_away_do_no_harm():
    data = with_rows('<row r="1048576"><c r="XFD1048576" s="0"/></row>')
    assert len(parse_table(data, "deck.xlsx").rows) == 1


ALIASES = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 30))
MERGES = "a0: &a0 {x: 1}\n" + "".join(f"a{n}: &a{n} {{<<: [*a{n - 1}, *a{n - 1}]}}\n" for n in range(1, 30))


@pytest.mark.parametrize(
    ("text", "name", "message"),
    [
        (ALIASES, "a.yaml", "aliases included"),
        (MERGES, "a.yaml", "aliases included|nested more"),
        ("a: &a [*a]", "a.yaml", "no `&a` comes before"),
        ("[" * 100_000, "a.yaml", "nested more than 40"),
        ("[" * 100_000, "a.json", "nested more than 40"),
        ("[" * 50 + "]" * 50, "a.json", "nested more than 40"),
        ("a: !!python/object/apply:os.getcwd x", "a.yaml", "needs quotes"),
    ],
    ids=range(7),
)
def test_a_document_past_a_limit(text, name, message):
    with pytest.raises(DataError, match=message):
        parse_document(text.encode(), name)


def huge_png():
    data = picture((1, 1))
    header = b"IHDR" + (30_000).to_bytes(4) * 2 + data[24:29]
    return data[:12] + header + zlib.crc32(header).to_bytes(4) + data[33:]


@pytest.mark.parametrize(
    ("table", "front", "message"),
    [
        ("title,copies\nA,1000000000\n", "[]", "from 0 to 1,000"),
        ("title,copies\n" + "A,1000\n" * 21, "[]", "limit is 20,000"),
        ("title\nA\n", "[{image: huge.png}]", "million pixels"),
        ("title\nA\n", "loop.yaml", "includes itself"),
        (
            "title\nA\n",
            "[{text: '{% for a in range(999) %}{% for b in range(999) %}{% endfor %}{% endfor %}'}]",
            "limit",
        ),
    ],
    ids=range(5),
)
@pytest.mark.parametrize("command", [("check",), ("export", "--to", "png")])
def test_a_pack_past_a_limit(cli, tmp_path, command, table, front, message):
    manifest = f"tables: {{cards: c.csv}}\ncomponents:\n  cards:\n    front: {front}\n"
    write(
        tmp_path / "p",
        {"pack.yaml": manifest, "c.csv": table, "huge.png": huge_png(), "loop.yaml": "- include: loop.yaml"},
    )
    assert message in cli(*command, "p", status=1).stderr
    assert not (tmp_path / "output").exists()
