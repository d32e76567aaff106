"""Two games that differ only in one player's secrets must look the same to everybody else."""

import pytest

from tablepost.referee.game import GM, PUBLIC
from tests.friends.battles import Table
from tests.referee.playing import all_that_is_shown

TRIES = ("Owl move D5", "Owl move D3; Owl attack Fox", "Fox set feather hit", "pass")


def game(pace):
    units = (
        "Fox friend Aki D4 claw feather decoy stone team=A",
        "Owl friend Ben C3 kick team=B",
        "Ibis friend Ben A1 team=B",
    )
    return Table(*units, "medium1 G4", options={"teams": "true", "friendly_fire": "true", "pace": pace})


def assert_alike(one, other, pictures=False):
    for viewer in PUBLIC, 1, 2:
        shown = [
            all_that_is_shown(table.match, viewer, TRIES, pictures=pictures and viewer == 1) for table in (one, other)
        ]
        assert shown[0] == shown[1]
    closeups = [
        table.match.presenter("en").closeup(table.match.view(1), unit, picture=False)
        for table in (one, other)
        for unit in ("Fox", "Owl")
    ]
    assert closeups[:2] == closeups[2:]
    for viewer in 0, GM:
        assert one.match.view_json(viewer) != other.match.view_json(viewer)


def test_a_sealed_sheet_shows_to_nobody_else():
    one = game("turn").send("Aki", "Fox move D5; Fox throw medium1; Fox set decoy never")
    assert_alike(one, game("turn").send("Aki", "pass"), pictures=True)


@pytest.mark.parametrize("pace", ["turn", "phase"])
def test_standing_orders_stay_secret_once_they_hold(pace):
    one = game(pace).send("Aki", "Fox set feather hit miss; Fox set decoy big; Fox set counter none")
    other = game(pace).send("Aki", "pass")
    assert_alike(one.send("Ben", "pass"), other.send("Ben", "pass"))


def test_interference_is_secret_until_declared_and_its_target_until_it_goes_off():
    assert_alike(game("phase").send("Aki", "Fox interfere"), game("phase").send("Aki", "pass"))
    one, other = (game("phase").send("Aki", f"Fox interfere {rival}").send("Ben", "pass") for rival in ("Owl", "Ibis"))
    assert "Fox stands ready to interfere." in one.story()
    assert_alike(one, other)


def test_a_standing_order_belongs_in_a_private_message():
    rules = game("turn").match.rules
    assert rules.is_secret_order("Fox move D5; Fox set feather hit")
    assert rules.is_secret_order("Fox設定反撃なし")
    assert not rules.is_secret_order("Fox move D5")
