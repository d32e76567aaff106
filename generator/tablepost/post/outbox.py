"""What a change to a game owes to whom. It is queued in the game's own file, so one save keeps both."""

import base64
import os
from collections.abc import Iterator
from contextlib import contextmanager

from tablepost.markup.document import Code, Inlines, Strong, plain
from tablepost.markup.words import Phrase, Words
from tablepost.reports.report import Report
from tablepost.reports.story import receipt
from tablepost.store.hosted_game import HostedGame
from tablepost.store.post_state import Channel, Letter, Note

MOST_HELD_NOTES = 20


class Mailing:
    """Gathers one letter for each reader during a change. `close` adds the reports that are due, and queues all."""

    def __init__(self, game: HostedGame, now: float) -> None:
        self.game = game
        self.now = now
        self.questions: list[str] = []  # for the host's screen
        # Letters that no transport carries, by seat; under None, what is for all such seats.
        self.by_hand: dict[int | None, Letter] = {}
        self._waiting_seat: int | None = None
        self._acknowledged: set[tuple[int, int]] = set()
        self._drafts: dict[tuple[Channel, int | None, str | None], Letter] = {}

    @contextmanager
    def answering_at_once(self, seat: int | None) -> Iterator[None]:
        """Meanwhile, what that seat is told goes into `by_hand`, however the seat is reached."""
        self._waiting_seat = seat
        try:
            yield
        finally:
            self._waiting_seat = None

    def to(self, seat: int) -> Letter:
        channel = self._channel_of(seat)
        return self._by_hand(seat) if channel is None else self._draft(channel, seat)

    @property
    def has_letters(self) -> bool:
        return bool(self._drafts or self.by_hand)

    def has_letter(self, seat: int) -> bool:
        return seat in self.by_hand or any(letter.seat == seat for letter in self._drafts.values())

    def tell(self, seat: int, *lines: Phrase | Inlines) -> Letter:
        return self._with_notes(self.to(seat), *lines)

    def show_turn(self, seat: int) -> None:
        letter = self.to(seat)
        if letter.body == "notes":
            letter.body = "turn"

    def acknowledge(self, seat: int, step: int) -> None:
        """A receipt for the seat's own step. `step` may be one that is about to be played for it."""
        letter, match = self.to(seat), self.game.match
        if step <= match.step and match.log[step].by == "player" and (seat, step) not in self._acknowledged:
            self._acknowledged.add((seat, step))
            self.tell(seat, *receipt(match, seat, step, self.game.lang_of(seat)))
        if letter.body in ("notes", "turn"):
            letter.body, letter.since = "receipt", step

    def report(self, seat: int) -> None:
        """The whole report, with all that the seat has yet to be told."""
        contact, letter = self.game.post.contacts[seat], self.to(seat)
        if self._channel_of(seat) is None:
            self._fill(letter, self.game.match.step)
            return
        if letter.body != "report":
            self._fill(letter, contact.told)
        contact.told = self.game.match.step

    def tell_all(
        self, line: Phrase, *, but: int | None = None, in_topic_already: bool = False, can_wait: bool = False
    ) -> None:
        """What `can_wait` goes with the next mail of those who want few."""
        post = self.game.post
        for seat in self.readers():
            if seat == but or post.follows_topic(seat):
                continue
            if can_wait and post.contacts[seat].notify == "turn":
                held = post.contacts[seat].held_notes
                held[:] = [*held[-MOST_HELD_NOTES:], _stored(Words(self.game.lang_of(seat)).of(line))]
            else:
                self.tell(seat, line)
        if post.forum is not None and not in_topic_already:
            self.tell_topic(line)
        elif self.game.reached_by_hand():
            self._with_notes(self._by_hand(None), line)

    def tell_host(self, *lines: Phrase) -> None:
        header, address = self.game.match.header, self.game.post.host_address
        if address is not None:
            self._with_notes(self._draft("mail", None, address), *lines)
        elif header.host is not None and header.host in self.readers():
            self.tell(header.host, *lines)

    def tell_topic(self, line: Phrase) -> Letter:
        return self._with_notes(self._draft("topic", None), line)

    def readers(self) -> list[int]:
        seats = enumerate(self.game.match.seats())
        return [index for index, seat in seats if not seat.bot and self.game.post.channel_of(index) is not None]

    def close(self) -> None:
        game, post = self.game, self.game.post
        self._add_public_reports()
        for seat in self.readers():
            self._add_private_report(seat)
        if post.forum is not None or self.readers():
            post.receipted = game.match.step
        for letter in sorted(self._drafts.values(), key=lambda letter: letter.seat is not None):
            post.letters += 1
            letter.number, letter.step = post.letters, game.match.step
            post.outbox.append(letter)
            proposal = None if letter.seat is None else post.contacts[letter.seat].proposal
            if proposal is not None and proposal.letter != letter.id:
                proposal.overtaken = True
        for letter in self.by_hand.values():
            letter.step = game.match.step
        self._drafts.clear()

    def _channel_of(self, seat: int) -> Channel | None:
        return None if seat == self._waiting_seat else self.game.post.channel_of(seat)

    def _draft(self, channel: Channel, seat: int | None, address: str | None = None) -> Letter:
        return self._drafts.setdefault((channel, seat, address), Letter(channel, seat, address, os.urandom(4).hex()))

    def _by_hand(self, seat: int | None) -> Letter:
        return self.by_hand.setdefault(seat, Letter("topic" if seat is None else "message", seat))

    def _with_notes(self, letter: Letter, *lines: Phrase | Inlines) -> Letter:
        words = Words(self.game.lang_of(letter.seat))
        letter.notes += [_stored(words.of(line) if isinstance(line, Phrase) else line) for line in lines]
        return letter

    def _fill(self, letter: Letter, told: int) -> None:
        letter.body, letter.since, letter.starts_clock = "report", min(told + 1, self.game.match.step), True

    def _add_public_reports(self) -> None:
        post, step = self.game.post, self.game.match.step
        if post.forum is not None and self._is_news(post.forum.told):
            self._fill(letter := self._draft("topic", None), post.forum.told)
            letter.guide = post.forum.told < 0
            post.forum.told = step
        if post.discord is not None and self._is_news(post.discord.told):
            self._fill(self._draft("discord", None), post.discord.told)
            post.discord.told = step
        for watcher in post.watchers:
            if self._is_news(watcher.told):
                self._fill(self._draft("mail", None, watcher.address), watcher.told)
                watcher.told = step

    def _add_private_report(self, seat: int) -> None:
        match, post = self.game.match, self.game.post
        contact = post.contacts[seat]
        if not contact.welcomed:
            if contact.address is not None and contact.secret is None:
                contact.secret = base64.b32encode(os.urandom(10)).decode().lower()
            self.report(seat)
            contact.welcomed = self.to(seat).guide = True
            self.to(seat).rules = contact.address is not None
        elif contact.notify == "turn" and not post.follows_topic(seat):
            self._add_report_if_asked(seat)
        elif not self._is_news(contact.told):
            self._add_receipts(seat)
        elif not post.follows_topic(seat) or self._has_secret_news(seat, contact.told + 1):
            self.report(seat)
        else:
            contact.told = match.step
        if contact.held_notes and (letter := self._drafts.get(("mail", seat, None))):
            letter.notes, contact.held_notes = letter.notes + contact.held_notes, []

    def _add_receipts(self, seat: int) -> None:
        for entry in self.game.match.log[self.game.post.receipted + 1 :]:
            if entry.seat == seat and entry.kind in ("orders", "phrase") and entry.by != "auto":
                self.acknowledge(seat, entry.step)

    def _add_report_if_asked(self, seat: int) -> None:
        """Any other letter that the seat is sent tells the steps that it has missed, too."""
        match, contact = self.game.match, self.game.post.contacts[seat]
        if contact.told >= match.step:
            return
        self._add_receipts(seat)
        status, told = match.status(), max(contact.told, 0)
        was_asked = match.log[told].prompt == match.prompt and seat in match.status(told).waiting
        letter = self._drafts.get(("mail", seat, None))
        if status.over or (seat in status.waiting and not was_asked) or (letter and self._is_news(contact.told)):
            self.report(seat)
        elif letter is not None:
            if letter.body != "report":
                letter.body, letter.since = "receipt", contact.told + 1
            contact.told = match.step

    def _is_news(self, told: int) -> bool:
        """Whether everybody must hear of the steps after `told`."""
        match = self.game.match
        if told < 0 or told >= match.step:
            return told < 0
        by_the_host = any(entry.kind in ("replace", "give") and entry.by is None for entry in match.log[told + 1 :])
        events = (event for entry in match.log[told + 1 :] for event in entry.events)
        is_seen = match.game.tells_every_step and any(event.audience is None for event in events)
        return match.log[told].prompt != match.prompt or by_the_host or is_seen or match.status().over

    def _has_secret_news(self, seat: int, since: int) -> bool:
        report = Report(self.game.match, self.game.name, seat, self.game.lang_of(seat))
        return report.has_new_secrets(since) or report.has_private_events(since)


def _stored(line: Inlines) -> Note:
    return [
        (
            "code" if isinstance(part, Code) else "strong" if isinstance(part, Strong) else "text",
            _storable(plain([part])),
        )
        for part in line
    ]


def _storable(text: str) -> str:
    return text.encode(errors="replace").decode()


def restored(note: Note) -> Inlines:
    return [Code(text) if style == "code" else Strong([text]) if style == "strong" else text for style, text in note]
