"""A sheet that measures how far a printer's backs miss its fronts."""

from tablepost.draw import MM, MeasuredText, Page, Style, parse_runs
from tablepost.press.imposition.sheeting import CUT_COLOUR, FAINT, INK, Sheeting, say

_REACH = 10  # millimetres each way


def calibration(sheeting: Sheeting, lang: str) -> list[Page]:
    """A cross on the front, and on the back scales on which the cross, seen against the light, shows the offset.

    A ring marks the offset in force: when that is right, the cross lies in the ring.
    """
    front, back = sheeting.page(), sheeting.page()
    x, y = front.width / 2, front.height / 2
    for page, side in ((front, "front"), (back, "back")):
        page.label(say(lang, f"calibration.{side}"), 20 * MM, 28 * MM, Style(18, INK, bold=True))
    steps = say(lang, "calibration.steps", edge=say(lang, f"edge.{sheeting.flip}"))
    MeasuredText(parse_runs(steps), Style(11, INK, leading=1.6)).fit(front.width - 40 * MM, 60 * MM, 8).draw(
        back, 20 * MM, 34 * MM
    )
    front.label(say(lang, "calibration.turn"), 20 * MM, 38 * MM, Style(11, INK))
    front.line(x - 40 * MM, y, x + 40 * MM, y, line=0.3 * MM)
    front.line(x, y - 40 * MM, x, y + 40 * MM, line=0.3 * MM)
    _scales(back, x, y)
    dx, dy = sheeting.offset
    back.circle(x + dx, y + dy, 2 * MM, stroke=CUT_COLOUR, line=0.25 * MM)
    now = say(lang, "calibration.now", offset=f"{round(dx / MM, 2):g},{round(dy / MM, 2):g}")
    back.label(now, x, y + 52 * MM, Style(10, INK), align="center", width=front.width - 40 * MM, min_size=7)
    return [front, back]


def _scales(page: Page, x: float, y: float) -> None:
    """A ruler across each arm of the cross."""
    numbers = Style(5.5, INK)
    for side in (-1, 1):
        base = side * 28 * MM
        for step in range(-_REACH, _REACH + 1):
            along, long = step * MM, (4 if step == 0 else 3 if step % 2 == 0 else 1.8) * MM
            page.line(x + along, y + base, x + along, y + base + side * long, stroke=INK, line=0.15 * MM)
            page.line(x + base, y + along, x + base + side * long, y + along, stroke=INK, line=0.15 * MM)
            if step % 2 == 0:
                text = str(step).replace("-", "−")
                page.label(text, x + base + side * 6.5 * MM, y + along, numbers, align="center", valign="middle")
                with page.group(at=(x + along, y + base + side * 6.5 * MM), rotate=-90):
                    page.label(text, 0, 0, numbers, align="center", valign="middle")
        name = Style(11, FAINT, bold=True)
        page.label("X", x - 14 * MM, y + base + side * 3 * MM, name, align="center", valign="middle")
        page.label("Y", x + base + side * 3 * MM, y - 14 * MM, name, align="center", valign="middle")
