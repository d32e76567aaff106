"""What a player may ask for besides a move: a report, help, the rules, and their own settings."""

from collections.abc import Mapping, Sequence
from typing import cast

from tablepost.languages import LANGUAGES
from tablepost.markup.document import Code, plain
from tablepost.markup.words import Phrase, Words
from tablepost.messages.commands import ALL_WORDS, NOTIFY_WORDS, OFF_WORDS, Command
from tablepost.post.answer import Answer
from tablepost.post.deadlines import set_holiday
from tablepost.post.times import DAY, holiday_end, moment
from tablepost.referee.history import History
from tablepost.referee.orders import BREAK, words_of
from tablepost.store.post_state import Notify

MOST_HOLIDAY_DAYS = 30


def grant_requests(answer: Answer, requests: Sequence[Command]) -> str | None:
    if not requests:
        return None
    if not answer.is_allowed("request"):
        return "too many requests"
    letter = answer.say()
    for name, rest in requests:
        if name == "status":
            answer.mailing.report(answer.seat)
        elif name == "help":
            letter.guide = True
            answer.mailing.show_turn(answer.seat)
        elif name == "rules":
            letter.rules = True
        else:
            answer.say(Phrase("mail.over") if answer.match.status().over else _SETTINGS[name](answer, rest))
    return ", ".join(dict.fromkeys(name for name, _ in requests))


def _auto(answer: Answer, typed: str) -> Phrase:
    routines, contact = answer.match.game.routines, answer.contact
    meanings = {word: [name] for name, spellings in routines.items() for word in (name, *spellings)}
    meanings |= {word: list(routines) for word in ALL_WORDS}
    words = [word for word in words_of(typed) if word not in (BREAK, "and", "on")]
    named = [word for word in words if word not in OFF_WORDS]
    if not routines or not words:
        return auto_guide(answer.match, answer.lang)
    if any(word not in meanings for word in named):
        return _wish(answer, typed)
    chosen = {name for word in named for name in meanings[word]} or set(routines)
    kept = set(contact.auto) | chosen if named == words else set(contact.auto) - chosen
    contact.auto = [name for name in routines if name in kept]
    contact.wishes = {name: wishes for name, wishes in contact.wishes.items() if name not in chosen}
    shown = [_routine_name(routines, name, answer.lang) for name in contact.auto]
    return Phrase("mail.auto.on" if shown else "mail.auto.off", choices=shown)


def _wish(answer: Answer, typed: str) -> Phrase:
    """`auto forget star heart`"""
    routines, rules, contact = answer.match.game.routines, answer.match.rules, answer.contact
    for name, spellings in routines.items():
        for word in sorted((name, *spellings), key=len, reverse=True):
            before, found, after = typed.casefold().partition(word)
            if found and (wishes := rules.read_wishes(name, f"{before} {after}", answer.lang)):
                if answer.arrival.public and rules.is_secret_order(f"{name} {wishes[0]}"):
                    return Phrase("forum.secret_in_public")
                contact.auto = [each for each in routines if each in (name, *contact.auto)]
                contact.wishes[name] = wishes
                return Phrase("mail.auto.wished", choice=_routine_name(routines, name, answer.lang), wishes=wishes)
    return Phrase("mail.auto.unread", guide=auto_guide(answer.match, answer.lang))


def _notify(answer: Answer, typed: str) -> Phrase:
    answer.contact.notify = cast(Notify, NOTIFY_WORDS.get(typed.casefold(), answer.contact.notify))
    return Phrase(f"mail.notify.{answer.contact.notify}")


def _holiday(answer: Answer, typed: str) -> Phrase:
    now, zone = answer.mailing.now, answer.game.zone_of(answer.seat)
    if typed.casefold() in OFF_WORDS:
        set_holiday(answer.contact, None, now)
        return Phrase("mail.holiday.back")
    until = holiday_end(typed, now, zone)
    if until is None or not now < until <= now + (MOST_HOLIDAY_DAYS + 1) * DAY:
        return Phrase("mail.guide.holiday", most=MOST_HOLIDAY_DAYS)
    set_holiday(answer.contact, until, now)
    when = {lang: moment(until, zone, Words(lang)) for lang in LANGUAGES}
    answer.mailing.tell_all(Phrase("mail.holiday.news", name=answer.name, until=when), but=answer.seat, can_wait=True)
    return Phrase("mail.holiday.away", until=when)


_SETTINGS = {"auto": _auto, "notify": _notify, "holiday": _holiday}


def auto_guide(history: History, lang: str) -> Phrase:
    routines = history.game.routines
    choices = [_routine_name(routines, name, lang) for name in routines]
    return Phrase("mail.guide.auto" if choices else "mail.auto.none", choices=choices, example=plain([*choices[:1]]))


def wishes_offer(history: History, lang: str) -> list[Phrase]:
    examples = history.game.wish_examples
    return [Phrase("mail.guide.wishes", example=examples[lang])] if lang in examples else []


def _routine_name(routines: Mapping[str, Sequence[str]], name: str, lang: str) -> Code:
    """A routine's other names are not marked by language, so their script decides."""
    in_latin = Words(lang).text("report.form_opening").isascii()
    return Code(next((word for word in routines[name] if word.isascii() == in_latin), name))
