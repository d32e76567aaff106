"""What becomes of a sealed sheet when standing orders follow it (F51), or a unit changes hands."""

import pytest

from tablepost.errors import TablepostError
from tablepost.referee.audit import audit
from tablepost.referee.game import PUBLIC
from tests.friends.battles import PLAYERS, Table

UNITS = "Serval friend Aki B2 claw", "Lion friend Aki B4 claw", "Otter friend Ben B6 claw"


def post(table, player, text):
    match = table.match
    return table.send(player, match.rules.as_posted(match.view(PLAYERS.index(player)), text, PLAYERS))


def test_standing_orders_by_post_are_kept_and_the_sheet_is_still_awaited():
    table = post(Table(*UNITS).send("Ben", "pass"), "Aki", "Serval set counter none")
    assert table.match.status().waiting == (0,)
    assert "still awaited" in table.story()[0]
    assert table.match.events(PUBLIC, table.match.step) == []
    post(table, "Aki", "Serval move D2")
    assert (table["Serval"]["at"], table.view["standing"]) == ("D2", {"Serval": {"counter": ["none"]}})
    assert audit(table.match.game, table.match.record).steps == 4


def test_standing_orders_are_a_sheet_with_a_pass_or_when_given_to_move():
    assert post(Table(*UNITS), "Aki", "Serval set counter none\npass").match.status().waiting == (1,)
    assert Table(*UNITS).send("Aki", "Serval set counter none").match.status().waiting == (1,)


def test_later_standing_orders_are_added_to_a_sheet_and_outlast_it():
    table = post(Table(*UNITS).send("Aki", "Serval move D2; Serval set counter claw"), "Aki", "Serval set counter none")
    assert table.view["sheets"] == {"Aki": ["Serval move D2", "Serval set counter none"]}
    table.send("Aki", "Serval move C2").send("Ben", "pass")
    assert (table["Serval"]["at"], table.view["standing"]) == ("C2", {"Serval": {"counter": ["none"]}})


def handed(table, unit, player):
    rules = table.match.rules
    outcome = rules.hand_over(table.match.state(), unit, PLAYERS.index(player))
    return outcome, rules.view_json(rules.view(outcome.state, "gm"), PLAYERS), rules.status(outcome.state).waiting


def test_a_unit_that_changes_hands_leaves_its_old_sheet():
    _, view, waiting = handed(Table(*UNITS).send("Aki", "Serval move D2; Lion move D4"), "lion", "Ben")
    assert (view["units"]["Lion"]["player"], view["sheets"], waiting) == ("Ben", {"Aki": ["Serval move D2"]}, (1,))


def test_the_new_player_is_asked_afresh_and_one_with_no_unit_is_not_waited_for():
    outcome, view, waiting = handed(Table(*UNITS).send("Aki", "Serval move D2"), "Otter", "Aki")
    assert (outcome.events[0].kind, outcome.asks_anew, view["sheets"], waiting) == ("handed_anew", True, {}, (0,))


@pytest.mark.parametrize(
    ("unit", "player", "cause"),
    [
        ("Lyon", "Ben", 'Did you mean "Lion"'),
        ("small9", "Ben", "no Friend or human"),
        ("Lion", "Aki", "already"),
        ("Lion", "Dai", "not on the Friends' side"),
    ],
)
def test_a_unit_is_not_given_where_it_cannot_be(unit, player, cause):
    with pytest.raises(TablepostError, match=cause):
        handed(Table(*UNITS), unit, player)


def test_a_unit_stays_in_its_team():
    table = Table("Serval friend Aki B2 team=A", "Otter friend Ben B6 team=B", options={"teams": "true"})
    with pytest.raises(TablepostError, match="is in team A"):
        handed(table, "Serval", "Ben")
