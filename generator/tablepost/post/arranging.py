"""What a host may change about how a game is played by post: `seat` and `configure`."""

import re
import time
from pathlib import Path
from typing import NamedTuple, cast

from tablepost.errors import TablepostError, hint, quoted
from tablepost.markup.words import Phrase, Words
from tablepost.post.deadlines import set_holiday, waited_for
from tablepost.post.desk import HostedGame, changing
from tablepost.post.outbox import Mailing
from tablepost.post.quoting import narrow
from tablepost.post.settings import Deadline, Discord, Forum, OnDeadline
from tablepost.post.times import DAY, MINUTE, checked_zone, holiday_end, length_text, moment, read_length

# Takes away an address, an account, a deadline or the like.
NONE = ("none", "off")
LONGEST_DEADLINE = 365 * DAY

_ADDRESS = re.compile(r"[A-Za-z0-9.!#$%&'*+/=?^_`{|}~-]{1,64}@[A-Za-z0-9-]{1,63}(?:\.[A-Za-z0-9-]{1,63}){0,8}")
_ACCOUNT = re.compile(r"\w[\w.-]{0,59}")
_TOPIC = re.compile(r"(?:https?://\S+?/t/(?:(?![0-9]+(?:[/?#]|$))[^/\s]+/)?)?([1-9][0-9]{0,11})(?:[/?#]\S*)?")


class SeatChange(NamedTuple):
    """As typed. None leaves a thing as it is."""

    address: str | None = None
    new_secret: bool = False
    lang: str | None = None
    zone: str | None = None
    account: str | None = None
    auto: str | None = None
    holiday: str | None = None


class Terms(NamedTuple):
    """As typed. None leaves a thing as it is."""

    deadline: str | None = None
    remind: str | None = None
    on_deadline: str | None = None
    zone: str | None = None
    topic: str | None = None
    category: int | None = None
    discord: str | None = None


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


def change_seat(path: Path, player: str, change: SeatChange, now: float | None = None) -> str:
    with changing(path) as game:
        seat = game.match.seat_of(player)
        if change != SeatChange():
            change_contact(game, seat, change, now)
            game.save(now)
        return _seat_described(game, seat, time.time() if now is None else now)


def change_contact(game: HostedGame, seat: int, change: SeatChange, now: float | None = None) -> None:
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
    if change.new_secret and contact.address is None:
        raise TablepostError(f"{game.match.names()[seat]} has no mail address, and so no secret. Give --address.")
    if change.new_secret or before != (contact.address, contact.account):
        _start_afresh(game, seat, keep_secret=not change.new_secret and before[0] == contact.address)
    contact.lang = change.lang or contact.lang
    if change.zone is not None:
        contact.zone = checked_zone(change.zone)
    if change.auto is not None:
        contact.auto = [] if change.auto.lower() in NONE else _routines(game, change.auto)
    if change.holiday is not None:
        now = time.time() if now is None else now
        until = holiday_end(change.holiday, now, game.zone_of(seat))
        if change.holiday.lower() not in NONE and (until is None or not now < until < now + LONGEST_DEADLINE):
            raise TablepostError(f"{quoted(change.holiday)} is not a holiday within a year, such as 7d or 2030-08-31.")
        set_holiday(contact, until, now)


def _start_afresh(game: HostedGame, seat: int, *, keep_secret: bool) -> None:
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


def configure(path: Path, terms: Terms, *, drop_unsent: bool = False, now: float | None = None) -> str:
    with changing(path) as game:
        deadline, mailing = game.post.deadline, Mailing(game, time.time() if now is None else now)
        if drop_unsent:
            game.post.outbox = [letter for letter in game.post.outbox if letter.failure is None]
        change_terms(game, terms)
        if game.post.deadline != deadline:
            _restart_clocks(mailing)
        if drop_unsent or terms != Terms():
            mailing.close()
            game.save(now)
        return _terms_described(game)


def _restart_clocks(mailing: Mailing) -> None:
    """Nobody may miss a deadline of which they were never told."""
    for seat in waited_for(mailing.game):
        contact = mailing.game.post.contacts[seat]
        contact.clock = None
        if contact.welcomed:
            key = "mail.deadline.lifted" if mailing.game.post.deadline is None else "mail.deadline.changed"
            mailing.tell(seat, Phrase(key)).starts_clock = True
            mailing.show_turn(seat)


