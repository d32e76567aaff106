"""The picture after a step: the headline and scores, the map, and a card for each Friend and human."""

from collections.abc import Collection, Mapping, Sequence
from math import ceil
from typing import NamedTuple

from tablepost.draw import Drawing, Path, Style, Surface, mix, small_png
from tablepost.games.friends.data.cells import in_language
from tablepost.games.friends.data.model import CERULEANS, FRIENDS
from tablepost.games.friends.engine.battle import Battle, Setting
from tablepost.games.friends.engine.state import GONE, MUSTER, OVER, Board, Mark, Unit
from tablepost.games.friends.show.art import COLOURS, INK, MUTED, PAPER
from tablepost.games.friends.show.focus import ASPECT, MOST_COLUMNS_AT_A_GLANCE, Window, focus
from tablepost.games.friends.show.hexmap import (
    BOTH_ZONES,
    HIT,
    IN_LEAP,
    IN_REACH,
    RADIUS,
    ZONES,
    MapPainter,
    arrow,
    cross,
)
from tablepost.games.friends.show.story import goal_of
from tablepost.games.friends.show.tokens import HEART, colour_of, figure, team_badge
from tablepost.referee.presenter import Telling

MOST_CARDS = 12  # past this the report's table serves better
LEAST_WIDTH, MOST_WIDTH = 1000, 2000
MOST_AREA = 2_100_000  # in pixels: a crowded picture of this size is still small enough to attach
WINDOW = 1320  # wide enough for 16 columns
PAD, HEADER, LEGEND, CARD_WIDTH, CARD_HEIGHT = 14, 96, 44, 440, 92
MOST_ENLARGED = 1150
SIGNS = 34  # the legend's second row
_ZONES = {"zone": ZONES[CERULEANS], "own_zone": ZONES[FRIENDS], "both_zones": BOTH_ZONES}
_TINTS = _ZONES | {"walk": IN_REACH, "leap": IN_LEAP}
_KEYS = ("hp", "armour", *_ZONES, "move", "hit", "miss")
_CLOSEUP_KEYS = ("walk", "leap", "target", *_ZONES)


class Spot(NamedTuple):
    hex: str
    x: float
    y: float
    radius: float  # to a corner


class Frame(NamedTuple):
    """A snapshot's measures in pixels. One that had to shrink to be attached keeps their proportions."""

    width: int
    height: int
    spots: list[Spot]  # each hex of the enlarged part, if there is one, and then each of the map


class _Panel(NamedTuple):
    """A part of the map, and where it lies on the page."""

    window: Window
    x: float
    y: float
    zoom: float

    @property
    def bottom(self) -> float:
        return self.y + self.window.height * self.zoom

    def placed(self, x: float, y: float) -> tuple[float, float]:
        return self.x + (x - self.window.left) * self.zoom, self.y + (y - self.window.top) * self.zoom


class _Plan(NamedTuple):
    width: float
    height: float
    scale: float
    panels: list[_Panel]
    heroes: list[Unit]
    columns: int  # of cards


