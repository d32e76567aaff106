"""Replies with no form, guesses, and what a mail program may do to talk."""

import re
import textwrap
from html import unescape
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tablepost.post.answer import Arrival
from tablepost.post.handler import handle
from tablepost.post.outbox import Mailing
from tablepost.store.hosted_game import open_game
from tests.post.office import PLAYERS, Office, page, reply, text


def hand_of(office, player):
    return office.game.match.view_json("gm")["players"][player]["hand"]


FOOTER = (
    "This email is confidential, and for the use of its addressee only. If you have it by accident, please\n"
    "disregard it, keep no copy and call the sender. Our company takes no responsibility for any virus\n"
    "that it may carry."
)


def take(game, seat, message, **how):
    """Handles one message, and sends nothing. Returns the notes that each seat is owed."""
    game.post.outbox.clear()
    game.post.contacts[seat].answers.clear()
    mailing = Mailing(game, 0)
    handle(mailing, Arrival(seat, message, **{"prompt": game.match.prompt} | how))
    mailing.close()
    return {each.seat: " ".join(part for note in each.notes for _, part in note) for each in game.post.outbox}


@pytest.mark.parametrize(
    "body",
    [
        "forget heart",
        "Hi!\n\nI'll forget the heart, please.\n\nThanks,\nBen\n\nSent from my iPhone",
        f"forget heart\n\n{FOOTER}",
        "ハートを忘れます\n\n本メールには機密情報が含まれます。誤って受信された場合は、破棄してください。",
        "forget heart\n-- \nBen Example, star of the show",
        "ハートを忘れます。よろしくお願いします。",
        "orders 1\nforget heart",
        "Forget the heart.\n\nBen Example\nStar Ltd | 020 7946 0000",
        "[s]forget star[/s] ~~forget circle~~ forget heart",
        "say Good luck!\nforget heart",
        "forget heart\nsay Good luck!",
    ],
)
def test_a_reply_needs_no_form_and_its_receipt_says_how_it_was_read(office, body):
    game = office.game
    assert "read as:  forget heart" in take(game, 1, body)[1]
    assert game.match.step == 1


@pytest.mark.parametrize("kept", [{"Subject": "my move"}, {"In_Reply_To": None}])
def test_the_mail_that_is_answered_says_which_question_it_is(office, kept):
    old = office.mail_of("Aki")
    office.write("Ben", "forget star", **kept)
    office.write("Cho", "忘れる 星", **kept)
    office.run()
    office.deliver(reply(old, "fight M1", **kept))
    assert office.run() == ["aki"] and office.step == 2
    assert "answer number 1, and the game is now at number 2" in office.told("Aki")


def test_bare_orders_count_above_or_below_our_mail_quoted_with_no_marks(office):
    quote = f"On Sunday, Tablepost <referee@example.org> wrote:\n{text(office.mail_of('Ben'))}"
    for body, step in ((f"forget heart\n\n{quote}", 1), (f"{quote}\nforget heart", 1), (quote, 0), (quote[:900], 0)):
        game = office.game
        take(game, 1, body)
        assert [entry.text for entry in game.match.log[1:]] == ["forget heart"] * step


@pytest.mark.parametrize(("name", "step"), [("correction", 1), ("question", 0)])
def test_a_players_own_earlier_mail_is_a_quote(office, name, step):
    ours, saved = office.mail_of("Ben"), Path(__file__).with_name("mails") / f"{name}.eml"
    office.deliver(saved.read_text().replace("@SUBJECT@", ours["Subject"]).replace("@ID@", ours["Message-ID"]).encode())
    assert office.run() == ["ben"]
    assert [entry.text for entry in office.game.match.log[1:]] == ["forget heart"] * step


YESES = [
    "Yes please!\n\nThanks,\nBen",
    "Yep, that’s it.",
    "yes lol",
    "Yes, that's exactly it. Thank you.",
    "Yes. What a fussy referee!",
    "はい",
    "うん、それでOK",
]


@pytest.mark.parametrize("yes", [*YESES, "はい、お願いいたします。", None])
def test_a_guess_is_applied_only_after_a_yes(office, yes):
    office.write("Ben", "forget haert")
    office.run()
    assert office.step == 0 and "Did you mean this? forget heart" in office.told("Ben")
    if yes is None:
        button = parse_qs(urlsplit(unescape(re.search(r'href="([^"]+)"', page(office.mail_of("Ben")))[1])).query)
        office.write("Ben", button["body"][0], quote=False, Subject=button["subject"][0], In_Reply_To=None)
    else:
        office.write("Ben", yes)
    office.run()
    assert office.step == 1 and "heart" not in hand_of(office, "Ben")


