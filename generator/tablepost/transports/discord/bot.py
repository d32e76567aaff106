"""A channel or thread, and direct messages, through a bot that polls."""

import re
from collections.abc import Callable, Collection, Iterator
from typing import TypeVar

from tablepost.errors import TablepostError, quoted
from tablepost.post.letters import Writing
from tablepost.store.hosted_game import HostedGame
from tablepost.store.post_state import Contact, Forum, Post
from tablepost.transports.discord.api import (
    FORUMS,
    MESSAGES_A_CALL,
    PUBLIC_THREAD,
    Channel,
    DiscordApi,
    Member,
    Message,
    Threads,
    message_fields,
    request_of,
)
from tablepost.transports.discord.permissions import NO_INTENT, can_read_content, require_permissions
from tablepost.transports.discord.status import update_status
from tablepost.transports.discord.writer import MOST_CHARACTERS, DiscordWriter
from tablepost.transports.forum.site import Closed, Draft, ForumPost, Mark, Site, Style, Unread
from tablepost.transports.forum.transport import ForumTransport
from tablepost.transports.http import Refused
from tablepost.transports.protocol import Undelivered
from tablepost.transports.settings import HostSettings

T = TypeVar("T")

_WRITTEN_BY_PEOPLE = (0, 19)  # a message and a reply; not a notice such as "pinned"
_NO_DIRECT_MESSAGES = (50007, 50278)
_THREAD_IS_CLOSED = (50083, 160005)
_TOO_MANY_OPENED = 40003
_WEEK_MINUTES = 10_080
# Discord can hide no text, so a mark is written as a number whose four digits have no width.
_DIGITS = "\u200b\u200c\u200d\u2060"
_MARK = re.compile(f"[{_DIGITS}]{{52}}")
_LOCKED = "the thread is locked. Unlock it, or move the game with `tablepost configure --topic`."


