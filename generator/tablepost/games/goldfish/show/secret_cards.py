"""A small picture of one player's secret cards."""

from collections.abc import Sequence

from tablepost.draw import Drawing
from tablepost.games.goldfish.engine.view import View
from tablepost.games.goldfish.show.pieces import (
    CHALLENGE_RATIO,
    DEEP,
    FADED,
    PAPER,
    RED,
    TECHNIQUE_RATIO,
    bold,
    card_tags,
    cards_of,
)
from tablepost.referee.presenter import Telling

WIDTH = 720
_PADDING = 14
_BANNER_HEIGHT = 40
_LABEL_HEIGHT = 34
_HAND_WIDTH = 108
_GLIMPSE_WIDTH = 64


def draw_strip(view: View, telling: Telling) -> Drawing:
    assert isinstance(view.viewer, int)
    parts = [_hand(view, view.viewer, telling)]
    if view.offer:
        parts.append(draw_offer(view, telling, WIDTH))
    if (glimpse := view.lasting_glimpse) is not None:
        parts.append(_labelled("glimpse", WIDTH, -8, telling))
        parts += [_glimpsed(telling.names[seat], glimpse[seat], telling) for seat in view.members()]
    strip = Drawing(WIDTH, round(_BANNER_HEIGHT + sum(part.height for part in parts) + _PADDING))
    strip.rect(0, 0, WIDTH, strip.height, fill=PAPER)
    strip.rect(0, 0, WIDTH, _BANNER_HEIGHT, fill=RED)
    warning = telling.words.text("goldfish.picture.private", name=telling.names[view.viewer])
    round_text = telling.words.text("goldfish.picture.round", round=view.round)
    style, middle = bold(24, "#fff"), _BANNER_HEIGHT / 2
    taken = strip.label(round_text, WIDTH - _PADDING, middle, style, align="right", valign="middle")
    strip.label(warning, _PADDING, middle, style, valign="middle", width=WIDTH - 3 * _PADDING - taken)
    y = _BANNER_HEIGHT
    for part in parts:
        strip.place(part, 0, y)
        y += round(part.height)
    return strip


def draw_offer(view: View, telling: Telling, width: float) -> Drawing:
    card_width = int((width - 4 * _PADDING) / 3)
    row = _labelled("offer", width, card_width * CHALLENGE_RATIO, telling)
    for index, monster in enumerate(view.offer or ()):
        face = cards_of(telling.pack, telling.words.lang).monster(view.cards[monster], card_width)
        x = _PADDING + index * (card_width + _PADDING)
        row.place(face, x, _LABEL_HEIGHT)
        card_tags(row, [(monster, DEEP)], x, _LABEL_HEIGHT, card_width)
    return row


def _hand(view: View, seat: int, telling: Telling) -> Drawing:
    player, cards = view.players[seat], cards_of(telling.pack, telling.words.lang)
    row = _labelled("hand", WIDTH, _HAND_WIDTH * TECHNIQUE_RATIO, telling)
    for index, mark in enumerate(player.hand or ()):
        row.place(cards.technique(mark, _HAND_WIDTH), _PADDING + index * (_HAND_WIDTH + 6), _LABEL_HEIGHT)
    if player.forgotten is not None:
        x = WIDTH - _PADDING - _HAND_WIDTH
        label = telling.words.text("goldfish.picture.forgotten")
        row.label(label, x + _HAND_WIDTH / 2, 26, bold(20, FADED), align="center")
        row.place(cards.technique(player.forgotten, _HAND_WIDTH), x, _LABEL_HEIGHT)
        row.rect(x, _LABEL_HEIGHT, _HAND_WIDTH, _HAND_WIDTH * TECHNIQUE_RATIO, 5, fill="#fffaf088")
    return row


def _glimpsed(name: str, marks: Sequence[str | None], telling: Telling) -> Drawing:
    row = Drawing(WIDTH, _GLIMPSE_WIDTH * TECHNIQUE_RATIO + 8)
    row.label(name, 250, row.height / 2 + 4, bold(26), align="right", valign="middle", width=236, min_size=16)
    for index, mark in enumerate(marks):
        face = cards_of(telling.pack, telling.words.lang).technique(mark, _GLIMPSE_WIDTH)
        row.place(face, 270 + index * (_GLIMPSE_WIDTH + 6), 8)
    return row


def _labelled(label: str, width: float, height: float, telling: Telling) -> Drawing:
    row = Drawing(width, _LABEL_HEIGHT + height + 4)
    row.label(telling.words.text(f"goldfish.picture.{label}"), _PADDING, 26, bold(20))
    return row
