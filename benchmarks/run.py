"""Runs Tablepost and its peers side by side, and prints the tables of docs/performance.md.

make bench                 everything
make bench PARTS=move      some of PARTS, below
"""

import os
import platform
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import environments
from decks import write_deck
from measure import Cost, Job, measure, run_once, side_by_side

from tablepost.games.goldfish.data.config import LAST_ROUND
from tablepost.host.new_game import NewGame, start_game
from tablepost.store.hosted_game import open_game

HERE = Path(__file__).resolve().parent
PEERS = HERE / "peers"
PLAYERS = ("Aki", "Ben", "Cho", "Dai")
# These print their own rows.
SCRIPTS = ("friends_turn", "mail_pass", "mailed_game", "open_table", "pages", "photos", "replay")
PARTS = ("start", "print", "kit", "move", "game", "simulate", *SCRIPTS)


def row(work: str, ours: Cost, peer: str = "", theirs: Cost | None = None) -> None:
    against = f"{peer}: {theirs} | {ours.seconds / theirs.seconds:.2g}" if theirs else " | "
    print(f"| {work} | {ours} | {against} |", flush=True)


class Bench:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.programs = environments.ours()

    def tablepost(self, *args: object, runs: int = 5, before: Callable[[], object] = lambda: None) -> Cost:
        return measure([self.programs / "tablepost", *args], self.folder, runs=runs, before=before)

    def job(self, *args: object, before: Callable[[], object] = lambda: None) -> Job:
        return Job([self.programs / "tablepost", *args], before)

    def start(self) -> None:
        empty = Job([self.programs / "python", PEERS / "empty_click.py", "--help"])
        ours, theirs = side_by_side([self.job("--help"), empty], self.folder, 31)
        row("`--help`", ours, "an empty Click program", theirs)

    def print(self) -> None:
        version, protograf = environments.protograf()
        for cards in (54, 540, 5400):
            deck = write_deck(self.folder / "deck.csv", cards)
            jobs = [
                self.job("print", deck),
                self.job("print", write_deck(self.folder / "japanese.csv", cards, "ja"), "--lang", "ja"),
                Job([self.programs / "python", PEERS / "bare_reportlab.py", deck]),
            ]
            english, japanese, bare = side_by_side(jobs, self.folder, 9)
            row(f"`print`, {cards:,} cards", english, "bare ReportLab", bare)
            row("The same in Japanese", japanese, "ours in English", english)
            if cards == 540:
                peer = Job([protograf / "python", PEERS / "protograf_deck.py"])
                ours, theirs = side_by_side([jobs[0], peer], self.folder, 3)
                row("The same in English", ours, f"protograf {version}", theirs)

    def kit(self) -> None:
        for pack in ("goldfish", "friends"):
            row(
                f"`print {pack} --lang ja`, empty cache",
                self.tablepost("print", pack, "--lang", "ja", before=self._forget),
            )
        row("`print goldfish`, both languages, empty cache", self.tablepost("print", "goldfish", before=self._forget))
        books = [
            self.tablepost("rules", pack, "--format", "pdf", before=self._forget) for pack in ("goldfish", "friends")
        ]
        both = Cost(sum(cost.seconds for cost in books), max(cost.mib for cost in books))
        row("All four rulebooks as PDF, with their booklets and one-page sheets, empty cache", both)
        row("`demo`, empty cache", self.tablepost("demo", runs=1, before=self._forget))

    def move(self) -> None:
        peer = [environments.diplomacy() / "python", PEERS / "diplomacy_move.py"]
        subprocess.run([*peer, "new"], cwd=self.folder, check=True, capture_output=True)
        moves = (1, "forget"), (5, "draw"), (5, "attack"), (LAST_ROUND, "forget")
        jobs = [Job(peer), *(self._move_in(*move) for move in moves)]
        theirs, first, draw, attack, late = side_by_side(jobs, self.folder, 11)
        row("A Goldfish game's first `move`, with its PNGs", first, "diplomacy 1.1.2", theirs)
        row("A draw in round 5, with its PNGs", draw, "diplomacy 1.1.2", theirs)
        row("An attack in round 5, with its PNGs", attack, "diplomacy 1.1.2", theirs)
        row("A `move` in round 60", late, "the first move", first)
        cold = [Job(job.command, lambda job=job: (job.before(), self._forget())) for job in jobs[:4]]
        theirs, first, draw, attack = side_by_side(cold, self.folder, 11)
        row("The first `move`, empty cache", first, "diplomacy 1.1.2", theirs)
        row("The draw, empty cache", draw, "diplomacy 1.1.2", theirs)
        row("The attack, empty cache", attack, "diplomacy 1.1.2", theirs)

    def game(self) -> None:
        """As a host meets it: the cache starts empty, and each move may bring cards that were never drawn."""
        self._forget()
        shutil.rmtree(self.folder / "output", ignore_errors=True)
        players = [f"--player={name}" for name in PLAYERS]
        once = partial(run_once, folder=self.folder)
        row(
            "`new goldfish`, empty cache",
            once([self.programs / "tablepost", "new", "goldfish", "whole.json", *players, "--seed=bench"]),
        )
        costs = []
        while waiting := (match := open_game(self.folder / "whole.json").match).status().waiting:
            sender, orders = PLAYERS[waiting[0]], match.bot_orders(waiting[0])
            costs.append(once([self.programs / "tablepost", "move", "whole.json", "--as", sender, orders]))
        row(f"The median of that game's {len(costs)} moves", sorted(costs)[len(costs) // 2])
        row("The slowest of them", max(costs))

    def simulate(self) -> None:
        for game, games in (("goldfish", 200), ("goldfish", 2000), ("friends", 20), ("friends", 200)):
            row(f"`simulate {game}`, {games:,} games", self.tablepost("simulate", game, "--games", games, runs=3))

    def run(self, part: str) -> None:
        start = time.monotonic()
        if part in SCRIPTS:
            subprocess.run([self.programs / "python", HERE / f"{part}.py"], check=True)
        else:
            getattr(self, part)()
        print(f"({part} took {time.monotonic() - start:.0f} s)", file=sys.stderr)

    def _move_in(self, round_number: int, verb: str) -> Job:
        """Only players who never fight make a game last to its last round."""
        game = start_game(self.folder / "game.json", NewGame("goldfish", PLAYERS, seed="bench"))
        match = game.match
        while True:
            seat = match.status().waiting[0]
            orders = match.idle_orders(seat) if round_number == LAST_ROUND else match.bot_orders(seat)
            if match.state().round == round_number and verb in orders:
                break
            match.play(seat, orders)

        def reset() -> None:
            shutil.rmtree(self.folder / "output", ignore_errors=True)
            game.save()

        return self.job("move", game.path, "--as", PLAYERS[seat], orders, before=reset)

    def _forget(self) -> None:
        shutil.rmtree(self.folder / "cache", ignore_errors=True)


def main() -> None:
    if not set(sys.argv[1:]) <= set(PARTS):
        sys.exit(f"The parts are: {' '.join(PARTS)}")
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder))
        print(f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}\n")
        print("| Work | Tablepost | Against | Our time ÷ theirs |\n|---|---|---|---|", flush=True)
        for part in sys.argv[1:] or PARTS:
            bench.run(part)


if __name__ == "__main__":
    main()
