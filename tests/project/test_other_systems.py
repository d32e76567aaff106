"""What differs on Windows and macOS, imitated."""

import json
import os
import subprocess
import sys
import unicodedata

import pytest

from tablepost import files
from tablepost.errors import TablepostError

SPAWNING = "import multiprocessing as m; m.set_start_method('spawn'); from tablepost.cli import main; main()"


@pytest.mark.parametrize("encoding", ["cp1252", "cp932", "ascii"])
def test_output_is_utf8_whatever_the_code_page(club, encoding):
    club.new("--lang", "ja")
    command = [sys.executable, "-m", "tablepost", "move", "g.json", "--as", "Ben", "-"]
    env = os.environ | {"PYTHONIOENCODING": encoding}
    done = subprocess.run(command, input="忘れる ♥".encode("utf-16"), env=env, capture_output=True, check=True)
    assert "忘れた技：♥ハート" in done.stdout.decode("utf-8")


@pytest.mark.parametrize(("refusals", "content"), [(3, b"new"), (99, b"old")])
def test_a_file_that_another_program_holds_is_tried_again(tmp_path, monkeypatch, refusals, content):
    replace, tries = os.replace, []

    def held(draft, path):
        tries.append(path)
        if len(tries) <= refusals:
            raise PermissionError(13, "Access is denied")
        replace(draft, path)

    (path := tmp_path / "kit.pdf").write_bytes(b"old")
    monkeypatch.setattr(files, "_OPEN_FILES_BLOCK", True)
    monkeypatch.setattr(files.time, "sleep", lambda seconds: None)
    monkeypatch.setattr(os, "replace", held)
    try:
        files.write_file(path, b"new")
    except TablepostError as error:
        assert "kit.pdf: Access is denied" in str(error)
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [content]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("CON", "_CON"),
        ("nul.txt", "_nul.txt"),
        ("COM1 .x", "_COM1 .x"),
        ("a:b\\c", "a_b_c"),
        ("Aki. ", "Aki"),
        ("..", "_"),
        ("金魚" * 99, "金魚" * 20),
    ],
    ids=range(7),
)
def test_safe_names(text, name):
    assert files.safe_name(text) == name


def test_a_name_is_the_same_in_either_unicode_form(cli):
    split = unicodedata.normalize("NFD", "ゾエ Zoë")
    assert (
        "same name"
        in cli("new", "goldfish", "g.json", "--player=ゾエ Zoë", f"--player={split}", "--player=C", status=1).stderr
    )
    cli("new", "goldfish", "g.json", f"--player={split}", "--player=B", "--player=C")
    assert (
        "hand"
        in json.loads(cli("show", "g.json", "--as", "ゾエ ZOË", "--format", "json").stdout)["players"]["ゾエ Zoë"]
    )


@pytest.mark.parametrize("game", ["goldfish", "friends"])
def test_workers_that_start_afresh_give_the_same_result(cli, game):
    flags = ["simulate", game, "--games", "20", "--json", "--jobs"]
    spawned = subprocess.run([sys.executable, "-c", SPAWNING, *flags, "2"], capture_output=True, check=True)
    assert json.loads(spawned.stdout) == json.loads(cli(*flags, "1").stdout)


def test_a_fault_of_ours_gives_no_traceback_and_quotes_nothing(club):
    club.new()
    broken = "import tablepost.host.show as s; s.show = lambda *a, **k: {}['secret']\n"
    broken += "from tablepost.cli import main; main()"
    done = subprocess.run([sys.executable, "-c", broken, "show", "g.json"], capture_output=True, text=True, check=False)
    assert done.returncode == 1
    assert "failed unexpectedly: KeyError at cli" in done.stderr
    assert "'secret'" not in done.stderr
