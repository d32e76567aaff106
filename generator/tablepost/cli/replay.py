from pathlib import Path

import click

from tablepost.cli._options import game_file_argument, output_option, reader_lang_option
from tablepost.cli._progress import progress


@click.command("replay")
@game_file_argument
@click.option("--gif", is_flag=True, help="Write an animated GIF too.")
@reader_lang_option
@output_option
def command(file: Path, gif: bool, lang: str | None, output: Path) -> None:
    """Write a page that steps through a game.

    It holds no secret while the game runs, and shows everything once it is over.
    """
    from tablepost.jobs.replay import write_replay
    from tablepost.store.hosted_game import open_game

    game = open_game(file)
    with progress("Drawing", game.match.step + 1) as tick:
        written = write_replay(game, output, lang, gif=gif, tick=tick)
    click.echo("\n".join(map(str, written)))
