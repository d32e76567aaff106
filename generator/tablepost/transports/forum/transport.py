"""Any number of games on one site."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import ClassVar, get_args

from tablepost.errors import TablepostError
from tablepost.post.times import Now
from tablepost.store.hosted_game import HostedGame, game_files, open_game
from tablepost.store.post_state import Forum, ForumService, Letter, Post
from tablepost.transports.forum.posting import send_letter
from tablepost.transports.forum.reading import read_game
from tablepost.transports.forum.site import Site, require_same_site
from tablepost.transports.protocol import Incoming, PassView
from tablepost.transports.settings import HostSettings

Sleep = Callable[[float], None]


class ForumTransport:
    kind: ClassVar[type[Site]]

    def __init__(self, settings: HostSettings, now: Now, sleep: Sleep) -> None:
        self.settings, self.now, self.sleep = settings, now, sleep
        self._site: Site | None = None
        self._keys: set[str] = set()

    def receive(self, run: PassView) -> Iterator[Incoming]:
        games = []
        for path, post in run.games.values():
            with run.catching_errors(path):
                games += [(path, post)] * self._hosts(post.forum)
        if not games:
            return
        self._keys = {post.key for _, post in games}
        begun = [(path, post) for path, post in games if post.forum and post.forum.first_post]
        with run.catching_errors(*(path for path, _ in games), is_server=True):
            self._site = site = self.kind(self.settings, self.sleep)
            if begun:
                site.list_conversations()
            for path, post in begun:
                with run.catching_errors(path):
                    yield from read_game(run, site, path, post)

    def _hosts(self, forum: Forum | None) -> bool:
        return forum is not None and _service_of(forum, self.settings) == self.kind.service

    def carries(self, post: Post, letter: Letter) -> bool:
        is_ours = post.key in self._keys and post.forum is not None and post.forum.service in (None, self.kind.service)
        return is_ours and self._site is not None and letter.channel in ("topic", "message")

    def send(self, game: HostedGame, letter: Letter) -> None:
        assert self._site is not None
        send_letter(self._site, game, letter, self.now)

    def check(self, paths: Sequence[Path]) -> Iterator[Callable[[], str]]:
        self._site = site = self.kind(self.settings, self.sleep)
        yield site.check_account
        for path, _ in game_files(paths):
            is_elsewhere = False
            with suppress(TablepostError):  # The test itself says what is wrong.
                forum = open_game(path).post.forum
                is_elsewhere = forum is not None and not self._hosts(forum) and self._is_set_up(forum)
            if not is_elsewhere:
                yield partial(self._check_game, site, path)

    def _is_set_up(self, forum: Forum) -> bool:
        return self.settings.has(_section(_service_of(forum, self.settings)))

    def _check_game(self, site: Site, path: Path) -> str:
        game = open_game(path)
        post, forum = game.post, game.post.forum
        if forum is None:
            return f"{path}: it has no topic."
        try:
            self.settings.section(_section(_service_of(forum, self.settings)))
            require_same_site(forum, site)
            if any((contact.account or "").casefold() == site.user.casefold() for contact in post.contacts):
                raise TablepostError(f"{site.user} is the referee and a player. The referee needs its own user.")
            site.check_game(game)
            if lost := game.reached_by_hand():
                raise TablepostError(f"no account or address for {', '.join(lost)}. `tablepost seat` gives one.")
        except TablepostError as error:
            raise TablepostError(f"{path}: {error}") from None
        return f"{path}: its topic {'will be opened' if forum.topic is None else 'can be read'}."

    def close(self) -> None:
        if self._site is not None:
            self._site.close()


def _section(service: str) -> str:
    """`discord` in the settings is the webhooks."""
    return "discord_bot" if service == "discord" else service


def _service_of(forum: Forum, settings: HostSettings) -> str:
    """A game that does not say is on the only one that is set up. The first release had Discourse alone."""
    if forum.service is not None or forum.site is not None:
        return forum.service or "discourse"
    set_up: list[str] = [service for service in get_args(ForumService) if settings.has(_section(service))]
    if len(set_up) > 1:
        raise TablepostError(
            f"the settings have {' and '.join(set_up)}. Say which this game is on: `tablepost configure --forum`."
        )
    return set_up[0] if set_up else "discourse"
