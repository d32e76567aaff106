from pathlib import Path

import click

from tablepost.cli._options import game_file_argument, output_option


@click.command("report")
@game_file_argument
@click.option("--at", "step", type=int, metavar="STEP", help="An earlier step.")
@output_option
def command(file: Path, step: int | None, output: Path) -> None:
    """Write a step's reports and pictures again."""
    from tablepost.post.hosting import write_reports

    click.echo(write_reports(file, output, step))
