"""Options and arguments that several commands share."""

from pathlib import Path

import click

LANGUAGES = click.Choice(["en", "ja"], case_sensitive=False)

output_option = click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path, readable=False),
    default="output",
    metavar="DIR",
    help="Where to write.  [default: output]",
)
game_file_argument = click.argument("file", type=click.Path(path_type=Path, readable=False))
