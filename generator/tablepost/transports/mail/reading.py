"""Deciding whose a mail is, and which of our mails it answers."""

import hmac
import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

from tablepost.markup.words import Phrase
from tablepost.post.answer import Arrival
from tablepost.post.deadlines import running_clock, waited_for
from tablepost.post.outbox import Mailing
from tablepost.store.post_state import Clock, Post
from tablepost.transports.asking import ask
from tablepost.transports.mail.boxes import BOUNCE_BYTES_READ, Inbox, Waiting, tokens_of
from tablepost.transports.mail.incoming import MOST_MAIL_BYTES, Envelope, TangledMail, text_of
from tablepost.transports.mail.index import Entry, seal
from tablepost.transports.mail.tokens import Token
from tablepost.transports.protocol import Incoming, PassView
from tablepost.transports.restoring import RESTORED_TO_ITS_START, note_restored

_ONLY_DELAYED = re.compile(rb"^Action: *delayed", re.I | re.M)


def read_inbox(run: PassView, inbox: Inbox) -> Iterator[Incoming]:
    games = {key: _GameMail(run, inbox, path, post) for key, (path, post) in run.games.items()}
    with inbox.opened():
        for mail in inbox.waiting(lambda entry: entry.game in games and games[entry.game].wants(entry)):
            with run.catching_errors():
                # An old thread may have been used for a new game: the likeliest token says which is meant.
                if (tokens := tokens_of(inbox, mail)) and tokens[0].game in games:
                    games[tokens[0].game].add(mail, tokens)
        for game in games.values():
            yield from game.incoming()
    for trouble in inbox.unread:
        run.fail(trouble)


class _GameMail:
    """One game's share of the mailbox."""

    def __init__(self, run: PassView, inbox: Inbox, path: Path, post: Post) -> None:
        self.run, self.inbox, self.path, self.post = run, inbox, path, post
        self._taken = set(post.taken)
        self._seals = {seal(each.secret, each.address or "") for each in post.contacts if each.secret}
        self._mails: list[tuple[Waiting, list[Token]]] = []
        self._was_played = False
        self._is_known_to_be_behind = False

    def wants(self, entry: Entry) -> bool:
        """A mail that is marked is wanted only if the game should know of it, and does not."""
        self._was_played |= entry.is_marked and bool(entry.seals)
        return not entry.is_marked or (entry.id not in self._taken and not self._seals.isdisjoint(entry.seals))

    def add(self, mail: Waiting, tokens: Sequence[Token]) -> None:
        if self.wants(Entry.of(mail.envelope, tokens, is_marked=mail.is_marked)):
            self._mails.append((mail, [token for token in tokens if token.game == self.post.key]))

    def incoming(self) -> Iterator[Incoming]:
        if self._was_played and not self.post.letters:
            self.run.fail(RESTORED_TO_ITS_START, self.path)
        # The first release noted a mail in `seen` alone.
        is_older = bool(self.post.seen) and not self._taken
        if marked := [mail.envelope.id for mail, _ in self._mails if mail.is_marked]:
            yield Incoming(self.path, partial(_take_as_known if is_older else self._note_lost, marked))
        for mail, tokens in self._mails:
            if not (mail.is_marked and is_older):
                with self.run.catching_errors(self.path):
                    yield from self._sorted(mail, tokens)

    def _sorted(self, mail: Waiting, tokens: Sequence[Token]) -> Iterator[Incoming]:
        envelope, inbox, path = mail.envelope, self.inbox, self.path
        mark: Callable[[], None] = (lambda: None) if mail.is_marked else partial(inbox.mark, mail)
        if not _seats_of(self.post, tokens):
            self.run.news.append(f"{path.stem}: a mail with no valid secret was ignored.")
            mark()
        elif envelope.is_bounce:
            is_delay = bool(_ONLY_DELAYED.search(inbox.fetch(mail, BOUNCE_BYTES_READ)))
            yield Incoming(path, partial(_note_delay if is_delay else _note_bounce, tokens), mark)
        elif envelope.is_automatic:
            self.run.news.append(f"{path.stem}: an automatic mail was ignored.")
            mark()
        else:
            # Nothing but the header of a stranger's mail is ever read.
            text = _text(inbox, mail) if _senders_seat(self.post, tokens, envelope) is not None else None
            yield Incoming(path, partial(self._admit, tokens, envelope, text), mark)

    def _note_lost(self, ids: Sequence[str], mailing: Mailing) -> None:
        # Another pass may have taken them since this one began.
        if not set(ids) <= set(mailing.game.post.taken):
            self._note_behind(mailing)

    def _note_behind(self, mailing: Mailing) -> None:
        if not self._is_known_to_be_behind:
            self._is_known_to_be_behind = True
            note_restored(mailing, "the mailbox")

    def _admit(
        self, tokens: Sequence[Token], envelope: Envelope, text: str | None, mailing: Mailing
    ) -> Arrival | str | None:
        admitted = _admit(tokens, envelope, text, mailing)
        if isinstance(admitted, Arrival) and admitted.letter and (admitted.prompt or 0) > mailing.game.match.prompt:
            self._note_behind(mailing)
        return admitted


