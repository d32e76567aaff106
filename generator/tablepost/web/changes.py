"""All that a page can change. Each change is saved, with the letters that it owes, before it is answered."""

import time
from collections.abc import Callable
from typing import NamedTuple

from tablepost.errors import excerpt
from tablepost.markup.document import Block, Paragraph
from tablepost.markup.words import Phrase, Words
from tablepost.messages.commands import Command
from tablepost.messages.sorting import MOST_TALK_CHARACTERS
from tablepost.post.answer import Answer, Arrival
from tablepost.post.deadlines import let_auto_answer, running_clock
from tablepost.post.handler import handle
from tablepost.post.letters import Writing
from tablepost.post.outbox import Mailing, restored
from tablepost.post.talk import pass_on
from tablepost.referee.controls import Showing
from tablepost.referee.refusal import Illegal
from tablepost.store.hosted_game import HostedGame
from tablepost.store.post_state import Clock
from tablepost.web.games import Visitor

# The same orders again within this time are a double tap, where the sender does not say which step they saw.
DOUBLE_TAP_SECONDS = 2


class Stale(Exception):
    """The game has moved on since the sender saw step `seen`, and nothing was changed."""

    def __init__(self, seen: int, *, repeated: bool) -> None:
        self.seen, self.why = seen, Phrase("web.repeated" if repeated else "web.stale")


class Sent(NamedTuple):
    step: int | None  # the first that it made
    answer: list[Block]


class Changes:
    def __init__(self, say: Callable[[str], None], after_each: Callable[[], None]) -> None:
        self._say, self._after_each = say, after_each
        self._last_sent: dict[str, tuple[int, str, float]] = {}  # by link

    def send(self, visitor: Visitor, seat: int, text: str, prompt: int, seen: int | None) -> Sent:
        """Raises Stale, or a Refusal."""
        with visitor.served.lock:
            with visitor.served.changing() as game:
                self._require_fresh(visitor.seeing(game), text, prompt, seen)
                mailing, first = Mailing(game, time.time()), game.match.step + 1
                handle(mailing, Arrival(seat, text, prompt=prompt, by_hand=True, on_page=True))
                let_auto_answer(game)
                _spare_letters(mailing, seat, first)
                mailing.close()
            self._last_sent[visitor.key] = prompt, text, time.monotonic()
            return Sent(first if first <= game.match.step else None, self._answer(mailing, seat))

    def talk(self, visitor: Visitor, seat: int, command: str, typed: str) -> list[Block]:
        """Whom it is for comes from the button, so that no word of it can be taken for a request."""
        text = " ".join(typed.split())
        if len(text) > MOST_TALK_CHARACTERS:
            raise Illegal.because(Phrase("referee.refusal.too_long", most=MOST_TALK_CHARACTERS))
        with visitor.served.changing() as game:
            visitor.seeing(game)
            mailing = Mailing(game, time.time())
            if not _was_just_said(game, seat, command, excerpt(text, MOST_TALK_CHARACTERS)):
                with mailing.answering_at_once(seat):
                    pass_on(Answer(mailing, Arrival(seat, text, by_hand=True, on_page=True)), [Command(command, text)])
                if seat not in mailing.by_hand:
                    raise Illegal.because(Phrase("web.talk.capped"))
            mailing.close()
        return self._answer(mailing, seat)

    def share(self, visitor: Visitor, seat: int, *, shares: bool) -> None:
        with visitor.served.changing() as game:
            visitor.seeing(game).game.post.contacts[seat].shares = shares

    def take_showing(self, visitor: Visitor, seat: int, key: str) -> Showing | None:
        """It is recorded as seen before any of it is sent."""
        with visitor.served.changing() as game:
            match, contact = game.match, visitor.seeing(game).game.post.contacts[seat]
            showing = None if match.in_lobby() else match.presenter(visitor.lang).showing(match.view(seat))
            if showing is None or showing.key != key or key in contact.shown:
                return None
            contact.shown.append(key)
            return showing

    def _require_fresh(self, visitor: Visitor, text: str, prompt: int, seen: int | None) -> None:
        match = visitor.game.match
        own = [entry.step for entry in match.log if entry.seat == visitor.seat and entry.by == "player"]
        last_prompt, last_text, when = self._last_sent.get(visitor.key, (0, "", 0))
        repeated = (last_prompt, last_text) == (prompt, text)
        if seen is None:
            is_doubled = repeated and time.monotonic() - when < DOUBLE_TAP_SECONDS
            seen = next((entry.step for entry in match.log if entry.prompt == prompt), match.step)
        else:
            is_doubled = bool(own) and own[-1] > seen
        if prompt != match.prompt or is_doubled:
            raise Stale(seen, repeated=repeated)

    def _answer(self, mailing: Mailing, seat: int) -> list[Block]:
        self._after_each()
        for question in mailing.questions:
            self._say(f"{mailing.game.path}: {question}")
        if (letter := mailing.by_hand.get(seat)) is None:
            return []
        words = Words(mailing.game.lang_of(seat))
        if letter.guide:
            return [Paragraph(words("web.guide")), Writing(mailing.game, letter, mailing.now).requests()]
        notes: list[Block] = [Paragraph(restored(note)) for note in letter.notes]
        return notes + [Paragraph(words("web.rules_above"))] * letter.rules


def _was_just_said(game: HostedGame, seat: int, command: str, text: str) -> bool:
    if command == "ask host":
        return any((question.seat, question.text) == (seat, text) for question in game.post.questions)
    last = next((talk for talk in reversed(game.post.talk) if talk.seat == seat), None)
    same = last is not None and (last.text, last.step) == (text, game.match.step)
    return same and last is not None and (last.audience is None) == (command == "say")


def _spare_letters(mailing: Mailing, seat: int, first: int) -> None:
    """The page is its own receipt; and one who taps through their turn needs no mail to say that it is still theirs."""
    match, post = mailing.game.match, mailing.game.post
    contact = post.contacts[seat]
    if post.receipted == first - 1:
        post.receipted = match.step
    goes_on = match.step == first and match.status().waiting == match.status(first - 1).waiting == (seat,)
    if goes_on and contact.notify == "turn" and contact.welcomed and not post.follows_topic(seat):
        contact.told = match.step
        contact.clock = running_clock(mailing.game, seat) or Clock(match.prompt, mailing.now)
