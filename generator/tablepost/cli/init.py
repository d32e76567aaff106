"""`tablepost init`: a pack of one's own."""

import shlex
from pathlib import Path

import click

from tablepost.cli._options import PATH


@click.command("init", short_help="Start a pack of your own.")
@click.argument("folder", metavar="DIR", type=PATH)
@click.option("--from", "base", metavar="PACK", help="A built-in pack to extend, or a pack's folder to copy.")
def command(folder: Path, base: str | None) -> None:
    """Write a small pack that prints as it is. No file is ever overwritten."""
    from tablepost.jobs.starter import start_pack
    from tablepost.resources import builtin_pack_names

    for path in start_pack(folder, base):
        click.echo(path)
    # A bare `goldfish` would mean the built-in pack.
    name = shlex.quote(f"./{folder}" if str(folder) in builtin_pack_names() else folder.as_posix())
    click.echo(f"Edit the table in a spreadsheet, and then run:\n  tablepost check {name}\n  tablepost print {name}")
    if base is None:
        click.echo(f"To play it by post:\n  tablepost new {name} game.json --player Aki --player Ben")
