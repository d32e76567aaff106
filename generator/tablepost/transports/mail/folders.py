"""Mail as folders of `.eml` files."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from tablepost.errors import TablepostError
from tablepost.files import safe_name, write_file
from tablepost.transports.mail.boxes import Waiting
from tablepost.transports.mail.incoming import MOST_HEADER_BYTES, MOST_MAIL_BYTES, Envelope
from tablepost.transports.mail.index import Entry, Index
from tablepost.transports.mail.outgoing import Outgoing

HANDLED = "handled"


class InboxFolder:
    """A mail that has been dealt with moves to the folder `handled` inside this one."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.unread: list[str] = []

    @contextmanager
    def opened(self) -> Iterator[None]:
        if not os.path.lexists(self.path):
            self.path.mkdir(parents=True, exist_ok=True)
        if not self.path.is_dir():
            raise TablepostError(f"The inbox {self.path} is not a folder.")
        yield

    def waiting(self, is_wanted: Callable[[Entry], bool]) -> list[Waiting]:
        index = Index(os.path.realpath(self.path))
        known, handled = index.known.entries, self._names(HANDLED)
        for name in handled - known.keys():
            for _, mail in self._read(HANDLED, name):
                known[name] = Entry.of(mail.envelope, mail.envelope.tokens, is_marked=True)
        index.known.entries = known = {name: entry for name, entry in known.items() if name in handled}
        index.save()
        places = [(HANDLED, name) for name, entry in known.items() if is_wanted(entry)]
        places += [("", name) for name in self._names("")]
        found = [each for place in places for each in self._read(*place)]
        return [mail for _, mail in sorted(found, key=lambda each: (each[0], each[1].handle))]

    def _names(self, folder: str) -> set[str]:
        names = os.listdir(self.path / folder) if os.path.isdir(self.path / folder) else []
        return {name for name in names if name.lower().endswith(".eml") and not name.startswith(".")}

    def _read(self, folder: str, name: str) -> Iterator[tuple[float, Waiting]]:
        """The mail and its time, unless another pass has taken it."""
        path = self.path / folder / name
        try:
            if path.is_file():
                with path.open("rb") as file:
                    status, envelope = os.fstat(file.fileno()), Envelope(file.read(MOST_HEADER_BYTES))
                yield envelope.date or status.st_mtime, Waiting(folder, name, envelope, status.st_size, bool(folder))
        except FileNotFoundError:
            return
        except OSError as error:
            self.unread.append(f"{path} cannot be read: {error.strerror}.")

    def fetch(self, mail: Waiting, most: int = MOST_MAIL_BYTES) -> bytes:
        with (self.path / mail.folder / mail.handle).open("rb") as file:
            return file.read(most)

    def mark(self, mail: Waiting) -> None:
        # A folder that cannot be changed does no harm, since the game knows what it has seen.
        with suppress(OSError):
            (self.path / HANDLED).mkdir(exist_ok=True)
            names = (mail.handle if copy == 0 else f"{copy}-{mail.handle}" for copy in count())
            free = next(path for name in names if not os.path.lexists(path := self.path / HANDLED / name))
            os.replace(self.path / mail.handle, free)


class OutboxFolder:
    def __init__(self, path: Path) -> None:
        self.path = path

    def send(self, mail: Outgoing, name: str) -> None:
        """A letter that is written again after a crash replaces its first copy."""
        write_file(self.path / f"{safe_name(name)}.eml", mail.data, private=True, durable=True)

    def check(self) -> None:
        self.path.mkdir(parents=True, exist_ok=True)

    def close(self) -> None:
        """There is no connection to end."""
