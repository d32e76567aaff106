"""A third game needs its own folder and one line of registration, and nothing else."""

import hashlib
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from pypdf import PdfReader

from tablepost.games import GAMES
from tablepost.testing import check_game

FOLDER = Path(__file__).parents[2] / "examples/pig/tablepost_pig"


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(GAMES, "pig", "examples.pig.tablepost_pig.game")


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
    assert PdfReader("output/tablepost_pig/en/markers.pdf").pages[0].extract_text().count("20") >= 2
    assert "The first to 20 wins" in Path("output/tablepost_pig/en/rules.md").read_text(encoding="utf-8")


def test_it_is_played_by_mail(cli, tmp_path):
    cli("new", "pig", "g.json", "--player", "Aki <aki@example.org>", "--bot", "Ben")
    (tmp_path / "in").mkdir()
    cli("mail", "g.json", "--inbox", "in", "--outbox", "out")
    [mail] = (tmp_path / "out").rglob("*.eml")
    assert b"aki@example.org" in mail.read_bytes()


def test_it_is_the_game_as_first_released():
    """Others have copied it, so it must go on working with no change."""
    source = (FOLDER / "game.py").read_bytes().replace(b"\r\n", b"\n")
    assert hashlib.sha256(source).hexdigest() == "1016d826e19208037177fdbb187524b7a5cd9e5088518ece6cc9adad54089577"


def test_it_passes_the_checks_for_any_game():
    assert check_game("pig", players=["Aki", "Ben"]) is None


def test_once_installed_it_is_in_every_command(tmp_path):
    install = ["pip", "install", "--quiet", "--no-deps", "--no-index", "--no-build-isolation", "--target", "site"]
    subprocess.run([sys.executable, "-m", *install, FOLDER.parent], cwd=tmp_path, check=True)
    env = os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, ["site", os.environ.get("PYTHONPATH")]))}

    def tablepost(*args):
        command = [sys.executable, "-m", "tablepost", *args]
        return subprocess.run(command, cwd=tmp_path, env=env, check=True, stdout=subprocess.PIPE, text=True).stdout

    tablepost("new", "pig", "g.json", "--player", "Aki", "--bot", "Ben")
    tablepost("move", "g.json", "--as", "Aki", "--dice", "6", "roll")
    tablepost("move", "g.json", "--as", "Aki", "hold")
    assert json.loads(tablepost("show", "g.json", "--format", "json"))["scores"]["Aki"] == 6
    assert tablepost("print", "pig", "--lang", "en") and (tmp_path / "output/pig/en/markers.pdf").exists()
