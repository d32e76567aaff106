"""However a table was saved, it gives the same deck as the clean file, or a message that names the cause."""

import csv
import datetime
from pathlib import Path

import pytest

from tablepost.errors import DataError
from tablepost.packs.tables import parse_table
from tests.packs.saving import document, ods, separated, xlsx

HEADER = ["title", "body", "copies"]
WESTERN = [HEADER, ["Café", 'It’s “hot”; say "no", twice', "3"], ["no", "010", "1"], ["1:30", "Two\nlines", "2"]]
JAPANESE = [HEADER, ["金魚", "ソ、表、能", "3"], ["髙﨑", "①を引く", "1"], ["星", "ｶｰﾄﾞ", "2"]]


def read(data, name="deck.csv", sheet=None):
    table = parse_table(data.encode() if isinstance(data, str) else data, name, sheet=sheet).require("title", "body")
    return [[row["title"].text(""), row["body"].text(""), str(row["copies"].integer(0, 99, 1))] for row in table.rows]


def refusal(data, name="deck.csv", sheet=None):
    with pytest.raises(DataError) as caught:
        read(data, name, sheet)
    return str(caught.value)


def saved(rows, kind):
    if kind in ("xlsx", "ods"):
        return xlsx(("Cards", rows)) if kind == "xlsx" else ods(rows)
    if kind in ("yaml", "json"):
        return document([row for row in rows if len(row) == 3 and any(row)], kind)
    return separated(rows, {"csv": ",", "semicolons.csv": ";", "tabs.csv": "\t", "tsv": "\t"}[kind])


TEXT_KINDS = ("csv", "semicolons.csv", "tabs.csv", "tsv", "yaml", "json")
UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")


@pytest.mark.parametrize("kind", TEXT_KINDS)
@pytest.mark.parametrize("encoding", [*UNICODE, "cp932", "cp1252"])
def test_every_encoding_of_every_kind_of_file(kind, encoding):
    for rows in {"cp932": [JAPANESE], "cp1252": [WESTERN]}.get(encoding, [WESTERN, JAPANESE]):
        assert read(saved(rows, kind).encode(encoding), f"deck.{kind}") == rows[1:]


def with_copies(*copies):
    return [HEADER, *([*row[:2], count] for row, count in zip(WESTERN[1:], copies, strict=True))]


HABITS = {
    "clean": WESTERN,
    "title above": [["My deck, second draft; do not share"], [], *WESTERN],
    "title and date above": [["My deck", "May"], *WESTERN],
    "notes above that name a column": [["Title", "My deck"], ["Image"], *WESTERN],
    "empty rows": [[], ["", "", ""], WESTERN[0], [], WESTERN[1], ["", " ", ""], *WESTERN[2:], ["", "", ""]],
    "header in any case": [[" TITLE ", "Body\u3000", "\u200bCopies"], *WESTERN[1:]],
    "header in Japanese": [["タイトル", "本文", "枚数"], *WESTERN[1:]],
    "full-width": [["ｔｉｔｌｅ", "body", "copies"], *with_copies("３", "１", "２")[1:]],
    "decimals": with_copies("3.0", "1,0", "2.00E+00"),
    "empty copies": with_copies("3", "", "2"),
}
GRID_HABITS = {
    "empty first column": [["", *row] for row in WESTERN],
    "header again": [*WESTERN[:2], HEADER, *WESTERN[2:]],
    "total": [*WESTERN, ["Total", "", "6"]],
    "bare total": [*WESTERN, [], ["", "", "6"]],
}


@pytest.mark.parametrize("kind", [*TEXT_KINDS, "xlsx", "ods"])
def test_every_habit_in_every_kind_of_file(kind):
    for habit, rows in (HABITS if kind in ("yaml", "json") else HABITS | GRID_HABITS).items():
        assert read(saved(rows, kind), f"deck.{kind}") == WESTERN[1:], habit


