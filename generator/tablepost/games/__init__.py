"""The games by name: our own, and those of the entry point group `tablepost.games`. Each is imported when used."""

from collections import UserDict
from collections.abc import Iterator
from functools import cached_property
from importlib import import_module
from typing import Any

from tablepost.errors import TablepostError, hint, quoted
from tablepost.packs.pack import Pack
from tablepost.referee.game import Game


class _Registry(UserDict[str, str]):
    """Searching the installed packages takes a tenth of a move's time, so it waits for a name that is not ours."""

    @cached_property
    def _installed(self) -> dict[str, str]:
        from importlib.metadata import entry_points

        return {entry.name: entry.value for entry in entry_points(group="tablepost.games")}

    def __missing__(self, name: str) -> str:
        return self._installed[name]

    def __contains__(self, name: object) -> bool:
        return name in self.data or name in self._installed

    def __iter__(self) -> Iterator[str]:
        return iter(self.data | self._installed)

    def __len__(self) -> int:
        return len(self.data | self._installed)


# `MODULE:NAME`, or a module that has a `GAME`.
GAMES = _Registry(
    goldfish="tablepost.games.goldfish.game", friends="tablepost.games.friends.game", open="tablepost.games.open.game"
)
OPEN_TABLE = "open"  # plays every pack that names no game


def find_game(name: str) -> Game[Any, Any]:
    if name not in GAMES:
        raise TablepostError(f"There is no game {quoted(name)}.{hint(name, GAMES)}")
    return load_game(name, GAMES[name])


def load_game(name: str, reference: str) -> Game[Any, Any]:
    module, _, attribute = reference.partition(":")
    try:
        game = getattr(import_module(module.strip()), attribute.strip() or "GAME")
    except (ImportError, AttributeError) as error:
        raise TablepostError(f"The game {quoted(name)} cannot be loaded from {reference}: {error}.") from error
    # A game's file holds the name, and is opened by it.
    if not isinstance(game, Game) or game.name != name:
        raise TablepostError(f"{reference} must be an instance of a Game whose `name` is {quoted(name)}.")
    return game


def game_of(pack: Pack) -> Game[Any, Any]:
    named = pack.manifest["game"]
    return find_game(pack.game if pack.game and pack.game in GAMES else named.choice(GAMES, OPEN_TABLE, what="game"))
