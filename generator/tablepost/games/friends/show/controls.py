"""A seat's page in a battle: tap a unit, a hex and a target, and the sheet builds up as arrows on the map.

A draft's `picked` is a unit; and after it either a target, or an ally to carry and then the hex to carry them to.
"""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from tablepost.draw import to_png
from tablepost.games.friends.data.effects import ATTACKS
from tablepost.games.friends.data.words import POLICIES, spelt
from tablepost.games.friends.engine.battle import Setting, with_pictures
from tablepost.games.friends.engine.order import DEEDS, EARLY, LATE, Order
from tablepost.games.friends.engine.state import GONE, Unit, View
from tablepost.games.friends.engine.targeting import Strike, entry_for
from tablepost.games.friends.orders.names import Names
from tablepost.games.friends.orders.reading import PASS
from tablepost.games.friends.orders.vocabulary import lexicon_for
from tablepost.games.friends.show.art import PAPER
from tablepost.games.friends.show.builder import sheets_file
from tablepost.games.friends.show.drafting import DraftReader, DraftSheet, Orders, is_like
from tablepost.games.friends.show.hexmap import RADIUS, MapPainter
from tablepost.games.friends.show.position import holdings, status_words
from tablepost.games.friends.show.story import goal_of
from tablepost.games.friends.show.suggestions import percent, worked_out
from tablepost.games.friends.show.texts import Texts
from tablepost.markup.document import plain
from tablepost.markup.words import Phrase
from tablepost.referee.controls import Arrow, Art, Choice, Controls, Draft, Group, Look, Map, Point, Spot
from tablepost.referee.presenter import Telling

_ON_A_PHONE = 660  # of the map's width, at which a hex is as large as a fingertip
_MOST_PIXELS = 6_000_000


