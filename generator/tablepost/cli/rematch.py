from pathlib import Path

import click

from tablepost.cli._options import PATH, game_file_argument, output_option
from tablepost.cli._posting import show_done


@click.command("rematch")
@game_file_argument
@click.argument("new", type=PATH)
@output_option
def command(file: Path, new: Path, output: Path) -> None:
    """Start a NEW game with the same people and settings."""
    from tablepost.host.changes import rematch

    show_done(rematch(file, new, output))
