"""An icon with a number inside it."""

from functools import lru_cache

from tablepost.draw import Drawing, Family, Graphic, Style, mix, to_image

_HEIGHT = 100


def numbered_icon(icon: Graphic, number: str, colour: str, font: Family) -> Drawing:
    """The number is white on a dark icon, black on a light one, and in `colour` inside a hollow one."""
    drawing = Drawing(_HEIGHT * icon.width / icon.height, _HEIGHT)
    drawing.place(icon, height=_HEIGHT)
    ink, ground = _inks(icon)  # type: ignore[arg-type]
    style = Style(0.66 * _HEIGHT, ink or colour, bold=True, font=font, outline=ground, outline_width=0.07)
    x, y, room = drawing.width / 2, _HEIGHT / 2, 0.72 * drawing.width
    drawing.label(number, x, y, style, align="center", valign="middle", width=room, min_size=1, lenient=False)
    return drawing


@lru_cache(maxsize=256)
def _inks(icon: Graphic) -> tuple[str | None, str | None]:
    """The colour for a number, and for a halo that sets it off from the icon's details."""
    middle = Drawing(8, 8)
    middle.place(icon, -4, -4, 16, 16, fit="stretch")
    red, green, blue, alpha = to_image(middle, background=None).reduce(8).tobytes()
    if alpha < 128:
        return None, None
    ink, opposite = ("#000", "#fff") if 0.3 * red + 0.59 * green + 0.11 * blue > 140 else ("#fff", "#000")
    return ink, mix(f"#{red:02x}{green:02x}{blue:02x}", opposite, 0.5)
