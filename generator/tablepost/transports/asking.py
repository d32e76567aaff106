"""A deadline never runs unless the player was really asked."""

from collections.abc import Iterable

from tablepost.markup.words import Phrase
from tablepost.post.deadlines import waited_for
from tablepost.post.outbox import Mailing
from tablepost.store.hosted_game import HostedGame
from tablepost.store.post_state import Letter


def asked_by(game: HostedGame, letter: Letter) -> list[int]:
    """The seats whose turn a public report announces, if it still is."""
    is_current = letter.starts_clock and game.match.log[letter.step].prompt == game.match.prompt
    return waited_for(game) if is_current else []


def ask(mailing: Mailing, seat: int, *lines: Phrase) -> None:
    """The seat's time starts afresh, once this letter has gone."""
    mailing.game.post.contacts[seat].clock = None
    mailing.tell(seat, *lines).starts_clock = True
    mailing.show_turn(seat)


def ask_again(game: HostedGame, seats: Iterable[int], now: float) -> None:
    """In private, for whom the report in the topic is not enough."""
    mailing = Mailing(game, now)
    for seat in filter(game.post.follows_topic, seats):
        if not any(letter.seat == seat and asked_by(game, letter) for letter in game.post.outbox):
            ask(mailing, seat, Phrase("forum.see_the_topic"))
    mailing.close()


def wait_for_earlier_secrets(game: HostedGame, sent: Letter, now: float) -> None:
    """A report in the topic does not ask someone whose secrets have yet to reach them."""
    owed = {letter.seat for letter in game.post.outbox if letter.body == "report" and letter.number < sent.number}
    if sent.channel == "topic" and (seats := owed.intersection(asked_by(game, sent))):
        ask_again(game, (seat for seat in seats if seat is not None), now)
