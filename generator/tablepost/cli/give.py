from pathlib import Path

import click

from tablepost.cli._options import game_file_argument, output_option
from tablepost.cli._posting import show_done


@click.command("give")
@game_file_argument
@click.argument("unit")
@click.argument("player")
@output_option
def command(file: Path, unit: str, player: str, output: Path) -> None:
    """Give one UNIT to another PLAYER, and say so in the log."""
    from tablepost.host.changes import give

    show_done(give(file, unit, player, output))
