"""A game's new posts and private messages, each once, as first seen."""

import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from tablepost.markup.writer import ZERO_WIDTH_SPACE
from tablepost.messages.quoting import without_mentions
from tablepost.post.answer import Arrival
from tablepost.post.outbox import Mailing
from tablepost.store.hosted_game import HostedGame
from tablepost.store.post_state import OwnPost, Post
from tablepost.transports.forum.site import ForumPost, Mark, Site, require_same_site, seat_of
from tablepost.transports.protocol import Incoming, PassView
from tablepost.transports.restoring import note_restored

# Forums show ♥ as a picture, which is copied as its name.
_HEART = re.compile(r":hearts?:")
_MENTION = re.compile(r"<@[0-9]+>|(?<!\w)@[\w.-]*\w")


def read_game(run: PassView, site: Site, path: Path, post: Post) -> Iterator[Incoming]:
    forum = post.forum
    assert forum is not None
    require_same_site(forum, site)
    finished = {key for key, (each, _) in run.games.items() if each in run.finished}
    unread = list(site.unread(post, path.stem, finished))
    new = sorted(written for each in unread for written in each.posts)
    ours = [(each, mark) for each in new if each.is_ours for mark in site.marks(each.text)]
    if _unknown(post, ours):
        yield Incoming(path, partial(_recover, ours))
    for written in new:
        if not written.is_ours and seat_of(post, written) is not None:
            yield Incoming(path, partial(_admit, written, site))
    places = {each.topic: each.place for each in unread}
    if any(forum.read.get(topic) != place for topic, place in places.items()):
        yield Incoming(path, partial(_note_as_read, forum.first_post, places))


def _unknown(post: Post, ours: list[tuple[ForumPost, Mark]]) -> list[tuple[ForumPost, Mark]]:
    """Our own posts of which the game's file knows nothing."""
    kept = post.forum.posts if post.forum else []
    known = {each.letter for each in kept} | {letter.id for letter in post.outbox if letter.tried}
    oldest = min((each.id for each in kept), default=0)
    return [
        (each, mark) for each, mark in ours if mark.game == post.key and mark.letter not in known and each.id > oldest
    ]


def _recover(ours: list[tuple[ForumPost, Mark]], mailing: Mailing) -> None:
    """With those posts noted again, each reply is taken for the question that it answered the first time."""
    post, forum = mailing.game.post, mailing.game.post.forum
    if forum is None or not (unknown := _unknown(post, ours)):
        return
    seats = {contact.conversation: seat for seat, contact in enumerate(post.contacts)}
    for each, mark in unknown:
        seat = None if each.topic == forum.topic else seats.get(each.topic, -1)
        forum.note_post(OwnPost(each.id, each.topic, each.number, mark.prompt or 0, mark.letter, seat))
    note_restored(mailing, "the forum")


def _note_as_read(first_post: int | None, places: dict[int, tuple[int, int]], mailing: Mailing) -> None:
    if (kept := mailing.game.post.forum) is not None and kept.first_post == first_post:
        kept.read |= {topic: max(place, kept.read.get(topic, place)) for topic, place in places.items()}


def _as_meant(text: str, site: Site, game: HostedGame) -> str:
    """Without what copying from a forum adds, and with a player's name for each mention of them."""
    text = _HEART.sub("♥", text.replace(ZERO_WIDTH_SPACE, ""))
    players = zip(game.post.contacts, game.match.names(), strict=True)
    names = {site.mention(contact).lower(): name for contact, name in players if contact.account}
    return _MENTION.sub(lambda found: names.get(found[0].lower(), found[0]), text)


def _admit(written: ForumPost, site: Site, mailing: Mailing) -> Arrival | None:
    game, forum = mailing.game, mailing.game.post.forum
    if forum is None or forum.first_post is None or written.id <= forum.last_read(written.topic):
        return None
    forum.read[written.topic] = (written.id, forum.read.get(written.topic, (0, 0))[1])
    seat = seat_of(game.post, written)
    if seat is None or game.match.seats()[seat].bot:
        return None
    game.post.contacts[seat].account_id = written.author_id
    replied = forum.own_post(written.topic, written.replies_to)
    answered = replied or forum.latest_post(seat, before=written.id)
    text, mentions = without_mentions(_as_meant(written.text, site, game), site.user)
    public = written.topic == forum.topic
    return Arrival(
        seat,
        text,
        public=public,
        addressed=not public or mentions or written.is_for_us or replied is not None,
        prompt=answered.prompt if answered and not written.is_doubtful else None,
        letter=replied.letter if replied else None,
    )
