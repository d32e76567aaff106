"""What the page on playing by post says of one pack: its zones, counters, dice and actions."""

from tablepost.games.open.data.config import MOST_VALUE, Config, Counter, Zone
from tablepost.games.open.data.naming import action_note, action_pattern, local
from tablepost.games.open.data.play_section import PlaySection
from tablepost.markup.document import Code
from tablepost.markup.words import Words
from tablepost.packs.pack import Pack
from tablepost.referee.sheet import SheetMatter


def sheet_matter(pack: Pack, lang: str, config: Config | None) -> SheetMatter:
    """A pack that says nothing of playing by post gets the page only in a game's own rules."""
    if config is None and pack.manifest["play"].value is None:
        return SheetMatter({})
    if config is None:
        section = PlaySection(pack)
        config = section.config(section.players[0])
    words = Words(lang)

    def described(thing: Zone | Counter, notes: dict[str, object]) -> dict[str, object]:
        said = {"each": thing.owner, **notes}
        sentences = [words.text(f"open.book.{key}", value=value) for key, value in said.items() if value is not None]
        return {"name": Code(local(thing.titles, lang)), "about": " ".join(sentences)}

    def zone(each: Zone) -> dict[str, object]:
        refill = next((local(other.titles, lang) for other in config.zones if other.name == each.refill), None)
        size = each.board and f"{each.board.columns} × {each.board.rows}"
        return described(each, {each.kind: size or "", "refill": refill, "limit": each.limit})

    def counter(each: Counter) -> dict[str, object]:
        least, most = (None if abs(bound) == MOST_VALUE else bound for bound in (each.least, each.most))
        return described(each, {"start": each.start, "least": least, "most": most})

    table = {
        "turns": config.turns,
        "things": [
            *(zone(each) for each in config.zones if not each.owner),
            *(counter(each) for each in config.counters if not each.owner),
        ],
        "dice": [{"name": Code(name), "faces": faces} for name, faces in config.dice.items()],
        "actions": [
            {"name": Code(local(action_pattern(each), lang)), "orders": action_note(each, lang)}
            for each in config.actions
        ],
        "setup": [Code(order) for order in (*config.setup, *config.setup_each)],
        "turn_start": [Code(order) for order in config.turn_start],
    }
    return SheetMatter({"open_table": table}, appendix="open")
