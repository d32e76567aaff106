"""Deciding whose a mail is, and handing it to the clerk."""

import hmac
from collections.abc import Sequence
from pathlib import Path

from tablepost.markup.words import Phrase
from tablepost.post.handler import Clerk
from tablepost.post.outbox import Mailing
from tablepost.store.post_state import Post
from tablepost.transports.mail.boxes import Inbox, Waiting
from tablepost.transports.mail.incoming import MOST_MAIL_BYTES, Envelope, Unreadable, text_of
from tablepost.transports.mail.tokens import Token, tokens_in
from tablepost.transports.polling import Pass

_MOST_BOUNCE_BYTES = 2_000_000


def read_inbox(run: Pass, inbox: Inbox) -> None:
    with run.minding(), inbox.opened():
        for mail in inbox.waiting():
            tokens = mail.envelope.tokens
            if not tokens and mail.envelope.is_bounce and mail.size <= _MOST_BOUNCE_BYTES:
                with run.minding():
                    tokens = tokens_in(inbox.fetch(mail)[:100_000].decode("ascii", errors="replace"))
            # An old thread may have been used for a new game: the likeliest token says which is meant.
            if tokens and tokens[0].game in run.games:
                path, post = run.games[tokens[0].game]
                with run.minding(path):
                    _take(run, path, post, [each for each in tokens if each.game == post.key], inbox, mail)
                    inbox.mark(mail)
    for trouble in inbox.unread:
        run.fail(trouble)


def _take(run: Pass, path: Path, post: Post, tokens: Sequence[Token], inbox: Inbox, mail: Waiting) -> None:
    envelope = mail.envelope
    if not _seats_of(post, tokens):
        run.news.append(f"{path.stem}: a mail with no valid secret was ignored.")
    elif envelope.is_bounce:
        run.take(path, lambda mailing, _: _note_bounce(mailing, tokens))
    elif envelope.is_automatic:
        run.news.append(f"{path.stem}: an automatic mail was ignored.")
    else:
        # Nothing but the header of a stranger's mail is ever read.
        text = _text(inbox, mail) if _senders_seat(post, tokens, envelope) is not None else None
        run.take(path, lambda mailing, failed: _act(mailing, tokens, envelope, text, failed))


def _text(inbox: Inbox, mail: Waiting) -> str | None:
    try:
        return text_of(inbox.fetch(mail)) if mail.size <= MOST_MAIL_BYTES else None
    except Unreadable:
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


def _note_bounce(mailing: Mailing, tokens: Sequence[Token]) -> str | None:
    for seat in _seats_of(mailing.game.post, tokens)[:1]:
        mailing.game.post.contacts[seat].bounced = mailing.now
        return f"mail to {mailing.game.match.names()[seat]} bounced"
    return None


def _act(mailing: Mailing, tokens: Sequence[Token], envelope: Envelope, text: str | None, failed: bool) -> str | None:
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
    clerk = Clerk(mailing, seat, message_id=envelope.message_id)
    if failed or text is None:
        return f"{names[seat]}: {clerk.turn_away('mail.failed' if failed else 'mail.too_large')}"
    return f"{names[seat]}: {clerk.take(text)}"
