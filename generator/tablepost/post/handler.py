"""Acting on one message from a known player, however it came. The caller saves the game."""

from collections.abc import Mapping, Sequence

from tablepost.errors import excerpt
from tablepost.languages import LANGUAGES
from tablepost.markup.document import Code, Inlines, plain
from tablepost.markup.words import Phrase, Words
from tablepost.messages.commands import OFF_WORDS, Command
from tablepost.messages.message import Message
from tablepost.post.deadlines import set_holiday
from tablepost.post.outbox import Mailing
from tablepost.post.times import DAY, holiday_end, moment
from tablepost.referee.orders import BREAK, words_of
from tablepost.referee.refusal import Refusal
from tablepost.referee.seats import Seat
from tablepost.reports.copied_notes import without_notes

# How many messages of each kind are answered in a day, counted from the seat's last accepted orders. Half of all
# auto-replies do not say that they are, and come as "blank".
CAPS = {"blank": 3, "request": 20, "talk": 30}
MOST_TALK_CHARACTERS = 2000
MOST_HOLIDAY_DAYS = 30


class Clerk:
    """`public` is for a post in the game's topic, where most messages are not meant for the referee."""

    def __init__(self, mailing: Mailing, seat: int, *, public: bool = False, message_id: str | None = None) -> None:
        self.mailing = mailing
        self.game = mailing.game
        self.match = mailing.game.match
        self.seat = seat
        self.contact = mailing.game.post.contacts[seat]
        self.name = self.match.names()[seat]
        self.public = public
        self.message_id = message_id

    def take(self, text: str) -> str | None:
        """Returns what happened, in words that hold no secret; None for table talk in public."""
        try:
            message = Message(text, self.match.names())
        except Refusal:
            return self.turn_away("mail.too_large")
        if not message.has_orders and not message.commands:
            return None if self.public else self._ask()
        done = [self._orders(message)] if message.has_orders else []
        talk = [command for command in message.commands if command.name.startswith("say")]
        requests = [command for command in message.commands if command not in talk]
        if talk:
            done.append(self._talk(talk))
        if Command("resign") in requests and not self.match.status().over:
            done.append(self._resign())
        elif requests:
            done.append(self._requests(requests))
        return ", ".join(done)

    def turn_away(self, why: str) -> str:
        if self._may_answer("blank"):
            self._answer(Phrase(why))
        return "a message could not be read"

    def _may_answer(self, kind: str) -> bool:
        lately = [time for time in self.contact.answers.get(kind, ()) if time > self.mailing.now - DAY]
        if len(lately) >= CAPS[kind]:
            return False
        self.contact.answers[kind] = [*lately, self.mailing.now]
        if len(lately) + 1 == CAPS[kind]:
            self._answer(Phrase(f"mail.capped.{kind}"))
        return True

    def _answer(self, *lines: Phrase) -> None:
        letter = self.mailing.tell(self.seat, *lines)
        letter.is_answer, letter.answers = True, self.message_id

    def _ask(self) -> str:
        if self._may_answer("blank"):
            over = self.match.status().over
            self._answer(Phrase("mail.over") if over else Phrase("report.message.none", prompt=self.match.prompt))
            self._answer(Phrase("mail.not_passed_on"))
            self.mailing.show_turn(self.seat)
        return "a message with no orders"

    def _orders(self, message: Message) -> str:
        first, prompt = self.match.step + 1, self.match.prompt
        try:
            if self.match.status().over:
                raise Refusal.because(Phrase("mail.over"))
            orders = without_notes(message.orders(prompt), self.game, self.seat)
            if self.public and not self.match.in_lobby() and self.match.rules.is_secret_order(orders):
                raise Refusal.because(Phrase("forum.secret_in_public"))
            self.match.play(self.seat, orders)
        except Refusal as refusal:
            if self.match.step >= first:
                raise RuntimeError("a bot's orders were refused") from None
            if self._may_answer("request"):
                words = Words(self.game.lang_of(self.seat))
                self._answer(Phrase("report.refused"))
                self.mailing.tell(self.seat, *(reason.told(words) for reason in refusal.reasons))
                self.mailing.show_turn(self.seat)
            return "orders refused"
        self.contact.answers.clear()
        if not self.public or self.match.prompt == prompt:
            self._answer()
            self.mailing.acknowledge(self.seat, first)
        return f"orders applied as step {first}"

    def _talk(self, talk: list[Command]) -> str:
        if not self._may_answer("talk"):
            return "talk not passed on"
        allies = [seat for seat in self.match.rules.allies(self.seat) if seat in self.mailing.readers()]
        for command in talk:
            text = excerpt(" ".join(command.rest.split()), MOST_TALK_CHARACTERS)
            if not text:
                outcome = Phrase("mail.talk.empty")
            elif command.name == "say":
                said = Phrase("mail.talk.all", name=self.name, text=text)
                self.mailing.tell_all(said, but=self.seat, in_topic_already=self.public)
                outcome = Phrase("mail.talk.sent", text=text)
            else:
                for ally in allies:
                    self.mailing.tell(ally, Phrase("mail.talk.team", name=self.name, text=text))
                names = [self.match.names()[ally] for ally in allies]
                outcome = Phrase("mail.talk.sent_team" if allies else "mail.talk.no_team", names=names, text=text)
            if not self.public:
                self._answer(outcome)
        return "talk"

    def _resign(self) -> str:
        # What the bot goes on to see is no longer this player's to know.
        self.game.vacate(self.seat)
        self._answer(Phrase("mail.resigned"))
        self.mailing.to(self.seat).body = "notes"
        self.match.replace(self.seat, Seat(self.name, bot=True), by="player")
        return "resigned"

    def _requests(self, requests: list[Command]) -> str:
        if not self._may_answer("request"):
            return "too many requests"
        self._answer()
        letter = self.mailing.to(self.seat)
        for name, rest in requests:
            if name == "status":
                self.mailing.report(self.seat)
            elif name == "help":
                letter.guide = True
                self.mailing.show_turn(self.seat)
            elif name == "rules":
                letter.rules = True
            elif self.match.status().over:
                self._answer(Phrase("mail.over"))
            else:
                self._answer(self._auto(rest) if name == "auto" else self._holiday(rest))
        return ", ".join(dict.fromkeys(name for name, _ in requests))

    def _auto(self, typed: str) -> Phrase:
        routines = self.match.game.routines
        meanings = {word: [name] for name, spellings in routines.items() for word in (name, *spellings)}
        meanings |= {word: list(routines) for word in ("all", "すべて", "全部")}
        words = [word for word in words_of(typed) if word not in (BREAK, "and", "on")]
        named = [word for word in words if word not in OFF_WORDS]
        if not routines or not words or any(word not in meanings for word in named):
            return auto_guide(routines, self.game.lang_of(self.seat))
        chosen = {name for word in named for name in meanings[word]} or set(routines)
        kept = set(self.contact.auto) | chosen if named == words else set(self.contact.auto) - chosen
        self.contact.auto = [name for name in routines if name in kept]
        shown = [_routine_name(routines[name], name, self.game.lang_of(self.seat)) for name in self.contact.auto]
        return Phrase("mail.auto.on" if shown else "mail.auto.off", choices=shown)

    def _holiday(self, typed: str) -> Phrase:
        now, zone = self.mailing.now, self.game.zone_of(self.seat)
        if typed.casefold() in OFF_WORDS:
            set_holiday(self.contact, None, now)
            return Phrase("mail.holiday.back")
        until = holiday_end(typed, now, zone)
        if until is None or not now < until <= now + (MOST_HOLIDAY_DAYS + 1) * DAY:
            return Phrase("mail.guide.holiday", most=MOST_HOLIDAY_DAYS)
        set_holiday(self.contact, until, now)
        when = {lang: moment(until, zone, Words(lang)) for lang in LANGUAGES}
        self.mailing.tell_all(Phrase("mail.holiday.news", name=self.name, until=when), but=self.seat)
        return Phrase("mail.holiday.away", until=when)


def auto_guide(routines: Mapping[str, Sequence[str]], lang: str) -> Phrase:
    choices: Inlines = [_routine_name(spellings, name, lang) for name, spellings in routines.items()]
    return Phrase("mail.guide.auto" if choices else "mail.auto.none", choices=choices, example=plain(choices[:1]))


def _routine_name(spellings: Sequence[str], name: str, lang: str) -> Code:
    return Code(next((word for word in spellings if word.isascii() == (lang == "en")), name))
