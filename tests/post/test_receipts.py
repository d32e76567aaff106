"""What the answer to a player's orders tells them, and what it spares them."""

import re

import pytest

from tests.post.office import Office


@pytest.fixture
def patrol(tmp_path):
    """Aki has Serval and Ibis."""
    office = Office(tmp_path).new("friends", setup="patrol")
    office.run()
    return office


def answer(office, body, player="Aki"):
    office.write(player, body)
    office.run()
    return " ".join(office.told(player).split())


@pytest.mark.parametrize("body", ["Serval move D2", "Maybe Serval move D2"])
def test_a_receipt_or_guess_names_the_units_that_have_no_orders(patrol, body):
    assert "That leaves Ibis with nothing to do" in answer(patrol, body)


@pytest.mark.parametrize("body", ["Serval move D2; Ibis sing", "pass", "Serval set feather hit"])
def test_no_unit_is_named_if_all_or_none_have_orders(patrol, body):
    told = answer(patrol, body)
    assert "were accepted" in told and "That leaves" not in told


@pytest.mark.parametrize(
    ("body", "chat"),
    [
        ("Hello all. Serval move D2. What a rotten storm! Cheers, Aki", "“What a rotten storm!”"),
        ("orders 1\nServal move D2\nend\n\nWhat a rotten storm.", "“What a rotten storm.”"),
        ("サーバルはD2へ。今日は雪かきでくたくたでした。", "“今日は雪かきでくたくたでした。”"),
        ("Hello all. Serval move D2. Good luck! Cheers, Aki", None),
    ],
)
def test_a_receipt_quotes_what_was_taken_for_chat_to_its_writer_alone(patrol, body, chat):
    told = answer(patrol, body)
    assert "were accepted" in told
    assert ("taken for chat" in told) == bool(chat)
    assert not chat or (chat in told and chat[1:-1] not in patrol.told("Ben"))


def test_a_refusal_that_shows_the_way_out_lists_no_grammar(patrol):
    told = answer(patrol, "Serval move E3")
    assert "The nearest hex in reach is D2" in told and "Serval move D2" in told
    assert "UNIT" not in told
    assert "UNIT move HEX" in answer(patrol, "What a rotten storm!")


def test_only_the_moves_that_a_players_units_can_make_are_listed(patrol):
    assert "HEX fly" in patrol.told("Aki") and "HEX jump" in patrol.told("Aki")
    assert "HEX fly" not in patrol.told("Ben") and "HEX jump" not in patrol.told("Ben")
    assert "HEX carry" not in patrol.told("Aki")


@pytest.mark.parametrize(("options", "line"), [({}, None), ({"forecast": "true"}, "Options: forecast=true.")])
def test_players_hear_only_of_unusual_options(tmp_path, options, line):
    office = Office(tmp_path).new("friends", setup="patrol", options=options)
    office.run()
    assert line in office.told("Aki") if line else "Options" not in office.told("Aki")


@pytest.mark.parametrize("padding", ["", "よろしく、"])
def test_chat_under_a_long_line_of_orders_is_no_part_of_it(patrol, padding):
    orders = f"{padding}今回は、サーバルはD2へ移動させてください、それからトキのほうはC3へ移動"
    assert "read as: Serval move D2; Ibis move C3" in answer(patrol, f"{orders}\n雪かきでくたくたでした。")


def test_words_that_we_cannot_read_after_a_yes_leave_the_offer_as_it_was(patrol):
    answer(patrol, "Maybe Serval move D2")
    assert "Did you mean this? Serval move D2 " in answer(patrol, "Yes. Never mind the zorping Ibis, if so.")
    assert "read as: Serval move D2 " in answer(patrol, "yes")


@pytest.mark.parametrize(("chat", "hint"), [("What a rotten storm!", False), ("What a rotten storm, Ben!", True)])
def test_chat_that_is_meant_for_others_is_told_how_to_reach_them(patrol, chat, hint):
    assert ("begin a line with" in answer(patrol, f"Serval move D2. {chat}")) == hint


def test_calls_that_a_miss_cut_off_are_told_of_before_the_next_deal(office):
    office.order("Ben", "forget circle")
    office.order("Cho", office.game.match.bot_orders(2))
    office.run()
    told = answer(office, "fight M1; attack Ben Cho Ben")
    assert told.index("was not carried out") < told.index("deals 6 cards", told.index("Aki sent"))


def test_a_unit_beside_a_fallen_ally_is_shown_how_to_carry_it_to_a_spring(tmp_path):
    office = Office(tmp_path).new("friends", setup="rescue")
    office.run()
    [example] = re.findall(r"Hippo move \w+ carry \w+ \w+", office.told("Aki"))
    assert "were accepted" in answer(office, example)
