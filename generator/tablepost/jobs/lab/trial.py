"""Playing the games, on all cores. Game number N always has the same seed, so the cores cannot change a result."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

from tablepost.errors import TablepostError
from tablepost.games import GAMES, load_game
from tablepost.host.new_game import game_and_pack
from tablepost.parallel import cores, in_parallel
from tablepost.referee.game import Request, Status, Summary
from tablepost.referee.options import typed_options
from tablepost.referee.seats import FULL_MEMORY, Seat, check_names, tidy_name
from tablepost.referee.selfplay import play_out

_MOST_GAMES_IN_A_BATCH = 50
_LEAST_GAMES_FOR_A_POOL = 20


class Trial(NamedTuple):
    """All that a worker needs."""

    game: str
    reference: str  # where the game is, for a worker that has not registered it
    title: str
    setup: str | None
    config: Any
    options: dict[str, str]
    seats: list[Seat]
    seed: str


@dataclass
class Counts:
    """Whole numbers only, so that they add up the same in any order."""

    games: int = 0
    seat_wins: Counter[int] = field(default_factory=Counter)
    rounds: Counter[int] = field(default_factory=Counter)
    endings: Counter[str] = field(default_factory=Counter)
    side_wins: Counter[str] = field(default_factory=Counter)
    successes: Counter[tuple[str, str]] = field(default_factory=Counter)  # by table and row
    tries: Counter[tuple[str, str]] = field(default_factory=Counter)

    def note(self, status: Status, summary: Summary) -> None:
        self.games += 1
        self.seat_wins.update(status.winners)
        self.rounds[summary.rounds] += 1
        self.endings[summary.ending] += 1
        self.side_wins.update({side: int(won) for side, won in summary.sides.items()})
        for table, rows in summary.tallies.items():
            for row, (successes, tries) in rows.items():
                self.successes[table, row] += successes
                self.tries[table, row] += tries

    def add(self, other: "Counts") -> None:
        self.games += other.games
        for name, counter in vars(other).items():
            if isinstance(counter, Counter):
                getattr(self, name).update(counter)


def plan_trial(
    game_name: str,
    *,
    pack: str | None = None,
    setup: str | None = None,
    options: Mapping[str, str] | None = None,
    players: Sequence[str] | int | None = None,
    memories: Sequence[int] = (FULL_MEMORY,),
    seed: str = "0",
) -> Trial:
    """`memories` go by seat, and the last serves all later seats."""
    game, opened = game_and_pack(game_name, pack)
    if not game.bots_play:
        raise TablepostError(
            f"{opened.title('en')} is played at the open table, where the players keep the rules and the referee does "
            "not know them. Its bots can only pass, so there is nothing to simulate."
        )
    given = None if setup is None else game.find_setup(opened, setup)
    if isinstance(players, int):
        usual = game.usual_players(opened, given)
        names = [usual[seat] if seat < len(usual) else f"Seat {seat + 1}" for seat in range(players)]
    else:
        names = [tidy_name(name) for name in players or game.usual_players(opened, given)]
    check_names(names, game.reserved_names)
    if len(memories) > len(names):
        raise TablepostError(f"--memory gives {len(memories)} figures, and there are {len(names)} seats.")
    config = game.configure(Request(opened, names, typed_options(game.options, options or {}), given))
    seats = [Seat(name, True, memories[min(seat, len(memories) - 1)]) for seat, name in enumerate(names)]
    return Trial(game.name, GAMES[game.name], opened.title("en"), setup, config, game.options_of(config), seats, seed)


def run_trial(trial: Trial, games: int, jobs: int | None = None, tick: Callable[[int], object] = int) -> Counts:
    jobs = 1 if games < _LEAST_GAMES_FOR_A_POOL else jobs or cores()
    size = max(1, min(_MOST_GAMES_IN_A_BATCH, games // (8 * jobs)))
    batches = [range(first, min(first + size, games)) for first in range(0, games, size)]
    total = Counts()
    for counts in in_parallel(partial(_play_batch, trial), batches, jobs):
        total.add(counts)
        tick(counts.games)
    return total


def _play_batch(trial: Trial, numbers: range) -> Counts:
    rules = load_game(trial.game, trial.reference).rules(trial.config)
    counts = Counts()
    for number in numbers:
        counts.note(*play_out(rules, trial.seats, f"{trial.seed}/{number}"))
    return counts
