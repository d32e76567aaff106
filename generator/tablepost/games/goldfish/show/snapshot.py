"""The snapshot: one upright picture, narrow enough to read on a phone."""

from collections.abc import Sequence

from tablepost.draw import Drawing
from tablepost.games.goldfish.data.config import Config
from tablepost.games.goldfish.engine.view import View
from tablepost.games.goldfish.show.panels import Panels
from tablepost.games.goldfish.show.pieces import DEEP, GOLD, RED, WATER, bold, icon
from tablepost.games.goldfish.show.secret_cards import draw_offer
from tablepost.games.goldfish.show.stage import draw_stage
from tablepost.games.goldfish.show.story import Narrator
from tablepost.markup.document import Inlines, plain
from tablepost.referee.game import PUBLIC, Event
from tablepost.referee.presenter import Telling

WIDTH = 900
_MARGIN = 18
_HEADER_HEIGHT = 168
_GAP = 14


def draw_table(
    view: View, events: Sequence[Event], config: Config, telling: Telling, notices: Sequence[Inlines] = ()
) -> Drawing:
    inner = WIDTH - 2 * _MARGIN
    panels = Panels(view, telling, inner)
    parts = [
        *([] if view.viewer == PUBLIC else [_warning(view, telling, inner)]),
        draw_stage(view, events, config, telling, inner, notices),
        panels.middle(),
        *([draw_offer(view, telling, inner)] if view.offer else []),
        *(panels.player(seat) for seat in range(len(view.players))),
    ]
    table = Drawing(WIDTH, round(_HEADER_HEIGHT + _MARGIN + sum(part.height + _GAP for part in parts) + _GAP))
    table.rect(0, 0, WIDTH, table.height, fill=WATER)
    _header(table, view, config, telling)
    y = _HEADER_HEIGHT + _MARGIN + 6
    for part in parts:
        table.place(part, _MARGIN, y)
        y += round(part.height) + _GAP
    return table


def _warning(view: View, telling: Telling, width: float) -> Drawing:
    """Keeps a picture with secrets from being taken for the public one."""
    text = telling.words.text("goldfish.picture.everything")
    if isinstance(view.viewer, int):
        text = telling.words.text("goldfish.picture.private", name=telling.names[view.viewer])
    band = Drawing(width, 52)
    band.rect(0, 0, width, 48, 16, fill=RED)
    band.label(text, width / 2, 24, bold(28, "#fff"), align="center", valign="middle", width=width - 2 * _MARGIN)
    return band


def _header(table: Drawing, view: View, config: Config, telling: Telling) -> None:
    words, names, pack = telling
    table.rect(0, 0, WIDTH, 72, fill=DEEP)
    table.circle(46, 36, 27, fill="#fff")
    table.place(icon("chip-goldfish"), 23, 13, 46, 46)
    table.label(pack.title(words.lang), 86, 36, bold(36, "#fff"), valign="middle", width=520, min_size=22)
    round_text = words.text("goldfish.picture.round", round=view.round)
    table.label(round_text, WIDTH - _MARGIN, 36, bold(32, "#fff"), align="right", valign="middle")
    if view.phase != "over":
        turn = words.text("goldfish.picture.to_move", names=[names[seat] for seat in view.waiting])
    elif view.winners:
        winners = [names[seat] for seat in view.winners]
        turn = words.text("goldfish.picture.winners", names=winners, count=len(winners))
    else:
        turn = words.text("goldfish.picture.nobody_wins")
    headline = plain(Narrator(config, telling).headline(view))
    table.rect(0, 72, WIDTH, _HEADER_HEIGHT - 72, fill=GOLD)
    for text, y, style in ((turn, 104, bold(38)), (headline, 146, bold(24)._replace(bold=False))):
        table.label(text, WIDTH / 2, y, style, align="center", valign="middle", width=WIDTH - 2 * _MARGIN, min_size=18)
