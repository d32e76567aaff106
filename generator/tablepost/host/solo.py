"""`play`: a game of one person against bots."""

import os
from dataclasses import replace
from itertools import count
from pathlib import Path

from tablepost.files import safe_name
from tablepost.host.new_game import NewGame, game_and_pack, start_game
from tablepost.referee.orders import words_of


def start_solo_game(new: NewGame, name: str | None, folder: Path) -> Path:
    """The person takes the first of the game's usual seats. Returns the new file."""
    game, pack = game_and_pack(new.game, new.pack)
    usual = list(game.usual_players(pack, None if new.setup is None else game.find_setup(pack, new.setup)))
    name = name or usual[0]
    bots = [other for other in usual if words_of(other) != words_of(name)][1 - len(usual) :] if usual[1:] else []
    paths = (folder / f"{safe_name(pack.name)}-{number}.json" for number in count(1))
    path = next(path for path in paths if not os.path.lexists(path))
    start_game(path, replace(new, players=[name], bots=bots)).create()
    return path
