"""A topic and private conversations on Discourse."""

import re
from collections.abc import Callable, Collection, Iterator

from tablepost.store.hosted_game import HostedGame
from tablepost.store.post_state import Post
from tablepost.text import folded
from tablepost.transports.discourse.api import POSTS_A_CALL, DiscourseApi, DiscoursePost, Listed, Topic
from tablepost.transports.forum.site import Closed, Draft, ForumPost, Site, Style, Unread
from tablepost.transports.forum.transport import ForumTransport
from tablepost.transports.http import Refused
from tablepost.transports.protocol import Undelivered
from tablepost.transports.settings import HostSettings

MOST_REPLIES_IN_A_ROW = 3
# A conversation closes at 500 posts, and the player must have room to answer.
LONGEST_CONVERSATION = 450


class Discourse(Site):
    service = "discourse"

    def __init__(self, settings: HostSettings, sleep: Callable[[float], None]) -> None:
        self.api = DiscourseApi(settings, sleep)
        self.url, self.user = self.api.url, self.api.user
        self._messages: list[Listed] = []

    def close(self) -> None:
        self.api.service.close()

    def style(self, *, private: bool) -> Style:
        return Style(self.api.longest_post)

    def upload(self, name: str, png: bytes) -> str:
        return self.api.upload(name, png)

    def prepare(self, draft: Draft) -> None:
        if draft.contact is None and draft.topic is None:
            draft.forum.topic = next(self._titled("created-by", draft), None)
        elif draft.contact is not None and draft.topic is not None and not self._can_answer_in(draft.topic):
            draft.contact.conversation = None

    def _can_answer_in(self, conversation: int) -> bool:
        try:
            topic = self.api.topic(conversation)
        except Refused as error:
            if error.status not in (404, 410):
                raise
            return False
        has_left = topic.details.allowed_users is not None and len(topic.details.allowed_users) < 2
        return not (topic.closed or topic.archived or has_left or len(topic.post_stream.stream) >= LONGEST_CONVERSATION)

    def post(self, draft: Draft) -> ForumPost:
        try:
            return self._post(self.api.create(raw=draft.text, **_place(draft)))
        except Refused as error:
            # Discourse gives this one status for all that it will not take, and its words depend on its language.
            if error.status != 422 or (draft.contact is not None and draft.topic is not None):
                raise
            if draft.contact is not None:
                raise Closed(f"{error} Check the user name, and that they accept messages.") from None
            if draft.topic is None:
                raise Undelivered(
                    f"{error} A new topic may need `tablepost configure --topic new --category`."
                ) from None
            return self._add_to_last_post(draft.topic, draft.text, error)

    def _add_to_last_post(self, number: int, raw: str, error: Refused) -> ForumPost:
        """What Discourse asks of a user who has made three replies in a row."""
        topic = self.api.topic(number)
        _require_open(topic)
        if topic.slow_mode_seconds:
            raise Undelivered(f"{error} The topic is in slow mode, so a later pass will try again.")
        last = self._latest(number, topic, POSTS_A_CALL)[-MOST_REPLIES_IN_A_ROW:]
        if len(last) < MOST_REPLIES_IN_A_ROW or not all(post.is_ours for post in last):
            raise error
        longer = f"{last[-1].text}\n\n---\n\n{raw}"
        if len(longer) > self.api.longest_post:
            raise Undelivered(f"{error} It will be posted once somebody else has replied.")
        self.api.edit(last[-1].id, longer)
        return last[-1]

    def latest(self, draft: Draft) -> Iterator[ForumPost]:
        topics = [draft.topic] if draft.topic else self._titled("private-messages-sent", draft) if draft.contact else []
        for number in topics:
            yield from (post for post in self._latest(number, self.api.topic(number), 5 * POSTS_A_CALL) if post.is_ours)

    def _titled(self, listing: str, draft: Draft) -> Iterator[int]:
        return (each.id for each in self.api.topics(listing) if draft.game.post.key in each.title.lower())

    def _latest(self, number: int, topic: Topic, count: int) -> list[ForumPost]:
        posts = self.api.posts(number, topic.post_stream.stream[-count:])
        return sorted(self._post(post) for post in posts if not post.hidden and not post.deleted_at)

    def _post(self, post: DiscoursePost) -> ForumPost:
        name = post.username or ""
        is_ours = name.casefold() == self.user.casefold()
        return ForumPost(
            post.id,
            post.topic_id,
            post.post_number,
            name,
            post.user_id,
            post.raw or "",
            is_ours,
            post.reply_to_post_number,
        )

    def list_conversations(self) -> None:
        self._messages = list(self.api.topics("private-messages"))

    def unread(self, post: Post, name: str, finished: Collection[str]) -> Iterator[Unread]:
        forum, conversations = post.forum, {contact.conversation for contact in post.contacts}
        assert forum is not None
        topics = {
            listed.id: listed.highest_post_number
            for listed in self._messages
            if (listed.id in conversations or _is_begun_for(listed, name, post.key))
            and listed.highest_post_number > forum.read.get(listed.id, (0, 0))[1]
        }
        if forum.topic is not None and post.key not in finished:
            topics[forum.topic] = 0
        for topic, highest in topics.items():
            ids = [each for each in self.api.topic(topic).post_stream.stream if each > forum.last_read(topic)]
            posts = [self._post(each) for each in self.api.posts(topic, ids) if each.stands and each.raw]
            yield Unread(topic, posts, (max([forum.last_read(topic), *ids]), highest))

    def check_account(self) -> str:
        next(self.api.topics("private-messages"), None)
        return f"Discourse: {self.url} accepts the key, and shows {self.user}'s messages."

    def check_game(self, game: HostedGame) -> None:
        if game.post.forum is not None and game.post.forum.topic is not None:
            _require_open(self.api.topic(game.post.forum.topic))


class DiscourseTransport(ForumTransport):
    kind = Discourse


def _place(draft: Draft) -> dict[str, object]:
    if draft.topic is not None:
        return {"topic_id": draft.topic}
    if draft.contact is not None:
        return {"title": draft.title, "archetype": "private_message", "target_recipients": draft.contact.account}
    return {"title": draft.title} | ({"category": draft.forum.category} if draft.forum.category else {})


def _require_open(topic: Topic) -> None:
    if topic.closed or topic.archived:
        raise Closed("the topic is closed. Open it again, or move the game with `tablepost configure --topic`.")


def _is_begun_for(listed: Listed, name: str, key: str) -> bool:
    """A message that a player has begun names its game in its title. Ours for a game of the same name has its key."""
    title = folded(listed.title)
    names_game = re.search(rf"{key}|(?<![a-z0-9_-]){re.escape(folded(name))}(?![a-z0-9_-])", title)
    return bool(names_game) and set(re.findall(r"\b[0-9a-f]{10}\b", title)) <= {key}
