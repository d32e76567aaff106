"""Replies as people send them."""

import base64
import quopri

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tablepost.messages.commands import Command
from tablepost.messages.message import Message
from tablepost.messages.quoting import html_as_text
from tablepost.referee.orders import words_of
from tablepost.referee.refusal import Refusal
from tablepost.transports.mail.incoming import Envelope, TangledMail, text_of


def mail(body, kind="text/plain; charset=utf-8", encoding="8bit"):
    return (
        f"From: a@example.org\r\nContent-Type: {kind}\r\nContent-Transfer-Encoding: {encoding}\r\n\r\n".encode() + body
    )


def orders_in(text, prompt, names=()):
    return Message(text, names).orders(prompt)


def refusal_of(text):
    with pytest.raises(Refusal) as raised:
        orders_in(text, 4)
    return raised.value.reasons[0].what.key.removeprefix("report.message.")


@pytest.mark.parametrize(
    "text",
    [
        "orders 4\nforget heart\nend",
        "Hello all!\r\n\r\n  ORDERS #4:\r\nforget heart\r\n\r\nEnd.\r\n-- \r\nAki",
        "orders 4: forget heart",
        "Orders 4: Forget Heart.\n\nSent from my phone",
        "Order 4 : forget heart; end\nSent from my phone",
        "orders 4: forget heart\nend",
        "\ufefforders\xa04\u200b:\xa0forget heart",
        "ｏｒｄｅｒｓ　４：ｆｏｒｇｅｔ　ｈｅａｒｔ",
        "[code]orders 4\nforget heart\nend[/code]",
        "[CODE=text]\norders 4\nforget heart\nend\n[/CODE]",
        "[b]orders 4: forget heart[/b]",
        "[b]orders 4[/b]\nforget [color=#ff0000]heart[/color]\n[b]end[/b]",
        "[c]orders 4: forget heart[/c]",
        "[spoiler]orders 4: forget heart[/spoiler]",
        "```\norders 4\nforget heart\nend\n```",
        "orders 4\n```text\nforget heart\n```\nend",
        "`orders 4: forget heart`",
        "**orders 4: forget heart**",
        "**orders 4:** forget **heart**",
        "_orders 4: forget heart_",
        "**orders 4\nforget heart\nend**",
        "orders 4\\\nforget heart\\\nend",
        "orders 4<br>forget heart<br>end",
        "> orders 4: stop\norders 4: forget heart",
        "[quote]orders 4: stop[/quote]orders 4: forget heart",
        '[quote="a"][quote]x[/quote]orders 4: stop[/quote]\norders 4: forget heart',
        "orders 4\n> forget star\nforget heart\nend",
        "orders 4\nYOUR-ORDERS\nforget heart\nend",
        "orders 4\nYOUR-ORDERS\nend\norders 4: forget heart",
        "orders 3: stop\n\norders 4: forget heart",
        "orders 4: forget heart\n\norders 4\nForget  heart.\nend",
        "This is my move in the game club:\norders 4\nforget heart\nend",
    ],
)
def test_orders_are_found(text):
    assert words_of(orders_in(text, 4)) == ("forget", "heart")


@pytest.mark.parametrize(
    "text",
    [
        "> orders 4: stop",
        ">>orders 4\n>>stop\n>>end",
        "＞ 命令 4：やめる",
        "<blockquote>orders 4: stop</blockquote>",
        "[quote]\norders 4: stop\n[/quote]",
        '[quote="aki, post:3, topic:12"]\norders 4\nstop\nend\n[/quote]',
        "[quote=Aki post_id=7 time=1 user_id=2]\norders 4: stop\n[/quote]",
        '[q="Aki"]orders 4: stop[/q]',
        "[QUOTE]\norders 4: stop",
        "orders 4\nYOUR-ORDERS\nend",
        "<details class='elided'>\n<summary>&#183;</summary>\n\norders 4: stop\n</details>",
        "-----Original Message-----\nFrom: Ben <ben@example.org>\nSent: Friday\n\norders 4: stop",
        "________________________________\n差出人: Ben\n送信日時: 2026年12月25日 9:00\n\norders 4: stop",
        "On Fri, 25 Dec 2026 at 09:00, Ben Example <\nben@example.org> wrote:\n\norders 4: stop",
        "2026年12月25日(金) 9:00 べん <ben@example.org>:\n命令 4：やめる",
        "2026/12/25 9:00、べん <ben@example.org>のメール:\n\nやめる",
        "---------- Forwarded message ---------\nFrom: Ben <ben@example.org>\n\nstop\nresign",
        "Am 25.12.2026 um 09:00 schrieb Ben:\norders 4: stop",
        "命令 4\nここに記入\n以上",
    ],
)
def test_quoted_orders_and_the_blank_form_are_no_orders(text):
    assert not Message(text).blocks and not any(Message(text).free)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("orders 4: stop\norders 4: draw", "several"),
        ("orders 4\nstop\nend\n[b]orders 4: draw[/b]", "several"),
        ("orders 3: stop", "old"),
        ("orders 5: stop", "old"),
    ],
)
def test_the_referee_asks_and_does_not_guess(text, why):
    assert refusal_of(text) == why


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("My last orders 4: stop", set()),
        ("orders ④: stop", set()),
        ("orders 4\nstop", {4}),
        ("orders 4 stop", {4}),
        ("@referee orders 4: stop", {4}),
        ("Sorry to be late. Orders 4: stop", {4}),
    ],
)
def test_a_loose_form_gives_only_its_number(text, numbers):
    assert (Message(text).blocks, Message(text).numbers) == ([], numbers)


