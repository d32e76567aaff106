"""A game's output folder: `public/NNNN.*` for everybody, and `private/<player>/NNNN.*` for one player alone."""

import hashlib
import os
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from tablepost.errors import TablepostError
from tablepost.files import safe_name, write_file, write_files
from tablepost.markup.document import Block
from tablepost.markup.formats import WRITERS
from tablepost.referee.game import PUBLIC, Viewer
from tablepost.referee.history import History
from tablepost.reports.report import Report
from tablepost.store.hosted_game import HostedGame

# Holds the game's id, and the first step whose reports may not have been written.
MARKER = ".game"


class Written(NamedTuple):
    path: Path
    reader: str | None  # None for everybody


class ReportFolder:
    def __init__(self, game: HostedGame, output: Path) -> None:
        """Refuses another game's folder: its readers would be sent the wrong secrets."""
        self.game = game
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

    def write_digest(self) -> list[Written]:
        """One post for all the steps since players were last asked for something. Its picture is the latest step's."""
        match, writer = self.game.match, WRITERS[self.game.post.markup]
        first, picture = _first_step_of_digest(match), self.path / "public" / f"{match.step:04}.png"
        report = self._report(PUBLIC, match.step)
        text = writer.write(report.document(since=first, picture=None if report.view is None else picture.name))
        span = f"{first:04}-{match.step:04}" if first < match.step else f"{first:04}"
        path = self.path / "public" / f"{span}.{writer.suffix}"
        write_file(path, text.encode())
        return [Written(each, None) for each in ([path] if report.view is None else [path, picture])]

    def _report(self, viewer: Viewer, step: int) -> Report:
        game = self.game
        lang = game.lang_of(viewer) if isinstance(viewer, int) else game.match.header.lang
        return Report(game.match, game.name, viewer, lang, step, padded=True)

    def write_step(self, step: int) -> list[Written]:
        game, writer = self.game, WRITERS[self.game.post.markup]
        text, image = f"{step:04}.{writer.suffix}", f"{step:04}.png"

        def write(folder: Path, content: str, png: bytes | None, reader: str | None) -> list[Written]:
            files = {folder / text: content.encode()} | ({folder / image: png} if png else {})
            write_files(files, private=reader is not None)
            return [Written(path, reader) for path in files]

        report = self._report(PUBLIC, step)
        png = report.snapshot()
        written = write(self.path / "public", writer.write(report.document(picture=image if png else None)), png, None)
        for index, seat in enumerate(game.match.seats(step)):
            if seat.bot:
                continue
            report = self._report(index, step)
            changed = report.has_new_secrets()
            if changed or report.has_private_events():
                png = report.secret_strip() if changed else None
                content = writer.write(report.document(strip=image if png else None))
                written += write(self.path / "private" / _folder_name(seat.name), content, png, seat.name)
        return written

    def write_refusal(self, seat: int, refusal: Sequence[Block]) -> Written:
        """For a host who may pass a refusal on, and may not read it."""
        name, writer = self.game.match.names()[seat], WRITERS[self.game.post.markup]
        path = self.path / "private" / _folder_name(name) / f"refused.{writer.suffix}"
        self.claim(self.game.match.step + 1)
        write_file(path, writer.write(refusal).encode(), private=True)
        return Written(path, name)

    def _mark(self, unwritten: int) -> None:
        write_file(self.path / MARKER, f"{self.game.post.id} {unwritten}".encode(errors="replace"))
        self._unwritten = unwritten


def _first_step_of_digest(history: History) -> int:
    log = history.log
    # The steps at which the game stood still, and so might have been posted.
    pauses = [entry for entry, after in pairwise(log) if after.by not in ("bot", "auto") and after.kind != "start"]
    return next((entry.step + 1 for entry in pauses if entry.prompt == pauses[-1].prompt), 0)


def _folder_name(player: str) -> str:
    """Two players never share a folder, even where their names are made safe in the same way."""
    name = safe_name(player)
    return name if name == player else f"{name}-{hashlib.sha256(player.encode()).hexdigest()[:8]}"
