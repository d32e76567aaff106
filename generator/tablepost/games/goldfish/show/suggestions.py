"""The orders that may be sent now. A leader's view adds what only the leader knows to be legal."""

from collections.abc import Iterator

from tablepost.games.goldfish.data.words import WORDS, mark_phrase, signs
from tablepost.games.goldfish.engine.view import View
from tablepost.games.goldfish.orders.writing import written_calls
from tablepost.games.goldfish.show.story import Narrator
from tablepost.markup.words import Phrase
from tablepost.referee.presenter import Suggestion


class Suggester:
    def __init__(self, view: View, narrator: Narrator) -> None:
        self.view = view
        self.narrator = narrator
        self.lang = narrator.words.lang
        self.hand = view.players[view.viewer].hand if isinstance(view.viewer, int) else None

    def suggestions(self) -> list[Suggestion]:
        if self.view.phase == "over" or (self.hand is not None and self.view.viewer not in self.view.waiting):
            return []
        return list(getattr(self, f"_{self.view.phase}")())

    def _forget(self) -> Iterator[Suggestion]:
        for mark in dict.fromkeys(self.hand or ()):
            yield Suggestion(self._order("forget", WORDS.spelt("mark", mark, self.lang)))
        note = _note("forget" if self.hand is None else "forget_own")
        yield Suggestion(self._order("forget", self._blank("mark")), note, complete=False)

    def _choose(self) -> Iterator[Suggestion]:
        view = self.view
        in_front = [card for card in view.table if card.holder == view.leader]
        for card in in_front or view.table:
            yield Suggestion(self._order("fight", card.id), self._monster_note(card.id, card.wounds))
        if view.deck and not in_front:
            yield Suggestion(self._order("draw"), _note("draw_one" if view.round == 1 else "draw"))
        yield Suggestion(self._order("stop"), _note("stop"))
        if view.table:
            yield self._chained("fight", "chain")

    def _keep(self) -> Iterator[Suggestion]:
        if self.view.offer is None:
            yield Suggestion(self._order("keep", self._blank("monster")), _note("keep"), complete=False)
            return
        for monster in self.view.offer:
            yield Suggestion(self._order("keep", monster), self._monster_note(monster, 0))
        yield self._chained("keep", "chain_keep")

    def _attack(self) -> Iterator[Suggestion]:
        view = self.view
        card = view.on_table(view.target or "")
        left = view.cards[card.id].marks[card.wounds :]
        mark = mark_phrase(left[0])
        for seat in view.members():
            if seat != view.last_called:
                names = self.narrator.names
                call = self._order("attack", written_calls([seat], names, view.leader))
                yield Suggestion(call, _note("member", name=names[seat], mark=mark))
        own = self._order("attack", WORDS.spelt("self", "", self.lang))
        if not view.struck and self.hand is None:
            yield Suggestion(own, _note("self_if_held", mark=mark), complete=False)
        elif not view.struck and left[0] in (self.hand or ()):
            yield Suggestion(own, _note(f"self_once_a_{view.options.leader_strikes}", mark=mark))
        if view.players[view.leader].chips:
            yield Suggestion(self._order("attack", WORDS.spelt("chip", "1", self.lang)), _note("chip", mark=mark))
        if len(left) > 1:
            whole_row = self._order("attack", *[self._blank("who")] * len(left))
            yield Suggestion(whole_row, _note("row", row=signs(left), limits=self._limits()), complete=False)
        yield Suggestion(self._order("stop"), _note("give_up"))

    def _heal(self) -> Iterator[Suggestion]:
        for card in self.view.healable():
            yield Suggestion(self._order("heal", card.id), _note("heal", name=self.narrator.monster(card.id)))
        yield Suggestion(self._order("heal", WORDS.spelt("none", "", self.lang)), _note("heal_none"))

    def _chained(self, verb: str, note: str) -> Suggestion:
        attack = self._order("attack", self._blank("calls"))
        return Suggestion(
            f"{self._order(verb, self._blank('monster'))}; {attack}", _note(note, limits=self._limits()), complete=False
        )

    def _limits(self) -> Phrase:
        """G10 to G13, which a newcomer would otherwise learn from a refusal."""
        view = self.view
        is_spent = view.struck and (view.phase == "attack" or view.options.leader_strikes == "round")
        chips = _note("chips") if view.players[view.leader].chips else ""
        return _note("limits_struck" if is_spent else "limits", chips=chips)

    def _monster_note(self, monster: str, wounds: int) -> Phrase:
        return _note("fight", name=self.narrator.name_of(monster) or monster, row=self.narrator.row(monster, wounds))

    def _order(self, verb: str, *words: str) -> str:
        return " ".join((WORDS.spelt("verb", verb, self.lang), *words))

    def _blank(self, kind: str) -> str:
        return self.narrator.words.text(f"goldfish.blank.{kind}")


def _note(key: str, **arguments: object) -> Phrase:
    return Phrase(f"goldfish.note.{key}", **arguments)
