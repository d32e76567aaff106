from pathlib import Path

import click

from tablepost.cli._options import game_file_argument, output_option
from tablepost.cli._posting import show_done


@click.command("tell")
@game_file_argument
@click.argument("text", nargs=-1, required=True)
@click.option("--to", "player", metavar="NAME", help="This player alone.  [default: everybody]")
@output_option
def command(file: Path, text: tuple[str, ...], player: str | None, output: Path) -> None:
    """Write to the players as the host, or answer a question."""
    from tablepost.host.changes import tell

    show_done(tell(file, " ".join(text), player, output))
