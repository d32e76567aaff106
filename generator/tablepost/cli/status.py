from pathlib import Path

import click

from tablepost.cli._options import PATH
from tablepost.cli._posting import finish


@click.command("status")
@click.argument("folders", nargs=-1, type=PATH, metavar="[DIR]...")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def command(folders: tuple[Path, ...], as_json: bool) -> None:
    """List games: whose turn it is, for how long, and what failed to send.

    Each DIR is a folder of games, or one game's file.
    """
    import json
    import time

    from tablepost.host.status import overview

    found = overview(folders or [Path()], time.time())
    finish([json.dumps(found.games, ensure_ascii=False, indent=2) if as_json else str(found)], found.problems)
