"""Mail as folders of `.eml` files."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from tablepost.errors import TablepostError
from tablepost.files import safe_name, write_file
from tablepost.transports.mail.boxes import Waiting
from tablepost.transports.mail.incoming import MOST_HEADER_BYTES, MOST_MAIL_BYTES, Envelope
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

    def waiting(self) -> Iterator[Waiting]:
        found = []
        for path in self.path.iterdir():
            if path.suffix.lower() != ".eml" or path.name.startswith(".") or not path.is_file():
                continue
            try:
                with path.open("rb") as file:
                    status, date = os.fstat(file.fileno()), Envelope(file.read(MOST_HEADER_BYTES)).date
                found.append((date or status.st_mtime, path.name, status.st_size))
            except FileNotFoundError:
                continue  # Another pass has taken it.
            except OSError as error:
                self.unread.append(f"{path} cannot be read: {error.strerror}.")
        for _, name, size in sorted(found):
            start = b""
            with suppress(FileNotFoundError), (self.path / name).open("rb") as file:
                start = file.read(MOST_HEADER_BYTES)
            yield Waiting(name, Envelope(start), size)

    def fetch(self, mail: Waiting) -> bytes:
        with (self.path / mail.handle).open("rb") as file:
            return file.read(MOST_MAIL_BYTES)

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
