"""Games on NodeBB. All is done through its API, so the same tests run on the stand-in and on a real forum.

For a real one, set TABLEPOST_NODEBB_URL and TABLEPOST_NODEBB_TOKEN, an admin's. Use a forum made for the purpose:
the tests add users and topics to it, in category 2, and switch off its post queue and its delays.
"""

import os
import re
import shutil
import time
from contextlib import closing, nullcontext

import httpx
import pytest

from tablepost.host.configure import GameChange
from tablepost.host.seats import SeatChange, change_seat
from tablepost.messages.message import Message
from tests.post.forums import ForumHost, serving
from tests.post.nodebb import ADMIN_TOKEN, Nodebb
from tests.post.office import NEARLY_WON

NAMES = ["Aki", "Ben", "Cho"]
PASSWORD = "hush-Tq7-zebra"
CATEGORY = 2
NO_LIMITS = {"postQueue": 0, "postDelay": 0, "newbiePostDelay": 0, "initialPostDelay": 0, "uploadRateLimitThreshold": 0}


class Board(ForumHost):
    """Its users are new in each test. `shown` has, by reader, what the referee wrote in the last pass."""

    def set_up(self, url, token, *, is_real):
        self.url, self.is_real, self.tokens, self.users, self.rooms = url, is_real, {"admin": token}, {}, {}
        self.client, self.seen, self.shown = httpx.Client(timeout=60), set(), {}
        self.limit(**NO_LIMITS)
        for name in ("referee", *NAMES):
            user = self.call("admin", "POST", "/v3/users", username=f"{name} {os.urandom(3).hex()}", password=PASSWORD)
            self.users[name] = user
            self.tokens[name] = self.call("admin", "POST", "/v3/admin/tokens", uid=user["uid"])["token"]
        user = self.users["referee"]["username"]
        self.write_settings(nodebb={"url": url, "user": user, "token_env": "FORUM_TOKEN", "password_env": "FORUM_PW"})

    def call(self, user, method, path, **fields):
        self.client.cookies.clear()
        headers = {"Authorization": f"Bearer {self.tokens[user]}", "User-Agent": "Tablepost tests"}
        answer = self.client.request(method, f"{self.url}/api{path}", json=fields or None, headers=headers)
        assert answer.is_success, answer.text
        return answer.json().get("response", answer.json())

    def limit(self, **settings):
        for name, value in settings.items():
            self.call("admin", "PUT", f"/v3/admin/settings/{name}", value=value)

    def sleep(self, seconds):
        super().sleep(seconds)
        time.sleep(seconds * self.is_real)

    def begin(self, game="goldfish", players=NAMES, deadline=(), topic="new", **chosen):
        accounts = {name: self.users[name]["userslug"] for name in players}
        settings = GameChange(*deadline, topic=topic, category=CATEGORY if topic == "new" else None)
        return self.new(game, players, position=NEARLY_WON, accounts=accounts, settings=settings, **chosen)

    @property
    def topic(self):
        return self.game.post.forum.topic

    def collect(self):
        ours, self.shown, self.parts = self.users["referee"]["uid"], {}, []
        page = self.call("admin", "GET", f"/topic/{self.topic}?sort=newest_to_oldest")["posts"] if self.topic else []
        paths = [("all", f"/v3/posts/{pid}") for pid in sorted(each["pid"] for each in page if each["uid"] == ours)]
        for name in NAMES:
            for room in self.call(name, "GET", "/v3/chats")["rooms"]:
                self.rooms[name] = path = f"/v3/chats/{room['roomId']}"
                said = self.call(name, "GET", f"{path}/messages")["messages"]
                paths += [(name, f"{path}/messages/{each['mid']}") for each in said if each["fromUser"]["uid"] == ours]
        for reader, path in paths:
            if path not in self.seen:
                self.seen.add(path)
                self.parts.append(self.call("referee", "GET", f"{path}/raw")["content"])
                self.shown[reader] = f"{self.shown.get(reader, '')}{self.parts[-1]}\n\n"
        return list(self.shown)

    def post(self, player, content, **more):
        return self.call(player, "POST", f"/v3/topics/{self.topic}", content=content, **more)

    def say(self, player, message):
        return self.call(player, "POST", self.rooms[player], message=message)

    def forget(self):
        self.say("Ben", "forget star")
        self.say("Cho", "forget star")

    def press_reply(self, player, text):
        last = next(each for each in reversed(self.game.post.forum.posts) if each.seat is None)
        return self.post(player, f"@{self.users['referee']['userslug']} {text}", toPid=last.number)


