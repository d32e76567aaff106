"""Outlines made of lines and curves."""

import re
from collections.abc import Iterable
from functools import cache
from math import atan2, ceil, cos, hypot, pi, radians, sin, sqrt, tan
from typing import Self, TypeAlias

from tablepost.draw.errors import DrawError
from tablepost.errors import quoted

Matrix: TypeAlias = tuple[float, float, float, float, float, float]
IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)
NUMBER = r"[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?"
_NEXT_COMMAND = re.compile(r"[\s,]*([MLHVCSQTAZmlhvcsqtaz])")
_OPERANDS = {"M": 2, "L": 2, "H": 1, "V": 1, "C": 6, "S": 4, "Q": 4, "T": 2, "A": 7, "Z": 0}
_FORMATS = {0: "h", 2: "# # l", 6: "# # # # # # c"}
_KAPPA = 0.5522847498
_FARTHEST = 1e9


class Path:
    """An outline to fill, stroke or clip with. Each step returns the path: `Path().move(0, 0).line(9, 9)`."""

    def __init__(self) -> None:
        self._steps: list[tuple[bool, tuple[float, ...]]] = []  # whether it is a move, and its points
        self._start = self._at = (0.0, 0.0)
        self._written = (0, "")

    def __bool__(self) -> bool:
        return bool(self._steps)

    def move(self, x: float, y: float) -> Self:
        self._steps.append((True, (x, y)))
        self._start = self._at = (x, y)
        return self

    def line(self, x: float, y: float) -> Self:
        self._steps.append((False, (x, y)))
        self._at = (x, y)
        return self

    def curve(self, x1: float, y1: float, x2: float, y2: float, x: float, y: float) -> Self:
        self._steps.append((False, (x1, y1, x2, y2, x, y)))
        self._at = (x, y)
        return self

    def quadratic(self, x1: float, y1: float, x: float, y: float) -> Self:
        x0, y0 = self._at
        return self.curve((x0 + 2 * x1) / 3, (y0 + 2 * y1) / 3, (x + 2 * x1) / 3, (y + 2 * y1) / 3, x, y)

    def arc(self, rx: float, ry: float, turn: float, large: float, clockwise: float, x: float, y: float) -> Self:
        """Part of an ellipse, to (x, y), given as in SVG."""
        (x0, y0), rx, ry = self._at, abs(rx), abs(ry)
        if min(rx, ry, hypot(x - x0, y - y0)) < 1e-9:
            return self.line(x, y)
        c, s = cos(radians(turn)), sin(radians(turn))
        # Half the chord, in the space where the ellipse is a unit circle.
        u, v = (c * (x0 - x) + s * (y0 - y)) / (2 * rx), (c * (y0 - y) - s * (x0 - x)) / (2 * ry)
        if (half := hypot(u, v)) > 1:
            rx, ry, u, v, half = rx * half, ry * half, u / half, v / half, 1
        offset = sqrt(1 - half * half) / half * (-1 if bool(large) == bool(clockwise) else 1)
        cu, cv = offset * v, -offset * u
        start = atan2(v - cv, u - cu)
        sweep = (atan2(-v - cv, -u - cu) - start) % (2 * pi) - (0 if clockwise else 2 * pi)

        def point(angle: float, along: float) -> tuple[float, float]:
            px, py = (cu + cos(angle) - along * sin(angle)) * rx, (cv + sin(angle) + along * cos(angle)) * ry
            return c * px - s * py + (x0 + x) / 2, s * px + c * py + (y0 + y) / 2

        count = max(1, ceil(abs(sweep) / (pi / 2) - 1e-6))
        step = sweep / count
        handle = 4 / 3 * tan(step / 4)
        for index in range(count):
            angle = start + index * step
            self.curve(*point(angle, handle), *point(angle + step, -handle), *point(angle + step, 0))
        return self

    def close(self) -> Self:
        self._steps.append((False, ()))
        self._at = self._start
        return self

    def rect(self, x: float, y: float, width: float, height: float, radius: float = 0, ry: float | None = None) -> Self:
        right, bottom = x + width, y + height
        if ry is None:
            radius = ry = min(radius, width / 2, height / 2)
        rx, ry = min(radius, width / 2), min(ry, height / 2)
        if rx <= 0 or ry <= 0:
            return self.polygon([(x, y), (right, y), (right, bottom), (x, bottom)])
        kx, ky = rx * (1 - _KAPPA), ry * (1 - _KAPPA)
        self.move(x + rx, y).line(right - rx, y).curve(right - kx, y, right, y + ky, right, y + ry)
        self.line(right, bottom - ry).curve(right, bottom - ky, right - kx, bottom, right - rx, bottom)
        self.line(x + rx, bottom).curve(x + kx, bottom, x, bottom - ky, x, bottom - ry)
        return self.line(x, y + ry).curve(x, y + ky, x + kx, y, x + rx, y).close()

    def ellipse(self, x: float, y: float, rx: float, ry: float) -> Self:
        """An ellipse round the centre (x, y)."""
        kx, ky = rx * _KAPPA, ry * _KAPPA
        self.move(x + rx, y).curve(x + rx, y + ky, x + kx, y + ry, x, y + ry)
        self.curve(x - kx, y + ry, x - rx, y + ky, x - rx, y).curve(x - rx, y - ky, x - kx, y - ry, x, y - ry)
        return self.curve(x + kx, y - ry, x + rx, y - ky, x + rx, y).close()

    def polygon(self, points: Iterable[tuple[float, float]], *, closed: bool = True) -> Self:
        index = -1
        for index, (x, y) in enumerate(points):
            (self.line if index else self.move)(x, y)
        return self.close() if closed and index >= 0 else self

    def extend(self, other: "Path", matrix: Matrix) -> Self:
        """Adds another path's outlines, transformed."""
        a, b, c, d, e, f = matrix
        for is_move, points in other._steps:
            pairs = zip(points[::2], points[1::2], strict=True)
            self._steps.append((is_move, tuple(n for x, y in pairs for n in (a * x + c * y + e, b * x + d * y + f))))
        return self

    def bounds(self) -> tuple[float, float, float, float]:
        """x, y, width and height."""
        xs: list[float] = []
        ys: list[float] = []
        for _, points in self._steps:
            if len(points) == 6:
                for axis, (p1, p2, p3) in ((xs, points[::2]), (ys, points[1::2])):
                    p0 = axis[-1]
                    for t in (step / 8 for step in range(1, 9)):
                        axis.append((1 - t) ** 3 * p0 + 3 * t * (1 - t) * ((1 - t) * p1 + t * p2) + t**3 * p3)
            elif points:
                xs.append(points[0])
                ys.append(points[1])
        return (min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)) if xs else (0, 0, 0, 0)

    def operators(self) -> str:
        if self._written[0] != len(self._steps):
            self._written = len(self._steps), self.written("%.3f")
        return self._written[1]

    def written(self, number_format: str) -> str:
        template = " ".join(["# # m" if is_move else _FORMATS[len(at)] for is_move, at in self._steps])
        return template.replace("#", number_format) % tuple([number for _, at in self._steps for number in at])

    @classmethod
    def parse(cls, data: str) -> "Path":
        """Reads SVG path data, such as `M0 0 h10 a5 5 0 0 1 0 10 z`."""
        path, data, position, command, previous = cls(), data.rstrip(", \t\r\n"), 0, "", ""
        control = (0.0, 0.0)
        while position < len(data):
            if match := _NEXT_COMMAND.match(data, position):
                command, position = match[1], match.end()
            elif command in ("", "Z", "z"):
                raise _unreadable(data, position)
            kind, (x, y) = command.upper(), path._at
            if not previous and kind != "M":
                raise _unreadable(data, 0)
            numbers, position = _operands(data, position, kind)
            if command.islower():
                origin = {"H": (x,), "V": (y,), "A": (0, 0, 0, 0, 0, x, y)}.get(kind, (x, y) * 3)
                numbers = [number + shift for number, shift in zip(numbers, origin, strict=False)]
            if kind in "ST":
                smooth = previous in ("CS" if kind == "S" else "QT")
                numbers[:0] = (2 * x - control[0], 2 * y - control[1]) if smooth else (x, y)
            if kind in "CSQT":
                control = (numbers[-4], numbers[-3])
                (path.curve if kind in "CS" else path.quadratic)(*numbers)
            elif kind == "M":
                path.move(*numbers)
                command = "L" if command == "M" else "l"
            elif kind == "A":
                path.arc(*numbers)
            elif kind == "Z":
                path.close()
            else:
                path.line(x if kind == "V" else numbers[0], y if kind == "H" else numbers[-1])
            previous = kind
        return path


def _operands(data: str, position: int, kind: str) -> tuple[list[float], int]:
    match = _operands_pattern(kind).match(data, position)
    numbers = list(map(float, match.groups())) if match else []
    if not match or (numbers and max(map(abs, numbers)) > _FARTHEST):
        raise _unreadable(data, position)
    return numbers, match.end()


@cache
def _operands_pattern(kind: str) -> re.Pattern[str]:
    parts = ("[01]" if kind == "A" and index in (3, 4) else NUMBER for index in range(_OPERANDS[kind]))
    return re.compile("".join(rf"(?>[\s,]*({part}))" for part in parts))


def _unreadable(data: str, position: int) -> DrawError:
    rest = data[position:].strip()
    return DrawError(f"The path cannot be read from {quoted(rest, 20)}." if rest else "The path stops too soon.")