class DiscordBot(Site):
    service = "discord"
    user = "tablepost"  # A mention of the bot is read as this.

    def __init__(self, settings: HostSettings, sleep: Callable[[float], None]) -> None:
        self.api = DiscordApi(settings, sleep)
        self.url = self.api.url
        self._statuses: set[tuple[str, int]] = set()

    def close(self) -> None:
        self.api.service.close()

    def style(self, *, private: bool) -> Style:
        return Style(MOST_CHARACTERS, is_brief=True, takes_files=True, writer=DiscordWriter())

    def marked(self, text: str, mark: Mark) -> str:
        number = int(f"{mark.game}{mark.letter}{mark.part:03x}{mark.prompt or 0:05x}", 16)
        return text.rstrip() + "".join(_DIGITS[number >> shift & 3] for shift in range(102, -1, -2))

    def marks(self, text: str) -> list[Mark]:
        if not _MARK.fullmatch(text[-52:]):
            return []
        digits = f"{int(''.join(str(_DIGITS.index(char)) for char in text[-52:]), 4):026x}"
        return [Mark(digits[:10], digits[10:18], int(digits[18:21], 16), int(digits[21:], 16))]

    def mention(self, contact: Contact) -> str:
        return "" if contact.account_id is None else f"<@{contact.account_id}>"

    def prepare(self, draft: Draft) -> None:
        forum, contact = draft.forum, draft.contact
        if contact is None:
            forum.topic = forum.topic or self._open_thread(draft)
            self._identify(forum, draft.game.post.contacts)  # Whoever is not found is told of by their own letter.
        elif contact.conversation is None:
            self._require_members(forum, [contact])
            fields = {"recipient_id": str(contact.account_id)}
            contact.conversation = self._create(Channel, "/users/@me/channels", json=fields).id

    def _home(self, forum: Forum) -> Channel:
        if (channel := forum.topic or forum.category) is None:
            raise Undelivered("a new thread needs a channel: `tablepost configure --topic new --category CHANNEL-ID`.")
        return self.api.channel(channel)

    def _open_thread(self, draft: Draft) -> int:
        parent, key = self._home(draft.forum), draft.game.post.key
        for thread in self.api.call(Threads, "GET", f"/guilds/{parent.guild_id}/threads/active").threads:
            if thread.owner_id == self.api.me.id and key in (thread.name or ""):
                return thread.id
        name = draft.title if len(draft.title) <= 100 else f"{draft.title[:85]}… ({key})"
        first = (
            {"message": message_fields(DiscordWriter().text(name))}
            if parent.type in FORUMS
            else {"type": PUBLIC_THREAD}
        )
        fields = {"name": name, "auto_archive_duration": _WEEK_MINUTES} | first
        return self._create(Channel, f"/channels/{parent.id}/threads", json=fields).id

    def _identify(self, forum: Forum, contacts: Collection[Contact]) -> None:
        """An account is a user's id, or their user name, which is unique. Any member could take a nickname."""
        unknown = [contact for contact in contacts if contact.account and contact.account_id is None]
        server = self._home(forum).guild_id if unknown else None
        for contact in unknown:
            name = (contact.account or "").lower()
            if re.fullmatch("[0-9]{17,19}", name):
                contact.account_id = int(name)
                continue
            query = {"query": name, "limit": 1000}
            members = self.api.call(list[Member], "GET", f"/guilds/{server}/members/search", params=query)
            contact.account_id = next((each.user.id for each in members if each.user.username == name), None)

    def _require_members(self, forum: Forum, contacts: Collection[Contact]) -> None:
        self._identify(forum, contacts)
        if unknown := [quoted(each.account) for each in contacts if each.account and each.account_id is None]:
            raise Undelivered(
                f"nobody in that Discord server has the user name {' or '.join(unknown)}. "
                "Give `tablepost seat --account` the user name, not the name shown, or the user's id."
            )

    def post(self, draft: Draft) -> ForumPost:
        letter, pinged = draft.writing.letter, [each.account_id for each in draft.mentioned if each.account_id]
        fields = message_fields(draft.text, pinged) | {
            "nonce": f"{letter.id}-{letter.parts_sent}",
            "enforce_nonce": True,
        }
        message = self._create(Message, f"/channels/{draft.topic}/messages", **request_of(fields, draft.files))
        return self._post(draft.topic or 0, message)

    def _create(self, kind: type[T], path: str, **request: object) -> T:
        try:
            return self.api.call(kind, "POST", path, **request)
        except Refused as error:
            if error.code in _NO_DIRECT_MESSAGES:
                raise Closed("they take no direct messages from the bot, and have been asked to allow them.") from None
            if error.code in _THREAD_IS_CLOSED:
                raise Closed(_LOCKED) from None
            error.alone &= error.code != _TOO_MANY_OPENED
            raise

    def latest(self, draft: Draft) -> Iterator[ForumPost]:
        posts = (
            self._post(draft.topic or 0, each) for each in self.api.messages(draft.topic or 0, limit=MESSAGES_A_CALL)
        )
        return (post for post in posts if post.is_ours)

    def posted(self, writing: Writing) -> None:
        game, forum = writing.game, writing.game.post.forum
        is_shown = forum is not None and any(each.seat is None for each in forum.posts)
        if forum is not None and is_shown and (game.post.key, game.match.step) not in self._statuses:
            self._statuses.add((game.post.key, game.match.step))
            try:
                update_status(self.api, game, forum, writing.now)
            except Undelivered as error:
                game.warnings.append(f"the status message is out of date: {error}")

    def list_conversations(self) -> None:
        _ = self.api.me

    def unread(self, post: Post, name: str, finished: Collection[str]) -> Iterator[Unread]:
        forum = post.forum
        assert forum is not None
        channels = [] if post.key in finished else [forum.topic, *(each.conversation for each in post.contacts)]
        for channel in filter(None, channels):
            after = forum.last_read(channel)
            # Without leave to read the history, the answer is empty and no error. So one old message is asked for.
            found = list(self.api.messages_after(channel, after - 1))
            if not found and channel == forum.topic:
                require_permissions(self.api, self.api.channel(channel))
            new = [
                each for each in found if each.id > after and each.type in _WRITTEN_BY_PEOPLE and not each.webhook_id
            ]
            posts = (self._read(post, channel, each, finished) for each in new)
            yield Unread(channel, list(filter(None, posts)), (max([after, *(each.id for each in found)]), 0))

    def _read(self, post: Post, channel: int, message: Message, finished: Collection[str]) -> ForumPost | None:
        written = self._post(channel, message)
        if written.is_ours:
            return written
        text = _MARK.sub("", written.text).replace("<@!", "<@").replace(f"<@{self.api.me.id}>", f"@{self.user} ")
        written = written._replace(text=re.sub(r"(?ms)^>>> .*", ">", text))
        if post.forum is not None and channel == post.forum.topic:
            # With its text withheld, it may have been orders. The answer tells the player that none were found.
            is_withheld = not (message.content or message.attachments or message.embeds or can_read_content(self.api))
            return written._replace(is_for_us=True) if is_withheld else written
        games = self._games_meant(channel, message, finished)
        return written._replace(is_doubtful=len(games) != 1) if games[:1] in ([post.key], []) else None

    def _games_meant(self, channel: int, message: Message, finished: Collection[str]) -> list[str]:
        """A player has one chat with the bot for all their games. The game that wrote last is the likeliest."""

        def keys(messages: list[Message]) -> list[str]:
            ours = (each for each in reversed(messages) if each.author.id == self.api.me.id)
            found = (mark.game for each in ours for mark in self.marks(each.content) if mark.game not in finished)
            return list(dict.fromkeys(found))

        replied = keys([message.referenced_message] if message.referenced_message else [])
        return replied or keys(self.api.messages(channel, before=message.id, limit=20))

    def _post(self, channel: int, message: Message) -> ForumPost:
        replied, me = message.referenced_message, self.api.me.id
        return ForumPost(
            message.id,
            channel,
            message.id,
            message.author.username,
            message.author.id,
            message.content,
            is_ours=message.author.id == me,
            replies_to=replied.id if replied else None,
            is_for_us=replied is not None and replied.author.id == me,
        )

    def check_account(self) -> str:
        name = self.api.me.username
        if not can_read_content(self.api):
            raise TablepostError(NO_INTENT)
        return f"Discord: the token is the bot {name}'s, which has the Message Content intent."

    def check_game(self, game: HostedGame) -> None:
        forum = game.post.forum
        assert forum is not None
        try:
            channel = self._home(forum)
        except Refused as error:
            if error.status != 403:
                raise
            raise TablepostError("the bot lacks the permission View Channel there, or is not in that server.") from None
        if channel.thread_metadata is not None and channel.thread_metadata.locked:
            raise Closed(_LOCKED)
        require_permissions(self.api, channel, opens_thread=forum.topic is None)
        self._require_members(forum, game.post.contacts)


class DiscordTransport(ForumTransport):
    kind = DiscordBot
