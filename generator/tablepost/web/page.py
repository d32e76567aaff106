"""What a seat's page, or the public one, holds. All of it comes from that viewer's view, events and talk."""

import hashlib
from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

import msgspec

from tablepost.markup.document import Block, Bullets, Code, Inlines, Paragraph, plain
from tablepost.post.deadlines import due, waited_for
from tablepost.post.times import moment
from tablepost.referee.controls import Art, Blank, Choice, Controls, Draft, Group, Map, Showing
from tablepost.referee.refusal import Refusal
from tablepost.reports.report import Report
from tablepost.reports.story import story
from tablepost.rulebook import has_rules
from tablepost.store.post_state import Talk
from tablepost.web.games import Visitor
from tablepost.web.pictures import file_name, snapshot

MOST_STEPS_OF_NEWS = 30


class Tap(msgspec.Struct, omit_defaults=True):
    """What a button sends. Any text that was typed beside it comes with it."""

    does: Literal["orders", "draft", "say", "say team", "ask host", "share", "show"] = "draft"
    text: str = ""
    draft: Draft = Draft()


class Notice(NamedTuple):
    """The answer to a tap."""

    blocks: Sequence[Block] = ()
    is_trouble: bool = False
    guess: str | None = None  # orders to confirm
    typed: str = ""  # to be left in the text box
    said: str = ""  # or in the box for talk


def heard(visitor: Visitor) -> list[Talk]:
    return [talk for talk in visitor.game.post.talk if talk.audience is None or visitor.seat in talk.audience]


def sharing_allies(visitor: Visitor) -> list[int]:
    allies = () if visitor.seat is None else visitor.game.match.rules.allies(visitor.seat)
    return [ally for ally in allies if visitor.game.post.contacts[ally].shares]


def version(visitor: Visitor) -> str:
    """Changes when the page would. It is made only of what the page shows, so it betrays no secret talk."""
    game = visitor.game
    ends = [due(game, seat) for seat in range(len(game.post.contacts))]
    shown = None if visitor.seat is None else game.post.contacts[visitor.seat].shown[-1:]
    facts = game.match.step, visitor.lang, heard(visitor)[-2:], sharing_allies(visitor), ends, shown
    return hashlib.sha256(msgspec.json.encode(facts)).hexdigest()[:12]


def news(visitor: Visitor, first: int) -> list[Inlines]:
    match = visitor.game.match
    steps = range(max(0, first, match.step + 1 - MOST_STEPS_OF_NEWS), match.step + 1)
    return [line for step in steps for line in story(match, step, visitor.viewer, visitor.lang, brief=True)]


