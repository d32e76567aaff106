"""What each part of the grammar knows of the table: its places and players, and how it refuses."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from tablepost.errors import excerpt
from tablepost.games.open.data.config import MOST_TEXT, Kind
from tablepost.games.open.data.naming import action_pattern
from tablepost.games.open.engine.order import Order
from tablepost.games.open.engine.play import Play
from tablepost.games.open.engine.table import forbidden
from tablepost.games.open.orders.clauses import PICKERS, PLACES, Clause
from tablepost.games.open.orders.picking import Source, Wanted, wanted
from tablepost.games.open.orders.vocabulary import OWNED, TableLexicon
from tablepost.markup.document import Code
from tablepost.markup.words import Phrase
from tablepost.press.board_grid import BoardGrid, cell_name
from tablepost.referee.reader import Reader
from tablepost.referee.refusal import Refusal
from tablepost.referee.roles import JOINTS
from tablepost.referee.word_table import Word


class Taken(NamedTuple):
    order: Order
    after: Play  # the rehearsal at the end of the order's line


class TableReader(Reader[Taken, list[Order]]):
    def __init__(self, lexicon: TableLexicon, start: Play) -> None:
        super().__init__(lexicon, start.seat)
        self.start = self.now = start
        self.config, self.naming, self.seat = start.config, start.naming, start.seat
        self.verb = ""
        self.depth = 0

    def no_such_piece(self, typed: str, meant: str | None = None) -> Refusal:
        instead = Phrase("referee.instead.meant", word=meant) if meant else Phrase("open_orders.instead.no_piece")
        return self.unreadable(Phrase("open_orders.refusal.no_piece", word=excerpt(typed)), instead, "O9")

    def stray(self, word: Word, instead: Phrase | None = None) -> Refusal:
        refusal = super().stray(word, instead or self.way_out())
        return type(refusal)(refusal.reasons[0]._replace(rule="O9"))

    def way_out(self) -> Phrase:
        verb = {"take": "draw", "tap": "turn", "untap": "turn", "win": "finish", "search": "peek"}.get(self.verb)
        if (verb := verb or self.verb) in ("gain", "pay", "set"):
            verb = "count"
        if verb and " " not in verb:
            return Phrase("open_orders.instead.form", form=Phrase(f"open_orders.form.{verb}"))
        actions = [{lang: Code(text) for lang, text in action_pattern(each).items()} for each in self.config.actions]
        return Phrase("open_orders.instead.orders" + "_and_actions" * bool(actions), actions=actions)

    def lacking(self, what: str, **arguments: object) -> Refusal:
        return self.unreadable(Phrase(f"open_orders.refusal.{what}", **arguments), self.way_out(), "O9")

    def require_no_more(self, clause: Clause) -> None:
        if clause.left:
            raise self.stray(clause.left[0])

    def is_me(self, word: Word) -> bool:
        return word.role == "self" or (word.role == "player" and word.values == (str(self.seat),))

    def seat_of(self, word: Word) -> int:
        if word.role == "self":
            return self.seat
        what = Phrase("open_orders.refusal.which", names=[self.naming.names[int(seat)] for seat in word.values])
        return int(self.one(word.values, what, Phrase("open_orders.instead.which"), "O2"))

    def owned(self, word: Word, find: Callable[[str, int], int | None], seat: int | None = None) -> int:
        what = Phrase("open_orders.refusal.which", names=[value.partition(OWNED)[0] for value in word.values])
        value = self.one(word.values, what, Phrase("open_orders.instead.which"), "O2")
        if (found := find(value, self.seat if seat is None else seat)) is None:
            name, _, owner = value.rpartition(OWNED)
            found = find(name, int(owner))
        return found or 0

    def first(self, *kinds: Kind, seat: int | None = None) -> int:
        if (zone := self.config.first(self.seat if seat is None else seat, *kinds)) is None:
            raise forbidden("no_zone", "O1", kind=Phrase(f"open.kind.{kinds[0]}"))
        return zone

    def place(self, word: Word, board: Word | None = None, near: int | None = None) -> Source:
        """A player stands for their hand. A cell is on the board that is named, or `near`, or else the first."""
        if word.role == "zone":
            return Source(self.owned(word, self.config.zone_named))
        if word.role != "cell":
            return Source(self.first("hand", seat=self.seat_of(word)))
        zone = self.place(board).zone if board else near if near is not None else self.first("board")
        if (grid := self.config.zones[zone].board) is None:
            raise self.stray(word)
        if (cell := BoardGrid(grid.grid, grid.columns, grid.rows).find(word.value)) is None:
            last = cell_name(grid.columns - 1, grid.rows - 1)
            raise forbidden("no_cell", "O1", zone=self.naming.zone(zone), cell=word.value.upper(), last=last)
        return Source(zone, cell)

    def take_place(self, clause: Clause, cases: Sequence[str], *, last: bool = False) -> Source | None:
        """A zone, a player's hand, or a cell with its board before or after it."""
        words = clause.left
        roles = PLACES if "" in cases else (*PLACES, "player", "self")
        if (word := clause.take(*roles, cases=cases, last=last)) is None:
            return None
        at = next(place for place, each in enumerate(words) if each is word)
        for other in (*words[at + 1 : at + 2], *words[max(at - 1, 0) : at]):
            if {word.role, other.role} == set(PLACES) and other.case in ("", "of", "at"):
                cell, zone = (word, other) if word.role == "cell" else (other, word)
                if self.config.zones[self.place(zone).zone].board:
                    clause.words = [each for each in clause.words if each is not other]
                    return self.place(cell, zone)
        return self.place(word)

    def source(self, clause: Clause) -> Source | None:
        return self.take_place(clause, ("from", "of", "at")) or self.take_place(clause, ("", "object", "subject"))

    def wanted(self, clause: Clause, source: Source | None, *, unless: Word | None = None) -> list[Wanted]:
        """With no piece named, a cell's only piece is meant, or else `unless`."""
        if marked := clause.peek(*PICKERS, cases=("to", "via", "near", "for")):
            raise self.stray(marked[0])
        if items := wanted(clause.take_all(*PICKERS, *JOINTS), self):
            if len(items) > 1 and items[0].word.role == "all":
                raise self.stray(items[0].word)
            return items
        if source and source.cell and sum(piece.cell == source.cell for piece in self.now.zones[source.zone]) < 2:
            return [Wanted(Word("count"))]
        if unless is None:
            self.require_no_more(clause)
            raise self.lacking("no_piece_named")
        return [Wanted(unless, None if unless.role == "all" else 1)]

    def text(self, word: Word) -> str:
        if len(word.value) > MOST_TEXT:
            raise forbidden("long_text", "O12", most=MOST_TEXT)
        return excerpt(word.value, MOST_TEXT)
