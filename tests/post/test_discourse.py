"""Games on Discourse."""

import re
import shutil

import pytest

from tablepost.host.configure import GameChange, configure
from tablepost.host.seats import SeatChange, change_seat
from tablepost.messages.message import Message
from tests.post.discourse import KEY, Discourse
from tests.post.forums import Answer, ForumHost, serving
from tests.post.office import HOUR, NEARLY_WON
from tests.post.servers import server_context

NAMES = ["Aki", "Ben", "Cho"]


class Board(ForumHost):
    """The host has opened topic 1. `posted` is what the referee wrote in the last forum pass."""

    def __init__(self, folder):
        super().__init__(folder)
        self.forum = Discourse(lambda: self.time)
        self.forum.write("host", "Welcome to our new game, everybody!", title="The spring tournament", category=7)

    def set_up(self, url, **more):
        self.write_settings(discourse={"url": url, "user": "referee", "key_env": "FORUM_KEY"} | more)
        self.url = url

    def begin(self, game="goldfish", players=NAMES, settings=None, **chosen):
        accounts = {name.split()[0]: name.split()[0].lower() for name in players}
        self.new(
            game, players, position=NEARLY_WON, accounts=accounts, settings=settings or GameChange(topic="1"), **chosen
        )
        return self

    def visit(self, *files, hours=0, problems=0):
        self.time += hours * HOUR
        before = len(self.forum.posts)
        self.forum_pass(*files)
        assert len(self.last.problems) == problems, self.last.problems
        self.posted = self.forum.posts[before:]
        return [self.reader(post) for post in self.posted]

    def reader(self, post):
        return "".join(self.forum.topics[post["topic_id"]]["members"] - {"referee"}) or "all"

    def shown(self, reader):
        return "\n".join(post["raw"] for post in self.posted if self.reader(post) == reader)

    def post(self, player, raw, *, private=False):
        self.time += 6
        game = self.game
        topic = game.post.contacts[game.match.seat_of(player)].conversation if private else game.post.forum.topic
        return self.forum.write(player.lower(), raw, topic)

    def move(self, player, orders, *, private=False):
        return self.post(player, f"This is my move:\norders {self.game.match.prompt}\n{orders}\nend", private=private)

    def forget(self):
        self.move("Ben", "forget star", private=True)
        self.move("Cho", "forget star", private=True)


@pytest.fixture
def board(tmp_path, monkeypatch):
    board = Board(tmp_path)
    with serving(board.forum) as url:
        monkeypatch.setenv("FORUM_KEY", KEY)
        board.set_up(url)
        yield board


def test_a_whole_game_of_goldfish_hero(board):
    assert board.begin(player_langs={"Cho": "ja"}).visit() == ["all", "aki", "ben", "cho"]
    assert "](upload://picture1.png)" in board.shown("all") and "Your hand" not in board.shown("all")
    assert "Your hand" in board.shown("ben") and "あなたの手札" in board.shown("cho")
    board.move("Ben", "forget star", private=True)
    assert board.visit() == ["ben"] and "accepted" in board.shown("ben")
    board.move("Cho", "忘れる 星", private=True)
    assert board.visit()[0] == "all" and "star" not in board.shown("all")
    assert board.visit() == []
    quote = f'[quote="referee, post:3"]\n{board.forum.in_topic(1)[-1]["raw"]}\n[/quote]'
    board.post("Aki", f"{quote}\n**orders 2: fight M1; attack Ben Cho self**")
    assert board.visit()[0] == "all" and "Aki wins" in board.shown("all")
    assert [png[:4] for png in board.forum.uploads] == [b"\x89PNG"] * 3
    assert KEY not in board.file.read_text(encoding="utf-8")
    assert len(board.forum.topics) == 4
    for post in board.forum.posts:
        if post["username"] == "referee":
            assert (Message(post["raw"]).blocks, Message(post["raw"]).commands) == ([], [])


def test_a_whole_battle_in_a_topic_that_the_referee_opens(board):
    board.begin("friends", NAMES[:2], GameChange(topic="new", category=7), setup="lesson").visit()
    assert board.forum.topics[board.game.post.forum.topic]["category"] == 7
    while not (match := board.game.match).status().over:
        for seat in match.status().waiting:
            board.move(match.names()[seat], match.bot_orders(seat), private=True)
        board.visit()
        assert board.game.match.step > match.step
    assert "The game is over" in board.shown("all")


