"""The scenario's map: on one page with the units in their places, and in tiles on which the tokens fit."""

from functools import cache

from msgspec.structs import replace

from tablepost.draw import MM, Drawing, MeasuredText, Page, Style
from tablepost.games.friends.data.cells import in_language
from tablepost.games.friends.data.model import CERULEANS, Config
from tablepost.games.friends.engine.battle import Setting
from tablepost.games.friends.kit.cast import Cast
from tablepost.games.friends.show.art import INK, MUTED
from tablepost.games.friends.show.hexmap import HEX_HEIGHT, MapPainter
from tablepost.games.friends.show.story import goal_of, say
from tablepost.languages import language
from tablepost.markup.words import Words
from tablepost.press.imposition.sheeting import Sheeting
from tablepost.press.kit import Painted
from tablepost.press.press import Press

MARGIN = 10 * MM
TOKEN_ROOM = 3 * MM  # by which a hex is wider than a token


def map_part(cast: Cast, press: Press, sheeting: Sheeting) -> Painted:
    words = Words(press.lang)

    @cache
    def painter() -> MapPainter:
        teams = cast.scenario.options.get("teams") == "true"
        setting = Setting(Config(cast.data, cast.scenario, {}, 0, teams=teams))
        return MapPainter(setting, press.pack, press.lang, low_ink=press.constants["low_ink"])

    def overview() -> list[Page]:
        title = in_language(cast.scenario.title, press.lang) or press.pack.title(press.lang)
        return [_overview(cast, painter(), title, words, sheeting)]

    def board() -> list[Drawing]:
        token = press.component("tokens").cut.width if "tokens" in press.names else 25 * MM
        ground, scale = painter().drawing(None), (token + TOKEN_ROOM) / HEX_HEIGHT
        flat = Drawing(ground.width * scale, ground.height * scale)
        flat.place(ground, 0, 0, flat.width)
        return [flat]

    title, note = words.text("friends.kit.map"), words.text("friends.kit.map_note")
    return Painted("map", title, overview, note, board, is_board=True)


def _overview(cast: Cast, painter: MapPainter, title: str, words: Words, sheeting: Sheeting) -> Page:
    is_wide = painter.width > 1.3 * painter.height
    sheet = Drawing(*sorted((side - 2 * MARGIN for side in sheeting.size), reverse=is_wide))
    board, starts = painter.setting.first_board(), {}
    notes = [say("position.goal", goal=goal_of(painter.setting.config))]
    if played := [name for name, value in sorted(cast.scenario.options.items()) if value == "true"]:
        notes.append(say("kit.options", options=[say(f"kit.option.{name}") for name in played]))
    if not cast.heroes_placed:
        starts = {unit.at: 0 for unit in board.units if unit.side != CERULEANS}
        board = replace(board, units=[unit for unit in board.units if unit.side == CERULEANS])
        notes.append(say("kit.start"))
    if cast.scenario.obstacles:
        notes.append(say("kit.obstacles"))
    if cast.scenario.springs:
        notes.append(say("kit.springs", hp=cast.data.figures.spring_heal))
    notes.append(say("kit.scale", cm=cast.data.figures.hex_cm))
    sheet.label(title, 0, 9 * MM, Style(22, INK, bold=True), width=sheet.width, min_size=12)
    y = 13 * MM
    gap = language(words.lang).space
    plain_notes = gap.join(words.text(note.key, **note.arguments) for note in notes)
    for text, style in (
        (in_language(cast.scenario.text, words.lang), Style(11, INK)),
        (plain_notes, Style(10, MUTED, True)),
    ):
        for line in MeasuredText(" ".join(text.split()), style).lines(sheet.width):
            line.draw(sheet, 0, y)
            y += line.height
        y += 1.5 * MM
    picture = painter.drawing(board, zones=False, costs=starts)
    sheet.place(picture, 0, y + 2 * MM, sheet.width, sheet.height - y - 2 * MM, anchor=(0.5, 0))
    return sheeting.page_with(sheet)
