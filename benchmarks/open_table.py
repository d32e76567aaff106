"""A move with its pictures at an open table of 500 different cards, early and late, and how the file grows.

python benchmarks/open_table.py
"""

import random
import shutil
import sys
import tempfile
from functools import partial
from pathlib import Path

from measure import Job, side_by_side

from tablepost.host.new_game import NewGame, start_game

PLAYERS = ("Aki", "Ben", "Cho", "Dai")
STEPS = (10, 1000)


def main() -> None:
    tablepost, chance = Path(sys.executable).with_name("tablepost"), random.Random(1)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        rows = (f"Card {number},Score {number % 9} and then draw a card." for number in range(500))
        (folder / "deck.csv").write_text("\n".join(["title,body", *rows]))
        game = start_game(folder / "game.json", NewGame(str(folder / "deck.csv"), PLAYERS, seed="1"))
        match, saved, jobs = game.match, {}, []
        match.play(0, "deal 7; move 5 from deck to table")

        def reset(step: int) -> None:
            shutil.rmtree(folder / "output", ignore_errors=True)
            game.path.write_bytes(saved[step])

        for step in STEPS:
            while match.step < step:
                extra = chance.choice(["roll 2d6", "score +1", "shuffle deck", "mark #1 from Aki.table hits +1"])
                match.play(match.status().waiting[0], f"draw; discard #1; {extra}; done")
            game.save()
            saved[step] = game.path.read_bytes()
            player = PLAYERS[match.status().waiting[0]]
            jobs.append(
                Job([tablepost, "move", game.path, "--as", player, "draw; play #1; done"], partial(reset, step))
            )
        costs = side_by_side(jobs, folder)
    for step, cost in zip(STEPS, costs, strict=True):
        print(f"| A move with its pictures at an open table of 500 cards, step {step:,} | {cost} | | |")
    growth = (len(saved[STEPS[1]]) - len(saved[STEPS[0]])) / (STEPS[1] - STEPS[0])
    print(f"| Its file grows by | {growth / 1000:.1f} KB a step | | |")


if __name__ == "__main__":
    main()
