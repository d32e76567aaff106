"""A pile of letters has its pictures drawn on all cores, while the first ones are being sent."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from tablepost.parallel import in_parallel
from tablepost.post.letters import Writing
from tablepost.store.hosted_game import Pictures, open_game
from tablepost.store.post_state import Source

LEAST_GAMES = 8
_MOST_GAMES_AHEAD = 200  # whose pictures wait in memory


def pictures_ahead(paths: Sequence[Path], source: Source) -> Iterator[Pictures]:
    """For each game, what its mails need. Any picture that is missing is drawn when it is sent."""
    # A forked worker would wait for ever on a lock that another thread held, as those of `serve` may.
    if source != "mail" or len(paths) < LEAST_GAMES or threading.active_count() > 1:
        yield from ({} for _ in paths)
        return
    for start in range(0, len(paths), _MOST_GAMES_AHEAD):
        yield from in_parallel(_pictures, paths[start : start + _MOST_GAMES_AHEAD])


def _pictures(path: Path) -> Pictures:
    # Sending meets the same fault, and reports it.
    with suppress(Exception):
        game = open_game(path)
        for letter in game.post.outbox:
            if letter.channel == "mail" and letter.failure is None:
                writing = Writing(game, letter, 0)
                writing.snapshot()
                writing.secret_strip()
        return game.pictures
    return {}
