"""The public API, and the shape of the package."""

import doctest
import os
import subprocess
import sys
from graphlib import TopologicalSorter
from pathlib import Path

import grimp
import pytest

import tablepost
from examples.pig.tablepost_pig import game as pig
from tablepost.games import GAMES
from tablepost.referee.game import Outcome
from tablepost.testing import check_game

ROOT = Path(__file__).parents[2]


def test_the_manuals_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    ran = doctest.testfile(str(ROOT / "docs/python.md"), module_relative=False, encoding="utf-8")
    assert ran.attempted > 10 and not ran.failed


def test_a_refusal_leaves_the_file_and_a_file_is_never_overwritten(tmp_path):
    game = tablepost.new_game("friends", tmp_path / "g.json", players=["Aki"], bots=["Ben"])
    before = game.path.read_bytes()
    with pytest.raises(tablepost.Refusal):
        game.move("Aki", "fly to the moon")
    for call in (lambda: game.move("Zed", "pass"), lambda: tablepost.new_game("friends", game.path, ["Aki"])):
        with pytest.raises(tablepost.TablepostError):
            call()
    assert game.path.read_bytes() == before


def test_importing_the_package_loads_nothing_else():
    script = "import sys, tablepost; print(*(name for name in sys.modules if name.startswith('tablepost')))"
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "tablepost\n"


def test_there_is_no_import_circle_even_for_types():
    graph = grimp.build_graph("tablepost", cache_dir=None)
    graph.remove_import(importer="tablepost", imported="tablepost.api")
    imports = {module: graph.find_modules_directly_imported_by(module) - {module} for module in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) == len(imports)


@pytest.mark.parametrize("name", GAMES.data)
def test_our_own_games_pass_the_checks_for_any_game(name):
    assert check_game(name, games=1, most_steps=40) is None


def changes_its_state(self, state, seat, plan, dice):
    state.scores[seat] += 1
    return Outcome(state, [])


@pytest.mark.parametrize(
    ("part", "method", "faulty", "said"),
    [
        ("Rules", "apply", changes_its_state, "changed the state"),
        ("Rules", "idle_orders", lambda *_: "oink", "its own orders are refused"),
        ("Presenter", "secrets", lambda *_: ["the next die"], "public view holds secrets"),
    ],
)
def test_the_checks_find_a_faulty_game(monkeypatch, part, method, faulty, said):
    (own,) = (each for each in getattr(pig, part).__subclasses__() if each.__module__ == pig.__name__)
    monkeypatch.setattr(own, method, faulty)
    with pytest.raises(AssertionError, match=f"pig, seed 0, step .*{said}"):
        check_game(pig.GAME, players=["Aki", "Ben"])


@pytest.mark.parametrize(("orders", "status", "said"), [("forget heart", 0, "heart"), ("forget zorp", 1, "zorp")])
def test_the_installed_command_ends_with_its_status_and_all_of_its_output(club, orders, status, said):
    club.new()
    command = [sys.executable, "-c", "from tablepost.cli import run; run()", "move", "g.json", "--as", "Ben", orders]
    env = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
    done = subprocess.run(command, capture_output=True, encoding="utf-8", env=env)
    assert done.returncode == status and said in done.stdout + done.stderr
