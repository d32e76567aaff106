"""Any number of games on one Discourse forum."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

from tablepost.errors import TablepostError
from tablepost.post.times import Now
from tablepost.store.hosted_game import HostedGame, game_files, open_game
from tablepost.store.post_state import Letter, Post
from tablepost.transports.discourse.api import Discourse
from tablepost.transports.discourse.posting import Poster, require_same_site
from tablepost.transports.discourse.reading import read_forum
from tablepost.transports.protocol import Incoming, PassView
from tablepost.transports.settings import HostSettings


class DiscourseTransport:
    def __init__(self, settings: HostSettings, now: Now, sleep: Callable[[float], None]) -> None:
        self.now = now
        self._connect = partial(Discourse, settings, sleep)
        self._discourse: Discourse | None = None

    def receive(self, run: PassView) -> Iterator[Incoming]:
        if any(post.forum is not None for _, post in run.games.values()):
            self._discourse = self._connect()
            yield from read_forum(run, self._discourse)

    def carries(self, post: Post, letter: Letter) -> bool:
        return self._discourse is not None and letter.channel in ("topic", "message")

    def send(self, game: HostedGame, letter: Letter) -> None:
        assert self._discourse is not None
        Poster(self._discourse, self.now).send(game, letter)

    def check(self, paths: Sequence[Path]) -> Iterator[Callable[[], str]]:
        self._discourse = self._connect()
        yield partial(_check_account, self._discourse)
        yield from (partial(_check_game, self._discourse, path) for path, _ in game_files(paths))

    def close(self) -> None:
        if self._discourse is not None:
            self._discourse.close()


def _check_account(discourse: Discourse) -> str:
    next(discourse.topics("private-messages"), None)
    return f"Discourse: {discourse.url} accepts the key, and shows {discourse.user}'s messages."


def _check_game(discourse: Discourse, path: Path) -> str:
    hosted = open_game(path)
    post, forum = hosted.post, hosted.post.forum
    if forum is None:
        return f"{path}: it has no topic."
    try:
        require_same_site(forum, discourse)
        if forum.topic is not None:
            discourse.post_ids(forum.topic)
    except TablepostError as error:
        raise TablepostError(f"{path}: {error}") from None
    if any((contact.account or "").casefold() == discourse.user.casefold() for contact in post.contacts):
        raise TablepostError(f"{path}: {discourse.user} is the referee and a player. The referee needs its own user.")
    if lost := hosted.reached_by_hand():
        raise TablepostError(f"{path}: no account or address for {', '.join(lost)}. `tablepost seat` gives one.")
    return f"{path}: its topic {'will be opened' if forum.topic is None else 'can be read'}."
