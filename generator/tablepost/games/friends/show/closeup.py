"""`show --unit`: where one unit can go, what it can attack, and the odds."""

from collections.abc import Sequence
from fractions import Fraction

from tablepost.games.friends.data.words import spelt
from tablepost.games.friends.engine.battle import Battle
from tablepost.games.friends.engine.choices import attack_order, legal_moves, legal_strikes
from tablepost.games.friends.engine.order import Order
from tablepost.games.friends.engine.state import GONE, Unit
from tablepost.games.friends.engine.strikes import Odds
from tablepost.games.friends.engine.targeting import Strike
from tablepost.games.friends.orders.names import Names
from tablepost.games.friends.show.position import holdings, status_words
from tablepost.games.friends.show.story import say
from tablepost.games.friends.show.suggestions import percent, worked_out
from tablepost.markup.document import Block, Bullets, Code, Grid, Heading, Inlines, Paragraph
from tablepost.markup.words import Words

MOST_ROWS = 40
MOST_HEXES = 8


class UnitCloseup:
    def __init__(self, battle: Battle, unit: Unit, names: Names, words: Words) -> None:
        self._battle, self._unit, self._names, self._words = battle, unit, names, words
        self.moves = {} if unit.at == GONE else legal_moves(battle, unit)
        self.strikes = [] if unit.at == GONE else list(legal_strikes(battle, unit))

    def blocks(self) -> list[Block]:
        battle, unit, words = self._battle, self._unit, self._words
        build, name = battle.build(unit), self._names.unit(unit.id)
        title = Heading(2, words("friends.closeup.title", unit=name, kind=build.kind.name))
        if unit.at == GONE:
            return [title, Paragraph(words("friends.closeup.gone", unit=name))]
        tracks = ("hp", unit.hp, build.hp), ("sp", unit.sp, build.sp), ("armour", unit.armour, build.armour)
        figures = [say(f"closeup.{track}", now=now, most=most) for track, now, most in tracks if most]
        facts = [say("closeup.figures", hex=battle.where(unit), move=build.move, figures=figures)]
        if statuses := status_words(battle, unit):
            facts.append(say("closeup.status", statuses=statuses))
        if entries := holdings(battle, unit):
            facts.append(say("closeup.has", entries=entries))
        here = [self._row(strike) for strike in self.strikes]
        later = self._after_moves()
        return [
            title,
            Bullets.of([words.of(fact) for fact in facts]),
            Heading(3, words("friends.closeup.reach")),
            self._reach(),
            Heading(3, words("friends.closeup.attacks", hex=battle.where(unit))),
            *(self._table(here, ()) if here else [Paragraph(words("friends.closeup.no_attacks"))]),
            *([Heading(3, words("friends.closeup.after_move")), *self._table(later, ("from",))] if later else []),
            *([Paragraph(words("friends.closeup.note"))] if here or later else []),
        ]

    def _reach(self) -> Block:
        groups: dict[tuple[str, int], list[str]] = {}
        for cost, order in self.moves.values():
            if cost:
                groups.setdefault((self._way(order), cost), []).append(order.to)
        lines = [
            self._words.of(say("closeup.cost_way" if way else "closeup.cost", cost=cost, way=way, hexes=hexes))
            for (way, cost), hexes in sorted(groups.items())
        ]
        return Bullets.of(lines) if lines else Paragraph(self._words("friends.closeup.no_reach"))

    def _way(self, order: Order) -> str:
        lang = self._words.lang
        if order.jump:
            return f"{spelt('jump', lang)} {self._names.unit(order.jump)[lang]}"
        return spelt("fly", lang) if order.fly else ""

    def _after_moves(self) -> list[list[Inlines]]:
        """One row for each attack and set of odds, with the hexes that give it."""
        battle, unit, start = self._battle, self._unit, self._unit.at
        if battle.board.side == unit.side and battle.board.phase not in ("turn", "move"):
            return []
        found: dict[tuple[str, str, int, int], tuple[Odds, list[Inlines], list[str]]] = {}
        for cell, (_, move) in self.moves.items():
            if cell == start or battle.occupant(cell) not in (None, unit):
                continue
            unit.at = cell
            for strike in legal_strikes(battle, unit):
                sums, odds = worked_out(battle, strike)
                key = strike.target.id, strike.entry.id, sums.check, sums.bonus
                if key not in found:
                    found[key] = odds, self._row(strike), []
                found[key][2].append(move.to)
        unit.at = start
        best_first = sorted(found.values(), key=lambda each: (-each[0].down, -each[0].damage, -each[0].wear))
        return [[row[0], self._words.of(_shortened(hexes)), *row[1:]] for _, row, hexes in best_first]

    def _row(self, strike: Strike) -> list[Inlines]:
        sums, odds = worked_out(self._battle, strike)
        order = self._names.order(attack_order(strike.attacker, strike.entry, strike.target.id), self._words.lang)
        figures = (
            str(sums.check),
            _chance(odds.hit),
            _chance(odds.down),
            f"{float(odds.damage):.2f}",
            f"{float(odds.wear):.2f}",
        )
        return [[Code(order)], *map(self._words.of, figures)]

    def _table(self, rows: list[list[Inlines]], extra: Sequence[str]) -> list[Block]:
        columns = ("order", *extra, "check", "hit", "down", "damage", "wear")
        blocks: list[Block] = [Grid([self._words(f"friends.closeup.{column}") for column in columns], rows[:MOST_ROWS])]
        if len(rows) > MOST_ROWS:
            blocks.append(Paragraph(self._words("friends.closeup.more", count=len(rows) - MOST_ROWS)))
        return blocks


def _chance(chance: Fraction) -> str:
    return f"{chance} ({percent(chance)})" if 0 < chance < 1 else percent(chance)


def _shortened(hexes: list[str]) -> list[str]:
    return hexes if len(hexes) <= MOST_HEXES else [*hexes[:MOST_HEXES], "…"]
