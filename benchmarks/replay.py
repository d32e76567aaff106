"""Times `tablepost replay` of a long battle of 13 seats, in which most steps only seal a sheet."""

import sys
import tempfile
from pathlib import Path

from measure import measure

from tablepost.host.new_game import NewGame, start_game

PLAYERS = [f"Player{number}" for number in range(1, 14)]
LEAST_STEPS = 115


def main() -> None:
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        for seed in range(1000):
            new = NewGame("friends", PLAYERS, setup="stampede", assign={"ceruleans": PLAYERS[-1]}, seed=str(seed))
            game = start_game(folder / "battle.json", new)
            while waiting := game.match.status().waiting:
                game.match.play(waiting[0], game.match.bot_orders(waiting[0]))
            if game.match.step >= LEAST_STEPS:
                break
        game.create()
        cost = measure([Path(sys.executable).with_name("tablepost"), "replay", game.path], folder, runs=3)
        page = (folder / "output/battle/public/replay.html").read_bytes()
    size = f"{len(page) / 1e6:.1f} MB with {page.count(b'data:image/')} pictures"
    print(f"| `replay` of a 13-seat battle of {game.match.step} steps, to {size} | {cost} | | |")


if __name__ == "__main__":
    main()
