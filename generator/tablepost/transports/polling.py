"""What a pass over mail and a pass over a forum share. One game's trouble never holds up another.

A message is recorded as seen in the same save as its step and the letters that it owes, and is marked on the
server only after that. A letter leaves the outbox only once it has been accepted. So a kill at any point applies
no message twice and loses no letter; at worst one letter is sent again, with the same Message-ID.
"""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TypeAlias

import msgspec

from tablepost.errors import TablepostError, excerpt
from tablepost.post.deadlines import keep_time, let_auto_answer, start_clocks
from tablepost.post.outbox import Mailing
from tablepost.post.times import Now
from tablepost.referee.refusal import Refusal
from tablepost.store.hosted_game import HostedGame, changing, game_files, open_game
from tablepost.store.post_state import Channel, Letter, Post, Source

Courier: TypeAlias = Callable[[HostedGame, Letter], None]


class Undelivered(TablepostError):
    """A letter must wait. Unless it alone is at fault, so must the later ones to the same reader."""

    def __init__(self, reason: str, *, alone: bool = False) -> None:
        super().__init__(reason)
        self.alone = alone


class Pass:
    def __init__(self, paths: Sequence[Path], source: Source, now: Now) -> None:
        self.source = source
        self.now = now
        self.started = now()
        self.news: list[str] = []
        self.problems: list[str] = []
        self.games: dict[str, tuple[Path, Post]] = {}  # by key, as they stood at the start
        self.finished: set[Path] = set()
        self._busy: set[Path] = set()
        self._unread: set[Path] = set()  # games for which a message may still be waiting
        self._stepped: set[Path] = set()
        twins = set()
        for path, named in game_files(paths):
            with self.minding(path):
                game = open_game(path)
                if game.published:
                    if named:
                        raise TablepostError(f"{path} is a published copy, and has no players to write to.")
                elif game.post.key in self.games:
                    twins.add(game.post.key)
                    other = self.games[game.post.key][0]
                    raise TablepostError(f"{path} and {other} are copies of one game. Both were left out: keep one.")
                else:
                    self._enter(game)
        for key in twins:
            del self.games[key]

    def _enter(self, game: HostedGame) -> None:
        """Tries the game's upkeep on this copy, so that an idle game is neither locked nor written."""
        before = msgspec.json.encode(game.post)
        self.games[game.post.key] = (game.path, msgspec.json.decode(before, type=Post))
        self.finished.update([game.path] * game.match.status().over)
        step, mailing = game.match.step, Mailing(game, self.started)
        keep_time(mailing, self.source)
        self._settle(mailing)
        if game.post.outbox or game.match.step != step or msgspec.json.encode(game.post) != before:
            self._busy.add(game.path)

    @contextmanager
    def minding(self, path: Path | None = None) -> Iterator[None]:
        """Notes a failure in the block, and carries on after it. No deadline then fires in the game concerned."""
        try:
            yield
        except Exception as error:
            self.fail(reason(error), path)

    def fail(self, text: str, path: Path | None = None) -> None:
        """Something could not be read for one game, or with no `path` for any."""
        self.problem(text if path is None or str(path) in text else f"{path}: {text}")
        self._unread.update([path] if path is not None else (each for each, _ in self.games.values()))

    def problem(self, text: str) -> None:
        if text not in self.problems:
            self.problems.append(text)

    @contextmanager
    def changing(self, path: Path, now: float | None = None) -> Iterator[Mailing]:
        """Saves the game and all that it owes, unless the block fails."""
        with changing(path) as game:
            step, mailing = game.match.step, Mailing(game, self.now() if now is None else now)
            before = msgspec.json.encode(game.post)
            self._busy.add(path)
            yield mailing
            self._settle(mailing)
            if game.match.step != step or msgspec.json.encode(game.post) != before:
                game.save(mailing.now)
            if game.match.step != step:
                self._stepped.add(path)

    def _settle(self, mailing: Mailing) -> None:
        let_auto_answer(mailing.game)
        mailing.close()

    def take(self, path: Path, act: Callable[[Mailing, bool], str | None]) -> None:
        """`act` takes one message. Should a fault of ours stop it, it is called again with True, to set it aside."""
        try:
            with self.changing(path) as mailing:
                done = act(mailing, False)
        except (TablepostError, OSError):
            raise
        except Exception as error:
            self.problem(f"{path}: a message was set aside. {reason(error)}")
            with self.changing(path) as mailing:
                done = act(mailing, True)
        if done:
            self.news.append(f"{path.stem}: {done}.")

    def keep_time(self) -> None:
        """Call this when the inbox has been read."""
        for path in self.busy():
            with self.minding(path), self.changing(path, self.started) as mailing:
                late = keep_time(mailing, None if path in self._unread else self.source)
                self.news += [f"{path.stem}: {name} missed the deadline." for name in late]

    def busy(self) -> list[Path]:
        return [path for path, _ in self.games.values() if path in self._busy]

    def deliver(self, couriers: Mapping[Channel, Courier]) -> None:
        for path in self.busy():
            with self.minding(path):
                self.deliver_game(path, couriers)

    def deliver_game(self, path: Path, couriers: Mapping[Channel, Courier]) -> None:
        """The game stays locked, so that two passes cannot both send a letter, nor one reach a player just replaced."""
        sent, held = 0, set()
        try:
            with changing(path) as game:
                for letter in list(game.post.outbox):
                    if letter.channel not in couriers or (letter.channel, letter.seat) in held:
                        continue
                    if failure := self._send(game, letter, couriers[letter.channel]):
                        self.problem(f"{path}: not sent to {game.reader_of(letter)}: {letter.failure}")
                        held.update([] if failure.alone else [(letter.channel, letter.seat)])
                    else:
                        sent += 1
                for warning in game.warnings:
                    self.problem(f"{path}: {warning}")
        finally:
            if sent:
                self.news.append(f"{path.stem}: {sent} sent.")

    def _send(self, game: HostedGame, letter: Letter, courier: Courier) -> Undelivered | None:
        failure = None
        try:
            courier(game, letter)
        except Exception as error:
            foreseen = isinstance(error, TablepostError | OSError)
            failure = error if isinstance(error, Undelivered) else Undelivered(reason(error), alone=not foreseen)
            letter.failure = excerpt(hidden(str(failure), (each.secret for each in game.post.contacts)), 400)
        else:
            game.post.outbox.remove(letter)
            start_clocks(game, letter, self.now())
        game.save(self.now())
        return failure

    def write_posts(self, output: Path) -> None:
        """For a game whose public reports the host pastes into a forum."""
        from tablepost.host.moves import write_reports

        for path in self.busy():
            if path in self._stepped:
                with self.minding(path):
                    written = write_reports(path, output).files
                    self.news += [f"{path.stem}: post {file.path}" for file in written if file.reader is None]


def reason(error: Exception) -> str:
    """The words of an error that we did not foresee might quote a secret, so only its kind and place are given."""
    if isinstance(error, TablepostError) and not isinstance(error, Refusal):
        return str(error)
    if isinstance(error, OSError):
        return f"{f'{error.filename}: ' if error.filename else ''}{error.strerror or type(error).__name__}."
    import traceback

    place = traceback.extract_tb(error.__traceback__)[-1]
    return f"This is a fault in Tablepost: {type(error).__name__} at {os.path.basename(place.filename)}:{place.lineno}."


def hidden(text: str, secrets: Iterable[str | None]) -> str:
    for secret in filter(None, secrets):
        text = text.replace(secret, "…")
    return text
