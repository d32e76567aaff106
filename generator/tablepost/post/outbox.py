"""What a change to a game owes to whom. It is queued in the game's own file, so one save keeps both."""

import base64
import os

from tablepost.markup.document import Code, Inlines, Strong, plain
from tablepost.markup.words import Phrase, Words
from tablepost.store.hosted_game import HostedGame
from tablepost.store.post_state import Channel, Letter, Note


class Mailing:
    """Gathers one letter for each reader during a change. `close` adds the reports that are due, and queues all."""

    def __init__(self, game: HostedGame, now: float) -> None:
        self.game = game
        self.now = now
        self._drafts: dict[tuple[Channel, int | None], Letter] = {}

    def to(self, seat: int) -> Letter:
        """For a seat that only the host can reach, a letter that goes nowhere."""
        channel = self.game.post.channel_of(seat)
        return Letter("mail", seat) if channel is None else self._draft(channel, seat)

    def tell(self, seat: int, *lines: Phrase | Inlines) -> Letter:
        letter, words = self.to(seat), Words(self.game.lang_of(seat))
        letter.notes += [_stored(words.of(line) if isinstance(line, Phrase) else line) for line in lines]
        return letter

    def show_turn(self, seat: int) -> None:
        letter = self.to(seat)
        if letter.body == "notes":
            letter.body = "turn"

    def acknowledge(self, seat: int, step: int) -> None:
        letter = self.to(seat)
        if letter.body in ("notes", "turn"):
            letter.body, letter.since = "receipt", step

    def report(self, seat: int) -> None:
        """The whole report, with all that the seat has yet to be told."""
        contact, letter = self.game.post.contacts[seat], self.to(seat)
        if letter.body != "report":
            self._fill(letter, contact.told)
        contact.told = self.game.match.step

    def tell_all(self, line: Phrase, *, but: int | None = None, in_topic_already: bool = False) -> None:
        post = self.game.post
        for seat in self.readers():
            if seat != but and not post.follows_topic(seat):
                self.tell(seat, line)
        if post.forum is not None and not in_topic_already:
            self.to_topic().notes.append(_stored(Words(self.game.match.header.lang).of(line)))

    def to_topic(self) -> Letter:
        return self._draft("topic", None)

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
            letter.id, letter.number = os.urandom(4).hex(), post.letters
            letter.queued, letter.step = self.now, game.match.step
            post.outbox.append(letter)
        self._drafts.clear()

    def _draft(self, channel: Channel, seat: int | None) -> Letter:
        return self._drafts.setdefault((channel, seat), Letter(channel, seat))

    def _fill(self, letter: Letter, told: int) -> None:
        letter.body, letter.since, letter.starts_clock = "report", min(told + 1, self.game.match.step), True

    def _add_public_reports(self) -> None:
        forum, discord = self.game.post.forum, self.game.post.discord
        if forum is not None and self._is_news(forum.told):
            self._fill(self.to_topic(), forum.told)
            self.to_topic().guide = forum.told < 0
            forum.told = self.game.match.step
        if discord is not None and self._is_news(discord.told):
            self._fill(self._draft("discord", None), discord.told)
            discord.told = self.game.match.step

    def _add_private_report(self, seat: int) -> None:
        match, post = self.game.match, self.game.post
        contact = post.contacts[seat]
        if not contact.welcomed:
            if contact.address is not None and contact.secret is None:
                contact.secret = base64.b32encode(os.urandom(10)).decode().lower()
            self.report(seat)
            contact.welcomed = self.to(seat).guide = True
            self.to(seat).rules = contact.address is not None
        elif not self._is_news(contact.told):
            for entry in match.log[post.receipted + 1 :]:
                if entry.seat == seat and entry.kind in ("orders", "phrase") and entry.by != "auto":
                    self.acknowledge(seat, entry.step)
        elif not post.follows_topic(seat) or self._has_secret_news(seat, contact.told + 1):
            self.report(seat)
        else:
            contact.told = match.step

    def _is_news(self, told: int) -> bool:
        """Whether everybody must hear of the steps after `told`."""
        match = self.game.match
        if told < 0 or told >= match.step:
            return told < 0
        by_the_host = any(entry.kind == "replace" and entry.by is None for entry in match.log[told + 1 :])
        return match.log[told].prompt != match.prompt or by_the_host or match.status().over

    def _has_secret_news(self, seat: int, since: int) -> bool:
        from tablepost.reports.report import Report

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
