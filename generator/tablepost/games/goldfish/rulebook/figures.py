"""The sheet's pictures: the snapshots' own panels, with the cards as vectors so that they print sharp."""

from collections.abc import Mapping, Sequence
from typing import Any, cast

from tablepost.draw import Drawing, Style
from tablepost.games.goldfish.data.config import Monster
from tablepost.games.goldfish.engine.view import View
from tablepost.games.goldfish.rulebook.examples import LEADER, Example
from tablepost.games.goldfish.show.panels import Panels
from tablepost.games.goldfish.show.pieces import DEEP, GREEN, INK, RED, WATER, Cards, bold, tag
from tablepost.press.component import Side
from tablepost.press.face_images import FaceImages
from tablepost.press.press import Press
from tablepost.referee.presenter import Telling

_WIDTH = 864
_MARGIN = 16
_CALLS = ("played", "struck", "chip_used", "missed")


class _Faces:
    """Stands in for `FaceImages`."""

    def __init__(self, press: Press) -> None:
        self._press = press
        self._faces: dict[str, Drawing] = {}

    def get(
        self, name: str, row: Mapping[str, Any], width: float, side: Side = "front", *, like: str | None = None
    ) -> Drawing:
        component = self._press.component(name)
        if (key := repr((name, row, side, like))) not in self._faces:
            face = component.face(row if like is None else component.like(like, row), side, lenient=True)
            self._faces[key] = component.trimmed(face)
        drawing = Drawing(width, width * component.cut.height / component.cut.width)
        drawing.place(self._faces[key], 0, 0, width)
        return drawing


