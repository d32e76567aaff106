"""A queued letter as a document, for any channel."""

from collections.abc import Callable
from functools import cached_property
from typing import TypeVar

from tablepost.errors import TablepostError
from tablepost.markup.document import Block, Bullets, Divider, Heading, Paragraph
from tablepost.markup.words import Phrase
from tablepost.messages.defusing import defused
from tablepost.post.deadlines import due, waited_for
from tablepost.post.handler import MOST_HOLIDAY_DAYS, auto_guide
from tablepost.post.outbox import restored
from tablepost.post.times import moment
from tablepost.referee.game import PUBLIC, Viewer
from tablepost.reports.report import Report
from tablepost.rulebook import has_rules
from tablepost.store.hosted_game import HostedGame
from tablepost.store.post_state import Letter

Sheet = TypeVar("Sheet")


class Writing:
    """One letter that is going out at `now`."""

    def __init__(self, game: HostedGame, letter: Letter, now: float) -> None:
        self.game = game
        self.letter = letter
        self.now = now
        self._with_rules = False
        self.lang = game.match.header.lang if letter.seat is None else game.lang_of(letter.seat)

    @cached_property
    def report(self) -> Report:
        viewer: Viewer = PUBLIC if self.letter.seat is None else self.letter.seat
        padded = self.letter.channel != "mail"
        return Report(self.game.match, self.game.name, viewer, self.lang, self.letter.step, padded=padded)

    def snapshot(self) -> bytes | None:
        """The public picture, which is drawn once for all who read one language."""
        if self.letter.body != "report":
            return None
        key = (self.letter.step, self.lang)
        if key not in self.game.snapshots:
            if len(self.game.snapshots) >= 4:
                self.game.snapshots.clear()
            self.game.snapshots[key] = Report(self.game.match, self.game.name, PUBLIC, self.lang, key[0]).snapshot()
        return self.game.snapshots[key]

    def secret_strip(self) -> bytes | None:
        letter = self.letter
        if letter.body != "report" or not (letter.guide or self.report.has_new_secrets(letter.since)):
            return None
        return self.report.secret_strip()

    def rule_sheet(self, make: Callable[[], Sheet]) -> Sheet | None:
        """Call this before `document`. A pack with no rule sheet, or a faulty one, must not stop the game."""
        if self.letter.rules and has_rules(self.game.match.pack):
            try:
                sheet = make()
            except TablepostError as error:
                self.game.warnings.append(f"the rule sheet was left out: {error}")
            else:
                self._with_rules = True
                return sheet
        return None

    def document(
        self, *, picture: str | None = None, strip: str | None = None, link: Callable[[str], str] | None = None
    ) -> list[Block]:
        letter, report = self.letter, self.report
        blocks: list[Block] = [Paragraph(restored(note)) for note in letter.notes]
        if letter.body == "report":
            blocks += [Divider()] * bool(blocks)
            blocks += [*report.news(letter.since, picture, strip), *report.what_next(link)]
        elif letter.body == "receipt":
            if report.history.log[letter.since].by == "player":
                blocks.insert(0, Paragraph(report.words("mail.receipt")))
            blocks += [*report.story(letter.since), *report.secrets(), *report.what_next(link)]
        elif letter.body == "turn":
            blocks += report.what_next(link)
        if letter.body != "notes":
            blocks += self.deadlines()
        if letter.guide:
            blocks += self._guide()
        # What is asked comes first; what the picture has shown already, and the hashes, are for looking up.
        if letter.body == "report":
            blocks += [*report.position(), *report.audit(letter.since)]
        if self._with_rules:
            blocks.append(Paragraph(report.words("mail.rules_attached" if letter.channel == "mail" else "forum.rules")))
        elif letter.rules and letter.is_answer:
            blocks.append(Paragraph(report.words("mail.no_rules")))
        return defused(blocks)

    def deadlines(self) -> list[Block]:
        """The reader's own, or in public each player's, in that player's time zone."""
        game, words, deadline = self.game, self.report.words, self.game.post.deadline
        if deadline is None or game.match.log[self.letter.step].prompt != game.match.prompt:
            return []
        lines = []
        for seat in waited_for(game):
            end = due(game, seat, self.now)
            if end is not None and self.letter.seat in (None, seat) and game.post.channel_of(seat):
                key = "mail.deadline.of" if self.letter.seat is None else "mail.deadline.yours"
                lines.append(words(key, name=game.match.names()[seat], time=moment(end, game.zone_of(seat), words)))
        return [*map(Paragraph, lines), Paragraph(words(f"mail.deadline.then_{deadline.then}"))] if lines else []

    def _guide(self) -> list[Block]:
        words, match = self.report.words, self.game.match
        intro = "mail.guide.by_mail" if self.letter.channel == "mail" else f"forum.guide.{self.letter.channel}"
        requests = [Phrase(f"mail.guide.{name}") for name in ("status", "help", "rules", "say")]
        if any(match.rules.allies(seat) for seat in range(len(match.names()))):
            requests.append(Phrase("mail.guide.say_team"))
        if match.game.routines:
            requests.append(auto_guide(match.game.routines, self.lang))
        requests += [Phrase("mail.guide.holiday", most=MOST_HOLIDAY_DAYS), Phrase("mail.guide.resign")]
        return [
            Heading(2, words("mail.guide.title")),
            Paragraph(words(intro)),
            Paragraph(words("mail.guide.form")),
            Paragraph(words("mail.guide.requests" if self.letter.channel == "mail" else "forum.guide.requests")),
            Bullets.of([words.of(request) for request in requests]),
        ]
