"""The ways in which messages come and go. A transport is one folder, and one line here."""

from typing import NamedTuple


class Registration(NamedTuple):
    reference: str  # `MODULE:CLASS`
    commands: tuple[str, ...]  # those whose pass it joins
    page: str  # of the manual


# By the name of its section in the host's settings.
TRANSPORTS = {
    "mail": Registration("tablepost.transports.mail.transport:MailTransport", ("mail",), "docs/mail.md"),
    "discourse": Registration(
        "tablepost.transports.discourse.site:DiscourseTransport", ("forum",), "docs/discourse.md"
    ),
    "nodebb": Registration("tablepost.transports.nodebb.site:NodebbTransport", ("forum",), "docs/nodebb.md"),
    "discord_bot": Registration("tablepost.transports.discord.bot:DiscordTransport", ("forum",), "docs/discord.md"),
    "discord": Registration("tablepost.transports.discord.webhook:Announcer", ("mail", "forum"), "docs/discord.md"),
}
