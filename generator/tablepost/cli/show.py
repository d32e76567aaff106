from pathlib import Path

import click

from tablepost.cli._options import (
    PATH,
    format_option,
    game_file_argument,
    one_viewer,
    reader_lang_option,
    viewer_options,
)


@click.command("show")
@game_file_argument
@viewer_options
@click.option("--at", "step", type=int, metavar="STEP", help="An earlier step.")
@format_option("json")
@click.option("--png", type=PATH, metavar="PATH", help="Write the picture too.")
@click.option("--unit", metavar="NAME", help="Where one unit can go, and its attacks with their odds.")
@reader_lang_option
def command(
    file: Path,
    player: str | None,
    gm: bool,
    step: int | None,
    form: str,
    png: Path | None,
    unit: str | None,
    lang: str | None,
) -> None:
    """Show the position, with no secrets unless asked."""
    from tablepost.host.show import report_for, show
    from tablepost.store.hosted_game import open_game

    one_viewer(player, gm)
    game = open_game(file)
    click.echo(show(game, report_for(game, player, gm=gm, step=step, lang=lang), form, png=png, unit=unit))
