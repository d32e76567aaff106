"""A topic and chats on NodeBB.

Its posts and chat messages are counted apart, as are its topics and chat rooms. So a post's id here is its time
followed by its number, and a room is a topic with a negative number.
"""

from collections.abc import Callable, Collection, Iterator
from itertools import islice

from tablepost.errors import TablepostError, excerpt, quoted
from tablepost.store.hosted_game import HostedGame
from tablepost.store.post_state import Contact, Forum, Post
from tablepost.transports.forum.site import Closed, Draft, ForumPost, Site, Style, Unread, seat_of
from tablepost.transports.forum.transport import ForumTransport
from tablepost.transports.http import Refused
from tablepost.transports.nodebb.api import NodebbApi, Room, Topic, User, Written, slug
from tablepost.transports.protocol import Undelivered
from tablepost.transports.settings import HostSettings

_NUMBERS = 10**10
_NEEDS_A_CATEGORY = "NodeBB opens a topic only in a category: `tablepost configure --topic new --category NUMBER`."
_LOCKED = "the topic is locked or deleted. Open it again, or move the game with `tablepost configure --topic`."


class Nodebb(Site):
    service = "nodebb"

    def __init__(self, settings: HostSettings, sleep: Callable[[float], None]) -> None:
        self.api = NodebbApi(settings, sleep)
        self.url, self.user = self.api.url, slug(self.api.user)
        self._rooms: list[Room] | None = None

    def close(self) -> None:
        self.api.service.close()

    def style(self, *, private: bool) -> Style:
        return Style(self.api.longest_chat, is_brief=True) if private else Style(self.api.longest_post)

    def upload(self, name: str, png: bytes) -> str | None:
        try:
            return self.api.password and self.api.upload(name, png, self.api.password.fetch())
        except Refused as error:
            raise Undelivered(
                f"{error} Check the password, and that this user may upload images.", alone=True
            ) from None

    def prepare(self, draft: Draft) -> None:
        key, contact = draft.game.post.key, draft.contact
        if contact is None:
            if draft.topic is None:
                draft.forum.topic = next((int(each.tid) for each in self.api.own_topics() if key in each.title), None)
            return
        player = self._identified(contact)
        if self._rooms is None:
            self.list_conversations()
        # A player who has left a room would never see what is said there.
        theirs = [room for room in self._rooms or () if [user.uid for user in room.users] == [player]]
        room = next((room for room in theirs if -room.roomId == contact.conversation or key in room.roomName), None)
        if room is None:
            name = f"{excerpt(draft.game.name, 30)} ({key})"
            try:
                room = self.api.create(Room, "/chats", uids=[player], roomName=name)
            except Refused as error:
                raise (Closed(str(error)) if error.status == 400 else error) from None
            self._rooms = None
        contact.conversation = -room.roomId

    def _identified(self, contact: Contact) -> int:
        if contact.account_id is None:
            if (user := self.api.find_user(contact.account or "")) is None:
                raise Undelivered(f"NodeBB has no user {quoted(contact.account or '')}. `tablepost seat` changes it.")
            contact.account_id = int(user.uid)
        return contact.account_id

    def post(self, draft: Draft) -> ForumPost:
        topic = draft.topic
        if topic is None:
            if draft.forum.category is None:
                raise Undelivered(_NEEDS_A_CATEGORY)
            opened = self.api.create(Topic, "/topics", cid=draft.forum.category, title=draft.title, content=draft.text)
            return self._post(int(opened.tid), next(self.api.pages(int(opened.tid)))[0])
        if topic < 0:
            return self._post(topic, self.api.create(Written, f"/chats/{-topic}", message=draft.text))
        try:
            return self._post(topic, self.api.create(Written, f"/topics/{topic}", content=draft.text))
        except Refused:
            self._require_open(topic)
            raise

    def _require_open(self, number: int) -> None:
        if (topic := self.api.topic(number)).locked or topic.deleted:
            raise Closed(_LOCKED)

    def latest(self, draft: Draft) -> Iterator[ForumPost]:
        known = {each.id for each in draft.forum.posts}
        for page in islice(self._pages(draft.topic), 5) if draft.topic else ():
            yield from (
                self._with_text(post) for post, stands in page if stands and post.is_ours and post.id not in known
            )

    def list_conversations(self) -> None:
        self._rooms = [room for room in self.api.rooms() if not room.public]

    def unread(self, post: Post, name: str, finished: Collection[str]) -> Iterator[Unread]:
        forum, conversations = post.forum, {contact.conversation for contact in post.contacts}
        assert forum is not None
        counts = {
            -room.roomId: room.messageCount
            for room in self._rooms or ()
            if (-room.roomId in conversations or post.key in room.roomName)
            and room.messageCount != forum.read.get(-room.roomId, (0, 0))[1]
        }
        if forum.topic is not None and post.key not in finished:
            topic, (last, count) = self.api.topic(forum.topic), forum.read.get(forum.topic, (0, 0))
            if topic.postcount != count or topic.lastposttime > last // _NUMBERS:
                counts[forum.topic] = topic.postcount
        known = {each.id for each in forum.posts}
        for place, count in counts.items():
            last, wanted = forum.read.get(place, (0, 0))[0], []
            for each, stands in self._new(forum, place, count):
                # A post that is let out of the queue keeps its old time, and may answer an old question.
                last = max(each.id, last - last % _NUMBERS + each.number)
                if stands and (each.id not in known if each.is_ours else seat_of(post, each) is not None):
                    wanted.append(self._with_text(each)._replace(id=last, is_doubtful=last != each.id))
            yield Unread(place, wanted, (last, count))

    def _new(self, forum: Forum, place: int, count: int) -> list[tuple[ForumPost, bool]]:
        """In the order in which they appeared. They are listed by time, so `count` says how far back to look."""
        last, old_count = forum.read.get(place, (0, 0))
        new: dict[int, tuple[ForumPost, bool]] = {}
        for page in self._pages(place):
            for each, stands in page:
                if each.number > last % _NUMBERS and each.id >= (forum.first_post or 0):
                    new[each.number] = (each, stands)
            reaches_old = any(each.number not in new for each, _ in (page if place < 0 else page[1:]))
            if reaches_old and (not old_count or len(new) >= count - old_count):
                break
        return [new[number] for number in sorted(new)]

    def _pages(self, topic: int) -> Iterator[list[tuple[ForumPost, bool]]]:
        for page in self.api.chat_pages(-topic) if topic < 0 else self.api.pages(topic):
            local = (each for each in page if str(each.pid or each.mid).isdecimal())
            yield [(self._post(topic, each), not (each.deleted or each.system)) for each in local]

    def _post(self, topic: int, written: Written) -> ForumPost:
        number, user = int(written.pid or written.mid), written.user or written.fromUser or User()
        replied, author = str(written.toPid or written.toMid), user.userslug or ""
        return ForumPost(
            written.timestamp * _NUMBERS + number,
            topic,
            number,
            author,
            user.uid if isinstance(user.uid, int) else None,
            is_ours=author == self.user,
            replies_to=int(replied) if replied.isdecimal() else None,
        )

    def _with_text(self, post: ForumPost) -> ForumPost:
        path = f"/chats/{-post.topic}/messages/{post.number}" if post.topic < 0 else f"/posts/{post.number}"
        return post._replace(text=self.api.source(path))

    def check_account(self) -> str:
        if (owner := self.api.own_user().userslug) != self.user:
            raise TablepostError(f"NodeBB: the token is {owner}'s, and `user` is {self.user}.")
        self.list_conversations()
        pictures = "" if self.api.password else " With no password, its posts have no pictures."
        return f"NodeBB: {self.url} accepts the token, and shows {self.user}'s chats.{pictures}"

    def check_game(self, game: HostedGame) -> None:
        forum = game.post.forum
        assert forum is not None
        if forum.topic is not None:
            self._require_open(forum.topic)
        elif forum.category is None:
            raise TablepostError(_NEEDS_A_CATEGORY)
        for contact in game.post.contacts:
            if contact.account is not None:
                self._identified(contact)


class NodebbTransport(ForumTransport):
    kind = Nodebb
