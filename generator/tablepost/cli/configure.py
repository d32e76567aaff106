from pathlib import Path
from typing import Any

import click

from tablepost.cli._options import game_file_argument
from tablepost.cli._posting import game_change_options


@click.command("configure")
@game_file_argument
@game_change_options
@click.option("--unwatch", multiple=True, metavar="ADDRESS", help="Stop mailing this watcher.")
@click.option("--drop-unsent", is_flag=True, help="Give up on the letters that have failed to send.")
def command(file: Path, drop_unsent: bool, **change: Any) -> None:
    """Show or change a game's deadlines, forum topic, announcements and watchers."""
    from tablepost.host.configure import GameChange, configure

    click.echo(configure(file, GameChange(**change), drop_unsent=drop_unsent))
