"""Each message is applied once and no report is lost, whatever fails."""

import errno
import itertools
import json
import os
import shutil
from pathlib import Path

import pytest

from tablepost.host.configure import GameChange, configure
from tablepost.referee.match import Match
from tablepost.store import gamefile
from tablepost.store.hosted_game import HostedGame
from tablepost.transports.mail.incoming import MOST_MAIL_BYTES
from tests.post.office import Office, address_of, reply, text


class Killed(BaseException):
    pass


def test_a_kill_at_any_write_applies_a_message_once_and_loses_no_report(office, monkeypatch):
    office.order("Ben", "forget star")
    office.run()
    message = reply(office.mail_of("Cho"), "orders 1: forget star\nsay ready")
    for fatal in itertools.count():
        (folder := office.folder / f"kill{fatal}").mkdir()
        trial, writes, replace = Office(folder), itertools.count(), os.replace
        shutil.copy(office.file, trial.file)
        trial.deliver(message)

        def dying(source, target, folder=folder, writes=writes, fatal=fatal, replace=replace):
            if folder in target.parents and next(writes) == fatal:
                raise Killed
            replace(source, target)

        with monkeypatch.context() as patch:
            patch.setattr(os, "replace", dying)
            try:
                trial.one_pass([trial.file])
                break
            except Killed:
                pass
        assert trial.run() == ["aki", "ben", "cho"]
        assert trial.step == 2 and trial.told("Aki").count("“ready”") == 1 and "fight M1" in trial.told("Aki")
        assert trial.run() == []
    assert fatal >= 8


def test_a_pass_saves_once_for_a_message_and_once_for_each_letter(office, monkeypatch):
    saved, save = [], HostedGame.save
    monkeypatch.setattr(HostedGame, "save", lambda game, now=None: saved.append(save(game, now)))
    office.order("Ben", office.game.match.bot_orders(1))
    assert office.run() == ["ben"]
    assert len(saved) == 2


def test_the_same_message_twice_is_applied_and_answered_once(office):
    message = reply(office.mail_of("Ben"), "orders 1: forget star")
    office.deliver(message, "a.eml")
    office.deliver(b"Received: by another server\n" + message, "b.EML")
    assert office.run() == ["ben"]
    office.deliver(message, "a.eml")
    assert office.run() == [] and office.step == 1
    assert len(list((office.inbox / "handled").iterdir())) == 3


def test_a_bad_or_huge_message_blocks_no_other(office):
    office.deliver(os.urandom(5000))
    office.deliver(b"")
    (office.inbox / "folder.eml").mkdir()
    office.deliver(reply(office.mail_of("Aki"), "status") + b"x" * MOST_MAIL_BYTES)
    office.write("Cho", "\n" * 600_000, quote=False)
    office.order("Ben", "forget star")
    assert office.run() == ["aki", "ben", "cho"] and office.step == 1
    assert "too large" in office.told("Aki") and "大きすぎる" in office.told("Cho")


def test_a_fault_in_the_rules_sets_one_message_aside_and_quotes_nothing(office, monkeypatch):
    play = Match.play

    def faulty(match, seat, orders, **how):
        play(match, seat, orders, **how)
        if seat == 1:
            raise KeyError(orders)

    monkeypatch.setattr(Match, "play", faulty)
    office.order("Ben", "forget heart")
    office.order("Cho", "forget star")
    assert office.run(problems=1) == ["ben", "cho"]
    assert office.game.match.status().waiting == (1,) and "could not deal" in office.told("Ben")
    assert "KeyError" in office.last.problems[0] and "heart" not in office.last.problems[0]
    assert office.run() == []


def test_what_cannot_be_sent_waits_in_order_and_shows_in_status(office, cli):
    office.outbox.write_text("in the way")
    office.order("Ben", "forget star")
    office.order("Cho", "forget star")
    office.run(problems=3)
    (game,) = json.loads(cli("status", office.folder, "--json").stdout)
    assert (game["waiting"], game["unsent"], len(game["troubles"])) == (["Aki"], 4, 3)
    assert "not sent to Ben: Cannot write" in cli("status").stdout
    office.outbox.unlink()
    office.run()
    to_ben = [text(mail) for mail in office.sent if address_of(mail) == "ben@example.org"]
    assert ["Waiting for Cho" in each for each in to_ben] == [True, False]


