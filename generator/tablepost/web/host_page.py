"""What the host's page holds: each game, its links, and its public posts. None of it is a secret of a game."""

from itertools import pairwise
from typing import NamedTuple

from tablepost.host.links import Links
from tablepost.markup.document import Block, Inlines
from tablepost.referee.game import PUBLIC
from tablepost.referee.history import History
from tablepost.reports.folder import public_post
from tablepost.reports.report import Report
from tablepost.store.hosted_game import HostedGame


class PublicPost(NamedTuple):
    first: int
    last: int
    text: str
    picture: str | None  # its path, if the post cannot show it by an address


class Listed(NamedTuple):
    key: str
    title: str
    headline: Inlines
    turn: Block
    questions: list[tuple[str, str]]
    failures: list[str]
    links: Links
    has_url: bool
    post: PublicPost


def listed(game: HostedGame, lang: str, before: int | None = None) -> Listed:
    """With the latest post, or the last one `before` that step."""
    match, post = game.match, game.post
    assert post.pages is not None
    ends = [-1, *_ends_of_posts(match)]
    spans = [(first + 1, last) for first, last in pairwise(ends) if before is None or last < before]
    first, last = spans[-1] if spans else (0, ends[1])
    report, now = Report(match, game.name, PUBLIC, match.header.lang, last), Report(match, game.name, PUBLIC, lang)
    picture = None if report.view is None or post.pages.url else f"public/{post.pages.public}/{last:04}.png"
    return Listed(
        post.key,
        f"{match.pack.title(lang)} · {game.name}",
        now.headline(),
        now.turn(),
        [(now.names[question.seat], question.text) for question in post.questions],
        list(dict.fromkeys(f"{game.reader_of(each)}: {each.failure}" for each in post.outbox if each.failure)),
        Links.of(game),
        post.pages.url is not None,
        PublicPost(first, last, public_post(game, report, first), picture),
    )


def _ends_of_posts(history: History) -> list[int]:
    """A post tells all from one gathering of people's answers to the next, however many taps one player took."""
    log, ends = history.log, []
    pauses = [entry for entry, after in pairwise(log) if after.by not in ("bot", "auto") and after.kind != "start"]
    asked: tuple[int, tuple[int, ...]] | None = None
    for entry in pauses:
        waiting = history.status(entry.step).waiting
        carries_on = asked is not None and waiting == asked[1] == (entry.seat,)
        if asked is None or (entry.prompt != asked[0] and not carries_on):
            ends.append(entry.step)
        asked = entry.prompt, waiting
    return [*ends, history.step]
