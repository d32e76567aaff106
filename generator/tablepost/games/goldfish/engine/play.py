"""Carrying out checked orders: G1 to G25."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from tablepost.games.goldfish.data.config import (
    CHIPS_THAT_SUMMON,
    DRAW_SIZE,
    LAST_ROUND,
    LOW_DECK,
    MARKS,
    WINS_IN_A_ROUND,
    Config,
    FaceUp,
    Monster,
)
from tablepost.games.goldfish.engine.order import CHIP, Order
from tablepost.games.goldfish.engine.state import Effect, Ending, Player, State, kills_needed
from tablepost.referee.dice import Dice
from tablepost.referee.game import Event, Outcome

# After one of these, somebody knows a card that they did not know before.
_REVEALING = {"round", "draws", "drew", "kept", "played", "struck", "missed", "summoned", "forgotten_shown"}


def start(config: Config, monsters: Mapping[str, Monster], dice: Dice) -> Outcome[State]:
    position = config.position
    placed = {card.id for card in position.facing}.union(*position.won)
    deck = [monster for monster in monsters if monster not in placed]
    if config.shuffled:
        deck = dice.shuffled(deck, "monsters")
    given = position.leader if config.rematch_leader is None else config.rematch_leader
    leader = dice.lot(config.players, "leader") if given is None else given
    players = [Player(chips, tuple(won)) for chips, won in zip(position.chips, position.won, strict=True)]
    state = State(position.round, leader, "forget", deck[1:], [FaceUp(deck[0]), *position.facing], players)
    play = Play(config, monsters, state, dice)
    if config.rematch_leader is not None:
        play.tell("rematch", seat=leader)
    play.tell("turned_up", monster=deck[0])
    play.deal()
    return play.outcome()


class Play:
    """One step. It changes the state that it is given, and collects the events."""

    def __init__(self, config: Config, monsters: Mapping[str, Monster], state: State, dice: Dice) -> None:
        self.config = config
        self.monsters = monsters
        self.state = state
        self.dice = dice
        self.events: list[Event] = []

    def tell(self, kind: str, **data: Any) -> None:
        self.events.append(Event(kind, data))

    def outcome(self) -> Outcome[State]:
        kinds = {event.kind for event in self.events}
        same_question = "forgot" in kinds and self.state.phase == "forget"
        return Outcome(self.state, self.events, not same_question, not kinds.isdisjoint(_REVEALING))

    def carry_out(self, seat: int, orders: Sequence[Order]) -> Outcome[State]:
        for index, order in enumerate(orders):
            if order.verb == "attack":
                covered = self._attack(order.calls)
                if covered < len(order.calls):
                    if covered + 1 < len(order.calls) or index + 1 < len(orders):
                        self.events.append(Event("dropped", audience=[seat]))
                    break
            elif order.verb == "forget":
                self._forget(seat, order.subject)
            elif order.verb == "heal":
                self._heal(order.subject)
            elif order.subject is not None:
                (self._fight if order.verb == "fight" else self._keep)(order.subject)
            else:
                (self._draw if order.verb == "draw" else self._stop)()
        return self.outcome()

    def deal(self) -> None:
        """G3 and G4."""
        state, size = self.state, self.config.hand_size
        glimpse = self.config.options.glimpse
        for seat, hand in enumerate(self._hands(size)):
            places = list(range(size))
            if seat != state.leader and glimpse.isdecimal() and int(glimpse) < size:
                places = sorted(self.dice.shuffled(places, "glimpse", state.round, seat)[: int(glimpse)])
            state.players[seat] = Player(state.players[seat].chips, state.players[seat].won, tuple(hand), tuple(places))
        state.phase, state.wins, state.struck = "forget", 0, False
        self.tell("round", round=state.round, seat=state.leader, count=size)

    def _hands(self, size: int) -> list[list[str]]:
        position, players = self.config.position, self.config.players
        if self.state.round - position.round < len(position.deals):
            return position.deals[self.state.round - position.round]
        techniques = [mark for mark in MARKS for _ in range(self.config.techniques[mark])]
        cards = self.dice.shuffled(techniques, "deal", self.state.round)[: size * players]
        turns = [(seat - self.state.leader - 1) % players for seat in range(players)]
        if self.config.options.dealing == "round":
            return [cards[turn::players] for turn in turns]
        return [cards[turn * size : (turn + 1) * size] for turn in turns]

    def _forget(self, seat: int, mark: str | None) -> None:
        self._change_player(seat, forgotten=mark)
        self.tell("forgot", seat=seat)
        if not self.state.waiting():
            self.state.phase = "choose"

    def _fight(self, monster: str) -> None:
        holder = self._card(monster).holder
        if holder in (None, self.state.leader):
            self.tell("fights", seat=self.state.leader, monster=monster)
        else:
            self.tell("takes_over", seat=self.state.leader, monster=monster, other=holder)
        self._engage(monster)

    def _draw(self) -> None:
        """G8."""
        state = self.state
        if state.round == 1:
            state.table.append(FaceUp(state.deck.pop(0)))
            self.tell("drew", seat=state.leader, monster=state.table[-1].id)
            self._engage(state.table[-1].id)
        else:
            state.offer, state.deck, state.phase = tuple(state.deck[:DRAW_SIZE]), state.deck[DRAW_SIZE:], "keep"
            self.tell("draws", seat=state.leader, count=len(state.offer))

    def _keep(self, monster: str) -> None:
        state = self.state
        state.deck += [other for other in state.offer if other != monster]
        state.offer = ()
        state.table.append(FaceUp(monster))
        self.tell("kept", seat=state.leader, monster=monster)
        self._engage(monster)

    def _engage(self, monster: str) -> None:
        """G9."""
        state = self.state
        self._change_card(monster, holder=state.leader)
        state.phase, state.target, state.last_called = "attack", monster, None
        state.struck = state.struck and self.config.options.leader_strikes == "round"

    def _attack(self, calls: Sequence[int]) -> int:
        """Returns how many of the calls covered their mark."""
        assert self.state.target is not None
        monster = self.monsters[self.state.target]
        for covered, who in enumerate(calls):
            wounds = self._card(monster.id).wounds
            if not self._call(who, monster.marks[wounds]):
                return covered
            self._change_card(monster.id, wounds=wounds + 1)
        if self._card(monster.id).wounds == len(monster.marks):
            self._win(monster)
        return len(calls)

    def _call(self, who: int, mark: str) -> bool:
        """G10 to G13."""
        state = self.state
        if who == CHIP:
            self._change_player(state.leader, chips=state.players[state.leader].chips - 1)
            self.tell("chip_used", seat=state.leader, mark=mark)
        elif who == state.last_called:
            self.tell("called_twice", seat=who, mark=mark)
            self._fail()
            return False
        elif mark in state.players[who].hand():
            self._change_player(who, played=(*state.players[who].played, mark))
            self.tell("struck" if who == state.leader else "played", seat=who, mark=mark)
            state.struck |= who == state.leader
        else:
            self.tell("missed", seat=who, mark=mark)
            self._fail(*([Effect("forgotten", seat=who)] if state.players[who].forgotten == mark else []))
            return False
        state.last_called = None if who in (CHIP, state.leader) else who
        return True

    def _win(self, monster: Monster) -> None:
        """G14, G21 and G23."""
        state = self.state
        won = (*state.players[state.leader].won, monster.id)
        state.table.remove(self._card(monster.id))
        self._change_player(state.leader, won=won)
        state.phase, state.target, state.last_called = "choose", None, None
        state.wins += 1
        self.tell("won", seat=state.leader, monster=monster.id, count=len(monster.marks))
        if len(won) >= kills_needed(self.monsters[each] for each in won):
            self._end_game("kills")
        elif state.wins == WINS_IN_A_ROUND:
            self.tell("third_win", seat=state.leader)
            self._end_round()
        elif len(state.deck) <= LOW_DECK:
            self._end_game("deck")

    def _stop(self) -> None:
        """G15."""
        self.tell("stopped", seat=self.state.leader)
        if self.state.phase == "attack":
            self._fail()
        else:
            self._end_round()

    def _fail(self, *afterwards: Effect) -> None:
        """G16."""
        state = self.state
        assert state.target is not None
        self._change_card(state.target, failed=True)
        self.tell("failed", seat=state.leader, monster=state.target)
        state.effects = (*self._effects_of(state.target), *afterwards)
        state.target, state.last_called = None, None
        self._fire_effects()

    def _effects_of(self, monster: str) -> list[Effect]:
        uncovered = self.monsters[monster].marks[self._card(monster).wounds :]
        return [
            Effect("heart" if mark == "heart" else "star", monster) for mark in uncovered if mark in ("heart", "star")
        ]

    def _fire_effects(self) -> None:
        """G17 to G19. Stops at a heart that has to ask the leader."""
        state = self.state
        while state.effects:
            effect = state.effects[0]
            if effect.kind == "heart" and self._heart_asks(effect.monster):
                state.phase = "heal"
                self.tell("heart_asks", seat=state.leader, monster=effect.monster)
                return
            state.effects = state.effects[1:]
            if effect.kind == "forgotten":
                self._gain_chip(effect.seat)
            elif effect.kind == "star":
                self.tell("star", monster=effect.monster)
                self._summon(self._card(effect.monster).holder)
            elif self._card(effect.monster).wounds:
                self._change_card(effect.monster, wounds=self._card(effect.monster).wounds - 1)
                self.tell("heals_itself", monster=effect.monster)
            else:
                self.tell("heart_idle", monster=effect.monster)
        self._end_round()

    def _heart_asks(self, monster: str) -> bool:
        return not self._card(monster).wounds and any(card.wounds for card in self.state.table)

    def _heal(self, monster: str | None) -> None:
        if monster is None:
            self.tell("declined", seat=self.state.leader)
        else:
            self._change_card(monster, wounds=self._card(monster).wounds - 1)
            self.tell("healed", seat=self.state.leader, monster=monster)
        self.state.effects = self.state.effects[1:]
        self._fire_effects()

    def _gain_chip(self, seat: int) -> None:
        player = self.state.players[seat]
        self._change_player(seat, chips=player.chips + 1)
        self.tell("forgotten_shown", seat=seat, mark=player.forgotten)
        if player.chips + 1 == CHIPS_THAT_SUMMON:
            self.tell("third_chip", seat=seat)
            if summoned := self._summon(seat):
                self.state.effects = (*self._effects_of(summoned), *self.state.effects)

    def _summon(self, seat: int | None) -> str | None:
        if not self.state.deck:
            self.tell("deck_empty")
            return None
        monster = self.state.deck.pop(0)
        self.state.table.append(FaceUp(monster, seat))
        self.tell("summoned", seat=seat, monster=monster)
        return monster

    def _end_round(self) -> None:
        """G20, and G22 to G24."""
        state = self.state
        if len({card.holder for card in state.table if card.failed}) == self.config.players:
            self._end_game("wipeout")
        elif len(state.deck) <= LOW_DECK:
            self._end_game("deck")
        elif state.round >= LAST_ROUND:
            self._end_game("round_limit")
        else:
            state.round, state.leader = state.round + 1, (state.leader + 1) % self.config.players
            self.deal()

    def _end_game(self, ending: Ending) -> None:
        """G25."""
        state = self.state
        state.phase, state.ending = "over", ending
        if ending != "wipeout" or self.config.options.wipeout == "score":
            ranks = [(state.score(seat, self.monsters), -player.chips) for seat, player in enumerate(state.players)]
            state.winners = tuple(seat for seat, rank in enumerate(ranks) if rank == max(ranks))
        self.tell(f"ended_by_{ending}", seat=state.leader)

    def _card(self, monster: str) -> FaceUp:
        for card in self.state.table:
            if card.id == monster:
                return card
        raise KeyError(monster)

    def _change_card(self, monster: str, **changes: Any) -> None:
        card = self._card(monster)
        self.state.table[self.state.table.index(card)] = replace(card, **changes)

    def _change_player(self, seat: int, **changes: Any) -> None:
        self.state.players[seat] = replace(self.state.players[seat], **changes)
