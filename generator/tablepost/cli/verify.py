from pathlib import Path

import click

from tablepost.cli._options import game_file_argument


@click.command("verify")
@game_file_argument
@click.option("--head", metavar="HASH", help="The log's hash from a public report.")
def command(file: Path, head: str | None) -> None:
    """Audit a game's log and dice."""
    from tablepost.host.show import verify

    click.echo(verify(file, head))
