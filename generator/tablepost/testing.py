"""Checks that any game should pass, for the tests of a game's own package."""

import random
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import msgspec

from tablepost.games import find_game
from tablepost.languages import LANGUAGES
from tablepost.packs.pack import open_pack
from tablepost.referee.audit import audit
from tablepost.referee.game import GM, HOUSE, PUBLIC, Game, Request, Viewer
from tablepost.referee.history import History
from tablepost.referee.match import Match, Opening
from tablepost.referee.options import typed_options
from tablepost.referee.record import Record, stored_state
from tablepost.referee.refusal import Refusal
from tablepost.referee.seats import Seat
from tablepost.reports.report import Report

_NONSENSE = ("xyzzy plugh", "\0qqq;;")


def check_game(
    game: Game[Any, Any] | str,
    *,
    players: Sequence[str] = (),
    pack: str | Path | None = None,
    setup: str | None = None,
    options: Mapping[str, str] | None = None,
    games: int = 2,
    most_steps: int = 150,
) -> None:
    """Plays seeded games by a random mix of the bot's, the idle and the suggested orders. Raises an AssertionError,
    which names the seed and the step, unless all of this holds:

    - The bot's orders, the idle orders and each complete suggestion are legal, and nonsense is refused.
    - No method changes the state that it is given, and the game is the same once stored and read again.
    - A viewer is shown nothing new by a step that gave them no event, and the public is shown no secrets.
    - Reports can be written in every language, the pictures are PNGs, and the record passes `verify`.
    """
    game = find_game(game) if isinstance(game, str) else game
    opened = open_pack(game.own_pack() if pack is None else pack)
    given = None if setup is None else game.find_setup(opened, setup)
    names = players or game.usual_players(opened, given)
    request = Request(opened, names, typed_options(game.options, options or {}), given)
    for seed in range(games):
        match, luck = Match.begin(game, request, Opening([*map(Seat, names)], seed=str(seed))), random.Random(seed)
        try:
            while not match.status().over and match.step < most_steps:
                _check_step(match, luck)
            _check_record(match)
        except Exception as error:
            raise AssertionError(f"{game.name}, seed {seed}, step {match.step}: {error}") from error


def _require(holds: object, fault: str) -> None:
    if not holds:
        raise AssertionError(fault)


def _is_legal(match: Match, seat: int, orders: str) -> bool:
    try:
        match.check(seat, orders)
    except Refusal as refusal:
        _require(str(refusal), "a refusal gives no reason")
        return False
    return True


def _viewers(history: History) -> Iterator[Viewer]:
    yield PUBLIC
    yield from range(len(history.names()))


def _check_step(match: Match, luck: random.Random) -> None:
    waiting = [seat for seat in match.status().waiting if seat != HOUSE]
    _require(waiting, "the game is not over, and waits for nobody")
    seat, lang, step = luck.choice(waiting), luck.choice(list(LANGUAGES)), match.step
    suggested = [each.order for each in Report(match, "test", seat, lang).suggestions if each.complete]
    legal = [match.bot_orders(seat), match.idle_orders(seat), *luck.sample(suggested, min(3, len(suggested)))]
    for orders in legal:
        _require(_is_legal(match, seat, orders), f"its own orders are refused: {orders!r}")
    _require(not any(_is_legal(match, seat, text) for text in _NONSENSE), "nonsense is accepted")
    orders = legal[0] if luck.random() < 0.7 else luck.choice(legal)
    _require(_is_legal(match, seat, match.read_as(seat, orders, lang) or orders), f"`written` is refused: {orders!r}")
    match.play(seat, orders)
    stored = History(match.game, match.record).state(step)
    _require(match.state(step) == stored, "a method changed the state that it was given")
    for later in range(step + 1, match.step + 1):
        _check_secrecy(match, later)
    Report(match, "test", luck.choice([*_viewers(match)]), lang).document(since=step + 1)


def _check_secrecy(history: History, step: int) -> None:
    """An event with an audience is a secret, so it must leave no trace with anybody else."""
    presenter = history.presenter(next(iter(LANGUAGES)), step)
    _require(not presenter.secrets(history.view(PUBLIC, step)), "the public view holds secrets")
    for viewer in _viewers(history):
        if history.log[step].events and not history.events(viewer, step):
            before, after = (history.view(viewer, each) for each in (step - 1, step))
            same_turn = history.status(step - 1) == history.status(step)
            unchanged = presenter.secrets(before) == presenter.secrets(after)
            unchanged = unchanged and (not same_turn or presenter.position(before) == presenter.position(after))
            _require(unchanged, f"viewer {viewer} was told of no event, and yet sees a change")


def _check_record(match: Match) -> None:
    reread = History(match.game, msgspec.json.decode(msgspec.json.encode(match.record), type=Record))
    _require(
        stored_state(reread.state()) == match.log[match.position_step()].state, "the state changes when it is stored"
    )
    viewers: list[Viewer] = [GM, *_viewers(match)]
    for viewer in viewers:
        _require(
            msgspec.json.encode(reread.view_json(viewer)) == msgspec.json.encode(match.view_json(viewer)),
            "a view changes when stored",
        )
    for lang in LANGUAGES:
        report = Report(reread, "test", PUBLIC, lang)
        _require(report.log() and (report.snapshot() or b"").startswith(b"\x89PNG"), "the snapshot is no PNG")
    audit(match.game, reread.record, None)
