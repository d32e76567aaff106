"""What `import tablepost` offers. Every failure that is the caller's to mend is a `TablepostError`."""

import time
from collections.abc import Mapping, Sequence
from os import PathLike, fspath
from pathlib import Path
from typing import Any, TypeAlias

from tablepost.errors import TablepostError, quoted
from tablepost.host.moves import require_person
from tablepost.host.new_game import NewGame, start_game
from tablepost.host.show import report_for
from tablepost.languages import LANGUAGES, language_code
from tablepost.post.answer import Arrival
from tablepost.post.deadlines import let_auto_answer
from tablepost.post.handler import handle
from tablepost.post.outbox import Mailing
from tablepost.referee.game import PUBLIC
from tablepost.referee.refusal import Refusal
from tablepost.store import hosted_game

__all__ = ["GameFile", "Refusal", "TablepostError", "new_game", "open_game", "print_pack"]

PathOrName: TypeAlias = str | PathLike[str]


def print_pack(pack: PathOrName, output: PathOrName = "output", lang: str | None = None) -> list[Path]:
    """Prints a built-in pack, a pack's folder or a table, as `tablepost print` does. Returns the paths written.

    With no `lang`, it prints in each of the pack's languages. A failure writes nothing.
    """
    from tablepost.jobs.printing import print_all

    code = None if lang is None else language_code(lang)
    if lang is not None and code is None:
        raise TablepostError(f"{quoted(lang)} is not a language code such as en or ja.")
    return list(print_all([fspath(pack)], Path(output), languages=[code] if code else []).files)


class GameFile:
    """A game in play. Each call reads the file afresh, so the command line and the passes may use it meanwhile."""

    def __init__(self, path: PathOrName) -> None:
        self.path = Path(path)

    def move(self, name: str, orders: str, *, dice: Sequence[int] | None = None) -> None:
        """Applies and saves a player's orders, and lets the bots answer. A `Refusal` leaves the file as it was."""
        with hosted_game.changing(self.path) as game:
            seat, mailing = game.match.seat_of(name), Mailing(game, time.time())
            require_person(game, seat)
            handle(mailing, Arrival(seat, orders, prompt=game.match.prompt, by_hand=True, dice=dice))
            let_auto_answer(game)
            mailing.close()
            game.save()

    def view(self, player: str | None = None) -> dict[str, Any]:
        """What that player may know, or with none what everybody may: the same as `show --format json`."""
        match = hosted_game.open_game(self.path).match
        return match.view_json(PUBLIC if player is None else match.seat_of(player))

    def snapshot(self, player: str | None = None, *, lang: str | None = None) -> bytes:
        """The table as a PNG, with no secrets but those of `player`."""
        png = report_for(hosted_game.open_game(self.path), player, gm=False, lang=lang and _spoken(lang)).snapshot()
        if png is None:
            raise TablepostError("The game has not begun, so there is no table to show yet.")
        return png


def new_game(
    game: PathOrName,
    file: PathOrName,
    players: Sequence[str] = (),
    *,
    bots: Sequence[str] = (),
    lang: str = "en",
    seed: str | None = None,
    pack: PathOrName | None = None,
    setup: PathOrName | None = None,
    options: Mapping[str, object] | None = None,
) -> GameFile:
    """Starts a game in a new file, as `tablepost new` does, but writes no reports. It never overwrites a file."""
    if isinstance(players, str) or isinstance(bots, str):
        raise TablepostError("`players` and `bots` are lists of names.")
    new = NewGame(
        fspath(game),
        players,
        bots,
        pack=None if pack is None else fspath(pack),
        setup=None if setup is None else fspath(setup),
        options={name: str(value) for name, value in (options or {}).items()},
        seed=seed,
        lang=_spoken(lang),
    )
    start_game(Path(file), new).create()
    return GameFile(file)


def open_game(file: PathOrName) -> GameFile:
    hosted_game.open_game(Path(file))
    return GameFile(file)


def _spoken(lang: str) -> str:
    if lang not in LANGUAGES:
        raise TablepostError(f"The referee speaks {' and '.join(LANGUAGES)}, and not {quoted(lang)}.")
    return lang
