"""`mail`: one pass over any number of games that share a mailbox."""

import time
from collections.abc import Sequence
from pathlib import Path

from tablepost.errors import TablepostError, excerpt
from tablepost.post.times import Now
from tablepost.store.hosted_game import HostedGame
from tablepost.store.post_state import Letter
from tablepost.transports.discord.webhook import Announcer
from tablepost.transports.mail.account import Server, read_sender
from tablepost.transports.mail.boxes import Inbox, Outbox
from tablepost.transports.mail.folders import InboxFolder, OutboxFolder
from tablepost.transports.mail.outgoing import Sender, compose
from tablepost.transports.mail.reading import read_inbox
from tablepost.transports.polling import Pass
from tablepost.transports.settings import HostSettings


def mail_pass(
    paths: Sequence[Path],
    settings: HostSettings,
    *,
    folders: tuple[Path, Path] | None = None,
    sender: Sender | None = None,
    output: Path | None = None,
    now: Now = time.time,
) -> Pass:
    """`folders` are an inbox and an outbox, to use in place of the servers."""
    inbox: Inbox
    outbox: Outbox
    if folders is None:
        from tablepost.transports.mail.imap import ImapInbox
        from tablepost.transports.mail.smtp import SmtpOutbox

        referee = read_sender(settings)
        inbox = ImapInbox(Server(settings, "imap", referee.address))
        outbox = SmtpOutbox(Server(settings, "smtp", referee.address), referee.address)
    else:
        referee, inbox, outbox = sender or Sender(), InboxFolder(folders[0]), OutboxFolder(folders[1])

    def send(game: HostedGame, letter: Letter) -> None:
        assert letter.seat is not None
        mail = compose(game, letter, referee, now())
        # Nothing in the name depends on what the letter says.
        reader = game.match.names()[letter.seat]
        outbox.send(mail, f"{excerpt(game.name, 20)}-{letter.number:05}-{letter.id}-{reader}")
        contact = game.post.contacts[letter.seat]
        contact.thread = [*contact.thread[:1], mail.message_id]

    run = Pass(paths, "mail", now)
    for path, post in run.games.values():
        if path in paths and not any(contact.address for contact in post.contacts):
            run.news.append(f"{path.stem}: no seat has an address. `tablepost seat` gives one.")
    read_inbox(run, inbox)
    run.keep_time()
    try:
        run.deliver({"mail": send, "discord": Announcer(settings, now).send})
    finally:
        outbox.close()
    if output is not None:
        run.write_posts(output)
    return run


def check_mail(settings: HostSettings) -> tuple[list[str], list[str]]:
    """What works and what does not. Nothing is sent, and no mail is changed."""
    from tablepost.transports.mail.imap import ImapInbox
    from tablepost.transports.mail.smtp import SmtpOutbox

    address, working, problems = read_sender(settings).address, [], []
    try:
        inbox = ImapInbox(Server(settings, "imap", address))
        with inbox.opened():
            waiting = sum(bool(mail.envelope.tokens) for mail in inbox.waiting())
        working.append(f"{inbox.server}: {_secured(inbox.server)}, logged in; mails waiting for games: {waiting}.")
    except TablepostError as error:
        problems.append(str(error))
    try:
        outbox = SmtpOutbox(Server(settings, "smtp", address), address)
        try:
            outbox.check()
        finally:
            outbox.close()
        working.append(f"{outbox.server}: {_secured(outbox.server)}, and it takes mail from {address}.")
    except TablepostError as error:
        problems.append(str(error))
    return working, list(dict.fromkeys(problems))


def _secured(server: Server) -> str:
    return "no TLS" if server.security == "none" else "certificate verified"
