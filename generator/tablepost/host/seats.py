"""What a host may change about how one player is reached: `seat`."""

import re
import time
from pathlib import Path
from typing import NamedTuple

from tablepost.errors import TablepostError, hint, quoted
from tablepost.markup.words import Words
from tablepost.messages.quoting import narrow
from tablepost.post.deadlines import set_holiday
from tablepost.post.times import DAY, checked_zone, holiday_end, moment
from tablepost.store.hosted_game import HostedGame, changing
from tablepost.store.post_state import Notify

# Takes away an address, an account, a deadline or the like.
NONE = ("none", "off")
LONGEST_DEADLINE = 365 * DAY

_ADDRESS = re.compile(r"[A-Za-z0-9.!#$%&'*+/=?^_`{|}~-]{1,64}@[A-Za-z0-9-]{1,63}(?:\.[A-Za-z0-9-]{1,63}){0,8}")
_ACCOUNT = re.compile(r"\w[\w.-]{0,59}")


class SeatChange(NamedTuple):
    """As typed. None leaves a thing as it is."""

    address: str | None = None
    new_secret: bool = False
    lang: str | None = None
    zone: str | None = None
    account: str | None = None
    auto: str | None = None
    holiday: str | None = None
    notify: Notify | None = None
    discord_id: str | None = None


def checked_address(typed: str) -> str:
    address = narrow(typed).strip()
    if not _ADDRESS.fullmatch(address) or "=?" in address:
        raise TablepostError(f"{quoted(typed)} is not a mail address such as aki@example.org.")
    return address


def checked_account(typed: str) -> str:
    account = typed.strip().removeprefix("@")
    if not _ACCOUNT.fullmatch(account):
        raise TablepostError(f"{quoted(typed)} is not a forum user name, which has only letters, digits, _ . and -.")
    return account


def _discord_id(typed: str) -> int:
    if not (found := re.fullmatch(r"(?:<@!?)?([0-9]{17,19})>?", typed.strip())):
        raise TablepostError(f"{quoted(typed)} is not a Discord user's id, which has 17 to 19 digits.")
    return int(found[1])


def change_seat(path: Path, player: str, change: SeatChange) -> str:
    with changing(path) as game:
        seat = game.match.seat_of(player)
        link = game.post.contacts[seat].link
        if change != SeatChange():
            change_contact(game, seat, change)
            game.save()
        ended = link not in (None, game.post.contacts[seat].link)
        note = "\nThe seat's link has ended. `tablepost links` gives the new one." * ended
        return _seat_described(game, seat) + note


def change_contact(game: HostedGame, seat: int, change: SeatChange) -> None:
    post, contact = game.post, game.post.contacts[seat]
    before = (contact.address, contact.account)
    if change.address is not None:
        contact.address = None if change.address.lower() in NONE else checked_address(change.address)
    if change.account is not None:
        account = None if change.account.lower() in NONE else checked_account(change.account)
        others = [(other.account or "").casefold() for other in post.contacts if other is not contact]
        if account is not None and account.casefold() in others:
            raise TablepostError(f"Another seat has the account {quoted(account)}, and posts could not be told apart.")
        if account != contact.account:
            contact.account, contact.account_id, contact.conversation = account, None, None
    if change.new_secret and contact.address is None and contact.link is None:
        raise TablepostError(f"{game.match.names()[seat]} has no mail address, and so no secret. Give --address.")
    # A mailbox or an account that the player has left still holds the link.
    has_moved = any(old not in (None, new) for old, new in zip(before, (contact.address, contact.account), strict=True))
    if change.new_secret or has_moved:
        contact.link = None
    if change.new_secret or before != (contact.address, contact.account):
        start_afresh(game, seat, keep_secret=not change.new_secret and before[0] == contact.address)
    if change.discord_id is not None:
        contact.discord_id = None if change.discord_id.lower() in NONE else _discord_id(change.discord_id)
    contact.lang = change.lang or contact.lang
    contact.notify = change.notify or contact.notify
    if change.zone is not None:
        contact.zone = checked_zone(change.zone)
    if change.auto is not None:
        contact.auto = [] if change.auto.lower() in NONE else _routines(game, change.auto)
        contact.wishes = {name: wishes for name, wishes in contact.wishes.items() if name in contact.auto}
    if change.holiday is not None:
        now = time.time()
        until = holiday_end(change.holiday, now, game.zone_of(seat))
        if change.holiday.lower() not in NONE and (until is None or not now < until < now + LONGEST_DEADLINE):
            raise TablepostError(f"{quoted(change.holiday)} is not a holiday within a year, such as 7d or 2030-08-31.")
        set_holiday(contact, until, now)


def start_afresh(game: HostedGame, seat: int, *, keep_secret: bool) -> None:
    """The next pass writes to the seat as if for the first time, with the steps that it may have missed."""
    contact = game.post.contacts[seat]
    unsent = [letter for letter in game.post.outbox if letter.seat == seat]
    contact.told = min([contact.told, *(letter.since - 1 for letter in unsent if letter.body == "report")])
    game.post.outbox = [letter for letter in game.post.outbox if letter.seat != seat]
    contact.welcomed, contact.clock, contact.answers = False, None, {}
    if not keep_secret:
        contact.secret, contact.thread, contact.warned, contact.bounced = None, [], False, None


def _routines(game: HostedGame, typed: str) -> list[str]:
    known, named = game.match.game.routines, typed.lower().replace(",", " ").split()
    for name in named:
        if name not in known:
            raise TablepostError(f"This game has no routine choice {quoted(name)}.{hint(name, known)}")
    return [name for name in known if name in named]


def _seat_described(game: HostedGame, seat: int) -> str:
    contact, away = game.post.contacts[seat], game.post.contacts[seat].away_until or 0
    facts = {
        "Address": contact.address,
        "Forum account": contact.account,
        "Pinged on Discord": contact.discord_id,
        "Language": game.lang_of(seat),
        "Time zone": game.zone_of(seat),
        "Mailed": contact.address and {"turn": "when asked something", "all": "at every question"}[contact.notify],
        "Left to the bot": ", ".join(contact.auto),
        "Away until": away > time.time() and moment(away, game.zone_of(seat), Words("en")),
    }
    lines = [game.match.names()[seat], *(f"  {name}: {fact}" for name, fact in facts.items() if fact)]
    if game.post.channel_of(seat) is not None and not contact.welcomed and not game.match.seats()[seat].bot:
        new_secret = contact.address is not None and contact.secret is None
        lines.append("The next pass sends a first message" + (", with a new secret." if new_secret else "."))
    return "\n".join(lines)
