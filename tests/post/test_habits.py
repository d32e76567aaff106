"""What people and their mail programs do to a reply."""

from email.message import EmailMessage

import pytest

from tablepost.messages.message import Message
from tablepost.transports.mail.incoming import Envelope, text_of
from tests.post.office import Office, page, reply, text

LONG = "Serval move D5; Serval attack small1; Moose move E4; Ibis sing"


@pytest.mark.parametrize(
    "after",
    [
        "Thanks,\nAki",
        "Aki",
        "- Aki",
        "Sent from my iPhone",
        "Get Outlook for Android",
        "Good luck, everybody!",
        "I hope that this works",
        "よろしくお願いします。\n以上",
        "iPhoneから送信",
    ],
)
@pytest.mark.parametrize("orders", [LONG, "pass"])
def test_a_greeting_or_signature_straight_after_one_line_is_no_part_of_it(orders, after):
    assert Message(f"orders 4: {orders}\n{after}", ["Aki"]).orders(4) == orders


@pytest.mark.parametrize("rest", ["; Lion unleash", "; Aki move C3", "; Hope move C3"])
def test_the_rest_of_a_broken_line_is_still_taken(rest):
    assert Message(f"orders 4: {LONG};\n{rest[2:]}\nThanks", ["Aki"]).orders(4) == LONG + rest


def test_a_line_broken_in_the_plain_part_is_mended_from_the_html():
    mail = EmailMessage()
    mail.set_content(f"orders 4\n{LONG}; Lion attack\nsmall2\n{LONG}\nLion unleash\nend")
    lines = ["orders 4", f"{LONG}; Lion attack small2", LONG, "Lion unleash", "end"]
    mail.add_alternative("".join(f"<div>{line}</div>" for line in lines), subtype="html")
    assert Message(text_of(mail.as_bytes())).orders(4).splitlines() == lines[1:-1]


@pytest.mark.parametrize(
    ("field", "sender"),
    [
        ("Aki@example.org <aki@example.org>", "aki@example.org"),
        ('<"a..ki."@example.org>', "a..ki.@example.org"),
        ('"a..ki."@example.org', "a..ki.@example.org"),
        ("ben@example.org, Aki <aki@example.org>", None),
    ],
)
def test_a_sender_is_known_however_a_phone_writes_the_address(field, sender):
    assert Envelope(f"From: {field}\n\n".encode()).sender == sender


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_an_order_may_be_copied_with_its_bullet_and_its_note(tmp_path, lang):
    office = Office(tmp_path).new("friends", player_langs={"Aki": lang})
    office.run()
    copied = next(line for line in text(office.mail_of("Aki")).splitlines() if line.startswith(("- pass", "- パス")))
    assert len(copied.split()) > 3
    office.order("Ben", "pass — and then something else")
    office.order("Aki", copied)
    office.run()
    assert [entry.seat for entry in office.game.match.log[1:]] == [0]


def test_what_is_asked_comes_before_what_is_for_looking_up(office):
    mail = office.mail_of("Ben")
    for written in (text(mail), page(mail)):
        places = [written.index(words) for words in ("Your hand", "forget MARK", "The position", "Hash of the log")]
        assert places == sorted(places)
    assert "pre-wrap" not in page(mail)  # which would break a map on a phone


def test_orders_after_the_end_are_not_asked_for_again(office):
    office.play_out()
    office.write("Ben", "orders 1: forget star")
    assert office.run() == ["ben"]
    assert "takes no more orders" in office.told("Ben")
    assert "send them again" not in office.told("Ben")


def test_move_reads_a_saved_mail(office, cli):
    orders = office.game.match.bot_orders(2)
    saved = reply(office.mail_of("Cho"), f"<p>命令 1</p><p>{orders}</p><p>以上</p>", quote=False, subtype="html")
    cli("move", office.file, "--as", "Cho", "-o", office.folder / "output", "-", stdin=saved)
    assert office.game.match.log[1].text == orders
