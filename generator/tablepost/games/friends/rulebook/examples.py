"""Worked examples: small battles, played by the rules with the pack's own figures and drawn by the snapshots' map."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from tablepost.draw import Drawing
from tablepost.errors import TablepostError
from tablepost.games.friends.data.hexes import cells_of
from tablepost.games.friends.data.model import CERULEANS, FRIENDS, Config, Data, Recruit, Scenario
from tablepost.games.friends.engine.battle import Battle
from tablepost.games.friends.engine.choices import legal_moves, legal_strikes
from tablepost.games.friends.engine.marks import marks_of
from tablepost.games.friends.rules import BattleRules
from tablepost.games.friends.show.art import COLOURS
from tablepost.games.friends.show.hexmap import RADIUS, MapPainter
from tablepost.games.friends.show.story import Story
from tablepost.markup.words import Words
from tablepost.packs.pack import Pack
from tablepost.referee.dice import Dice
from tablepost.referee.game import HOUSE, Event
from tablepost.referee.sheet import Rehearsal, Told

_PLAYERS = ("Aki",)
# For the rolls that other figures may call for, such as a counter by a kind that had none.
_SPARE_DICE = (5, 2, 4, 3) * 10


class Script(NamedTuple):
    size: tuple[int, int]
    units: Sequence[str]  # `ID KIND HEX`, and then what it has; `hp=N` and `team=T` may stand among those
    orders: str = ""
    dice: Sequence[int] = ()
    obstacles: tuple[str, ...] = ()
    springs: tuple[str, ...] = ()
    show: str = "after"  # or `before`; `reach` or `targets` of the first unit; or the `bot`'s turn


SCRIPTS = {
    "reach": Script(
        (7, 5), ["Lion friend A3", "small1 small D2", "medium1 medium D5"], obstacles=("B2", "F3"), show="reach"
    ),
    "break_away": Script((7, 5), ["Lion friend C3", "medium1 medium D3", "medium2 medium C1"], show="reach"),
    "line": Script(
        (7, 4),
        ["Ibis friend A2 stone", "small1 small C1", "medium1 medium E2", "large1 large F4"],
        obstacles=("C2",),
        show="targets",
    ),
    "armour": Script(
        (5, 3),
        ["Ibis friend A2 stone", "Serval friend D1 claw", "Lion friend C3 kick", "large1 large D2"],
        "Ibis throw large1; Serval attack large1; Lion attack large1",
        (4, 2, 2, 3),
        show="before",
    ),
    "seawater": Script(
        (5, 3),
        ["Ranger human B2 seawater", "Otter friend C1", "Hippo friend D2 smash", "large1 large C2"],
        "Ranger attack large1 with seawater; Otter help Ranger; Hippo attack large1 with smash",
        (4, 2, 3),
        show="before",
    ),
    "spring": Script(
        (6, 3),
        ["Moose friend D2", "Owl friend E2 hp=0", "medium1 medium F3"],
        "Moose move B2 carry Owl A2",
        springs=("A2",),
    ),
    "ceruleans": Script(
        (8, 4),
        ["Serval friend B1 claw hp=3", "Lion friend B3 kick", "large1 large F2", "small1 small H4"],
        "pass",
        (2,),
        obstacles=("E3",),
        show="bot",
    ),
    "teams": Script(
        (5, 3),
        ["Lion friend C2 claw team=A", "Wolf friend E2 kick team=B", "Otter friend A3 team=B", "large1 large D2"],
        "Otter interfere Lion; Lion attack large1; Wolf attack large1",
        (3, 3, 2, 6),
        show="before",
    ),
}


class Example(NamedTuple):
    values: dict[str, Any]
    draw: Callable[[], Drawing]


class Examples:
    """`known` lends the units their names and portraits."""

    def __init__(self, pack: Pack, data: Data, words: Words, known: Mapping[str, Recruit]) -> None:
        self._pack, self._data, self._words, self._known = pack, data, words, known

    def played(self, script: Script) -> Example | None:
        """None if the pack lacks something that it needs, or has figures with which the rules refuse it."""
        units = tuple(map(self._recruit, script.units))
        kinds, entries = {kind.id for kind in self._data.kinds}, {entry.id for entry in self._data.entries}
        if any(unit.kind not in kinds or not entries.issuperset(unit.has) for unit in units):
            return None
        seats = {unit.id: 0 for unit in self._data.on_side(FRIENDS, units)}
        scenario = Scenario(*script.size, units, script.obstacles, script.springs)
        rules = BattleRules(Config(self._data, scenario, seats, HOUSE, teams=any(unit.team for unit in units)))
        try:
            return self._on_stage(script, rules)
        except TablepostError:
            return None

    def _recruit(self, line: str) -> Recruit:
        name, kind, at, *rest = line.split()
        given = dict(word.split("=") for word in rest if "=" in word)
        like = self._known.get(name) or Recruit(name, kind)
        has, hp = tuple(word for word in rest if "=" not in word), int(given["hp"]) if "hp" in given else None
        return Recruit(name, kind, has, like.name, like.art, like.picture, team=given.get("team", ""), at=at, hp=hp)

    def _on_stage(self, script: Script, rules: BattleRules) -> Example:
        game, lang = Rehearsal(rules, _PLAYERS), self._words.lang
        before = Battle(rules.setting, game.state.board)
        first, painter = before.units[0], MapPainter(rules.setting, self._pack, lang)
        values: dict[str, Any] = {
            "names": [rules.names.unit(unit.id)[lang] for unit in before.units],
            "move": before.build(first).move,
            "armour": before.units[-1].armour,
        }
        if script.show == "reach":
            costs = {cell: cost for cell, (cost, _) in legal_moves(before, first).items() if cost}
            return Example(values, partial(_reach, painter, before, costs))
        if script.show == "targets":
            strikes = {strike.target.at: strike.target for strike in legal_strikes(before, first)}
            blocked = [each for each in before.enemies(first) if not before.grid.is_clear(first.at, each.at)]
            for key, units in (("targets", list(strikes.values())), ("blocked", blocked)):
                values[key] = [rules.names.unit(unit.id)[lang] for unit in units]
            return Example(values, partial(painter.drawing, before.board, targets=strikes, zones=False))
        dice = (*script.dice, *_SPARE_DICE)
        events = game.play(0, script.orders, dice)
        if script.show == "bot":
            events = game.play(HOUSE, rules.bot_orders(game.view(HOUSE), _PLAYERS, Dice("example"), 100), dice)
        story = Story(rules.setting, rules.names, self._words, _PLAYERS)
        values["story"] = [Told(story.line(event)) for event in events if _is_told(event)]
        board = before.board if script.show == "before" else game.state.board
        return Example(values, partial(painter.drawing, board, trail=marks_of(events), zones=False))


def _reach(painter: MapPainter, battle: Battle, costs: Mapping[int, int]) -> Drawing:
    """The hexes in reach hide the tint of the enemies' zones, so those are outlined."""
    drawing = painter.drawing(battle.board, costs=costs, zones=False)
    for cell in {cell for enemy in battle.enemies(battle.units[0]) for cell in cells_of(battle.zone(enemy))}:
        if battle.occupant(cell) is None:
            drawing.polygon(painter.corners(cell, RADIUS - 5), stroke=COLOURS[CERULEANS], line=3.5, dash=(9, 6))
    return drawing


def _is_told(event: Event) -> bool:
    return event.kind not in ("turn", "over")
