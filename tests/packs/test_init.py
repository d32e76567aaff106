"""Starting a pack, and a fan's way from there to a game."""

import json
import shutil
from pathlib import Path

import pypdf
import pytest
from PIL import Image

from tablepost.jobs.starter import _extension
from tablepost.packs.pack import open_pack
from tablepost.resources import builtin_pack_names
from tests.export.looking import files
from tests.packs.saving import picture, write

MAGENTA = (255, 0, 255)
MONSTERS = """\
M31,star heart circle,no,Moon Carp,月夜のコイ,art/carp.png,#fff3c9
M32,○ □,yes,Bubble Eye,ぷくぷく,,
M33,"diamond, diamond, star",,Loach,どじょう,,
M34,triangle,,Snail,タニシ,art/snail.svg,
M35,ハート ほし,,Eel,うなぎ,,
"""


def test_a_blank_pack_prints_with_no_warning(cli):
    cli("init", "港: 2")
    assert open_pack("港: 2").title("en") == "港: 2" and Path("港: 2/rules.md").is_file()
    assert not cli("print", "港: 2").stderr
    assert {path.name for path in Path("output").rglob("*.pdf")} == {
        "kit.pdf",
        "kit-duplex.pdf",
        "cards.pdf",
        "coins.pdf",
        "box.pdf",
    }
    cli("check", "港: 2", "--strict")


@pytest.mark.parametrize("base", builtin_pack_names())
def test_the_examples_in_an_extension_s_comments_work(cli, base):
    cli("init", "mine", "--from", base)
    examples = [line.removeprefix("#   ") for line in Path("mine/pack.yaml").read_text("utf-8").splitlines()]
    for table in Path("mine").glob("*.csv"):
        assert len(open_pack("mine").table(table.stem).rows) == len(open_pack(base).table(table.stem).rows)
        header = table.read_text("utf-8-sig").strip()
        table.write_text(f"{header}\n{examples[examples.index(header) + 1]}\n", "utf-8")
        assert len(open_pack("mine").table(table.stem).rows) == len(open_pack(base).table(table.stem).rows) + 1
    write(Path("mine/art"), {"carp.png": picture(), "tanuki.png": picture()})
    cli("check", "mine", "--lang", "ja")


def test_a_game_with_no_starter_gets_its_tables_headers(tmp_path):
    base = open_pack("goldfish")
    mine = open_pack(write(tmp_path, _extension(base)))
    assert mine.game == "goldfish" and mine.layers("techniques")[-1].columns == base.table("techniques").columns


def test_nothing_is_overwritten(cli):
    write(Path("mine"), {"cards.csv": "mine"})
    assert "cards.csv" in cli("init", "mine", status=1).stderr
    assert files("mine") == {"cards.csv": b"mine"}
    assert 'Did you mean "goldfish"' in cli("init", "other", "--from", "goldfsh", status=1).stderr


def test_a_user_s_pack_is_copied_without_what_it_does_not_use(cli):
    cli("init", "first")
    expected = files("first")
    Path("first/diary.txt").write_text("private")
    cli("init", "second", "--from", "first")
    assert files("second") == expected


def test_a_fan_adds_five_monsters_and_prints_and_plays_them(cli):
    cli("init", "fan", "--from", "goldfish")
    with open("fan/challenges.csv", "a", encoding="utf-8") as table:
        table.write(MONSTERS)
    snail = '<svg viewBox="0 0 9 9"><circle cx="4" cy="4" r="4" fill="#0f0"/></svg>'
    write(Path("fan"), {"art/carp.png": picture(colour=MAGENTA), "art/snail.svg": snail, "diary.txt": "my secret"})
    assert "35 monsters" in cli("check", "fan", "--strict").stdout

    cli("print", "fan", "--lang", "ja", "--only", "challenges,box")
    text = {name: pypdf.PdfReader(f"output/fan/ja/{name}.pdf").pages for name in ("challenges", "box")}
    printed = "".join(page.extract_text() for page in text["challenges"])
    assert all(word in printed for word in ("M01", "M35", "月夜のコイ", "どじょう"))
    assert "65枚" in text["box"][0].extract_text()

    Path("setup.yaml").write_text("monsters: M32 M33 M34 M35 M31 M01 M02 M03 M04\nleader: Aki\nfacing: {Ben: M31}")
    players = ("--player", "Aki", "--player", "Ben", "--player", "Cho")
    cli("new", "goldfish", "game.json", "--pack", "fan", "--setup", "setup.yaml", "--seed", "s", *players)
    shutil.rmtree("fan")
    assert "my secret" not in Path("game.json").read_text("utf-8")
    cli("show", "game.json", "--lang", "ja", "--png", "later.png")
    for _ in range(2):
        view = json.loads(cli("show", "game.json", "--gm", "--format", "json").stdout)
        name = view["waiting"][0]
        cli("move", "game.json", "--as", name, f"forget {view['players'][name]['hand'][0]}")
    for snapshot in ("later.png", "output/game/public/0002.png"):
        with Image.open(snapshot) as image:
            colours = image.convert("RGB").getcolors(1 << 20)
        assert sum(count for count, (red, green, blue) in colours if min(red, blue) > 235 and green < 25) > 500
    assert "Moon Carp" in cli("show", "game.json").stdout
    cli("verify", "game.json")
