"""The scenario's map: on one page with the units in their places, and in tiles on which the tokens fit."""

from math import ceil

from msgspec.structs import replace

from tablepost.draw import MM, Drawing, Page, Paragraph, Path, Style
from tablepost.games.friends.data.cells import in_language
from tablepost.games.friends.data.model import CERULEANS, Config
from tablepost.games.friends.engine.battle import Setting
from tablepost.games.friends.kit.cast import Cast
from tablepost.games.friends.show.art import INK, MUTED
from tablepost.games.friends.show.hexmap import HEX_HEIGHT, MapPainter
from tablepost.games.friends.show.story import goal_of, say
from tablepost.markup.words import Words
from tablepost.press.imposition.sheeting import Sheeting
from tablepost.press.press import Press

MARGIN = 10 * MM
TOKEN_ROOM = 3 * MM  # by which a hex is wider than a token
OVERLAP = 5 * MM
FOOT = 6 * MM


def map_pages(cast: Cast, press: Press, sheeting: Sheeting) -> list[Page]:
    words, options = Words(press.lang), cast.scenario.options
    setting = Setting(Config(cast.data, cast.scenario, {}, 0, teams=options.get("teams") == "true"))
    painter = MapPainter(setting, press.pack, press.lang, low_ink=press.constants["low_ink"])
    title = in_language(cast.scenario.title, press.lang) or press.pack.title(press.lang)
    token = press.component("tokens").cut.width if "tokens" in press.names else 25 * MM
    scale = (token + TOKEN_ROOM) / HEX_HEIGHT
    return [
        _overview(cast, painter, title, words, sheeting),
        *_tiles(painter.drawing(None), scale, title, words, sheeting),
    ]


def _turned(sheet: Drawing, sheeting: Sheeting) -> Page:
    """A sheet that is wider than high lies on its side, so that the whole job is upright."""
    page = sheeting.page()
    is_wide = sheet.width > sheet.height
    with page.group(at=(MARGIN, page.height - MARGIN if is_wide else MARGIN), rotate=-90 * is_wide):
        page.place(sheet)
    if is_wide:
        page.rotation = 90
    return page


def _room(sheeting: Sheeting, *, wide: bool) -> tuple[float, float]:
    width, height = (side - 2 * MARGIN for side in sheeting.size)
    return (height, width) if wide else (width, height)


def _overview(cast: Cast, painter: MapPainter, title: str, words: Words, sheeting: Sheeting) -> Page:
    sheet = Drawing(*_room(sheeting, wide=painter.width > 1.3 * painter.height))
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
    gap = "" if words.lang == "ja" else " "
    plain_notes = gap.join(words.text(note.key, **note.arguments) for note in notes)
    for text, style in (
        (in_language(cast.scenario.text, words.lang), Style(11, INK)),
        (plain_notes, Style(10, MUTED, True)),
    ):
        for line in Paragraph(" ".join(text.split()), style).lines(sheet.width):
            line.draw(sheet, 0, y)
            y += line.height
        y += 1.5 * MM
    picture = painter.drawing(board, zones=False, costs=starts)
    sheet.place(picture, 0, y + 2 * MM, sheet.width, sheet.height - y - 2 * MM, anchor=(0.5, 0))
    return _turned(sheet, sheeting)


def _tiles(ground: Drawing, scale: float, title: str, words: Words, sheeting: Sheeting) -> list[Page]:
    def plan(wide: bool) -> tuple[int, int, float, float]:
        width, height = _room(sheeting, wide=wide)
        across = max(1, ceil((ground.width * scale - OVERLAP) / (width - OVERLAP)))
        down = max(1, ceil((ground.height * scale - OVERLAP) / (height - FOOT - OVERLAP)))
        return across, down, width, height

    across, down, width, height = min(plan(False), plan(True), key=lambda each: each[0] * each[1])
    step_x, step_y = (ground.width * scale - OVERLAP) / across, (ground.height * scale - OVERLAP) / down
    pages = []
    for index in range(across * down):
        row, column = divmod(index, across)
        sheet = Drawing(width, height, margin=MM)
        with sheet.group(clip=Path().rect(0, 0, step_x + OVERLAP, step_y + OVERLAP)):
            sheet.place(ground, -column * step_x, -row * step_y, ground.width * scale)
        # A tile is cut at its dashed line, and that edge is laid on the solid line of its neighbour.
        for is_join, x, dash in (column > 0, OVERLAP / 2, (4, 3)), (column < across - 1, step_x + OVERLAP / 2, ()):
            if is_join:
                sheet.line(x, 0, x, step_y + OVERLAP, stroke=INK, line=0.4, dash=dash)
        for is_join, y, dash in (row > 0, OVERLAP / 2, (4, 3)), (row < down - 1, step_y + OVERLAP / 2, ()):
            if is_join:
                sheet.line(0, y, step_x + OVERLAP, y, stroke=INK, line=0.4, dash=dash)
        place = {"number": index + 1, "count": across * down, "row": row + 1, "column": column + 1}
        caption = words.text("friends.kit.tile", title=title, **place)
        if index:
            caption += "   " + words.text("friends.kit.joining")
        sheet.label(caption, 0, height - MM, Style(8, MUTED), width=width, min_size=6)
        pages.append(_turned(sheet, sheeting))
    return pages