@pytest.mark.parametrize(
    ("answer", "how"),
    [
        ("yes, but only if Cho agrees", {}),
        ("yes\nno, wait", {}),
        ("Yes. Make it the pointy one, please.", {}),
        ("Yes. Only if Cho agrees.", {}),
        ("Yes. The star.", {}),
        ("> yes", {}),
        ("Correct?", {}),
        ("~~yes~~", {}),
        ("OK, thanks", {}),
        ("yes", {"letter": "another"}),
        ("yes", {"public": True, "addressed": False}),
    ],
)
def test_anything_less_than_a_yes_to_that_letter_confirms_nothing(office, answer, how):
    game = office.game
    take(game, 1, "forget haert")
    take(game, 1, answer, **how)
    assert game.match.step == 0


def test_a_guess_is_offered_again_after_a_yes_in_unknown_words(office):
    game = office.game
    take(game, 1, "forget haert")
    assert "forget heart" in take(game, 1, "Spot on, old bean")[1]
    take(game, 1, "yes")
    assert game.match.log[1].text == "forget heart"


@pytest.mark.parametrize("body", ["> - forget heart\n\nThis one, please", "foget haert", "I meant forget heart"])
def test_a_near_miss_is_offered_for_a_yes(office, body):
    game = office.game
    assert "Did you mean this?" in take(game, 1, body)[1] and game.match.step == 0
    take(game, 1, "yes")
    assert game.match.log[1].text == "forget heart"


def test_orders_beside_a_yes_do_not_drop_what_was_offered(office):
    office.new("friends", file=office.folder / "f.json", setup="lesson", players=["Aki <aki@example.org>"])
    game = open_game(office.folder / "f.json")
    first, second = (name for name, unit in game.match.view_json(0)["units"].items() if unit["player"])
    take(game, 0, f"{first} move C2?")
    assert "says yes" in take(game, 0, f"yes, and {second} moves to C4")[0] and game.match.step == 0
    take(game, 0, "yes")
    assert game.match.log[1].text == f"{first} move C2\n{second} move C4"


def test_a_question_for_people_is_told_where_to_go(office):
    assert "ask host" in take(office.game, 1, "What happens to a card that I forget?")[1]


def test_a_guess_lapses_with_the_next_message(office):
    game = office.game
    for message in ("forget haert", "No.", "yes"):
        told = take(game, 1, message)
    assert game.match.step == 0 and "Nothing was done" in told[1]


@pytest.mark.parametrize("body", ["I may have to\n\nresign", "resign\nstatus", "orders 1: forget star\nresign"])
def test_resign_beside_other_text_asks_first(office, body):
    game = office.game
    assert "Do you want to leave" in take(game, 1, body)[1] and not game.match.seats()[1].bot
    assert "You have left" in take(game, 1, "yes")[1] and game.match.seats()[1].bot


def test_in_the_topic_only_what_looks_meant_for_the_referee_is_answered(office):
    game, public = office.game, {"public": True, "addressed": False}
    for seat in (1, 2):
        take(game, seat, "orders 1: forget star")
    assert take(game, 0, "What lovely weather.", **public) == {}
    assert "Did you mean this?" in take(game, 0, "fight M1", **public)[0]
    assert take(game, 0, "orders 2 fihgt the purple one", **public)[0]
    assert "No orders were found" in take(game, 0, "What lovely weather.", public=True)[0]
    assert game.match.step == 2
    take(game, 0, "fight M1", public=True)
    assert game.match.step == 3


@pytest.mark.parametrize("line", ["orders 1 forget heart", "forget heart", "auto forget heart", "say team heart"])
def test_the_line_after_long_talk_is_not_passed_on(office, line):
    told = take(office.game, 1, f"say good luck to all of you and may the best of the goldfish win this one\n{line}")
    assert "goldfish win" in told[0] and "heart" not in told[0] + told[2]


@pytest.fixture(scope="module")
def teams(tmp_path_factory):
    office = Office(tmp_path_factory.mktemp("teams")).new(
        "friends", [*PLAYERS, "Dai <dai@example.org>"], setup="contest"
    )
    game = office.game
    Mailing(game, 0).close()
    return game


TEAM = [
    "say team",
    "say *team*",
    'say "team"',
    "say [b]team[/b]",
    "Say (to my team)",
    "say taem",
    "発言 ﾁｰﾑ",
    "say privately:",
    "say to our side",
    "発言 うちのチームへ",
    "発言 ないしょ",
]
WORDS = (
    "we would say that I am not about to resign resign. Say status help auto off holiday 7 notify all ask host pass yes"
)


