"""Keeping a game moving: deadlines, reminders, and the choices that players have left to the bot."""

from tablepost.markup.words import Phrase
from tablepost.post.outbox import Mailing
from tablepost.referee.game import HOUSE
from tablepost.store.hosted_game import HostedGame
from tablepost.store.post_state import Clock, Contact, Letter, OnDeadline, Source


def waited_for(game: HostedGame) -> list[int]:
    return [seat for seat in game.match.status().waiting if seat != HOUSE]


def running_clock(game: HostedGame, seat: int) -> Clock | None:
    clock = game.post.contacts[seat].clock
    return clock if clock is not None and clock.prompt == game.match.prompt else None


def due(game: HostedGame, seat: int, sending_at: float | None = None) -> float | None:
    """When a seat's time runs out. A prompt that has not gone out has no deadline, unless it is going out now."""
    clock = running_clock(game, seat)
    sent = sending_at if clock is None else clock.sent
    if game.post.deadline is None or sent is None:
        return None
    return max(sent, game.post.contacts[seat].away_until or 0) + game.post.deadline.seconds


def start_clocks(game: HostedGame, sent: Letter, now: float) -> None:
    """A seat's time runs once it has been sent all that it needs to answer: the topic's report, and its secrets."""

    def asks(letter: Letter, seat: int) -> bool:
        reaches = letter.seat == seat or (letter.channel == "topic" and game.post.follows_topic(seat))
        return reaches and letter.starts_clock and game.match.log[letter.step].prompt == game.match.prompt

    for seat, contact in enumerate(game.post.contacts):
        owed = any(asks(letter, seat) for letter in game.post.outbox)
        if asks(sent, seat) and not owed and running_clock(game, seat) is None:
            contact.clock = Clock(game.match.prompt, now)


def set_holiday(contact: Contact, until: float | None, now: float) -> None:
    """A player's time starts again on their return. With no `until`, a holiday ends now."""
    if until is None and (contact.away_until or 0) <= now:
        return
    contact.away_until = now if until is None else until
    if contact.clock is not None:
        contact.clock = Clock(contact.clock.prompt, contact.clock.sent)


def let_auto_answer(game: HostedGame) -> None:
    match, contacts = game.match, game.post.contacts
    while not match.in_lobby():
        asked = (seat for seat in waited_for(game) if contacts[seat].auto)
        seat = next((seat for seat in asked if match.rules.routine(match.view(seat)) in contacts[seat].auto), None)
        if seat is None:
            return
        view = match.view(seat)
        wishes = contacts[seat].wishes.get(match.rules.routine(view) or "")
        match.play(seat, (wishes and match.rules.wished_orders(view, wishes)) or match.bot_orders(seat), by="auto")


def keep_time(mailing: Mailing, read_whole: Source | None) -> list[str]:
    """Sends reminders and fires deadlines. `read_whole` is the inbox that was emptied after `mailing.now`, if any.

    Returns the names of those whose time ran out.
    """
    game, late = mailing.game, []
    deadline = game.post.deadline
    if deadline is None or read_whole is None:
        return []
    for seat in waited_for(game):
        clock, end = running_clock(game, seat), due(game, seat)
        if clock is None or end is None or clock.expired or seat not in waited_for(game):
            continue
        if mailing.now >= end:
            if read_whole not in clock.heard:
                clock.heard.append(read_whole)
            if game.post.sources_of(seat) <= set(clock.heard):
                clock.expired = True
                late.append(game.match.names()[seat])
                _expire(mailing, seat, deadline.then)
        elif mailing.now >= end - deadline.remind and not clock.reminded:
            clock.reminded = True
            mailing.tell(seat, Phrase("mail.deadline.reminder"))
            mailing.show_turn(seat)
    return late


def _expire(mailing: Mailing, seat: int, then: OnDeadline) -> None:
    match = mailing.game.match
    if then == "wait":
        mailing.tell(seat, Phrase("mail.deadline.overdue"))
        mailing.show_turn(seat)
    else:
        mailing.acknowledge(seat, match.step + 1)
        match.play(seat, match.bot_orders(seat) if then == "bot" else match.idle_orders(seat), by="deadline")
