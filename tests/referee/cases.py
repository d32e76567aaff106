"""Runs a rule case: a position, some messages, and what must hold after each."""

import json
from pathlib import Path

import pytest
import yaml

from tablepost.errors import TablepostError
from tablepost.host.new_game import NewGame, start_game
from tablepost.referee.audit import audit
from tablepost.referee.game import GM
from tablepost.referee.refusal import Refusal
from tablepost.store.hosted_game import open_game
from tests.referee.playing import tell_everything


def load_cases(path):
    cases = yaml.load(Path(path).read_text(encoding="utf-8"), Loader=getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    return [pytest.param(case, id=case["name"]) for case in cases]


def assert_matches(actual, expected, where="view"):
    """A mapping must hold the expected keys, anything else must be equal, and null also matches an absent key."""
    if isinstance(expected, dict):
        assert isinstance(actual, dict), f"{where} is {actual!r}"
        for key, value in expected.items():
            assert_matches(actual.get(key), value, f"{where}.{key}")
    else:
        assert actual == expected, where


def write_setup(case, folder):
    if "setup" not in case:
        return None
    path = folder / "setup.yaml"
    path.write_text(yaml.safe_dump(case["setup"], allow_unicode=True, sort_keys=False), encoding="utf-8")
    return str(path)


def run_case(case, folder):
    """Plays through the referee, with the game saved and opened again at the end. Draws no pictures."""
    new = NewGame(case["game"], case["players"], setup=write_setup(case, folder), options=case.get("options", {}))
    if case.get("refused"):
        with pytest.raises(TablepostError):
            start_game(folder / "game.json", new)
        return
    game = start_game(folder / "game.json", new)
    match = game.match
    assert_matches(_view(match), case.get("expect", {}))
    for number, step in enumerate(case.get("steps", ()), 1):
        seat, before = match.seat_of(step["as"]), match.step
        if step.get("refused"):
            with pytest.raises(Refusal) as refusal:
                match.play(seat, step["orders"], dice=step.get("dice"))
            assert match.step == before
            tell_everything(match, refusal=(seat, refusal.value))
        else:
            match.play(seat, step["orders"], dice=step.get("dice"))
        assert_matches(_view(match), step.get("expect", {}), f"after step {number}, view")
    game.create()
    assert _view(open_game(game.path).match) == _view(match)
    assert audit(match.game, match.record).steps == match.step + 1
    tell_everything(match)


def _view(match):
    return json.loads(json.dumps(match.view_json(GM)))