@pytest.fixture(params=["stand-in", *["real"] * ("TABLEPOST_NODEBB_URL" in os.environ)])
def board(request, tmp_path, monkeypatch):
    board, is_real = Board(tmp_path), request.param == "real"
    with nullcontext(os.environ["TABLEPOST_NODEBB_URL"]) if is_real else serving(Nodebb(lambda: board.time)) as url:
        board.set_up(url, os.environ["TABLEPOST_NODEBB_TOKEN"] if is_real else ADMIN_TOKEN, is_real=is_real)
        monkeypatch.setenv("FORUM_TOKEN", board.tokens["referee"])
        monkeypatch.setenv("FORUM_PW", PASSWORD)
        with closing(board.client):
            yield board


def test_a_whole_game_of_goldfish_hero(board):
    assert board.begin(player_langs={"Cho": "ja"}).visit() == ["all", *NAMES]
    public = board.shown["all"]
    picture = re.search(r"!\[.*?\]\((.*?)\)", public)[1]
    assert board.client.get(board.url + picture).content.startswith(b"\x89PNG")
    assert [f"@{board.users[name]['userslug']}" in public for name in NAMES] == [False, True, True]
    assert "Your hand" in board.shown["Ben"] and "あなたの手札" in board.shown["Cho"] and "Your hand" not in public
    for part in board.parts:
        assert (Message(part).blocks, Message(part).commands) == ([], []) and not re.search("<[a-z!]", part)
    board.say("Ben", "forget :heart:")
    assert board.visit() == ["Ben"] and "accepted" in board.shown["Ben"]
    board.say("Cho", "忘れる 星")
    assert board.visit()[0] == "all" and board.visit() == []
    board.post("Ben", "stop and think, Aki!")
    board.press_reply("Aki", "fight M1; attack Ben Cho self")
    board.visit()
    assert "Aki wins" in board.shown["all"]
    assert not re.search(f"{PASSWORD}|{board.tokens['referee']}", board.file.read_text(encoding="utf-8"))


def test_a_whole_battle_in_the_hosts_topic_named_by_its_address(board):
    tid = board.call("admin", "POST", "/v3/topics", cid=CATEGORY, title="A battle", content="Let us begin.")["tid"]
    board.begin("friends", NAMES[:2], topic=f"{board.url}/topic/{tid}/a-battle/2", setup="lesson").visit()
    while not (match := board.game.match).status().over:
        for seat in match.status().waiting:
            board.say(match.names()[seat], f"orders {match.prompt}\n{match.bot_orders(seat)}\nend")
        board.visit()
        assert board.game.match.step > match.step
    assert "The game is over" in board.shown["all"] and board.topic == tid


def test_a_whole_game_at_the_open_table(board):
    board.begin("playing-cards", NAMES[:2]).visit()
    board.press_reply("Aki", "draw 2")
    board.visit()
    card = re.search(r"Your hand: \*\*(.*?),", board.shown["Aki"])[1]
    assert card not in board.shown["all"] + board.shown.get("Ben", "")
    board.say("Aki", f"discard {card}; finish Aki")
    board.visit()
    board.say("Ben", "agree")
    board.visit()
    assert "Aki wins" in board.shown["all"]


def test_long_topics_and_chats_are_read_to_their_end_and_what_is_deleted_never(board):
    board.begin().visit()
    gone = board.say("Ben", "forget heart")
    board.call("Ben", "DELETE", f"{board.rooms['Ben']}/messages/{gone['mid']}")
    board.forget()
    for number in range(51):
        board.say("Cho", f"hm {number}")
    gone = board.post("Aki", "orders 2: draw")
    board.call("admin", "DELETE", f"/v3/posts/{gone['pid']}/state")
    board.post("Aki", "orders 2: fight M1; attack Ben Cho self")
    for number in range(21):
        board.post("admin", f"What a game, {number} times over!")
    board.visit()
    assert [entry.text for entry in board.game.match.log[1:3]] == ["forget star"] * 2
    assert board.game.match.status().over


def test_a_kill_at_any_save_posts_and_applies_everything_once(board, monkeypatch):
    board.begin().visit_with_kills(monkeypatch)
    assert [board.shown[name].count("Your hand") for name in NAMES] == [1, 1, 1] and len(board.rooms) == 3
    assert len(board.call("admin", "GET", f"/user/{board.users['referee']['userslug']}/topics")["topics"]) == 1
    marks = [part.splitlines()[-1] for part in board.parts]
    board.forget()
    board.visit_with_kills(monkeypatch)
    marks += [part.splitlines()[-1] for part in board.parts]
    assert len(set(marks)) == len(marks) and board.step == 2 and board.shown["all"].count("Waiting for Aki") == 1


