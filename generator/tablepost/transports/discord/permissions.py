"""What the bot may do in a channel, worked out as Discord does it."""

from tablepost.transports.discord.api import FORUMS, THREADS, Application, Channel, DiscordApi, Member, Role
from tablepost.transports.protocol import Undelivered

_ADMINISTRATOR = 1 << 3
_MESSAGE_CONTENT = 1 << 18 | 1 << 19
# By their names in Discord's settings.
PERMISSIONS = {
    "View Channel": 1 << 10,
    "Send Messages": 1 << 11,
    "Attach Files": 1 << 15,
    "Read Message History": 1 << 16,
    "Create Public Threads": 1 << 35,
    "Send Messages in Threads": 1 << 38,
}
NO_INTENT = (
    "Discord: the bot lacks the Message Content intent, and so reads only direct messages and those that mention it. "
    "Switch it on in the Developer Portal, under Bot."
)


def can_read_content(api: DiscordApi) -> bool:
    return bool(api.call(Application, "GET", "/applications/@me").flags & _MESSAGE_CONTENT)


def require_permissions(api: DiscordApi, channel: Channel, *, opens_thread: bool = False) -> None:
    needed = ["View Channel", "Read Message History", "Attach Files"]
    needed += ["Send Messages in Threads" if opens_thread or channel.type in THREADS else "Send Messages"]
    needed += ["Send Messages" if channel.type in FORUMS else "Create Public Threads"] * opens_thread
    granted = _granted(api, api.channel(channel.parent_id or 0) if channel.type in THREADS else channel)
    if missing := [name for name in needed if not granted & PERMISSIONS[name]]:
        raise Undelivered(f"in #{channel.name}, the bot lacks these permissions: {', '.join(missing)}.")


def _granted(api: DiscordApi, channel: Channel) -> int:
    server = channel.guild_id
    own_roles = api.call(Member, "GET", f"/guilds/{server}/members/{api.me.id}").roles
    granted = 0
    for role in api.call(list[Role], "GET", f"/guilds/{server}/roles"):
        granted |= role.permissions if role.id in (server, *own_roles) else 0
    if granted & _ADMINISTRATOR:
        return -1
    # The role of everybody has the server's id.
    for holders in ([server], own_roles, [api.me.id]):
        overwrites = [each for each in channel.permission_overwrites or () if each.id in holders]
        for each in overwrites:
            granted &= ~each.deny
        for each in overwrites:
            granted |= each.allow
    return granted
