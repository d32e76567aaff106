"""G26: a message is checked whole, as if every call succeeded, from nothing but the sender's view."""

import re
from collections.abc import Sequence

from tablepost.games.goldfish.data.config import LOW_DECK, MARKS, WINS_IN_A_ROUND, Monster
from tablepost.games.goldfish.engine.state import kills_needed
from tablepost.games.goldfish.engine.view import View
from tablepost.games.goldfish.orders.keywords import NONE_WORDS, mark_meant, mark_phrase, signs
from tablepost.games.goldfish.orders.reading import CHIP, Order, guess, has_two_verbs, read_calls, read_verb
from tablepost.markup.words import Phrase
from tablepost.packs.ruby import as_read, without_ruby
from tablepost.referee.orders import BREAK, Line, not_your_turn, split_orders, words_of
from tablepost.referee.refusal import Ambiguous, Illegal, Reason, Refusal, Unreadable

_PHASES_OF_VERB = {
    "forget": ("forget",),
    "fight": ("choose",),
    "draw": ("choose",),
    "keep": ("keep",),
    "attack": ("attack",),
    "stop": ("choose", "attack"),
    "heal": ("heal",),
}
_RULE_OF_PHASE = {"forget": "G5", "choose": "G7", "keep": "G8", "attack": "G10", "heal": "G18"}
_ENDS_A_MESSAGE = ("forget", "draw", "stop", "heal")


def check(view: View, text: str, names: Sequence[str]) -> list[Order]:
    if view.viewer not in view.waiting:
        waiting = [names[seat] for seat in view.waiting]
        if view.phase == "forget":
            key = "leader_forgets_nothing" if view.viewer == view.leader else "forgotten_already"
            raise Illegal.because(Phrase(f"goldfish.refusal.{key}", names=waiting), "G5")
        raise not_your_turn(waiting, "G28")
    lines = split_orders(text)
    rehearsal = _Rehearsal(view, names)
    orders = []
    for index, line in enumerate(lines):
        try:
            orders.append(rehearsal.take(line, last=index == len(lines) - 1))
        except Refusal as refusal:
            if has_two_verbs(line):
                raise type(refusal)(*refusal.reasons, Reason(Phrase("goldfish.refusal.run_on"), "G27")) from None
            raise
    return [order for order in orders if order is not None]


