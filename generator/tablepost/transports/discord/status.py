"""One message in the game's channel that always shows how the game stands."""

from contextlib import suppress

from tablepost.markup.document import Paragraph
from tablepost.messages.defusing import defused
from tablepost.post.letters import Writing
from tablepost.store.hosted_game import HostedGame
from tablepost.store.post_state import Forum, Letter
from tablepost.transports.discord.api import DiscordApi, Message, message_fields
from tablepost.transports.discord.writer import MOST_CHARACTERS, DiscordWriter
from tablepost.transports.http import Refused

_SIGN = "📌 "


def update_status(api: DiscordApi, game: HostedGame, forum: Forum, now: float) -> None:
    path, fields = f"/channels/{forum.topic}/messages", message_fields(_SIGN + _text(game, now))
    if forum.status is None:
        # A pass may have been killed between posting it and saving that.
        ours = (each for each in api.messages(forum.topic or 0, limit=50) if each.author.id == api.me.id)
        found = (each.id for each in ours if each.content.startswith(_SIGN) and each.id > (forum.first_post or 0))
        forum.status = next(found, None)
    try:
        if forum.status is not None:
            api.call(Message, "PATCH", f"{path}/{forum.status}", json=fields)
            return
    except Refused as error:
        if error.status != 404:
            raise
    forum.status = api.call(Message, "POST", path, json=fields).id
    with suppress(Refused):  # It needs a permission that the game can do without.
        api.call(object, "PUT", f"{path}/pins/{forum.status}")


def _text(game: HostedGame, now: float) -> str:
    writing, writer = Writing(game, Letter("topic", step=game.match.step), now), DiscordWriter()
    report = writing.report
    blocks = [*report.heading(), report.turn(), *writing.deadlines(), *report.untitled_position()]
    text, more = "", writer.write([Paragraph(report.words("forum.status_is_cut"))])
    for written in (writer.write([block]) for block in defused(blocks)):
        if len((text + written + more).encode("utf-16-le")) // 2 > MOST_CHARACTERS - len(_SIGN) - 2:
            return text + more
        text += written
    return text
