"""The orders that a report lists. Each complete one is a legal sheet by itself."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import partial

from tablepost.games.friends.data.hexes import cells_of, first_of
from tablepost.games.friends.data.model import FRIENDS
from tablepost.games.friends.engine.battle import Battle, Setting
from tablepost.games.friends.engine.choices import attack_order, legal_moves, legal_strikes
from tablepost.games.friends.engine.order import SHEETS, Order
from tablepost.games.friends.engine.state import TURN, Unit, View
from tablepost.games.friends.engine.strikes import Odds, Situation, Sums, odds_of, sums_of
from tablepost.games.friends.engine.targeting import Strike
from tablepost.games.friends.orders.checking import own_battle, vet
from tablepost.games.friends.orders.names import Names
from tablepost.games.friends.show.story import say
from tablepost.markup.words import Phrase, Words
from tablepost.referee.presenter import Suggestion

MOST_LISTED = 12
_MOST_EXAMPLES = 2
_MOST_TRIED = 4  # enemies or hexes, for an example
_MOVES = ("move", "fly", "jump", "carry")
_OTHERS = ("attack", "throw", "charge", "sing", "unleash", "serenade", "eat", "feed", "help", "interfere")
_EXPLAINED = ("carry", "attack", "throw", "sing", "unleash", "serenade", "eat", "feed", "help")


def percent(chance: Fraction) -> str:
    """Never 0% or 100% unless it is so."""
    return f"{min(99, max(1, round(chance * 100))) if 0 < chance < 1 else chance * 100}%"


def worked_out(battle: Battle, strike: Strike) -> tuple[Sums, Odds]:
    attacker, target, entry = strike
    sums = sums_of(Situation(battle, attacker, entry, battle.distance(attacker, target)))
    return sums, odds_of(sums, target.hp, target.armour)


def suggestions(setting: Setting, names: Names, words: Words, view: View) -> list[Suggestion]:
    seats = view.waiting if view.seat is None else {view.seat}.intersection(view.asked)
    battle = own_battle(setting, view)
    units = [unit for unit in battle.units if setting.seat(unit) in seats and view.board.is_turn_of(unit)]
    if not units:
        return []
    patterns = [
        Suggestion(words.text(f"friends_orders.form.{form}"), say(f"suggest.{note}") if note else None, complete=False)
        for form, note in _forms(battle, units)
    ]
    ready = [] if view.seat is None else list(_ready(battle, names, words, view, units))
    # Examples are patterns in public, where they would be an order for one reader and not for the next.
    firsts = {setting.seat(unit): unit for unit in reversed(units)}.values()
    shown = [unit for unit in units if unit in firsts] if view.seat is None else units
    examples = [
        Suggestion("; ".join(names.order(order, words.lang) for order in sheet), note, complete=view.seat is not None)
        for unit in shown[:_MOST_EXAMPLES]
        for sheet, note in _example(battle, names, view, unit)
    ]
    # The buttons come first, so that they are on a phone's first screen.
    return [*examples, *ready, Suggestion(words.text("friends_orders.form.pass"), say("suggest.pass")), *patterns]


def _is_due(battle: Battle, verb: str) -> bool:
    return battle.board.phase in (TURN, *SHEETS[verb])


def _example(battle: Battle, names: Names, view: View, unit: Unit) -> Iterator[tuple[list[Order], Phrase]]:
    """A rescue; or a short move and a blow at a near enemy, as far as they are due; or else a few steps towards it."""
    enemies = sorted((other for other in battle.enemies(unit) if other.hp), key=partial(battle.distance, unit))
    if not enemies:
        return
    moves = legal_moves(battle, unit) if _is_due(battle, "move") else {}
    blows = [(enemy, Order(unit.id, "attack", targets=(enemy.id,))) for enemy in enemies[:_MOST_TRIED]]
    cheapest = sorted(moves, key=lambda cell: moves[cell][0])
    sheets = [[blow] for _, blow in blows if view.seat is None]  # a player's own report lists these with their odds
    if (distance := battle.distance(unit, enemies[0])) > 1:
        for enemy, blow in blows:
            sheets += [[moves[cell][1], blow] for cell in cheapest if battle.grid.distance(cell, enemy.at) == 1][:1]
        for steps in (2, 1):
            nearer = [cell for cell in cheapest if battle.grid.distance(cell, enemies[0].at) == distance - steps]
            sheets += ([moves[cell][1]] for cell in nearer[:1])
    own = view._replace(seat=battle.setting.seat(unit))
    tried = [*_rescues(battle, unit, moves), *sheets]
    if sheet := next((sheet for sheet in tried if not vet(battle.setting, names, own, sheet)), None):
        yield sheet, say("suggest.example", unit=names.unit(unit.id), count=battle.build(unit).move)


def _rescues(battle: Battle, unit: Unit, moves: Mapping[int, tuple[int, Order]]) -> Iterator[list[Order]]:
    """Carrying a downed neighbour as near to a spring as may be."""
    grid, points = battle.grid, battle.build(unit).move - battle.figures.carry_cost
    downed = (ally for ally in battle.units if ally.side == unit.side == FRIENDS and not ally.hp)
    ally = next((ally for ally in downed if battle.distance(unit, ally) == 1), None)
    if ally is None or not grid.springs:
        return
    ends = [cell for cell, (cost, move) in moves.items() if cost <= points and not (move.fly or move.jump)]
    ways = [(end, drop) for end in ends for drop in cells_of(grid.in_sight(end, 1)) if drop != end]
    cells = {cell for way in ways for cell in way}
    far = {cell: grid.distance(cell, first_of(grid.nearest(grid.springs, cell))) for cell in cells}
    for end, drop in sorted(ways, key=lambda way: (far[way[1]], -far[way[0]]))[:_MOST_TRIED]:
        yield [Order(unit.id, "move", grid.names[end], carry=ally.id, drop=grid.names[drop])]


def _forms(battle: Battle, units: list[Unit]) -> Iterator[tuple[str, str]]:
    known = {order for unit in units for order in battle.build(unit).by_order} | {"move"}
    heroes = [unit for unit in battle.units if unit.side == FRIENDS and battle.board.side == FRIENDS]
    meals = ((unit, meal) for unit in units for meal in battle.build(unit).by_order.get("eat", ()))
    if any(not hero.hp for hero in heroes):
        known.add("carry")
        if any("heals" in meal.effects and unit.left.get(meal.id, 1) for unit, meal in meals):
            known.add("feed")
    if any("helpers" in entry.effects for hero in heroes for entry in battle.build(hero).attacks):
        known.add("help")
    if not battle.board.scores:
        known.discard("interfere")
    due = [verb for verb in _MOVES if verb in known and _is_due(battle, "move")]
    due += (verb for verb in _OTHERS if verb in known and _is_due(battle, verb))
    yield from ((verb, verb * (verb in _EXPLAINED) if index else "sheet") for index, verb in enumerate(due))
    if any(unit.prone for unit in units) and _is_due(battle, "stand"):
        yield "stand", ""
    left = {each.order for unit in units for each in battle.build(unit).bought if unit.left.get(each.id, 1)}
    standing = ["counter", *(kind for kind in ("feather", "decoy", "lucky_beast") if kind in left)]
    yield from ((f"set_{kind}", kind if index else "standing") for index, kind in enumerate(standing))


def _ready(battle: Battle, names: Names, words: Words, view: View, units: list[Unit]) -> Iterator[Suggestion]:
    """The attacks most likely to tell, and the plain deeds that make sense, from where the units stand."""
    strikes = [
        (strike, *worked_out(battle, strike))
        for unit in units[:MOST_LISTED]
        for strike in legal_strikes(battle, unit)
        if _is_due(battle, strike.entry.order) and strike.target.side != unit.side
    ]
    strikes.sort(key=lambda each: (-each[2].down, -each[2].damage, -each[2].wear))
    for strike, sums, odds in strikes[:MOST_LISTED]:
        order = names.order(attack_order(strike.attacker, strike.entry, strike.target.id), words.lang)
        yield Suggestion(order, say("suggest.odds", check=sums.check, hit=percent(odds.hit), down=percent(odds.down)))
    for unit in units[:MOST_LISTED]:
        for deed in _plain_deeds(battle, unit):
            if not vet(battle.setting, names, view, [deed]):
                yield Suggestion(names.order(deed, words.lang))


def _plain_deeds(battle: Battle, unit: Unit) -> Iterator[Order]:
    build = battle.build(unit)
    if unit.prone:
        yield Order(unit.id, "stand")
    for meal in build.by_order.get("eat", ()):
        if ("heals" in meal.effects and unit.hp < build.hp) or ("restores" in meal.effects and unit.sp < build.sp):
            yield Order(unit.id, "eat", entry=meal.id)
    for ally in battle.units if "eat" in build.by_order else ():
        if ally.side == FRIENDS and not ally.hp and battle.distance(unit, ally) == 1:
            yield Order(unit.id, "feed", targets=(ally.id,))
