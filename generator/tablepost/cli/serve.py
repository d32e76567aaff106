from pathlib import Path

import click

from tablepost.cli._options import PATH
from tablepost.cli._posting import settings_option, url_option


@click.command("serve")
@click.argument("paths", nargs=-1, required=True, type=PATH, metavar="DIR|FILE...")
@click.option("--port", type=click.IntRange(0, 65535), default=8400, metavar="N", help="[default: 8400]")
@click.option("--bind", default="127.0.0.1", metavar="ADDRESS", help="Where to listen.  [default: 127.0.0.1]")
@url_option
@settings_option
def command(paths: tuple[Path, ...], port: int, bind: str, url: str | None, settings: Path | None) -> None:
    """Serve each seat's page, and make the passes of every transport that is set up.

    Games that are put into a DIR later are served too. `links` gives the players' links.
    """
    import sys

    from tablepost.errors import TablepostError
    from tablepost.host.configure import checked_url
    from tablepost.host.links import Links
    from tablepost.web.server import Server, listening

    if missing := next((path for path in paths if not path.exists()), None):
        raise TablepostError(f"There is no folder or game {missing}.")
    if url is not None:
        checked_url(url)
    server = Server(paths, listening(bind, port), url, click.echo)
    games = [served.game for served in server.games.in_play() if served.game]
    click.echo(f"Serving {len(games)} game{'s' * (len(games) != 1)} at {server.address}. Ctrl-C stops it.")
    click.echo("`tablepost links FILE` gives a game's links, and with --host your own page's.")
    if games and sys.stdout.isatty():  # Anything else may be a log.
        click.echo(f"Your page: {Links.of(games[0]).host}")
    for warning in server.warnings():
        click.echo(warning, err=True)
    server.make_passes(settings)
    server.run()
