from pathlib import Path
from typing import Any

import click

from tablepost.cli._options import LANGUAGES, game_options, memory_option, output_option


@click.command("play")
@click.argument("game")
@click.option("--name", metavar="NAME", help="Your name in the game.")
@click.option("--lang", type=LANGUAGES, default="en", help="[default: en]")
@memory_option
@game_options
@click.option("--muster", is_flag=True, help="Build your units first.")
@click.option("--port", type=click.IntRange(0, 65535), metavar="N", help="[default: 8400, or any that is free]")
@click.option("--no-browser", is_flag=True, help="Only print the link.")
@output_option
def command(
    game: str, name: str | None, muster: bool, port: int | None, no_browser: bool, output: Path, **chosen: Any
) -> None:
    """Play GAME, such as goldfish or friends, against bots in your browser.

    To go on with an earlier game, give its file as GAME.
    """
    import webbrowser
    from threading import Thread

    from tablepost.errors import TablepostError
    from tablepost.host.links import give_links
    from tablepost.host.new_game import NewGame
    from tablepost.host.solo import start_solo_game
    from tablepost.store.post_state import USUAL_PORT
    from tablepost.web.server import LOOPBACK, Server, listening

    try:
        listener = listening(LOOPBACK, USUAL_PORT if port is None else port)
    except TablepostError:
        if port is not None:
            raise
        listener = listening(LOOPBACK, 0)
    with listener:
        chosen["options"] |= {"muster": "true"} if muster else {}
        is_saved = game.lower().endswith(".json")
        path = Path(game) if is_saved else start_solo_game(NewGame(game, [], **chosen), name, output / "play")
        seats = give_links(path).seats
        if len(seats) != 1:
            raise TablepostError(f"{path} is not a game of one person against bots. `tablepost serve` serves it.")
        server = Server([path], listener, None, click.echo)
        link = f"{server.address}/seat/{next(iter(seats.values())).rpartition('/')[2]}"
        click.echo(f"Your game: {link}\nCtrl-C stops it, and `tablepost play {path}` goes on with it.")
        if not no_browser:
            # A browser in a terminal returns only when it is closed.
            Thread(target=webbrowser.open, args=[link], daemon=True).start()
        server.run()
