"""The course of a turn: resolving sheets phase by phase, and what happens at either end (F8 to F11, F44, F52, F54)."""

from collections.abc import Sequence

from tablepost.games.friends.data.effects import ATTACKS
from tablepost.games.friends.data.hexes import cells_of, first_of
from tablepost.games.friends.data.model import CERULEANS, FRIENDS
from tablepost.games.friends.engine import interference
from tablepost.games.friends.engine.actions import act
from tablepost.games.friends.engine.battle import Battle
from tablepost.games.friends.engine.combat import attack, counters
from tablepost.games.friends.engine.forecast import roll_forecast
from tablepost.games.friends.engine.marks import marks_of
from tablepost.games.friends.engine.movement import endings, goal_fault, make_move, mover_fault, ordered_reach
from tablepost.games.friends.engine.order import ACTION, FREE, MELEE, MOVE, PHASES, SHEETS, Order
from tablepost.games.friends.engine.resolution import Resolution
from tablepost.games.friends.engine.state import OVER, TURN, Interference, Sheet, Standing, State
from tablepost.games.friends.engine.targeting import Strike, actor_fault, aim


def begin(turn: Resolution) -> State:
    _start_turn(turn)
    return _carried_on(turn)


def resolve(turn: Resolution, sheets: Sequence[Sheet]) -> State:
    """Plays all that these sheets cover, and goes on until somebody has to be asked."""
    orders = [order for sheet in sorted(sheets, key=lambda sheet: sheet.seat) for order in sheet.orders]
    if stages(turn)[0] == stages(turn, asked=True)[0]:
        turn.board.trail = ()
    _play(turn, sorted(orders, key=lambda order: order.timing))
    turn.board.trail += marks_of(turn.events)
    return _carried_on(turn)


def stages(battle: Battle, *, asked: bool = False) -> list[tuple[str, str]]:
    """Each phase of the turn with each team in it; or only those that are being asked for."""
    board = battle.board
    if asked and board.phase != TURN:
        return [(board.phase, board.team)]
    return [(phase, team) for phase in PHASES for team in battle.setting.teams(board)]


def in_stage(battle: Battle, orders: Sequence[Order], phase: str, team: str) -> list[Order]:
    """The orders that are carried out in this stage: the free ones first, and otherwise as they come."""
    asked = battle.board.phase
    found = [
        order
        for order in orders
        if order.verb != "set"
        and (SHEETS[order.verb][0] if asked == TURN else asked) == phase
        and battle.by_id[order.unit].team == team
    ]
    return sorted(found, key=lambda order: order.verb not in FREE)


def with_standing(standing: Standing, orders: Sequence[Order]) -> Standing:
    for order in orders:
        if order.verb == "set":
            standing = standing | {order.unit: standing.get(order.unit, {}) | {order.standing: order.policy}}
    return standing


def _carried_on(turn: Resolution) -> State:
    while turn.board.phase != OVER and not turn.setting.asked(turn.board):
        _play(turn, [])
    return State(turn.board, (), turn.standing, tuple(turn.interferences))


def _play(turn: Resolution, orders: Sequence[Order]) -> None:
    turn.standing = with_standing(turn.standing, orders)
    whole, played = stages(turn), stages(turn, asked=True)
    for phase, team in played:
        turn.phase = phase
        _play_stage(turn, in_stage(turn, orders, phase, team), orders)
        if (phase, team) == (MOVE, whole[-1][1]):
            turn.phase = ACTION
            interference.declare(turn)
    if played[-1] != whole[-1]:
        turn.board.phase, turn.board.team = whole[whole.index(played[-1]) + 1]
        return
    interference.expire(turn)
    counters(turn)
    _end_turn(turn)


