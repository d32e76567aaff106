"""Playing a game: each change is one more entry in its log. Saving is the caller's job."""

import os
import re
from collections.abc import Sequence
from typing import Any, NamedTuple

import msgspec

from tablepost.errors import TablepostError, excerpt
from tablepost.markup.words import Phrase
from tablepost.packs.frozen import freeze
from tablepost.referee.dice import Dice, seed_from
from tablepost.referee.game import HOUSE, Event, Game, Outcome, Request
from tablepost.referee.history import History
from tablepost.referee.orders import not_your_turn
from tablepost.referee.record import FORMAT, Author, Entry, Header, Record, as_stored, stored_state
from tablepost.referee.refusal import Illegal, Unreadable
from tablepost.referee.seats import FULL_MEMORY, Seat, check_names

MOST_PHRASE_CHARACTERS = 100

_PHRASE_ORDER = re.compile(r"\s*(?:phrase\b|合言葉)[\s:：]*(\S.*)", re.IGNORECASE | re.DOTALL)


class Opening(NamedTuple):
    """How a game begins, apart from what its rules need."""

    seats: Sequence[Seat]
    lang: str = "en"
    seed: str | None = None
    host: int | None = None
    lobby_phrase: str | None = None  # the host's own; with one, the game waits for a phrase from each player


def bot_luck(key: str, seat: int) -> Dice:
    """A bot's own chance, which has no bearing on the game's dice and cannot foretell them."""
    return Dice(f"{key}\nbot {seat}")


