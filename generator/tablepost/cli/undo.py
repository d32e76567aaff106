from pathlib import Path

import click

from tablepost.cli._options import game_file_argument, output_option


@click.command("undo")
@game_file_argument
@click.option("--force", is_flag=True, help="Even across a roll, or something hidden that has been seen.")
@output_option
def command(file: Path, force: bool, output: Path) -> None:
    """Take back the last player's step, and say so in the log."""
    from tablepost.host.changes import undo

    click.echo(undo(file, output, force=force))
