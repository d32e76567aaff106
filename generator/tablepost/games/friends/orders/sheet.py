"""Reading a battle's messages. A lexicon is kept for as long as the same units are on the table."""

from collections.abc import Sequence

from tablepost.games.friends.data.words import POLICIES
from tablepost.games.friends.engine.battle import Setting
from tablepost.games.friends.engine.state import Board, View
from tablepost.games.friends.orders.names import Names
from tablepost.games.friends.orders.plain import PlainOrders
from tablepost.games.friends.orders.reading import OrderReader
from tablepost.games.friends.orders.vocabulary import lexicon_for
from tablepost.referee.lexicon import Lexicon
from tablepost.referee.orders import MOST_CHARACTERS
from tablepost.referee.roles import VERB

_MOST_LEXICONS = 64


class SheetReaders:
    def __init__(self, setting: Setting, names: Names) -> None:
        self.setting, self.names = setting, names
        self._lexicons: dict[tuple[Sequence[str], ...], tuple[Lexicon, PlainOrders]] = {}

    def reader(self, view: View, players: Sequence[str]) -> OrderReader:
        lexicon, plain = self._lexicon(view.board, players)
        return OrderReader(lexicon, self.setting, self.names, view, plain)

    def is_secret(self, text: str) -> bool:
        """Standing orders stay secret for good. A sheet posted in public only unseals itself."""
        tokens = self._lexicon(self.setting.first_board(), ())[0].scan(text[:MOST_CHARACTERS])
        words = [token.word for token in tokens]
        standing = {entry.id for entry in self.setting.data.entries if entry.order in POLICIES}
        return any(
            word.role == "standing" or word.value in {VERB: {"set"}, "entry": standing}.get(word.role, ())
            for word in words
        )

    def _lexicon(self, board: Board, players: Sequence[str]) -> tuple[Lexicon, PlainOrders]:
        key = tuple(unit.id for unit in board.units[len(self.setting.recruits) :]), tuple(players)
        if key not in self._lexicons:
            if len(self._lexicons) >= _MOST_LEXICONS:
                self._lexicons.clear()
            plain = PlainOrders(self.setting, self.names, board.units)
            self._lexicons[key] = lexicon_for(self.setting, self.names, board.units, players), plain
        return self._lexicons[key]
