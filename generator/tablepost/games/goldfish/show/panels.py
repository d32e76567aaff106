"""The middle of the table, and each player's place at it."""

from collections.abc import Sequence
from math import ceil

from tablepost.draw import Drawing
from tablepost.games.goldfish.data.config import FaceUp
from tablepost.games.goldfish.engine.state import kills_needed
from tablepost.games.goldfish.engine.view import PlayerView, View
from tablepost.games.goldfish.show.pieces import (
    CHALLENGE_RATIO,
    DEEP,
    FADED,
    GOLD,
    INK,
    PAPER,
    RED,
    TECHNIQUE_RATIO,
    bold,
    card_tags,
    cards_of,
    icon,
    tag,
)
from tablepost.referee.presenter import Telling

_PADDING = 14
_HEAD_HEIGHT = 118
_TAG_ROOM = 8
_TECHNIQUE_WIDTH = 64
_WON_WIDTH = 56
_MOST_CHIPS_DRAWN = 3


class Panels:
    def __init__(self, view: View, telling: Telling, width: float) -> None:
        self.view = view
        self.words, self.names, pack = telling
        self.cards = cards_of(pack, self.words.lang)
        self.width = width
        # A crowded table gets smaller cards, to keep the picture's size in bounds.
        self.across = 3 if len(view.table) <= 12 else 4 if len(view.table) <= 24 else 6
        self.card_width = int((width - _PADDING) / self.across - _PADDING)
        self.card_height = round(self.card_width * CHALLENGE_RATIO)

    def middle(self) -> Drawing:
        """The deck, the monster that belongs to nobody, and the backs of those that the leader is choosing from."""
        view, width = self.view, self.card_width
        unheld = [card for card in view.table if card.holder is None]
        if not unheld and not view.drawn:
            return self._deck_alone()
        panel = Drawing(self.width, self.card_height + 2 * _PADDING, margin=20)
        self._pile(panel, _PADDING, _PADDING, width)
        count = f"{self.words.text('goldfish.picture.deck')}  {view.deck}"
        tag(panel, count, _PADDING + 10, _PADDING + self.card_height - 52, INK, 28)
        for card in unheld:
            self._monster(panel, card, 2 * _PADDING + width, _PADDING)
        small = int(width * 0.8)
        for index in range(view.drawn):
            x, y = self.width - small - _PADDING - 2 * 24 + index * 24, _PADDING + index * 18
            panel.place(self.cards.monster_back(small), x, y)
        if view.drawn:
            tag(panel, self.words.text("goldfish.picture.offer"), self.width - small - 30, 0, INK, 19)
        return panel

    def _deck_alone(self) -> Drawing:
        panel = Drawing(self.width, 72)
        self._pile(panel, _PADDING, 4, 84)
        count = f"{self.words.text('goldfish.picture.deck')}  {self.view.deck}"
        panel.label(count, _PADDING + 104, 36, bold(30), valign="middle")
        return panel

    def _pile(self, panel: Drawing, x: float, y: float, width: int) -> None:
        panel.rect(x, y, width, width * CHALLENGE_RATIO, width / 28, stroke=FADED, line=2, dash=(8, 6))
        for depth in reversed(range(min(self.view.deck, 3))):
            panel.place(self.cards.monster_back(width), x + 2 * depth, y + 2 * depth)

    def player(self, seat: int) -> Drawing:
        view, player = self.view, self.view.players[seat]
        facing = [card for card in view.table if card.holder == seat]
        rows = ceil(len(facing) / self.across)
        panel = Drawing(
            self.width, _HEAD_HEIGHT + rows * (self.card_height + _PADDING) + _TAG_ROOM * bool(rows), margin=20
        )
        marked = seat in view.waiting or seat in view.winners
        panel.rect(0, 0, self.width, panel.height, 16, fill=PAPER, stroke=GOLD if marked else None, line=7)
        leads = seat == view.leader and view.phase != "over"
        taken = panel.label(self.names[seat], _PADDING + 4, 44, bold(34), width=180 if leads else 290, min_size=20)
        if leads:
            tag(panel, self.words.text("goldfish.picture.leader"), _PADDING + taken + 14, 16, DEEP, 20)
        self._score(panel, player.score)
        self._won(panel, player.won)
        self._chips(panel, player.chips)
        self._techniques(panel, player)
        for index, card in enumerate(facing):
            row, column = divmod(index, self.across)
            x = _PADDING + column * (self.card_width + _PADDING)
            y = _HEAD_HEIGHT + _TAG_ROOM + row * (self.card_height + _PADDING)
            self._monster(panel, card, x, y)
        return panel

    def _score(self, panel: Drawing, score: int) -> None:
        unit = panel.label(
            self.words.text("goldfish.picture.points", count=score), 440, 44, bold(18, FADED), align="right"
        )
        panel.label(
            str(score).replace("-", "−"),
            436 - unit,
            46,
            bold(40, RED if score < 0 else INK),
            align="right",
            width=70,
            min_size=20,
        )

    def _won(self, panel: Drawing, won: Sequence[str]) -> None:
        """A slot for each win that it takes to end the game."""
        monsters = [self.view.cards[monster] for monster in won]
        slots = max(kills_needed(monsters), len(won))
        step = min(_WON_WIDTH + 4, 300 / slots)
        for index in reversed(range(slots)):
            x = _PADDING + 4 + index * step
            if index < len(won):
                panel.place(self.cards.monster(monsters[index], _WON_WIDTH), x, 64)
            else:
                panel.rect(
                    x, 64, _WON_WIDTH, _WON_WIDTH * CHALLENGE_RATIO, 5, fill="#f1e9db", stroke="#d9cdb8", line=1.5
                )

    def _chips(self, panel: Drawing, chips: int) -> None:
        drawn = chips if chips <= _MOST_CHIPS_DRAWN else 1
        for index in range(drawn):
            x = 356 + index * 33
            panel.circle(x, 84, 20, fill="#8fdcf7", stroke=INK, line=2)
            panel.place(icon("chip-goldfish"), x - 16, 68, 32, 32)
        if drawn < chips:
            panel.label(f"×{chips}", 380, 84, bold(28), valign="middle")

    def _techniques(self, panel: Drawing, player: PlayerView) -> None:
        """Played cards lie face up on the left, the hand stands on the right, and the forgotten card is dimmed."""
        hand = player.hand if player.hand is not None else [None] * player.held
        forgotten = [player.forgotten] * (self.view.hand_size - len(player.played) - player.held)
        height = _TECHNIQUE_WIDTH * TECHNIQUE_RATIO
        left = self.width - _PADDING - self.view.hand_size * (_TECHNIQUE_WIDTH + 2) + 2
        for index, mark in enumerate([*player.played, *hand, *forgotten]):
            x = left + index * (_TECHNIQUE_WIDTH + 2)
            played = index < len(player.played)
            panel.place(self.cards.technique(mark, _TECHNIQUE_WIDTH), x, 8 if played else 16)
            if played:
                panel.rect(x + 6, height + 12, _TECHNIQUE_WIDTH - 12, 6, 3, fill=RED)
            elif index >= len(player.played) + player.held:
                panel.rect(x, 16, _TECHNIQUE_WIDTH, height, 3, fill="#fffaf099")
                style = bold(44)._replace(outline="#fff")
                panel.label(
                    "?",
                    x + _TECHNIQUE_WIDTH / 2,
                    16 + height * (0.75 if mark else 0.5),
                    style,
                    align="center",
                    valign="middle",
                )

    def _monster(self, panel: Drawing, card: FaceUp, x: float, y: float) -> None:
        if card.id == self.view.target:
            panel.rect(x - 5, y - 5, self.card_width + 10, self.card_height + 10, 14, fill=GOLD)
        panel.place(self.cards.monster(self.view.cards[card.id], self.card_width, card.wounds), x, y)
        # Players type the id, and the card's own is too small on a phone.
        tags = [(card.id, DEEP)]
        if card.holder is None:
            tags.append((self.words.text("goldfish.picture.middle"), INK))
        if card.failed:
            tags.append((self.words.text("goldfish.picture.failed"), RED))
        card_tags(panel, tags, x, y, self.card_width)
