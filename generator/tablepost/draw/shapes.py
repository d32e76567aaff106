"""Painting shapes and pictures. The origin is the top left corner, y runs down, and angles are degrees clockwise."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from math import cos, radians, sin
from typing import TYPE_CHECKING, Literal, TypedDict, Unpack

from tablepost.draw.colour import EVERYWHERE, Gradient, Paint, ink, shading, transparency
from tablepost.draw.images import Bitmap
from tablepost.draw.path import IDENTITY, Matrix, Path
from tablepost.draw.resources import FormObject, Graphic, Uses

if TYPE_CHECKING:
    from PIL.Image import Image

Fit = Literal["contain", "cover", "stretch"]
CAPS = {"butt": 0, "round": 1, "square": 2}
JOINS = {"miter": 0, "round": 1, "bevel": 2}


class Pen(TypedDict, total=False):
    """How a shape is painted. A colour is CSS text, such as `#f80`, `#ff880080` or `tomato`."""

    fill: Paint | None
    stroke: str | None
    line: float  # the stroke's width; 1 unless given
    dash: Sequence[float]  # lengths on and off
    dash_offset: float
    cap: str  # butt, round or square
    join: str  # miter, round or bevel
    opacity: float
    even_odd: bool


class ShapeSurface:
    def __init__(self, width: float, height: float) -> None:
        self.width = width
        self.height = height
        self.content: list[str] = []
        self.uses = Uses()

    def rect(self, x: float, y: float, width: float, height: float, radius: float = 0, **pen: Unpack[Pen]) -> None:
        self.path(Path().rect(x, y, width, height, radius), **pen)

    def circle(self, x: float, y: float, radius: float, **pen: Unpack[Pen]) -> None:
        self.path(Path().ellipse(x, y, radius, radius), **pen)

    def ellipse(self, x: float, y: float, rx: float, ry: float, **pen: Unpack[Pen]) -> None:
        """An ellipse round the centre (x, y)."""
        self.path(Path().ellipse(x, y, rx, ry), **pen)

    def polygon(self, points: Iterable[tuple[float, float]], **pen: Unpack[Pen]) -> None:
        self.path(Path().polygon(points), **pen)

    def polyline(self, points: Iterable[tuple[float, float]], **pen: Unpack[Pen]) -> None:
        pen.setdefault("stroke", "#000")
        self.path(Path().polygon(points, closed=False), **pen)

    def line(self, x1: float, y1: float, x2: float, y2: float, **pen: Unpack[Pen]) -> None:
        self.polyline([(x1, y1), (x2, y2)], **pen)

    def path(self, path: Path | str, **pen: Unpack[Pen]) -> None:
        """Paints a `Path`, or SVG path data."""
        if isinstance(path, str):
            path = Path.parse(path)
        fill, stroke, opacity = pen.get("fill"), pen.get("stroke"), pen.get("opacity", 1)
        width, rule = pen.get("line", 1), "*" if pen.get("even_odd") else ""
        if not path:
            return
        if isinstance(fill, Gradient):
            self._blend(path, fill, rule, opacity)
            fill = None
        if width <= 0:
            stroke = None
        if not fill and not stroke:
            return
        state = self.inks(fill, stroke, opacity)
        if stroke:
            state += f" {width:.3f} w {CAPS[pen.get('cap', 'butt')]} J {JOINS[pen.get('join', 'miter')]} j 4 M"
            if sum(dash := pen.get("dash", ())) >= 0.01:
                state += f" [{' '.join(f'{length:.3f}' for length in dash)}] {pen.get('dash_offset', 0):.3f} d"
        painter = "S" if not fill else f"B{rule}" if stroke else f"f{rule}"
        self.content.append(f"q {state} {path.operators()} {painter} Q")

    def inks(self, fill: str | None, stroke: str | None = None, opacity: float = 1) -> str:
        """The operators that choose these colours."""
        fill_rgb, fill_alpha = ink(fill) if fill else ("", 1)
        stroke_rgb, stroke_alpha = ink(stroke) if stroke else ("", 1)
        state = (f"{fill_rgb} rg" if fill else "") + (f" {stroke_rgb} RG" if stroke else "")
        if fill_alpha * stroke_alpha * opacity < 1:
            state += f" /{self.uses.add(transparency(fill_alpha * opacity, stroke_alpha * opacity))} gs"
        return state

    def _blend(self, path: Path, gradient: Gradient, rule: str, opacity: float) -> None:
        steps = [f"q {path.operators()} W{rule} n", self.inks(None, None, opacity)]
        if gradient.relative:
            x, y, width, height = path.bounds()
            if min(width, height) < 1e-4:
                return
            steps.append(_transform((width, 0, 0, height, x, y)))
        if gradient.matrix != IDENTITY:
            steps.append(_transform(gradient.matrix))
        colours, mask = shading(gradient)
        if mask:
            steps.append(f"/{self.uses.add(mask)} gs")
        self.content.append(f"{' '.join(steps)} /{self.uses.add(colours)} sh Q")

    @contextmanager
    def group(
        self,
        *,
        at: tuple[float, float] = (0, 0),
        rotate: float = 0,
        scale: float | tuple[float, float] = 1,
        about: tuple[float, float] = (0, 0),
        matrix: Matrix = IDENTITY,
        clip: Path | None = None,
        even_odd: bool = False,
        opacity: float = 1,
    ) -> Iterator[None]:
        """What is painted inside is clipped, scaled and turned round the point `about`, moved by `at`, and faded."""
        steps = ["q"]
        if matrix != IDENTITY:
            steps.append(_transform(matrix))
        if at != (0, 0) or rotate or scale != 1:
            sx, sy = scale if isinstance(scale, tuple) else (scale, scale)
            c, s = cos(radians(rotate)), sin(radians(rotate))
            x, y = about
            shift = (at[0] + x - c * sx * x + s * sy * y, at[1] + y - s * sx * x - c * sy * y)
            steps.append(_transform((c * sx, s * sx, -s * sy, c * sy, *shift)))
        if clip is not None:
            steps.append(f"{clip.operators() or '0 0 0 0 re'} W{'*' if even_odd else ''} n")
        self.content.append(" ".join(steps))
        outer = self.content, self.uses
        if opacity < 1:
            self.content, self.uses = [], Uses()
        try:
            yield
        finally:
            if opacity < 1:
                faded = FormObject("\n".join(self.content), self.uses, EVERYWHERE, "<</S/Transparency>>")
                self.content, self.uses = outer
                self.content.append(f"{self.inks(None, None, max(0, opacity))} /{self.uses.add(faded)} Do")
            self.content.append("Q")

    def place(
        self,
        picture: "Graphic | Image",
        x: float = 0,
        y: float = 0,
        width: float | None = None,
        height: float | None = None,
        *,
        fit: Fit = "contain",
        anchor: tuple[float, float] = (0.5, 0.5),
    ) -> None:
        """Puts a drawing, an SVG, a bitmap or a Pillow image in a box. A size left out follows from the picture.

        `anchor` says where the picture lies when its shape is not the box's: (0, 0) is top left, (1, 1) bottom right.
        """
        source: Graphic = picture if hasattr(picture, "operators") else Bitmap.of(picture)  # type: ignore[assignment]
        if width is None:
            width = source.width if height is None else height * source.width / source.height
        if height is None:
            height = width * source.height / source.width
        if width <= 0 or height <= 0:
            return
        sx, sy = width / source.width, height / source.height
        clip = f"{x:.3f} {y:.3f} {width:.3f} {height:.3f} re W n " if fit == "cover" else ""
        if fit != "stretch":
            sx = sy = max(sx, sy) if fit == "cover" else min(sx, sy)
        x += (width - source.width * sx) * anchor[0]
        y += (height - source.height * sy) * anchor[1]
        self.content.append(f"q {clip}{sx:.6f} 0 0 {sy:.6f} {x:.3f} {y:.3f} cm {source.operators(self.uses)} Q")

    def paste(self, other: "ShapeSurface") -> None:
        """Repeats another surface's painting here, unclipped. For what shows only once, this beats `place`."""
        self.content += other.content
        self.uses.update(other.uses)

    def link(self, target: str, x: float, y: float, width: float, height: float) -> None:
        """Makes a box lead to a URL, or to the anchor `#name`. Only a page has links, and groups do not move them."""


def _transform(matrix: Matrix) -> str:
    return "{:.6f} {:.6f} {:.6f} {:.6f} {:.4f} {:.4f} cm".format(*matrix)