@pytest.mark.parametrize(
    "text",
    [
        separated(WESTERN).replace("\r\n", "\r"),
        separated(WESTERN, quoting=csv.QUOTE_ALL).replace('","', '" , "'),
        "sep=;\n" + separated(WESTERN, ";"),
        f"```csv\n{separated(WESTERN)}```\n",
        separated(WESTERN) + "\x1a",
        separated(WESTERN).replace("é", "e\u0301"),
    ],
)
def test_habits_of_text_files(text):
    assert read(text) == WESTERN[1:]


def test_the_printed_deck_is_the_same_to_the_byte(cli):
    printed = set()
    for kind, rows in (
        ("csv", WESTERN),
        ("xlsx", HABITS["title above"]),
        ("ods", HABITS["decimals"]),
        ("yaml", WESTERN),
    ):
        data = saved(rows, kind)
        Path(f"deck.{kind}").write_bytes(data.encode("cp1252") if isinstance(data, str) else data)
        cli("print", f"deck.{kind}")
        printed.add(Path("output/deck.pdf").read_bytes())
    assert len(printed) == 1


@pytest.mark.parametrize(
    ("text", "columns", "first"),
    [
        ("Deck, v2\ntitle;body\nA;one, two\nB;three, four\n", ("title", "body"), ["A", "one, two"]),
        ("Deck, v2\nsuit;rule\nA;one, two\nB;three, four\n", ("suit", "rule"), ["A", "one, two"]),
        ("title\nStop, thief\nGo; now\n", ("title",), ["Stop, thief"]),
        ("word\nStop, thief\nGo\nWait\n", ("word",), ["Stop, thief"]),
        ("word,hint\nCat,purrs\nDog\nEel\nFox\n", ("word", "hint"), ["Cat", "purrs"]),
        ("Charades\ntitle\nCat\nDog\n", ("title",), ["Cat"]),
        ("title\nCat\nName\nImage\n", ("title",), ["Cat"]),
        ("title,effect\nCat,Purr\nName,Image\n", ("title", "effect"), ["Cat", "Purr"]),
        ("suit,rank\nart,1\nname,2\n", ("suit", "rank"), ["art", "1"]),
        ("My deck,May\nsuit,rank,rule\nA,1,x\nB,2,y\n", ("suit", "rank", "rule"), ["A", "1", "x"]),
        (",suit,rank\n0,A,1\n1,B,2\n", ("suit", "rank"), ["A", "1"]),
        ('title\tbody\n"Hi," he said\t6" tall\n', ("title", "body"), ['"Hi," he said', '6" tall']),
        ("名前（英語）,Body (JA)\nCarp,コイ\n", ("name_en", "body_ja"), ["Carp", "コイ"]),
        ("body,説明\nrule,flavour\n", ("body", "説明"), ["rule", "flavour"]),
    ],
)
def test_the_header_and_the_separator_are_found(text, columns, first):
    table = parse_table(text.encode(), "deck.csv")
    assert table.columns == columns
    assert [table.rows[0][column].text() for column in columns] == first


@pytest.mark.parametrize("text", ["value\n1\n2\n3\n", "title,copies\nA,1\nB,2\nTotal,4\n", "title,n\nA,1\nB,2\nC,3\n"])
def test_a_last_card_is_not_taken_for_a_total(text):
    assert len(parse_table(text.encode(), "deck.csv").rows) == 3


@pytest.mark.parametrize(
    ("encoding", "texts"),
    [
        ("cp1252", ["Pokémon", "étés chauds", "©2020", "Ça va", "a—b", "Größe", "«Oui»", "It’s your turn to draw"]),
        ("cp932", ["金魚", "あ", "HP回復", "★", "攻撃+1", "Ｌｖ"]),
    ],
)
def test_short_files_are_told_apart(encoding, texts):
    for text in texts:
        assert read(f"title,body\n{text},x\n".encode(encoding)) == [[text, "x", "1"]]


