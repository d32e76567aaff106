from pathlib import Path
from typing import Any

import click

from tablepost.cli._options import LANGUAGES, game_file_argument, memory_option, output_option
from tablepost.cli._posting import account_option, zone_option


@click.command("replace")
@game_file_argument
@click.argument("player")
@click.argument("newcomer", required=False)
@click.option("--bot", is_flag=True, help="A bot takes the seat.")
@memory_option
@click.option("--lang", type=LANGUAGES, help="The newcomer's language.")
@account_option
@zone_option
@output_option
def command(file: Path, player: str, newcomer: str | None, bot: bool, output: Path, **chosen: Any) -> None:
    """Give PLAYER's seat to someone else, or to a bot.

    NEWCOMER is a name, or 'Name <address>'. To take a seat back from a bot, give its name twice.
    """
    from tablepost.host.changes import replace

    if newcomer is None and not bot:
        raise click.UsageError("Name the NEWCOMER, or give --bot.")
    click.echo(replace(file, player, newcomer, output, bot=bot, **chosen))
