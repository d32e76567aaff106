"""`tablepost pull`: a pack's tables from the web."""

import click

from tablepost.cli._reading import encoding_option


@click.command("pull", short_help="Fetch a pack's tables from Google Sheets or the web.")
@click.argument("pack")
@encoding_option
def command(pack: str) -> None:
    """Fetch each table that has a `url` in pack.yaml, over HTTPS, and save it as the table's file.

    Each address is shown before it is called. A sign-in page or a failure leaves the old file as it was.
    """
    from tablepost.jobs.pulling import pull

    pull(pack, click.echo)
