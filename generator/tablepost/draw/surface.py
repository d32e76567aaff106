"""Something to paint shapes, pictures and labels on."""

from typing import Literal

from tablepost.draw.resources import FormObject, Uses
from tablepost.draw.runs import Align, Style
from tablepost.draw.shapes import ShapeSurface
from tablepost.draw.text import one_line


class Surface(ShapeSurface):
    def label(
        self,
        text: str,
        x: float,
        y: float,
        style: Style,
        *,
        align: Align = "left",
        valign: Literal["baseline", "middle", "top"] = "baseline",
        width: float | None = None,
        min_size: float | None = None,
        lenient: bool = True,
    ) -> float:
        """One line of plain text, never read as markup, at the point (x, y). Returns the width that it took.

        Text wider than `width` shrinks as far as `min_size`, and is then cut short with an ellipsis. A character that
        no font has is drawn as a replacement sign; with `lenient` off it raises `MissingGlyphs`.
        """
        line = one_line(text, style, width, min_size, lenient=lenient)
        baseline = y + {"baseline": 0, "middle": 0.37 * line.size, "top": 0.88 * line.size}[valign]
        line.draw(self, x, baseline - line.baseline, 0, align)
        return line.width


class Drawing(Surface):
    """A picture of one's own. It is stored once in a PDF, however often it is placed.

    What is painted more than `margin` outside its edges is cut off.
    """

    def __init__(self, width: float, height: float, margin: float = 0) -> None:
        super().__init__(width, height)
        self.margin = margin
        self._form: tuple[int, FormObject] | None = None

    def operators(self, uses: Uses) -> str:
        if self._form is None or self._form[0] != len(self.content):
            box = (-self.margin, -self.margin, self.width + self.margin, self.height + self.margin)
            self._form = len(self.content), FormObject("\n".join(self.content), self.uses, box)
        return f"/{uses.add(self._form[1])} Do"
