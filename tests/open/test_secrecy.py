"""Seeded random play: no piece is lost or doubled, and what a viewer does not know leaves no trace with them."""

import random
from collections import Counter

import pytest
from msgspec.structs import replace

from tablepost.games.open.engine.state import ONLOOKER, laid_out, stored
from tablepost.referee.audit import audit
from tablepost.referee.controls import Draft
from tablepost.referee.dice import Dice
from tablepost.referee.game import GM, PUBLIC
from tablepost.referee.match import Match
from tablepost.referee.record import stored_state
from tablepost.referee.refusal import Refusal
from tests.open.chaos import WILD, random_message
from tests.open.tables import CARDS, PLAY, ids, new_table, write_pack
from tests.referee.playing import all_that_is_shown, tell_everything


@pytest.fixture(scope="module")
def pack(tmp_path_factory):
    return write_pack(tmp_path_factory.mktemp("pack"), WILD)


def everything(match):
    return Counter(each for zone in match.view_json(GM)["zones"].values() for each in zone["ids"])


@pytest.mark.parametrize("seed", range(2))
def test_no_piece_is_lost_or_doubled_and_each_receipt_means_what_was_done(pack, seed):
    match, chance = new_table(pack, seed=str(seed)), random.Random(seed)
    start = everything(match)
    while match.step < 60:
        seat, text = chance.randrange(3), random_message(chance)
        try:
            plan = match.check(seat, text)
        except Refusal:
            continue
        receipt = match.read_as(seat, text, chance.choice(["en", "ja"]))
        results = [
            match.rules.apply(match.state(), seat, each, Dice(match.dice_key))
            for each in (plan, match.check(seat, receipt))
        ]
        assert results[0].state == results[1].state, (text, receipt)
        match.play(seat, text)
        assert everything(match) == start
    assert audit(match.game, match.record).steps == 61
    tell_everything(match)


def with_other_secrets(match, viewer, chance):
    """The same log, but the pieces that the viewer does not know have changed places, and others' seals differ."""
    config, state, seat = match.config, match.state(), ONLOOKER if viewer == PUBLIC else viewer
    zones = laid_out(state, config)
    for back in range(len(config.backs)):
        unknown = [
            (pieces, place)
            for pieces in zones
            for place, piece in enumerate(pieces)
            if not piece.known >> seat & 1 and config.faces[piece.face].back == back
        ]
        faces = chance.sample([pieces[place].face for pieces, place in unknown], len(unknown))
        for (pieces, place), face in zip(unknown, faces, strict=True):
            pieces[place] = pieces[place]._replace(face=face)
    seals = [(writer, text if writer == viewer else "other") for writer, text in state.affairs.seals]
    other = replace(state, zones=stored(zones), affairs=replace(state.affairs, seals=seals))
    log = [*match.log[:-1], replace(match.log[-1], state=stored_state(other))]
    return Match(match.game, replace(match.record, log=log))


def page(match, viewer):
    controls = match.presenter("en").controls(match.view(viewer), Draft())
    choices = [choice for group in controls.groups for choice in group.choices]
    return [choice._replace(art=choice.art and choice.art.key) for choice in choices]


@pytest.mark.parametrize("viewer", [1, PUBLIC])
def test_two_games_that_differ_only_in_a_secret_look_the_same(pack, viewer):
    match, chance = new_table(pack), random.Random(str(viewer))
    differed = 0
    for turn in range(6):
        goal = match.step + 5
        while match.step < goal:
            try:
                match.play(chance.randrange(3), random_message(chance))
            except Refusal:
                continue
        twin, tries = with_other_secrets(match, viewer, chance), [random_message(chance) for _ in range(12)]
        differed += twin.view_json(GM) != match.view_json(GM)
        shown = [all_that_is_shown(each, viewer, tries, pictures=turn == 5) for each in (match, twin)]
        assert shown[0] == shown[1]
        assert page(match, viewer) == page(twin, viewer)
    assert differed > 2


def test_others_learn_nothing_from_which_card_a_player_names(tmp_path):
    pack, shown = write_pack(tmp_path), []
    for first, second in (("Anchor", "Dock"), ("Dock", "Anchor")):
        match = new_table(pack)
        match.play(0, f"play {first} face down; show {second} to Ben; give {second} to Ben; read {first}")
        match.play(1, f"put {second} under the deck; seal {first}")
        match.play(0, f"move {first} to B2 face down; search deck")
        shown.append([all_that_is_shown(match, viewer) for viewer in (2, PUBLIC)])
    assert shown[0] == shown[1]


def test_no_piece_is_followed_through_a_shuffle_even_by_its_back(tmp_path):
    cards = {"back": [{"shape": "rect", "fill": "{{ 'red' if id == 'C8' else 'blue' }}"}]}
    play = {"zones": {name: PLAY["zones"][name] for name in ("deck", "discard", "hand", "table")}}
    pack, seen, places = write_pack(tmp_path, play, components={"cards": cards}), [], set()
    for seed in "1234567":
        match = new_table(pack, seed=seed)
        assert len(match.config.backs) == 2
        match.play(0, "move all from deck to table; flip #1 from table")
        match.play(0, "move all from table to deck; shuffle deck")
        if place := ids(match, "deck").index("C8"):
            places.add(place)
            seen.append([all_that_is_shown(match, viewer, pictures=False) for viewer in (0, PUBLIC)])
    assert len(places) > 2 and all(each == seen[0] for each in seen)
    match.play(0, "draw 8")
    assert sorted(backs := match.view_json(1)["zones"]["Aki.hand"]["backs"]) == backs == [0] * 7 + [1]


def test_a_hidden_piece_is_refused_as_one_that_does_not_exist(tmp_path):
    match = new_table(write_pack(tmp_path))
    for form in (
        "play {}",
        "move {} from deck to hand",
        "move {} from Ben's hand to hand",
        "buy {}",
        "read {}",
        "draw; flip {}",
    ):
        told = set()
        for name in ("Buoy", "Herring", "Zebra"):
            with pytest.raises(Refusal) as refusal:
                match.check(0, form.format(name))
            told.add((str(refusal.value).replace(name, "NAME"), str(refusal.value.guess)))
        assert len(told) == 1


def test_a_cards_text_is_told_to_each_viewer_once_and_only_when_they_see_it(tmp_path):
    match = new_table(write_pack(tmp_path))

    def texts(viewer):
        return [CARDS[event.data["face"]] for event in match.events(viewer) if event.kind == "text"]

    assert (texts(PUBLIC), texts(0)) == (["Gull"], ["Gull", "Anchor", "Dock"])
    match.play(0, "give Anchor to Ben; take Gull")
    assert (texts(0), texts(1), texts(2)) == ([], ["Anchor"], [])
    match.play(0, "read Dock")
    assert (texts(0), match.events(PUBLIC)) == (["Dock"], [])
