from pathlib import Path
from typing import Any

import click

from tablepost.cli._options import LANGUAGES, choice, game_file_argument
from tablepost.cli._posting import account_option, zone_option


@click.command("seat")
@game_file_argument
@click.argument("player")
@click.option("--address", metavar="ADDRESS", help="A new mail address, which gets a new secret; or none.")
@click.option("--new-secret", is_flag=True, help="End the seat's mail secret and its link, and make new ones.")
@account_option
@click.option("--discord-id", metavar="ID", help="The user whom Discord's webhook pings on this seat's turn; or none.")
@click.option("--lang", type=LANGUAGES, help="The player's language.")
@zone_option
@click.option("--auto", metavar="CHOICES", help="The routine choices left to the bot, such as forget; or off.")
@click.option("--holiday", metavar="TIME|DATE", help="No deadline for so long, or until after that day; or off.")
@click.option("--notify", type=choice("turn", "all"), help="Mail only when asked something, or at every question.")
def command(file: Path, player: str, **change: Any) -> None:
    """Show or change how PLAYER is reached.

    To give the seat to someone else, use `replace`.
    """
    from tablepost.host.seats import SeatChange, change_seat

    click.echo(change_seat(file, player, SeatChange(**change)))
