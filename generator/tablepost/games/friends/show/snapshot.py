"""The picture after a step: the headline and scores, the map, and a card for each Friend and human."""

from collections.abc import Collection, Mapping, Sequence
from math import ceil

from tablepost.draw import Drawing, Style, Surface, mix, small_png
from tablepost.games.friends.data.cells import in_language
from tablepost.games.friends.data.model import CERULEANS, FRIENDS
from tablepost.games.friends.engine.battle import Battle, Setting
from tablepost.games.friends.engine.state import GONE, OVER, Board, Mark, Unit
from tablepost.games.friends.show.art import COLOURS, INK, MUTED, PAPER
from tablepost.games.friends.show.hexmap import BOTH_ZONES, HIT, IN_LEAP, IN_REACH, ZONES, MapPainter, arrow, cross
from tablepost.games.friends.show.story import goal_of
from tablepost.games.friends.show.tokens import HEART, colour_of, figure, team_badge
from tablepost.referee.presenter import Telling

MOST_CARDS = 12  # past this the report's table serves better
LEAST_WIDTH, MOST_WIDTH = 1000, 2000
MOST_AREA = 1_750_000  # in pixels: a crowded picture of this size is still small enough to attach
WINDOW = 1320  # wide enough for 16 columns
PAD, HEADER, LEGEND, CARD_WIDTH, CARD_HEIGHT = 14, 96, 44, 440, 92
SIGNS = 34  # the legend's second row
_ZONES = {"zone": ZONES[CERULEANS], "own_zone": ZONES[FRIENDS], "both_zones": BOTH_ZONES}
_TINTS = _ZONES | {"walk": IN_REACH, "leap": IN_LEAP}
_KEYS = ("hp", "armour", *_ZONES, "move", "hit", "miss")
_CLOSEUP_KEYS = ("walk", "leap", "target", *_ZONES)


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
        """With `around`, only the part of a large map that is near that hex. A `notice` takes the goal's place."""
        ground = self._map.drawing(board, trail=trail, costs=costs, leaps=leaps, targets=targets)
        if around is not None:
            ground = _cropped(ground, *self._map.centre(around))
        full_width = max(LEAST_WIDTH, ground.width + 2 * PAD)
        battle = Battle(self._setting, board)
        heroes = sorted((unit for unit in battle.units if unit.side == FRIENDS), key=lambda unit: unit.team)
        heroes = heroes if len(heroes) <= MOST_CARDS else []
        # The text grows with a wide map, so that it reads as well once the picture is fitted to a screen.
        zoom = max(1.0, (full_width / LEAST_WIDTH) ** 0.5, full_width / MOST_WIDTH)
        width = full_width / zoom
        columns = int((width - PAD) // (CARD_WIDTH + PAD))
        map_zoom = min(1.4, (full_width - 2 * PAD) / ground.width, max(1.0, 1100 / ground.height)) / zoom
        below = HEADER + 8 + ground.height * map_zoom + 6
        keys = _CLOSEUP_KEYS if around is not None else _KEYS
        signs = sorted({status for unit in battle.units if unit.at != GONE for status in battle.statuses(unit)})
        signs += ["fell"] * any(mark.kind == "down" for mark in trail)
        legend = LEGEND + SIGNS  # with or without signs, so that every picture of a game has one size
        height = below + legend + ceil(len(heroes) / columns) * (CARD_HEIGHT + 10) + 6
        page = Drawing(width, height)
        page.rect(0, 0, width, height, fill=PAPER)
        self._header(page, board, headline, notice)
        page.place(ground, (width - ground.width * map_zoom) / 2, HEADER + 8, ground.width * map_zoom)
        self._legend(page, below + LEGEND / 2 - 4, [key for key in keys if leaps or key != "leap"])
        self._signs(page, below + LEGEND + SIGNS / 2 - 8, signs)
        card_width = (width - PAD) / columns - PAD
        for index, unit in enumerate(heroes):
            row, column = divmod(index, columns)
            with page.group(at=(PAD + column * (card_width + PAD), below + legend + row * (CARD_HEIGHT + 10))):
                self._card(page, battle, unit, card_width)
        return small_png(page, min(1.08 * zoom, (MOST_AREA / (width * height)) ** 0.5))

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


def _cropped(ground: Drawing, x: float, y: float) -> Drawing:
    window = Drawing(min(ground.width, WINDOW), min(ground.height, WINDOW))
    left = min(max(0, x - window.width / 2), ground.width - window.width)
    top = min(max(0, y - window.height / 2), ground.height - window.height)
    window.place(ground, -left, -top)
    return window


def _gauge(page: Surface, name: str, value: int, most: int, y: float, room: float, colour: str) -> None:
    page.label(name, 94, y, Style(16, MUTED, bold=True), valign="middle")
    step = min(21.0, (room - 20) / max(1, most))
    for index in range(most):
        fill = colour if index < value else mix(colour, "#fff", 0.72)
        page.rect(123 + index * step, y - 8, step * 0.84, 16, min(4, step / 4), fill=fill)
    page.label(str(value), 127 + most * step, y, Style(19, INK, bold=True), valign="middle")
