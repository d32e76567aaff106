"""`links`: the addresses of a game's pages."""

from pathlib import Path
from typing import NamedTuple

from tablepost.host.configure import GameChange, change_game
from tablepost.store.hosted_game import HostedGame, changing
from tablepost.store.post_state import Pages, new_key


class Links(NamedTuple):
    public: str
    seats: dict[str, str]  # by player; a bot has none
    host: str

    @classmethod
    def of(cls, game: HostedGame) -> "Links":
        pages, named = game.post.pages, zip(game.match.names(), game.post.contacts, strict=True)
        assert pages is not None
        seats = {name: pages.address("seat", contact.link) for name, contact in named if contact.link}
        return cls(pages.address("public", pages.public), seats, pages.address("host", pages.host))


def give_links(path: Path, url: str | None = None, *, served_at: str | None = None, renew: bool = False) -> Links:
    """Makes them if the game has none yet. `renew` ends the public link and the host's."""
    with changing(path) as game:
        before = repr(game.post.pages)
        pages = game.post.pages = game.post.pages or Pages()
        pages.served_at = served_at or pages.served_at
        if renew:
            pages.public, pages.host = new_key(), new_key()
        if url is not None:
            change_game(game, GameChange(url=url))
        if repr(pages) != before:
            game.save()
        return Links.of(game)
