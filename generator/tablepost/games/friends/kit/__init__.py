"""What is printed for the table: the rows that the pack's layouts draw, and the map."""

from tablepost.games.friends.kit.cast import cast_of
from tablepost.games.friends.kit.maps import map_pages
from tablepost.games.friends.kit.rows import Rows
from tablepost.markup.words import Words
from tablepost.press.kit import Painted, Supply
from tablepost.press.press import Press
from tablepost.referee.kit import KitRequest


def supply(press: Press, order: KitRequest) -> Supply:
    words = Words(press.lang)
    cast = cast_of(press.pack, order.roster, order.scenario, press.warnings)
    rows = Rows(cast, press, words)
    pages = Painted(
        "map",
        words.text("friends.kit.map"),
        lambda: map_pages(cast, press, order.sheeting),
        words.text("friends.kit.map_note"),
    )
    return Supply(
        {
            "units": rows.unit_sheets(),
            "ceruleans": rows.cerulean_sheets(),
            "scores": [rows.score_sheet()],
            "skills": rows.skill_cards(),
            "tokens": rows.tokens(),
            "markers": rows.markers(),
        },
        [pages],
    )
