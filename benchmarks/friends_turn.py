"""Friends vs Ceruleans: a big turn as a whole process, and small battles between bots.

    python benchmarks/friends_turn.py

The turn is 20 Friends against 40 Ceruleans on 24×12 hexes, in contact. One `move` resolves the Friends' sheet and the
Ceruleans' answer, and draws a snapshot of each.
"""

import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from itertools import cycle
from pathlib import Path

from tablepost.games.friends.game import GAME
from tablepost.games.friends.hexes import column_name
from tablepost.packs.pack import open_pack
from tablepost.post.desk import open_game
from tablepost.referee.game import Request
from tablepost.referee.seats import Seat
from tablepost.referee.selfplay import play_out

RUNS = 5
BATTLES = 200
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


def tablepost(folder: Path, *args: str) -> tuple[float, float, float]:
    """Seconds by the clock, seconds of CPU, and peak MiB."""
    start = time.perf_counter()
    process = subprocess.Popen([sys.executable, "-m", "tablepost", *args], cwd=folder, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"tablepost {args[0]} failed")
    peak = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return time.perf_counter() - start, usage.ru_utime + usage.ru_stime, peak


def big_turn() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "big.json").write_text(json.dumps(big_scenario()))
        tablepost(folder, "new", "friends", "start.json", "--player", "Aki", "--setup", "big.json", "--seed", "1")
        sheet = open_game(folder / "start.json").match.bot_orders(0)
        runs = []
        for run in range(RUNS):
            shutil.copy(folder / "start.json", folder / f"{run}.json")
            runs.append(tablepost(folder, "move", f"{run}.json", "--as", "Aki", sheet))
        sizes = [path.stat().st_size for path in (folder / "output/0/public").glob("*.png")]
    clock, cpu, peak = (statistics.median(figures) for figures in zip(*runs, strict=True))
    print(
        f"A turn of 20 against 40, {len(sheet.splitlines())} orders: {clock:.2f} s ({cpu:.2f} s of CPU), {peak:.0f} MiB"
    )
    print(f"  its {len(sizes)} snapshots: at most {max(sizes) / 1000:.0f} KB")


def small_battles() -> None:
    pack = open_pack("friends")
    names = GAME.usual_players(pack, None)
    start = time.process_time()
    rules = GAME.rules(GAME.configure(Request(pack, names)))
    for number in range(BATTLES):
        play_out(rules, [Seat(name, bot=True) for name in names], str(number))
    print(f"{BATTLES} battles of four Friends, on one core: {time.process_time() - start:.1f} s of CPU")


if __name__ == "__main__":
    big_turn()
    small_battles()
