"""Games through a Discord bot, and announcements through a webhook."""

import re
import shutil

import pytest

from tablepost.host.configure import GameChange, configure
from tablepost.host.seats import SeatChange, change_seat
from tests.post import discord
from tests.post.discord import BOT, CHANNEL, FORUM, SERVER, TOKEN, WEBHOOK, Discord
from tests.post.forums import Answer, ForumHost, serving
from tests.post.office import NEARLY_WON

NAMES = ["Aki", "Ben", "Cho"]
AN_HOUR = ("1h", "off", "bot")
CHECK = ("forum", "--check", "--settings", "post.yaml", "club.json")
SLOW_DOWN = {"code": 0, "message": "You are being rate limited.", "retry_after": 1.5, "global": False}


class Guild(ForumHost):
    """`posted` is what the bot wrote in the last pass, less the status message."""

    def __init__(self, folder):
        super().__init__(folder)
        self.discord, self.seen = Discord(lambda: self.time), set()

    def begin(self, game="goldfish", players=NAMES, deadline=(), category=None, **chosen):
        topic = "new" if category else f"https://discord.com/channels/{SERVER}/{CHANNEL}"
        settings = GameChange(*deadline, topic=topic, category=category and int(category))
        accounts = dict(zip(players, ["aki", "Ben", self.discord.users["cho"]["id"]], strict=False))
        return self.new(game, players, position=NEARLY_WON, accounts=accounts, settings=settings, **chosen)

    def ours(self):
        return [each for each in self.discord.messages if each["author"]["id"] == BOT and each["type"] == 0]

    def statuses(self):
        return [each for each in self.ours() if each["content"].startswith("📌")]

    def collect(self):
        self.posted = [each for each in self.ours() if each["id"] not in self.seen and each not in self.statuses()]
        self.seen |= {each["id"] for each in self.posted}
        return list(dict.fromkeys(map(self.reader, self.posted)))

    def reader(self, message):
        return self.discord.channels[message["channel_id"]].get("recipients", [{"username": "all"}])[0]["username"]

    def shown(self, reader):
        return "\n".join(each["content"] for each in self.posted if self.reader(each) == reader)

    def pinged(self):
        return [name for each in self.posted for name in each["pinged"]]

    def post(self, player, content, **more):
        return self.discord.write(self.discord.users[player], str(self.game.post.forum.topic), content, **more)

    def say(self, player, content, **more):
        user = self.discord.users[player]
        return self.discord.write(user, self.discord.open_direct(user["id"])["id"], content, **more)

    def forget(self):
        self.say("ben", "forget star")
        self.say("cho", "forget star")


@pytest.fixture
def guild(tmp_path, monkeypatch):
    guild = Guild(tmp_path)
    with serving(guild.discord) as guild.url:
        monkeypatch.setenv("BOT_TOKEN", TOKEN)
        monkeypatch.setenv("WEBHOOK", guild.url + WEBHOOK)
        guild.write_settings(
            discord_bot={"url": guild.url, "token_env": "BOT_TOKEN"}, discord={"club": {"url_env": "WEBHOOK"}}
        )
        yield guild


def test_a_whole_game_of_goldfish_hero(guild):
    assert guild.begin(player_langs={"Cho": "ja"}).visit() == ["all", "aki", "ben", "cho"]
    assert guild.pinged() == ["ben", "cho"] and "Your hand" not in guild.shown("all")
    assert "Your hand" in guild.shown("ben") and "あなたの手札" in guild.shown("cho")
    (status,) = guild.statuses()
    assert status["pinned"] and "Waiting for Ben, Cho" in status["content"]
    guild.say("ben", "forget ♥️")
    assert guild.visit() == ["ben"] and "Waiting for Cho" in status["content"]
    guild.say("cho", "忘れる 星")
    assert guild.visit()[0] == "all" and guild.pinged() == ["aki"]
    (report,) = [each for each in guild.posted if guild.reader(each) == "all"]
    assert report["files"][0].startswith(b"\x89PNG") and len(report["content"]) < 1200
    guild.post("eve", "orders 2: draw")
    guild.post("benjamin", f"<@{BOT}> status")
    guild.post("ben", "stop and think, Aki!")
    assert guild.visit() == [] and guild.step == 2
    guild.post(
        "aki",
        f"fight M1; attack <@{guild.discord.users['ben']['id']}> <@{guild.discord.users['cho']['id']}> self",
        reply_to=report,
    )
    guild.visit()
    assert "Aki wins" in guild.shown("all") and guild.pinged() == [] and guild.statuses() == [status]
    assert not any(re.search(r"\| ?---|<[a-z!]|tablepost [0-9a-f]", each["content"]) for each in guild.ours())
    assert TOKEN not in guild.file.read_text(encoding="utf-8")


