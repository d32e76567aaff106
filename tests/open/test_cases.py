import json
from pathlib import Path

import pytest

from tablepost.referee.audit import audit
from tablepost.referee.game import GM, PUBLIC
from tablepost.referee.refusal import Refusal
from tests.open.tables import new_table, write_pack
from tests.referee.cases import assert_matches, load_cases
from tests.referee.playing import tell_everything


def check_views(match, expected):
    for viewer, view in {GM: expected.get("expect", {}), **expected.get("sees", {})}.items():
        seen = match.view_json(viewer if viewer in (GM, PUBLIC) else match.seat_of(viewer))
        assert_matches(json.loads(json.dumps(seen)), view, f"step {match.step}, {viewer}")


@pytest.mark.parametrize("case", load_cases(Path(__file__).with_name("cases.yaml")))
def test_case(case, tmp_path):
    match = new_table(write_pack(tmp_path, case["play"]), case["players"])
    check_views(match, case)
    for step in case.get("steps", ()):
        seat, before = match.seat_of(step["as"]), match.step
        if step.get("refused"):
            with pytest.raises(Refusal) as refusal:
                match.play(seat, step["orders"], dice=step.get("dice"))
            assert match.step == before
            assert all(reason.rule and reason.instead for reason in refusal.value.reasons)
            tell_everything(match, refusal=(seat, refusal.value))
        else:
            match.play(seat, step["orders"], dice=step.get("dice"))
        check_views(match, step)
    assert audit(match.game, match.record).steps == match.step + 1
    tell_everything(match)
