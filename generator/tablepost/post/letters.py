"""A queued letter as a document, for any channel."""

from collections.abc import Callable
from functools import cached_property
from typing import TypeVar

from tablepost.errors import TablepostError
from tablepost.markup.document import Block, Bullets, Code, Divider, Heading, Link, Paragraph
from tablepost.markup.words import Phrase
from tablepost.messages.defusing import defused
from tablepost.post.deadlines import due, waited_for
from tablepost.post.outbox import restored
from tablepost.post.requests import MOST_HOLIDAY_DAYS, auto_guide, wishes_offer
from tablepost.post.times import moment
from tablepost.referee.game import PUBLIC, Viewer
from tablepost.reports.report import Report
from tablepost.rulebook import has_rules, rule_sheet
from tablepost.store.hosted_game import HostedGame
from tablepost.store.post_state import Letter

Sheet = TypeVar("Sheet")


class Writing:
    """One letter that is going out at `now`."""

    def __init__(self, game: HostedGame, letter: Letter, now: float) -> None:
        self.game = game
        self.letter = letter
        self.now = now
        self.rules_note: str | None = None  # says where the rule sheet is, if it goes with this letter
        self.viewer: Viewer = PUBLIC if letter.seat is None else letter.seat
        self.lang = game.lang_of(self.viewer)

    @cached_property
    def report(self) -> Report:
        padded = self.letter.channel != "mail"
        return Report(self.game.match, self.game.name, self.viewer, self.lang, self.letter.step, padded=padded)

    @property
    def prompt(self) -> int:
        """The question that a reply to this letter answers."""
        return self.game.match.log[self.letter.step].prompt

    @property
    def asks(self) -> bool:
        """Whether it is its reader's turn, both in the letter and still."""
        waiting = self.letter.seat in self.report.status.waiting and self.letter.seat in waited_for(self.game)
        return waiting and self.letter.body != "notes" and self.prompt == self.game.match.prompt

    def handouts(self) -> dict[str, bytes]:
        return self.report.handouts(self.letter.since) if self.letter.body in ("receipt", "report") else {}

    def snapshot(self) -> bytes | None:
        """The public picture."""
        if self.letter.body != "report":
            return None
        public = Report(self.game.match, self.game.name, PUBLIC, self.lang, self.letter.step)
        return self._picture(PUBLIC, public.snapshot)

    def secret_strip(self) -> bytes | None:
        letter = self.letter
        if letter.seat is None or letter.body != "report":
            return None
        is_due = letter.guide or self.report.has_new_secrets(letter.since)
        return self._picture(letter.seat, self.report.secret_strip) if is_due else None

    def _picture(self, viewer: Viewer, draw: Callable[[], bytes | None]) -> bytes | None:
        key = self.game.match.log[self.letter.step].hash, viewer, self.lang
        if key not in self.game.pictures:
            self.game.pictures[key] = draw()
        return self.game.pictures[key]

    def rule_sheet(self, make: Callable[[], Sheet], note: str = "mail.rules_attached") -> Sheet | None:
        """Call this before `document`. A pack with no rule sheet, or a faulty one, must not stop the game."""
        if self.letter.rules and has_rules(self.game.match.pack, in_play=True):
            try:
                sheet = make()
            except TablepostError as error:
                self.game.warnings.append(f"the rule sheet was left out: {error}")
            else:
                self.rules_note = note
                return sheet
        return None

    def rules_pdf(self) -> bytes | None:
        match = self.game.match
        return self.rule_sheet(lambda: rule_sheet(match.pack, self.lang, "pdf", history=match))

    def document(
        self, *, picture: str | None = None, strip: str | None = None, link: Callable[[str], str] | None = None
    ) -> list[Block]:
        """What is asked comes first, for a phone's first screen. What is for looking up comes last."""
        letter, report = self.letter, self.report
        is_report, may_answer = letter.body == "report", letter.body != "notes" and letter.address is None
        blocks: list[Block] = [Paragraph(restored(note)) for note in letter.notes]
        proposal = None if letter.seat is None else self.game.post.contacts[letter.seat].proposal
        if link is not None and proposal is not None and proposal.letter == letter.id:
            yes = report.words.text("mail.yes")
            blocks.append(Paragraph(report.words("mail.yes_button", yes=Link([Code(yes)], link(yes)))))
        if is_report:
            blocks += [*[Divider()] * bool(blocks), *report.heading()]
        if picture is None and is_report and letter.channel == "topic" and report.view is not None:
            picture = self.game.post.picture_url(letter.step)
        page = report.page(self.game.post.page_url(letter.seat)) if letter.body != "notes" else []
        news = report.story(letter.since) if letter.body in ("report", "receipt") else []
        # Whoever must answer needs the table before a long story.
        news = [*report.picture(picture), *news] if self.asks else [*news, *report.picture(picture)]
        secrets = report.secrets() if news else []
        turn = [report.turn(), *self.deadlines(), *page] if letter.body != "notes" else []
        patterns = letter.guide or letter.body != "turn" or not letter.has_way_out
        choices = report.choices(link, patterns=patterns) if may_answer else []
        if self.asks:
            blocks += [*turn, *secrets, *choices, *[Heading(2, report.words("report.news"))] * bool(news), *news]
            blocks += report.secret_picture(strip)
        else:
            blocks += [*news, *secrets, *report.secret_picture(strip), *turn, *choices]
        blocks += self._guide() if letter.guide else []
        blocks += report.position() if is_report else []
        if self.rules_note is not None:
            blocks.append(Paragraph(report.words(self.rules_note)))
        elif letter.rules and letter.is_answer:
            blocks.append(Paragraph(report.words("mail.no_rules")))
        blocks += report.audit(letter.since) if is_report else []
        return defused(blocks + report.form() * may_answer)

    def deadlines(self) -> list[Block]:
        """The reader's own, or in public each player's, in that player's time zone."""
        game, words, deadline = self.game, self.report.words, self.game.post.deadline
        if deadline is None or self.prompt != game.match.prompt:
            return []
        lines = []
        for seat in waited_for(game):
            end = due(game, seat, self.now)
            if end is not None and self.letter.seat in (None, seat) and game.post.channel_of(seat):
                key = "mail.deadline.of" if self.letter.seat is None else "mail.deadline.yours"
                lines.append(words(key, name=game.match.names()[seat], time=moment(end, game.zone_of(seat), words)))
        return [*map(Paragraph, lines), Paragraph(words(f"mail.deadline.then_{deadline.then}"))] if lines else []

    def requests(self) -> Bullets:
        """What may be sent besides orders."""
        match = self.game.match
        requests = [Phrase(f"mail.guide.{name}") for name in ("status", "help", "rules", "say")]
        if any(match.rules.allies(seat) for seat in range(len(match.names()))):
            requests.append(Phrase("mail.guide.say_team"))
        if match.game.routines:
            requests.append(auto_guide(match, self.lang))
        requests += [Phrase("mail.guide.ask"), *[Phrase("mail.guide.notify")] * (self.letter.channel == "mail")]
        requests += [Phrase("mail.guide.holiday", most=MOST_HOLIDAY_DAYS), Phrase("mail.guide.resign")]
        return Bullets.of([self.report.words.of(request) for request in requests])

    def _guide(self) -> list[Block]:
        words, match = self.report.words, self.game.match
        intro = "mail.guide.by_mail" if self.letter.channel == "mail" else f"forum.guide.{self.letter.channel}"
        return [
            Heading(2, words("mail.guide.title")),
            Paragraph(words(intro)),
            Paragraph(words("mail.guide.form")),
            *(Paragraph(words.of(offer)) for offer in wishes_offer(match, self.lang)),
            Paragraph(words("mail.guide.requests" if self.letter.channel == "mail" else "forum.guide.requests")),
            self.requests(),
        ]