def test_a_whole_battle_in_a_post_of_a_forum_channel(guild):
    guild.begin("friends", NAMES[:2], category=FORUM, setup="lesson").visit()
    while not (match := guild.game.match).status().over:
        for seat in match.status().waiting:
            guild.say(match.names()[seat].lower(), match.bot_orders(seat))
        guild.visit()
        assert guild.game.match.step > match.step
    assert "The game is over" in guild.shown("all") and "The game is over" in guild.statuses()[0]["content"]


def test_no_name_or_talk_pings_anybody(guild):
    eve = guild.discord.users["eve"]["id"]
    guild.begin(players=[f"<@{eve}> x", "@everyone", "Cho"], setup=None).visit()
    assert len(guild.pinged()) == 2 and "eve" not in guild.pinged()
    guild.say("ben", f"say @here <@&{SERVER}> <@{guild.discord.users['aki']['id']}> :) look")
    assert "all" in guild.visit() and guild.pinged() == []
    assert not any(re.search(f"@everyone|@here|<@&|<@{eve}", each["content"]) for each in guild.ours())


def test_closed_direct_messages_are_explained_once_and_hold_that_deadline(guild):
    guild.discord.closed.add("aki")
    guild.begin(deadline=AN_HOUR).visit(problems=1)
    assert "Aki, the referee cannot send you private messages" in guild.shown("all")
    assert guild.posted[-1]["pinged"] == ["aki"] and "not sent to Aki" in guild.last.problems[0]
    guild.forget()
    guild.visit(problems=1)
    assert guild.visit(hours=2, problems=1) == [] and guild.step == 2
    guild.discord.closed.clear()
    assert guild.visit() == ["aki"] and "Your hand" in guild.shown("aki")
    guild.visit(hours=2)
    assert guild.game.match.log[3].by == "deadline"


def test_two_games_share_a_players_direct_messages(guild):
    other = guild.folder / "second.json"
    guild.begin().visit()
    first = [each for each in guild.posted if guild.reader(each) == "ben"][-1]
    guild.begin(category=CHANNEL, file=other).visit(other)
    guild.say("ben", "forget star", reply_to=first)
    guild.say("cho", "forget heart")
    guild.visit(other)
    assert guild.shown("cho").startswith("(second)") and "Did you mean" in guild.shown("cho")
    guild.say("cho", "yes")
    guild.visit(guild.folder)
    assert [(entry.seat, entry.text) for entry in guild.game.match.log[1:]] == [(1, "forget star")]
    guild.file = other
    assert [entry.seat for entry in guild.game.match.log[1:]] == [2]


def test_a_kill_at_any_save_posts_and_applies_everything_once(guild, monkeypatch):
    guild.begin(category=CHANNEL).visit_with_kills(monkeypatch)
    guild.forget()
    guild.visit_with_kills(monkeypatch)
    texts = [each["content"] for each in guild.ours()]
    assert len(set(texts)) == len(texts) and len(guild.statuses()) == 1 and guild.step == 2
    assert [each["type"] for each in guild.discord.channels.values()].count(11) == 1


def test_a_busy_channel_is_read_to_its_end_and_a_deleted_status_comes_back(guild):
    guild.begin().visit()
    guild.discord.messages.remove(guild.statuses()[0])
    guild.forget()
    for number in range(120):
        guild.post("eve", f"What a game, {number} times over!")
    guild.post("aki", ">>> orders 2: draw\norders 2: draw")
    guild.post("aki", "orders 2: fight M1; attack Ben Cho self")
    guild.visit()
    assert guild.game.match.status().over and len(guild.statuses()) == 1


def test_what_the_bot_cannot_read_or_write_is_told_and_fires_no_deadline(guild):
    guild.begin(deadline=AN_HOUR, category=CHANNEL).visit()
    guild.discord.flags = 0
    guild.post("ben", "status")
    assert guild.visit() == ["ben"]
    guild.discord.denied = discord.HISTORY
    assert guild.visit(hours=2, problems=1) == [] and "Read Message History" in guild.last.problems[0]
    guild.discord.denied = 0
    guild.discord.channels[str(guild.game.post.forum.topic)]["thread_metadata"]["locked"] = True
    guild.forget()
    guild.visit(problems=1)
    assert "topic is closed" in guild.shown("aki") and guild.visit(hours=2, problems=1) == [] and guild.step == 2


