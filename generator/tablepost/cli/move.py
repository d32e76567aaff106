import re
import sys
from pathlib import Path

import click

from tablepost.cli._options import game_file_argument, output_option
from tablepost.cli._posting import digest_option

MOST_MESSAGE_BYTES = 1_000_000


def _dice(ctx: click.Context, param: click.Parameter, typed: str | None) -> list[int] | None:
    import unicodedata

    if typed is None:
        return None
    faces = unicodedata.normalize("NFKC", typed).replace(",", " ").replace("、", " ").split()
    if any(face not in tuple("123456") for face in faces):
        raise click.BadParameter("give numbers from 1 to 6 with commas between them, such as 3,5.")
    return [int(face) for face in faces]


def _pasted() -> str:
    from tablepost.errors import TablepostError
    from tablepost.text import decode

    data = sys.stdin.buffer.read(MOST_MESSAGE_BYTES + 1)
    if len(data) > MOST_MESSAGE_BYTES:
        raise TablepostError(f"The message is larger than the limit of {MOST_MESSAGE_BYTES / 1e6:g} MB.")
    # A saved mail is known by its header, and its text may be encoded.
    if re.match(rb"(?:\xef\xbb\xbf)?(?:[!-9;-~]+:.*\n(?:[ \t].*\n)*+)*?mime-version:", data, re.I):
        from tablepost.transports.mail.incoming import Unreadable, text_of

        try:
            return text_of(data)
        except Unreadable:
            raise TablepostError("The mail is too tangled to read. Paste its text instead.") from None
    return decode(data, "standard input")


@click.command("move")
@game_file_argument
@click.argument("orders", nargs=-1, required=True)
@click.option("--as", "player", required=True, metavar="NAME", help="Whose orders these are.")
@click.option("--dice", metavar="3,5", callback=_dice, help="Dice rolled elsewhere. The public log says so.")
@click.option("--dry-run", is_flag=True, help="Only check the orders.")
@digest_option
@output_option
def command(
    file: Path, orders: tuple[str, ...], player: str, dice: list[int] | None, dry_run: bool, digest: bool, output: Path
) -> None:
    """Check and apply a player's ORDERS.

    ORDERS are bare orders or a whole message; - reads them, or a saved mail, from standard input.
    """
    from tablepost.host import moves as hosting

    message = _pasted() if orders == ("-",) else " ".join(orders)
    if dry_run:
        click.echo(hosting.dry_run(file, player, message, output))
    else:
        click.echo(hosting.move(file, player, message, output, dice, digest=digest))
