"""A battle's fixed setting, and a working copy of its board."""

from collections import Counter
from collections.abc import Iterator, Sequence
from copy import copy
from typing import Any

from msgspec.structs import replace

from tablepost.games.friends.data.builds import Build
from tablepost.games.friends.data.hexes import HexGrid
from tablepost.games.friends.data.model import CERULEANS, FRIENDS, TEAMS, Config, Recruit
from tablepost.games.friends.engine.state import GONE, MUSTER, OVER, TURN, Board, Unit
from tablepost.referee.game import Event


def in_play(config: Config, board: Board) -> Config:
    """The config with the units that a muster brought, and the seats that the host changed."""
    if board.phase == MUSTER or not board.seats:
        return config
    scenario = replace(config.scenario, units=with_pictures(config, board.recruits) or config.scenario.units)
    return replace(config, scenario=scenario, seats=config.seats | board.seats)


def with_pictures(config: Config, units: Sequence[Recruit]) -> tuple[Recruit, ...]:
    """A board is stored at every step, so its recruits leave their portraits in the config."""
    pictures = {
        unit.id: unit.picture for unit in (*config.scenario.units, *(config.muster.ready if config.muster else ()))
    }
    return tuple(replace(unit, picture=pictures.get(unit.id, b"")) for unit in units)


class Setting:
    """What does not change during a battle."""

    def __init__(self, config: Config) -> None:
        scenario = config.scenario
        self.config, self.data, self.figures = config, config.data, config.data.figures
        self.grid = HexGrid(scenario.columns, scenario.rows, scenario.obstacles, scenario.springs)
        self.entries = {entry.id: entry for entry in self.data.entries}
        self.recruits = {unit.id: unit for unit in scenario.units}
        self.at_start = Counter(unit.kind for unit in scenario.units)
        self._plain = {kind.id: Build(self.data, kind.id) for kind in self.data.kinds}
        self._bought = {unit.id: Build(self.data, unit.kind, unit.has) for unit in scenario.units if unit.has}
        open_ground = self.grid.everywhere & ~self.grid.obstacles
        self.ground = {FRIENDS: open_ground, CERULEANS: open_ground & ~self.grid.springs}

    def build(self, unit: Unit | Recruit) -> Build:
        return self._bought.get(unit.id) or self._plain[unit.kind]

    def seat(self, unit: Unit) -> int:
        return self.config.seats[unit.id] if unit.side == FRIENDS else self.config.ceruleans_seat

    def new_unit(self, recruit: Recruit) -> Unit:
        build = self.build(recruit)
        hp = build.hp if recruit.hp is None else recruit.hp
        return Unit(
            recruit.id,
            recruit.kind,
            build.side,
            self.grid.cells[recruit.at],
            hp,
            build.sp if recruit.sp is None else recruit.sp,
            build.armour,
            recruit.team if self.config.teams and build.is_hero else "",
            build.uses,
            prone=recruit.prone and hp > 0,
        )

    def first_board(self) -> Board:
        scenario = self.config.scenario
        scores = dict.fromkeys(TEAMS, 0) if self.config.teams else {}
        return Board(scenario.round, FRIENDS, TURN, [self.new_unit(unit) for unit in scenario.units], scores=scores)

    def teams(self, board: Board) -> tuple[str, ...]:
        """In the order in which they act this turn (F45)."""
        if not self.config.teams or board.side == CERULEANS:
            return ("",)
        return TEAMS if board.round % 2 else TEAMS[::-1]

    def asked(self, board: Board) -> tuple[int, ...]:
        """The seats that owe a sheet, or have sent one (F50)."""
        if board.phase == OVER:
            return ()
        if board.phase == MUSTER and self.config.muster:
            return self.config.muster.seats
        return tuple(sorted({self.seat(unit) for unit in board.units if board.is_turn_of(unit)}))


class Battle:
    """A copy of a board that may be changed, with the questions and the changes that all rules share."""

    def __init__(self, setting: Setting, board: Board) -> None:
        self.setting, self.grid, self.figures = setting, setting.grid, setting.figures
        self.build = setting.build
        self.board = copy(board)
        self.units = self.board.units = [unit.__copy__() for unit in board.units]  # type: ignore[attr-defined]
        self.by_id: dict[str, Unit] = {unit.id: unit for unit in self.units}
        self.events: list[Event] = []

    def tell(self, kind: str, /, **data: Any) -> None:
        self.events.append(Event(kind, data))

    def where(self, unit: Unit) -> str:
        return self.grid.names[unit.at]

    def taken(self) -> int:
        hexes = 0
        for unit in self.units:
            if unit.at != GONE:
                hexes |= 1 << unit.at
        return hexes

    def free_for(self, unit: Unit) -> int:
        """The free hexes that it may stand in (F3)."""
        return self.setting.ground[unit.side] & ~self.taken()

    def occupant(self, cell: int) -> Unit | None:
        return next((unit for unit in self.units if unit.at == cell), None)

    def up(self, side: str) -> list[Unit]:
        return [unit for unit in self.units if unit.hp and unit.side == side]

    def enemies(self, unit: Unit) -> list[Unit]:
        return [other for other in self.units if other.hp and other.side != unit.side]

    def distance(self, one: Unit, other: Unit) -> int:
        return self.grid.distance(one.at, other.at)

    def has_trait(self, unit: Unit, trait: str) -> bool:
        return trait in self.build(unit).traits

    def is_bathing(self, unit: Unit) -> bool:
        return unit.at != GONE and self.grid.springs >> unit.at & 1 == 1

    def zone(self, unit: Unit) -> int:
        """Its zone of control (F13)."""
        springs = self.grid.springs
        if not unit.hp or unit.prone or springs >> unit.at & 1:
            return 0
        return self.grid.in_sight(unit.at, 1) & ~springs

    def engagers(self, unit: Unit) -> Iterator[Unit]:
        return (enemy for enemy in self.enemies(unit) if self.zone(enemy) >> unit.at & 1)

    def is_engaged(self, unit: Unit) -> bool:
        return any(True for _ in self.engagers(unit))

    def statuses(self, unit: Unit) -> list[str]:
        if not unit.hp:
            return ["down"]
        holds = {
            "bathing": self.is_bathing(unit),
            "engaged": self.is_engaged(unit),
            "hushed": unit.hushed,
            "prone": unit.prone,
            "taunted": unit.taunted_by,
            "unleashed": unit.unleashed,
        }
        return [status for status, held in holds.items() if held]

    def add(self, unit: Unit) -> None:
        self.units.append(unit)
        self.by_id[unit.id] = unit

    def heal(self, unit: Unit, amount: int) -> None:
        unit.hp = min(self.build(unit).hp, unit.hp + amount)

    def hurt(self, unit: Unit, amount: int) -> None:
        unit.hp = max(0, unit.hp - amount)

    def fall(self, unit: Unit) -> None:
        """What follows from reaching 0 HP (F7)."""
        self.tell("down", unit=unit.id, at=self.where(unit), side=unit.side)
        unit.prone, unit.hushed, unit.unleashed, unit.taunted_by, unit.hindered = False, 0, "", (), 0
        if unit.side == CERULEANS:
            unit.at = GONE

    def score(self, unit: Unit, points: int, why: str, target: Unit) -> None:
        """F46."""
        if points and unit.team:
            self.board.scores = self.board.scores | {unit.team: self.board.scores[unit.team] + points}
            total = self.board.scores[unit.team]
            self.tell("points", team=unit.team, points=points, why=why, target=target.id, total=total)