@pytest.mark.parametrize(("lang", "shortest"), [("en", "stop"), ("ja", "引く")])
def test_the_suggested_reply_is_long_enough_to_post(board, lang, shortest):
    board.begin(lang=lang).visit()
    board.forget()
    board.visit()
    form = re.search("```text\n(.*?)\n```", board.shown("all"), re.DOTALL)[1]
    board.post("Aki", re.sub("YOUR-ORDERS|ここに記入", shortest, form))
    board.visit()
    assert board.last.news[0].startswith("club: Aki: orders ")


def test_talk_strangers_and_earlier_posts_move_nothing(board):
    board.forum.write("ben", "From our last game here:\norders 1: forget star", 1)
    board.begin().visit()
    board.post("Ben", "What a fine hand I have been dealt!")
    board.forum.write("eve", "I am Ben, truly.\norders 1: forget star\nstatus", 1)
    board.time += 6
    board.forum.write("eve", "orders 1: forget star", board.game.post.contacts[1].conversation)
    assert board.visit() == [] and board.step == 0


def test_a_secret_order_in_public_is_refused_in_private_without_being_checked(board):
    board.begin().visit()
    board.move("Ben", "forget star")
    board.move("Cho", "forget circle")
    assert board.visit() == ["ben", "cho"] and board.step == 0
    assert all("That is a secret order" in board.shown(player) for player in ("ben", "cho"))


def test_a_post_is_read_once_as_first_seen_and_a_deleted_one_never(board):
    board.begin().visit()
    refused, accepted = (
        board.move("Ben", "forget diamond", private=True),
        board.move("Cho", "forget star", private=True),
    )
    board.visit()
    refused["raw"], accepted["raw"] = "orders 1: forget heart", "orders 1: forget heart"
    accepted["user_deleted"] = True
    for number, gone in enumerate(
        [{"user_deleted": True}, {"hidden": True}, {"wiki": True}, {"post_type": 4}, {"deleted_at": "2030"}]
    ):
        board.move("Ben", "forget star" + " " * number + "." * number, private=True).update(gone)
    assert board.visit() == []
    assert [entry.text for entry in board.game.match.log[1:]] == ["forget star"]


def test_an_account_is_followed_through_a_change_of_name(board):
    board.begin().visit()
    board.post("Ben", "Good evening to you all, friends.")
    board.visit()
    board.move("Ben", "forget heart", private=True)["user_id"] = 999
    board.move("Ben", "forget star", private=True)["username"] = "benjamin"
    board.visit()
    assert [entry.text for entry in board.game.match.log[1:]] == ["forget star"]


def test_long_topics_and_lists_are_read_to_their_end(board):
    board.forum.page_size = 2
    board.begin().visit()
    board.forget()
    for number in range(45):
        board.forum.write(f"fan{number}", "What a game this is, truly!", 1)
    for number in range(5):
        board.forum.write(
            f"friend{number}", "Hello there!", None, "A question for the referee", "private_message", "referee"
        )
    board.post("Aki", "I am in a hurry.\norders 2: fight M1; attack Ben Cho self")
    board.visit()
    assert board.game.match.status().over


def test_a_message_that_a_player_begins_counts_if_it_names_the_game(board):
    board.begin().visit()
    for player, title in (("ben", "My move in Club, round one"), ("cho", "My move in another-club")):
        board.forum.write(player, "orders 1: forget star", None, title, "private_message", "referee")
    assert board.visit() == ["ben"] and board.game.match.status().waiting == (2,)


def test_a_short_429_is_waited_out_and_a_long_one_is_left_to_a_later_pass(board, cli):
    board.begin(settings=GameChange("1h", "off", "bot", topic="1"))
    board.forum.troubles = [("POST", "/uploads", Answer(429, "Slow down", 9), False)]
    start = board.time
    assert board.visit() == ["all", "aki", "ben", "cho"] and board.time - start >= 9 + 15
    assert re.search(r"Deadline for Ben: .*\n\nDeadline for Cho: ", board.shown("all"))
    board.forum.troubles = [("GET", "/t/1", Answer(429, "Slow down", 3600), False)]
    assert board.visit(hours=2, problems=1) == [] and board.step == 0
    board.forum.troubles = [("POST", "/posts", Answer(429, "Slow down", 3600), False)]
    assert "all" not in board.visit(problems=1) and board.step == 2
    assert "not sent to the topic: Discourse asks us to wait" in cli("status", board.file).stdout
    assert board.visit(hours=2) == ["all"] and board.step == 2


