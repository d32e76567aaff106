"""Hands the press the monsters with their marks read as the referee reads them, so `○ ハート` prints too."""

from tablepost.errors import Problems
from tablepost.games.goldfish.data.deck import TABLE, read_monster
from tablepost.packs.nodes import Node
from tablepost.press.kit import Supply
from tablepost.press.press import Press
from tablepost.referee.kit import KitRequest


def supply(press: Press, request: KitRequest) -> Supply:
    problems = Problems()
    rows = []
    for row in press.pack.table(TABLE).require("id", "marks").rows:
        with problems.noting():
            marks = Node.of(read_monster(row, in_pack=True).marks, row["marks"].place)
            rows.append(Node(row.mapping() | {"marks": marks}, row.place))
    problems.raise_any()
    return Supply({TABLE: rows})
