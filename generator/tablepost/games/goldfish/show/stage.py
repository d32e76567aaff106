"""The top of a snapshot: the monster that matters now, and what has just happened."""

from collections.abc import Iterator, Sequence

from tablepost.draw import Drawing, Line, Paragraph, Run, Style
from tablepost.games.goldfish.data.config import SIGNS, Config
from tablepost.games.goldfish.engine.view import View
from tablepost.games.goldfish.show.pieces import (
    CHALLENGE_RATIO,
    DEEP,
    GREEN,
    INK,
    PAPER,
    RED,
    cards_of,
    icon,
    tag,
)
from tablepost.games.goldfish.show.story import Narrator
from tablepost.markup.document import Icon, Inlines, Strong, plain
from tablepost.referee.game import Event
from tablepost.referee.presenter import Telling

CARD_WIDTH = 400
_PADDING = 16
_GAP = 7
_TEXT_SIZES = (26, 24, 22)
_MOST_EVENTS = 14


def draw_stage(
    view: View, events: Sequence[Event], config: Config, telling: Telling, width: float, notices: Sequence[Inlines] = ()
) -> Drawing:
    narrator = Narrator(config, telling, lambda mark: Icon(f"marks/{mark}", SIGNS[mark]))
    told = [*notices, *map(narrator.narrate, events)] or [narrator.headline(view)]
    if len(told) > _MOST_EVENTS:
        told = [telling.words("goldfish.picture.earlier"), *told[-_MOST_EVENTS:]]
    spotlight = _spotlight(view, events)
    left = CARD_WIDTH + _PADDING if spotlight else 0
    least_height = CARD_WIDTH * CHALLENGE_RATIO if spotlight else 0
    for size in _TEXT_SIZES:
        paragraphs = [Paragraph(_runs(line), Style(size, INK, leading=1.25), phrases=False) for line in told]
        lines = [paragraph.lines(width - left - 2 * _PADDING - size * 0.7) for paragraph in paragraphs]
        height = _height(lines) + 2 * _PADDING
        if height <= least_height or not spotlight:
            break
    stage = Drawing(width, max(height, least_height), margin=20)
    stage.rect(left, 0, width - left, stage.height, 16, fill=PAPER)
    y = (stage.height - _height(lines)) / 2
    for paragraph in lines:
        stage.circle(left + _PADDING + size * 0.15, y + size * 0.65, size * 0.15, fill=DEEP)
        for line in paragraph:
            line.draw(stage, left + _PADDING + size * 0.7, y)
            y += line.height
        y += _GAP
    if spotlight:
        monster, wounds, label, colour = spotlight
        stage.place(cards_of(telling.pack, telling.words.lang).monster(view.cards[monster], CARD_WIDTH, wounds))
        tag(stage, telling.words.text(f"goldfish.picture.{label}"), 150, -12, colour, 24)
    return stage


def _height(paragraphs: list[list[Line]]) -> float:
    return sum(line.height for lines in paragraphs for line in lines) + _GAP * (len(paragraphs) - 1)


def _spotlight(view: View, events: Sequence[Event]) -> tuple[str, int, str, str] | None:
    """The monster to show large, its wounds, and the label and colour to give it."""
    if view.target is not None:
        return view.target, view.on_table(view.target).wounds, "target", DEEP
    for event in reversed(events):
        if event.kind == "won":
            return event.data["monster"], 0, "won", GREEN
        if event.kind == "failed":
            return event.data["monster"], view.on_table(event.data["monster"]).wounds, "failed", RED
    return None


def _runs(content: Inlines, *, bold: bool = False) -> Iterator[Run]:
    for part in content:
        if isinstance(part, Strong):
            yield from _runs(part.content, bold=True)
        elif isinstance(part, Icon):
            yield Run(part.text, icon=icon(part.source))
        else:
            yield Run(plain([part]), bold)
