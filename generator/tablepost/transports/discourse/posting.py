"""Letters as posts in the game's topic, and as private messages.

Each post ends in a hidden mark of its letter. That makes its text unique, as Discourse demands, and lets a pass
that follows a crash see whether it arrived.
"""

from collections.abc import Sequence

from tablepost.errors import excerpt
from tablepost.markup.document import Block, Bullets, Gallery, Picture, Quote
from tablepost.markup.formats import WRITERS
from tablepost.markup.writer import inert
from tablepost.messages.defusing import defused, unnumbered, without_keywords
from tablepost.post.letters import Writing
from tablepost.post.times import Now
from tablepost.store.hosted_game import HostedGame
from tablepost.store.post_state import Forum, Letter, OwnPost
from tablepost.transports.discourse.api import POSTS_A_CALL, Discourse, ForumPost, Held
from tablepost.transports.http import Refused
from tablepost.transports.protocol import Undelivered

MOST_REPLIES_IN_A_ROW = 3
_ROOM_FOR_THE_MARK = 200


def require_same_site(forum: Forum, discourse: Discourse) -> None:
    """On another forum the same user names are other people."""
    if forum.site not in (None, discourse.url):
        raise Undelivered(
            f"this game is played at {forum.site}, and the settings name {discourse.url}. "
            "To move it, use `tablepost configure --topic`."
        )


class Poster:
    def __init__(self, discourse: Discourse, now: Now) -> None:
        self.discourse = discourse
        self.now = now

    def send(self, game: HostedGame, letter: Letter) -> None:
        forum = game.post.forum
        assert forum is not None
        require_same_site(forum, self.discourse)
        writing = Writing(game, letter, self.now())
        texts = self._texts(writing)
        for part in range(letter.parts_sent, len(texts)):
            mark = f"<!-- tablepost {game.post.key} {letter.id} {part} -->"
            post = self._find(writing, mark) if letter.tried else None
            if post is None and letter.held:
                raise Held(letter.failure or "")
            if post is None:
                letter.tried = True
                game.save(self.now())
                try:
                    post = self._post(writing, f"{texts[part]}\n{mark}")
                except Held:
                    letter.held = True
                    raise
            if letter.seat is None:
                forum.topic = post.topic_id
            else:
                game.post.contacts[letter.seat].conversation = post.topic_id
            forum.site, forum.first_post = self.discourse.url, min(forum.first_post or post.id, post.id)
            forum.note_post(OwnPost(post.id, post.topic_id, post.post_number, writing.prompt, letter.id, letter.seat))
            letter.parts_sent, letter.tried, letter.held = part + 1, False, False

    def _texts(self, writing: Writing) -> list[str]:
        from tablepost.rulebook.book import build_book
        from tablepost.rulebook.posts import Flattened, split_into_posts

        match, most = writing.game.match, self.discourse.longest_post - _ROOM_FOR_THE_MARK
        book = writing.rule_sheet(lambda: Flattened(build_book(match.pack, writing.lang, match), None))
        blocks = writing.document(picture=self._picture(writing) if writing.letter.seat is None else None)
        if book is not None:
            blocks += defused(_without_pictures(book.whole(with_links=False)), unnumbered)
        return split_into_posts(blocks, WRITERS["markdown"], most, without_keywords(writing.game.name))

    def _picture(self, writing: Writing) -> str | None:
        letter = writing.letter
        if letter.upload is None and (png := writing.snapshot()) is not None:
            try:
                letter.upload = self.discourse.upload(f"step-{letter.step:04}.png", png)
            except Refused as error:
                # A forum that takes no pictures still gets the report, which says all that the picture shows.
                if error.status not in (413, 422):
                    raise
        return letter.upload

    def _post(self, writing: Writing, raw: str) -> ForumPost:
        game, seat, topic = writing.game, writing.letter.seat, _topic_of(writing)
        if topic is None and seat is not None:
            account = game.post.contacts[seat].account
            return self.discourse.create(
                raw=raw, title=_title(writing), archetype="private_message", target_recipients=account
            )
        if topic is None:
            category = game.post.forum and game.post.forum.category
            return self.discourse.create(raw=raw, title=_title(writing), **({"category": category} if category else {}))
        try:
            return self.discourse.create(raw=raw, topic_id=topic)
        except Refused as error:
            if error.status != 422 or seat is not None:
                raise
            return self._add_to_last_post(topic, raw, error)

    def _add_to_last_post(self, topic: int, raw: str, error: Refused) -> ForumPost:
        """What Discourse asks of a user who has made three replies in a row. Its words depend on its language."""
        last = self._latest(topic)[-MOST_REPLIES_IN_A_ROW:]
        if len(last) < MOST_REPLIES_IN_A_ROW or not all(map(self.discourse.is_ours, last)):
            raise error
        longer = f"{last[-1].raw}\n\n---\n\n{raw}"
        must_wait = Undelivered(f"{error} It will be posted once somebody else has replied.")
        if len(longer) > self.discourse.longest_post:
            raise must_wait
        try:
            self.discourse.edit(last[-1].id, longer)
        except Refused as refusal:
            # A post can be edited only for a time.
            raise (must_wait if refusal.status in (403, 422) else refusal) from None
        return last[-1]

    def _find(self, writing: Writing, mark: str) -> ForumPost | None:
        topic = _topic_of(writing)
        if topic is None:
            listing = "created-by" if writing.letter.seat is None else "private-messages-sent"
            key = writing.game.post.key
            topics = [each.id for each in self.discourse.topics(listing) if key in each.title.lower()]
        else:
            topics = [topic]
        posts = (post for each in topics for post in self._latest(each, 5 * POSTS_A_CALL))
        return next((post for post in posts if self.discourse.is_ours(post) and mark in (post.raw or "")), None)

    def _latest(self, topic: int, count: int = POSTS_A_CALL) -> list[ForumPost]:
        posts = self.discourse.posts(topic, self.discourse.post_ids(topic)[-count:])
        return sorted((post for post in posts if not post.hidden and not post.deleted_at), key=lambda post: post.id)


def _topic_of(writing: Writing) -> int | None:
    post, seat = writing.game.post, writing.letter.seat
    return (post.forum and post.forum.topic) or None if seat is None else post.contacts[seat].conversation


def _title(writing: Writing) -> str:
    """Unique, and always longer than the 15 characters that Discourse asks for."""
    game, seat = writing.game, writing.letter.seat
    title = writing.report.words.text(
        "forum.title.topic" if seat is None else "forum.title.message",
        game=excerpt(game.match.pack.title(writing.lang)),
        name=excerpt(game.name, 40),
        player="" if seat is None else game.match.names()[seat],
        key=game.post.key,
    )
    return inert(without_keywords(title))


def _without_pictures(blocks: Sequence[Block]) -> list[Block]:
    kept: list[Block] = []
    for block in blocks:
        if isinstance(block, Quote):
            kept.append(block._replace(blocks=_without_pictures(block.blocks)))
        elif isinstance(block, Bullets):
            kept.append(block._replace(items=[_without_pictures(item) for item in block.items]))
        elif not isinstance(block, Picture | Gallery):
            kept.append(block)
    return kept