class Match(History):
    @classmethod
    def begin(cls, game: Game[Any, Any], request: Request, opening: Opening) -> "Match":
        check_names(request.names, game.reserved_names)
        config = game.configure(request)
        if not game.bots_play and all(seat.bot for seat in opening.seats):
            raise TablepostError("A bot only passes in this game, so at least one seat must be a person's.")
        header = Header(
            game=game.name,
            rules=game.rules_version,
            lang=opening.lang,
            seats=list(opening.seats),
            host=opening.host,
            options=game.options_of(config),
            setup_given=request.setup is not None and game.deals_start,
            seed=os.urandom(32).hex() if opening.seed is None else seed_from(excerpt(opening.seed, 1000)),
            seed_chosen=opening.seed is not None,
            pack=freeze(request.pack),
            config=as_stored(config),
        )
        return cls._opened(game, header, opening.lobby_phrase)

    @classmethod
    def _opened(cls, game: Game[Any, Any], header: Header, lobby_phrase: str | None) -> "Match":
        match = cls(game, Record(FORMAT, header, []))
        if lobby_phrase is None:
            match._start()
        else:
            match.record.append(Entry(0, 1, "lobby", header.host, text=_tidy_phrase(lobby_phrase)))
        match._let_bots_answer()
        return match

    def check(self, seat: int, text: str) -> Any:
        """Raises the Refusal that `play` would, from nothing but what the sender may know."""
        self._require_known_rules()
        status = self.status()
        if status.over:
            raise Illegal.because(Phrase("referee.refusal.over"))
        if not self.in_lobby():
            return self.rules.check(self.view(seat), text, self.names())
        if seat not in status.waiting:
            raise not_your_turn([self.names()[other] for other in status.waiting], None)
        if not (order := _PHRASE_ORDER.fullmatch(text)):
            raise Unreadable.because(Phrase("referee.refusal.phrase_needed"))
        return _tidy_phrase(order[1])

    def play(self, seat: int, text: str, *, dice: Sequence[int] | None = None, by: Author = "player") -> None:
        """Applies one message, and then lets the bots answer. A Refusal leaves the game as it was."""
        self._play(seat, text, dice, by)
        self._let_bots_answer()

    def bot_orders(self, seat: int) -> str:
        if self.in_lobby():
            return self.idle_orders(seat)
        memory = FULL_MEMORY if seat == HOUSE else self.seats()[seat].memory
        return self.rules.bot_orders(self.view(seat), self.names(), bot_luck(self.dice_key, seat), memory)

    def idle_orders(self, seat: int) -> str:
        return "phrase -" if self.in_lobby() else self.rules.idle_orders(self.view(seat), self.names())

    def undo(self, *, force: bool = False) -> None:
        """Takes back the last step that no bot chose, with the bots' steps that came after it."""
        self._require_known_rules()
        undone: list[Entry] = []
        position = self.position_step()
        while not undone or undone[-1].by in ("bot", "auto"):
            if self.log[position].kind not in ("orders", "give"):
                raise TablepostError("There is no player's step to take back.")
            undone.append(self.log[position])
            position = self.position_step(position - 1)
        telling = self.status().over or any(entry.rolls or entry.reveals for entry in undone)
        if telling and not force:
            seen = "the seed, which foretells every die" if self.status().over else "a roll or something hidden"
            raise TablepostError(
                f"Since step {undone[-1].step} players have seen {seen}, and cannot unsee it. "
                "To take it back all the same, use --force; the log will say so."
            )
        steps = sorted(entry.step for entry in undone)
        self.record.append(Entry(self.step + 1, self.prompt + 1, "undo", shows=position, undone=steps, reveals=telling))
        self._let_bots_answer()

    def replace(self, seat: int, newcomer: Seat, *, by: Author | None = None) -> None:
        """Gives a seat to someone else or to a bot. `by` is "player" when the player resigns."""
        self._require_known_rules()
        if self.status().over:
            raise TablepostError("The game is over, so its seats stay as they are.")
        if newcomer == self.seats()[seat]:
            raise TablepostError(f"{newcomer.name} has that seat already.")
        names = self.names()
        names[seat] = newcomer.name
        check_names(names, self.game.reserved_names)
        shows = self.position_step()
        self.record.append(Entry(self.step + 1, self.prompt, "replace", seat, by, shows=shows, newcomer=newcomer))
        self._let_bots_answer()

    def give(self, unit: str, seat: int) -> None:
        """The host hands one unit to another seat."""
        self._require_known_rules()
        if self.in_lobby() or self.status().over:
            raise TablepostError("Units change hands only while the game is being played.")
        outcome = self.rules.hand_over(self.state(), unit, seat)
        entry = Entry(self.step + 1, self.prompt + outcome.asks_anew, "give", seat, text=excerpt(unit, 200))
        self._record(entry, outcome, Dice(self.dice_key))
        self._let_bots_answer()

    def rematch(self) -> "Match":
        """A new game between those who now have the seats, with new dice."""
        start = next(entry for entry in self.log if entry.kind == "start")
        config = self.game.rematch(self.config, start.events)
        header = msgspec.structs.replace(
            self.header,
            rules=self.game.rules_version,
            seats=self.seats(),
            options=self.game.options_of(config),
            seed=os.urandom(32).hex(),
            seed_chosen=False,
            config=as_stored(config),
        )
        return self._opened(self.game, header, os.urandom(6).hex() if start.step else None)

    def _require_known_rules(self) -> None:
        if max(self.header.rules, self.log[self.position_step()].rules or 0) > self.game.rules_version:
            raise TablepostError("This game is played under the rules of a newer Tablepost. Upgrade to go on with it.")

    def _play(self, seat: int, text: str, given: Sequence[int] | None, by: Author) -> None:
        plan = self.check(seat, text)
        dice = Dice(self.dice_key, given)
        if self.in_lobby():
            dice.require_all_used()
            self.record.append(Entry(self.step + 1, self.prompt, "phrase", seat, by, plan))
            return
        outcome = self.rules.apply(self.state(), seat, plan, dice)
        dice.require_all_used()
        storable = text.encode(errors="replace").decode()
        self._record(Entry(self.step + 1, self.prompt + outcome.asks_anew, "orders", seat, by, storable), outcome, dice)

    def _start(self) -> None:
        dice = Dice(self.dice_key)
        self._record(Entry(len(self.log), self.prompt + 1 if self.log else 1, "start"), self.rules.start(dice), dice)

    def _record(self, entry: Entry, outcome: Outcome[Any], dice: Dice) -> None:
        self.record.append(
            msgspec.structs.replace(
                entry,
                rules=self.game.rules_version,
                rolls=dice.rolls,
                reveals=outcome.reveals,
                events=msgspec.convert(as_stored(outcome.events), list[Event]),
                state=stored_state(outcome.state),
            )
        )

    def _let_bots_answer(self) -> None:
        if self.in_lobby() and not self.status().waiting:
            self._start()
        bots = {HOUSE, *(index for index, seat in enumerate(self.seats()) if seat.bot)}
        if not self.game.bots_play and all(seat.bot for seat in self.seats()):
            return
        while waiting := [seat for seat in self.status().waiting if seat in bots]:
            self._play(waiting[0], self.bot_orders(waiting[0]), None, "bot")


def _tidy_phrase(typed: str) -> str:
    phrase = " ".join(typed.split())
    if len(phrase) > MOST_PHRASE_CHARACTERS:
        raise Unreadable.because(Phrase("referee.refusal.too_long", most=MOST_PHRASE_CHARACTERS))
    return excerpt(phrase, MOST_PHRASE_CHARACTERS)
