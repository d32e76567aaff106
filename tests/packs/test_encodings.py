"""Files that are not Unicode: which encoding was read is said, and can be settled."""

import base64
import subprocess
import sys
from pathlib import Path

import pytest

from tablepost.packs.frozen import FrozenPack, FrozenSource, freeze, thaw
from tablepost.packs.pack import open_pack
from tablepost.text import reading_as
from tests.draw.reading import sheets
from tests.packs.saving import write

KANA = "title\nあり\nいぬ\nうし\nえび\nおに\n".encode("cp932")


@pytest.mark.parametrize(
    ("encoding", "row"),
    [
        ("Windows-1250", "Łucznik;Zadaj 2 obrażenia i weź kartę"),
        ("Windows-1254", "Okçu;Düşmana 2 hasar ver ve bir kağıt çek"),
        ("Windows-1251", "Лучник;Нанесите 2 урона"),
        ("CP932", "金魚すくい;一枚引く。"),
        ("MacRoman", "Käse;Größe"),
    ],
)
def test_a_note_names_the_encoding_and_is_no_warning(cli, encoding, row):
    Path("deck.csv").write_bytes(f"title;body\r\n{row}\r\n".encode(encoding))
    [note] = cli("print", "deck.csv").stderr.splitlines()
    assert note.startswith(f"Note: deck.csv was read as {encoding}")
    assert sheets(Path("output/deck.pdf"))[0].text.split() == row.replace(";", " ").split()
    assert cli("check", "deck.csv", "--strict").stderr.splitlines() == [note]


def test_the_option_settles_it(cli):
    Path("deck.csv").write_bytes(KANA)
    assert cli("print", "deck.csv", "--encoding", "shift_jis").stderr == ""
    assert sheets(Path("output/deck.pdf"))[0].text.split()[:2] == ["あり", "いぬ"]
    assert (
        "line 2: this text is damaged, or is not in ascii"
        in cli("check", "deck.csv", "--encoding=ascii", status=1).stderr
    )
    for wrong in ("klingon", "hex", ""):
        assert "the name of an encoding" in cli("print", "deck.csv", "--encoding", wrong, status=2).stderr


@pytest.mark.parametrize(
    ("key", "option"), [(", encoding: cp932", None), ("", "cp932"), (", encoding: cp932", "cp1252")]
)
def test_a_game_keeps_a_table_as_it_was_read(tmp_path, key, option):
    write(tmp_path, {"pack.yaml": f"title: かるた\ntables: {{cards: {{file: c.csv{key}}}}}", "c.csv": KANA})
    with reading_as(option):
        frozen = freeze(open_pack(tmp_path))
    pack = thaw(frozen)
    assert (pack.title("ja"), pack.table("cards").rows[0]["title"].text()) == ("かるた", "あり")


def test_utf_8_does_not_import_chardet():
    code = "import sys, tablepost.text as t; t.decode('\\ufeff金魚'.encode(), ''); print('chardet' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout == "False\n"


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("title\nあり\nいぬ\nうし\nえび\nおに\n", "cp932"),
        ("title\n鯉\n", "cp932"),
        ("title\nÆsir\n£5 ½\n", "cp1252"),
        ("title\nKäse\n", "mac_roman"),
        ("title\n金魚\n", "utf-16"),
        ("title\nAnt\n", "utf-16-be"),
    ],
)
def test_a_game_stored_by_0_1_keeps_its_words(text, encoding):
    """It holds its files as they were saved. Neither chardet nor --encoding has a say."""
    data, texts = text.encode(encoding), {"pack.yaml": "tables: {cards: c.csv}"}
    held = ({"c.csv": data.decode()}, {}) if data.isascii() else ({}, {"c.csv": base64.b64encode(data).decode()})
    with reading_as("cp1251"):
        pack = thaw(FrozenPack("old", [FrozenSource(None, texts | held[0], held[1])]))
        assert [row["title"].text() for row in pack.table("cards").rows] == text.splitlines()[1:]
