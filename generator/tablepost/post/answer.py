"""A message that has come from a known player, and the letter that answers it."""

from collections.abc import Sequence
from typing import NamedTuple

from tablepost.markup.document import Inlines
from tablepost.markup.words import Phrase
from tablepost.post.outbox import Mailing
from tablepost.post.times import DAY
from tablepost.store.post_state import Letter

# How many messages of each kind are answered in a day, counted from the seat's last accepted orders. Half of all
# auto-replies do not say that they are, and come as "blank".
CAPS = {"blank": 3, "request": 20, "talk": 30}


class Arrival(NamedTuple):
    seat: int
    text: str | None  # None if it was too large or too tangled to read
    public: bool = False  # in the game's topic, where most posts are not meant for the referee
    addressed: bool = True  # a private message, a reply to the referee, or a mention of it
    prompt: int | None = None  # of our letter that it answers, if that is known
    letter: str | None = None  # that letter's id
    message_id: str | None = None
    by_hand: bool = False  # whoever brought it waits for the answer, so a refusal is raised and no letter is queued
    on_page: bool = False  # by hand, and yet no host has seen it, so the caps hold
    dice: Sequence[int] | None = None  # rolled elsewhere


class Answer:
    def __init__(self, mailing: Mailing, arrival: Arrival) -> None:
        self.mailing, self.arrival = mailing, arrival
        self.game, self.match, self.seat = mailing.game, mailing.game.match, arrival.seat
        self.contact = self.game.post.contacts[self.seat]
        self.name = self.match.names()[self.seat]
        self.lang = self.game.lang_of(self.seat)

    def is_allowed(self, kind: str) -> bool:
        """Counts one more answer of this kind."""
        if self.arrival.by_hand and not self.arrival.on_page:
            return True
        lately = [time for time in self.contact.answers.get(kind, ()) if time > self.mailing.now - DAY]
        if len(lately) >= CAPS[kind]:
            return False
        self.contact.answers[kind] = [*lately, self.mailing.now]
        if len(lately) + 1 == CAPS[kind]:
            self.say(Phrase(f"mail.capped.{kind}"))
        return True

    def say(self, *lines: Phrase | Inlines) -> Letter:
        letter = self.mailing.tell(self.seat, *lines)
        letter.is_answer, letter.answers = True, self.arrival.message_id
        return letter
