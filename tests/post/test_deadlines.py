"""Deadlines, holidays and choices left to the bot, by a clock that the tests turn."""

import pytest

from tablepost.errors import TablepostError
from tablepost.host.configure import GameChange, configure
from tablepost.host.seats import SeatChange, change_seat
from tablepost.host.status import overview
from tablepost.post.times import checked_zone, read_length
from tablepost.transports.mail.folders import InboxFolder
from tests.post.office import HOUR


def with_deadline(office, then, **terms):
    change_seat(office.file, "Cho", SeatChange(zone="asia/tokyo"))
    configure(office.file, GameChange("48h", on_deadline=then, zone="America/New_York", **terms), now=office.time)
    assert office.run() == ["ben", "cho"]


def authors(office):
    return [entry.by for entry in office.game.match.log[1:]]


def test_a_deadline_is_shown_in_each_players_zone_with_one_reminder(office):
    with_deadline(office, "wait", remind="6h")
    assert "Tue 19 Mar 2030, 13:46 (America/New_York, UTC-04:00)" in office.told("Ben")
    assert "2030年3月20日（水）02:46（Asia/Tokyo, UTC+09:00）" in office.told("Cho")
    office.order("Cho", "forget star")
    assert office.run(hours=41) == ["cho"]
    assert office.run(hours=1) == ["ben"]
    assert "A reminder" in office.told("Ben") and "Tue 19 Mar 2030, 13:46" in office.told("Ben")
    assert office.mail_of("Ben")["Auto-Submitted"] == "auto-generated"
    assert office.run(hours=5) == []
    assert office.run(hours=1) == ["ben"] and "has passed" in office.told("Ben")
    assert office.run(hours=100) == [] and office.step == 1


@pytest.mark.parametrize(("then", "leaders_move"), [("pass", "stop"), ("bot", "fight")])
def test_after_a_deadline_the_referee_answers(office, then, leaders_move):
    with_deadline(office, then, remind="off")
    assert office.run(hours=47.9) == []
    assert office.run(hours=0.1) == ["aki", "ben", "cho"]
    assert authors(office) == ["deadline"] * 2 and "Ben missed the deadline" in office.told("Aki")
    assert office.run(hours=47) == []
    office.run(hours=1)
    assert office.game.match.log[3].text.startswith(leaders_move)


def test_orders_that_wait_in_the_inbox_beat_the_deadline(office):
    with_deadline(office, "bot")
    office.order("Ben", "forget heart")
    office.run(hours=60)
    assert authors(office) == ["player", "deadline"]


def test_no_deadline_fires_unless_the_inbox_was_read_whole(office, monkeypatch):
    with_deadline(office, "bot")
    office.order("Ben", "forget heart")

    def failing(*arguments):
        raise OSError(5, "Input/output error")

    for broken in ("waiting", "fetch"):
        with monkeypatch.context() as patch:
            patch.setattr(InboxFolder, broken, failing)
            assert office.run(hours=60, problems=1) == [] and office.step == 0
    office.run()
    assert authors(office) == ["player", "deadline"]


def test_time_runs_from_when_the_prompt_was_sent(office):
    with_deadline(office, "pass", remind="off")
    office.outbox.rmdir()
    office.outbox.write_text("in the way")
    office.order("Ben", "forget star")
    office.order("Cho", "forget star")
    office.run(problems=3)
    office.run(hours=100, problems=3)
    office.outbox.unlink()
    office.run()
    office.write("Aki", "status")
    office.run(hours=47)
    assert office.step == 2
    office.run(hours=1)
    assert authors(office)[2] == "deadline"


def test_a_new_deadline_does_not_reach_back(office):
    office.run(hours=500)
    with_deadline(office, "bot")
    assert office.step == 0 and "Your time starts now" in office.told("Ben")


def test_a_holiday_holds_a_players_deadline(office):
    with_deadline(office, "pass", remind="off")
    office.write("Ben", "holiday 5")
    office.write("Cho", "休暇 2030-03-31")
    office.run()
    assert "Ben is away until Fri 22 Mar 2030" in office.told("Aki") and "Mon 1 Apr 2030, 00:00" in office.told("Aki")
    assert "Ben (away), Cho (away)" in str(overview([office.file], office.time))
    assert office.run(hours=7 * 24 - 1) == []
    office.write("Cho", "休暇 解除")
    office.run(hours=1)
    assert office.game.match.status().waiting == (2,)
    office.run(hours=48)
    assert authors(office) == ["deadline"] * 2


@pytest.mark.parametrize("wish", ["holiday", "holiday 99", "holiday 2020-01-01", "holiday 2030-02-31"])
def test_a_holiday_that_cannot_be_had_is_explained(office, wish):
    office.write("Ben", wish)
    assert office.run() == ["ben"] and "up to 30" in office.told("Ben")
    assert office.game.post.contacts[1].away_until is None


def test_routine_choices_go_to_the_bot_until_taken_back(office, cli):
    office.write("Ben", "auto forget")
    office.write("Cho", "おまかせ 忘れる、回復")
    office.write("Aki", "auto attack")
    office.run()
    assert authors(office) == ["auto"] * 2 and "The choices: forget, heal" in office.told("Aki")
    office.write("Cho", "おまかせ 忘れる 解除")
    office.run()
    assert [contact.auto for contact in office.game.post.contacts] == [[], ["forget"], ["heal"]]
    cli("seat", office.file, "Aki", "--auto", "forget, heal")
    cli("move", office.file, "--as", "Aki", "stop")
    assert authors(office)[2:] == ["player", "auto"]


def test_a_report_that_was_asked_for_is_not_sent_again(office):
    office.order("Cho", "forget star")
    office.write("Ben", "status\nauto forget")
    assert office.run() == ["aki", "ben", "cho", "cho"] and "Waiting for Aki" in office.told("Ben")
    assert office.run() == []


def test_status_says_whose_turn_it_is_and_for_how_long(office):
    with_deadline(office, "wait")
    office.order("Ben", "forget star")
    office.order("Cho", "forget star")
    office.run(hours=1)
    row = str(overview([office.folder], office.time + 30 * HOUR)).splitlines()[1]
    assert row.split()[1:] == ["goldfish", "2", "Aki", "30", "hours", "in", "18", "hours"]


@pytest.mark.parametrize(
    ("typed", "hours"), [("48h", 48), ("2 Days", 48), ("1d12h", 36), ("３日", 72), ("90min", 1.5), ("1.5w", 252)]
)
def test_lengths_of_time(typed, hours):
    assert read_length(typed) == hours * HOUR


def test_zones():
    assert [checked_zone(zone) for zone in ("utc+9", "-03:30", "america/new york")] == [
        "UTC+09:00",
        "UTC-03:30",
        "America/New_York",
    ]
    with pytest.raises(TablepostError, match='Did you mean "Asia/Tokyo"'):
        checked_zone("Tokyo")


@pytest.mark.parametrize(
    ("flags", "complaint"),
    [
        (["--deadline", "48"], "such as 48h"),
        (["--deadline", "1 month"], "such as 48h"),
        (["--deadline", "1d", "--remind", "2d"], "must be shorter"),
        (["--on-deadline", "bot"], "need a --deadline"),
        (["--zone", "../../etc/passwd"], "no time zone"),
        (["--topic", "general"], "number or address"),
        (["--discord", "https://example.org/api/webhooks/1/hush"], "never its address"),
    ],
)
def test_bad_terms_change_nothing(office, cli, flags, complaint):
    before = office.file.read_bytes()
    said = cli("configure", office.file, *flags, status=1).stderr
    assert complaint in said and "hush" not in said and office.file.read_bytes() == before