def test_a_post_whose_answer_was_lost_is_not_posted_again(board):
    board.begin(settings=GameChange(topic="new", category=7))
    board.forum.troubles = [("POST", "/posts", Answer(status, "Bad gateway"), True) for status in (502, 504)]
    assert board.visit(problems=2) == ["all", "aki", "ben", "cho"]
    assert board.visit(hours=1) == [] and board.game.post.outbox == []
    board.forget()
    board.forum.troubles = [("POST", "/posts", Answer(502, "Bad gateway"), True)]
    board.visit(problems=1)
    board.visit(hours=1)
    texts = [post["raw"] for post in board.forum.posts if post["username"] == "referee"]
    assert len(set(texts)) == len(texts) and board.game.post.outbox == []


def test_a_post_held_for_a_moderator_is_not_posted_again(board):
    board.begin()
    board.forum.troubles = [("POST", "/posts", Answer(200, {"action": "enqueued"}), False)]
    board.visit(problems=1)
    assert board.visit(problems=1) == [] and "for a moderator" in board.last.problems[0]


def test_the_same_answer_twice_and_a_fourth_reply_in_a_row_get_through(board):
    board.begin().visit()
    for words in ("one", "two", "three"):
        board.post("Ben", f"say Count {words}, @all!", private=True)
        assert "ben" in board.visit()
    last = board.forum.in_topic(1)[-1]["raw"]
    assert "Count two" in last and "Count three" in last and "@all" not in last


def talk(board, *words):
    for word in words:
        board.post("Ben", f"say Count {word}!", private=True)
        board.visit()


def test_a_fourth_reply_is_a_post_of_its_own_once_the_last_is_too_old_to_edit(board):
    board.begin().visit()
    talk(board, "one", "two")
    board.time += 31 * 24 * HOUR
    talk(board, "three")
    assert len(board.forum.in_topic(1)) == 5


def test_a_report_that_is_added_to_an_old_post_is_followed_by_a_message_to_whom_it_asks(board):
    board.begin(settings=GameChange("1h", "off", "bot", topic="1")).visit()
    talk(board, "one", "two")
    board.forget()
    assert "all" not in board.visit() and "Waiting for Aki" in board.forum.in_topic(1)[-1]["raw"]
    assert "It is your turn" in board.shown("aki") and board.game.post.contacts[0].clock.prompt == 2


@pytest.mark.parametrize(
    ("trouble", "words"), [({"closed": True}, "is closed"), ({"slow_mode_seconds": 9 * HOUR}, "slow mode")]
)
def test_in_a_closed_or_slow_topic_the_report_waits_and_so_does_the_deadline(board, trouble, words):
    board.begin(settings=GameChange("1h", "off", "bot", topic="1")).visit()
    talk(board, "one", "two")
    board.forum.topics[1] |= trouble
    board.forget()
    board.visit(problems=1)
    assert words in board.last.problems[0] and ("topic is closed" in board.shown("aki")) == ("closed" in trouble)
    assert board.visit(hours=2, problems=1) == [] and board.step == 2
    assert "Waiting for Aki" not in board.forum.in_topic(1)[-1]["raw"]
    board.forum.topics[1] |= {"closed": False, "slow_mode_seconds": 0}
    board.post("Cho", "Is anybody still here at all?")
    assert board.visit() == ["all"] and board.shown("all").count("@aki") == 1
    board.visit(hours=2)
    assert board.game.match.log[3].by == "deadline"


def test_a_conversation_that_is_full_closed_or_left_is_followed_by_a_new_one(board):
    board.begin().visit()
    old = [contact.conversation for contact in board.game.post.contacts]
    for number in range(498):
        board.forum.write(f"guest{number}", "Hello there, everybody!", old[0])
    board.forum.topics[old[1]]["closed"] = True
    board.forum.topics[old[2]]["members"].remove("cho")
    for player in NAMES:
        board.post(player, "status\nif you would be so kind")
    assert board.visit() == ["aki", "ben", "cho"] and not {post["topic_id"] for post in board.posted} & set(old)
    board.post("Ben", "forget :heart:", private=True)
    assert board.visit() == ["ben"] and board.step == 1