def test_a_queued_post_is_not_sent_again_and_starts_no_deadline(board):
    board.limit(postQueue=1)
    board.begin(deadline=("1h", "off", "bot")).visit(problems=1)
    assert board.visit(hours=2, problems=1) == [] and "in its queue" in board.last.problems[0] and board.step == 0

    def approve(user):
        queue = board.call("admin", "GET", "/post-queue")["posts"]
        (queued,) = [each for each in queue if int(each["uid"]) == board.users[user]["uid"]]
        board.call("admin", "POST", f"/v3/posts/queue/{queued['id']}")

    approve("referee")
    assert board.visit() == ["all"] and board.game.post.outbox == [] and board.game.post.contacts[1].clock
    board.post("Ben", "status\nif you please")
    for number in range(21):
        board.post("admin", f"A later post, which is not held: {number}.")
    assert board.visit() == []
    approve("Ben")
    assert board.visit() == ["Ben"] and board.visit() == []


def test_a_short_delay_is_waited_out_and_a_new_users_is_left_to_a_later_pass(board):
    board.begin().visit()
    board.limit(newbiePostDelay=120)
    board.forget()
    assert "all" not in board.visit(problems=1) and "once every 120 second" in board.last.problems[0]
    board.limit(newbiePostDelay=0, postDelay=3)
    assert board.visit() == ["all"]
    board.say("Aki", "fight M1; attack Ben Cho self")
    assert "all" in board.visit()


def test_a_locked_topic_is_explained_and_holds_the_deadline(board, cli):
    board.begin(deadline=("1h", "off", "bot")).visit()
    board.call("admin", "PUT", f"/v3/topics/{board.topic}/lock")
    board.forget()
    assert board.visit(problems=1) == NAMES and "topic is closed" in board.shown["Aki"]
    assert board.visit(hours=2, problems=1) == [] and board.step == 2
    assert "locked" in cli("forum", "--check", "--settings", "post.yaml", "club.json", status=1).stderr
    board.call("admin", "DELETE", f"/v3/topics/{board.topic}/lock")
    assert board.visit() == ["all"]


def test_a_player_who_takes_no_chats_is_told_in_the_topic_and_one_who_leaves_gets_a_new_chat(board):
    ben = board.users["Ben"]
    board.call("Ben", "PUT", f"/v3/users/{ben['uid']}/settings", settings={"disableIncomingChats": 1})
    board.begin(deadline=("1h", "off", "bot")).visit(problems=1)
    assert "Ben, the referee cannot send you private messages" in board.shown["all"]
    assert [contact.clock is None for contact in board.game.post.contacts] == [False, True, False]
    board.call("Ben", "PUT", f"/v3/users/{ben['uid']}/settings", settings={"disableIncomingChats": 0})
    assert board.visit() == ["Ben"] and "Your hand" in board.shown["Ben"]
    left = board.rooms["Ben"]
    board.call("Ben", "DELETE", f"{left}/users/{ben['uid']}")
    board.post("Ben", "status\nif you please")
    assert board.visit() == ["Ben"] and board.rooms["Ben"] != left and "Your hand" in board.shown["Ben"]


def test_orders_sent_since_a_backup_are_recovered(board):
    board.begin(deadline=("1h", "off", "bot")).visit()
    shutil.copy(board.file, board.folder / "backup")
    board.forget()
    board.visit()
    board.press_reply("Aki", "fight M1; attack Ben Cho self")
    board.visit()
    played = [entry.hash for entry in board.game.match.log]
    shutil.copy(board.folder / "backup", board.file)
    board.visit(hours=5)
    assert [entry.hash for entry in board.game.match.log] == played
    assert "restored from a backup" in board.last.questions[0] and "restored from a backup" in board.shown["Ben"]
    assert board.visit() == [] and board.last.questions == []


def test_check_and_a_pass_say_what_to_fix_and_show_no_secret(board, cli, monkeypatch):
    board.begin()
    check = ("forum", "--check", "--settings", "post.yaml", "club.json")
    assert "its topic will be opened" in cli(*check).stdout
    monkeypatch.setenv("FORUM_PW", "hush-wrong")
    assert "all" in board.visit(problems=1) and "![" not in board.shown["all"]
    assert "the picture was left out" in board.last.problems[0] and "hush" not in board.last.problems[0]
    change_seat(board.file, "Ben", SeatChange(account="nobody-at-all"))
    assert 'no user "nobody-at-all"' in cli(*check, status=1).stderr
    monkeypatch.setenv("FORUM_TOKEN", board.tokens["Aki"])
    assert f"the token is {board.users['Aki']['userslug']}'s" in cli(*check, status=1).stderr
    monkeypatch.setenv("FORUM_TOKEN", "hush-wrong")
    said = cli(*check, status=1).stderr
    assert "Check the token" in said and "hush" not in said
