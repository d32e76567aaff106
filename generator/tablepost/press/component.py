"""One kind of card, token or sheet: its cut, its cards, and their faces."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Any, Literal, NamedTuple

from tablepost.draw import MM, Drawing, plain_text
from tablepost.errors import DataError, Place, Problems, hint, quoted
from tablepost.packs.nodes import Node
from tablepost.packs.tables import Table
from tablepost.press.layout.cards import Card, Fields, Row, deal, endings
from tablepost.press.layout.context import LayoutContext
from tablepost.press.layout.elements import MOST_PROBLEMS, LayoutReader
from tablepost.press.layout.face_maker import FaceMaker
from tablepost.press.layout.painter import Painter
from tablepost.press.layout.values import plain_in, printed
from tablepost.press.measures import HEX_RATIO, LEAST_CARD, STOCK_SIZES, USUAL_DPI, Cut, read_points, read_size
from tablepost.press.row_rules import RowRules

Side = Literal["front", "back"]
COMPONENT_KEYS = (
    "title", "table", "defaults", "where", "copies", "size", "landscape", "shape", "corner", "bleed", "safe", "dpi",
    "front", "back", "sheet", "base", "file", "note", "optional",
)  # fmt: skip
SHEETS = ("grid", "strips", "whole", "standee", "die")
DIE_FACES = 6
MOST_DRAWN = 4_000_000
PLAIN_LAYOUT = "layouts/plain.yaml"
PLAIN_DEFAULTS = {"title": "", "body": "", "image": "", "accent": "#1d5c75"}
_LEAST_SHEET = 94 * MM


class Faces(NamedTuple):
    """A card, drawn. Each face is as large as the cut, and is painted `cut.bleed` beyond its edges.

    Cards that look the same share one drawing.
    """

    card: Card
    front: Drawing
    back: Drawing | None


class Component:
    """Get one from `Press.component`."""

    def __init__(self, press: LayoutContext, name: str, node: Node) -> None:
        self.name = name
        self.place = node.place
        self._press = press
        self._node = node
        self._layouts: dict[tuple[Side, bool], FaceMaker] = {}
        problems = Problems()
        with problems.noting():
            node.only(COMPONENT_KEYS)
        with problems.noting():
            self.cut = _read_cut(node, press.bleed)
        with problems.noting():
            self.title = plain_text(node["title"].local(press.lang, name))
            self.note = plain_text(node["note"].local(press.lang, ""))
            self.file = node["file"].text(name)
            self.has_back = bool(node["back"]) and node["back"].value != "none"
            self.sheet = node["sheet"].choice(SHEETS, _usual_sheet(node))
            self.optional = node["optional"].flag(False)
        problems.raise_any()
        self.base = read_points(node["base"], least=5 * MM, most=200 * MM) if node["base"] else self.cut.width
        if node["base"] and self.sheet != "standee":
            node["base"].fail("only a standee has a base. Add `sheet: standee`.")
        if self.sheet == "die" and (self.cut.shape != "rect" or self.cut.width != self.cut.height or self.has_back):
            node["sheet"].fail("a die's faces are square and have no `back`. Give one length, such as `size: 20`.")

    @cached_property
    def table(self) -> Table | None:
        """The table named by `table`, or else the one that has the component's name, if there is one."""
        pack, named = self._press.pack, self._node["table"]
        if not named and not pack.manifest["tables"][self.name]:
            return None
        table = pack.table(named.text(self.name), named.place)
        self._press.warnings.update(table.warnings)
        return table

    @cached_property
    def _fields(self) -> Fields:
        defaults = {key: plain_in(node, self._press.lang) for key, node in self._node["defaults"].mapping().items()}
        if not self._node["front"]:
            defaults = PLAIN_DEFAULTS | defaults
        return Fields(self._press.lang, self.table.columns if self.table else (), defaults, self._press.languages)

    def cards(self, rows: Sequence[Row] | None = None, problems: Problems | None = None) -> list[Card]:
        """A card for each copy of each row: of the table, unless a game hands over `rows`.

        A row is a mapping of text, numbers, lists, mappings and `{"en": …, "ja": …}`. It may have `copies`.
        A faulty row is an error, or is noted in `problems` and left out.
        """
        if rows is None:
            rows = self.table.rows if self.table else [{}]
            if not (self.table or self._node["front"] or self._node["defaults"]):
                self._press.warnings.add(self.place, f"this is blank, having no `front`. {self._no_table}")
        found = Problems() if problems is None else problems
        place = self.table.place if self.table else self.place
        if rows and isinstance(rows[0], Node) and not self.table:
            place = Place(rows[0].place.file)
        rules = RowRules(self._node, self._fields, self._press.constants)
        chosen = rules.applied(rows, found)
        if rows and not chosen and not len(found):
            self._press.warnings.add(self._node["where"].place, "this is true of no row, so there are no cards.")
        cards = deal(chosen, self._fields, rules.usual_copies, place, self._press.lang, found)
        if self.sheet == "die" and len(cards) % DIE_FACES:
            cause = f"each die takes {DIE_FACES} faces, and there are {len(cards):,}. Give it a row or a copy for each."
            raise DataError.at(self.place, cause)
        if problems is None:
            found.raise_any()
        return cards

    def rows_picked(self) -> set[Place]:
        """The table's rows that `where` lets through."""
        rows = RowRules(self._node, self._fields, self._press.constants).applied(self.table.rows if self.table else ())
        return {row.place for row in rows if isinstance(row, Node)}

    def faces(self, cards: Sequence[Card], step: Callable[[], object] = lambda: None) -> list[Faces]:
        """Draws the cards, and raises one DataError for all their faults. `step` is called after each card."""
        faults_before = self._press.draft_faults
        with self._press.assets.files.in_background() as damaged_photos:
            drawn = self._faces(cards, step)
        if not damaged_photos:
            return drawn
        # They are known now, so drawing again tells which cards have them.
        self._layouts.clear()
        self._press.draft_faults = faults_before
        return self._faces(cards, lambda: None)

    def _faces(self, cards: Sequence[Card], step: Callable[[], object]) -> list[Faces]:
        problems = Problems()
        with problems.noting():
            front = self._layout("front")
        with problems.noting():
            back = self._layout("back") if self.has_back else None
        problems.raise_any()
        painter = Painter(self.cut, self._press)
        drawn = []
        for card in cards:
            drawn.append(Faces(card, front.face(card, painter), back.face(card, painter) if back else None))
            if card.copy == 1:
                self._check_translations(card, front, back)
            if len(painter.problems) > MOST_PROBLEMS:
                break
            # Judged from the first cards, so that the refusal does not take as long as the work would.
            if painter.drawn > max(MOST_DRAWN / 100, MOST_DRAWN * len(drawn) / len(cards)):
                cause = f"these cards would draw more than {MOST_DRAWN:,} elements in all, which is past the limit."
                raise DataError.at(self.place, cause)
            step()
        lacks_value = any(cause.startswith("there is no value called") for _, cause in painter.problems)
        if lacks_value and not self.table and cards[0].fields == self._fields.of({}):
            painter.problems.add(self.place, self._no_table)
        self._raise_any(painter.problems)
        return drawn

    @property
    def _no_table(self) -> str:
        tables = self._press.pack.manifest["tables"].mapping()
        return f"No table is called {quoted(self.name)}: name one with `table`.{hint(self.name, tables)}"

    def _raise_any(self, problems: Problems) -> None:
        if len(problems):
            self._layouts.clear()  # what they hold was drawn with faults, which must be found again next time
        problems.raise_any()

    def face(self, row: Row | Card, side: Side = "front", *, lenient: bool = False) -> Drawing:
        """One face for any row, whether or not a table has it.

        With `lenient`, text that cannot fit is cut short, and a missing glyph or picture gets a stand-in.
        """
        if not isinstance(row, Card):
            row = Card(self._fields.of(row), row if isinstance(row, Node) else None, lang=self._press.lang)
        if side == "back" and not self.has_back:
            raise DataError.at(self.place, f"the component {quoted(self.name)} has no `back`.")
        painter = Painter(self.cut, self._press, lenient=lenient)
        drawing = self._layout(side, lenient).face(row, painter)
        if not lenient:
            self._raise_any(painter.problems)
        return drawing

    def like(self, identifier: str, changes: Mapping[str, Any]) -> dict[str, Any]:
        """The table's row with this id, if there is one, with some cells changed."""
        rows = (row for row in (self.table.rows if self.table else ()) if row["id"].text("").strip() == identifier)
        return {**next((row.mapping() for row in rows), {}), **changes}

    def trimmed(self, face: Drawing) -> Drawing:
        """A face as it looks once it is cut out."""
        drawing = Drawing(self.cut.width, self.cut.height)
        with drawing.group(clip=self.cut.outline()):
            drawing.rect(*self.cut.box.grown(1), fill="#fff")
            drawing.place(face)
        return drawing

    def _layout(self, side: Side, lenient: bool = False) -> FaceMaker:
        if (side, lenient) not in self._layouts:
            press, problems = self._press, Problems()
            node = self._node[side] or Node(PLAIN_LAYOUT, self.place)
            # A column hides a built-in value of the same name.
            columns = self._fields.of({})
            constants = {name: value for name, value in press.constants.items() if name not in columns}
            root = LayoutReader(press.pack, press.lang, constants, problems, press.warnings, self.cut.dpi).read(node)
            problems.raise_any()
            self._layouts[side, lenient] = FaceMaker(root, self.cut, constants)
        return self._layouts[side, lenient]

    def _check_translations(self, card: Card, *layouts: FaceMaker | None) -> None:
        lang = self._press.lang
        own = endings(lang)[: endings(lang).index("") + 1]
        for stem in self._fields.stems(card.fields):
            if card.row is None or any(card.row[stem + end] for end in own) or card.fields[stem] == "":
                continue
            if any(layout and stem in layout.names for layout in layouts):
                cause = f"card {quoted(card.name)}: there is no {lang} text, so another language's is printed."
                self._press.warnings.add(card.row[f"{stem}_{lang}"].place, cause)


def _usual_sheet(node: Node) -> str:
    return "whole" if printed(node["size"].plain()).lower() == "page" else "grid"


def _read_cut(node: Node, bleed: float | None) -> Cut:
    shape = node["shape"].choice(("rect", "square", "round", "hex"), "rect", what="shape")
    dpi = node["dpi"].number(10, 2400, USUAL_DPI)
    width, height = (
        read_size(node["size"], dpi=dpi) if node["size"] else (side * MM for side in STOCK_SIZES["standard"])
    )
    if shape == "hex" and width == height:
        height /= HEX_RATIO
    if node["landscape"].flag(False) and height > width:
        width, height = height, width
    least = min(width, height)
    is_card = shape == "rect" and least >= LEAST_CARD

    def length(key: str, default: float, most: float) -> float:
        return read_points(node[key], most=most, dpi=dpi) if node[key] else default

    return Cut(
        width,
        height,
        "rect" if shape == "square" else shape,
        length("corner", 3 * MM if is_card and least < _LEAST_SHEET else 0, least / 2),
        length("bleed", 3 * MM, 10 * MM) if bleed is None else bleed,
        length("safe", 3 * MM if least >= LEAST_CARD else min(MM, least / 8), least / 2),
        dpi,
    )
