from pathlib import Path

import click

from tablepost.cli._options import (
    TEXT_FORMATS,
    choice,
    game_file_argument,
    gm_option,
    one_viewer,
    reader_lang_option,
    viewer_option,
)


@click.command("log")
@game_file_argument
@viewer_option
@gm_option
@click.option("--format", "form", type=choice(*TEXT_FORMATS), default="text")
@reader_lang_option
def command(file: Path, player: str | None, gm: bool, form: str, lang: str | None) -> None:
    """Tell a game's history, with no secrets unless asked."""
    from tablepost.host.show import report_for, written
    from tablepost.store.hosted_game import open_game

    one_viewer(player, gm)
    game = open_game(file)
    click.echo(written(game, report_for(game, player, gm=gm, lang=lang).log(), form))
