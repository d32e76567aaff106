"""`status`: every game at a glance. It shows nothing that any player may not know, bar faults and questions."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from tablepost.errors import TablepostError
from tablepost.markup.document import Grid
from tablepost.markup.formats import WRITERS
from tablepost.post.deadlines import due, waited_for
from tablepost.post.outbox import Mailing
from tablepost.post.times import length_text
from tablepost.store.hosted_game import HostedGame, game_files, open_game


class Overview(NamedTuple):
    games: list[dict[str, Any]]
    problems: list[str]  # files that cannot be opened

    def __str__(self) -> str:
        if not self.games:
            return "No games were found."
        header = ("File", "Game", "Step", "Waiting for", "For", "Deadline", "Unsent")
        table = Grid([[title] for title in header], [[[cell] for cell in _row(game)] for game in self.games])
        troubles = [f"{game['file']}: {trouble}" for game in self.games for trouble in game["troubles"]]
        questions = [
            f"{game['file']}: {question['player']} asks the host: “{question['text']}” (answer with `tablepost tell`)"
            for game in self.games
            for question in game["questions"]
        ]
        return "\n".join([WRITERS["text"].write([table]), *troubles, *questions]).rstrip()


def overview(paths: Sequence[Path], now: float) -> Overview:
    found = Overview([], [])
    for path, _ in game_files(paths):
        try:
            game = open_game(path)
            if not game.published:
                found.games.append(_facts(game, now))
        except TablepostError as error:
            found.problems.append(str(error) if str(path) in str(error) else f"{path}: {error}")
    return found


def _facts(game: HostedGame, now: float) -> dict[str, Any]:
    match, post, names = game.match, game.post, game.match.names()
    Mailing(game, now).close()  # Counts what the next pass will queue. This copy is not saved.
    status, waiting = match.status(), waited_for(game)
    ends = [end for seat in waiting if (end := due(game, seat)) is not None]
    since = os.path.getmtime(game.path) if post.prompted is None else post.prompted[1]
    troubles = [f"not sent to {game.reader_of(letter)}: {letter.failure}" for letter in post.outbox if letter.failure]
    troubles += [
        f"mail to {name} bounced {length_text(now - contact.bounced)} ago. `tablepost seat` changes an address."
        for name, contact in zip(names, post.contacts, strict=True)
        if contact.bounced is not None
    ]
    return {
        "file": str(game.path),
        "game": match.game.name,
        "step": match.step,
        "prompt": match.prompt,
        "waiting": [names[seat] for seat in waiting],
        "away": [names[seat] for seat in waiting if (post.contacts[seat].away_until or 0) > now],
        "over": status.over,
        "winners": [names[seat] for seat in status.winners],
        "seconds_waited": None if status.over else max(0, round(now - since)),
        "seconds_left": round(min(ends) - now) if ends else None,
        "unsent": len(post.outbox),
        "questions": [{"player": names[question.seat], "text": question.text} for question in post.questions],
        "troubles": list(dict.fromkeys(troubles)),
    }


def _row(game: dict[str, Any]) -> list[str]:
    waiting = ", ".join(name + " (away)" * (name in game["away"]) for name in game["waiting"])
    if game["over"]:
        waiting = f"over, won by {', '.join(game['winners']) or 'no player'}"
    left = game["seconds_left"]
    return [
        game["file"],
        game["game"],
        str(game["step"]),
        waiting,
        "" if game["over"] else length_text(game["seconds_waited"]),
        "" if left is None else f"in {length_text(left)}" if left > 0 else f"{length_text(-left)} ago",
        str(game["unsent"] or ""),
    ]