def test_the_host_may_give_up_on_what_failed(office, cli):
    office.outbox.write_text("in the way")
    office.write("Ben", "help")
    office.run(problems=1)
    cli("configure", office.file, "--drop-unsent")
    assert office.game.post.outbox == []


def test_a_damaged_game_stops_no_other(office, cli):
    (office.folder / "broken.json").write_bytes(office.file.read_bytes()[:500])
    (office.folder / "notes.json").write_text('{"shopping": []}')
    office.order("Ben", "forget star")
    assert office.run(office.folder, problems=1) == ["ben"]
    listed = cli("status", office.folder, status=1)
    assert "club.json" in listed.stdout and "broken.json is damaged" in listed.stderr and "notes" not in listed.output


def test_two_copies_of_a_game_are_both_left_alone(office):
    shutil.copy(office.file, office.folder / "backup.json")
    waiting = office.order("Ben", "forget star")
    assert office.run(office.folder, problems=1) == [] and waiting.exists()
    assert office.run(office.file, office.folder / "." / "club.json") == ["ben"]


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"version": 99}, "newer Tablepost"),
        ({"outbox": [{"channel": "mail", "seat": 7}]}, "damaged in its `post` part"),
        ({"outbox": [{"channel": "mail", "seat": 1, "step": 40}]}, "damaged in its `post` part"),
        ({"prompted": [1, 1e300]}, "damaged in its `post` part"),
    ],
)
def test_a_post_part_that_cannot_be_trusted_is_refused(office, cli, change, complaint):
    stored = json.loads(office.file.read_bytes())
    office.file.write_text(json.dumps(stored | {"post": stored["post"] | change}))
    assert complaint in cli("mail", office.file, "--inbox", "in", "--outbox", "out", status=1).stderr


def test_the_post_part_as_first_released_still_opens_and_is_sent_from(office):
    """This text must never be changed: games in play hold the like of it."""
    released = """{"id": "0123456789abcdef", "markup": "markdown", "zone": "Asia/Tokyo", "prompted": [1, 1900000000.0],
      "deadline": {"seconds": 172800, "remind": 0, "then": "pass"}, "receipted": 0, "seen": ["00ff"], "letters": 4,
      "contacts": [{}, {"address": "ben@example.org", "secret": "aaaabbbbccccdddd", "thread": ["<a@example.org>"],
        "welcomed": true, "told": 0, "answers": {"blank": [1900000000.0]}, "auto": ["heal"],
        "clock": {"prompt": 1, "sent": 1900000000.0, "reminded": true}}, {"lang": "ja"}],
      "outbox": [{"channel": "mail", "seat": 1, "id": "0a0b0c0d", "number": 4, "queued": 1900000000.0, "body": "turn",
        "notes": [[["strong", "Kept"], ["text", " words"]]], "is_answer": true, "failure": "down"}]}"""
    office.file.write_text(json.dumps(json.loads(office.file.read_bytes()) | {"post": json.loads(released)}))
    assert office.run() == ["ben"]
    assert office.told("Ben").startswith("Kept words") and "Wed 20 Mar 2030, 02:46" in office.told("Ben")
    office.order("Ben", "forget star")
    assert office.run() == ["ben"] and office.step == 1


def test_with_the_disk_full_nothing_is_sent(office, monkeypatch):
    office.outbox.write_text("in the way")
    office.write("Ben", "help")
    office.run(problems=1)
    office.outbox.unlink()

    def full(path, stored):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(gamefile, "save", full)
        assert office.run(problems=1) == [] and "No space left" in office.last.problems[0]
    assert office.run() == ["ben"]


