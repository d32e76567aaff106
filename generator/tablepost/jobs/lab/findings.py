"""Counts as rates with confidence intervals: the JSON of `simulate`, from which its text and its page are made."""

from collections import Counter
from math import sqrt
from typing import Any

from tablepost.jobs.lab.trial import Counts, Trial

_Z_95 = 1.959964
_DIGITS = 4


def rate(count: int, of: int) -> dict[str, Any]:
    """With Wilson's 95% interval, which holds up near 0 and 1."""
    if not of:
        return {"count": 0, "of": 0, "rate": None, "low": None, "high": None}
    share, widening = count / of, _Z_95**2 / of
    bounded = min(share, 1)
    middle = (bounded + widening / 2) / (1 + widening)
    margin = sqrt(widening * (bounded * (1 - bounded) + widening / 4)) / (1 + widening)
    figures = {"rate": share, "low": max(0.0, middle - margin), "high": min(1.0, middle + margin)}
    return {"count": count, "of": of} | {name: round(value, _DIGITS) for name, value in figures.items()}


def findings(trial: Trial, counts: Counts) -> dict[str, Any]:
    games = counts.games
    tables: dict[str, dict[str, Any]] = {}
    for (table, row), tries in counts.tries.items():
        tables.setdefault(table, {})[row] = rate(counts.successes[table, row], tries)
    return {
        "game": trial.game,
        "games": games,
        "seed": trial.seed,
        "setup": trial.setup,
        "options": trial.options,
        "memory": {seat.name: seat.memory for seat in trial.seats},
        "seats": {seat.name: rate(counts.seat_wins[index], games) for index, seat in enumerate(trial.seats)},
        "sides": {side: rate(wins, games) for side, wins in counts.side_wins.items()},
        "endings": {ending: rate(count, games) for ending, count in sorted(counts.endings.items())},
        "rounds": _lengths(counts.rounds),
        "tables": tables,
    }


def _lengths(rounds: Counter[int]) -> dict[str, Any]:
    games = rounds.total()
    mean = sum(length * count for length, count in rounds.items()) / games
    squares = sum(count * (length - mean) ** 2 for length, count in sorted(rounds.items()))
    margin = _Z_95 * sqrt(squares / max(1, games - 1) / games)
    return {
        "mean": round(mean, 2),
        "low": round(mean - margin, 2),
        "high": round(mean + margin, 2),
        "median": sorted(rounds.elements())[games // 2],
        "counts": {str(length): rounds[length] for length in range(min(rounds), max(rounds) + 1)},
    }


def rate_tables(found: dict[str, Any]) -> dict[str, dict[str, Any]]:
    """Every table of rates that has a row, by its heading."""
    named = {"Wins by seat": found["seats"], "Wins by side": found["sides"], "Endings": found["endings"]}
    named |= {table.replace("_", " ").capitalize(): rows for table, rows in found["tables"].items()}
    tried = {title: {name: row for name, row in rows.items() if row["of"]} for title, rows in named.items()}
    return {title: rows for title, rows in tried.items() if rows}
