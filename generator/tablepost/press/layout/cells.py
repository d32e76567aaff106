"""Where the items of a repeat go."""

from math import ceil
from typing import Any, NamedTuple

from tablepost.press.measures import Box

SHARES = {"left": 0.0, "top": 0.0, "center": 0.5, "middle": 0.5, "right": 1.0, "bottom": 1.0}


class Cells(NamedTuple):
    corners: list[tuple[float, float]]
    width: float  # before scaling
    height: float
    scale: float


def arrange(count: int, box: Box, given: dict[str, Any], square: bool = False) -> Cells | None:
    """Cells of a given size take more lines, and then shrink, until they fit. Otherwise they share out the box."""
    if not count or min(box.width, box.height) <= 0:
        return None
    if given["direction"] == "over":
        return Cells([(box.x, box.y)] * count, box.width, box.height, 1)
    gap, per_line, down = given["gap"], given["per_line"], given["direction"] == "column"
    order = -1 if down else 1
    room, depth = (box.width, box.height)[::order]
    share, line_share = (SHARES[given["align"]], SHARES[given["valign"]])[::order]
    if given["cell"]:
        along, across = (given["cell"][0].of(box.width), given["cell"][1].of(box.height))[::order]
    elif square:
        along = across = min(room, depth)
    else:
        per_line = per_line or count
        along, across = (room + gap) / per_line - gap, (depth + gap) / ceil(count / per_line) - gap
    along, across = max(along, 0.01), max(across, 0.01)

    def scale_with(in_line: int) -> float:
        length = min(in_line, count) * (along + gap) - gap
        return round(min(1, room / length, depth / (ceil(count / in_line) * (across + gap) - gap)), 6)

    per_line = per_line or max(range(count, 0, -1), key=scale_with)
    scale = max(scale_with(per_line), 1e-6)
    step, line_step = (along + gap) * scale, (across + gap) * scale
    top = (depth - ceil(count / per_line) * line_step + gap * scale) * line_share
    corners = []
    for index in range(count):
        line, position = divmod(index, per_line)
        start = (room - min(per_line, count - line * per_line) * step + gap * scale) * share
        x, y = (start + position * step, top + line * line_step)[::order]
        corners.append((box.x + x, box.y + y))
    width, height = (along, across)[::order]
    return Cells(corners, width, height, scale)
