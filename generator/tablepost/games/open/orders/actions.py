"""A pack's own actions, read as the orders that they stand for (O14)."""

from collections.abc import Sequence

from tablepost.errors import excerpt
from tablepost.games.open.data.config import MOST_NESTED_ACTIONS, MOST_ORDERS
from tablepost.games.open.data.naming import action_pattern
from tablepost.games.open.data.words import BLANK
from tablepost.games.open.engine import order as orders
from tablepost.games.open.engine.order import Order
from tablepost.games.open.engine.table import forbidden
from tablepost.games.open.orders.clauses import NUMBERS, Clause
from tablepost.games.open.orders.picking import wanted
from tablepost.games.open.orders.table_reader import TableReader, Taken
from tablepost.markup.document import Code
from tablepost.markup.words import Phrase
from tablepost.referee.roles import JOINTS
from tablepost.referee.word_table import Word


def for_each_piece(reader: TableReader, number: int, clause: Clause) -> list[Clause]:
    """An action that reads a piece's cells is done once for each that is named, as in `buy 2 Gull, Eel`."""
    action = reader.config.actions[number]
    reads_cells = any(found[2] for order in action.orders for found in BLANK.finditer(order))
    if reads_cells and action.blanks == 1 and all(word.role in ("piece", *NUMBERS) for word in clause.left):
        items = wanted(clause.words, reader)
        if items and all(item.word.role == "piece" and (item.number or 0) <= MOST_ORDERS for item in items):
            return [Clause([item.word]) for item in items for _ in range(item.number or 0)]
    return [clause]


def act(reader: TableReader, number: int, clause: Clause) -> list[Order]:
    """O14"""
    action, typed = reader.config.actions[number], reader.typed
    parts = [word for word in clause.words if word.role not in JOINTS or action.blanks == 1]
    while parts and parts[-1].role in JOINTS:
        parts.pop()
    if action.blanks == 1 and parts:
        joined = " ".join("," if word.role in JOINTS else _with_case(word, parts) for word in parts)
        parts = [parts[0]._replace(typed=joined) if len(parts) > 1 else parts[0]]
    if len(parts) != action.blanks:
        form = {lang: Code(text) for lang, text in action_pattern(action).items()}
        what = Phrase("open_orders.refusal.blanks", count=action.blanks)
        raise reader.unreadable(what, Phrase("open_orders.instead.form", form=form), "O14")
    if reader.depth >= MOST_NESTED_ACTIONS:
        raise forbidden("nested", "O14", most=MOST_NESTED_ACTIONS)
    lines = [
        BLANK.sub(lambda found: _filled(reader, parts[int(found[1]) - 1], found[2]), line) for line in action.orders
    ]
    reader.now.take(orders.Began(number))
    taken = [Taken(orders.Began(number), reader.now)]
    reader.depth += 1
    try:
        for line in lines:
            reader.typed = f"{excerpt(typed, 24)} → {line}"
            taken += reader.read_line(reader.lexicon.scan(line), taken)
    finally:
        reader.depth, reader.typed = reader.depth - 1, typed
    reader.now = taken[-1].after
    return [item.order for item in taken]


def _with_case(word: Word, parts: Sequence[Word]) -> str:
    """`buy Gull from market` keeps its `from`."""
    has_case = word is not parts[0] and word.case in ("from", "to", "at")
    return f"{word.case} {word.typed}" if has_case else word.typed


def _filled(reader: TableReader, word: Word, column: str | None) -> str:
    if column is None:
        return word.typed
    [token, *others] = reader.lexicon.scan(word.typed)
    faces = next((each.values for each in token.meanings if each.role == "piece" and not others), ())
    if not faces and word.role == "number":
        known = {piece.face for pieces in reader.now.zones for piece in pieces}
        faces = tuple(str(at) for at, face in enumerate(reader.config.faces) if at in known and face.id == word.typed)
    cells = list(dict.fromkeys(reader.config.faces[int(face)].cells.get(column) or "0" for face in faces))
    return reader.one(cells, Phrase("open_orders.refusal.one_piece"), Phrase("open_orders.instead.which_piece"), "O14")