class _Rehearsal:
    """The table as it would be if all the calls so far had succeeded."""

    def __init__(self, view: View, names: Sequence[str]) -> None:
        self.view = view
        self.names = names
        assert isinstance(view.viewer, int)
        me = view.players[view.viewer]
        self.hand = list(me.hand or ())
        self.chips = me.chips
        self.won = [view.cards[monster] for monster in me.won]
        self.phase: str = view.phase
        self.table = {card.id: card for card in view.table}
        self.deck = view.deck
        self.target = view.target
        self.wounds = 0 if view.target is None else self.table[view.target].wounds
        self.wins = view.wins
        self.struck = view.struck
        self.last_called = view.last_called
        self.typed = ""

    def take(self, line: Line, *, last: bool) -> Order | None:
        self.typed = line.typed
        verb, words = read_verb(line)
        if verb in _ENDS_A_MESSAGE and not last:
            raise self._illegal("must_be_last", "G27", Phrase("goldfish.instead.send_apart"))
        if verb in ("draw", "stop") and words:
            raise Unreadable.because(Phrase("goldfish.refusal.takes_nothing"), "G27", self.typed)
        if self.phase == "done":
            if verb == "stop":
                return None
            raise self._illegal("past_the_end", "G26", Phrase("goldfish.instead.leave_out"))
        if self.phase not in _PHASES_OF_VERB[verb]:
            raise self._illegal("wrong_phase", _RULE_OF_PHASE[self.phase], Phrase(f"goldfish.instead.in_{self.phase}"))
        order: Order = getattr(self, f"_{verb}")(words)
        return order

    def _forget(self, words: Sequence[str]) -> Order:
        held = Phrase("goldfish.instead.held", marks=[mark_phrase(mark) for mark in dict.fromkeys(self.hand)])
        typed = _squeezed(words)
        mark = mark_meant(typed)
        if mark is None:
            raise Unreadable.because(Phrase("goldfish.refusal.one_mark"), "G5", self.typed, guess(typed, MARKS) or held)
        if mark not in self.hand:
            raise self._illegal("not_held", "G5", held, mark=mark_phrase(mark))
        return Order("forget", mark)

    def _fight(self, words: Sequence[str]) -> Order:
        bound = self._in_front()
        choices = bound or list(self.table)
        instead = Phrase("goldfish.instead.fight", monsters=choices) if choices else Phrase("goldfish.instead.no_fight")
        monster = self._monster(words, list(self.table), "not_face_up", "G7", instead)
        if bound and monster not in bound:
            raise self._illegal("bound", "G6", instead)
        self._engage(monster, self.table[monster].wounds)
        return Order("fight", monster)

    def _draw(self, words: Sequence[str]) -> Order:
        if bound := self._in_front():
            raise self._illegal("bound", "G6", Phrase("goldfish.instead.fight", monsters=bound))
        if not self.deck:
            raise self._illegal("deck_empty", "G8", Phrase("goldfish.instead.no_draw"))
        return Order("draw")

    def _keep(self, words: Sequence[str]) -> Order:
        offer = list(self.view.offer or ())
        monster = self._monster(words, offer, "not_offered", "G8", Phrase("goldfish.instead.keep", monsters=offer))
        self.deck += len(offer) - 1
        self._engage(monster, 0)
        return Order("keep", monster)

    def _attack(self, words: Sequence[str]) -> Order:
        assert self.target is not None
        monster = self.view.cards[self.target]
        left = monster.marks[self.wounds :]
        calls = read_calls(words, self.names, self.view.leader, self.typed)
        if not calls:
            raise Unreadable.because(
                Phrase("goldfish.refusal.no_calls"), "G10", self.typed, Phrase("goldfish.instead.callers")
            )
        if len(calls) > len(left):
            row = signs(left)
            raise self._illegal(
                "too_many_calls", "G10", Phrase("goldfish.instead.marks_left", count=len(left), row=row)
            )
        for who, mark in zip(calls, left, strict=False):
            self._call(who, mark)
        self.wounds += len(calls)
        if len(calls) == len(left):
            self._win(monster)
        return Order("attack", calls=calls)

    def _call(self, who: int, mark: str) -> None:
        other = Phrase("goldfish.instead.other_caller")
        if who == CHIP:
            if not self.chips:
                raise self._illegal("no_chip", "G13", other)
            self.chips -= 1
        elif who == self.view.leader:
            if self.struck:
                raise self._illegal(f"struck_this_{self.view.options.leader_strikes}", "G12", other)
            if mark not in self.hand:
                raise self._illegal("not_held", "G12", other, mark=mark_phrase(mark))
            self.hand.remove(mark)
            self.struck = True
        elif who == self.last_called and self.view.options.repeat_call == "refuse":
            raise self._illegal("twice_running", "G11", Phrase("goldfish.instead.break_run"), name=self.names[who])
        self.last_called = None if who in (CHIP, self.view.leader) else who

    def _win(self, monster: Monster) -> None:
        self.table.pop(monster.id, None)
        self.won.append(monster)
        self.wins += 1
        ends = len(self.won) >= kills_needed(self.won) or self.wins == WINS_IN_A_ROUND or self.deck <= LOW_DECK
        self.phase = "done" if ends else "choose"

    def _stop(self, words: Sequence[str]) -> Order:
        return Order("stop")

    def _heal(self, words: Sequence[str]) -> Order:
        if _squeezed(words) in NONE_WORDS:
            return Order("heal")
        wounded = [card.id for card in self.view.healable()]
        instead = Phrase("goldfish.instead.heal", monsters=wounded)
        monster = self._monster(words, list(self.table), "not_face_up", "G18", instead)
        if monster not in wounded:
            raise self._illegal("not_wounded", "G18", instead)
        return Order("heal", monster)

    def _in_front(self) -> list[str]:
        return [card.id for card in self.table.values() if card.holder == self.view.leader]

    def _engage(self, monster: str, wounds: int) -> None:
        self.phase, self.target, self.wounds, self.last_called = "attack", monster, wounds, None
        self.struck = self.struck and self.view.options.leader_strikes == "round"

    def _monster(self, words: Sequence[str], among: Sequence[str], unknown: str, rule: str, instead: Phrase) -> str:
        """G28: only `among` is searched, so a hidden monster is as unknown as one that does not exist."""
        typed = _squeezed(words)
        if not typed:
            raise Unreadable.because(Phrase("goldfish.refusal.no_monster"), rule, self.typed, instead)
        found = [monster for monster in among if _squeezed(words_of(monster)) == typed]
        found = found or [monster for monster in among if typed in _spellings(self.view.cards[monster])]
        found = found or [monster for monster in among if _unpadded(monster) == _unpadded(typed)]
        if len(found) > 1:
            raise Ambiguous.because(Phrase("goldfish.refusal.ambiguous_monster", monsters=found), rule, self.typed)
        if not found:
            raise self._illegal(unknown, rule, instead)
        return found[0]

    def _illegal(self, key: str, rule: str, instead: Phrase, **arguments: object) -> Illegal:
        return Illegal.because(Phrase(f"goldfish.refusal.{key}", **arguments), rule, self.typed, instead)


def _squeezed(words: Sequence[str]) -> str:
    return "".join(word for word in words if word != BREAK).strip("'")


def _unpadded(identifier: str) -> str:
    """M07 is also typed as M7 and #M07."""
    return re.sub(r"^#|(?<![0-9])0+(?=[0-9])", "", _squeezed(words_of(identifier)))


def _spellings(monster: Monster) -> set[str]:
    """Its names as written and as read, alone or after the id as reports give them."""
    names = [spelt(name) for name in monster.names.values() for spelt in (without_ruby, as_read)]
    return {_squeezed(words_of(prefix + name)) for name in names for prefix in ("", "the ", f"{monster.id} ")}
