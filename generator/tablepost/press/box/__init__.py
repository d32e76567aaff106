"""A tuck box, sized from the cards that it holds."""

from tablepost.draw import Page
from tablepost.press.imposition.sheeting import say
from tablepost.press.kit import Painted, PrintRequest, Supply
from tablepost.press.press import Press

BOX = "box"


def boxed(press: Press, order: PrintRequest, supply: Supply) -> Supply:
    """The supply with the box's pages: if the pack has a `box`, or if one is asked for by name for a plain deck."""
    node = press.pack.manifest[BOX]
    if isinstance(node.value, str):
        wanted = node.flag()
    else:
        wanted = node.value is not None or (bool(order.only) and order.wants(BOX) and press.pack.game is None)
    if not wanted or BOX in press.names:
        return supply

    def paint() -> list[Page]:
        from tablepost.press.box.pages import box_pages

        return box_pages(press, supply.rows, order.sheeting)

    return supply._replace(pages=[*supply.pages, Painted(BOX, say(press.lang, "box.title"), paint)])
