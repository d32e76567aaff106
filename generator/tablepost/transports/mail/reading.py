"""Deciding whose a mail is, and which of our mails it answers."""

import hmac
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from tablepost.markup.words import Phrase
from tablepost.post.answer import Arrival
from tablepost.post.outbox import Mailing
from tablepost.store.post_state import Post
from tablepost.transports.mail.boxes import Inbox, Waiting
from tablepost.transports.mail.incoming import MOST_MAIL_BYTES, Envelope, TangledMail, text_of
from tablepost.transports.mail.tokens import Token, tokens_in
from tablepost.transports.protocol import Incoming, PassView

_MOST_BOUNCE_BYTES = 2_000_000


def read_inbox(run: PassView, inbox: Inbox) -> Iterator[Incoming]:
    with inbox.opened():
        for mail in inbox.waiting():
            tokens = mail.envelope.tokens
            if not tokens and mail.envelope.is_bounce and mail.size <= _MOST_BOUNCE_BYTES:
                with run.catching_errors():
                    tokens = tokens_in(inbox.fetch(mail)[:100_000].decode("ascii", errors="replace"))
            # An old thread may have been used for a new game: the likeliest token says which is meant.
            if tokens and tokens[0].game in run.games:
                path, post = run.games[tokens[0].game]
                with run.catching_errors(path):
                    yield from _sorted(run, path, post, [each for each in tokens if each.game == post.key], inbox, mail)
    for trouble in inbox.unread:
        run.fail(trouble)


def _sorted(
    run: PassView, path: Path, post: Post, tokens: Sequence[Token], inbox: Inbox, mail: Waiting
) -> Iterator[Incoming]:
    envelope, mark = mail.envelope, partial(inbox.mark, mail)
    if not _seats_of(post, tokens):
        run.news.append(f"{path.stem}: a mail with no valid secret was ignored.")
        mark()
    elif envelope.is_bounce:
        yield Incoming(path, partial(_note_bounce, tokens), mark)
    elif envelope.is_automatic:
        run.news.append(f"{path.stem}: an automatic mail was ignored.")
        mark()
    else:
        # Nothing but the header of a stranger's mail is ever read.
        text = _text(inbox, mail) if _senders_seat(post, tokens, envelope) is not None else None
        yield Incoming(path, partial(_admit, tokens, envelope, text), mark)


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
        return f"mail to {mailing.game.match.names()[seat]} bounced"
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
    if digest in post.seen:
        return None
    post.seen.append(digest)
    post.contacts[seat].bounced = None
    letter, prompt = envelope.answered(post.key)
    return Arrival(seat, text, prompt=prompt, letter=letter, message_id=envelope.message_id)
