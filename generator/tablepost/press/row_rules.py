"""A component's `where` and `copies`: which rows of its table it takes, and how many of each."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from tablepost.draw import DrawError
from tablepost.errors import DataError, Problems, quoted
from tablepost.packs.nodes import Node
from tablepost.press.layout.cards import MOST_COPIES, Card, Fields, Row
from tablepost.press.layout.values import Computed, UnknownName, compile_expression, compile_value, is_true, printed

_PLAIN_NUMBER = re.compile(r"[\d.,+\-\s]*")


class RowRules:
    def __init__(self, component: Node, fields: Fields, constants: Mapping[str, Any]) -> None:
        where, copies = component["where"], component["copies"]
        self._node = component
        self._fields = fields
        self._constants = constants
        self._where = where.text("") and compile_expression(where)
        is_plain = _PLAIN_NUMBER.fullmatch(copies.text(""))
        self._copies = None if is_plain else compile_value(copies) or compile_expression(copies)
        self.usual_copies = copies.integer(0, MOST_COPIES, 1) if is_plain else 1

    def applied(self, rows: Sequence[Row], problems: Problems | None = None) -> Sequence[Row]:
        """The rows that are taken, with their copies worked out. A faulty one is noted and left out."""
        if not self._where and not self._copies:
            return rows
        taken: list[Row] = []
        for row in rows:
            try:
                if not self._where or is_true(self._value("where", self._where, row)):
                    taken.append(self._counted(row))
            except UnknownName:
                raise
            except DataError as error:
                if problems is not None:
                    problems.update(error.problems)
        return taken

    def _counted(self, row: Row) -> Row:
        """A row's own `copies` cell stands, unless the component works with it."""
        own = row["copies"].value if isinstance(row, Node) else row.get("copies")
        if not self._copies or (own not in (None, "") and "copies" not in self._copies.names):
            return row
        worked_out = printed(self._value("copies", self._copies, row)).strip()
        try:
            count = Node(worked_out, self._node.place).integer(0, MOST_COPIES)
        except DataError:
            cause = f"this gives {quoted(worked_out)}, and a whole number from 0 to {MOST_COPIES:,} is needed."
            raise self._fault("copies", row, cause) from None
        if isinstance(row, Node):
            return Node(row.mapping() | {"copies": Node(str(count), row.place)}, row.place)
        return {**row, "copies": count}

    def _value(self, key: str, computed: Computed, row: Row) -> Any:
        fields = self._fields.of(row)
        copies = "1" if fields.get("copies", "") == "" else fields["copies"]
        try:
            return computed.get({**self._constants, **fields, "copies": copies, "row": fields})
        except UnknownName:
            raise
        except (DataError, DrawError) as error:
            cause = error.problems[0].cause if isinstance(error, DataError) else str(error)
            raise self._fault(key, row, cause) from None

    def _fault(self, key: str, row: Row, cause: str) -> DataError:
        which = f"for {row.place}" if isinstance(row, Node) else f"card {quoted(Card(self._fields.of(row)).name)}"
        return DataError.at(self._node[key].place, f"{which}: {cause}")
