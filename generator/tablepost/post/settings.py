"""The `post` part of a game's file: how its players are reached. It lies outside the chain, and is never published."""

import msgspec


class Contact(msgspec.Struct, omit_defaults=True):
    """One seat's holder."""

    address: str | None = None
    lang: str | None = None  # the game's own, unless set


class Post(msgspec.Struct, omit_defaults=True):
    id: str  # random; ties an output folder to this game
    markup: str
    contacts: list[Contact]
