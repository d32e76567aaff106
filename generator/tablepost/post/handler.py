"""Acting on one message from a known player, however it came. The caller saves the game."""

from tablepost.languages import FALLBACK
from tablepost.markup.document import Code
from tablepost.markup.words import Phrase, Words
from tablepost.messages.commands import Command
from tablepost.post.answer import Answer, Arrival
from tablepost.post.outbox import Mailing
from tablepost.post.requests import grant_requests
from tablepost.post.talk import pass_on
from tablepost.post.understanding import Understanding
from tablepost.referee.refusal import Ambiguous, Illegal, Refusal, Unreadable
from tablepost.referee.seats import Seat
from tablepost.reports.story import on_one_line
from tablepost.store.post_state import Proposal


def handle(mailing: Mailing, arrival: Arrival) -> str | None:
    """Returns what happened, in words that hold no secret; None for chat in public."""
    with mailing.answering_at_once(arrival.seat if arrival.by_hand else None):
        return _Handler(mailing, arrival).handle()


def turn_away(mailing: Mailing, arrival: Arrival, why: str = "mail.failed") -> str:
    answer = Answer(mailing, arrival)
    if answer.is_allowed("blank"):
        answer.say(Phrase(why))
    return "a message could not be read"


class _Handler(Answer):
    def handle(self) -> str | None:
        try:
            read = None if self.arrival.text is None else Understanding(self.game, self.seat, self.arrival.text)
        except Refusal:
            if self.arrival.by_hand:
                raise
            read = None
        if read is None:
            return turn_away(self.mailing, self.arrival, "mail.too_large")
        if self.arrival.by_hand and self.arrival.prompt == self.match.prompt and read.is_bare_orders:
            return self._play(read.text)
        step, is_private = self.match.step, not (self.arrival.by_hand or self.arrival.public)
        left_out = read.left_out() if is_private else []  # as the words stand before the move
        done = self._act(read)
        if left_out and self.match.step > step and self.match.log[step + 1].kind == "orders":
            self.say(*left_out)
        return done

    def _act(self, read: Understanding) -> str | None:
        proposal = self.contact.proposal
        offered = proposal.orders if proposal and proposal.prompt == self.match.prompt else None
        agrees = self.arrival.addressed and (read.says_yes or (offered and read.confirms(offered)))
        confirmed = self._confirm(read) if agrees else None
        commands = read.message.commands
        if confirmed and (not commands or self.match.seats()[self.seat].bot):
            return confirmed
        resigns = any(each.name == "resign" for each in commands) and not self.match.status().over
        if resigns and read.is_one_command and Command("resign") in commands:
            return self._resign()
        if resigns and self.arrival.by_hand:
            raise Ambiguous.because(Phrase("mail.resign.alone"))
        if self.arrival.addressed or commands or read.message.blocks:
            self.contact.proposal = None
        parts = [
            confirmed or self._orders(read, offered),
            pass_on(self, [command for command in commands if command.is_talk], cut=read.message.talk_cut),
            grant_requests(
                self, [each for each in commands if not each.is_talk and not (resigns and each.name == "resign")]
            ),
            self._ask_about_resigning() if resigns else None,
        ]
        done = ", ".join(filter(None, parts)) or self._ask_for_orders(read, offered)
        if done and read.message.passed_over and self.mailing.has_letter(self.seat):
            self.say(Phrase("mail.passed_over"))
        return done

    def _ask_for_orders(self, read: Understanding, offered: str | None) -> str | None:
        over = self.match.status().over
        none = Phrase("mail.over") if over else Phrase("report.message.none")
        if self.arrival.by_hand:
            if any(read.own_lines):
                self.match.check(self.seat, "\n".join(read.own_lines))  # The game says best what is wrong with it.
            raise Unreadable.because(none)
        if not self.arrival.addressed and not read.message.numbers:
            return None
        if self.is_allowed("blank"):
            self.say(none)
            # The message may have been a yes in words that we lack.
            guess = None if over or read.says_no else offered or read.guess()
            if guess and not self._is_exposed(guess):
                self._offer(guess)
            self.say(Phrase("mail.not_passed_on"))
            self.mailing.show_turn(self.seat)
        return "a message with no orders"

    def _orders(self, read: Understanding, offered: str | None) -> str | None:
        arrival, first = self.arrival, self.match.step + 1
        numbered = bool(read.message.blocks or read.message.numbers)
        meant = arrival.addressed or numbered
        if not meant and self.seat not in self.match.status().waiting:
            return None
        try:
            if self.match.status().over and not arrival.by_hand:
                if not read.message.blocks:
                    return None
                raise Illegal.because(Phrase("mail.over"))
            orders = read.orders(arrival.prompt, sure=arrival.addressed)
            if orders is None or not (meant or read.may_be_orders(orders)):
                return None
            if self._is_exposed(orders):
                raise Illegal.because(Phrase("forum.secret_in_public"))
            if offered and not read.message.blocks:
                read.require_no_yes_beside(offered, orders)
            return self._play(orders, posted=numbered or not arrival.by_hand)
        except Refusal as refusal:
            if self.match.step >= first:
                raise RuntimeError("a bot's orders were refused") from None
            if arrival.by_hand:
                raise
            if self.is_allowed("request" if meant or refusal.guess else "blank"):
                self._refuse(refusal, is_a_question=read.asks_something)
            return "orders refused"

    def _is_exposed(self, orders: str) -> bool:
        """As it was typed, or as it is read: `M24 please` keeps a monster without saying so."""
        match = self.match
        if not self.arrival.public or match.in_lobby():
            return False
        return any(map(match.rules.is_secret_order, (orders, match.read_as(self.seat, orders, FALLBACK) or orders)))

    def _play(self, orders: str, *, posted: bool = False) -> str:
        match, first, prompt = self.match, self.match.step + 1, self.match.prompt
        if posted and not match.in_lobby():
            orders = match.rules.as_posted(match.view(self.seat), orders, match.names())
        match.play(self.seat, orders, dice=self.arrival.dice)
        self.contact.answers.clear()
        self.contact.proposal = None
        if not self.arrival.by_hand and (not self.arrival.public or match.prompt == prompt):
            self.say()
            self.mailing.acknowledge(self.seat, first)
        return f"orders applied as step {first}"

    def _refuse(self, refusal: Refusal, *, is_a_question: bool) -> None:
        guess = refusal.guess_in(self.lang)
        if guess and self._is_exposed(guess):
            self.say(Phrase("report.refused"), Phrase("forum.secret_in_public"))
        else:
            letter = self.say(Phrase("report.refused"), *(each.told(Words(self.lang)) for each in refusal.reasons))
            letter.has_way_out = bool(guess) or all(each.instead for each in refusal.reasons)
            if guess:
                self._offer(guess)
            elif is_a_question:
                self.say(Phrase("mail.not_passed_on"))
        self.mailing.show_turn(self.seat)

    def _offer(self, guess: str) -> None:
        _, omission = self.match.reading(self.seat, guess, self.lang)
        letter = self.say(Phrase("mail.guess", orders=Code(on_one_line(guess))), *filter(None, [omission]))
        self.contact.proposal = Proposal(self.match.prompt, letter.id, guess)

    def _confirm(self, read: Understanding) -> str | None:
        proposal, prompt = self.contact.proposal, self.match.prompt
        typed = [read.message.blocks[0].text] if read.message.blocks else ["yes", "\n".join(read.own_lines)]
        if proposal is None and any(map(read.is_legal, typed)):
            return None  # It is an order of this game.
        # A `yes` in reply to some other letter may be meant for a player's talk.
        if proposal is not None and proposal.is_answered_by(self.arrival.letter) and not self.match.status().over:
            if proposal.orders is None:
                pass_on(self, [command for command in read.message.commands if command.is_talk])
                return self._resign()
            if proposal.prompt == prompt and read.is_legal(proposal.orders):
                return self._play(proposal.orders, posted=True)
        if self.arrival.by_hand:
            raise Illegal.because(Phrase("mail.nothing_to_confirm"))
        if self.is_allowed("request"):
            self.say(Phrase("mail.nothing_to_confirm"))
            self.mailing.show_turn(self.seat)
        return "a yes with nothing to confirm"

    def _ask_about_resigning(self) -> str:
        if self.is_allowed("request"):
            if self.contact.proposal is None:
                self.contact.proposal = Proposal(self.match.prompt, self.say(Phrase("mail.resign.confirm")).id)
            else:
                self.say(Phrase("mail.resign.alone"))
        return "asked whether they resign"

    def _resign(self) -> str:
        # What the bot goes on to see is no longer this player's to know.
        self.game.vacate(self.seat)
        self.say(Phrase("mail.resign.done")).body = "notes"
        self.match.replace(self.seat, Seat(self.name, bot=True), by="player")
        return "resigned"
