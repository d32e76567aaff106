from pathlib import Path

import click

from tablepost.cli._options import PATH
from tablepost.cli._posting import check_option, finish, games_argument, quiet_option, settings_option


@click.command("mail")
@games_argument
@click.option("--inbox", type=PATH, metavar="DIR", help="Read .eml files from here, with no server.")
@click.option("--outbox", type=PATH, metavar="DIR", help="Write .eml files here.")
@click.option("--from", "address", metavar="ADDRESS", help="The referee's address, with --outbox.")
@settings_option
@check_option
@click.option("-o", "--output", type=PATH, metavar="DIR", help="Also write new steps' reports, to paste into a forum.")
@quiet_option
def command(
    files: tuple[Path, ...],
    inbox: Path | None,
    outbox: Path | None,
    address: str | None,
    settings: Path | None,
    check: bool,
    output: Path | None,
    quiet: bool,
) -> None:
    """Read new mail, apply it, and send what is due.

    Each FILE is a game, or a folder of games.
    """
    from tablepost.host.seats import checked_address
    from tablepost.transports.mail.outgoing import Sender
    from tablepost.transports.mail.transport import MailTransport
    from tablepost.transports.passes import check_settings, make_pass, unreached
    from tablepost.transports.settings import HostSettings

    if (inbox is None) != (outbox is None):
        raise click.UsageError("Give both --inbox and --outbox, or neither.")
    if inbox is not None and outbox is not None and inbox.resolve() == outbox.resolve():
        raise click.UsageError("--inbox and --outbox must be different folders.")
    if address is not None and outbox is None:
        raise click.UsageError("--from is for --outbox. With a server, the address is in the settings.")
    if check and inbox is not None:
        raise click.UsageError("--check tests the servers in your settings. Folders need none.")
    if check:
        finish(*check_settings("mail", files, HostSettings(settings)), quiet=quiet)
        return
    if not files:
        raise click.UsageError("Name the games: files, or a folder of them.")
    hosts = HostSettings(settings)
    folders = None if inbox is None or outbox is None else (inbox, outbox)
    sender = None if address is None else Sender(checked_address(address))
    run = make_pass("mail", files, hosts, mail=MailTransport(hosts, folders=folders, sender=sender))
    if output is not None:
        run.write_posts(output)
    finish(unreached(run, files) + run.news, run.problems, run.questions, quiet=quiet)
