"""Kills, full disks, races and bad files."""

import errno
import json
import os
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tablepost.errors import TablepostError
from tablepost.host.new_game import NewGame, start_game
from tablepost.store.hosted_game import open_game

# Dies, with no clean-up at all, just before the Nth time that a file would be moved into place.
KILLED_MOVE = """
import os, sys
from tablepost.cli import main
left, replace = int(sys.argv.pop(1)), os.replace
def fatal(draft, path):
    global left
    left -= "cache" not in os.path.basename(os.path.dirname(os.path.dirname(path)))
    return os._exit(9) if left < 0 else replace(draft, path)
os.replace = fatal
main()
"""


@pytest.mark.parametrize("moment", range(7))
def test_a_kill_leaves_the_move_whole_or_undone_and_loses_no_report(club, moment):
    club.new()
    command = [sys.executable, "-c", KILLED_MOVE, str(moment), "move", "g.json", "--as", "Ben", "forget star"]
    assert subprocess.run(command, capture_output=True, check=False).returncode == 9
    if club.view()["step"] == 0:
        assert club.written("*/**/0001*") == []
        club.move("Ben", "forget star")
    club.move("Cho", "forget star")
    assert len(club.written("*/**/0001*")) == 4
    club.cli("verify", "g.json")


def disk_full(*args):
    raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


def test_a_full_disk_leaves_the_game_as_it_was(club, monkeypatch):
    club.new()
    before = club.file.read_bytes(), club.written()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", disk_full)
        assert "No space left" in club.move("Ben", "forget star", status=1).stderr
    assert (club.file.read_bytes(), club.written()) == before
    assert not list(club.folder.rglob("*.part"))


def test_a_disk_that_fills_after_the_save_says_how_to_get_the_reports(club, monkeypatch):
    club.new()
    replace = os.replace
    with monkeypatch.context() as patch:
        patch.setattr(os, "replace", lambda draft, path: (disk_full if "public" in str(path) else replace)(draft, path))
        told = club.move("Ben", "forget star", status=1).stderr
    assert "saved at step 1" in told
    assert "tablepost report g.json" in told
    club.cli("report", "g.json")
    assert len(club.written("*/**/0001*")) == 4


def test_moves_at_the_same_moment_are_each_applied_once(club):
    club.new()
    commands = (
        [sys.executable, "-m", "tablepost", "move", "g.json", "--as", name, "forget star"]
        for name in ("Ben", "Cho") * 2
    )
    racers = [subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) for command in commands]
    assert sorted(racer.wait() for racer in racers) == [0, 0, 1, 1]
    assert (club.view()["step"], club.view()["phase"]) == (2, "choose")
    club.cli("verify", "g.json")


@pytest.mark.skipif(os.name == "nt", reason="making a link needs a privilege on Windows")
def test_a_move_through_a_link_changes_the_real_file(club):
    club.new()
    (club.folder / "link.json").symlink_to(club.file)
    club.cli("move", "link.json", "--as", "Ben", "forget star")
    assert club.view()["step"] == 1


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda data: b"", "is empty"),
        (lambda data: data[: len(data) // 2], "cut short"),
        (lambda data: b'{"name": "package"}', "not a Tablepost game"),
        (lambda data: b"[" * 100_000, "not a Tablepost game"),
        (lambda data: b"\x89PNG\r\n\x1a\n\0\0\xff\xfe", "not a Tablepost game"),
        (lambda data: data.replace(b'"format":1', b'"format":2,"new":1'), "newer Tablepost"),
        (lambda data: data.replace(b'"prompt":1', b'"prompt":"star"'), "wrong kind"),
        (lambda data: data.replace(b'"circle"', b'"square"', 1), "does not match its hash"),
        (lambda data: data.replace(b'"markup":"markdown"', b'"markup":5'), "`post` part"),
    ],
)
def test_a_bad_file_gets_a_clear_message_and_is_left_alone(club, damage, message):
    club.new()
    club.file.write_bytes(bad := damage(club.file.read_bytes()))
    for command in (["move", "--as", "Ben", "forget star"], ["show"], ["log"], ["undo"], ["publish"], ["replay"]):
        told = club.cli(command[0], "g.json", *command[1:], status=1).stderr
        assert message in told
        assert "g.json" in told
        assert "star" not in told
    assert club.file.read_bytes() == bad


def test_a_missing_file_leaves_nothing_behind(cli, tmp_path):
    assert "no such file" in cli("move", "nowhere/g.json", "--as", "Ben", "stop", status=1).stderr
    assert not list(tmp_path.iterdir())


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    game = start_game(tmp_path_factory.mktemp("saved") / "g.json", NewGame("goldfish", ["A", "B"], ["C"], seed="s"))
    game.create()
    return game.path, game.path.read_bytes(), json.dumps(game.match.view_json("gm"))


@given(st.floats(0, 1), st.integers(0, 30), st.binary(max_size=4))
def test_any_damage_is_either_refused_or_harmless(saved, where, length, junk):
    path, data, view = saved
    start = int(where * len(data))
    path.write_bytes(data[:start] + junk + data[start + length :])
    try:
        assert json.dumps(open_game(path).match.view_json("gm")) == view
    except TablepostError as error:
        assert "g.json" in str(error)
