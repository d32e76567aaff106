"""What a rules file can refer to."""

from collections.abc import Sequence
from typing import Any

from tablepost.errors import Place
from tablepost.languages import FALLBACK
from tablepost.markup.document import Icon
from tablepost.press.layout.cards import Fields
from tablepost.press.layout.values import typed_value
from tablepost.press.press import Press
from tablepost.referee.history import History
from tablepost.referee.options import Option, with_defaults
from tablepost.rulebook.furigana import Readings
from tablepost.rulebook.source import Lookup, Markdown, TemplateFiller
from tablepost.text import decode


def pack_variables(press: Press, filler: TemplateFiller, readings: Readings) -> dict[str, Any]:
    pack, lang = press.pack, press.lang

    def rows(name: str) -> list[dict[str, Any]]:
        table = pack.table(name)
        fields = Fields(lang, table.columns, {}, pack.languages)
        return [typed_value(fields.of(row)) for row in table.rows]

    def component(name: str) -> dict[str, Any]:
        found = press.component(name)
        return {"title": found.title, "count": len(found.cards())}

    def by_post(order: str, routine: str = "", teams: bool = False) -> Markdown:
        paths, place = [f"rules/post.{code}.md" for code in (lang, lang.partition("-")[0], FALLBACK)], Place(pack.name)
        name, data = pack.locate(next(path for path in paths if pack.has(path, place)), place)
        return Markdown(filler.filled(decode(data, name), name, {"order": order, "routine": routine, "teams": teams}))

    tables = [name for name, node in pack.manifest["tables"].mapping().items() if node]
    return {
        **{name: press.constants[name] for name in ("lang", "pack", "words", "plain")},
        "values": typed_value(press.constants["values"]),
        "tables": Lookup(tables, rows),
        "components": Lookup(press.names, component),
        "icon": lambda name, text="": Icon(str(name), str(text)),
        "signed": lambda number: f"{int(number):+d}".replace("-", "−") if int(number) else "0",
        "markdown": lambda text: Markdown(str(text)),
        "furigana": lambda entries: readings.add(entries),
        "by_post": by_post,
    }


def game_variables(options: Sequence[Option], history: History | None) -> dict[str, Any]:
    """Of a game in play, only what its first public report tells everybody."""
    in_force = with_defaults(options, history.header.options if history else {})
    return {"options": in_force, "in_play": history is not None}
