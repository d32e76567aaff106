"""Laying one pack's table over its base's."""

from collections.abc import Iterable

from tablepost.errors import Problems, quoted
from tablepost.languages import LANGUAGES
from tablepost.packs.nodes import Node
from tablepost.packs.tables import Table
from tablepost.text import folded

CLEARED = "-"


def check_ids(rows: Iterable[Node]) -> None:
    problems = Problems()
    first: dict[str, Node] = {}
    for cell in filter(None, (row["id"] for row in rows)):
        with problems.noting():
            if (earlier := first.setdefault(folded(cell.text()), cell)) is not cell:
                cell.fail(f"{quoted(cell.text())} is also the id of {cell.place.unit} {earlier.place.line}.")
    problems.raise_any()


def extended(base: Table, more: Table) -> Table:
    """A row with a new id is added. One with a known id changes the cells that it fills, and `-` empties one."""
    rows = list(base.rows)
    index_of = {folded(row["id"].text()): index for index, row in enumerate(rows) if row["id"]}
    # An id may be repeated, unless one table refers to the other's row by it.
    changed = index_of.keys() & {folded(row["id"].text("")) for row in more.rows}
    for table in (base, more):
        check_ids(row for row in table.rows if folded(row["id"].text("")) in changed)
    for row in more.rows:
        index = index_of.get(folded(row["id"].text("")))
        if index is None:
            rows.append(row)
        else:
            rows[index] = _changed(rows[index], row)
    columns = tuple(dict.fromkeys(base.columns + more.columns))
    return Table(more.place, columns, tuple(rows), base.warnings + more.warnings)


def _changed(row: Node, changes: Node) -> Node:
    given = {
        key: Node("", cell.place) if cell.value == CLEARED else cell
        for key, cell in changes.mapping().items()
        if key != "id" and (cell or isinstance(cell.value, list))
    }
    # One new `name` stands for the old `name_en` and `name_ja`.
    replaced = {f"{key}_{lang}" for key in given for lang in LANGUAGES}
    kept = {key: cell for key, cell in row.mapping().items() if key not in replaced}
    return Node(changes.mapping() | kept | given, changes.place)
