"""Who is mailed when: turns, routine choices, the host and watchers."""

import json

import pytest

from tests.post.office import NEARLY_WON, Office, page, text


@pytest.fixture
def office(office):
    game = office.game
    for contact in game.post.contacts:
        contact.notify = "turn"
    game.save()
    return office


def test_a_new_game_mails_on_a_players_turn_and_a_stored_one_at_every_question(tmp_path):
    game = Office(tmp_path).new(position=NEARLY_WON, notify=None).game
    assert {contact.notify for contact in game.post.contacts} == {"turn"}
    assert type(game.post.contacts[0])().notify == "all"


def test_a_player_is_mailed_when_asked_in_answer_and_at_the_end(office):
    assert [mail["Subject"].split()[0] for mail in office.sent] == [
        "Goldfish",
        "Your",
        "あなたの番です｜金魚勇者：club",
    ]
    office.write("Ben", "forget triangle")
    assert office.run() == ["ben"]
    office.write("Cho", "忘れる 星")
    assert office.run() == ["aki", "cho"]
    assert office.mail_of("Aki")["Subject"].startswith("Your turn")
    assert "Ben has" in office.told("Aki") and "Cho has" in office.told("Aki")
    office.write("Aki", "fight M1")
    assert office.run() == ["aki"]
    office.write("Aki", "attack Ben Cho self")
    assert office.run() == ["aki", "ben", "cho"]
    assert office.mail_of("Ben")["Subject"].startswith("Game over") and "Cho has" in office.told("Ben")


def test_talk_brings_what_was_missed_and_notify_all_brings_every_report(office, cli):
    office.write("Ben", "forget triangle\nsay hello")
    assert office.run() == ["aki", "ben", "cho"] and "Ben has" in office.told("Aki")
    office.write("Ben", "notify all\nholiday 3")
    assert office.run() == ["ben"]
    office.write("Cho", "忘れる 星")
    assert office.run() == ["aki", "ben", "cho"]
    assert "Ben is away" in office.told("Aki") and "Ben has" not in office.told("Aki")
    assert "when asked something" in cli("seat", office.file, "Ben", "--notify", "turn").stdout


def test_the_question_the_deadline_and_the_buttons_come_first_and_the_hash_and_the_form_last(office, cli):
    cli("configure", office.file, "--deadline", "2d")
    office.write("Ben", "status")
    office.run()
    parts = ("It is your turn", "Your deadline", "forget circle", "What has happened", "Hash of the log", "YOUR-ORDERS")
    for written in (text(office.mail_of("Ben")), page(office.mail_of("Ben"))):
        assert sorted(parts, key=written.index) == list(parts)


def test_auto_forget_takes_the_first_mark_that_is_held(office):
    assert "auto forget star heart" in " ".join(text(office.mail_of("Ben")).split())
    office.write("Ben", "auto forget diamond heart star")
    office.write("Cho", "おまかせ 忘れる 星 ハート")
    assert office.run() == ["aki", "ben", "cho"]
    assert [entry.text for entry in office.game.match.log[1:]] == ["forget heart", "forget star"]
    assert "diamond" not in " ".join(office.last.news)
    office.write("Ben", "auto forget bananas")
    office.run()
    assert "could not be read" in office.told("Ben") and office.game.post.contacts[1].wishes


def test_a_question_reaches_the_host_and_stays_until_it_is_answered(office, cli):
    cli("configure", office.file, "--host-address", "host@example.org")
    office.write("Ben", "ask host May we pause?")
    assert office.run() == ["ben", "host"]
    assert office.last.questions == ["club: Ben asks the host: “May we pause?”"]
    assert "May we pause?" in office.told("Host") and "Your hand" not in office.told("Host")
    assert "May we pause?" in cli("status", office.folder).stdout
    cli("tell", office.file, "--to", "Ben", "Until Monday.")
    assert office.run() == ["ben"] and "Until Monday." in office.told("Ben")
    assert json.loads(cli("status", office.folder, "--json").stdout)[0]["questions"] == []
    cli("tell", office.file, "We go on.")
    assert office.run() == ["aki", "ben", "cho"]


def test_a_watcher_gets_the_public_reports_and_no_secret(office, cli):
    cli("configure", office.file, "--watcher", "eve@example.org")
    assert office.run() == ["eve"]
    mail = office.mail_of("Eve")
    assert "cid:" in page(mail) and not any(word in text(mail) for word in ("Your hand", "PRIVATE", "YOUR-ORDERS"))
    assert not any(contact.secret in mail.as_string() for contact in office.game.post.contacts)
    cli("configure", office.file, "--unwatch", "EVE@example.org")
    office.write("Ben", "forget star")
    office.write("Cho", "forget star")
    assert "eve" not in office.run()