def _play_stage(turn: Resolution, orders: Sequence[Order], whole_sheets: Sequence[Order]) -> None:
    if turn.phase == MELEE:
        turn.board.helps += tuple((order.unit, order.targets[0]) for order in orders if order.verb == "help")
    for order in orders:
        unit = turn.by_id[order.unit]
        if order.verb == "interfere":
            turn.interferences.append(Interference(unit.id, "".join(order.targets[:1]), others=order.targets[1:]))
        elif order.verb == "move":
            _move(turn, order, whole_sheets)
        elif why := actor_fault(turn, unit, order.verb) or (attack if order.verb in ATTACKS else act)(turn, order):
            turn.lapse(order, why)
        else:
            unit.done += (order.verb,)


def _move(turn: Resolution, order: Order, orders: Sequence[Order]) -> None:
    why = mover_fault(turn, order) or goal_fault(turn, order)
    if why is None:
        make_move(turn, order)
    elif order.carry:
        turn.lapse(order, why)
    else:
        attacks = [other for other in orders if other.unit == order.unit and other.verb in ATTACKS]
        instead = turn.grid.names[fallback(turn, order, attacks)]
        turn.tell("divert", unit=order.unit, goal=order.to, why=why._asdict())
        make_move(turn, Order(order.unit, "move", instead, order.fly, order.jump))


def fallback(battle: Battle, order: Order, attacks: Sequence[Order] = ()) -> int:
    """Where a move goes that cannot be made as written (F54)."""
    grid, unit = battle.grid, battle.by_id[order.unit]
    goal, start = grid.cells[order.to], unit.at
    within = ordered_reach(battle, order)
    hexes = endings(battle, unit, within)
    if not grid.springs >> goal & 1:
        hexes = hexes & ~grid.springs or hexes
    useful = 0
    for cell in cells_of(hexes & ~grid.springs if attacks else 0):
        unit.at = cell
        if any(isinstance(aim(battle, each), Strike) for each in attacks):
            useful |= 1 << cell
    unit.at = start
    return first_of(within.cheapest(grid.nearest(useful or hexes, goal)))


def _start_turn(turn: Resolution) -> None:
    board = turn.board
    for unit in turn.units:
        if unit.hp:
            unit.armour = turn.build(unit).armour
    board.phase, board.team = (TURN, "") if turn.setting.config.pace == TURN else stages(turn)[0]
    turn.tell("turn", round=board.round, side=board.side, first=turn.setting.teams(board)[0])


def _end_turn(turn: Resolution) -> None:
    board, config = turn.board, turn.setting.config
    _heal_bathers(turn)
    for unit in turn.units:
        unit.done, unit.weapons_used, unit.hindered, unit.fed = (), (), 0, False
        if board.side == CERULEANS:
            unit.hushed, unit.unleashed, unit.taunted_by = 0, "", ()
    ending = _ending(turn)
    if not ending and board.side == CERULEANS:
        if config.forecast:
            roll_forecast(turn)
        if board.round >= config.scenario.round_limit:
            ending = "time"
    if ending:
        board.result = FRIENDS if ending in ("all", "huge") else CERULEANS
        board.phase, board.team = OVER, ""
        turn.tell("over", ending=ending, teams=winning_teams(board.result, board.scores), scores=board.scores)
        return
    board.round += board.side == CERULEANS
    board.side = FRIENDS if board.side == CERULEANS else CERULEANS
    _start_turn(turn)


def _heal_bathers(turn: Resolution) -> None:
    for unit in turn.units:
        if unit.side == turn.board.side and turn.is_bathing(unit):
            before = unit.hp
            turn.heal(unit, turn.figures.spring_heal if before else turn.figures.spring_revive)
            if unit.hp > before:
                turn.tell("bathe" if before else "revive", unit=unit.id, hp=unit.hp)


def _ending(turn: Resolution) -> str:
    goal = turn.setting.config.scenario.goal
    if not any(goal == "all" or turn.has_trait(unit, "huge") for unit in turn.up(CERULEANS)):
        return goal
    return "" if turn.up(FRIENDS) else "rout"


def winning_teams(result: str | None, scores: dict[str, int]) -> list[str]:
    """F46."""
    return sorted(team for team, points in scores.items() if result == FRIENDS and points == max(scores.values()))