def test_names_that_look_like_markup_are_kept():
    names = ["[b]Ben", "**Cho**", "d_a_i"]
    assert orders_in(r"[b]orders 4: attack [b]Ben **Cho** d\_a\_i[/b]", 4, names=names) == "attack [b]Ben **Cho** d_a_i"


def test_a_long_line_that_was_broken_is_not_cut_short():
    start = "move Serval D5; attack Serval Small-1; move Fennec E6; attack Fennec"
    assert orders_in(f"orders 4: {start}\nSmall-2\n\nAki", 4) == f"{start} Small-2"


def test_full_width_typing_reaches_the_game_as_typed():
    assert words_of(orders_in("命令　４：忘れる　ハート", 4)) == ("忘れる", "ハート")
    assert words_of(orders_in("命令４\n移動　Ｄ５　A1①\n以上です。", 4)) == ("移動", "d5", "a1①")


JAPANESE = "命令 4：忘れる ハート"


@pytest.mark.parametrize(
    ("data", "orders"),
    [
        (mail(b"<div>orders 4</div><div>forget&nbsp;heart</div><div>end</div>", "text/html"), "forget heart"),
        (
            mail(
                b"<html><head><title>orders 4: draw</title><style>p {}</style></head><p class=x>orders\n4: <b>st</b>op"
                b"<o:p></o:p></p><!-- <br>orders 4: draw -->"
                b"<blockquote type=cite><div>orders 4: draw</div></blockquote>",
                "text/html",
            ),
            "stop",
        ),
        (mail(b"<pre>orders 4\nstop\nend</pre>", "text/html"), "stop"),
        (
            mail(b"orders 4: attack Ben=20\r\nCho\r\n", "text/plain; format=flowed", "quoted-printable"),
            "attack Ben Cho",
        ),
        (mail(b"> quoted \r\norders 4: attack B \r\nen\r\n", "text/plain; format=flowed; DelSp=Yes"), "attack Ben"),
        (mail(b'\x1b$B$"-!\x1b(I1\x1b(B\r\norders 4: stop', "text/plain; charset=ISO-2022-JP"), "stop"),
        (mail(JAPANESE.encode("iso2022_jp"), "text/plain; charset=cp50220"), "忘れる ハート"),
        (mail(JAPANESE.encode("cp932"), "text/plain; charset=windows-31j"), "忘れる ハート"),
        (mail(JAPANESE.encode("cp932"), "text/plain; charset=x-sjis"), "忘れる ハート"),
        (mail(f"{JAPANESE}①髙".encode("cp932"), "text/plain; charset=shift_jis"), "忘れる ハート①髙"),
        (mail(JAPANESE.encode("euc_jp"), "text/plain; charset=EUC-JP"), "忘れる ハート"),
        (mail(JAPANESE.encode(), "text/plain; charset=no-such-set"), "忘れる ハート"),
        (mail(base64.b64encode(JAPANESE.encode("utf-16")), "text/plain; charset=utf-16", "base64"), "忘れる ハート"),
        (mail("orders 4: attack “Zoë”".encode("cp1252"), "text/plain; charset=iso-8859-1"), "attack “Zoë”"),
        (mail(quopri.encodestring("orders 4: forget ♥️".encode()), encoding="quoted-printable"), "forget ♥️"),
        (b"\xef\xbb\xbf" + mail(JAPANESE.encode()), "忘れる ハート"),
        (
            mail(
                b"--b\nContent-Type: text/plain\n\norders 4: stop\n"
                b"--b\nContent-Type: text/plain\nContent-Disposition: attachment\n\norders 4: draw\n"
                b"--b\nContent-Type: message/rfc822\n\nSubject: x\n\norders 4: draw\n--b--",
                "multipart/mixed; boundary=b",
            ),
            "stop",
        ),
    ],
)
def test_mail_is_read_however_it_was_encoded(data, orders):
    assert orders_in(text_of(data), 4).replace("\xa0", " ") == orders


