"""What each part of the grammar knows of the field and of the orders so far, and how it refuses."""

from collections.abc import Sequence

from tablepost.errors import excerpt
from tablepost.games.friends.engine.battle import Setting
from tablepost.games.friends.engine.order import Order
from tablepost.games.friends.engine.state import GONE, Unit, View
from tablepost.games.friends.orders.names import Names
from tablepost.games.friends.orders.nouns import Nouns
from tablepost.languages import FALLBACK
from tablepost.markup.words import Phrase
from tablepost.referee.lexicon import Lexicon
from tablepost.referee.orders import words_of
from tablepost.referee.reader import Reader
from tablepost.referee.refusal import Refusal, Unreadable
from tablepost.referee.word_table import TERM, Word


class SheetReader(Reader[Order, tuple[Order, ...]]):
    def __init__(self, lexicon: Lexicon, setting: Setting, names: Names, view: View) -> None:
        super().__init__(lexicon, view.seat)
        self.setting, self.names, self.view = setting, names, view
        self.units = {unit.id: unit for unit in view.board.units}
        self.nouns = Nouns(setting, view, self.units)
        self.own = self.nouns.own
        self.earlier: list[Order] = []
        self.line_start = 0  # among those
        self.verb = ""  # of the clause being read

    def stray(self, word: Word, instead: Phrase | None = None) -> Refusal:
        return super().stray(word, instead or self.form())

    def entry(self, unit: Unit, word: Word) -> str:
        """Two entries may share a name, so the unit's own count first."""
        own = [entry for entry in self.setting.build(unit).entries if entry in word.values]
        is_an_id = word.typed.casefold() == word.value and word.case
        if not own and not is_an_id and word.value in self.setting.entries:
            # `claws` for Great claws
            name = self.names.entry(word.value)[FALLBACK].casefold()
            weapons = self.setting.build(unit).weapons
            own = [each.id for each in weapons if name in words_of(self.names.entry(each.id)[FALLBACK])][:1]
        if word.rank <= TERM:
            return (own or word.values)[0]
        names = [self.names.entry(entry) for entry in own or word.values]
        what = Phrase("friends_orders.unread.which", word=excerpt(word.typed), names=names)
        return self.one(own or word.values, what)

    def one_unit(self, units: Sequence[str], word: Word) -> str:
        names = [self.names.unit(unit) for unit in units[:8]]
        return self.one(units, Phrase("friends_orders.unread.which", word=excerpt(word.typed), names=names))

    def elsewhere(self, unit: str, name: str) -> str:
        """An order supposes the unit in a hex that nothing moves it to."""
        what = Phrase("friends_orders.unread.not_there", unit=self.names.unit(unit), hex=name, at=self.end_of(unit))
        return self.one([name], what, Phrase("friends_orders.instead.move_there"), sure=False)

    def end_of(self, unit: str) -> str:
        moves = (order.to for order in reversed(self.earlier) if order.unit == unit and order.to)
        return next(moves, self.setting.grid.names.get(self.units[unit].at, ""))

    def touch(self, name: str, unit: str) -> bool:
        grid, cell = self.setting.grid, self.units[unit].at
        return name in grid.cells and cell != GONE and grid.distance(grid.cells[name], cell) == 1

    def fault(self, key: str, **facts: object) -> Unreadable:
        return self.unreadable(Phrase(f"friends_orders.unread.{key}", **facts), self.form())

    def form(self) -> Phrase:
        verb = "carry" if self.verb == "drop" else self.verb
        if verb in ("", "use", "bring", "regain", "repeat"):
            return Phrase("friends_orders.instead.some_verb")
        return Phrase("friends_orders.instead.form", form=Phrase(f"friends_orders.form.{verb}"))
