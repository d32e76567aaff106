"""The games, each registered by name. A game's module is imported only when that game is played."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from tablepost.errors import TablepostError, hint, quoted

if TYPE_CHECKING:
    from tablepost.referee.game import Game

# Each module has a `GAME`.
GAMES = {
    "goldfish": "tablepost.games.goldfish.game",
    "friends": "tablepost.games.friends.game",
}


def find_game(name: str) -> "Game[Any, Any]":
    if name not in GAMES:
        raise TablepostError(f"There is no game {quoted(name)}.{hint(name, GAMES)}")
    game: Game[Any, Any] = import_module(GAMES[name]).GAME
    return game
