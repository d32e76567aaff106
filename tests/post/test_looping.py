"""The passes that `serve` makes."""

import queue
import threading

import pytest

from tablepost.transports.looping import LONGEST_PAUSE_SECONDS, RETRY_SECONDS, Schedule, keep_passing
from tests.post.discord import TOKEN
from tests.post.forums import Answer, serving
from tests.post.test_discord import Guild


@pytest.fixture
def guild(tmp_path, monkeypatch):
    guild = Guild(tmp_path)
    with serving(guild.discord) as url:
        monkeypatch.setenv("BOT_TOKEN", TOKEN)
        guild.write_settings(discord_bot={"url": url, "token_env": "BOT_TOKEN"})
        yield guild.begin()


def forum_schedule(guild):
    return Schedule("forum", [guild.folder], guild.folder / "post.yaml", now=lambda: guild.time)


def test_a_wake_brings_a_pass_at_once_and_cron_beside_it_doubles_nothing(guild):
    stop, wake, said = threading.Event(), threading.Event(), queue.Queue()
    options = {"wake": wake, "say": said.put, "pause": 3600}
    club = threading.Thread(
        target=keep_passing, args=([guild.folder], guild.folder / "post.yaml", stop), kwargs=options
    )
    club.start()
    try:
        assert said.get(timeout=60) == "club: 4 sent."
        guild.collect()
        guild.say("ben", "forget star")
        wake.set()
        assert said.get(timeout=60).startswith("club: Ben: orders applied")
        guild.say("cho", "forget star")
        wake.set()
        guild.forum_pass()
    finally:
        stop.set()
        club.join()
    guild.visit()
    assert guild.step == 2 and guild.shown("all").count("Waiting for Aki") == 1 and guild.last.questions == []


def test_a_server_that_is_down_is_tried_less_and_less_and_told_of_once(guild):
    schedule = forum_schedule(guild)
    schedule.pass_if_due()
    guild.discord.troubles = [("GET", "/users/@me", Answer(503, "Down"), False) for _ in range(8)]
    tries, said, start = [], [], guild.time
    while guild.discord.troubles:
        guild.time, calls = guild.time + 10, len(guild.discord.calls)
        said += schedule.pass_if_due(woken=bool(tries))
        tries += [guild.time - start] * (len(guild.discord.calls) > calls)
    assert tries == [10, 30, 70, 150, 310, 630, 1270, 1270 + LONGEST_PAUSE_SECONDS] and len(said) == 1
    guild.time += LONGEST_PAUSE_SECONDS
    assert schedule.pass_if_due() == []
    guild.forget()
    guild.time += 10
    assert schedule.pass_if_due() and guild.step == 2


def test_one_letter_that_fails_is_tried_now_and_then_and_slows_nothing(guild):
    guild.discord.closed.add("aki")
    schedule, said = forum_schedule(guild), []
    for _ in range(RETRY_SECONDS // 10 + 1):
        said += schedule.pass_if_due()
        guild.time += 10
    to_aki = ("POST", f"/api/v10/channels/{guild.game.post.contacts[0].conversation}/messages")
    assert guild.discord.calls.count(to_aki) == 2 and sum("not sent to Aki" in line for line in said) == 1
    guild.forget()
    assert schedule.pass_if_due() and guild.step == 2


def test_no_settings_are_no_problem_but_faulty_ones_are(tmp_path, monkeypatch):
    monkeypatch.setenv("TABLEPOST_SETTINGS", str(tmp_path / "post.yaml"))
    assert Schedule("mail", [tmp_path], None).pass_if_due() == []
    (tmp_path / "post.yaml").write_text("mial: {}")
    assert 'Did you mean "mail"' in Schedule("mail", [tmp_path], None).pass_if_due()[0]