class Snapshot:
    def __init__(self, setting: Setting, telling: Telling) -> None:
        self._setting, self._words, self._players, self._pack = setting, telling.words, telling.names, telling.pack
        self._map = MapPainter(setting, telling.pack, telling.words.lang)

    def png(
        self,
        board: Board,
        headline: str,
        *,
        trail: Sequence[Mark] = (),
        costs: Mapping[int, int] = {},
        leaps: Collection[int] = (),
        targets: Collection[int] = (),
        around: int | None = None,
        notice: str = "",
    ) -> bytes:
        """A wide map comes under an enlargement of the fighting.

        With `around`, only the part of a large map that is near that hex. A `notice` takes the goal's place.
        """
        battle = Battle(self._setting, board)
        plan = self._plan(battle, trail, around)
        page = Drawing(plan.width, plan.height)
        page.rect(0, 0, plan.width, plan.height, fill=PAPER)
        self._header(page, board, headline, notice)
        *enlarged, ground = plan.panels
        marks = list(trail)
        for panel in enlarged:
            # Its attacks are drawn there alone, and the moves only on the map, so that neither is a tangle.
            blows = [mark for mark in marks if mark.kind in ("hit", "miss") and self._is_in(panel.window, mark)]
            marks = [mark for mark in marks if mark not in blows]
            signs = [mark for mark in marks if mark.kind in ("down", "arrive")]
            _show(page, panel, self._map.drawing(board, trail=blows + signs, thin=True))
        _show(page, ground, self._map.drawing(board, trail=marks, costs=costs, leaps=leaps, targets=targets))
        for panel in enlarged:
            window = panel.window
            page.rect(panel.x, panel.y, window.width * panel.zoom, window.height * panel.zoom, 12, stroke=INK, line=4)
            left, top = ground.placed(max(0, window.left), max(0, window.top))
            size = min(window.width, self._map.width), min(window.height, self._map.height)
            page.rect(left, top, size[0] * ground.zoom, size[1] * ground.zoom, 8, stroke=INK, line=2, dash=(10, 7))
        below = ground.bottom + 6
        keys = _CLOSEUP_KEYS if around is not None else _KEYS
        statuses = sorted({status for unit in battle.units if unit.at != GONE for status in battle.statuses(unit)})
        self._legend(page, below + LEGEND / 2 - 4, [key for key in keys if leaps or key != "leap"])
        self._signs(page, below + LEGEND + SIGNS / 2 - 8, statuses + ["fell"] * any(m.kind == "down" for m in trail))
        card_width = (plan.width - PAD) / plan.columns - PAD
        for index, unit in enumerate(plan.heroes):
            row, column = divmod(index, plan.columns)
            with page.group(at=(PAD + column * (card_width + PAD), below + LEGEND + SIGNS + row * (CARD_HEIGHT + 10))):
                self._card(page, battle, unit, card_width)
        return small_png(page, plan.scale)

    def frame(self, board: Board, trail: Sequence[Mark] = ()) -> Frame:
        plan, spots = self._plan(Battle(self._setting, board), trail, None), []
        for panel in plan.panels:
            for cell, name in self._setting.grid.names.items():
                if panel.window.holds(centre := self._map.centre(cell), RADIUS / 4):
                    x, y = panel.placed(*centre)
                    spots.append(Spot(name, x * plan.scale, y * plan.scale, RADIUS * panel.zoom * plan.scale))
        return Frame(round(plan.width * plan.scale), round(plan.height * plan.scale), spots)

    def _plan(self, battle: Battle, trail: Sequence[Mark], around: int | None) -> _Plan:
        """Its size does not depend on what happens, so that the pictures of a battle make a film."""
        ground = Window(0, 0, self._map.width, self._map.height)
        if around is not None:
            ground = _near(ground, *self._map.centre(around))
        full_width = max(LEAST_WIDTH, ground.width + 2 * PAD)
        # The text grows with a wide map, so that it reads as well once the picture is fitted to a screen.
        zoom = max(1.0, (full_width / LEAST_WIDTH) ** 0.5, full_width / MOST_WIDTH)
        width, top, panels = full_width / zoom, HEADER + 8.0, []
        if around is None and battle.grid.columns > MOST_COLUMNS_AT_A_GLANCE and battle.board.phase != MUSTER:
            window, room = focus(self._map, battle, trail), min(width - 2 * PAD, MOST_ENLARGED)
            panels.append(_Panel(window, (width - room) / 2, top + 4, room / window.width))
            top += room * ASPECT + 16
        map_zoom = min(1.4, (full_width - 2 * PAD) / ground.width, max(1.0, 1100 / ground.height)) / zoom
        panels.append(_Panel(ground, (width - ground.width * map_zoom) / 2, top, map_zoom))
        heroes = sorted((unit for unit in battle.units if unit.side == FRIENDS), key=lambda unit: unit.team)
        heroes = heroes if len(heroes) <= MOST_CARDS else []
        columns = int((width - PAD) // (CARD_WIDTH + PAD))
        height = panels[-1].bottom + LEGEND + SIGNS + ceil(len(heroes) / columns) * (CARD_HEIGHT + 10) + 12
        return _Plan(width, height, min(1.08 * zoom, (MOST_AREA / (width * height)) ** 0.5), panels, heroes, columns)

    def _is_in(self, window: Window, mark: Mark) -> bool:
        return all(window.holds(self._map.centre(self._setting.grid.cells[name])) for name in (mark.start, mark.end))

    def _header(self, page: Surface, board: Board, headline: str, notice: str) -> None:
        scenario, words = self._setting.config.scenario, self._words
        side = board.result if board.phase == OVER else board.side
        page.rect(0, 0, page.width, HEADER, fill=INK)
        page.rect(0, HEADER - 6, page.width, 6, fill=COLOURS[side or FRIENDS])
        right = page.width - PAD
        for team, points in sorted(board.scores.items(), reverse=True):
            page.rect(right - 108, 12, 108, 66, 10, fill=COLOURS[team])
            page.label(
                words.text("friends.team", team=team), right - 54, 33, Style(18, "#fff", bold=True), align="center"
            )
            page.label(str(points).replace("-", "−"), right - 54, 69, Style(36, "#fff", bold=True), align="center")
            right -= 118
        room = right - 2 * PAD - 6
        page.label(headline, PAD + 6, 44, Style(34, "#fff", bold=True), width=room, min_size=18)
        title = in_language(scenario.title, words.lang) or self._pack.title(words.lang)
        goal = words.text("friends.position.goal", goal=goal_of(self._setting.config))
        style = Style(22, "#ffd23f", bold=True) if notice else Style(20, "#d9d3ea")
        page.label(notice or f"{title}  ·  {goal}", PAD + 6, 75, style, width=room, min_size=14)

    def _legend(self, page: Surface, y: float, keys: Sequence[str]) -> None:
        x = PAD + 4.0
        for key in keys:
            if key in ("hp", "armour"):
                figure(page, key, "", x + 14, y)
            elif key in _TINTS:
                page.rect(x, y - 12, 28, 24, 6, fill=_TINTS[key], stroke=MUTED)
            elif key == "target":
                page.rect(x + 1, y - 11, 26, 22, 6, stroke=HIT, line=4)
            else:
                arrow(page, (x, y), (x + 42, y), key)
                x += 14
            text = self._words.text(f"friends.position.{key}")
            x += 49 + page.label(text, x + 35, y, Style(18, INK), valign="middle")

    def _signs(self, page: Surface, y: float, signs: Sequence[str]) -> None:
        """What the small signs in this picture mean."""
        x = PAD + 4.0
        for sign in signs:
            if sign == "fell":
                cross(page, x + 14, y, 9)
            else:
                self._map.tokens.status(page, sign, x + 14, y, 13)
            text = self._words.text("friends.position.fell" if sign == "fell" else f"friends.status.{sign}")
            x += 42 + page.label(text, x + 31, y, Style(18, INK), valign="middle")

    def _card(self, page: Surface, battle: Battle, unit: Unit, width: float) -> None:
        build, tokens, colour = battle.build(unit), self._map.tokens, colour_of(unit)
        page.rect(0, 0, width, CARD_HEIGHT, 12, fill="#fff" if unit.hp else "#eeebe6", stroke=colour, line=2)
        page.place(tokens.disc(unit), 9, 9, 74)
        if unit.team:
            team_badge(page, unit, 74, 74)
        statuses = battle.statuses(unit)
        right = width - 12
        right -= page.label(battle.where(unit), right, 33, Style(25, INK, bold=True), align="right") + 8
        for status in statuses:
            tokens.status(page, status, right - 14, 24, 14)
            right -= 31
        left = 94 + page.label(
            tokens.name(unit), 94, 33, Style(25, INK, bold=True), width=(right - 94) * 0.65, min_size=16
        )
        player = self._players[self._setting.seat(unit)]
        page.label(player, left + 10, 33, Style(20, MUTED), width=right - left - 14, min_size=14)
        items = [(entry, count) for entry, count in sorted(unit.left.items()) if count][:4]
        room = width - 94 - 12 - 50 * len(items) - 40
        _gauge(page, "HP", unit.hp, build.hp, 54, room, HEART)
        _gauge(page, "SP", unit.sp, build.sp, 76, room, "#d69a00")
        for index, (entry, count) in enumerate(reversed(items)):
            x = width - 58 - 50 * index
            if icon := self._map.art.file(self._setting.entries[entry].art or "art/icons/mp.svg"):
                page.place(icon, x, 44, 38, 38)
            page.label(str(count), x + 41, 83, Style(21, INK, bold=True, outline="#fff"), align="center")


def _near(whole: Window, x: float, y: float) -> Window:
    width, height = min(whole.width, WINDOW), min(whole.height, WINDOW)
    return Window(
        min(max(0, x - width / 2), whole.width - width),
        min(max(0, y - height / 2), whole.height - height),
        width,
        height,
    )


def _show(page: Surface, panel: _Panel, ground: Drawing) -> None:
    window, zoom = panel.window, panel.zoom
    with page.group(clip=Path().rect(panel.x, panel.y, window.width * zoom, window.height * zoom, 12)):
        page.place(ground, *panel.placed(0, 0), ground.width * zoom)


def _gauge(page: Surface, name: str, value: int, most: int, y: float, room: float, colour: str) -> None:
    page.label(name, 94, y, Style(16, MUTED, bold=True), valign="middle")
    step = min(21.0, (room - 20) / max(1, most))
    for index in range(most):
        fill = colour if index < value else mix(colour, "#fff", 0.72)
        page.rect(123 + index * step, y - 8, step * 0.84, 16, min(4, step / 4), fill=fill)
    page.label(str(value), 127 + most * step, y, Style(19, INK, bold=True), valign="middle")