def _take_as_known(ids: Sequence[str], mailing: Mailing) -> None:
    mailing.game.post.taken = list(dict.fromkeys([*mailing.game.post.taken, *ids]))


def _text(inbox: Inbox, mail: Waiting) -> str | None:
    try:
        return text_of(inbox.fetch(mail)) if mail.size <= MOST_MAIL_BYTES else None
    except TangledMail:
        return None


def _seats_of(post: Post, tokens: Sequence[Token]) -> list[int]:
    return [
        seat
        for token in tokens
        for seat, contact in enumerate(post.contacts)
        if contact.secret is not None and hmac.compare_digest(contact.secret.encode(), token.secret.encode())
    ]


def _senders_seat(post: Post, tokens: Sequence[Token], envelope: Envelope) -> int | None:
    seats = _seats_of(post, tokens)
    return next((seat for seat in seats if (post.contacts[seat].address or "").lower() == envelope.sender), None)


def _note_bounce(tokens: Sequence[Token], mailing: Mailing) -> str | None:
    for seat in _seats_of(mailing.game.post, tokens)[:1]:
        mailing.game.post.contacts[seat].bounced = mailing.now
        mailing.game.post.contacts[seat].clock = None
        return f"mail to {mailing.game.match.names()[seat]} bounced"
    return None


def _note_delay(tokens: Sequence[Token], mailing: Mailing) -> str | None:
    for seat in _seats_of(mailing.game.post, tokens)[:1]:
        if (clock := running_clock(mailing.game, seat)) is not None and not clock.expired:
            mailing.game.post.contacts[seat].clock = Clock(clock.prompt, mailing.now)
        return f"mail to {mailing.game.match.names()[seat]} is delayed"
    return None


def _admit(tokens: Sequence[Token], envelope: Envelope, text: str | None, mailing: Mailing) -> Arrival | str | None:
    """The secret is checked again under the game's lock, since the host may have just changed it."""
    post, names = mailing.game.post, mailing.game.match.names()
    seat = _senders_seat(post, tokens, envelope)
    if seat is None:
        for owner in _seats_of(post, tokens)[:1]:
            if not post.contacts[owner].warned:
                post.contacts[owner].warned = True
                mailing.tell(owner, Phrase("mail.other_address"))
            return f"a mail with {names[owner]}'s secret came from another address, and was ignored"
        return None
    digest = envelope.digest(seat, text or "")
    _take_as_known([envelope.id], mailing)
    if digest in post.seen:
        return None
    post.seen.append(digest)
    if post.contacts[seat].bounced is not None and seat in waited_for(mailing.game):
        ask(mailing, seat)
    post.contacts[seat].bounced = None
    letter, prompt = envelope.answered(post.key)
    return Arrival(seat, text, prompt=prompt, letter=letter, message_id=envelope.message_id)
