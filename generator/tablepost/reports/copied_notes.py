"""Orders that were copied from a report, together with the notes beside them."""

import re

from tablepost.languages import LANGUAGES
from tablepost.markup.document import plain
from tablepost.reports.report import Report
from tablepost.store.hosted_game import HostedGame


def without_notes(orders: str, game: HostedGame, seat: int) -> str:
    """Only a note that we wrote is dropped: other words after a dash may be half of the player's orders."""
    if not re.search("[—…]", orders):
        return orders
    for lang in LANGUAGES:
        report = Report(game.match, game.name, seat, lang)
        for suggestion in report.suggestions:
            if suggestion.note is not None:
                orders = orders.replace(plain(report.words("report.suggestion", order="", note=suggestion.note)), "")
    return orders
