"""Two games that differ only in what a viewer may not know must look the same to that viewer."""

import copy

import pytest

from tablepost.referee.game import GM, PUBLIC
from tests.goldfish.positions import DEAL, FILLERS, FORGETTING, match_at, setup
from tests.referee.playing import all_that_is_shown

AKI, BEN, CHO = range(3)
TRIES = [
    "forget diamond", "forget triangle", "fight F1", "fight F10", "fight Z9", "fight Secret", "keep F1", "keep F9",
    "heal F2", "draw", "fight M1; attack Ben Cho self", "fight M1; attack Cho Ben chip", "attack Cho", "attack Ben Ben",
    "fight M1; attack Cho Ben Cho; fight F1",
]  # fmt: skip


def with_hand(player, old, new):
    deal = copy.deepcopy(DEAL)
    deal[player][deal[player].index(old)] = new
    return setup(deals=[deal])


def with_other_deck(**changes):
    content = setup(**changes)
    content["monsters"][1:] = [*reversed(FILLERS[1:]), {"id": "Z9", "name": "Secret", "marks": ["star"]}]
    return content


def assert_alike(folder, viewers, first, second, **chosen):
    """`first` and `second` are each a set-up and its messages. They are compared after every step."""
    games = [match_at(folder, content, **chosen) for content, _ in (first, second)]
    differed = False
    for messages in [None, *zip(first[1], second[1], strict=True)]:
        for game, message in zip(games, messages or (), strict=False):
            name, _, orders = message.partition(": ")
            game.play(game.seat_of(name), orders)
        differed |= games[0].state() != games[1].state()
        for viewer in viewers:
            shown = [all_that_is_shown(game, viewer, TRIES) for game in games]
            assert shown[0] == shown[1]
    assert differed


def test_a_members_hand_is_hidden_from_the_other_member(tmp_path):
    messages = [*FORGETTING, "Aki: fight M1; attack Ben Cho"]
    assert_alike(tmp_path, [PUBLIC, CHO], (setup(), messages), (with_hand("Ben", "triangle", "diamond"), messages))


def test_the_leaders_hand_is_hidden_from_the_members(tmp_path):
    messages = [*FORGETTING, "Aki: fight M1; attack Ben Cho"]
    assert_alike(tmp_path, [PUBLIC, BEN], (setup(), messages), (with_hand("Aki", "heart", "triangle"), messages))


def test_a_blind_deal_hides_the_hands_from_the_leader(tmp_path):
    games = (setup(), FORGETTING), (with_hand("Cho", "diamond", "circle"), FORGETTING)
    assert_alike(tmp_path, [AKI], *games, options={"glimpse": "0"})


def test_a_forgotten_card_is_hidden_even_after_a_miss_on_another_mark(tmp_path):
    rest = ["Ben: forget star", "Aki: fight M1; attack Cho"]
    games = (setup(), ["Cho: forget star", *rest]), (setup(), ["Cho: forget square", *rest])
    assert_alike(tmp_path, [PUBLIC, AKI, BEN], *games)


def test_a_forgotten_card_is_not_shown_before_the_leader_has_answered_a_heart(tmp_path):
    def position(cho):
        monster = {"id": "M1", "marks": ["square", "heart"]}
        return setup(monster, facing={"Ben": [{"id": "F1", "wounds": 1}]}, deals=[DEAL | {"Cho": cho}])

    rest = ["Ben: forget star", "Aki: fight M1; attack Cho"]
    had_it = position(DEAL["Cho"]), ["Cho: forget square", *rest]
    never_had_it = position(["circle", *DEAL["Cho"][1:]]), ["Cho: forget circle", *rest]
    assert_alike(tmp_path, [PUBLIC, AKI], had_it, never_had_it, options={"glimpse": "0"})


def test_the_deck_is_hidden_from_everybody(tmp_path):
    assert_alike(tmp_path, [PUBLIC, AKI], (setup(), FORGETTING), (with_other_deck(), FORGETTING))


def test_the_offer_is_hidden_from_the_members(tmp_path):
    messages = [*FORGETTING, "Aki: draw"]
    assert_alike(tmp_path, [PUBLIC, BEN], (setup(round=2), messages), (with_other_deck(round=2), messages))


def test_orders_that_were_dropped_stay_with_their_sender(tmp_path):
    short, long = (
        match_at(tmp_path, setup(), *FORGETTING, f"Aki: fight M1; attack Cho{more}") for more in ("", " self")
    )
    for viewer in (PUBLIC, BEN):
        assert all_that_is_shown(short, viewer) == all_that_is_shown(long, viewer)
    assert long.events(AKI)[-1].kind == "dropped"


@pytest.mark.parametrize(
    ("viewer", "hands", "leads"),
    [(PUBLIC, [], False), (BEN, ["Ben"], False), (AKI, ["Aki"], True), (GM, list(DEAL), True)],
)
def test_each_view_has_its_own_secret_keys_alone(tmp_path, viewer, hands, leads):
    view = match_at(tmp_path, setup()).view_json(viewer)
    for key in ("hand", "forgotten"):
        assert [name for name, player in view["players"].items() if key in player] == hands
    assert ("offer" in view, "glimpse" in view) == (leads, leads)


def test_a_hidden_monster_is_refused_in_the_same_words_as_an_unknown_one(tmp_path):
    match = match_at(tmp_path, setup(), *FORGETTING)
    hidden, unknown = all_that_is_shown(match, AKI, ["fight F1", "fight Q1"], pictures=False)[-2:]
    assert hidden.replace("F1", "Q1") == unknown
