"""Plays one long game by the command line, mail, a forum and pages at once, while its processes are killed.

python benchmarks/mixed_game.py [MOVES [SEED]]

Five players at an open table each make MOVES moves, without waiting for each other. Every move has its own number, and
seals a secret that is never opened. At the end each move must be in the log once, and no secret or link may be in
anything that another reader was given. Mail goes through folders, and the forum is the tests' stand-in for NodeBB.
"""

import os
import random
import re
import socket
import subprocess
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from threading import Event
from urllib.parse import urlsplit

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

import httpx

from tablepost.host.configure import GameChange
from tablepost.host.links import give_links
from tablepost.referee.audit import audit
from tests.open.tables import PLAY, write_pack
from tests.post.forums import serving
from tests.post.nodebb import ADMIN_TOKEN, Nodebb
from tests.post.office import address_of, parsed, reply, text
from tests.post.test_nodebb import CATEGORY, PASSWORD, Board

PLAYERS = ["Aki", "Ben", "Cho <cho@example.org>", "Dai", "Eri", "Fay"]  # Fay never seals
WAYS = {"Aki": "forum", "Ben": "forum", "Cho": "mail", "Dai": "page", "Eri": "command line"}
MAIL = ("mail", "club.json", "--inbox", "in", "--outbox", "out")
FORUM = ("forum", "club.json", "--settings", "post.yaml")


