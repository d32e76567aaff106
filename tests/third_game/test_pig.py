"""A third game needs its own folder and one line of registration, and nothing else."""

import json
from pathlib import Path

import pytest
from pypdf import PdfReader

from tablepost.games import GAMES

FOLDER = Path(__file__).with_name("pig")


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(GAMES, "pig", "tests.third_game.pig.game")


def test_it_is_refereed_to_the_end(cli, tmp_path):
    cli("new", "pig", "g.json", "--player", "Aki", "--bot", "Ben", "--lang", "ja")
    assert "送ってください" in cli("move", "g.json", "--as", "Aki", "oink", status=1).stderr
    for _ in range(4):
        cli("move", "g.json", "--as", "Aki", "--dice", 6, "roll")
    cli("undo", "g.json", "--force")
    cli("move", "g.json", "--as", "Aki", "--dice", 2, "roll")
    cli("move", "g.json", "--as", "Aki", "hold")
    view = json.loads(cli("show", "g.json", "--format", "json").stdout)
    assert (view["winners"], view["scores"]) == (["Aki"], {"Aki": 20, "Ben": 0})
    assert len(list(tmp_path.glob("output/g/public/*.png"))) == 8
    assert "5 dice were given" in cli("verify", cli("publish", "g.json").stdout.strip()).stdout
    assert "Akiの出目は6" in Path(cli("replay", "g.json").stdout.strip()).read_text(encoding="utf-8")


def test_it_is_simulated(cli):
    found = json.loads(cli("simulate", "pig", "--games", 50, "--jobs", 1, "--json").stdout)
    assert sum(seat["count"] for seat in found["seats"].values()) == found["games"] == 50


def test_it_is_printed_with_its_rules(cli):
    cli("print", FOLDER, "--lang", "en")
    cli("rules", FOLDER, "--lang", "en", "--format", "markdown")
    assert PdfReader("output/pig/en/markers.pdf").pages[0].extract_text().count("20") >= 2
    assert "The first to 20 wins" in Path("output/pig/en/rules.md").read_text(encoding="utf-8")


def test_it_is_played_by_mail(cli, tmp_path):
    cli("new", "pig", "g.json", "--player", "Aki <aki@example.org>", "--bot", "Ben")
    (tmp_path / "in").mkdir()
    cli("mail", "g.json", "--inbox", "in", "--outbox", "out")
    [mail] = (tmp_path / "out").rglob("*.eml")
    assert b"aki@example.org" in mail.read_bytes()
