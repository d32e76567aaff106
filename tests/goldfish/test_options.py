import pytest

from tablepost.errors import TablepostError
from tablepost.markup.formats import WRITERS
from tablepost.referee.game import GM
from tablepost.referee.refusal import Illegal
from tablepost.reports.report import Report
from tests.goldfish.positions import DEAL, FORGETTING, PLAYERS, match_at, setup
from tests.referee.playing import new_match


def leaders_secrets(match):
    return WRITERS["text"].write(Report(match, "g", 0, "en").secrets())


@pytest.mark.parametrize(("glimpse", "seen"), [("all", 6), ("0", 0), ("2", 2), ("２", 2), ("6", 6), ("9", 6)])
def test_glimpse_shows_that_many_of_each_members_cards_in_dealt_order(tmp_path, glimpse, seen):
    view = match_at(tmp_path, setup(), options={"glimpse": glimpse}).view_json(0)
    assert list(view["glimpse"]) == ["Ben", "Cho"]
    for member, cards in view["glimpse"].items():
        dealt = iter(DEAL[member])
        assert len(cards) == seen
        assert all(card in dealt for card in cards)
    assert len(view["players"]["Aki"]["hand"]) == 6


def test_the_glimpsed_cards_are_chosen_by_lot(tmp_path):
    matches = (match_at(tmp_path, setup(), options={"glimpse": "1"}, seed=str(seed)) for seed in range(30))
    assert {match.view_json(0)["glimpse"]["Ben"][0] for match in matches} == set(DEAL["Ben"])


def test_the_leader_is_told_the_cards_in_the_order_of_dealing(tmp_path):
    one_at_a_time = leaders_secrets(match_at(tmp_path, setup()))
    assert "1. Ben ○, Cho □, Aki ○\n2. Ben □, Cho △, Aki ○\n" in one_at_a_time
    by_hand = leaders_secrets(match_at(tmp_path, setup(), options={"dealing": "hand"}))
    assert "1. Ben ○ □ △ △ ♥ ★\n2. Cho □ △ ◇ ◇ ♥ ★\n3. Aki ○ ○ □ ★ ♥ ◇" in by_hand


@pytest.mark.parametrize("strikes", ["monster", "round"])
@pytest.mark.parametrize("apart", [False, True])
def test_leader_strikes(tmp_path, strikes, apart):
    monsters = [{"id": "M1", "marks": ["circle"]}, {"id": "M2", "marks": ["circle", "star"]}]
    match = match_at(
        tmp_path, setup(*monsters, facing={"Ben": ["M2"]}), *FORGETTING, options={"leader_strikes": strikes}
    )
    if apart:
        match.play(0, "fight M1; attack self")
    orders = ("" if apart else "fight M1; attack self; ") + "fight M2; attack self"
    if strikes == "round":
        with pytest.raises(Illegal, match="in each round"):
            match.play(0, orders)
    else:
        match.play(0, orders)
        assert match.view_json(GM)["monsters"]["M2"]["wounds"] == 1


def test_a_repeated_call_shows_no_card_and_earns_no_chip(tmp_path):
    messages = ("Ben: forget square", "Cho: forget star", "Aki: fight M1; attack Ben", "Aki: attack Ben")
    match = match_at(tmp_path, setup(), *messages, options={"repeat_call": "fail"})
    assert match.view_json(GM)["players"]["Ben"]["chips"] == 0
    assert "forgotten_shown" not in [event.kind for event in match.events(GM)]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"glimps": "1"}, 'Did you mean "glimpse"'),
        ({"glimpse": "-1"}, "from 0 to 99"),
        ({"wipeout": "scor"}, 'Did you mean "score"'),
    ],
)
def test_a_wrong_option_is_answered_with_the_right_ones(options, message):
    with pytest.raises(TablepostError, match=message):
        new_match("goldfish", PLAYERS, options=options)