class Page:
    """`since` is the first step to tell. Unless it is given, that is the seat's own last one."""

    def __init__(self, visitor: Visitor, draft: Draft, since: int | None, notice: Notice) -> None:
        self.visitor, self.draft, self.notice = visitor, draft, notice
        self.game, self.match, self.seat = visitor.game, visitor.game.match, visitor.seat
        self.report = Report(self.match, self.game.name, visitor.viewer, visitor.lang)
        self.words, self.files = self.report.words, dict[str, Art]()
        own = (entry.step for entry in reversed(self.match.log) if entry.by == "player" and entry.seat == self.seat)
        usual = next(own, 0) if self.seat is not None else self._first_step_of_prompt()
        self.since = max(0, min(usual if since is None else since, self.match.step))
        self.version, self.has_rules = version(visitor), has_rules(self.match.pack, in_play=True)
        self.is_asked = self.seat in self.report.status.waiting
        self.news = [Bullets.of(lines)] if (lines := news(visitor, self.since)) else []
        controls = self._controls()
        self.is_plain = controls is None
        self.controls = controls or self._plain_controls()
        self.map = self.controls.picture if isinstance(self.controls.picture, Map) else None
        self.picture = self.controls.picture
        if self.picture is None and self.report.view is not None:
            self.picture = snapshot(self.game, visitor.lang, self.match.step)

    def url(self, art: Art) -> str:
        name = file_name(art, self.visitor.lang)
        self.files[name] = art
        return f"{self.visitor.key}/art/{name}"

    def tap(self, does: Any, text: str = "") -> str:
        return msgspec.json.encode(Tap(does, text, self.draft)).decode()

    def tap_of(self, choice: Choice) -> str | None:
        if isinstance(choice.does, Draft):
            return msgspec.json.encode(Tap(draft=choice.does)).decode()
        return self.tap("orders", choice.does) if isinstance(choice.does, str) else None

    def file_of(self, choice: Choice) -> str | None:
        return self.url(choice.does) if isinstance(choice.does, Art) else None

    @property
    def unseen_showing(self) -> Showing | None:
        if self.seat is None or self.report.view is None:
            return None
        showing = self.report.presenter.showing(self.report.view)
        return None if showing is None or showing.key in self.game.post.contacts[self.seat].shown else showing

    @property
    def has_allies(self) -> bool:
        seats = self.match.seats()
        return self.seat is not None and any(not seats[ally].bot for ally in self.match.rules.allies(self.seat))

    @property
    def patterns(self) -> list[Block]:
        lines: list[Inlines] = [
            self.words("report.suggestion", order=Code(each.order), note=each.note) if each.note else [Code(each.order)]
            for each in self.report.suggestions
            if not each.complete
        ]
        return [Bullets.of(lines)] if lines else []

    @property
    def deadlines(self) -> list[Block]:
        game, words, lines = self.game, self.words, []
        zone = game.post.zone if self.seat is None else game.zone_of(self.seat)
        for seat in waited_for(game):
            if (end := due(game, seat)) is not None and (seat == self.seat or not self.is_asked):
                key = "mail.deadline.yours" if seat == self.seat else "mail.deadline.of"
                lines.append(words(key, name=self.report.names[seat], time=moment(end, zone, words)))
        if lines and game.post.deadline is not None:
            lines.append(words(f"mail.deadline.then_{game.post.deadline.then}"))
        by_hand = [seat for seat in waited_for(game) if game.post.channel_of(seat) is None]
        if game.post.deadline and game.post.prompted and (self.seat in by_hand or (by_hand and not lines)):
            # Nobody can tell whether a page was read, so this one never fires.
            end = game.post.prompted[1] + game.post.deadline.seconds
            lines.append(words("web.deadline", time=moment(end, zone, words)))
        return [Paragraph(line) for line in lines]

    @property
    def talk(self) -> list[tuple[str, Talk]]:
        def speaker(talk: Talk) -> str:
            if talk.seat is None:
                return self.words.text("web.talk.host" if talk.audience is None else "web.talk.host_to_you")
            name = self.match.names(min(talk.step, self.match.step))[talk.seat]
            return name if talk.audience is None else self.words.text("web.talk.to_team", name=name)

        return [(speaker(talk), talk) for talk in heard(self.visitor)]

    def _controls(self) -> Controls | None:
        view, presenter = self.report.view, self.report.presenter
        if view is None:
            return None
        for ally in sharing_allies(self.visitor):
            view = presenter.with_shared(view, self.match.view(ally))
        try:
            return presenter.controls(view, self.draft)
        except Refusal as refusal:
            reasons = Bullets.of([reason.told(self.words) for reason in refusal.reasons])
            self.notice = Notice([Paragraph(self.words("web.draft_lost")), reasons], is_trouble=True)
            self.draft = Draft()
            return presenter.controls(view, self.draft)

    def _plain_controls(self) -> Controls:
        if self.report.view is None and self.is_asked:
            verb = self.words.text("report.phrase_order").split()[0]
            choice = Choice(self.words.text("web.send"), verb, tone="main", blank=Blank(verb))
            return Controls([Group("", [choice], note=self.words.text("report.phrase_note"))])
        choices = [
            Choice(each.order, each.order, plain(self.words.of(each.note or "")), tone="main")
            for each in (self.report.suggestions if self.is_asked else ())
            if each.complete
        ]
        return Controls([Group(self.words.text("report.orders"), choices)] if choices else [])

    def _first_step_of_prompt(self) -> int:
        """The first answer to the question before this one, so that a watcher sees what led up to it."""
        return next((entry.step + 1 for entry in self.match.log if entry.prompt == self.match.prompt - 1), 0)
