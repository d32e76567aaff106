"""Finding a game's new posts and private messages, each once, as first seen."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from tablepost.messages.quoting import without_mentions
from tablepost.post.answer import Arrival
from tablepost.post.outbox import Mailing
from tablepost.store.post_state import Post
from tablepost.text import folded
from tablepost.transports.discourse.api import Discourse, ForumPost, Listed
from tablepost.transports.discourse.posting import require_same_site
from tablepost.transports.protocol import Incoming, PassView


def read_forum(run: PassView, discourse: Discourse) -> Iterator[Incoming]:
    begun = [(path, post) for path, post in run.games.values() if post.forum and post.forum.first_post]
    messages: list[Listed] = []
    if begun:
        with run.catching_errors():
            messages = list(discourse.topics("private-messages"))
    for path, post in begun:
        with run.catching_errors(path):
            yield from _read_game(run, discourse, path, post, messages)


def _read_game(
    run: PassView, discourse: Discourse, path: Path, post: Post, messages: Sequence[Listed]
) -> Iterator[Incoming]:
    forum = post.forum
    assert forum is not None and forum.first_post is not None
    require_same_site(forum, discourse)
    conversations = {contact.conversation for contact in post.contacts}
    # A message that a player has begun says in its title which game it is for.
    names_game = re.compile(rf"{post.key}|(?<![a-z0-9_-]){re.escape(folded(path.stem))}(?![a-z0-9_-])")
    topics = {
        listed.id: listed.highest_post_number
        for listed in messages
        if (listed.id in conversations or _is_begun_for(listed, names_game, post.key))
        and listed.highest_post_number > forum.read.get(listed.id, (0, 0))[1]
    }
    # Finished games must not use up the forum's rate limit for ever.
    if forum.topic is not None and path not in run.finished:
        topics[forum.topic] = 0
    new: list[ForumPost] = []
    marks = {}
    for topic, highest in topics.items():
        after = max(forum.read.get(topic, (0, 0))[0], forum.first_post)
        ids = [each for each in discourse.post_ids(topic) if each > after]
        new += discourse.posts(topic, ids)
        marks[topic] = (max([after, *ids]), highest)
    for each in sorted(new, key=lambda each: each.id):
        if each.stands and each.raw and not discourse.is_ours(each) and _seat_of(post, each) is not None:
            yield Incoming(path, partial(_admit, each, discourse.user))
    if any(forum.read.get(topic) != mark for topic, mark in marks.items()):
        yield Incoming(path, partial(_note_as_read, forum.first_post, marks))


def _note_as_read(first_post: int, marks: dict[int, tuple[int, int]], mailing: Mailing) -> None:
    if (kept := mailing.game.post.forum) is not None and kept.first_post == first_post:
        kept.read |= {topic: max(mark, kept.read.get(topic, mark)) for topic, mark in marks.items()}


def _is_begun_for(listed: Listed, names_game: re.Pattern[str], key: str) -> bool:
    """Two games may have the same name, and our own messages for the other one have that game's key."""
    title = folded(listed.title)
    return bool(names_game.search(title)) and set(re.findall(r"\b[0-9a-f]{10}\b", title)) <= {key}


def _seat_of(post: Post, written: ForumPost) -> int | None:
    for seat, contact in enumerate(post.contacts):
        by_name = contact.account is not None and contact.account.casefold() == (written.username or "").casefold()
        if by_name if contact.account_id is None else contact.account_id == written.user_id:
            return seat
    return None


def _admit(written: ForumPost, referee: str, mailing: Mailing) -> Arrival | None:
    game, forum = mailing.game, mailing.game.post.forum
    if forum is None or forum.first_post is None or written.id <= forum.read.get(written.topic_id, (0, 0))[0]:
        return None
    forum.read[written.topic_id] = (written.id, forum.read.get(written.topic_id, (0, 0))[1])
    seat = _seat_of(game.post, written)
    if seat is None or game.match.seats()[seat].bot:
        return None
    game.post.contacts[seat].account_id = written.user_id
    replied = forum.own_post(written.topic_id, written.reply_to_post_number)
    answered = replied or forum.latest_post(seat, before=written.id)
    text, mentions = without_mentions(written.raw or "", referee)
    public = written.topic_id == forum.topic
    return Arrival(
        seat,
        text,
        public=public,
        addressed=not public or mentions or replied is not None,
        prompt=answered.prompt if answered else None,
        letter=replied.letter if replied else None,
    )
