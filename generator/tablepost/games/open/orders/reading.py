"""The open table's grammar. Each order is rehearsed as it is read, so that the next finds the pieces where they are."""

from collections.abc import Iterator, Sequence

from tablepost.games.open.engine import order as orders
from tablepost.games.open.engine.order import Order
from tablepost.games.open.engine.table import forbidden
from tablepost.games.open.orders.actions import act, for_each_piece
from tablepost.games.open.orders.carrying import carry, deal, shuffle
from tablepost.games.open.orders.clauses import PICKERS, PLACES, Clause, clauses
from tablepost.games.open.orders.counting import count, roll
from tablepost.games.open.orders.handling import handle, look
from tablepost.games.open.orders.table_reader import TableReader, Taken
from tablepost.games.open.orders.vocabulary import THINGS, action_of
from tablepost.games.open.orders.writing import written
from tablepost.markup.words import Phrase
from tablepost.referee.lexicon import UNKNOWN, Token
from tablepost.referee.line_reader import ReadLine
from tablepost.referee.refusal import Illegal, Refusal
from tablepost.referee.roles import JOINTS, VERB
from tablepost.referee.word_table import Word

_CARRYING = ("draw", "take", "play", "discard", "give", "move")
_WITH_PIECES = (*_CARRYING, "show", "read", "flip", "turn", "tap", "untap", "mark")


class OrderReader(TableReader):
    things = THINGS
    people = ("player",)

    def written(self, plan: list[Order], lang: str) -> str:
        return written(plan, self.start.copy(), lang)

    def checked(self, lines: Sequence[ReadLine[Taken]]) -> list[Order]:
        if refusal := next((line.refusal for line in lines if line.refusal), None):
            raise refusal
        return [item.order for line in lines for item in line.items]

    def read_line(self, tokens: Sequence[Token], before: Sequence[Taken]) -> Sequence[Taken]:
        self.verb = next((token.word.value for token in tokens if token.role == VERB), "")
        try:
            return super().read_line(tokens, before)
        except Illegal as refusal:
            raise Illegal(*(each._replace(order=each.order or self.typed) for each in refusal.reasons)) from None

    def understand(self, words: list[Word], before: Sequence[Taken]) -> Sequence[Taken]:
        self.now = (before[-1].after if before else self.start).copy()
        said = [word for word in words if word.role not in JOINTS]
        if before and len(said) == 1 and self.is_me(said[0]):
            return ()  # a signature
        taken: list[Order] = []
        for clause in map(Clause, clauses(words)):
            self.verb = clause.verb.value if clause.verb else ""
            # What follows a seal may have been meant as part of it, and must not be played in the open.
            if isinstance(self.now.last, orders.Seal) and self.verb != "done" and not self.depth:
                raise forbidden("after_seal", "O12")
            is_mine = clause.left and self.is_me(clause.left[0]) and clause.is_subject(clause.left[0])
            if is_mine and self.verb not in ("win", "finish"):
                clause.take(clause.left[0].role)
                clause.has_speaker = True
            if clause.verb and (action := action_of(clause.verb)) is not None:
                taken += (order for each in for_each_piece(self, action, clause) for order in act(self, action, each))
                continue
            for order in self._orders(clause):
                self.require_no_more(clause)
                self.now.take(order)
                taken.append(order)
        return [Taken(order, self.now) for order in taken]

    def unknown(self, word: Word, line: Sequence[Word]) -> Refusal:
        takes_pieces = self.verb in _WITH_PIECES or any(action_of(each) is not None for each in line)
        if word.role == UNKNOWN and takes_pieces:
            meant = self.nearest(word.typed)
            return self.no_such_piece(word.typed, meant if meant and self.lexicon.scan(meant)[0].role != VERB else None)
        [reason] = super().unknown(word, line).reasons
        return self.unreadable(reason.what, reason.instead if self.nearest(word.typed) else self.way_out(), "O9")

    def _orders(self, clause: Clause) -> Iterator[Order]:
        verb = self.verb
        if verb == "gain" and clause.verb and not clause.peek("counter", "piece", "count"):
            # In `I score 5` the verb names the counter.
            if (counter := self.lexicon.named("counter", clause.verb.typed)) is None:
                raise self.lacking("no_counter")
            clause.words.append(Word("counter", (counter,), clause.verb.typed))
        is_dealt_to_one = verb == "deal" and (clause.peek(*PLACES, cases=("to",)) or clause.peek("player"))
        if clause.peek("counter") and verb in ("", "gain", "pay", "set", "take", "draw", "give"):
            yield from count(self, clause)
        elif not verb:
            yield from self._without_verb(clause)
        elif verb in _CARRYING or verb == "gain" or is_dealt_to_one:
            yield from carry(self, clause, {"gain": "take"}.get(verb, verb))
        elif verb in ("peek", "search", "show", "read"):
            yield from look(self, clause)
        elif verb in ("flip", "turn", "tap", "untap", "mark"):
            yield from handle(self, clause)
        elif verb == "shuffle":
            yield from shuffle(self, clause)
        elif verb == "deal":
            yield deal(self, clause)
        elif verb == "roll":
            yield roll(self, clause)
        elif verb == "seal" and (text := clause.take("text")):
            yield orders.Seal(self.text(text))
        elif verb in ("finish", "win"):
            winners = {self.seat_of(word) for word in clause.take_all("player", "self")}
            winners |= {self.seat} if verb == "win" and clause.has_speaker and not winners else set()
            winners |= set(range(self.config.players)) if clause.take("all", "each") else set()
            if verb == "win" and not winners:
                raise self.lacking("no_player")
            yield orders.Finish(tuple(sorted(winners)))
        elif verb in ("done", "agree"):
            yield orders.Said("done" if verb == "done" else "agree")
        else:
            raise self.lacking("no_counter") if verb != "seal" else self.stray(clause.verb or clause.words[0])

    def _without_verb(self, clause: Clause) -> Iterator[Order]:
        """`Sloop to B2` is plain enough, and a piece alone is only a guess."""
        pieces, places = clause.peek(*PICKERS), clause.peek(*PLACES)
        if pieces and (clause.peek(*PLACES, "player", cases=("to",)) or (places and places[-1].role == "cell")):
            yield from carry(self, clause, "move")
        elif clause.peek("piece") and len(pieces) == len(clause.left):
            self.one(["play"], Phrase("open_orders.refusal.no_verb"), self.way_out(), "O9", sure=False)
            yield from carry(self, clause, "play")
        elif len(places) == len(clause.left) == 2 and places[1].case == "to" and places[0].role == "cell":
            yield from carry(self, clause, "move")
        else:
            raise self.stray(clause.left[0]) if clause.left else self.lacking("no_verb")