def test_a_missing_category_and_a_narrow_key_are_explained(board, cli):
    board.begin(settings=GameChange(topic="new")).visit(problems=1)
    assert "--category" in board.last.problems[0]
    board.forum.scope = "topics"
    assert "Global scope" in cli("forum", "--check", "--settings", "post.yaml", status=1).stderr


def test_a_backup_from_before_the_first_pass_goes_on_in_its_topic_and_the_host_is_told(board):
    board.begin(settings=GameChange(topic="new", category=7))
    shutil.copy(board.file, board.folder / "backup")
    board.visit()
    topic = board.game.post.forum.topic
    shutil.copy(board.folder / "backup", board.file)
    assert board.visit(hours=1, problems=1)[0] == "all" and board.game.post.forum.topic == topic
    assert "seems to be a backup" in board.last.problems[0]


def test_a_post_with_the_first_releases_mark_is_found_after_a_crash(board):
    board.begin()
    board.forum.troubles = [("POST", "/posts", Answer(502, "Bad gateway"), True)]
    board.visit(problems=1)
    post = board.forum.in_topic(1)[-1]
    post["raw"], count = re.subn(r"\[(tablepost \w+ \w+ 0) 1\]: #", r"<!-- \1 -->", post["raw"])
    assert count == 1 and board.visit() == [] and board.game.post.outbox == []


def test_a_long_letter_is_split(board):
    board.forum.longest = 5000
    board.set_up(board.url, longest_post=5000)
    board.begin().visit()
    board.post("Ben", "rules\nif you please", private=True)
    assert board.visit().count("ben") > 2 and "![" not in board.shown("ben")
    assert (Message(board.shown("ben")).blocks, Message(board.shown("ben")).commands) == ([], [])


def test_secrets_may_go_by_mail_and_a_deadline_waits_for_both_inboxes(board):
    board.begin(
        players=["Aki", "Ben <ben@example.org>", "Cho <cho@example.org>"],
        settings=GameChange("1h", "off", "bot", topic="1"),
    )
    assert board.visit() == ["all", "aki"] and board.run() == ["ben", "cho"]
    board.order("Ben", "forget heart")
    assert board.visit(hours=2) == [] and board.step == 0
    board.run()
    assert [entry.by for entry in board.game.match.log[1:]] == ["player", "deadline"]
    assert board.visit()[0] == "all" and "Waiting for Aki" in board.shown("all")


def test_a_newcomer_gets_a_conversation_of_their_own(board, cli):
    board.begin().visit()
    old = board.game.post.contacts[1].conversation
    cli("replace", board.file, "Ben", "Dai", "--account", "@dai")
    board.forum.write("ben", "orders 1: forget star", old)
    assert board.visit() == ["all", "dai"] and board.step == 1 and "Your hand" in board.shown("dai")


def test_secrets_never_go_to_another_forum(board):
    board.begin().visit()
    change_seat(board.file, "Ben", SeatChange(account="dai"))
    other = Discourse(lambda: board.time)
    with serving(other) as url:
        board.set_up(url)
        board.visit(problems=2)
    assert other.posts == [] and "this game is played at" in board.last.problems[0]


def test_check_verifies_the_certificate_the_key_and_each_game(board, cli, certificate, monkeypatch):
    board.begin()
    check = ("forum", "--check", "--settings", "post.yaml", "club.json")
    with serving(board.forum, server_context(*certificate)) as url:
        board.set_up(url)
        assert "certificate is not to be trusted" in cli(*check, status=1).stderr
        board.set_up(url, ca_file=str(certificate[0]))
        assert "its topic can be read" in cli(*check).stdout
        configure(board.file, GameChange(topic="https://forum.example.org/t/spring/99/4"))
        assert "answered 404" in cli(*check, status=1).stderr and ("GET", "/t/99.json") in board.forum.calls
        monkeypatch.setenv("FORUM_KEY", "hush-wrong")
        said = cli(*check, status=1).stderr
    assert "Check the API key" in said and "hush" not in said
    assert len(board.forum.posts) == 1
