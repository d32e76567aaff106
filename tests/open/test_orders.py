from pathlib import Path

import pytest
import yaml

from tablepost.referee.refusal import Refusal
from tests.open.tables import ids, new_table, write_pack
from tests.referee.playing import tell_everything

WORDINGS = yaml.safe_load(Path(__file__).with_name("wordings.yaml").read_text(encoding="utf-8"))
SAME, REFUSED = WORDINGS["same"], [*WORDINGS["refused"], "seal " + "x" * 301, "coins +1;" * 201]


@pytest.fixture(scope="module")
def pack(tmp_path_factory):
    return write_pack(tmp_path_factory.mktemp("pack"))


@pytest.fixture(scope="module")
def match(pack):
    return new_table(pack)


@pytest.mark.parametrize(("plain", "typed"), [(plain, each) for plain, some in SAME.items() for each in some])
def test_a_wording_is_read_as_its_plain_orders_in_both_languages(match, plain, typed):
    def read(text, lang="en"):
        return match.rules.written(match.check(0, text), match.view(0), match.names(), lang)

    assert read(typed) == read(plain) == read(read(typed, "ja")) == read(read(typed))


@pytest.mark.parametrize("typed", REFUSED, ids=lambda typed: typed[:30])
def test_what_is_illegal_or_in_doubt_is_refused_with_a_way_out(match, typed):
    with pytest.raises(Refusal) as refusal:
        match.check(0, typed)
    assert all(reason.instead for reason in refusal.value.reasons)
    tell_everything(match, refusal=(0, refusal.value))


def test_a_slip_is_only_a_guess(match):
    with pytest.raises(Refusal, match="Did you mean Anchor") as refusal:
        match.check(0, "play Ancor")
    assert refusal.value.guess == {"en": "play Anchor", "ja": "いかりを出す"}


def test_orders_that_hold_a_secret_are_known_by_their_text(match):
    assert list(filter(match.rules.is_secret_order, WORDINGS["secret"] + WORDINGS["not_secret"])) == WORDINGS["secret"]


def test_a_number_in_a_pack_of_numbered_cards(tmp_path):
    (tmp_path / "numbers.csv").write_text("title\n" + "\n".join(map(str, range(1, 9))))
    match = new_table(tmp_path / "numbers.csv", ["Aki"])
    match.play(0, "draw 7")
    held, [missing] = ids(match, "Aki.hand"), ids(match, "deck")
    with pytest.raises(Refusal, match="name or a number"):
        match.check(0, f"play {missing}")
    match.play(0, f"play {held[3]}; discard 2 cards")
    assert (ids(match, "Aki.table"), ids(match, "discard")) == ([held[3]], held[1::-1])


def test_playing_cards_by_their_usual_names():
    match = new_table("playing-cards", ["Aki"])
    match.play(0, "draw 52")
    match.play(0, "play 7♥, queen of spades, Ten of Clubs, AS, 3D, ハートのエース, ♦K")
    assert ids(match, "Aki.table") == ["7H", "QS", "10C", "AS", "3D", "AH", "KD"]
    match.play(0, "discard all hearts")
    assert len(ids(match, "discard")) == 11
    for vague in ("play 2", "play queen"):
        with pytest.raises(Refusal):
            match.check(0, vague)


def test_scoring_is_never_taken_for_drawing():
    match = new_table("playing-cards")
    assert match.read_as(0, "I score 5; deal Ben a card", "en") == "score +5\nmove top from deck to Ben's hand"
    match.play(0, "move 2 from deck to discard")
    with pytest.raises(Refusal):
        match.check(0, "pick up the discard pile")


@pytest.mark.parametrize("typed", ["Queen of Hearts", "queen hearts", "7 of hearts", "ハートの1", "ハートのクイーン"])
def test_a_missing_card_is_not_made_of_the_names_of_others(typed):
    match = new_table("playing-cards", ["Aki"])
    match.play(0, "search deck")
    match.play(0, "take QS 2H; shuffle deck")
    with pytest.raises(Refusal):
        match.check(0, f"play {typed}")
