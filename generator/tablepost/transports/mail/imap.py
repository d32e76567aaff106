"""The inbox on an IMAP server."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from imapclient import IMAPClient
from imapclient.exceptions import IMAPClientAbortError, IMAPClientError

from tablepost.errors import excerpt, quoted
from tablepost.transports.mail.account import Server
from tablepost.transports.mail.boxes import Waiting
from tablepost.transports.mail.incoming import FIELDS, MOST_HEADER_BYTES, MOST_MAIL_BYTES, Envelope
from tablepost.transports.settings import TIMEOUT_SECONDS, connection_trouble, tls_context

# Our own mark, and not \Seen: a host who glances at the mailbox must not make a move vanish.
KEYWORD = "$Tablepost"
_BATCH = 100


class ImapInbox:
    def __init__(self, server: Server) -> None:
        self.server = server
        self.unread: list[str] = []
        self._client: Any = None
        self._has_keywords = True

    def __str__(self) -> str:
        return self.server.described()

    @contextmanager
    def opened(self) -> Iterator[None]:
        try:
            with self._explaining():
                self._connect()
            yield
        finally:
            if self._client is not None:
                with suppress(OSError, IMAPClientError):
                    self._client.logout()
                with suppress(OSError, IMAPClientError):
                    self._client.shutdown()

    def _connect(self) -> None:
        server, secret = self.server, self.server.secret
        context = None if server.security == "none" else tls_context(server.certificates)
        self._client = client = IMAPClient(
            server.host, server.port, ssl=server.security == "tls", ssl_context=context, timeout=TIMEOUT_SECONDS
        )
        if server.security == "starttls":
            if not client.has_capability("STARTTLS"):
                raise server.trouble("it does not offer STARTTLS, so no password was sent. Try `security: tls`.")
            client.starttls(context)
        try:
            if server.uses_token:
                client.oauth2_login(server.user, secret)
            elif (server.user + secret).isascii():
                client.login(server.user, secret)
            else:
                client.plain_login(server.user, secret)
        except IMAPClientError:
            raise server.refused_login() from None
        try:
            selected = client.select_folder(server.folder)
        except IMAPClientAbortError:
            raise
        except IMAPClientError:
            raise server.trouble(f"the folder {quoted(server.folder)} cannot be opened. Check `folder`.") from None
        self._has_keywords = bool({b"\\*", KEYWORD.encode()} & set(selected.get(b"PERMANENTFLAGS", [b"\\*"])))

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except (OSError, UnicodeError) as error:
            raise self.server.trouble(connection_trouble(error, self.server.host)) from None
        except IMAPClientError as error:
            raise self.server.trouble(f"it failed with “{excerpt(str(error), 200)}”.") from None

    def waiting(self) -> Iterator[Waiting]:
        with self._explaining():
            unmarked = ["UNKEYWORD", KEYWORD] if self._has_keywords else ["UNANSWERED"]
            uids = sorted(self._client.search([*unmarked, "UNDELETED"]))
        wanted = f"BODY.PEEK[HEADER.FIELDS ({' '.join(FIELDS).upper()})]<0.{MOST_HEADER_BYTES}>"
        for start in range(0, len(uids), _BATCH):
            with self._explaining():
                fetched = self._client.fetch(uids[start : start + _BATCH], ["RFC822.SIZE", wanted])
            for uid, parts in sorted(fetched.items()):
                yield Waiting(str(uid), Envelope(_body(parts)), parts.get(b"RFC822.SIZE", 0))

    def fetch(self, mail: Waiting) -> bytes:
        with self._explaining():
            fetched = self._client.fetch([int(mail.handle)], [f"BODY.PEEK[]<0.{MOST_MAIL_BYTES}>"])
        if not (data := _body(fetched.get(int(mail.handle), {}))):
            raise self.server.trouble("a mail vanished while it was being read.")
        return data

    def mark(self, mail: Waiting) -> None:
        # An automatic mail may be our own report to a host who plays from this mailbox, and has yet to read it.
        flags = [KEYWORD if self._has_keywords else "\\Answered", *["\\Seen"] * (not mail.envelope.is_automatic)]
        with self._explaining():
            self._client.add_flags([int(mail.handle)], flags, silent=True)


def _body(parts: dict[bytes, Any]) -> bytes:
    """Servers differ in how they spell the section that was asked for."""
    return next((value for key, value in parts.items() if key.startswith(b"BODY[") and isinstance(value, bytes)), b"")
