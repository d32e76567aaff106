from pathlib import Path

import click

from tablepost.cli._options import format_option, game_file_argument, one_viewer, reader_lang_option, viewer_options


@click.command("log")
@game_file_argument
@viewer_options
@format_option()
@reader_lang_option
def command(file: Path, player: str | None, gm: bool, form: str, lang: str | None) -> None:
    """Tell a game's history, with no secrets unless asked."""
    from tablepost.host.show import report_for, written
    from tablepost.store.hosted_game import open_game

    one_viewer(player, gm)
    game = open_game(file)
    click.echo(written(game, report_for(game, player, gm=gm, lang=lang).log(), form))
