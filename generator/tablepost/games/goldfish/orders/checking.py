"""G26: a message is checked whole, as if every call succeeded, from nothing but the sender's view."""

from collections.abc import Sequence

from tablepost.games.goldfish.data.config import LOW_DECK, WINS_IN_A_ROUND, Monster
from tablepost.games.goldfish.data.words import mark_phrase, signs
from tablepost.games.goldfish.engine.order import CHIP, Order
from tablepost.games.goldfish.engine.state import kills_needed
from tablepost.games.goldfish.engine.view import View
from tablepost.markup.words import Phrase
from tablepost.referee.orders import not_your_turn
from tablepost.referee.refusal import Illegal

RULE_OF_PHASE = {"forget": "G5", "choose": "G7", "keep": "G8", "attack": "G10", "heal": "G18", "done": "G26"}
_PHASES_OF_VERB = {
    "forget": ("forget",),
    "fight": ("choose",),
    "draw": ("choose",),
    "keep": ("keep",),
    "attack": ("attack",),
    "stop": ("choose", "attack", "done"),
    "heal": ("heal",),
}
_ENDS_A_MESSAGE = ("forget", "draw", "stop", "heal")


def require_turn(view: View, names: Sequence[str]) -> None:
    if view.viewer not in view.waiting:
        waiting = [names[seat] for seat in view.waiting]
        if view.phase == "forget":
            key = "leader_forgets_nothing" if view.viewer == view.leader else "forgotten_already"
            raise Illegal.because(Phrase(f"goldfish.refusal.{key}", names=waiting), "G5")
        raise not_your_turn(waiting, "G28")


class Rehearsal:
    """The table as it would be if all the calls so far had succeeded. Its phase is `done` past the round's end."""

    def __init__(self, view: View, names: Sequence[str], typed: str) -> None:
        self.view, self.names, self.typed = view, names, typed
        assert isinstance(view.viewer, int)
        me = view.players[view.viewer]
        self.hand = list(me.hand or ())
        self.spent: list[str] = []  # the leader's own cards that this message plays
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
        self.last_verb = ""
        self.plan: list[Order] = []

    @property
    def marks_left(self) -> Sequence[str]:
        return self.view.cards[self.target].marks[self.wounds :] if self.target else ()

    def choices(self) -> list[str]:
        """The marks or monsters that may be named now."""
        if self.phase == "forget":
            return list(dict.fromkeys(self.hand))
        if self.phase == "heal":
            return [card.id for card in self.view.healable()]
        return list(self.view.offer or ()) if self.phase == "keep" else self._in_front() or list(self.table)

    def way_out(self) -> Phrase:
        """What may be sent now."""
        if self.phase == "forget":
            return Phrase("goldfish.instead.forget", marks=[mark_phrase(mark) for mark in self.choices()])
        if self.phase == "attack":
            return Phrase("goldfish.instead.attack", names=[self.names[seat] for seat in self.view.members()])
        phase = self.phase
        if phase == "choose" and not self._in_front():
            phase = "no_fight" if not self.table else "choose_or_draw" if self.deck else phase
        return Phrase(f"goldfish.instead.{phase}", monsters=self.choices())

    def allows(self, verb: str) -> bool:
        return self.phase in _PHASES_OF_VERB[verb]

    def require(self, verb: str) -> None:
        """That such an order may come at this point."""
        if self.last_verb in _ENDS_A_MESSAGE:
            raise self.illegal("must_be_last", "G27", Phrase("goldfish.instead.send_apart"))
        if not self.allows(verb):
            raise self.illegal(f"not_in_{self.phase}", RULE_OF_PHASE[self.phase])

    def take(self, order: Order) -> None:
        self.require(order.verb)
        self.last_verb = order.verb
        if self.phase != "done":
            self.plan.append(order)
        if order.verb == "attack":
            self._attack(order.calls)
        elif order.verb == "draw" and (self._in_front() or not self.deck):
            raise self.illegal("bound", "G6") if self._in_front() else self.illegal("deck_empty", "G8")
        elif order.subject is not None:
            self._name(order.subject)

    def illegal(self, key: str, rule: str, instead: Phrase | None = None, **arguments: object) -> Illegal:
        what = Phrase(f"goldfish.refusal.{key}", **arguments)
        return Illegal.because(what, rule, self.typed, instead or self.way_out())

    def no_such_monster(self) -> Illegal:
        """G28: a hidden monster is as unknown as one that does not exist."""
        return self.illegal("not_offered" if self.phase == "keep" else "not_face_up", RULE_OF_PHASE[self.phase])

    def _name(self, subject: str) -> None:
        if subject not in self.choices():
            if self.phase == "forget":
                raise self.illegal("not_held", "G5", mark=mark_phrase(subject))
            if self.phase == "keep" or subject not in self.table:
                raise self.no_such_monster()
            raise self.illegal("not_wounded", "G18") if self.phase == "heal" else self.illegal("bound", "G6")
        if self.phase in ("choose", "keep"):
            self.deck += len(self.choices()) - 1 if self.phase == "keep" else 0
            self.wounds = self.table[subject].wounds if self.phase == "choose" else 0
            self.phase, self.target, self.last_called = "attack", subject, None
            self.struck = self.struck and self.view.options.leader_strikes == "round"

    def _attack(self, calls: Sequence[int]) -> None:
        assert self.target is not None
        left = self.marks_left
        if len(calls) > len(left):
            instead = Phrase("goldfish.instead.marks_left", count=len(left), row=signs(left))
            raise self.illegal("too_many_calls", "G10", instead)
        for who, mark in zip(calls, left, strict=False):
            self._call(who, mark)
        self.wounds += len(calls)
        if len(calls) == len(left):
            self._win(self.view.cards[self.target])

    def _call(self, who: int, mark: str) -> None:
        other = Phrase("goldfish.instead.other_caller")
        if who == CHIP:
            if not self.chips:
                raise self.illegal("no_chip", "G13", other)
            self.chips -= 1
        elif who == self.view.leader:
            if self.struck:
                raise self.illegal(f"struck_this_{self.view.options.leader_strikes}", "G12", other)
            if mark not in self.hand:
                raise self.illegal("spent" if mark in self.spent else "not_held", "G12", other, mark=mark_phrase(mark))
            self.hand.remove(mark)
            self.spent.append(mark)
            self.struck = True
        elif who == self.last_called and self.view.options.repeat_call == "refuse":
            raise self.illegal("twice_running", "G11", Phrase("goldfish.instead.break_run"), name=self.names[who])
        self.last_called = None if who in (CHIP, self.view.leader) else who

    def _win(self, monster: Monster) -> None:
        self.table.pop(monster.id, None)
        self.won.append(monster)
        self.wins += 1
        ends = len(self.won) >= kills_needed(self.won) or self.wins == WINS_IN_A_ROUND or self.deck <= LOW_DECK
        self.phase, self.target = "done" if ends else "choose", None

    def _in_front(self) -> list[str]:
        return [card.id for card in self.table.values() if card.holder == self.view.leader]
