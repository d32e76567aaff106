from pathlib import Path

import click

from tablepost.cli._options import PATH, game_file_argument, output_option


@click.command("publish")
@game_file_argument
@click.argument("copy", required=False, type=PATH)
@output_option
def command(file: Path, copy: Path | None, output: Path) -> None:
    """Write a finished game's record for anyone to verify.

    The copy has the seed and every order, and no address. It goes to COPY, or beside the public reports.
    """
    from tablepost.host.show import publish

    click.echo(publish(file, output, copy))
