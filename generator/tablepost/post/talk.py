"""Passing on a player's words: to everybody, to their allies, or to the host."""

from collections.abc import Sequence

from tablepost.errors import excerpt
from tablepost.markup.words import Phrase
from tablepost.messages.commands import Command
from tablepost.messages.sorting import MOST_TALK_CHARACTERS
from tablepost.post.answer import Answer
from tablepost.store.post_state import MOST_QUESTIONS, Question, Talk


def pass_on(answer: Answer, talk: Sequence[Command], *, cut: bool = False) -> str | None:
    """`cut` is for talk that was followed by lines which may have been more of it."""
    if not talk:
        return None
    if not answer.is_allowed("talk"):
        return "talk not passed on"
    for name, typed in talk:
        text = excerpt(" ".join(typed.split()), MOST_TALK_CHARACTERS)
        outcome = _LISTENERS[name](answer, text) if text else Phrase("mail.talk.empty")
        if not answer.arrival.public or name == "ask host":
            answer.say(outcome)
    if cut and not answer.arrival.public:
        answer.say(Phrase("mail.talk.cut"))
    return "talk" if any(name != "ask host" for name, _ in talk) else "a question for the host"


def _to_everybody(answer: Answer, text: str) -> Phrase:
    answer.game.post.keep_talk(Talk(answer.seat, text, answer.match.step))
    said = Phrase("mail.talk.all", name=answer.name, text=text)
    answer.mailing.tell_all(said, but=answer.seat, in_topic_already=answer.arrival.public)
    return Phrase("mail.talk.sent", text=text)


def _to_allies(answer: Answer, text: str) -> Phrase:
    seats, mailing = answer.match.seats(), answer.mailing
    people = [seat for seat in answer.match.rules.allies(answer.seat) if not seats[seat].bot]
    reached = [*mailing.readers(), *(seat for seat in people if answer.game.post.contacts[seat].link)]
    allies = [seat for seat in people if answer.arrival.by_hand or seat in reached]
    answer.game.post.keep_talk(Talk(answer.seat, text, answer.match.step, [answer.seat, *people]))
    for ally in allies:
        mailing.tell(ally, Phrase("mail.talk.team", name=answer.name, text=text))
    names = [seats[ally].name for ally in allies]
    return Phrase("mail.talk.sent_team" if allies else "mail.talk.no_team", names=names, text=text)


def _to_one_player(answer: Answer, text: str) -> Phrase:
    return Phrase("mail.talk.not_to_one")


def _to_host(answer: Answer, text: str) -> Phrase:
    post, mailing = answer.game.post, answer.mailing
    if sum(question.seat == answer.seat for question in post.questions) >= MOST_QUESTIONS:
        return Phrase("mail.host.too_many", most=MOST_QUESTIONS)
    post.questions.append(Question(answer.seat, text, mailing.now))
    mailing.questions.append(f"{answer.name} asks the host: “{text}”")
    mailing.tell_host(Phrase("mail.host.question", name=answer.name, text=text), Phrase("mail.host.how_to_answer"))
    return Phrase("mail.host.sent", text=text)


_LISTENERS = {"say": _to_everybody, "say team": _to_allies, "say to one": _to_one_player, "ask host": _to_host}