def test_a_mail_nested_without_end_is_refused():
    nested = b"".join(b"Content-Type: multipart/mixed; boundary=%d\n\n--%d\n" % (depth, depth) for depth in range(900))
    with pytest.raises(TangledMail):
        text_of(nested)


@pytest.mark.parametrize(
    ("text", "commands"),
    [
        ("Status.\n\nSent from my phone", [Command("status")]),
        ("**help**\nＲＵＬＥＳ", [Command("help"), Command("rules")]),
        ("状況\n投了。", [Command("status"), Command("resign")]),
        ("auto forget\nholiday 7", [Command("auto", "forget"), Command("holiday", "7")]),
        ("おまかせ　忘れる\n休暇3日", [Command("auto", "忘れる"), Command("holiday", "3日")]),
        ("say Good luck!\nMy hand is all stars.", [Command("say", "Good luck!")]),
        ("Say team: go left\nsay teamwork wins", [Command("say team", "go left"), Command("say", "teamwork wins")]),
        ("発言：よろしく！\n発言　チーム　左へ", [Command("say", "よろしく！"), Command("say team", "左へ")]),
        (f"say {'la ' * 22}\nla!\nSecret.", [Command("say", "la " * 22 + "la!")]),
        (f"say {'la ' * 22}!\nSecret.", [Command("say", "la " * 22 + "!")]),
        ("orders 4\nresign\nend", [Command("resign")]),
        (
            "say :)\n\nsay: hi\n\nask host, why?",
            [Command("say", ":)"), Command("say", "hi"), Command("ask host", "why?")],
        ),
        ("> resign\n[quote]\nresign\n[/quote]", []),
        ("I won't resign\nresign? Never\nHelp me, Ben\nSay, what a hand\nAuto-reply: away", []),
        ("It has been a hard week and, looking at these cards, I really have to\nsay that I hold two stars.", []),
        ("“status”\n\nOn Sunday, Tablepost wrote:\n“help”", [Command("status")]),
        ("\n「休暇 7」\niPhoneから送信", [Command("holiday", "7")]),
        ("Hello\n\n“resign”", []),
        ("say (team) left\nsay to allies: right", [Command("say team", "left"), Command("say team", "right")]),
        ("発言 【味方】左へ\nsay\nteam right", [Command("say team", "左へ"), Command("say team", "right")]),
        (f"say {'la ' * 22}la\nSent from my iPhone", [Command("say", "la " * 22 + "la")]),
        ("Thanks\n-- \nHelp\nsay it with flowers", []),
    ],
)
def test_commands(text, commands):
    assert Message(text).commands == commands


@pytest.mark.parametrize(
    ("field", "sender"),
    [
        (b"Aki <AKI@Example.org>", "aki@example.org"),
        (b"aki@example.org (Aki)", "aki@example.org"),
        ("あき, 田中 <aki@example.org>".encode(), "aki@example.org"),
        (b'"aki@example.org" <eve@example.net>', "eve@example.net"),
        (b"=?utf-8?q?aki=40example.org?= <eve@example.net>", "eve@example.net"),
        (b"aki@example.org, eve@example.net", None),
        (b"aki@example.org\r\nFrom: eve@example.net", None),
    ],
)
def test_the_sender_is_one_address(field, sender):
    assert Envelope(b"From: " + field + b"\r\n\r\n").sender == sender


PIECES = [
    "orders 4",
    "命令",
    ":",
    "\n",
    "end",
    "[quote]",
    "[/q]",
    "**",
    "<",
    ">",
    "<br>",
    "&#",
    "say ",
    " ",
    "\x1b$B",
    "=?",
]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3)).map("".join), st.binary(max_size=8))
def test_nothing_gives_a_traceback(text, noise):
    data = text.encode() + noise
    envelope = Envelope(b"From: %s\nSubject: %s\nDate: %s\n\n" % (data, data, data))
    assert envelope.tokens == [] and not envelope.is_bounce and envelope.date is None
    for read in (text, html_as_text(text), text_of(mail(data, f"text/plain; charset={text[:9].strip()}"))):
        assert all(isinstance(line, str) for line in Message(read).free)
