"""Plays many games with random legal and illegal orders, checking invariants and secrecy at each step, and `verify`.

python benchmarks/soak.py [GOLDFISH_GAMES [BATTLES]]

It needs the development tools, which `make test` installs.
"""

import random
import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

import msgspec

from tablepost.games.friends.data.scenario import OPTIONS
from tablepost.parallel import in_parallel
from tablepost.referee.audit import audit
from tablepost.referee.match import Match
from tablepost.store import gamefile
from tests.friends import chaos as friends
from tests.goldfish import chaos as goldfish
from tests.referee.playing import play_at_random

BATCH = 20


def goldfish_game(seed: int) -> Match:
    match, chance = goldfish.random_match(seed, 3 + seed % 3)
    play_at_random(match, chance, goldfish.WORDS, goldfish.check_invariants)
    return match


def battle(seed: int) -> Match:
    chance = random.Random(seed)
    match = friends.random_table(chance, {option.name: chance.choice(option.values) for option in OPTIONS}).match
    while waiting := match.status().waiting:
        seat = chance.choice(waiting)
        match.play(seat, friends.random_sheet(match, seat, chance) if chance.random() < 0.7 else match.bot_orders(seat))
        friends.check_invariants(match)
    return match


def play_batch(task: tuple[str, range]) -> int:
    kind, seeds = task
    steps = 0
    for seed in seeds:
        try:
            match = (goldfish_game if kind == "Goldfish games" else battle)(seed)
            saved = gamefile.encoded(gamefile.GameFile(match.record))
            steps += audit(match.game, msgspec.json.decode(saved, type=gamefile.GameFile).record).steps
        except Exception as error:
            raise RuntimeError(f"{kind}, seed {seed}") from error
    return steps


def main(games: str = "10000", battles: str = "2000") -> None:
    for kind, count in (("Goldfish games", int(games)), ("battles", int(battles))):
        start = time.perf_counter()
        tasks = [(kind, range(first, min(first + BATCH, count))) for first in range(0, count, BATCH)]
        steps = sum(in_parallel(play_batch, tasks))
        print(f"{count:,} {kind}, {steps:,} steps, no fault, in {time.perf_counter() - start:.0f} s", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
