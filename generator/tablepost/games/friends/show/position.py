"""The position and a viewer's secrets, as text."""

from collections.abc import Iterator, Sequence
from typing import Any

from tablepost.games.friends.data.model import CERULEANS, FRIENDS
from tablepost.games.friends.engine.battle import Battle
from tablepost.games.friends.engine.order import Order
from tablepost.games.friends.engine.state import OVER, Unit, View
from tablepost.games.friends.orders.names import Names, map_labels
from tablepost.games.friends.show.story import goal_of, say, scores_of
from tablepost.games.friends.show.textmap import text_map
from tablepost.games.friends.show.texts import Texts
from tablepost.markup.document import Block, Bullets, Code, Grid, Heading, Paragraph, Preformatted
from tablepost.markup.words import Phrase, Words
from tablepost.referee.game import HOUSE


def status_words(battle: Battle, unit: Unit) -> list[Phrase]:
    passing = ["hindered"] * bool(unit.hindered) + ["fed"] * unit.fed
    return [say(f"status.{status}") for status in battle.statuses(unit) + passing]


def holdings(battle: Battle, unit: Unit) -> list[Any]:
    """What it has, with the uses left of whatever has a number of them."""
    build = battle.build(unit)
    entries = (entry for entry in build.entries.values() if not entry.innate)
    return [
        say("position.uses", entry=entry.name, count=unit.left[entry.id]) if entry.uses else entry.name
        for entry in entries
    ]


def position(battle: Battle, names: Names, words: Words, players: Sequence[str]) -> list[Block]:
    board, config, labels = battle.board, battle.setting.config, map_labels(battle.units)
    notes = [say("position.goal", goal=goal_of(config))]
    if board.scores:
        key = "position.final_scores" if board.phase == OVER else "position.scores"
        notes.append(say(key, scores=scores_of(board.scores), first="BA"[board.round % 2]))
    if config.ceruleans_seat != HOUSE:
        notes.append(say("position.run_by", name=players[config.ceruleans_seat]))
    if gone := [names.unit(unit.id) for unit in battle.units if unit.side == CERULEANS and not unit.hp]:
        notes.append(say("position.gone", units=gone))
    if declared := [names.unit(unit.id) for unit in battle.units if "interfere" in unit.done and board.phase != OVER]:
        notes.append(say("position.declared", units=declared))

    def table(units: list[Unit], columns: Sequence[str]) -> list[Block]:
        rows = [_cells(battle, unit, names, players, labels) for unit in units]
        header = [words(f"friends.position.{column}") for column in columns]
        return [Grid(header, [[words.of(row[column]) for column in columns] for row in rows])] if rows else []

    heroes = [unit for unit in battle.units if unit.side == FRIENDS]
    # A column of these would not fit on a phone.
    held = ((names.unit(unit.id), holdings(battle, unit)) for unit in heroes)
    has = [words("friends.position.has", unit=name, entries=entries) for name, entries in held if entries]
    extra = ["team"] * config.teams, ["armour"] * any(battle.build(unit).armour for unit in heroes)
    return [
        Bullets.of([words.of(note) for note in notes]),
        Preformatted(text_map(battle.grid, battle.units, labels)),
        Paragraph(words("friends.position.legend")),
        *table(heroes, ("label", "unit", "player", *extra[0], "hex", "hp", "sp", *extra[1], "status")),
        *[Bullets.of(has)] * bool(has),
        *table(battle.up(CERULEANS), ("label", "unit", "hex", "hp", "armour", "status")),
        *[Bullets.of(list(map(words.of, _explanations(battle, words))))] * (board.phase != OVER),
    ]


def _explanations(battle: Battle, words: Words) -> Iterator[Phrase]:
    """What the tables leave a player who has read no rules to wonder at."""
    data = battle.setting.data
    texts = Texts(data, words)
    for build in {unit.kind: battle.build(unit) for unit in battle.up(CERULEANS)}.values():
        attacks = [say("explained.attack", entry=each.name, figures=texts.figures(each)) for each in build.attacks]
        yield say("explained.kind", kind=build.kind.name, move=build.move, attacks=attacks)
    shown = {status for unit in battle.units if unit.side == FRIENDS for status in battle.statuses(unit)}
    for term in ("armour", "counter", *(each for each in ("engaged", "prone", "bathing", "down") if each in shown)):
        yield say(f"explained.{term}", cost=data.figures.break_away_cost)


def _cells(battle: Battle, unit: Unit, names: Names, players: Sequence[str], labels: dict[str, str]) -> dict[str, Any]:
    build, seat = battle.build(unit), battle.setting.seat(unit)
    return {
        "label": Code(labels[unit.id]),
        "unit": names.unit(unit.id),
        "player": "" if seat == HOUSE else players[seat],
        "team": unit.team,
        "hex": battle.where(unit),
        "hp": f"{unit.hp}/{build.hp}",
        "sp": unit.sp,
        "armour": unit.armour,
        "status": status_words(battle, unit) or "–",
    }


def secrets(view: View, names: Names, words: Words, players: Sequence[str]) -> list[Block]:
    def listed(title: Phrase, orders: Sequence[Order]) -> list[Block]:
        lines = [names.order(order, words.lang) for order in orders] or [words.text("friends_orders.form.pass")]
        return [Heading(2, words.of(title)), Bullets.of([[Code(line)] for line in lines])]

    blocks: list[Block] = []
    for sheet in view.sheets:
        if sheet.seat == view.seat:
            blocks += [*listed(say("secret.sheet"), sheet.orders), Paragraph(words("friends.secret.replace"))]
        else:
            blocks += listed(say("secret.sheet_of", name=players[sheet.seat]), sheet.orders)
    standing = [
        Order(unit, "set", standing=kind, policy=policy)
        for unit, orders in view.standing.items()
        for kind, policy in sorted(orders.items())
    ]
    if standing:
        blocks += listed(say("secret.standing"), standing)
    if view.interferences:
        orders = [Order(each.unit, "interfere", targets=each.targets) for each in view.interferences]
        blocks += listed(say("secret.interference"), orders)
    return blocks


def own_entries(battle: Battle, seat: int | None, words: Words) -> list[Block]:
    """What the things that this seat's units have bought do."""
    if battle.board.phase == OVER:
        return []
    own = (unit for unit in battle.units if battle.setting.seat(unit) == seat)
    texts, lines = Texts(battle.setting.data, words), []
    for entry in {entry.id: entry for unit in own for entry in battle.build(unit).bought}.values():
        figures = texts.figures(entry)
        key = "friends.explained.entry" if figures else "friends.explained.plain_entry"
        lines.append(words(key, entry=entry.name, figures=figures, text=texts.effect(entry)))
    return [Heading(3, words("friends.explained.own")), Bullets.of(lines)] if lines else []
