"""A game's output folder: `public/NNNN.*` for everybody, and `private/<player>/NNNN.*` for one player alone."""

import hashlib
import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from itertools import count, pairwise
from operator import call
from pathlib import Path
from typing import Any, NamedTuple

from tablepost.errors import TablepostError
from tablepost.files import safe_name, write_file, write_files
from tablepost.markup.document import Block
from tablepost.markup.formats import WRITERS
from tablepost.parallel import in_forks
from tablepost.referee.game import PUBLIC, Viewer
from tablepost.referee.history import History
from tablepost.reports.report import Report
from tablepost.store.hosted_game import HostedGame

# Holds the game's id, and the first step whose reports may not have been written.
MARKER = ".game"


class Written(NamedTuple):
    path: Path
    reader: str | None  # None for everybody


class _Letter(NamedTuple):
    seat: int | None
    text: str
    strip: bytes | None
    handouts: dict[str, bytes]


class ReportFolder:
    def __init__(self, game: HostedGame, output: Path, lang: str | None = None) -> None:
        """Refuses another game's folder: its readers would be sent the wrong secrets. `lang` overrides theirs."""
        self.game = game
        self.lang = lang
        self.path = output / safe_name(game.name)
        self._unwritten: int | None = None
        with suppress(FileNotFoundError):
            owner, _, unwritten = (self.path / MARKER).read_text(encoding="ascii", errors="replace").partition(" ")
            if owner != game.post.id:
                raise self._taken()
            with suppress(ValueError):
                self._unwritten = max(0, int(unwritten))
            return
        if os.path.exists(self.path / "public") or os.path.exists(self.path / "private"):
            raise self._taken()

    def _taken(self) -> TablepostError:
        return TablepostError(
            f"{self.path} holds the reports of another game. "
            "Move that folder away, give this game's file another name, or choose another place with -o."
        )

    def claim(self, first_step: int) -> None:
        """Call this before saving a step, so that a folder which cannot be written stops the command in time."""
        self._mark(first_step if self._unwritten is None else min(first_step, self._unwritten))

    def catch_up(self) -> list[Written]:
        """Writes each step's reports from the claimed one on, with any that an interrupted command still owes."""
        written = []
        try:
            for step in range(self._unwritten or 0, self.game.match.step + 1):
                written += self.write_step(step)
            self._mark(self.game.match.step + 1)
        except TablepostError as error:
            raise TablepostError(
                f"{error}\nThe game is saved at step {self.game.match.step}, so do not send this again. "
                f"When that is put right, `tablepost report {self.game.path}` writes the missing reports."
            ) from error
        return written

    def as_one_post(self, files: list[Written], since: int | None = None) -> list[Written]:
        """In place of the public `files`, one post from `since` on, or else since players were last asked."""
        match, writer = self.game.match, WRITERS[self.game.post.markup]
        first = _first_step_of_digest(match) if since is None else since
        picture = self.path / "public" / f"{match.step:04}.png"
        report = self._report(PUBLIC, match.step)
        text = public_post(self.game, report, first)
        span = f"{first:04}-{match.step:04}" if first < match.step else f"{first:04}"
        path = self.path / "public" / f"{span}.{writer.suffix}"
        write_file(path, text.encode())
        public = [Written(each, None) for each in ([path] if report.view is None else [path, picture])]
        return [*public, *(file for file in files if file.reader is not None)]

    def _report(self, viewer: Viewer, step: int) -> Report:
        game = self.game
        return Report(game.match, game.name, viewer, self.lang or game.lang_of(viewer), step, padded=True)

    def write_step(self, step: int) -> list[Written]:
        game, public = self.game, self._report(PUBLIC, step)
        # The snapshot takes about as long as all the rest.
        tasks: list[Callable[[], Any]] = [public.snapshot, partial(self._letters, public)]
        png, letters = in_forks(call, tasks)
        written = []
        for seat, text, strip, handouts in letters:
            picture, reader = png if seat is None else strip, None if seat is None else public.names[seat]
            folder = self.path / ("public" if reader is None else f"private/{_folder_name(reader)}")
            files = {folder / f"{step:04}.{WRITERS[game.post.markup].suffix}": text.encode()}
            files |= {folder / f"{step:04}.png": picture} if picture else {}
            write_files(files, private=seat is not None)
            written += [Written(path, reader) for path in files]
            written += [self.write_file(seat, safe_name(name), data) for name, data in handouts.items()]
        return written

    def _letters(self, public: Report) -> list[_Letter]:
        """For everybody, and then for each seat that has news of its own."""
        game, step = self.game, public.step
        letters = [_Letter(None, public_post(game, public, step), None, {})]
        for index, seat in enumerate(game.match.seats(step)):
            if seat.bot:
                continue
            report = self._report(index, step)
            changed = report.has_new_secrets()
            if changed or report.has_private_events() or report.words.lang != public.words.lang:
                text = WRITERS[game.post.markup].write(report.document(page=game.post.page_url(index)))
                letters.append(_Letter(index, text, report.secret_strip() if changed else None, report.handouts(step)))
        return letters

    def write_document(self, seat: int | None, stem: str, blocks: Sequence[Block], *, replaces: bool = True) -> Written:
        """Something to pass on that is no report. It `replaces` the last of its kind, or gets the next number."""
        writer = WRITERS[self.game.post.markup]
        names = (f"{stem}{f'-{number}' * (number > 1)}.{writer.suffix}" for number in count(1))
        name = next(name for name in names if replaces or not (self._folder_of(seat) / name).exists())
        return self.write_file(seat, name, writer.write(blocks).encode())

    def _folder_of(self, seat: int | None) -> Path:
        return self.path / ("public" if seat is None else f"private/{_folder_name(self.game.match.names()[seat])}")

    def write_file(self, seat: int | None, name: str, data: bytes) -> Written:
        reader = None if seat is None else self.game.match.names()[seat]
        path = self._folder_of(seat) / name
        if self._unwritten is None:
            self.claim(self.game.match.step + 1)
        write_file(path, data, private=reader is not None)
        return Written(path, reader)

    def _mark(self, unwritten: int) -> None:
        write_file(self.path / MARKER, f"{self.game.post.id} {unwritten}".encode(errors="replace"))
        self._unwritten = unwritten


def public_post(game: HostedGame, report: Report, since: int) -> str:
    """In the game's markup. It shows its picture only from an address: a link to the file beside it would be broken."""
    picture = None if report.view is None else game.post.picture_url(report.step)
    return WRITERS[game.post.markup].write(report.document(since=since, picture=picture, page=game.post.page_url(None)))


def _first_step_of_digest(history: History) -> int:
    log = history.log
    # The steps at which the game stood still, and so might have been posted.
    pauses = [entry for entry, after in pairwise(log) if after.by not in ("bot", "auto") and after.kind != "start"]
    return next((entry.step + 1 for entry in pauses if entry.prompt == pauses[-1].prompt), 0)


def _folder_name(player: str) -> str:
    """Two players never share a folder, even where their names are made safe in the same way."""
    name = safe_name(player)
    return name if name == player else f"{name}-{hashlib.sha256(player.encode()).hexdigest()[:8]}"
