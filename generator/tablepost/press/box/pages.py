"""Painting a box: its panels from layouts, the lines to cut and fold, and how to put it together."""

from collections.abc import Mapping, Sequence

from tablepost.draw import MM, DrawError, Drawing, MeasuredText, Page, Path, Style, Surface, parse_colour, parse_runs
from tablepost.errors import Problems
from tablepost.packs.nodes import Node
from tablepost.press.box.net import WHOLE, Net, net
from tablepost.press.box.plan import BLEED, BOX_KEYS, HELP_HEIGHT, HELP_WIDTH, PANELS, BoxPlan, NetPage, plan
from tablepost.press.component import Component
from tablepost.press.imposition.grid import CLEAR
from tablepost.press.imposition.sheeting import FAINT, INK, Sheeting, say, score_line
from tablepost.press.layout.cards import Row
from tablepost.press.measures import Box
from tablepost.press.press import Press

_USUAL_COLOUR = "#232a38"
_GAP = 5 * MM


def box_pages(press: Press, rows: Mapping[str, Sequence[Row]], sheeting: Sheeting) -> list[Page]:
    planned, faces, ground = _designed(press, rows)
    pages = [_page(sheet, faces, ground, _help(planned, press.lang), sheeting, press.lang) for sheet in planned.sheets]
    return pages * planned.boxes


def box_flats(press: Press, rows: Mapping[str, Sequence[Row]]) -> list[Drawing]:
    """The net in one piece, whatever its size."""
    planned, faces, ground = _designed(press, rows)
    piece = net(planned.size, WHOLE[0])
    flat = Drawing(piece.width + 2 * BLEED, piece.height + 2 * BLEED)
    with flat.group(at=(BLEED, BLEED)):
        _paint(flat, piece, faces, ground, press.lang)
    return [flat]


def _designed(press: Press, rows: Mapping[str, Sequence[Row]]) -> tuple[BoxPlan, dict[str, Drawing], str | None]:
    """The plan, the panels, and the colour behind them."""
    node = press.pack.manifest["box"]
    node = Node({}, node.place) if isinstance(node.value, str) else node.only(BOX_KEYS)
    planned = plan(press, node, rows)
    try:
        colour = str(parse_colour(node["colour"].text(_USUAL_COLOUR, most=100)))
    except DrawError as error:
        node["colour"].fail(str(error))
    return planned, _faces(press, node, planned, colour), None if press.constants["low_ink"] else colour


def _faces(press: Press, node: Node, planned: BoxPlan, colour: str) -> dict[str, Drawing]:
    """Each panel is a component of one card. The sides and ends are laid out lying down, as their text runs."""
    width, height, depth = planned.size
    sizes = {"front": (width, height), "back": (width, height), "side": (height, depth), "end": (width, depth)}
    row = {
        "colour": colour,
        "cards": sum(count for _, count in planned.contents),
        "contents": [{"title": component.title, "count": count} for component, count in planned.contents],
        "cover": press.pack.manifest["values"]["cover"].text(""),
        "depth": round(depth / MM, 2),
    }
    problems, faces = Problems(), {}
    for panel in PANELS:
        like = "side" if panel == "end" else panel
        layout = node[panel] or node[like] or Node(f"layouts/box/{like}.yaml", node.place)
        given = Node.of({"size": [f"{side:.4f}pt" for side in sizes[panel]], "corner": "0", "safe": "1"}, node.place)
        with problems.noting():
            component = Component(press, f"box {panel}", Node(given.mapping() | {"front": layout}, node.place))
            faces[panel] = component.face({"id": f"box {panel}", **row})
    problems.raise_any()
    return faces


def _page(
    sheet: NetPage, faces: Mapping[str, Drawing], ground: str | None, steps: str, sheeting: Sheeting, lang: str
) -> Page:
    page, piece = sheeting.page(), sheet.net
    across, down = (page.height, page.width) if sheet.landscape else (page.width, page.height)
    paper, margin = Drawing(across, down), CLEAR + BLEED
    if sheet.help_beside:
        room = min(1.4 * HELP_WIDTH, across - 2 * margin - piece.width)
        x, y = (across - piece.width - room) / 2, (down - piece.height) / 2
        help_box = Box(x + piece.width + _GAP, max(y, margin), room - _GAP, piece.height)
    else:
        room = min(1.6 * HELP_HEIGHT, down - 2 * margin - piece.height)
        x, y = (across - piece.width) / 2, (down - piece.height - room) / 2
        help_box = Box(2 * margin, y + piece.height + _GAP, across - 4 * margin, room - _GAP)
    with paper.group(at=(x, y)):
        _paint(paper, piece, faces, ground, lang)
    text = MeasuredText(parse_runs(steps), Style(9.5, INK, leading=1.45))
    text.fit(help_box.width, help_box.height, 5).draw(paper, help_box.x, help_box.y, valign="middle")
    if sheet.landscape:
        page.rotation = 270
    with page.group(at=(page.width * sheet.landscape, 0), rotate=90 * sheet.landscape):
        page.paste(paper)
    return page


def _paint(surface: Surface, piece: Net, faces: Mapping[str, Drawing], ground: str | None, lang: str) -> None:
    if ground:
        surface.path(piece.outline, fill=ground, stroke=ground, line=2 * BLEED, join="round")
    with surface.group(clip=piece.outline):
        for kind, box, turn in piece.panels:
            face, (x, y) = faces[kind], box.centre
            with surface.group(clip=Path().rect(*box)), surface.group(about=(x, y), rotate=turn):
                surface.place(face, x - face.width / 2, y - face.height / 2)
        # Glue holds better on bare paper.
        surface.rect(piece.tab.x, piece.tab.y, piece.tab.width - MM, piece.tab.height, fill="#fff")
    with surface.group(at=piece.tab.centre, rotate=-90):
        surface.label(say(lang, "box.glue"), 0, -0.5 * MM, Style(9, FAINT), align="center", valign="middle")
    for fold in piece.folds:
        score_line(surface, *fold)
    if ground:
        surface.path(piece.outline, stroke="#fff", line=0.6 * MM, join="round")
    surface.path(piece.outline, stroke="#000", line=0.15 * MM, join="round")


def _help(planned: BoxPlan, lang: str) -> str:
    size = " × ".join(f"{side / MM:.0f}" for side in planned.size)
    cards = f"{sum(count for _, count in planned.contents):,}"
    holds = say(lang, "box.holds" if planned.boxes == 1 else "box.shared", size=size, cards=cards, boxes=planned.boxes)
    steps = ("cut", "fold", "glue_whole" if len(planned.sheets) == 1 else "glue_halves", "close")
    numbered = (f"**{number}.** {say(lang, f'box.{step}')}" for number, step in enumerate(steps, 1))
    return "\n".join([f"**{say(lang, 'box.title')}**", holds, *numbered])
