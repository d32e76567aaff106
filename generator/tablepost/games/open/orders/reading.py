"""The open table's grammar. Each order is rehearsed as it is read, so that the next finds the pieces where they are."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from tablepost.errors import excerpt
from tablepost.games.open.data.config import MOST_DICE, MOST_FACES, MOST_NESTED_ACTIONS, MOST_ORDERS, MOST_TEXT, Kind
from tablepost.games.open.data.naming import action_pattern
from tablepost.games.open.data.words import BLANK
from tablepost.games.open.engine import order as orders
from tablepost.games.open.engine.order import Amount, Order, Pick
from tablepost.games.open.engine.play import Play
from tablepost.games.open.engine.state import Piece
from tablepost.games.open.engine.table import forbidden
from tablepost.games.open.orders.clauses import NUMBERS, PICKERS, PLACES, Clause, clauses
from tablepost.games.open.orders.picking import Picker, Source, Wanted, number_in, wanted
from tablepost.games.open.orders.vocabulary import OWNED, THINGS, TableLexicon, action_of
from tablepost.games.open.orders.writing import written
from tablepost.markup.document import Code
from tablepost.markup.words import Phrase
from tablepost.press.board_grid import BoardGrid, cell_name
from tablepost.referee.lexicon import UNKNOWN, Token
from tablepost.referee.line_reader import ReadLine
from tablepost.referee.reader import Reader
from tablepost.referee.refusal import Illegal, Refusal
from tablepost.referee.roles import JOINTS, VERB
from tablepost.referee.word_table import Word

_CARRYING = ("draw", "take", "play", "discard", "give", "move")
_WITH_PIECES = (*_CARRYING, "show", "read", "flip", "turn", "tap", "untap", "mark")
_DICE = re.compile(r"(\d*)d(\d+)([+-]\d+)?")


class Taken(NamedTuple):
    order: Order
    after: Play  # the rehearsal at the end of the order's line


class OrderReader(Reader[Taken, list[Order]]):
    things = THINGS
    people = ("player",)

    def __init__(self, lexicon: TableLexicon, start: Play) -> None:
        super().__init__(lexicon, start.seat)
        self.start = self.now = start
        self.config, self.naming, self.seat = start.config, start.naming, start.seat
        self._verb = ""
        self._depth = 0

    def written(self, plan: list[Order], lang: str) -> str:
        return written(plan, self.start.copy(), lang)

    def checked(self, lines: Sequence[ReadLine[Taken]]) -> list[Order]:
        if refusal := next((line.refusal for line in lines if line.refusal), None):
            raise refusal
        return [item.order for line in lines for item in line.items]

    def read_line(self, tokens: Sequence[Token], before: Sequence[Taken]) -> Sequence[Taken]:
        self._verb = next((token.word.value for token in tokens if token.role == VERB), "")
        try:
            return super().read_line(tokens, before)
        except Illegal as refusal:
            raise Illegal(*(each._replace(order=each.order or self.typed) for each in refusal.reasons)) from None

    def understand(self, words: list[Word], before: Sequence[Taken]) -> Sequence[Taken]:
        self.now = (before[-1].after if before else self.start).copy()
        said = [word for word in words if word.role not in JOINTS]
        if before and len(said) == 1 and self._is_me(said[0]):
            return ()  # a signature
        taken: list[Order] = []
        for clause in map(Clause, clauses(words)):
            self._verb = clause.verb.value if clause.verb else ""
            # What follows a seal may have been meant as part of it, and must not be played in the open.
            if isinstance(self.now.last, orders.Seal) and self._verb != "done" and not self._depth:
                raise forbidden("after_seal", "O12")
            is_mine = clause.left and self._is_me(clause.left[0]) and clause.is_subject(clause.left[0])
            if is_mine and self._verb not in ("win", "finish"):
                clause.take(clause.left[0].role)
                clause.has_speaker = True
            if clause.verb and (action := action_of(clause.verb)) is not None:
                taken += (order for each in self._for_each_piece(action, clause) for order in self._act(action, each))
                continue
            for order in self._orders(clause):
                self._require_no_more(clause)
                self.now.take(order)
                taken.append(order)
        return [Taken(order, self.now) for order in taken]

    def unknown(self, word: Word, line: Sequence[Word]) -> Refusal:
        takes_pieces = self._verb in _WITH_PIECES or any(action_of(each) is not None for each in line)
        if word.role == UNKNOWN and takes_pieces:
            meant = self.nearest(word.typed)
            return self.no_such_piece(word.typed, meant if meant and self.lexicon.scan(meant)[0].role != VERB else None)
        [reason] = super().unknown(word, line).reasons
        return self.unreadable(reason.what, reason.instead if self.nearest(word.typed) else self._way_out(), "O9")

    def no_such_piece(self, typed: str, meant: str | None = None) -> Refusal:
        instead = Phrase("referee.instead.meant", word=meant) if meant else Phrase("open_orders.instead.no_piece")
        return self.unreadable(Phrase("open_orders.refusal.no_piece", word=excerpt(typed)), instead, "O9")

    def stray(self, word: Word, instead: Phrase | None = None) -> Refusal:
        refusal = super().stray(word, instead or self._way_out())
        return type(refusal)(refusal.reasons[0]._replace(rule="O9"))

    def _way_out(self) -> Phrase:
        verb = {"take": "draw", "tap": "turn", "untap": "turn", "win": "finish", "search": "peek"}.get(self._verb)
        if (verb := verb or self._verb) in ("gain", "pay", "set"):
            verb = "count"
        if verb and " " not in verb:
            return Phrase("open_orders.instead.form", form=Phrase(f"open_orders.form.{verb}"))
        actions = [{lang: Code(text) for lang, text in action_pattern(each).items()} for each in self.config.actions]
        return Phrase("open_orders.instead.orders" + "_and_actions" * bool(actions), actions=actions)

    def _lacking(self, what: str, **arguments: object) -> Refusal:
        return self.unreadable(Phrase(f"open_orders.refusal.{what}", **arguments), self._way_out(), "O9")

    def _require_no_more(self, clause: Clause) -> None:
        if clause.left:
            raise self.stray(clause.left[0])

    def _is_me(self, word: Word) -> bool:
        return word.role == "self" or (word.role == "player" and word.values == (str(self.seat),))

    def _orders(self, clause: Clause) -> Iterator[Order]:
        verb = self._verb
        if verb == "gain" and clause.verb and not clause.peek("counter", "piece", "count"):
            # In `I score 5` the verb names the counter.
            if (counter := self.lexicon.named("counter", clause.verb.typed)) is None:
                raise self._lacking("no_counter")
            clause.words.append(Word("counter", (counter,), clause.verb.typed))
        is_dealt_to_one = verb == "deal" and (clause.peek(*PLACES, cases=("to",)) or clause.peek("player"))
        if clause.peek("counter") and verb in ("", "gain", "pay", "set", "take", "draw", "give"):
            yield from self._count(clause)
        elif not verb:
            yield from self._without_verb(clause)
        elif verb in _CARRYING or verb == "gain" or is_dealt_to_one:
            yield from self._carry(clause, {"gain": "take"}.get(verb, verb))
        elif verb in ("peek", "search", "show", "read"):
            yield from self._look(clause)
        elif verb in ("flip", "turn", "tap", "untap", "mark"):
            yield from self._handle(clause)
        elif verb == "shuffle":
            yield from self._shuffle(clause)
        elif verb == "deal":
            yield self._deal(clause)
        elif verb == "roll":
            yield self._roll(clause)
        elif verb == "seal" and (text := clause.take("text")):
            yield orders.Seal(self._text(text))
        elif verb in ("finish", "win"):
            winners = {self._seat(word) for word in clause.take_all("player", "self")}
            winners |= {self.seat} if verb == "win" and clause.has_speaker and not winners else set()
            winners |= set(range(self.config.players)) if clause.take("all", "each") else set()
            if verb == "win" and not winners:
                raise self._lacking("no_player")
            yield orders.Finish(tuple(sorted(winners)))
        elif verb in ("done", "agree"):
            yield orders.Said("done" if verb == "done" else "agree")
        else:
            raise self._lacking("no_counter") if verb != "seal" else self.stray(clause.verb or clause.words[0])

    def _without_verb(self, clause: Clause) -> Iterator[Order]:
        """`Sloop to B2` is plain enough, and a piece alone is only a guess."""
        pieces, places = clause.peek(*PICKERS), clause.peek(*PLACES)
        if pieces and (clause.peek(*PLACES, "player", cases=("to",)) or (places and places[-1].role == "cell")):
            yield from self._carry(clause, "move")
        elif clause.peek("piece") and len(pieces) == len(clause.left):
            self.one(["play"], Phrase("open_orders.refusal.no_verb"), self._way_out(), "O9", sure=False)
            yield from self._carry(clause, "play")
        elif len(places) == len(clause.left) == 2 and places[1].case == "to" and places[0].role == "cell":
            yield from self._carry(clause, "move")
        else:
            raise self.stray(clause.left[0]) if clause.left else self._lacking("no_verb")

    def _seat(self, word: Word) -> int:
        if word.role == "self":
            return self.seat
        what = Phrase("open_orders.refusal.which", names=[self.naming.names[int(seat)] for seat in word.values])
        return int(self.one(word.values, what, Phrase("open_orders.instead.which"), "O2"))

    def _owned(self, word: Word, find: Callable[[str, int], int | None], seat: int | None = None) -> int:
        what = Phrase("open_orders.refusal.which", names=[value.partition(OWNED)[0] for value in word.values])
        value = self.one(word.values, what, Phrase("open_orders.instead.which"), "O2")
        if (found := find(value, self.seat if seat is None else seat)) is None:
            name, _, owner = value.rpartition(OWNED)
            found = find(name, int(owner))
        return found or 0

    def _first(self, *kinds: Kind, seat: int | None = None) -> int:
        if (zone := self.config.first(self.seat if seat is None else seat, *kinds)) is None:
            raise forbidden("no_zone", "O1", kind=Phrase(f"open.kind.{kinds[0]}"))
        return zone

    def _place(self, word: Word, board: Word | None = None, near: int | None = None) -> Source:
        """A player stands for their hand. A cell is on the board that is named, or `near`, or else the first."""
        if word.role == "zone":
            return Source(self._owned(word, self.config.zone_named))
        if word.role != "cell":
            return Source(self._first("hand", seat=self._seat(word)))
        zone = self._place(board).zone if board else near if near is not None else self._first("board")
        if (grid := self.config.zones[zone].board) is None:
            raise self.stray(word)
        if (cell := BoardGrid(grid.grid, grid.columns, grid.rows).find(word.value)) is None:
            last = cell_name(grid.columns - 1, grid.rows - 1)
            raise forbidden("no_cell", "O1", zone=self.naming.zone(zone), cell=word.value.upper(), last=last)
        return Source(zone, cell)

    def _take_place(self, clause: Clause, cases: Sequence[str], *, last: bool = False) -> Source | None:
        """A zone, a player's hand, or a cell with its board before or after it."""
        words = clause.left
        roles = PLACES if "" in cases else (*PLACES, "player", "self")
        if (word := clause.take(*roles, cases=cases, last=last)) is None:
            return None
        at = next(place for place, each in enumerate(words) if each is word)
        for other in (*words[at + 1 : at + 2], *words[max(at - 1, 0) : at]):
            if {word.role, other.role} == set(PLACES) and other.case in ("", "of", "at"):
                cell, zone = (word, other) if word.role == "cell" else (other, word)
                if self.config.zones[self._place(zone).zone].board:
                    clause.words = [each for each in clause.words if each is not other]
                    return self._place(cell, zone)
        return self._place(word)

    def _source(self, clause: Clause) -> Source | None:
        return self._take_place(clause, ("from", "of", "at")) or self._take_place(clause, ("", "object", "subject"))

    def _wanted(self, clause: Clause, source: Source | None, *, unless: Word | None = None) -> list[Wanted]:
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
            self._require_no_more(clause)
            raise self._lacking("no_piece_named")
        return [Wanted(unless, None if unless.role == "all" else 1)]

    def _carry(self, clause: Clause, verb: str) -> Iterator[Order]:
        if verb == "draw" and (goal := clause.take(*NUMBERS, cases=("to",))):
            yield self._draw_up_to(number_in(goal), clause)
            return
        way, face = clause.take("way"), clause.take("face")
        to = self._take_place(clause, ("to",))
        if verb in ("give", "deal") and to is None and (player := clause.take("player")):
            to = self._place(player)
        if to is None and verb in ("play", "move"):
            to = self._take_place(clause, ("at",), last=True) or self._take_place(clause, ("",), last=True)
        is_whole = bool(clause.peek("zone", cases=("", "object"))) and not clause.peek(*PICKERS)
        if verb != "move" and not clause.peek(*PICKERS) and (cell := clause.take("cell", cases=("", "object"))):
            raise self.no_such_piece(cell.typed)
        source, hand = self._source(clause), self.config.first(self.seat, "hand")
        unless = Word("all") if is_whole and source and not self.config.zones[source.zone].is_stack else None
        if verb in ("draw", "deal") or (verb == "take" and not unless):
            # `pick up the discards` may mean the top one or all.
            is_pile = is_whole and source and self.config.zones[source.zone].kind == "pile"
            unless = None if is_pile and source and len(self.now.zones[source.zone]) > 1 else Word("count")
            if source is None and not clause.peek("piece"):
                source = Source(self._first("deck", "bag"))
        items = self._wanted(clause, source, unless=unless)
        if to is None and verb in ("give", "move"):
            self._require_no_more(clause)
            raise self._lacking("no_player" if verb == "give" else "nowhere")
        target = to or Source(self._usual_end(verb))
        zone = self.config.zones[target.zone]
        if zone.board and target.cell is None:
            raise self._lacking("nowhere")
        down = None if face is None else face.value == "down"
        if down is not None and not zone.is_spread and down != (zone.kind != "pile"):
            raise forbidden("face", "O1", zone=self.naming.zone(target.zone))
        if way and way.value == "bottom" and not zone.is_stack:
            raise self.stray(way)

        def is_there(at: int, piece: Piece) -> bool:
            return at == target.zone and piece.cell == target.cell and not (zone.is_stack and verb == "move")

        told = {"take": "draw", "deal": "move"}.get(verb, verb)
        told = "give" if zone.kind == "hand" and zone.owner != self.seat else "move" if to and told != "play" else told
        for pick in Picker(self, source, None if verb == "move" else hand, is_there).picks(items):
            is_low = way is not None and way.value == "bottom"
            yield orders.Move(pick, target.zone, target.cell, down if zone.is_spread else None, is_low, told)

    def _usual_end(self, verb: str) -> int:
        if verb == "play":
            row = self.config.played_to(self.seat)
            return self._first("row") if row is None else row
        return self._first("pile" if verb == "discard" else "hand")

    def _draw_up_to(self, goal: int, clause: Clause) -> Order:
        """As many as there are, if that is fewer."""
        hand, deck = self._first("hand"), (self._source(clause) or Source(self._first("deck", "bag"))).zone
        refill = self.config.refill_of(deck)
        left = len(self.now.zones[deck]) + (0 if refill is None else len(self.now.zones[refill]))
        count = max(0, min(goal - len(self.now.zones[hand]), left))
        return orders.Move(Pick(deck, (), "top", count), hand, verb="draw")

    def _deal(self, clause: Clause) -> Order:
        clause.take("each")
        self._first("hand")
        zone = (self._source(clause) or Source(self._first("deck", "bag"))).zone
        if (number := clause.take(*NUMBERS)) and number_in(number):
            clause.take("all")
            return orders.Deal(zone, number_in(number) * self.config.players)
        if not clause.take("all"):
            raise self._lacking("no_number")
        return orders.Deal(zone, len(self.now.zones[zone]))

    def _shuffle(self, clause: Clause) -> Iterator[Order]:
        if into := clause.peek("zone", cases=("to",)):
            if not clause.peek(*PICKERS):
                clause.words.append(Word("all"))
            yield from self._carry(clause, "move")
        named = into or clause.take_all("zone")
        for zone in [self._place(word).zone for word in named] or [self._first("deck", "bag")]:
            yield orders.Shuffle(zone)

    def _look(self, clause: Clause) -> Iterator[Order]:
        verb, hand = self._verb, self.config.first(self.seat, "hand")
        to = (
            [self._seat(word) for word in clause.take_all("player", "self", cases=("", "to"))] if verb == "show" else []
        )
        if verb == "show" and not clause.take("each"):
            clause.take("all", cases=("to",))
        clause.take("purpose")
        source = self._source(clause)
        if verb in ("peek", "search") and source is None and not clause.peek("piece"):
            source = Source(self._first("deck", "bag"))
        is_stack = source is not None and self.config.zones[source.zone].is_stack
        unless = None if source is None else Word("count" if is_stack and verb != "search" else "all")
        for pick in Picker(self, source, hand).picks(self._wanted(clause, source, unless=unless)):
            pieces = self.now.zones[pick.zone]
            if verb == "read" or (verb == "peek" and not source):
                places = tuple(range(len(pieces))[: pick.number]) if pick.blind == "top" else pick.places
                if not (known := tuple(place for place in places if pieces[place].face is not None)):
                    raise self._lacking("no_piece_named")
                yield orders.Read(Pick(pick.zone, known))
                continue
            if verb == "peek":
                pick = pick._replace(number=min(pick.number, len(pieces)))
            if not pick.size:
                raise forbidden("too_few", "O5", zone=self.naming.zone(pick.zone), count=0, wanted=1)
            yield orders.Show(pick, tuple(dict.fromkeys(to))) if verb == "show" else orders.Peek(pick)

    def _handle(self, clause: Clause) -> Iterator[Order]:
        verb, face, lie = self._verb, clause.take("face"), clause.take("lie")
        over = clause.take("over") if verb in ("flip", "turn") else None
        label, amount = (clause.take("label"), clause.take("amount")) if verb == "mark" else (None, None)
        if (face and (lie or verb not in ("flip", "turn"))) or (lie and verb != "turn"):
            raise self.stray(face or lie or clause.words[0])
        if verb == "mark" and not (label and amount and len(label.value) <= 20):
            raise self._lacking("no_mark")
        source, usual = self._source(clause), self.config.played_to(self.seat)

        def is_not_spread(zone: int, piece: Piece) -> bool:
            on_table = any(
                each.is_spread and any(p.face == piece.face for p in pieces)
                for each, pieces in zip(self.config.zones, self.now.zones, strict=True)
            )
            return not self.config.zones[zone].is_spread and on_table

        for pick in Picker(self, source, usual, is_not_spread).picks(self._wanted(clause, source)):
            if label and amount:
                yield orders.Mark(pick, excerpt(label.value.casefold()), _amount(amount))
            elif verb == "flip" or face or over:
                yield orders.Flip(pick, face and face.value == "down")
            else:
                yield orders.Turn(pick, lie.value == "sideways" if lie else {"tap": True, "untap": False}.get(verb))

    def _count(self, clause: Clause) -> Iterator[Order]:
        counter, player = clause.take("counter"), clause.take("player", "self")
        given, number = clause.take("amount"), None
        sign = {"gain": "+", "take": "+", "draw": "+", "pay": "-", "give": "-", "set": "="}.get(self._verb)
        if given is None and sign:
            number = clause.take(*NUMBERS)
        if counter is None or not (given or number) or (given and sign not in (None, "=", given.value[0])):
            raise self._lacking("no_amount")
        amount = _amount(given) if given else Amount(sign or "", number_in(number or counter))
        # `pay Ben 2 coins` and `take 2 coins from Ben` change two counters, and `Ben pays 2 coins` only his.
        is_payment = player is not None and not given and not clause.is_subject(player)
        seat = self._seat(player) if player else self.seat
        own, named = (self._owned(counter, self.config.counter_named, each) for each in (self.seat, seat))
        if player and (OWNED in counter.value or self.config.counters[named].owner is None):
            raise self.stray(player)
        if not player and number and self._verb in ("give", "take") and self.config.counters[own].owner != self.seat:
            raise self.stray(counter)
        if player is None or not is_payment:
            yield orders.Count(named, amount)
        elif amount.sign == ("+" if player.case == "from" else "-"):
            yield orders.Count(own, amount)
            yield orders.Count(named, Amount("-" if amount.sign == "+" else "+", amount.number))
        else:
            raise self.stray(player)

    def _roll(self, clause: Clause) -> Order:
        text, dice, die = clause.take("text"), clause.take("dice"), clause.take("die")
        number, purpose = None if dice else clause.take(*NUMBERS), self._text(text) if text else ""
        count, faces, plus = number_in(number) if number else 1, 6, 0
        clause.take("some dice")
        if dice and (found := _DICE.fullmatch(dice.value.replace(" ", ""))):
            count, faces, plus = int(found[1] or 1), int(found[2]), int(found[3] or 0)
        elif die:
            faces = len(self.config.dice[die.value])
        elif self.config.dice or (number and number.role == "number" and count > 6):
            self._require_no_more(clause)
            raise self._lacking("which_die")
        if dice and die:
            raise self.stray(die)
        if not (1 <= count <= MOST_DICE and 2 <= faces <= MOST_FACES):
            raise forbidden("dice", "O9", most=MOST_DICE, faces=MOST_FACES)
        return orders.Roll(count, faces, plus, die and die.value, purpose)

    def _text(self, word: Word) -> str:
        if len(word.value) > MOST_TEXT:
            raise forbidden("long_text", "O12", most=MOST_TEXT)
        return excerpt(word.value, MOST_TEXT)

    def _for_each_piece(self, number: int, clause: Clause) -> list[Clause]:
        """An action that reads a piece's cells is done once for each that is named, as in `buy 2 Gull, Eel`."""
        action = self.config.actions[number]
        reads_cells = any(found[2] for order in action.orders for found in BLANK.finditer(order))
        if reads_cells and action.blanks == 1 and all(word.role in ("piece", *NUMBERS) for word in clause.left):
            items = wanted(clause.words, self)
            if items and all(item.word.role == "piece" and (item.number or 0) <= MOST_ORDERS for item in items):
                return [Clause([item.word]) for item in items for _ in range(item.number or 0)]
        return [clause]

    def _act(self, number: int, clause: Clause) -> list[Order]:
        """O14"""
        action, typed = self.config.actions[number], self.typed
        parts = [word for word in clause.words if word.role not in JOINTS or action.blanks == 1]
        while parts and parts[-1].role in JOINTS:
            parts.pop()
        if action.blanks == 1 and parts:
            joined = " ".join("," if word.role in JOINTS else self._with_case(word, parts) for word in parts)
            parts = [parts[0]._replace(typed=joined) if len(parts) > 1 else parts[0]]
        if len(parts) != action.blanks:
            form = {lang: Code(text) for lang, text in action_pattern(action).items()}
            what = Phrase("open_orders.refusal.blanks", count=action.blanks)
            raise self.unreadable(what, Phrase("open_orders.instead.form", form=form), "O14")
        if self._depth >= MOST_NESTED_ACTIONS:
            raise forbidden("nested", "O14", most=MOST_NESTED_ACTIONS)
        lines = [
            BLANK.sub(lambda found: self._filled(parts[int(found[1]) - 1], found[2]), line) for line in action.orders
        ]
        self.now.take(orders.Began(number))
        taken = [Taken(orders.Began(number), self.now)]
        self._depth += 1
        try:
            for line in lines:
                self.typed = f"{excerpt(typed, 24)} → {line}"
                taken += self.read_line(self.lexicon.scan(line), taken)
        finally:
            self._depth, self.typed = self._depth - 1, typed
        self.now = taken[-1].after
        return [item.order for item in taken]

    def _with_case(self, word: Word, parts: Sequence[Word]) -> str:
        """`buy Gull from market` keeps its `from`."""
        has_case = word is not parts[0] and word.case in ("from", "to", "at")
        return f"{word.case} {word.typed}" if has_case else word.typed

    def _filled(self, word: Word, column: str | None) -> str:
        if column is None:
            return word.typed
        [token, *others] = self.lexicon.scan(word.typed)
        faces = next((each.values for each in token.meanings if each.role == "piece" and not others), ())
        if not faces and word.role == "number":
            known = {piece.face for pieces in self.now.zones for piece in pieces}
            faces = tuple(str(at) for at, face in enumerate(self.config.faces) if at in known and face.id == word.typed)
        cells = list(dict.fromkeys(self.config.faces[int(face)].cells.get(column) or "0" for face in faces))
        return self.one(
            cells, Phrase("open_orders.refusal.one_piece"), Phrase("open_orders.instead.which_piece"), "O14"
        )


def _amount(word: Word) -> Amount:
    return Amount(word.value[0], number_in(word))
