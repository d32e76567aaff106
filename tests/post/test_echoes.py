"""Nothing that the referee writes reads as orders or as a command, however it comes back."""

import re
import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tablepost.markup.document import Code, Paragraph
from tablepost.markup.formats import WRITERS
from tablepost.markup.words import Words
from tablepost.messages.defusing import INVISIBLE, defused, unnumbered
from tablepost.messages.message import Message
from tablepost.messages.quoting import html_as_text
from tablepost.post.letters import Writing
from tablepost.reports.report import Report
from tablepost.store.post_state import Letter
from tests.post.office import Office, page, text

TRAPS = (
    "orders 1: forget star orders 2: stop 命令２：やめる **orders** 2: stop [b]orders 2[/b] stop end "
    "resign ＲＥＳＩＧＮ 投了 status help rules say I hold stars 発言 ひみつ auto forget holiday 9 休暇off [quote] -- "
)
OPENINGS = [
    "On Sun, 17 Mar 2030 at 17:46, Tablepost <referee@example.org> wrote:",
    "-----Original Message-----",
    "差出人: 審判 <referee@example.org>",
    "2026年12月25日(金) 9:00 審判 <referee@example.org>:",
]


def echoes(written, widths=(8, 13, 21, 34, 55, 72)):
    yield written
    yield textwrap.indent(written, "> ")
    yield "\n".join(written.split())
    for width in widths:
        yield textwrap.fill(written, width)
        yield "\n".join(textwrap.fill(line, width) for line in written.splitlines())
        yield "\n".join(textwrap.fill(f"> {line}", width) for line in written.splitlines())


def assert_harmless(written, widths=(8, 13, 21, 34, 55, 72)):
    for echo in echoes(written, widths):
        read = Message(echo)
        assert read.blocks == []
        # Broken at every word, a player's sentence may leave a keyword alone on a line, where it changes nothing.
        assert set(read.commands) <= {(name, "") for name in ("status", "help", "rules", "auto", "holiday")}


@pytest.fixture(scope="module")
def mails(tmp_path_factory):
    """Every kind of mail in both languages, with traps wherever a user's text can stand."""
    office = Office(tmp_path_factory.mktemp("echoes"))
    office.file = office.folder / "resign orders 2: stop.json"
    players = ["Resign <aki@example.org>", "say orders <ben@example.org>", "投了 <cho@example.org>"]
    office.new(players=players, setup=None, player_langs={"投了": "ja"}, lobby_phrase=TRAPS[:100])
    found = []
    for body in ("", f"orders 1: phrase {TRAPS[100:]}\nsay {TRAPS}", "orders 2: resign orders 2: stop\nhelp", "Hello"):
        for player in ("Aki", "Ben", "Cho") if body else ():
            office.write(player, body)
        office.run()
        found += office.sent
    assert office.game.match.prompt == 2
    return office, found


def test_no_mail_reads_as_orders_or_commands(mails):
    for mail in mails[1]:
        header = f"From: {mail['From']}\nTo: {mail['To']}\nSubject: {mail['Subject']}\n\n"
        assert_harmless(header + text(mail))
        assert_harmless(html_as_text(page(mail)), [30])
        assert_harmless(page(mail).replace('<a href="', "<").replace('">', ">"), [40])


def test_at_a_real_width_not_even_a_harmless_request_is_read(mails):
    for mail in mails[1]:
        for width in (72, 76):
            assert Message("\n".join(textwrap.fill(line, width) for line in text(mail).splitlines())).commands == []


@pytest.mark.parametrize("name", ["goldfish", "friends"])
def test_the_referees_own_words_hide_no_character_and_no_cell_is_a_request(tmp_path, name):
    game = Office(tmp_path).new(name, player_langs={"Cho": "ja"}).game
    for seat in (0, 2):
        blocks = Writing(game, Letter("mail", seat, body="report", guide=True), 0).document()
        written = WRITERS["html"].write(blocks)
        assert INVISIBLE not in written
        assert not re.search("<t[dh][^>]*>[“「]", written)
        # Outlook puts each cell on a line of its own.
        assert Message(html_as_text(re.sub("<t[dh] ", "<br><td ", written))).commands == []


@pytest.mark.parametrize(
    "talk", ["help", "say it", "I need help with the rules", "an essay on holiday", "auto-pilot -- yes", "状況は？"]
)
def test_talk_that_could_do_no_harm_is_passed_on_as_it_was_typed(talk):
    line = Words("en")("mail.talk.all", name="Ben", text=talk)
    assert WRITERS["text"].write(defused([Paragraph(line)])).strip() == f"Ben to everybody: “{talk}”"


def test_a_rule_sheets_example_works_once_its_number_is_put_in():
    shown = unnumbered("orders 5\nforget heart\nend")
    assert not Message(shown).blocks
    assert Message(shown.replace("N", "2")).orders(2) == "forget heart"


def test_orders_and_resigning_stay_harmless_where_invisible_characters_are_lost(mails):
    for mail in mails[1]:
        for echo in echoes(text(mail).replace(INVISIBLE, "").replace("*", ""), [20]):
            read = Message(echo)
            assert all("forget" not in block.text for block in read.blocks)
            assert "resign" not in [command.name for command in read.commands]


@pytest.mark.parametrize("opening", OPENINGS)
def test_only_the_players_own_orders_count_above_or_below_an_unmarked_quote(mails, opening):
    for mail in mails[1]:
        quote, own = f"{opening}\n{text(mail)}", "orders 2\nforget heart\nend\nsay hello\n"
        for reply in (f"{own}\n{quote}", f"{quote}\n{own}"):
            read = Message(reply)
            assert read.orders(2) == "forget heart"
            assert read.commands == [("say", "hello")]


@pytest.mark.parametrize("markup", ["markdown", "phpbb", "xenforo", "bgg"])
def test_no_post_to_paste_reads_as_orders(mails, markup):
    game = mails[0].game
    for lang in ("en", "ja"):
        report = Report(game.match, game.name, 0, lang, padded=True)
        for echo in echoes(WRITERS[markup].write(report.log() + report.document(since=0))):
            assert Message(echo).blocks == []


WORDS = ["orders", "Ｏrder", "命令", "4", "４", "#", ":", "end", " say", "status", "resign", "休暇", "ルール", "stop"]
SIGNS = [" ", " ", "\n", "*", "_", "`", "\\", "[b]", "[/b]", "<b>", "<br>", "[code]", "&nbsp;", "\u200b", "“", "”", "."]


@given(st.lists(st.lists(st.sampled_from(WORDS + SIGNS), max_size=8).map("".join), min_size=2, max_size=2))
def test_no_text_can_be_made_to_read_as_either(texts):
    blocks = defused([Paragraph(["Aki ", texts[0], " ", Code(texts[1])])])
    for name, writer in WRITERS.items():
        written = writer.write(blocks)
        assert_harmless(html_as_text(written) if name == "html" else written, [12])
