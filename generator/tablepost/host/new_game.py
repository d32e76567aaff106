"""Starting a game from what a host typed."""

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from tablepost.errors import TablepostError, hint, quoted
from tablepost.games import GAMES, OPEN_TABLE, find_game, game_of
from tablepost.host.configure import GameChange, change_game
from tablepost.host.seats import SeatChange, change_contact, checked_address
from tablepost.packs.pack import MANIFEST, Pack, open_pack
from tablepost.packs.tables import TABLE_SUFFIXES
from tablepost.post.deadlines import let_auto_answer
from tablepost.referee.game import Game, Request
from tablepost.referee.match import Match, Opening
from tablepost.referee.options import typed_options
from tablepost.referee.orders import words_of
from tablepost.referee.seats import FULL_MEMORY, Seat, check_names, find_seat, tidy_name
from tablepost.resources import builtin_pack_names
from tablepost.store.hosted_game import HostedGame
from tablepost.store.post_state import Contact, Discord, Forum, Pages, Post, Watcher

_WITH_ADDRESS = re.compile(r"(.*?)\s*<([^<>]*@[^<>]*)>\s*", re.DOTALL)


@dataclass(frozen=True)
class NewGame:
    game: str
    players: Sequence[str]  # `Aki`, or `Aki <aki@example.org>`
    bots: Sequence[str] = ()  # a name that is not among the players gets a seat after theirs
    memory: int = FULL_MEMORY
    pack: str | None = None
    setup: str | None = None
    options: Mapping[str, str] = field(default_factory=dict)
    assign: Mapping[str, str] = field(default_factory=dict)
    seed: str | None = None
    lang: str = "en"
    player_langs: Mapping[str, str] = field(default_factory=dict)
    markup: str = "markdown"
    host: str | None = None
    lobby_phrase: str | None = None
    accounts: Mapping[str, str] = field(default_factory=dict)  # on the forum, by player
    player_zones: Mapping[str, str] = field(default_factory=dict)
    settings: GameChange = field(default_factory=GameChange)


def start_game(path: Path, new: NewGame) -> HostedGame:
    """The game at its first question to a player. It is not saved yet."""
    game, pack = game_and_pack(new.game, new.pack)
    people = [read_player(typed) for typed in new.players]
    named = {words_of(name) for name, _ in people}
    people += [(tidy_name(bot), Contact()) for bot in new.bots if words_of(bot) not in named]
    names, contacts = [name for name, _ in people], [contact for _, contact in people]
    check_names(names, game.reserved_names)
    bots = {find_seat(names, bot) for bot in new.bots}
    for contact in contacts:
        contact.notify = "turn"
    for player, lang in new.player_langs.items():
        contacts[find_seat(names, player)].lang = lang
    setup = None if new.setup is None else game.find_setup(pack, new.setup)
    opening = Opening(
        seats=[Seat(name, True, new.memory) if seat in bots else Seat(name) for seat, name in enumerate(names)],
        lang=new.lang,
        seed=new.seed,
        host=None if new.host is None else find_seat(names, new.host),
        lobby_phrase=new.lobby_phrase,
    )
    match = Match.begin(
        game, Request(pack, names, typed_options(game.options, new.options), setup, new.assign), opening
    )
    hosted = HostedGame(path, match, Post(os.urandom(8).hex(), new.markup, contacts))
    for player, account in new.accounts.items():
        change_contact(hosted, find_seat(names, player), SeatChange(account=account))
    for player, zone in new.player_zones.items():
        change_contact(hosted, find_seat(names, player), SeatChange(zone=zone))
    change_game(hosted, new.settings)
    return hosted


def start_rematch(old: HostedGame, path: Path) -> HostedGame:
    """The same people, reached in the same ways, with new secrets. It is not saved yet."""
    if old.published:
        raise TablepostError(f"{old.path} is a published copy, which does not say how its players are reached.")
    was, kept = (
        old.post,
        ("address", "lang", "zone", "account", "account_id", "discord_id", "auto", "wishes", "notify", "away_until"),
    )
    contacts = [Contact(**{name: getattr(contact, name) for name in kept}) for contact in was.contacts]
    post = Post(os.urandom(8).hex(), was.markup, contacts, zone=was.zone, deadline=was.deadline)
    post.host_address, post.watchers = was.host_address, [Watcher(each.address) for each in was.watchers]
    post.pages = was.pages and Pages(url=was.pages.url, served_at=was.pages.served_at)
    post.discord = was.discord and Discord(was.discord.webhook)
    # Two games in play cannot share a topic.
    post.forum = was.forum and Forum(
        was.forum.topic if old.match.status().over else None, was.forum.category, service=was.forum.service
    )
    game = HostedGame(path, old.match.rematch(), post)
    let_auto_answer(game)
    return game


def game_and_pack(named: str, chosen: str | None) -> tuple[Game[Any, Any], Pack]:
    """`named` is a game, which is played with the `chosen` pack or its own; or else a pack or a table."""
    if named in GAMES:
        game = find_game(named)
        pack = _pack_or_table(game.own_pack() if chosen is None else chosen)
        if (pack.game or OPEN_TABLE) != named:
            advice = f"It is for {pack.game}." if named == OPEN_TABLE else f"Its pack.yaml needs `extends: {named}`."
            raise TablepostError(f"The pack {quoted(pack.name)} is not for {named}. {advice}")
        return game, pack
    if named not in builtin_pack_names() and not os.path.exists(named):
        known = dict.fromkeys((*GAMES, *builtin_pack_names()))
        raise TablepostError(f"There is no game {quoted(named, 200)}, nor such a pack or table.{hint(named, known)}")
    if chosen is not None:
        raise TablepostError(f"{quoted(named, 200)} is the pack to play, so there is no use for --pack.")
    pack = _pack_or_table(named)
    return game_of(pack), pack


def _pack_or_table(name: str | Path) -> Pack:
    if os.path.isfile(name) and str(name).lower().endswith(TABLE_SUFFIXES) and Path(name).name != MANIFEST:
        from tablepost.games.open.data.bare_table import pack_of_table

        return pack_of_table(Path(name))
    return open_pack(name)


def read_player(typed: str) -> tuple[str, Contact]:
    found = _WITH_ADDRESS.fullmatch(typed)
    if found is None:
        return tidy_name(typed), Contact()
    return tidy_name(found[1].strip().removeprefix('"').removesuffix('"')), Contact(checked_address(found[2]))
