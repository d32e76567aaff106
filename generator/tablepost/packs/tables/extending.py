"""Laying one pack's table over its base's."""

from tablepost.errors import Problems, quoted
from tablepost.packs.nodes import Node
from tablepost.packs.tables import Table
from tablepost.text import folded

CLEARED = "-"


def check_ids(table: Table) -> None:
    problems = Problems()
    first: dict[str, Node] = {}
    for cell in filter(None, (row["id"] for row in table.rows)):
        with problems.noting():
            if (earlier := first.setdefault(folded(cell.text()), cell)) is not cell:
                cell.fail(f"{quoted(cell.text())} is also the id of {cell.place.unit} {earlier.place.line}.")
    problems.raise_any()


def extended(base: Table, more: Table) -> Table:
    """A row with a new id is added. One with a known id changes the cells that it fills, and `-` empties one."""
    rows = list(base.rows)
    index_of = {folded(row["id"].text()): index for index, row in enumerate(rows) if row["id"]}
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
    kept = {
        key: cell for key, cell in row.mapping().items() if not (key.endswith(("_en", "_ja")) and key[:-3] in given)
    }
    return Node(changes.mapping() | kept | given, changes.place)
