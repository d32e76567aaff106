"""What is printed for the table: the rows that the pack's layouts draw, and the map."""

from tablepost.games.friends.kit.cast import cast_of
from tablepost.games.friends.kit.maps import map_part
from tablepost.games.friends.kit.rows import Rows
from tablepost.markup.words import Words
from tablepost.press.kit import Supply
from tablepost.press.press import Press
from tablepost.referee.kit import KitRequest


def supply(press: Press, request: KitRequest) -> Supply:
    words = Words(press.lang)
    cast = cast_of(press.pack, request.roster, request.scenario, press.warnings)
    rows = Rows(cast, press, words)
    return Supply(
        {
            "units": rows.unit_sheets(),
            "ceruleans": rows.cerulean_sheets(),
            "scores": [rows.score_sheet()],
            "skills": rows.skill_cards(),
            "tokens": rows.tokens(),
            "standees": rows.tokens(),
            "markers": rows.markers(),
        },
        [map_part(cast, press, request.sheeting)],
    )
