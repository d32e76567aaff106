"""Units' sheets as a PDF, as the kit prints them."""

from collections.abc import Sequence

from tablepost.games.friends.data.model import Config, Recruit
from tablepost.games.friends.kit.cast import Cast
from tablepost.games.friends.kit.rows import Rows
from tablepost.markup.words import Words
from tablepost.packs.pack import Pack
from tablepost.press.kit import Kit, PrintRequest, Supply
from tablepost.press.press import Press


def unit_sheets_pdf(pack: Pack, config: Config, units: Sequence[Recruit], lang: str) -> bytes:
    # A draft marks a letter that no font has. As an error, it would let one name hold up a game's reports.
    press = Press(pack, lang, draft=True)
    rows = Rows(Cast(config.data, config.scenario, list(units), []), press, Words(lang)).unit_sheets()
    supply = Supply(dict.fromkeys(press.names, ()) | {"units": [row for row in rows if not row["blank"]]})
    kit = Kit(press, PrintRequest(only=[press.component("units").file]), supply)
    return next(iter(kit.documents().values())).to_bytes()
