"""A tuck box, sized from the cards that it holds."""

from tablepost.draw import Drawing, Page
from tablepost.press.imposition.sheeting import say
from tablepost.press.kit import Painted, PrintRequest, Supply
from tablepost.press.press import Press

BOX = "box"


def boxed(press: Press, request: PrintRequest, supply: Supply) -> Supply:
    """The supply with the box's pages: if the pack has a `box`, or if one is asked for by name for a plain deck."""
    node = press.pack.manifest[BOX]
    if isinstance(node.value, str):
        wanted = node.flag()
    else:
        wanted = node.value is not None or (bool(request.only) and request.wants(BOX) and press.pack.game is None)
    # An extension may have dropped all that its base's box holds.
    holds = [name.text() for name in node["holds"].words(spaces=False)] if isinstance(node.value, dict) else []
    if not wanted or BOX in press.names or (holds and set(holds) <= press.pack.dropped_components):
        return supply

    def paint() -> list[Page]:
        from tablepost.press.box.pages import box_pages

        return box_pages(press, supply.rows, request.sheeting)

    def flats() -> list[Drawing]:
        from tablepost.press.box.pages import box_flats

        return box_flats(press, supply.rows)

    box = Painted(BOX, say(press.lang, "box.title"), paint, flats=flats, optional=True)
    return supply._replace(pages=[*supply.pages, box])