class MixedGame:
    def __init__(self, board: Board, forum: Nodebb, moves: int, seed: int) -> None:
        self.board, self.forum, self.moves, self.chance = board, forum, moves, random.Random(seed)
        self.kills: Counter[str] = Counter()
        self.all_sent, self.pages_seen = Event(), []
        self.environment = os.environ | {"FORUM_TOKEN": board.tokens["referee"], "FORUM_PW": PASSWORD}
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.url = f"http://127.0.0.1:{free.getsockname()[1]}"
        accounts = {name: board.users[name]["userslug"] for name in ("Aki", "Ben")}
        settings = GameChange(topic="new", category=CATEGORY, watchers=["watcher@example.org"])
        pack = write_pack(board.folder / "pack", PLAY | {"setup": ["deal 1"]})
        board.new(str(pack), PLAYERS, accounts=accounts, settings=settings)
        self.run("move", "club.json", "--as", "Eri", "seal first")  # From here on the prompt stays.
        self.links = give_links(board.file, self.url)
        self.run(*MAIL)
        self.run(*FORUM)
        board.collect()

    def run(self, *command: str, saves: int | None = None) -> None:
        """It is killed once the game has been saved so many times, by it or by others: that is when a kill can harm."""
        call = [sys.executable, "-m", "tablepost", *command]
        with (
            tempfile.TemporaryFile() as said,
            subprocess.Popen(call, cwd=self.board.folder, env=self.environment, stdout=said, stderr=said) as process,
        ):
            last = self.board.file.stat().st_mtime_ns
            while saves is not None and process.poll() is None:
                time.sleep(self.chance.uniform(0, 0.02))
                saves -= last != (last := self.board.file.stat().st_mtime_ns)
                if saves <= 0 or self.all_sent.is_set():
                    process.kill()
                    self.kills[command[0]] += 1
                    return
            status = process.wait()
            said.seek(0)
            assert status == 0, (command, said.read().decode())

    def run_at_risk(self, *command: str) -> None:
        self.run(*command, saves=self.chance.randint(1, 20))

    def keep_running(self, *command: str) -> None:
        while not self.all_sent.is_set():
            self.run_at_risk(*command)

    def keep_serving(self) -> None:
        """It makes the forum's passes too, beside those of `forum`."""
        command = ("serve", ".", "--port", str(urlsplit(self.url).port), "--settings", "post.yaml")
        while not self.all_sent.is_set():
            self.run(*command, saves=self.chance.randint(5, 40))

    def play(self, name: str) -> None:
        for number in range(1, self.moves + 1):
            orders = f"coins +1; seal secret-{name}-{number}."
            self.send(name, orders)
            # A player sends nothing twice by post. At a screen they see that nothing happened, and try again.
            patience = time.monotonic() + 300
            while not any(f"secret-{name}-{number}." in entry.text for entry in self.board.game.match.log):
                assert time.monotonic() < patience, f"lost: {orders}"
                time.sleep(0.5)
                if WAYS[name] in ("page", "command line"):
                    self.send(name, orders)

    def send(self, name: str, orders: str) -> None:
        match = self.board.game.match
        if any(orders in entry.text for entry in match.log) and WAYS[name] == "command line":
            return
        if WAYS[name] == "forum":
            self.board.say(name, f"orders {match.prompt}: {orders}")
        elif WAYS[name] == "mail":
            first = next(mail for mail in self.mails() if address_of(mail) == "cho@example.org")
            written = self.board.deliver(reply(first, f"orders {match.prompt}: {orders}"), "arriving")
            written.rename(written.with_name(f"{os.urandom(4).hex()}.eml"))
        elif WAYS[name] == "page":
            seen = max((each.step for each in match.log if each.seat == 3 and orders not in each.text), default=0)
            with suppress(httpx.TransportError), httpx.Client(trust_env=False, timeout=60) as browser:
                link, sent = self.links.seats[name], {"prompt": match.prompt, "orders": orders, "step": seen}
                for _ in ["double", "tap"]:
                    answer = browser.post(f"{link}/orders", json=sent)
                    assert answer.status_code in (200, 409, 503), answer.text
                self.pages_seen += [(name, browser.get(link).text), ("all", browser.get(self.links.public).text)]
        else:
            self.run_at_risk("move", "club.json", "--as", name, orders)

    def mails(self) -> list:
        return [parsed(path.read_bytes()) for path in sorted(self.board.outbox.glob("*.eml"))]

    def all_given(self) -> list[tuple[str, str]]:
        """Each text that the referee gave, with its reader."""
        forum, uids = self.forum, {user["uid"]: name for name, user in self.board.users.items()}
        chats = [each for each in forum.messages if uids[each["fromUser"]["uid"]] == "referee"]
        given = [(uids[forum.rooms[int(each["roomId"])][1][1]], each["raw"]) for each in chats]
        given += [("all", post["raw"]) for post in forum.posts]
        given += [(address_of(mail).partition("@")[0].title(), text(mail)) for mail in self.mails()]
        for path in (self.board.folder / "output").rglob("*.md"):
            given.append((next((name for name in WAYS if name in path.parent.name), "all"), path.read_text("utf-8")))
        return given + self.pages_seen

    def check(self) -> str:
        game, given = self.board.game, self.all_given()
        made = Counter(re.search(r"secret-\w+-\d+", entry.text)[0] for entry in game.match.log[2:])
        assert made == Counter(f"secret-{name}-{each + 1}" for name in WAYS for each in range(self.moves)), made
        assert audit(game.match.game, game.match.record).steps == len(made) + 2 and not game.post.outbox
        for name in WAYS:
            key = self.links.seats[name].rpartition("/")[2]
            assert {reader for reader, said in given if f"secret-{name}" in said or key in said} == {name}, name
        posts = [post["raw"] for post in self.forum.posts]
        assert len(set(posts)) == len(posts), "a report was posted twice"
        letters = len(self.mails()) + len(game.post.forum.posts)
        kills = ", ".join(f"{count} of `{name}`" for name, count in self.kills.most_common())
        return f"{len(made)} moves, {letters} letters, {len(given)} texts read; kills: {kills}. No fault."


def main(moves: str = "20", seed: str = "1") -> None:
    forum = Nodebb(time.time)
    with tempfile.TemporaryDirectory() as folder, serving(forum) as url, ThreadPoolExecutor(8) as pool:
        board = Board(Path(folder))
        board.set_up(url, ADMIN_TOKEN, is_real=False)
        game = MixedGame(board, forum, int(moves), int(seed))
        hosts = [pool.submit(game.keep_serving), *(pool.submit(game.keep_running, *each) for each in (MAIL, FORUM))]
        try:
            for player in [pool.submit(game.play, name) for name in WAYS]:
                player.result()
        finally:
            game.all_sent.set()
            for host in hosts:
                host.result()
        for command in (MAIL, FORUM, ("report", "club.json")):
            game.run(*command)
        print(game.check())


if __name__ == "__main__":
    main(*sys.argv[1:])
