from pathlib import Path

import click

from tablepost.cli._options import game_file_argument, output_option, reader_lang_option
from tablepost.cli._posting import digest_option


@click.command("report")
@game_file_argument
@click.option("--at", "step", type=int, metavar="STEP", help="An earlier step.")
@digest_option
@reader_lang_option
@output_option
def command(file: Path, step: int | None, digest: bool, lang: str | None, output: Path) -> None:
    """Write a step's reports and pictures again."""
    from tablepost.host.changes import write_reports

    if digest and step is not None:
        raise click.UsageError("Give --at or --digest, not both.")
    click.echo(write_reports(file, output, step, digest=digest, lang=lang))
