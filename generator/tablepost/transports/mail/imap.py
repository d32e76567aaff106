"""The inbox and the junk folder on an IMAP server."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

from imapclient import IMAPClient
from imapclient.exceptions import IMAPClientAbortError, IMAPClientError
from imapclient.imapclient import JUNK

from tablepost.errors import excerpt, quoted
from tablepost.transports.mail.account import PASSING_ADVICE, Server
from tablepost.transports.mail.boxes import Waiting, tokens_of
from tablepost.transports.mail.incoming import FIELDS, MOST_HEADER_BYTES, MOST_MAIL_BYTES, Envelope
from tablepost.transports.mail.index import Entry, Index
from tablepost.transports.settings import TIMEOUT_SECONDS, connection_trouble, tls_context

# Our own mark, and not \Seen: a host who glances at the mailbox must not make a move vanish.
KEYWORD = "$Tablepost"
_BATCH = 100
# RFC 5530's codes, and the words of Gmail and Exchange.
_PASSING = re.compile(
    r"\[(UNAVAILABLE|INUSE|LIMIT|SERVERBUG)\]|too many|try again|temporar|not connected|throttl|bandwidth", re.I
)


class ImapInbox:
    def __init__(self, server: Server) -> None:
        self.server = server
        self.unread: list[str] = []
        self._client: Any = None
        self._selected: str | None = None
        self._mark = KEYWORD
        self._indexes: dict[str, Index] = {}

    def __str__(self) -> str:
        return self.server.described()

    @contextmanager
    def opened(self) -> Iterator[None]:
        try:
            with self._explaining():
                self._connect()
            yield
        finally:
            for index in self._indexes.values():
                index.save()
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
        except IMAPClientError as error:
            words = _words(error)
            raise server.refused_login(words, is_passing=_is_passing(error)) from None

    def _select(self, folder: str) -> dict[bytes, Any]:
        try:
            selected: dict[bytes, Any] = self._client.select_folder(folder)
        except IMAPClientError as error:
            advice = PASSING_ADVICE if _is_passing(error) else "Check `folder`."
            raise self.server.trouble(
                f"the folder {quoted(folder)} cannot be opened: “{_words(error)}”. {advice}"
            ) from None
        has_keywords = {b"\\*", KEYWORD.encode()} & set(selected.get(b"PERMANENTFLAGS", [b"\\*"]))
        self._selected, self._mark = folder, KEYWORD if has_keywords else "\\Answered"
        return selected

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except (OSError, UnicodeError) as error:
            raise self.server.trouble(connection_trouble(error, self.server.host)) from None
        except IMAPClientError as error:
            advice = f" {PASSING_ADVICE}" * _is_passing(error)
            raise self.server.trouble(f"it failed with “{_words(error)}”.{advice}") from None

    def waiting(self, is_wanted: Callable[[Entry], bool]) -> list[Waiting]:
        with self._explaining():
            found = self._waiting_in(self.server.folder, is_wanted)
            junk = self._client.find_special_folder(JUNK)
            if junk not in (None, self.server.folder):
                found += self._waiting_in(junk, is_wanted)
        return [mail for _, mail in sorted(found, key=lambda each: each[0])]

    def _waiting_in(self, folder: str, is_wanted: Callable[[Entry], bool]) -> list[tuple[float, Waiting]]:
        selected = self._select(folder)
        index = self._indexes[folder] = Index(f"{self.server} {self.server.user} {folder}")
        validity, last_uid = selected.get(b"UIDVALIDITY", 0), index.known.last_uid
        if validity != index.known.validity or selected.get(b"UIDNEXT", last_uid + 1) <= last_uid:
            index.start_again(validity)
        known = index.known
        first = known.last_uid + 1
        # `N:*` gives the last mail even when its UID is below N.
        listed = [] if selected.get(b"UIDNEXT") == first else self._client.search(["UID", f"{first}:*"])
        new = [uid for uid in listed if uid >= first]
        for _, mail in self._headers(folder, sorted(new)):
            if tokens := tokens_of(self, mail):
                known.entries[mail.handle] = Entry.of(mail.envelope, tokens, is_marked=mail.is_marked)
            known.last_uid = int(mail.handle)
        wanted = {uid: entry for uid, entry in known.entries.items() if is_wanted(entry)}
        found = list(self._headers(folder, sorted(map(int, wanted)), deleted=False))
        for _, mail in found:
            wanted.pop(mail.handle).is_marked = mail.is_marked
        known.entries = {uid: entry for uid, entry in known.entries.items() if uid not in wanted}
        return found

    def _headers(self, folder: str, uids: Sequence[int], *, deleted: bool = True) -> Iterator[tuple[float, Waiting]]:
        """Each with the time at which it came."""
        header = f"BODY.PEEK[HEADER.FIELDS ({' '.join(FIELDS).upper()})]<0.{MOST_HEADER_BYTES}>"
        for start in range(0, len(uids), _BATCH):
            fetched = self._client.fetch(uids[start : start + _BATCH], ["RFC822.SIZE", "FLAGS", "INTERNALDATE", header])
            for uid, parts in sorted(fetched.items()):
                flags, came = {flag.lower() for flag in parts.get(b"FLAGS", ())}, parts.get(b"INTERNALDATE")
                if deleted or b"\\deleted" not in flags:
                    size, is_marked = parts.get(b"RFC822.SIZE", 0), self._mark.lower().encode() in flags
                    yield (
                        came.timestamp() if came else 0,
                        Waiting(folder, str(uid), Envelope(_body(parts)), size, is_marked),
                    )

    def fetch(self, mail: Waiting, most: int = MOST_MAIL_BYTES) -> bytes:
        with self._in_folder_of(mail):
            fetched = self._client.fetch([int(mail.handle)], [f"BODY.PEEK[]<0.{most}>"])
        if not (data := _body(fetched.get(int(mail.handle), {}))):
            raise self.server.trouble("a mail vanished while it was being read.")
        return data

    def mark(self, mail: Waiting) -> None:
        with self._in_folder_of(mail):
            # An automatic mail may be our own report to a host who plays from this mailbox, and has yet to read it.
            flags = [self._mark, *["\\Seen"] * (not mail.envelope.is_automatic)]
            self._client.add_flags([int(mail.handle)], flags, silent=True)
        self._indexes[mail.folder].known.entries[mail.handle].is_marked = True

    @contextmanager
    def _in_folder_of(self, mail: Waiting) -> Iterator[None]:
        with self._explaining():
            if self._selected != mail.folder:
                self._select(mail.folder)
            yield


def _words(error: IMAPClientError) -> str:
    """The server's own, without the wrapping that imaplib gives them."""
    found = re.search(r"""b(['"])(.*)\1""", str(error))
    return excerpt(found[2] if found else str(error), 300).rstrip(".")


def _is_passing(error: IMAPClientError) -> bool:
    return isinstance(error, IMAPClientAbortError) or bool(_PASSING.search(str(error)))


def _body(parts: dict[bytes, Any]) -> bytes:
    """Servers differ in how they spell the section that was asked for."""
    return next((value for key, value in parts.items() if key.startswith(b"BODY[") and isinstance(value, bytes)), b"")
