"""Friends vs Ceruleans: a big turn as a whole process.

    python benchmarks/friends_turn.py

The turn is 20 Friends against 40 Ceruleans on 24×12 hexes, in contact. One `move` resolves the Friends' sheet and the
Ceruleans' answer, and draws a snapshot of each.
"""

import json
import shutil
import sys
import tempfile
from itertools import cycle
from pathlib import Path

from measure import measure

from tablepost.games.friends.data.hexes import column_name
from tablepost.host.new_game import NewGame, start_game

HEROES = ("Serval", "Lion", "Moose", "Ibis", "Owl", "Otter", "Hippo", "Fox", "Bear", "Ranger")


def big_scenario() -> dict[str, object]:
    def places(columns: range) -> list[str]:
        return [f"{column_name(column)}{row}" for column in columns for row in range(2, 12)]

    kinds = ["small"] * 20 + ["medium"] * 12 + ["large"] * 6 + ["huge"] * 2
    friends = zip(cycle(HEROES), places(range(8, 10)))
    units = [{"id": f"{name}{n // 10 + 1}", "like": name, "at": at} for n, (name, at) in enumerate(friends)]
    units += ({"kind": kind, "at": at} for kind, at in zip(kinds, places(range(12, 20, 2)), strict=True))
    ground = {"columns": 24, "rows": 12, "obstacles": ["L3", "L9", "F6", "T1", "V7"], "springs": ["A1", "A12"]}
    return {"map": ground, "options": {"forecast": True}, "units": units}


def main() -> None:
    tablepost = Path(sys.executable).with_name("tablepost")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "big.json").write_text(json.dumps(big_scenario()))
        game = start_game(folder / "game.json", NewGame("friends", ["Aki"], setup=str(folder / "big.json"), seed="1"))

        def reset() -> None:
            shutil.rmtree(folder / "output", ignore_errors=True)
            shutil.rmtree(folder / "cache", ignore_errors=True)
            game.save()

        cost = measure([tablepost, "move", game.path, "--as", "Aki", game.match.bot_orders(0)], folder, before=reset)
        sizes = [path.stat().st_size for path in (folder / "output/game/public").glob("*.png")]
    pictures = f"{len(sizes)} snapshots of at most {max(sizes) / 1000:.0f} KB"
    print(f"| Both turns of 20 Friends and 40 Ceruleans, with {pictures}, empty cache | {cost} | | |")


if __name__ == "__main__":
    main()
