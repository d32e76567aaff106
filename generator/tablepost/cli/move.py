import re
import sys
from pathlib import Path

import click

from tablepost.cli._options import game_file_argument, output_option
from tablepost.cli._posting import digest_option, show_done
from tablepost.cli._reading import encoding_option

MOST_MESSAGE_BYTES = 1_000_000


def _dice(ctx: click.Context, param: click.Parameter, typed: str | None) -> list[int] | None:
    import unicodedata

    if typed is None:
        return None
    faces = unicodedata.normalize("NFKC", typed).replace(",", " ").replace("、", " ").split()
    return [int(face) if face.isdecimal() and len(face) < 5 else 0 for face in faces]


def _check_dice(dice: list[int], file: Path) -> None:
    from tablepost.store.hosted_game import open_game

    most = open_game(file).match.game.most_die_faces if max(dice, default=0) > 6 else 6
    if not all(1 <= face <= most for face in dice):
        raise click.BadParameter(
            f"give numbers from 1 to {most} with commas between them, such as 3,5.", param_hint="'--dice'"
        )


def _pasted() -> str:
    from tablepost.errors import TablepostError
    from tablepost.text import decode

    data = sys.stdin.buffer.read(MOST_MESSAGE_BYTES + 1)
    if len(data) > MOST_MESSAGE_BYTES:
        raise TablepostError(f"The message is larger than the limit of {MOST_MESSAGE_BYTES / 1e6:g} MB.")
    # A saved mail is known by its header, and its text may be encoded.
    if re.match(rb"(?:\xef\xbb\xbf)?(?:[!-9;-~]+:.*\n(?:[ \t].*\n)*+)*?mime-version:", data, re.I):
        from tablepost.transports.mail.incoming import TangledMail, text_of

        try:
            return text_of(data)
        except TangledMail:
            raise TablepostError("The mail is too tangled to read. Paste its text instead.") from None
    return decode(data, "standard input")


@click.command("move")
@game_file_argument
@click.argument("orders", nargs=-1)
@click.option("--as", "players", multiple=True, metavar="NAME", help="Whose orders these are; once for each ORDERS.")
@click.option("--bot", is_flag=True, help="The bot makes this one move, in place of ORDERS.")
@click.option("--dice", metavar="3,5", callback=_dice, help="Dice rolled elsewhere. The public log says so.")
@click.option("--dry-run", is_flag=True, help="Only check the orders.")
@digest_option
@encoding_option
@output_option
def command(
    file: Path,
    orders: tuple[str, ...],
    players: tuple[str, ...],
    bot: bool,
    dice: list[int] | None,
    dry_run: bool,
    digest: bool,
    output: Path,
) -> None:
    """Check and apply players' ORDERS.

    ORDERS are bare orders or a whole message; - reads them, or a saved mail, from standard input. With - and no
    --as, paste several posts, each beginning with its writer's name and a colon.
    """
    from tablepost.host import moves

    _check_dice(dice or [], file)
    if bot:
        if orders or len(players) != 1 or dice or dry_run:
            raise click.UsageError("--bot takes one --as, and no ORDERS, --dice or --dry-run.")
        from tablepost.host.changes import bot_move

        show_done(bot_move(file, players[0], output))
        return
    if not orders or (not players and orders != ("-",)):
        raise click.UsageError("Missing option '--as'." if orders else "Missing argument 'ORDERS...'.")
    if len(players) > 1 and (len(orders) != len(players) or orders.count("-") > 1):
        raise click.UsageError("Give each --as its own ORDERS, in quotation marks.")
    texts = orders if len(players) > 1 else [" ".join(orders)]
    posts = [
        moves.Posted(name, _pasted() if text == "-" else text)
        for name, text in zip(players or [None], texts, strict=True)
    ]
    show_done(moves.dry_run(file, posts, output) if dry_run else moves.move(file, posts, output, dice, digest=digest))