@pytest.mark.parametrize("column", ["Qty", "Quantity", "count"])
def test_copies_under_another_name_are_not_lost(cli, column):
    Path("deck.csv").write_text(f"title,{column}\nOrc,10\n")
    assert "2 pages" in cli("print", "deck.csv").stdout


def test_yaml_and_json_keep_values_as_typed():
    assert read("- {title: no, body: 010}\n- title:\u30001:30\n  body:\xa01.50\n", "d.yaml") == [
        ["no", "010", "1"],
        ["1:30", "1.50", "1"],
    ]
    assert read('{"cards": [{"title": 1.50, "body": " x ", "copies": 3.0}]}', "d.json") == [["1.50", "x", "3"]]


def test_a_workbook_s_values_read_as_they_were_typed():
    rows = [HEADER, [datetime.time(1, 30), 0.1 + 0.2, 3.0], [True, datetime.date(2020, 5, 1)], ["#N/A", "x"]]
    assert read(xlsx(("Cards", rows)), "d.xlsx") == [
        ["1:30", "0.3", "3"],
        ["TRUE", "2020-05-01", "1"],
        ["#N/A", "x", "1"],
    ]


def test_the_sheet_is_the_one_named_or_the_first_that_looks_like_the_table():
    data = xlsx(("Cover", [["My game"], ["Title"]]), ("Cards", WESTERN), ("和", JAPANESE))
    assert read(data, "d.xlsx") == read(data, "d.xlsx", "cards") == WESTERN[1:]
    assert read(data, "d.xlsx", "和") == JAPANESE[1:]
    assert 'Did you mean "Cards"?' in refusal(data, "d.xlsx", "Card")


@pytest.mark.parametrize(
    ("data", "name", "message"),
    [
        ("title,body\nA,one, two\nB,x\nC,a,b\n", "d.csv", "d.csv, line 4: this row has 3 cells and the header has 2"),
        ('title,body\nA,x\nB,"open\n', "d.csv", "line 3: a quoted cell is not closed"),
        ("titel,body\nA,x\n", "d.csv", 'Did you mean "title" by "titel"?'),
        ("title,body,Body\nA,x,y\n", "d.csv", 'two columns are both "body"'),
        ("title,本文,説明\nA,x,y\n", "d.csv", '"本文" and "説明" are both "body"'),
        ("title,body,copies\nA,x,2.5\n", "d.csv", 'line 2, copies: a whole number from 0 to 99 is needed, not "2.5"'),
        ("", "d.csv", "the table is empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "d.csv", "not a text file"),
        ("title,body\nA\7,x\n", "d.csv", "line 2: there is an unseen control character here (U+0007)"),
        (b"\xd0\xcf\x11\xe0" + bytes(600), "d.xls", "old xls file"),
        (xlsx(("Cards", WESTERN))[:900], "d.xlsx", "damaged"),
        (xlsx(("Cards", [HEADER, ["A", "=1+1"]])), "d.xlsx", "cell B2 holds a formula whose result was not saved"),
        (xlsx(("Cards", [["Deck"], HEADER, ["A", "x", "many"]])), "d.xlsx", "d.xlsx, row 3, copies:"),
        ("- title: A\n  title: B\n", "d.yaml", 'line 2: "title" is given twice'),
        ("- title: A\n\tbody: B\n", "d.yaml", "Indent with spaces"),
        ("- title: Cost: 3\n", "d.yaml", "needs quotes"),
        ("- title：A\n  body: B\n", "d.yaml", "half-width colon"),
        ('[\n{"title": "A"},\n]', "d.json", "line 2: this is not valid JSON: it can have no comma before"),
        ('[{"title": "A",\n}]', "d.json", "line 1: this is not valid JSON: it can have no comma before"),
        ('[\n// one\n{"title": "A"}]', "d.json", "line 2: this is not valid JSON: it can have no comments"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_what_cannot_be_read_is_named(data, name, message):
    assert message in refusal(data, name)
