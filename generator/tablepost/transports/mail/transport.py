"""Any number of games that share a mailbox."""

import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from tablepost.errors import excerpt
from tablepost.post.times import Now
from tablepost.store.hosted_game import HostedGame
from tablepost.store.post_state import Letter, Post
from tablepost.transports.mail.account import Server, read_sender
from tablepost.transports.mail.boxes import Inbox, Outbox
from tablepost.transports.mail.folders import InboxFolder, OutboxFolder
from tablepost.transports.mail.outgoing import Sender, compose
from tablepost.transports.mail.reading import read_inbox
from tablepost.transports.protocol import Incoming, PassView
from tablepost.transports.settings import HostSettings


class MailTransport:
    """`folders` are an inbox and an outbox, to use in place of the servers."""

    def __init__(
        self,
        settings: HostSettings,
        now: Now = time.time,
        sleep: Callable[[float], None] = time.sleep,
        *,
        folders: tuple[Path, Path] | None = None,
        sender: Sender | None = None,
    ) -> None:
        self.now = now
        self.inbox: Inbox
        self.outbox: Outbox
        if folders is None:
            from tablepost.transports.mail.imap import ImapInbox
            from tablepost.transports.mail.smtp import SmtpOutbox

            self.sender = read_sender(settings)
            self.inbox = ImapInbox(Server(settings, "imap", self.sender.address))
            self.outbox = SmtpOutbox(Server(settings, "smtp", self.sender.address), self.sender.address)
        else:
            self.sender, self.inbox, self.outbox = sender or Sender(), InboxFolder(folders[0]), OutboxFolder(folders[1])

    def receive(self, run: PassView) -> Iterator[Incoming]:
        return read_inbox(run, self.inbox)

    def carries(self, post: Post, letter: Letter) -> bool:
        return letter.channel == "mail"

    def send(self, game: HostedGame, letter: Letter) -> None:
        mail = compose(game, letter, self.sender, self.now())
        # Nothing in the name depends on what the letter says.
        self.outbox.send(mail, f"{excerpt(game.name, 20)}-{letter.number:05}-{letter.id}-{game.reader_of(letter)}")
        if letter.seat is not None:
            contact = game.post.contacts[letter.seat]
            contact.thread = [*contact.thread[:1], mail.message_id]

    def check(self, paths: Sequence[Path]) -> Iterator[Callable[[], str]]:
        def reading() -> str:
            with self.inbox.opened():
                waiting = len(self.inbox.waiting(lambda entry: not entry.is_marked))
            return f"{self.inbox}, logged in; mails waiting for games: {waiting}."

        def sending() -> str:
            self.outbox.check()
            return f"{self.outbox}, and it takes mail from {self.sender.address}."

        return iter((reading, sending))

    def close(self) -> None:
        self.outbox.close()