def test_a_mail_that_is_nearly_all_quoted_text_is_read_up_to_its_limit(office):
    message = reply(office.mail_of("Ben"), "orders 1: forget star", quote=False)
    line = b"> one line of a very long thread of old mail\n"
    office.deliver(message + line * ((MOST_MAIL_BYTES - len(message)) // len(line)))
    assert office.run() == ["ben"] and office.step == 1


BOUNCES = [
    (Path(__file__).parent / "mails/null-from.eml").read_text(encoding="utf-8"),
    "From: postmaster@example.net\nSubject: Undeliverable: @SUBJECT@\n\nNo such user.",
    'From: "Mail Delivery System" <MAILER-DAEMON>\nSubject: failure notice\n\nSubject: @SUBJECT@',
    "From: relay@example.net\nReturn-Path: <>\nSubject: Undelivered mail\nIn-Reply-To: @ID@\n\nMailbox full.",
]


def about_bens_mail(office, text):
    mail = office.mail_of("Ben")
    office.deliver(text.replace("@SUBJECT@", mail["Subject"]).replace("@ID@", mail["Message-ID"]).encode())


@pytest.mark.parametrize("bounce", BOUNCES)
def test_a_bounce_is_never_answered_shows_in_status_and_holds_the_deadline(office, cli, bounce):
    configure(office.file, GameChange("1h", "off", "bot"), now=office.time)
    office.run()
    about_bens_mail(office, bounce)
    assert office.run() == [] and "mail to Ben bounced" in cli("status", office.file).stdout
    office.run(hours=2)
    assert office.game.match.status().waiting == (1,)
    office.write("Ben", "say My mailbox works again.")
    assert "ben" in office.run() and "It is your turn" in office.told("Ben")
    office.run(hours=2)
    assert office.step == 2


def test_a_notice_of_delay_starts_the_time_again(office):
    configure(office.file, GameChange("1h", "off", "bot"), now=office.time)
    office.run()
    about_bens_mail(office, "From: mailer-daemon@example.net\nIn-Reply-To: @ID@\n\nAction: delayed\n")
    office.run(hours=0.9)
    office.run(hours=0.5)
    assert office.game.match.status().waiting == (1,) and office.game.post.contacts[1].bounced is None
    office.run(hours=0.6)
    assert office.step == 2


def restore_after(office, play):
    configure(office.file, GameChange("1h", "off", "bot", host_address="host@example.org"), now=office.time)
    office.run()
    backup = office.file.read_bytes()
    play()
    played = [entry.hash for entry in office.game.match.log]
    office.file.write_bytes(backup)
    return played


def test_orders_accepted_since_a_backup_are_recovered_and_everybody_is_told(office, monkeypatch, tmp_path):
    played = restore_after(office, lambda: (office.write("Ben", "forget star"), office.run()))
    monkeypatch.setenv("TABLEPOST_CACHE", str(tmp_path / "another computer"))
    assert office.run(hours=5) == ["aki", "ben", "ben", "cho", "host"]
    assert [entry.hash for entry in office.game.match.log] == played and "backup" in office.last.questions[0]
    assert "restored from a backup" in office.told("Ben") and "バックアップ" in office.told("Cho")
    assert office.run(hours=0.9) == [] and office.last.questions == []
    office.run(hours=0.2)
    assert office.game.match.log[2].by == "deadline"


def test_a_reply_to_a_question_that_the_file_has_not_reached_holds_the_deadlines(office):
    restore_after(office, lambda: office.run(hours=2))
    office.write("Aki", "draw")
    office.run()
    assert office.step == 0 and "backup" in office.last.questions[0] and "It is your turn" in office.told("Ben")


def test_mail_that_the_first_release_handled_is_not_taken_for_lost(office):
    office.order("Ben", "forget star")
    office.run()
    stored = json.loads(office.file.read_bytes())
    del stored["post"]["taken"]
    office.file.write_text(json.dumps(stored))
    assert office.run() == [] and office.last.questions == []
    office.order("Cho", "forget star")
    office.run()
    assert office.run() == [] and office.last.questions == [] and office.step == 2
