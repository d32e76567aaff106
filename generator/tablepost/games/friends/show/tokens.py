"""A unit on the map: its picture, name, HP, armour and statuses."""

from tablepost.draw import Drawing, Path, Style, Surface, mix, text_width
from tablepost.games.friends.engine.battle import Battle, Setting
from tablepost.games.friends.engine.state import Unit
from tablepost.games.friends.orders.names import Names
from tablepost.games.friends.show.art import COLOURS, INK, Art

TOKEN_RADIUS = 29.0
HEART, SHIELD, GREY = "#d81e3f", "#3d4a66", "#8b8794"
# Round the token, clear of its figures and its name.
_STATUS_PLACES = ((-27, -21), (27, -21), (-37, -3), (37, -3), (0, -27))


def colour_of(unit: Unit) -> str:
    return COLOURS[unit.team or unit.side] if unit.hp else GREY


class TokenPainter:
    def __init__(self, setting: Setting, art: Art, lang: str) -> None:
        self._setting, self._art, self._lang = setting, art, lang
        self._names = Names(setting)
        self._discs: dict[tuple[int, str], Drawing] = {}

    def name(self, unit: Unit) -> str:
        return self._names.unit(unit.id)[self._lang]

    def disc(self, unit: Unit) -> Drawing:
        """Its picture in a ring, 100 across."""
        recruit, colour = self._setting.recruits.get(unit.id), colour_of(unit)
        portrait = self._art.portrait(recruit, self._setting.build(unit).kind)
        if (id(portrait), colour) not in self._discs:
            disc = self._discs[id(portrait), colour] = Drawing(100, 100)
            disc.circle(50, 50, 47, fill=mix(colour, "#fff", 0.88))
            inset = 9 if isinstance(portrait, Drawing) else 3
            if portrait:
                with disc.group(clip=Path().ellipse(50, 50, 46, 46), opacity=1 if unit.hp else 0.4):
                    disc.place(portrait, inset, inset, 100 - 2 * inset, 100 - 2 * inset)
            disc.circle(50, 50, 46.5, stroke=colour, line=6.5)
        return self._discs[id(portrait), colour]

    def draw_disc(self, surface: Surface, unit: Unit, x: float, y: float) -> None:
        with surface.group(at=(x, y), rotate=90 if unit.prone or not unit.hp else 0):
            surface.place(self.disc(unit), -TOKEN_RADIUS, -TOKEN_RADIUS, 2 * TOKEN_RADIUS)

    def draw_figures(self, surface: Surface, battle: Battle, unit: Unit, x: float, y: float) -> None:
        name, style = self.name(unit), Style(14.5, "#fff", bold=True)
        width = min(76, text_width(name, style))
        surface.rect(x - width / 2 - 4, y + 24, width + 8, 18.5, 6, fill=mix(colour_of(unit), INK, 0.25))
        surface.label(name, x, y + 33.2, style, align="center", valign="middle", width=76, min_size=10)
        if unit.hp:
            figure(surface, "hp", unit.hp, x - 29, y + 12)
        if unit.hp and battle.build(unit).armour:
            figure(surface, "armour", unit.armour, x + 29, y + 12)
        elif unit.team:
            team_badge(surface, unit, x + 28, y + 12)
        statuses = [status for status in battle.statuses(unit) if status != "engaged"]
        for status, (dx, dy) in zip(statuses, _STATUS_PLACES, strict=False):
            self.status(surface, status, x + dx, y + dy, 11.5)

    def status(self, surface: Surface, status: str, x: float, y: float, radius: float) -> None:
        surface.circle(x, y, radius, fill="#fff", stroke=INK, line=radius / 11)
        if icon := self._art.icon(status):
            surface.place(icon, x - radius * 0.85, y - radius * 0.85, radius * 1.7, radius * 1.7)


_SHAPES = {
    "hp": (Path.parse("M0 14C-19 2-16-13-7-13C-3-13-1-11 0-9C1-11 3-13 7-13C16-13 19 2 0 14Z"), HEART, -0.5),
    "armour": (Path.parse("M0-14L12-10V1C12 8 6 12 0 15C-6 12-12 8-12 1V-10Z"), SHIELD, 0),
}


def team_badge(surface: Surface, unit: Unit, x: float, y: float) -> None:
    """The teams must differ by more than their colours."""
    surface.circle(x, y, 11, fill=COLOURS[unit.team], stroke="#fff", line=1.6)
    surface.label(unit.team, x, y, Style(15, "#fff", bold=True), align="center", valign="middle")


def figure(surface: Surface, kind: str, number: int | str, x: float, y: float) -> None:
    """HP in a heart, or armour in a shield."""
    shape, colour, drop = _SHAPES[kind]
    with surface.group(at=(x, y)):
        surface.path(shape, fill=colour, stroke="#fff", line=1.6, join="round")
    surface.label(
        str(number), x, y + drop, Style(18, "#fff", bold=True), align="center", valign="middle", width=19, min_size=12
    )
