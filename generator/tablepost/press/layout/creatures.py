"""A creature for a card that has no picture. The same text always gives the same one."""

from collections.abc import Iterator
from functools import lru_cache
from hashlib import sha512
from math import cos, pi, sin

from tablepost.draw import Drawing, Path, mix

_INK = "#2b1b3d"
_SKINS = ("#ff7a59", "#ffb627", "#7ed957", "#35c4b5", "#4aa8ff", "#9b7bff", "#ff7eb6", "#ff5d6c", "#b7d435", "#6fd0f2")
_CENTRE = (100, 92)


@lru_cache(maxsize=64)
def creature(seed: str) -> Drawing:
    """A picture 200 by 160."""
    return _Creature(iter(sha512(seed.encode(errors="replace")).digest())).drawing


class _Creature:
    def __init__(self, dice: Iterator[int]) -> None:
        self._dice = dice
        self.drawing = Drawing(200, 160)
        first = self._roll(len(_SKINS))
        self._skin, self._trim = _SKINS[first], _SKINS[(first + 3 + self._roll(5)) % len(_SKINS)]
        self._rx, self._ry = 46 + self._roll(18), 42 + self._roll(9)
        self.drawing.ellipse(100, 151, self._rx, 6, fill=f"{_INK}22")
        self._both_sides(self._roll(3), self._roll(3), self._roll(5))
        self._body()
        self._eyes(1 + (1, 1, 1, 0, 2)[self._roll(5)])
        self._mouth(self._roll(4))

    def _roll(self, sides: int) -> int:
        return next(self._dice) % sides

    def _inked(self, path: Path | str, fill: str | None, line: float = 3.2) -> None:
        self.drawing.path(path, fill=fill, stroke=_INK, line=line, join="round", cap="round")

    def _both_sides(self, feet: int, arms: int, top: int) -> None:
        rx, ry, dark = self._rx, self._ry, mix(self._skin, _INK, 0.18)
        legs = (
            f"M10 {ry - 12} V50 q0 8 10 8 h10 q8 -8 -4 -13 V{ry - 14}z",
            f"M4 {ry - 10} q-4 22 8 22 q10 0 8 -10 q6 12 16 8 q10 -6 0 -12 v-14z",
            f"M14 {ry - 8} L8 57 l10 -4 l6 5 l5 -6 l10 3 L26 {ry - 12}z",
        )
        hands = (
            f"M{rx - 8} -4 q22 -22 32 -14 q-6 8 0 14 q-8 4 -4 12 q-14 10 -28 8z",
            f"M{rx - 8} 4 q16 -2 18 -22 q4 -12 13 -4 q4 30 -30 42z",
            f"M{rx - 8} 0 q14 -34 36 -30 q-6 10 2 20 q-12 0 -12 12 q-10 -4 -24 12z",
        )
        heads = (
            f"M12 {10 - ry} q14 -12 14 -34 q20 18 10 44z",
            f"M14 {10 - ry} a16 16 0 1 1 22 10z",
            f"M10 {6 - ry} q2 -16 12 -22 a7 7 0 1 1 1 1 q-8 8 -9 21z",
            f"M0 {8 - ry} v-30 l10 16 l12 -13 l4 17 l15 -7 l-4 26z",
            f"M10 {8 - ry} q-2 -36 14 -36 q16 6 6 42z",
        )
        for side in (1, -1):
            with self.drawing.group(at=_CENTRE, scale=(side, 1)):
                self._inked(legs[feet], dark)
                self._inked(hands[arms], self._trim if arms != 1 else self._skin)
                self._inked(heads[top], self._trim)

    def _body(self) -> None:
        (x, y), rx, ry = _CENTRE, self._rx, self._ry
        bumps, swell = (8, 12, 16)[self._roll(3)], (1.08, 1.22, 1.2)[self._roll(3)]
        body = Path().move(x + rx, y)
        for index in range(bumps):
            middle, end = (index + 0.5) * 2 * pi / bumps, (index + 1) * 2 * pi / bumps
            body.quadratic(
                x + swell * rx * cos(middle), y + swell * ry * sin(middle), x + rx * cos(end), y + ry * sin(end)
            )
        self.drawing.path(body.close(), fill=self._skin)
        with self.drawing.group(clip=body):
            self.drawing.ellipse(x, y + ry, rx * 0.72, ry * 0.62, fill=mix(self._skin, "#fff", 0.6))
            for _ in range(self._roll(3) * 3):
                angle = pi + self._roll(100) / 100 * pi
                spot = (x + 0.88 * rx * cos(angle), y + 0.88 * ry * sin(angle), 4 + self._roll(5))
                self.drawing.circle(*spot, fill=mix(self._skin, _INK, 0.2))
        self._inked(body, None)
        for side in (1, -1):
            self.drawing.ellipse(x + side * rx * 0.66, y + 10, 8, 5, fill="#ff3d6e66")

    def _eyes(self, count: int) -> None:
        radius, look, frown = (20, 14, 11)[count - 1], self._roll(7) - 3, self._roll(3) - 1
        for index in range(count):
            offset = index - (count - 1) / 2
            x, y = 100 + offset * (2 * radius + 3), 78 - (7 if count == 3 and not offset else 0)
            self._inked(Path().ellipse(x, y, radius, radius * 1.08), "#fff", 2.6)
            self.drawing.circle(x + look, y + 1, radius * 0.52, fill=_INK)
            self.drawing.circle(x + look - radius * 0.2, y - radius * 0.16, radius * 0.18, fill="#fff")
            if frown and offset:
                tilt = 4 * frown * (1 if offset > 0 else -1)
                self._inked(Path().move(x - 9, y - radius - 5 + tilt).line(x + 9, y - radius - 5 - tilt), None, 4)

    def _mouth(self, kind: int) -> None:
        with self.drawing.group(at=(100, 106)):
            if kind < 2:
                mouth = Path.parse(
                    "M-20 -2 q20 6 40 0 q-2 24 -20 24 t-20 -24z" if kind else "M-10 8 a10 11 0 1 1 0 .1z"
                )
                self.drawing.path(mouth, fill="#7a1f3d")
                with self.drawing.group(clip=mouth):
                    self.drawing.ellipse(0, 21, 12, 9, fill="#ff8fa8")
                    self.drawing.path("M-15 -4 l5 13 l5 -13z M5 -4 l5 13 l5 -13z", fill="#fff")
                self._inked(mouth, None, 2.8)
            else:
                teeth = "M-14 4 l4 11 l5 -8z M14 4 l-4 11 l-5 -8z" if kind == 2 else "M-7 7 v8 a7 7 0 0 0 14 0 v-8z"
                self._inked(teeth, "#fff" if kind == 2 else "#ff8fa8", 2.2)
                self._inked("M-21 0 q21 14 42 0", None)