class Figures:
    def __init__(self, telling: Telling) -> None:
        self.telling = telling
        self.words, self.names, pack = telling
        self.faces = _Faces(Press(pack, self.words.lang))
        self.cards = Cards(pack, self.words.lang)
        self.cards._faces = cast(FaceImages, self.faces)

    def _say(self, key: str, **arguments: Any) -> str:
        return self.words.text(f"goldfish_sheet.{key}", **arguments)

    def _panels(self, view: View) -> Panels:
        panels = Panels(view, self.telling, _WIDTH)
        panels.cards = self.cards
        return panels

    def attack(self, example: Example) -> Drawing:
        """The hands, then the calls, and after a failure what lies in front of the leader."""
        hands = self._panels(example.before)
        parts = [self._caption("hands"), *map(hands.player, range(len(self.names)))]
        parts += [self._caption("calls"), self._calls(example)]
        if facing := [card for card in example.after.table if card.holder == LEADER]:
            row = Drawing(_WIDTH, 186)
            row.label(self._say("afterwards", name=self.names[LEADER]), 6, 100, bold(29, DEEP), width=310, min_size=16)
            for index, card in enumerate(facing):
                row.place(self.cards.monster(example.after.cards[card.id], 260, card.wounds), 330 + index * 272, 0)
            parts.append(row)
        return _stacked(parts)

    def scores(self, example: Example) -> Drawing:
        return _stacked(list(map(self._panels(example.after).player, range(len(self.names)))))

    def _caption(self, key: str, **arguments: Any) -> Drawing:
        drawing = Drawing(_WIDTH, 40)
        drawing.label(self._say(key, **arguments), 6, 32, bold(29, DEEP), width=_WIDTH - 12, min_size=18)
        return drawing

    def _calls(self, example: Example) -> Drawing:
        calls = [event for event in example.events if event.kind in _CALLS]
        row = Drawing(_WIDTH, 262, margin=12)
        row.place(self.cards.monster(example.monster, 360, sum(call.kind != "missed" for call in calls)), 0, 2)
        step = min(150, (_WIDTH - 372) / len(calls))
        width = int(min(step - 14, 112))
        for index, call in enumerate(calls):
            x, middle = 378 + index * step, 378 + index * step + width / 2
            row.label(self.names[call.data["seat"]], middle, 34, bold(28), align="center", width=step, min_size=14)
            if call.kind == "chip_used":
                row.place(self.faces.get("chips", {}, width * 0.8, "back"), x + width * 0.1, 48 + width * 0.3)
            elif call.kind == "missed":
                row.rect(x, 48, width, width * 1.4, 8, fill="#fff", stroke=RED, line=4, dash=(10, 7))
                for left, right in ((0.25, 0.75), (0.75, 0.25)):
                    ends = (x + width * left, 48 + width * 0.45, x + width * right, 48 + width * 0.95)
                    row.line(*ends, stroke=RED, line=width / 9, cap="round")
            else:
                row.place(self.cards.technique(call.data["mark"], width), x, 48)
            key, colour = ("missed", RED) if call.kind == "missed" else ("hit", GREEN)
            text = self._say("chip" if call.kind == "chip_used" else key)
            row.label(text, middle, 82 + width * 1.4, bold(26, colour), align="center", width=step, min_size=12)
        return row

    def setup(self, monster: Monster) -> Drawing:
        """A table laid for four, numbered as the steps of the set-up are."""
        table = Drawing(1000, 470)
        table.rect(0, 0, 1000, 470, 150, fill="#c99a62")
        table.rect(12, 12, 976, 446, 140, fill=WATER)
        for depth in (8, 4, 0):
            table.place(self.cards.monster_back(170), 190 + depth, 160 + depth)
            table.place(self.cards.technique(None, 96), 600 + depth, 150 + depth)
        table.place(self.cards.monster(monster, 170), 390, 162)
        for index, (x, y) in enumerate(((742, 190), (782, 200), (752, 228), (794, 240), (760, 262))):
            table.place(self.faces.get("chips", {}, 38, "back" if index % 2 else "front"), x, y - 20)
        if self.telling.pack.manifest["components"]["aids"]:
            table.place(self.faces.get("aids", {"kind": "leader"}, 76), 575, 340)
        callouts = (("deck", 275, 124), ("first", 468, 124), ("techniques", 652, 124), ("chips", 792, 124))
        for number, (key, x, y) in zip((1, 2, 3, 3), callouts, strict=True):
            self._callout(table, number, self._say(key), x, y)
        self._callout(table, 4, self._say("leader"), 480, 395)
        for x, y in ((88, 235), (500, 48), (912, 235)):
            table.label(self._say("member"), x, y, Style(22, "#48697a", bold=True), align="center", valign="middle")
        arrow = "M 385 400 C 250 410 110 380 90 275 M 76 298 L 89 272 L 112 290"
        table.path(arrow, stroke=DEEP, line=5, cap="round", join="round")
        table.label(self._say("clockwise"), 285, 360, Style(18, DEEP, bold=True), align="center")
        return table

    @staticmethod
    def _callout(table: Drawing, number: int, text: str, middle: float, y: float) -> None:
        width = table.label(text, middle + 16, y, bold(19), align="center", valign="middle", width=130, min_size=12)
        table.circle(middle - width / 2 - 4, y, 14, fill=DEEP)
        table.label(str(number), middle - width / 2 - 4, y, bold(18, "#fff"), align="center", valign="middle")

    def hand(self, marks: Sequence[str]) -> Drawing:
        """A member's hand, and the card laid aside."""
        step, count = 104, len(marks)
        drawing = Drawing(step * count + 190, 186)
        for index, mark in enumerate(marks):
            drawing.place(self.cards.technique(mark, 96), index * step, 46)
        drawing.place(self.cards.technique(None, 96), step * count + 50, 46)
        tag(drawing, self._say("hand"), 0, 4, DEEP, 21)
        drawing.label(self._say("forgotten"), step * count + 98, 28, bold(21, INK), align="center")
        return drawing


def _stacked(parts: Sequence[Drawing]) -> Drawing:
    figure = Drawing(_WIDTH + 2 * _MARGIN, 2 * _MARGIN + sum(part.height + 8 for part in parts) - 8)
    figure.rect(0, 0, figure.width, figure.height, 22, fill=WATER)
    y: float = _MARGIN
    for part in parts:
        figure.place(part, _MARGIN, y)
        y += part.height + 8
    return figure