class BattleControls:
    def __init__(self, setting: Setting, names: Names, telling: Telling, view: View, draft: Draft) -> None:
        self._setting, self._names, self._telling, self._view = setting, names, telling, view
        self._words, self._lang = telling.words, telling.words.lang
        self._painter, self._texts = MapPainter(setting, telling.pack, self._lang), Texts(setting.data, telling.words)
        self._sealed = next((sheet.orders for sheet in view.sheets if sheet.seat == view.seat), None)
        self._shared = [sheet for sheet in view.sheets if sheet.seat != view.seat]
        orders = self._sealed or ()
        if draft.orders is not None and view.seat in view.asked:
            reader = DraftReader(lexicon_for(setting, names, view.board.units, telling.names), setting, names, view)
            orders = reader.read(draft.orders)
        self._sheet = DraftSheet(setting, names, view, orders)
        self._units = {unit.id: unit for unit in view.board.units if unit.at != GONE}
        self._own = [
            unit
            for unit in self._units.values()
            if setting.seat(unit) == view.seat and view.seat in view.asked and view.board.is_turn_of(unit)
        ]
        self._picked = draft.picked
        self._spots: dict[int, Spot] = {}

    def controls(self) -> Controls:
        for each in self._units.values():
            look = Choice(self._name(each.id), self._draft(None, each.id), self._figures(each))
            for cell in {each.at, self._sheet.battle.by_id[each.id].at}:
                self._spots[cell] = Spot(self._painter.corners(cell), look, "own" if each in self._own else "bare")
        unit = self._units.get(self._picked[0]) if self._picked else None
        if unit is None:
            groups = list(self._overview())
        elif unit not in self._own:
            groups = [self._about(unit, self._back())]
        elif carries := [each for each in self._sheet.carries(unit) if each.carry in self._picked[1:2]]:
            groups = [self._carrying(unit, carries)]
        else:
            groups = list(self._ordering(unit))
        if self._sheet.dropped:
            groups.insert(0, Group("", [], note=self._say("dropped", why=self._sheet.dropped)))
        return Controls(groups, self._map(unit), can_share=bool(self._own))

    def _overview(self) -> Iterator[Group]:
        view, sheet = self._view, self._sheet
        if self._own:
            rows = [
                Choice(self._name(unit.id), self._draft(None, unit.id), self._plans(unit), self._disc(unit))
                for unit in self._own
            ]
            yield Group(self._say("pick"), rows, "rows")
            if self._written(sheet.orders) == (self._sealed is not None and self._written(self._sealed)):
                yield Group("", [], note=self._say("sealed"))
            else:
                yield Group("", self._sealing(), note=self._say("last" if view.waiting == (view.seat,) else "unsealed"))
        for shown in self._shared:
            lines = [self._names.order(order, self._lang) for order in shown.orders] or [spelt(PASS, self._lang)]
            title = self._words.text("friends.secret.sheet_of", name=self._telling.names[shown.seat])
            yield Group(title, [Choice(line) for line in lines], "rows")
        others = [self._spots[unit.at].choice._replace(art=self._disc(unit)) for unit in self._units.values()]
        yield Group(self._say("units"), others, "rows", folded=True)
        scores = [self._say("score", team=team, points=points) for team, points in sorted(view.board.scores.items())]
        goal = self._words.text("friends.position.goal", goal=goal_of(self._setting.config))
        yield Group(" · ".join(scores), [], note=goal)

    def _sealing(self) -> list[Choice]:
        orders = self._sheet.orders
        key = "seal_again" if self._sealed is not None else "seal" if orders else "pass"
        choices = [Choice(self._say(key), self._written(orders), tone="main" if orders else "plain")]
        return choices + [Choice(self._say("undo"), Draft())] * (self._sealed is not None)

    def _about(self, unit: Unit, *choices: Choice, folded: bool = False) -> Group:
        battle, config = self._sheet.battle, self._setting.config
        build = battle.build(unit)
        rows = [Choice(self._name(unit.id), None, self._figures(unit), self._disc(unit))]
        rows += (Choice(self._text(entry.name), note=self._texts.effect(entry)) for entry in build.entries.values())
        if build.is_hero and self._setting.seat(unit) == self._view.seat:
            recruit = replace(self._setting.recruits[unit.id], player=self._telling.names[self._setting.seat(unit)])
            rows += sheets_file(config, self._telling, with_pictures(config, [recruit]))
        rows[0] = rows[0]._replace(note=f"{rows[0].note}\n{self._text(holdings(battle, unit))}".strip())
        title = self._say("about", unit=self._name(unit.id), kind=build.kind.name)
        return Group(title, [*choices, *rows], "rows", self._texts.traits(build.kind), folded)

    def _ordering(self, unit: Unit) -> Iterator[Group]:
        sheet, cells = self._sheet, self._setting.grid.cells
        mine, strikes = sheet.of(unit), sheet.strikes(unit)
        move = next((order for order in mine if order.verb == "move"), None)
        moves = [] if self._picked[1:] else list(sheet.moves(unit))
        claims = {order.to: order.unit for shown in self._shared for order in shown.orders}
        for order, cost, can_attack in moves:
            note = self._say("cost_attack" if can_attack else "cost", cost=cost)
            note = self._say("claimed", unit=self._name(claims[order.to])) if order.to in claims else note
            choice = Choice(self._line(order), self._draft(sheet.with_order(order), unit.id), note)
            choice = choice._replace(chosen=move is not None and move.to == order.to)
            look: Look = "ally" if order.to in claims else "good" if can_attack else "reach"
            self._mark(cells[order.to], Spot((), choice, look))
        if move is None:
            self._spots[unit.at] = self._spots[unit.at]._replace(
                choice=self._spots[unit.at].choice._replace(chosen=True)
            )
        else:
            self._mark(unit.at, Spot((), Choice(self._say("stay"), self._draft(sheet.without(move), unit.id)), "own"))
        odds = {order: worked_out(sheet.battle, strike)[1] for order, strike in strikes}
        strikes.sort(key=lambda each: (-odds[each[0]].down, -odds[each[0]].damage, -odds[each[0]].wear))
        for _, (_, target, _) in strikes:
            choice = Choice(self._say("aim", unit=self._name(target.id)), self._draft(None, unit.id, target.id))
            self._mark(target.at, Spot((), choice._replace(note=self._figures(target)), "target"))
        if aimed := [self._strike(order, strike) for order, strike in strikes if strike.target.id in self._picked[1:2]]:
            target = self._units[self._picked[1]]
            title = self._say("aiming", unit=self._name(unit.id), target=self._name(target.id))
            yield Group(title, [*aimed, self._back(unit.id)], "rows", self._figures(target))
            return
        clear = [Choice(self._say("clear"), self._draft(sheet.without(*mine), unit.id))] * bool(mine)
        hint = "hint_both" if moves and strikes else "hint_move" if moves else "hint_target" if strikes else "hint_none"
        title = self._say("ordering", unit=self._name(unit.id), plans=self._plans(unit).replace("\n", " → "))
        yield Group(title, [Choice(self._say("done"), self._draft(None), tone="main"), *clear], note=self._say(hint))
        if strikes:
            yield Group(self._say("attacks"), [self._strike(*each) for each in strikes], "rows")
        deeds = [self._deed(unit, order) for order in sheet.deeds(unit)]
        for ally in dict.fromkeys(order.carry for order in sheet.carries(unit)):
            deeds.append(Choice(self._say("carry", unit=self._name(ally)), self._draft(None, unit.id, ally)))
        if deeds:
            yield Group(self._say("deeds"), deeds, "rows")
        yield from self._refinements(unit, mine)
        yield from self._standing(unit)
        yield self._about(unit, folded=True)

    def _carrying(self, unit: Unit, carries: Sequence[Order]) -> Group:
        drops = [order for order in carries if order.to in self._picked[2:3]]
        for order in drops or carries:
            does = self._draft(self._sheet.with_order(order), unit.id)
            does = does if drops else self._draft(None, unit.id, order.carry, order.to)
            name = order.drop if drops else order.to
            self._mark(self._setting.grid.cells[name], Spot((), Choice(name, does), "reach"))
        title = self._say("drop_where" if drops else "carry_where", unit=self._name(carries[0].carry))
        return Group(title, [self._back(unit.id)])

    def _strike(self, order: Order, strike: Strike) -> Choice:
        sums, odds = worked_out(self._sheet.battle, strike)
        facts = [Phrase("friends_page.odds", hit=percent(odds.hit), down=percent(odds.down), check=sums.check)]
        facts += [Phrase("friends_page.wear", wear=f"{float(odds.wear):.1f}")] * bool(odds.wear)
        facts += [Phrase("friends_page.sp", cost=strike.entry.sp, sp=strike.attacker.sp)] * bool(strike.entry.sp)
        label = self._say("strike", target=self._name(strike.target.id), entry=strike.entry.name)
        return self._switch(order, label, " · ".join(map(self._text, facts)))._replace(art=self._disc(strike.target))

    def _deed(self, unit: Unit, order: Order) -> Choice:
        line, note = self._line(order), ""
        if order.verb in ("sing", "unleash", "serenade", "eat", "feed"):
            entry = entry_for(self._sheet.battle, unit, order)
            if not isinstance(entry, tuple):
                note = self._texts.effect(entry) + f" {self._say('sp', cost=entry.sp, sp=unit.sp)}" * bool(entry.sp)
                if order.verb != "feed":  # by the name on the unit's sheet
                    line = self._say("eat", entry=entry.name) if order.verb == "eat" else self._text(entry.name)
        return self._switch(order, line[:1].upper() + line[1:], note)

    def _switch(self, order: Order, label: str, note: str) -> Choice:
        """A deed is a unit's last order as a rule, and so leads back to the whole sheet."""
        if written := [each for each in self._sheet.orders if is_like(each, order)]:
            return Choice(label, self._draft(self._sheet.without(*written), order.unit), note, chosen=True)
        stays = order.verb == "interfere" or order.verb not in DEEDS
        return Choice(label, self._draft(self._sheet.with_order(order), *[order.unit] * stays), note, chosen=False)

    def _refinements(self, unit: Unit, mine: Orders) -> Iterator[Group]:
        def changed(old: Sequence[Order], **changes: object) -> Draft:
            orders = self._sheet.orders
            return self._draft(tuple(replace(each, **changes) if each in old else each for each in orders), unit.id)

        for order in mine:
            if more := self._sheet.further_targets(order):
                choices = [Choice(self._name(each), changed([order], targets=(*order.targets, each))) for each in more]
                yield Group(self._say("else" if order.verb in ATTACKS else "hinder"), choices)
        if mine:
            timings = {EARLY: "early", 0: "usual", LATE: "late"}
            choices = [
                Choice(self._say(f"timing.{name}"), changed(mine, timing=timing), chosen=mine[0].timing == timing)
                for timing, name in timings.items()
            ]
            yield Group(self._say("timing.title"), choices, "switches")

    def _standing(self, unit: Unit) -> Iterator[Group]:
        build, sheet = self._sheet.battle.build(unit), self._sheet
        drafted = {order.standing: order.policy for order in sheet.orders if order.unit == unit.id}
        in_force = self._view.standing.get(unit.id, {}) | drafted
        for kind in (kind for kind in POLICIES if kind == "counter" or kind in build.by_order):
            labels = {word: self._say(f"standing.{kind}.{word}") for word in POLICIES[kind]}
            if kind == "counter" and build.weapons[1:]:
                labels |= {weapon.id: self._text(weapon.name) for weapon in build.weapons}
            now, choices = in_force.get(kind, POLICIES[kind][:1]), []
            for word, label in labels.items():
                policy: tuple[str, ...] = (word,)
                if kind == "feather" and word != "never":
                    policy = tuple(w for w in POLICIES[kind][:-1] if (w in now) != (w == word)) or ("never",)
                orders = sheet.with_order(Order(unit.id, "set", standing=kind, policy=policy))
                choices.append(Choice(label, self._draft(orders, unit.id), chosen=word in now))
            yield Group(self._say(f"standing.{kind}.title"), choices, "switches")

    def _map(self, picked: Unit | None) -> Map:
        painter, board = self._painter, self._view.board
        scale = min(1.3, (_MOST_PIXELS / (painter.width * painter.height)) ** 0.5)

        def make() -> bytes:
            return to_png(painter.drawing(board, trail=board.trail, thin=True), scale, background=PAPER)

        arrows = list(self._arrows(self._sheet.orders))
        for sheet in self._shared:
            arrows += (arrow._replace(look="ally") for arrow in self._arrows(sheet.orders))
        own = [unit for unit in self._units.values() if self._setting.seat(unit) == self._view.seat]
        party = [unit for unit in self._units.values() if self._sheet.battle.build(unit).is_hero]
        watched = [self._sheet.battle.by_id[picked.id]] if picked else own or party
        xs, ys = zip(*([painter.centre(unit.at) for unit in watched] or [(0, 0)]), strict=True)
        focus = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
        spots = [spot for _, spot in sorted(self._spots.items())]
        across = _ON_A_PHONE if own else None
        return Map(Art(repr(board), make), painter.width, painter.height, spots, arrows, focus, across)

    def _arrows(self, orders: Orders) -> Iterator[Arrow]:
        def centre(name: str) -> Point:
            return self._painter.centre(self._setting.grid.cells[name])

        places = {unit.id: self._painter.centre(unit.at) for unit in self._units.values()}
        for order in sorted(orders, key=lambda order: order.verb != "move"):
            if order.verb == "move":
                for unit, goal in ((order.unit, order.to), (order.carry, order.drop))[: 1 + bool(order.carry)]:
                    yield Arrow(places[unit], centre(goal))
                    places[unit] = centre(goal)
            elif order.targets and order.targets[0] in places:
                yield Arrow(places[order.unit], places[order.targets[0]], "attack" if order.verb in ATTACKS else "move")

    def _mark(self, cell: int, spot: Spot) -> None:
        self._spots[cell] = spot._replace(outline=self._painter.corners(cell, RADIUS - 2))

    def _disc(self, unit: Unit) -> Art:
        disc = partial(self._painter.tokens.disc, unit)
        portrait = unit.id if unit.id in self._setting.recruits else ""
        return Art(f"{portrait} {unit.kind} {unit.team} {not unit.hp}", lambda: to_png(disc(), 1.4, background=None))

    def _figures(self, unit: Unit) -> str:
        battle = self._sheet.battle
        build = battle.build(unit)
        tracks = ("hp", unit.hp, build.hp), ("sp", unit.sp, build.sp), ("armour", unit.armour, build.armour)
        figures = [Phrase(f"friends.closeup.{track}", now=now, most=most) for track, now, most in tracks if most]
        return " · ".join(map(self._text, [battle.where(unit), *figures, *status_words(battle, unit)]))

    def _plans(self, unit: Unit) -> str:
        return "\n".join(map(self._line, self._sheet.of(unit))) or self._figures(unit)

    def _line(self, order: Order) -> str:
        return self._names.order(order, self._lang).removeprefix(self._name(order.unit)).strip()

    def _written(self, orders: Orders) -> str:
        """With no deed or move it says `pass`, so that it stands for the whole sheet (F51)."""
        passes = all(order.verb == "set" for order in orders)
        return "\n".join(
            [*(self._names.order(each, self._lang) for each in orders), *[spelt(PASS, self._lang)] * passes]
        )

    def _draft(self, orders: Orders | None, *picked: str) -> Draft:
        return Draft(picked, self._written(self._sheet.orders if orders is None else orders))

    def _back(self, *picked: str) -> Choice:
        return Choice(self._say("back"), self._draft(None, *picked))

    def _name(self, unit: str) -> str:
        return self._text(self._names.unit(unit))

    def _text(self, value: object) -> str:
        return plain(self._words.of(value))

    def _say(self, key: str, **arguments: object) -> str:
        return self._words.text(f"friends_page.{key}", **arguments)
