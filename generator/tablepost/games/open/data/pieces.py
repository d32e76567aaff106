"""The faces and backs of a pack's components."""

import hashlib
import re
from collections.abc import Collection, Mapping, Sequence
from pathlib import PurePosixPath
from typing import Any

from tablepost.draw import MM, rasterise
from tablepost.errors import excerpt
from tablepost.games.open.data.config import Back, Face, Texts
from tablepost.languages import LANGUAGES
from tablepost.packs.ruby import as_read
from tablepost.press.component import Component
from tablepost.press.layout.cards import Card, Fields
from tablepost.press.layout.values import printed
from tablepost.press.press import Press

_TITLES = ("title", "name")
_BODIES = ("body", "text", "description", "effect", "rules", "効果")
_MOST_NUMBERS = 4
_COMPARED_PIXELS = 160


def outline_of(component: Component, card: int | None) -> Back:
    cut = component.cut
    return Back(component.name, card, round(cut.width / MM, 1), round(cut.height / MM, 1), cut.shape, cut.is_card)


class PieceReader:
    def __init__(self, press: Press, wanted_cells: Collection[str]) -> None:
        self.faces: list[Face] = []
        self.backs: list[Back] = []
        self._press = press
        self._wanted_cells = wanted_cells
        self._looks: dict[object, int] = {}

    def add(self, component: Component, cards: Sequence[Card]) -> None:
        firsts = [place for place, card in enumerate(cards) if card.copy == 1]
        backs = self._backs(component, {place: cards[place] for place in firsts})
        languages = dict.fromkeys((self._press.lang, *self._press.languages, *LANGUAGES))
        columns = component.table.columns if component.table else ()
        fields = {lang: Fields(lang, columns, {}, self._press.languages) for lang in languages}
        for number, (place, end) in enumerate(zip(firsts, [*firsts[1:], len(cards)], strict=False), 1):
            card = cards[place]
            rows = {lang: card.fields | _filled(each.of(card.row or {})) for lang, each in fields.items()}
            called = self._press.pack.manifest["components"][component.name]["title"]
            ending = f" {number}" * (len(firsts) > 1)
            titles = {
                lang: self._title(row) or self._plain(called.local(lang, component.name)) + ending
                for lang, row in rows.items()
            }
            typed = [_first(row, _TITLES) for row in rows.values()]
            aliases = [self._plain(as_read(title)) for title in typed if as_read(title) != title]
            aliases += filter(None, map(str.strip, re.split("[,、;]", printed(card.fields.get("aliases")))))
            face = Face(
                excerpt(_first(card.fields, ("id",)).strip(), 100) or titles[self._press.lang],
                _shortened(titles),
                component.name,
                place,
                end - place,
                backs[place],
                _shortened({lang: self._text(row) for lang, row in rows.items()}),
                [excerpt(alias, 100) for alias in dict.fromkeys(aliases)][:10],
                {name: excerpt(printed(card.fields[name])) for name in self._wanted_cells if name in card.fields},
            )
            self.faces.append(face)

    def _plain(self, text: str, most: int = 100) -> str:
        runs = self._press.lettering.runs(text[: 10 * most])
        words = "".join(run.text if run.icon is None else f"[{run.text}]" for run in runs)
        return excerpt(" ".join(words.split()), most)

    def _title(self, row: Mapping[str, Any]) -> str:
        return self._plain(_first(row, _TITLES) or _first(row, ("id",)) or PurePosixPath(_first(row, ("image",))).stem)

    def _text(self, row: Mapping[str, Any]) -> str:
        """What is printed on it, after its figures, such as a cost."""
        if not (body := self._plain(_first(row, _BODIES), 600)):
            return ""
        skipped = ("id", "copies", *_TITLES, *_BODIES)
        cells = ((key, printed(cell)) for key, cell in row.items() if not key.startswith(skipped))
        figures = [f"{key} {cell}" for key, cell in cells if re.fullmatch(r"[+-]?\d{1,6}", cell)][:_MOST_NUMBERS]
        return f"({', '.join(figures)}) {body}" if figures else body

    def _backs(self, component: Component, cards: Mapping[int, Card]) -> dict[int, int]:
        """Backs are compared as pictures, so that a view never tells apart what the eye could not (O8)."""
        outline = outline_of(component, None)
        drawn = {
            place: component.face(card, "back", lenient=True) for place, card in cards.items() if component.has_back
        }
        distinct = {id(drawing): drawing for drawing in drawn.values()}
        images = rasterise((drawing, (_COMPARED_PIXELS, _COMPARED_PIXELS)) for drawing in distinct.values())
        digests = {key: hashlib.sha256(image.tobytes()).digest() for key, image in zip(distinct, images, strict=True)}
        backs = {}
        for place in cards:
            look = (outline.width, outline.height, outline.shape, digests[id(drawn[place])] if drawn else None)
            if look not in self._looks:
                self._looks[look] = len(self.backs)
                self.backs.append(outline_of(component, place if drawn else None))
            backs[place] = self._looks[look]
        return backs


def _filled(fields: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in fields.items() if value != ""}


def _first(row: Mapping[str, Any], columns: Sequence[str]) -> str:
    return next(filter(None, (printed(row.get(column)) for column in columns)), "")


def _shortened(texts: Texts) -> Texts:
    """One text stands for all languages where they agree."""
    return dict(list(_filled(texts).items())[: 1 if len(set(texts.values())) == 1 else None])
