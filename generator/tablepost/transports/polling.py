"""One pass over any number of games: read, apply, save, send. One game's trouble never holds up another.

A message is recorded as seen in the same save as its step and the letters that it owes, and is marked on the
server only after that. A letter leaves the outbox only once it has been accepted. So a kill at any point applies
no message twice and loses no letter; at worst one letter is sent again, with the same Message-ID.
Nothing is sent for a game until its file has been saved once, so a full disk repeats no letter.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import msgspec

from tablepost.errors import TablepostError, excerpt
from tablepost.faults import explained, own_fault
from tablepost.post.answer import Arrival
from tablepost.post.deadlines import keep_time, let_auto_answer, start_clocks
from tablepost.post.handler import handle, turn_away
from tablepost.post.outbox import Mailing
from tablepost.post.pictures_ahead import pictures_ahead
from tablepost.post.times import Now
from tablepost.referee.refusal import Refusal
from tablepost.store.hosted_game import HostedGame, Pictures, changing, game_files, open_game
from tablepost.store.post_state import Letter, Post, Source
from tablepost.transports.asking import wait_for_earlier_secrets
from tablepost.transports.protocol import Incoming, Transport, Unavailable, Undelivered
from tablepost.transports.settings import hidden


class Pass:
    def __init__(self, paths: Sequence[Path], source: Source, now: Now, *, retry: bool = True) -> None:
        self.source = source
        self.retry = retry
        self.now = now
        self.started = now()
        self.news: list[str] = []
        self.questions: list[str] = []  # for the host, who must see them even from a quiet pass
        self.problems: list[str] = []
        self.games: dict[str, tuple[Path, Post]] = {}  # by key, as they stood at the start
        self.finished: set[Path] = set()
        self.server_is_down = False
        self._busy: set[Path] = set()
        self._saved: set[Path] = set()
        self._unread: set[Path] = set()  # games for which a message may still be waiting
        self._stepped: set[Path] = set()
        twins = set()
        for path, named in game_files(paths):
            with self.catching_errors(path):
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

    def run(self, transports: Sequence[Transport]) -> None:
        with ExitStack() as stack:
            for transport in transports:
                stack.enter_context(closing(transport))
                with self.catching_errors(is_server=True):
                    for incoming in transport.receive(self):
                        with self.catching_errors(incoming.path):
                            self._apply(incoming)
                            incoming.mark()
            self._keep_time()
            busy = self.busy()
            for path, pictures in zip(busy, pictures_ahead(busy, self.source), strict=True):
                with self.catching_errors(path):
                    self._deliver(path, transports, pictures)

    def _enter(self, game: HostedGame) -> None:
        """Tries the game's upkeep on this copy, so that an idle game is neither locked nor written."""
        before = msgspec.json.encode(game.post)
        self.games[game.post.key] = (game.path, msgspec.json.decode(before, type=Post))
        self.finished.update([game.path] * game.match.status().over)
        step, mailing = game.match.step, Mailing(game, self.started)
        keep_time(mailing, self.source)
        self._settle(mailing)
        is_owing = any(self.retry or letter.failure is None for letter in game.post.outbox)
        if is_owing or game.match.step != step or msgspec.json.encode(game.post) != before:
            self._busy.add(game.path)

    @contextmanager
    def catching_errors(self, *paths: Path, is_server: bool = False) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            self.server_is_down |= is_server or isinstance(error, Unavailable)
            self.fail(_reason(error), *paths)

    def fail(self, text: str, *paths: Path) -> None:
        self.problem(text if len(paths) != 1 or str(paths[0]) in text else f"{paths[0]}: {text}")
        self._unread.update(paths or (each for each, _ in self.games.values()))

    def problem(self, text: str) -> None:
        if text not in self.problems:
            self.problems.append(text)

    @contextmanager
    def _changing(self, path: Path, now: float | None = None) -> Iterator[Mailing]:
        """Saves the game and all that it owes, unless the block fails."""
        with changing(path) as game:
            step, mailing = game.match.step, Mailing(game, self.now() if now is None else now)
            before = msgspec.json.encode(game.post)
            self._busy.add(path)
            yield mailing
            self._settle(mailing)
            if game.match.step != step or msgspec.json.encode(game.post) != before:
                game.save(mailing.now)
                self._saved.add(path)
            if game.match.step != step:
                self._stepped.add(path)

    def _settle(self, mailing: Mailing) -> None:
        let_auto_answer(mailing.game)
        mailing.close()

    def _apply(self, incoming: Incoming) -> None:
        path = incoming.path
        try:
            with self._changing(path) as mailing:
                arrival = incoming.admit(mailing)
                done = _named(mailing, arrival, handle) if isinstance(arrival, Arrival) else arrival
        except (TablepostError, OSError):
            raise
        except Exception as error:
            # Nothing was saved. Left unread, the message would stop every later pass in the same way.
            self.problem(f"{path}: a message was set aside. {own_fault(error)}")
            with self._changing(path) as mailing:
                arrival = incoming.admit(mailing)
                done = _named(mailing, arrival, turn_away) if isinstance(arrival, Arrival) else None
        self.news += [f"{path.stem}: {done}."] * bool(done)
        self.questions += [f"{path.stem}: {question}" for question in mailing.questions]

    def _keep_time(self) -> None:
        for path in self.busy():
            with self.catching_errors(path), self._changing(path, self.started) as mailing:
                late = keep_time(mailing, None if path in self._unread else self.source)
                self.news += [f"{path.stem}: {name} missed the deadline." for name in late]

    def busy(self) -> list[Path]:
        return [path for path, _ in self.games.values() if path in self._busy]

    def _deliver(self, path: Path, transports: Sequence[Transport], pictures: Pictures) -> None:
        """The game stays locked, so that two passes cannot both send a letter, nor one reach a player just replaced."""
        sent, held, last = 0, set(), -1
        try:
            with changing(path) as game:
                game.pictures = pictures
                # Sending one letter may queue another.
                while letter := next((each for each in game.post.outbox if each.number > last), None):
                    carrier = next((each for each in transports if each.carries(game.post, letter)), None)
                    last = letter.number
                    held.update([letter.reader] if letter.failure and not self.retry else [])
                    if carrier is None or letter.reader in held:
                        continue
                    if path not in self._saved:
                        game.save(self.now())
                        self._saved.add(path)
                    if failure := self._send(game, letter, carrier):
                        self.problem(f"{path}: not sent to {game.reader_of(letter)}: {letter.failure}")
                        held.update([] if failure.alone else [letter.reader])
                    else:
                        sent += 1
                for warning in game.warnings:
                    self.problem(f"{path}: {warning}")
        finally:
            if sent:
                self.news.append(f"{path.stem}: {sent} sent.")

    def _send(self, game: HostedGame, letter: Letter, transport: Transport) -> Undelivered | None:
        failure = None
        try:
            transport.send(game, letter)
        except Exception as error:
            foreseen = isinstance(error, TablepostError | OSError)
            failure = error if isinstance(error, Undelivered) else Undelivered(_reason(error), alone=not foreseen)
            self.server_is_down |= isinstance(error, Unavailable)
            letter.failure = excerpt(hidden(str(failure), (each.secret for each in game.post.contacts)), 500)
        else:
            game.post.outbox.remove(letter)
            wait_for_earlier_secrets(game, letter, self.now())
            start_clocks(game, letter, self.now())
        game.save(self.now())
        return failure

    def write_posts(self, output: Path) -> None:
        """For a game whose public reports the host pastes into a forum."""
        from tablepost.host.changes import write_reports

        for path in self.busy():
            if path in self._stepped:
                with self.catching_errors(path):
                    written = write_reports(path, output).files
                    self.news += [f"{path.stem}: post {file.path}" for file in written if file.reader is None]


def _named(mailing: Mailing, arrival: Arrival, act: Callable[[Mailing, Arrival], str | None]) -> str | None:
    name = mailing.game.match.names()[arrival.seat]
    return (done := act(mailing, arrival)) and f"{name}: {done}"


def _reason(error: Exception) -> str:
    """A refusal that gets this far is a bot's, and may quote a secret."""
    return own_fault(error) if isinstance(error, Refusal) else explained(error)
