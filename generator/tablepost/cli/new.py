from pathlib import Path
from typing import Any

import click

from tablepost.cli._options import (
    LANGUAGES,
    choice,
    game_file_argument,
    game_options,
    memory_option,
    output_option,
    pairs_option,
)
from tablepost.cli._posting import game_change_options, show_done
from tablepost.cli._reading import encoding_option


@click.command("new")
@click.argument("game")
@game_file_argument
@click.option(
    "--player", "players", multiple=True, metavar="NAME", help="A seat: Aki, or 'Aki <aki@example.org>'. In seat order."
)
@click.option(
    "--bot", "bots", multiple=True, metavar="NAME", help="A bot plays this seat, which is added if it is new."
)
@memory_option
@game_options
@pairs_option("--assign", metavar="UNIT=NAME", help="Give a unit to a player.")
@click.option("--seed", metavar="TEXT", help="For tests and lessons. The public log says that it was chosen.")
@click.option("--lang", type=LANGUAGES, default="en", help="The language of the reports.  [default: en]")
@pairs_option("--player-lang", "player_langs", metavar="NAME=LANG", help="One player's language.")
@click.option(
    "--markup",
    type=choice("markdown", "phpbb", "xenforo", "bgg"),
    default="markdown",
    help="What the reports are written in.  [default: markdown]",
)
@click.option(
    "--host", metavar="NAME", help="Your own seat, if you also play. Others' secrets then stay off your screen."
)
@click.option("--muster", is_flag=True, help="The players build their units first. The same as --option muster=true.")
@click.option("--lobby", is_flag=True, help="First ask each player for a phrase, and mix those into the dice.")
@click.option("--phrase", metavar="TEXT", help="Your own phrase for the lobby.  [default: a random one]")
@pairs_option("--account", "accounts", metavar="NAME=USER", help="A player's user name on the forum.")
@pairs_option("--player-zone", "player_zones", metavar="NAME=ZONE", help="One player's time zone.")
@game_change_options
@encoding_option
@output_option
def command(
    file: Path, output: Path, muster: bool, lobby: bool, phrase: str | None, player_langs: dict[str, str], **chosen: Any
) -> None:
    """Start a game in a new FILE. GAME is goldfish, friends, or any pack or table, for the open table."""
    import os

    from tablepost.host.changes import new_game
    from tablepost.host.configure import GameChange
    from tablepost.host.new_game import NewGame

    if phrase is not None and not lobby:
        raise click.UsageError("--phrase is for a game with --lobby.")
    if chosen["seed"] == "":
        raise click.BadParameter("it cannot be empty.", param_hint="--seed")
    if muster:
        chosen["options"]["muster"] = "true"
    languages = {name: LANGUAGES(lang) for name, lang in player_langs.items()}
    lobby_phrase = (phrase or os.urandom(6).hex()) if lobby else None
    settings = GameChange(**{name: chosen.pop(name) for name in GameChange._fields if name in chosen})
    new = NewGame(player_langs=languages, lobby_phrase=lobby_phrase, settings=settings, **chosen)
    show_done(new_game(file, new, output))
