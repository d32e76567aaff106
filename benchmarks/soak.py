"""Plays many games with random legal and illegal orders, checking invariants and secrecy at each step, and `verify`.

python benchmarks/soak.py [GOLDFISH_GAMES [BATTLES [OPEN_TABLES [GAMES_ON_PAGES]]]]

It needs the development tools, which `make test` installs.
"""

import random
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from unittest.mock import patch

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

import msgspec

from tablepost.games.friends.data.scenario import OPTIONS
from tablepost.parallel import in_parallel
from tablepost.referee.audit import audit
from tablepost.referee.game import GM, PUBLIC
from tablepost.referee.match import Match
from tablepost.referee.refusal import Refusal
from tablepost.store import gamefile
from tests.friends import chaos as friends
from tests.goldfish import chaos as goldfish
from tests.open.chaos import WILD, random_message
from tests.open.tables import new_table, write_pack
from tests.open.test_secrecy import everything, with_other_secrets
from tests.referee.playing import play_at_random, tell_everything
from tests.web.site import Site

BATCH = 4
OPEN_STEPS, TAPS = 60, 150


def goldfish_game(seed: int) -> Match:
    match, chance = goldfish.random_match(seed, 3 + seed % 3)
    play_at_random(match, chance, goldfish.WORDS, goldfish.check_invariants)
    return match


def battle(seed: int) -> Match:
    chance = random.Random(seed)
    options = {option.name: chance.choice(option.values) for option in OPTIONS}
    match = friends.random_table(chance, options | {"muster": "false"}).match  # The games on pages have musters.
    while waiting := match.status().waiting:
        seat = chance.choice(waiting)
        match.play(seat, friends.random_sheet(match, seat, chance) if chance.random() < 0.7 else match.bot_orders(seat))
        friends.check_invariants(match)
    return match


def open_table(seed: int) -> Match:
    chance = random.Random(seed)
    with tempfile.TemporaryDirectory() as folder:
        turns = chance.choice(["clockwise", "strict", "together"])
        match = new_table(write_pack(Path(folder), WILD | {"turns": turns}), seed=str(seed))
    pieces = everything(match)
    while match.step < OPEN_STEPS:
        with suppress(Refusal):
            match.play(chance.choice([*match.status().waiting, chance.randrange(3)]), random_message(chance))
            viewer = chance.choice([0, 1, 2, PUBLIC])
            assert everything(match) == pieces
            assert with_other_secrets(match, viewer, chance).view_json(viewer) == match.view_json(viewer)
    tell_everything(match)
    return match


def game_on_pages(seed: int) -> Match:
    """Each seat taps at random on the page that it last got, which the others' moves may have made stale."""
    chance, names = random.Random(seed), ["Aki", "Ben", "Cho"]
    with tempfile.TemporaryDirectory() as folder, patch("tablepost.web.rates.Rate.count"):
        game, chosen = [
            ("goldfish", {"setup": None, "options": {"glimpse": chance.choice(["all", "once"])}}),
            ("friends", {"setup": chance.choice(["patrol", "rescue", "contest"])}),
            ("friends", {"setup": None, "options": {"muster": "true", "opposition": "fixed"}}),
            (str(write_pack(Path(folder, "pack"), WILD)), {}),
        ][seed % 4]
        site = Site(Path(folder)).new(game, seed=str(seed), player_langs={"Cho": "ja"}, **chosen)
        pages = {name: site.page(name) for name in names}
        keys = {name: site.link(name).rpartition("/")[2] for name in [*names, "host"]}
        for _ in range(TAPS):
            match = site.game.match
            name = names[chance.choice([*match.status().waiting * 3, chance.randrange(3)])]
            taps = [tap for _, tap in pages[name].taps]
            sends = [tap for tap in taps if '"orders","text"' in tap]
            tap = chance.choice(sends if sends and chance.random() < 0.3 else taps)
            typed = f"{name}-alone" if "ask host" in tap else chance.choice([None, None, None, "Lynx", "<q>2"])
            pages[name] = page = pages[name].send(tap, typed)
            assert page.status in (200, 409, 422) and "<q>2" not in page.html, site.log
            assert page.status == 200 or site.game.match.view_json(GM) == match.view_json(GM)
            assert not any(key in page.html or f"{who}-alone" in page.html for who, key in keys.items() if who != name)
        return site.game.match


KINDS = {"Goldfish games": goldfish_game, "battles": battle, "open tables": open_table, "games on pages": game_on_pages}


def play_batch(task: tuple[str, range]) -> int:
    kind, seeds = task
    steps = 0
    for seed in seeds:
        try:
            match = KINDS[kind](seed)
            saved = gamefile.encoded(gamefile.GameFile(match.record))
            steps += audit(match.game, msgspec.json.decode(saved, type=gamefile.GameFile).record).steps
        except Exception as error:
            raise RuntimeError(f"{kind}, seed {seed}") from error
    return steps


def main(games: str = "10000", battles: str = "2000", tables: str = "16", on_pages: str = "16") -> None:
    for kind, count in zip(KINDS, map(int, (games, battles, tables, on_pages)), strict=True):
        start = time.perf_counter()
        tasks = [(kind, range(first, min(first + BATCH, count))) for first in range(0, count, BATCH)]
        steps = sum(in_parallel(play_batch, tasks))
        print(f"{count:,} {kind}, {steps:,} steps, no fault, in {time.perf_counter() - start:.0f} s", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
