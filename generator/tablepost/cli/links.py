from pathlib import Path

import click

from tablepost.cli._options import game_file_argument
from tablepost.cli._posting import url_option


@click.command("links")
@game_file_argument
@url_option
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@click.option("--host", "for_host", is_flag=True, help="Give the link of your own page too, which lists every game.")
@click.option("--renew", is_flag=True, help="End the public link and yours. For a seat's, use `seat --new-secret`.")
def command(file: Path, url: str | None, as_json: bool, for_host: bool, renew: bool) -> None:
    """Give the links of a game's pages, which `serve` answers.

    Send each player their own link, and no other: whoever has it holds that seat. The game keeps a --url.
    """
    import json

    from tablepost.host.links import give_links

    links = give_links(file, url, renew=renew)
    if as_json:
        found = {"public": links.public, "seats": links.seats} | ({"host": links.host} if for_host else {})
        click.echo(json.dumps(found, ensure_ascii=False, indent=2))
        return
    titled = [("For everybody", links.public), *((f"For {name} alone", link) for name, link in links.seats.items())]
    for title, link in titled + [("For you, the host", links.host)] * for_host:
        click.echo(f"{title}:\n  {link}")