@settings(max_examples=200)
@given(
    opening=st.sampled_from([*TEAM, "say", "ask host", "Well,"]),
    words=st.lists(st.sampled_from(WORDS.split()), min_size=1, max_size=40),
    width=st.integers(30, 100),
    quote=st.sampled_from(["", "> ", "On Friday, Aki <aki@example.org> wrote:\n", "[quote]\n"]),
)
def test_however_talk_is_wrapped_or_quoted_it_reaches_no_more_readers_and_is_no_command(
    teams, opening, words, width, quote
):
    lines = textwrap.fill(" ".join([opening, *words]), width)
    teams.post.questions.clear()
    told = take(teams, 0, textwrap.indent(lines, quote) if quote == "> " else quote + lines)
    meant = [] if quote else teams.match.rules.allies(0) if opening in TEAM else range(4) if opening == "say" else []
    assert set(told) <= {0, *meant}
    contact = teams.post.contacts[0]
    assert (teams.match.step, contact.away_until, contact.notify) == (0, None, "all")
    assert bool(teams.post.questions) <= ((opening == "ask host" and not quote) or words[:2] == ["to", "host"])


@pytest.mark.parametrize("said", ["say go left - team only", "発言 左へ ※チーム限定", "発言 Aチーム 左へ"])
def test_talk_is_for_the_team_wherever_it_says_so(teams, said):
    assert set(take(teams, 0, said)) == {0, *teams.match.rules.allies(0)}


@pytest.mark.parametrize(
    "body",
    [
        "say good luck; forget heart",
        "say good luck, forget heart",
        "発言 good luck、ハートを忘れます",
        "say good luck. orders 1: forget heart",
        "say good luck! I forget the heart.",
        "say good luck; orders 1: forget teh heart",
        "発言 good luck。ハートを忘れます",
        "say good luck; auto forget heart",
        "say good luck! Say team I hold a heart",
        "say good luck. ask host is a heart enough?",
        "発言 good luck。命令１：忘れる ハート",
        "発言 good luck 発言 チーム ハート",
        "say good luck\n\nsay\nforget heart",
        "say good luck\n\nsay\nask host is a heart enough?",
    ],
)
def test_what_follows_talk_on_its_line_or_an_empty_say_is_not_passed_on(office, body):
    told = take(office.game, 1, body)
    assert "good luck" in told[0] and not re.search("heart|ハート", told[0] + told[2])


@pytest.mark.parametrize("body", ["say forget heart", "say gl forget heart", "orders 1\nsay Hi forget heart\nend"])
def test_talk_that_the_games_reader_would_take_for_orders_is_still_talk(office, body):
    game = office.game
    assert "forget heart" in take(game, 1, body, by_hand=True)[0] and game.match.step == 0


@pytest.mark.parametrize(
    "body", ["orders 1\nsay hello\nforget heart\nend", "forget heart; say hello", "orders 1: forget heart; say hello"]
)
def test_talk_beside_orders_is_not_lost(office, body):
    game = office.game
    told = take(game, 1, body)
    assert "hello" in told[0] and "heart" not in told[0] and game.match.log[1].text == "forget heart"


def test_a_question_before_the_orders_is_said_to_have_reached_nobody(office):
    game = office.game
    assert "ask host" in take(game, 1, "Who baked that cake on Sunday?\nforget heart")[1] and game.match.step == 1


@pytest.mark.parametrize("body", ["resign?", "投了？", "holiday 3?", "auto forget?", "notify turn?"])
def test_a_request_that_is_a_question_changes_nothing(office, body):
    game = office.game
    assert list(take(game, 1, body)) == [1]
    contact = game.post.contacts[1]
    assert (game.match.step, contact.away_until, contact.auto, contact.notify) == (0, None, [], "all")


def test_an_emoji_of_several_parts_is_passed_on_whole(office):
    office.write("Ben", "say Back to work 👩\u200d💻")
    office.run()
    assert "👩\u200d💻" in office.told("Aki")


def test_talk_and_requests_beside_a_yes_are_not_lost(office):
    game = office.game
    take(game, 1, "forget heart?")
    assert "hello" in take(game, 1, "yes\n\nauto forget star\n\nsay hello")[0]
    assert (game.match.log[1].text, game.post.contacts[1].wishes) == ("forget heart", {"forget": ["star"]})


def test_a_yes_that_may_be_for_later_talk_or_is_taken_back_resigns_nobody(office):
    game = office.game
    take(game, 1, "I am busy.\n\nresign")
    take(game, 0, "say Will you stay, Ben?")
    take(game, 1, "yes")
    take(game, 2, "I am busy.\n\nresign")
    take(game, 2, "yes\nthanks, just kidding")
    assert game.match.step == 0


