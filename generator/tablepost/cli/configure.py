from pathlib import Path
from typing import Any

import click

from tablepost.cli._options import game_file_argument
from tablepost.cli._posting import terms_options


@click.command("configure")
@game_file_argument
@terms_options
@click.option("--drop-unsent", is_flag=True, help="Give up on the letters that have failed to send.")
def command(file: Path, drop_unsent: bool, **terms: Any) -> None:
    """Show or change a game's deadlines, forum topic and announcements."""
    from tablepost.host.configure import Terms, configure

    click.echo(configure(file, Terms(**terms), drop_unsent=drop_unsent))