def change_terms(game: HostedGame, terms: Terms) -> None:
    post = game.post
    post.deadline = _deadline(post.deadline, terms)
    if terms.zone is not None:
        post.zone = checked_zone(terms.zone)
    if terms.category is not None and (terms.topic or "").lower() != "new":
        raise TablepostError("--category says where `--topic new` is opened, and needs it.")
    if terms.topic is not None:
        _move_to(game, _forum(terms.topic, terms.category))
    if terms.discord is not None:
        if not re.fullmatch(r"[\w-]{1,40}", terms.discord):
            raise TablepostError(
                "--discord takes a webhook's name in your settings, never its address, which is secret."
            )
        if terms.discord.lower() in NONE:
            post.discord, post.outbox = None, [letter for letter in post.outbox if letter.channel != "discord"]
        else:
            post.discord = Discord(terms.discord, -1 if post.discord is None else post.discord.told)


def _deadline(old: Deadline | None, terms: Terms) -> Deadline | None:
    if (terms.deadline or "").lower() in NONE or (terms.deadline is None and old is None):
        if terms.remind is not None or terms.on_deadline is not None:
            raise TablepostError("--remind and --on-deadline need a --deadline, such as 48h.")
        return None
    seconds = old.seconds if old is not None and terms.deadline is None else _length(terms.deadline or "", "--deadline")
    remind = old.remind if old is not None and old.remind < seconds else seconds // 4
    if terms.remind is not None:
        remind = 0 if terms.remind.lower() in NONE else _length(terms.remind, "--remind")
    if remind >= seconds:
        raise TablepostError("--remind says how long before the deadline a reminder is sent, so it must be shorter.")
    return Deadline(seconds, remind, cast(OnDeadline, terms.on_deadline or ("wait" if old is None else old.then)))


def _length(typed: str, option: str) -> int:
    seconds = read_length(typed)
    if seconds is None or not MINUTE <= seconds <= LONGEST_DEADLINE:
        raise TablepostError(f"{option} needs a time from 1m to 365d, such as 48h or 3d, not {quoted(typed)}.")
    return seconds


def _forum(typed: str, category: int | None) -> Forum | None:
    if typed.lower() in NONE:
        return None
    if typed.lower() == "new":
        return Forum(category=category)
    if found := _TOPIC.fullmatch(typed.strip()):
        return Forum(int(found[1]))
    raise TablepostError(f"--topic needs a topic's number or address, or `new`, not {quoted(typed)}.")


def _move_to(game: HostedGame, forum: Forum | None) -> None:
    post = game.post
    if forum is not None and post.forum is not None and forum.topic is not None and forum.topic == post.forum.topic:
        return
    post.forum, post.outbox = forum, [letter for letter in post.outbox if letter.channel != "topic"]
    for seat, contact in enumerate(post.contacts):
        if contact.account is not None:
            contact.account_id = contact.conversation = None
            _start_afresh(game, seat, keep_secret=True)


def _seat_described(game: HostedGame, seat: int, now: float) -> str:
    contact, away = game.post.contacts[seat], game.post.contacts[seat].away_until or 0
    facts = {
        "Address": contact.address,
        "Forum account": contact.account,
        "Language": game.lang_of(seat),
        "Time zone": game.zone_of(seat),
        "Left to the bot": ", ".join(contact.auto),
        "Away until": away > now and moment(away, game.zone_of(seat), Words("en")),
    }
    lines = [game.match.names()[seat], *(f"  {name}: {fact}" for name, fact in facts.items() if fact)]
    if game.post.channel_of(seat) is not None and not contact.welcomed and not game.match.seats()[seat].bot:
        new_secret = contact.address is not None and contact.secret is None
        lines.append("The next pass sends a first message" + (", with a new secret." if new_secret else "."))
    return "\n".join(lines)


def _terms_described(game: HostedGame) -> str:
    post, deadline = game.post, game.post.deadline
    facts = {
        "Deadline": deadline and length_text(deadline.seconds, exact=True),
        "Reminder": deadline and deadline.remind and f"{length_text(deadline.remind, exact=True)} before",
        "After a deadline": deadline and deadline.then,
        "Time zone": post.zone,
        "Discourse topic": post.forum and (post.forum.topic or "new"),
        "Discord webhook": post.discord and post.discord.webhook,
    }
    lines = [f"{name}: {fact or 'none'}" for name, fact in facts.items()]
    seats = enumerate(game.match.seats())
    by_hand = [seat.name for index, seat in seats if not seat.bot and post.channel_of(index) is None]
    if deadline and by_hand:
        lines.append(f"With no address or forum account, these have no deadline: {', '.join(by_hand)}.")
    return "\n".join(lines)