@pytest.mark.parametrize(
    ("body", "step"),
    [
        ("orders 1: forget heart\n\nActually no, forget star", 0),
        ("命令1：忘れる ハート\n\nやっぱり星にします", 0),
        ("命令1：忘れる ハート\n\nコピペする行を間違えました。", 0),
        ("orders 1\nforget heart\nend\nSorry, scratch that!", 0),
        ("orders 1\nforget heart\nend\nPS make that the star", 0),
        ("命令 1\n忘れる ハート\n以上\n（ハートは誤りで、正しくは◇）", 0),
        ("訂正します。\n命令 1\n忘れる ハート\n以上\n書き方が間違っていたらすみません。", 1),
        ("orders 1\nforget heart\nend\nActually this is great fun. Lovely change from work!", 1),
        ("命令 1\n忘れる ハート\n以上\n追伸 星にしてください", 0),
        ("orders 1\nforget heart\nend\nOh, and lose the star too", 0),
        ("命令 1\n忘れる ハート\n以上\n考え直しました。ハートは残して星にします。", 0),
        ("Forget the heart.\n\nBen\n\nOops, I meant the star.", 0),
        ("orders 1\nforget heart\nend\nGood luck, Aki and Cho. That star was hard to keep!", 1),
        ("orders 1\nforget heart\nend\nLose the star too", 0),
        ("命令 1\n忘れる ハート\n以上\n訂正：忘れるのは星でした。", 0),
        ("orders 1\nforget heart\nend\nRan out of room: and then the star.", 0),
        ("forget heart\nThis message is confidential:\nforget star", 0),
        ("命令 1\n忘れる ハート\n以上\nハートはナシ、星のほうです。", 0),
        ("orders 1\nforget heart\nend\nP.S. I am away next week, and may not have a signal.", 1),
        ("orders 1: forget heart\n\nSent by autoplay 1.2 (build 7). Do not reply.", 1),
        (f"orders 1: forget heart\n{FOOTER}", 1),
        ("orders 1: forget heart\n\nSorry, I had to cancel dinner.", 1),
        ("orders 1: forget heart\n\nBen Starr | Diamond Logistics Ltd\n4 Market Square, Leeds", 1),
        ("Actually, I will forget the heart.\n\norders 1: forget heart", 1),
        ("I changed my mind about lunch.\n\norders 1: forget heart", 1),
        ("Did it arrive?\n\nOn Friday, Ben wrote\norders 1: forget heart", 0),
        ("届きましたか\n\n----- 引用メッセージ -----\n命令1：忘れる ハート", 0),
    ],
)
def test_a_form_that_is_corrected_or_quoted_is_not_applied(office, body, step):
    take(game := office.game, 1, body)
    assert game.match.step == step


def test_further_orders_after_the_form_are_offered_with_it(tmp_path):
    game = Office(tmp_path).new("friends", PLAYERS, setup="patrol").game
    Mailing(game, 0).close()
    told = take(game, 0, "orders 1\nIbis move E4\nend\nIbis sing")[0]
    assert "What follows the form" in told and game.match.step == 0
    take(game, 0, "yes")
    assert set(game.match.log[1].text.splitlines()) == {"Ibis move E4", "Ibis sing"}


def test_a_player_is_told_that_orders_after_the_form_were_not_read(office):
    game = office.game
    assert "inside the form" in take(game, 1, "orders 1\nforget heart\nend\nThe star is the other one")[1]
    assert "inside the form" not in take(game, 2, "orders 1\nforget heart\nend\nLovely picture!").get(2, "")
    assert game.match.step == 2


@pytest.mark.parametrize(("after", "step"), [("That small1 is in my way", 1), ("Sorry, make that E5", 0)])
def test_table_talk_under_a_form_in_public_holds_nothing_back(tmp_path, after, step):
    game = Office(tmp_path).new("friends", PLAYERS, setup="patrol").game
    take(game, 0, f"orders 1\nIbis move E4\nend\n{after}", public=True)
    assert game.match.step == step


@pytest.mark.parametrize("opening", ["say to Cho:", "say for Cho only:", "say pm Cho"])
def test_talk_for_one_player_goes_to_nobody(office, opening):
    told = take(office.game, 1, f"{opening} I hold a star")
    assert list(told) == [1] and "never to one player" in told[1]


@pytest.mark.parametrize("body", ["I'll let the heart go", "I'd like to give up the heart", "Hello! Heart for me."])
def test_a_secret_order_in_public_is_refused_whatever_its_words(office, body):
    game = office.game
    assert "private" in take(game, 1, body, public=True)[1] and game.match.step == 0
    take(game, 1, body)
    assert game.match.step == 1
