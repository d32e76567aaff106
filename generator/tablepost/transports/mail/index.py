"""What is known of the mails in a mailbox, so that a pass need not look at each again.

It is kept in the cache, and holds no secret. Without it, one pass is slower.
"""

import hashlib
from collections.abc import Sequence
from contextlib import suppress

import msgspec

from tablepost.cache import cache_folder
from tablepost.errors import TablepostError
from tablepost.files import write_file
from tablepost.transports.mail.incoming import Envelope
from tablepost.transports.mail.tokens import Token


class Entry(msgspec.Struct, array_like=True):
    game: str  # its key; empty if the mail is for none
    id: str = ""
    seals: list[str] = []  # none, unless a person wrote it
    is_marked: bool = False

    @classmethod
    def of(cls, envelope: Envelope, tokens: Sequence[Token], *, is_marked: bool) -> "Entry":
        seals = [] if envelope.is_automatic else [seal(token.secret, envelope.sender or "") for token in tokens]
        return cls(tokens[0].game, envelope.id, seals, is_marked) if tokens else cls("")


def seal(secret: str, address: str) -> str:
    """The same for a seat and for the mails that count as its own."""
    return hashlib.sha256(f"{secret} {address.lower()}".encode(errors="replace")).hexdigest()[:12]


class _Stored(msgspec.Struct):
    entries: dict[str, Entry] = {}
    validity: int = 0  # IMAP's
    last_uid: int = 0


class Index:
    def __init__(self, folder: str) -> None:
        self._path = cache_folder() / "mailboxes" / hashlib.sha256(folder.encode(errors="replace")).hexdigest()
        self._saved, self.known = b"", _Stored()
        with suppress(OSError, msgspec.DecodeError):
            self._saved = self._path.read_bytes()
            self.known = msgspec.json.decode(self._saved, type=_Stored)

    def start_again(self, validity: int) -> None:
        self.known = _Stored(validity=validity)

    def save(self) -> None:
        if (data := msgspec.json.encode(self.known)) != self._saved:
            with suppress(TablepostError, OSError):
                cache_folder().mkdir(mode=0o700, parents=True, exist_ok=True)
                write_file(self._path, data, private=True)