def test_orders_sent_since_a_backup_are_recovered_and_the_rules_come_as_a_file(guild):
    guild.begin(deadline=AN_HOUR).visit()
    shutil.copy(guild.file, guild.folder / "backup")
    guild.forget()
    guild.visit()
    shutil.copy(guild.folder / "backup", guild.file)
    guild.say("aki", "rules")
    guild.visit(hours=2)
    assert [entry.by for entry in guild.game.match.log[1:]] == ["player"] * 2 and "backup" in guild.last.questions[0]
    assert any(file.startswith(b"%PDF") for each in guild.posted for file in each["files"])


def test_check_names_each_missing_permission_the_intent_and_a_stranger(guild, cli, monkeypatch):
    guild.begin(category=CHANNEL)
    assert "its topic will be opened" in cli(*CHECK).stdout
    guild.discord.denied, guild.discord.flags = discord.ATTACH | discord.OPEN_THREADS, 0
    said = cli(*CHECK, status=1).stderr
    assert "Message Content intent" in said and "permissions: Attach Files, Create Public Threads." in said
    guild.discord.denied = discord.VIEW
    assert "View Channel" in cli(*CHECK, status=1).stderr
    guild.discord.denied = 0
    change_seat(guild.file, "Ben", SeatChange(account="benj"))
    assert 'has the user name "benj"' in cli(*CHECK, status=1).stderr
    monkeypatch.setenv("BOT_TOKEN", "hush-wrong")
    said = cli(*CHECK, status=1).stderr
    assert "Check the bot's token" in said and "hush" not in said and guild.discord.messages == []


def test_with_two_services_set_up_a_game_must_say_which_is_its_own(guild, cli):
    nodebb = {"url": guild.url, "user": "referee", "token_env": "BOT_TOKEN"}
    guild.write_settings(discord_bot={"url": guild.url, "token_env": "BOT_TOKEN"}, nodebb=nodebb)
    assert guild.begin(category=CHANNEL).visit(problems=1) == [] and "configure --forum" in guild.last.problems[0]
    assert "Discord channel: new" in cli("configure", guild.file, "--forum", "discord").stdout
    assert guild.visit()[0] == "all"
    assert "Give --topic too" in cli("configure", guild.file, "--forum", "nodebb", status=1).stderr


def test_a_webhook_gets_public_reports_within_its_limits_and_no_ping(guild, monkeypatch):
    names = ["@everyone", "<@&12345> hi", "**x** [a](b)"]
    guild.new(players=names, setup=None, bots=names, settings=GameChange(discord="club"))
    guild.discord.webhook_needs_thread = True
    guild.visit(problems=1)
    assert "?thread_id=" in guild.last.problems[0]
    monkeypatch.setenv("WEBHOOK", guild.url + WEBHOOK + "?thread_id=5")
    guild.discord.troubles, start = [("POST", "/api/", Answer(429, SLOW_DOWN, 2), False)], guild.time
    guild.visit()
    announced = list(guild.discord.announced)
    assert len(announced) > 1 and announced[-1]["files"][0].startswith(b"\x89PNG") and guild.time - start == 3
    for each in announced:
        assert each["pinged"] == [] and each["query"]["thread_id"] == "5"
        assert not re.search(r"@everyone|<@|\*\*x|\[a\]\(|Your hand", each["content"])
    assert "The game is over" in announced[-1]["content"]
    guild.visit()
    assert guild.discord.announced == announced


def test_a_webhook_pings_those_whose_turn_it_is_and_a_deleted_one_is_called_once(guild, cli, monkeypatch):
    guild.new(players=NAMES, position=NEARLY_WON)
    configure(guild.file, GameChange(discord="club"))
    for name in ("Aki", "Ben"):
        cli("seat", guild.file, name, "--discord-id", guild.discord.users[name.lower()]["id"])
    assert "17 to 19 digits" in cli("seat", guild.file, "Cho", "--discord-id", "cho", status=1).stderr
    monkeypatch.setenv("WEBHOOK", guild.url + WEBHOOK + "-revoked")
    for _ in range(2):
        guild.visit(problems=1)
        assert "may have been deleted" in guild.last.problems[0] and len(guild.discord.calls) == 1
    assert "hush" not in guild.file.read_text(encoding="utf-8")
    monkeypatch.setenv("WEBHOOK", guild.url + WEBHOOK)
    guild.visit()
    assert [each["pinged"] for each in guild.discord.announced] == [["ben"]]
