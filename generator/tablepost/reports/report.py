"""Reports as documents. Each is built for one viewer, from that viewer's view and events alone."""

from collections.abc import Callable, Sequence
from functools import cached_property

from tablepost.errors import excerpt
from tablepost.markup.document import (
    Block,
    Bullets,
    Code,
    Heading,
    Inlines,
    Link,
    Paragraph,
    Picture,
    Strong,
)
from tablepost.markup.words import Phrase, Words
from tablepost.messages.defusing import Form, defused, without_keywords, without_orders
from tablepost.referee.dice import commitment
from tablepost.referee.game import GM, HOUSE, PUBLIC, Event, Viewer
from tablepost.referee.history import History
from tablepost.referee.presenter import Suggestion
from tablepost.referee.refusal import Refusal
from tablepost.reports.story import on_one_line, story


class Report:
    """The game at one step, for one viewer, in one language. `name` is what the host calls this game.

    `padded` adds a line to the form of a reply, for forums that refuse a short post.
    """

    def __init__(
        self, history: History, name: str, viewer: Viewer, lang: str, step: int | None = None, *, padded: bool = False
    ) -> None:
        self.padded = padded
        self.history = history
        self.name = name
        self.viewer = viewer
        self.words = Words(lang)
        self.step = history.checked_step(step)
        self.names = history.names(self.step)
        self.status = history.status(self.step)
        self.presenter = history.presenter(lang, self.step)
        self.view = None if history.in_lobby(self.step) else history.view(viewer, self.step)

    def document(
        self, *, since: int | None = None, picture: str | None = None, strip: str | None = None, page: str | None = None
    ) -> list[Block]:
        """The whole report, telling the steps from `since` on. `picture`, `strip` and `page` say where those are."""
        first = self.step if since is None else since
        blocks = [*self.heading(), *self.story(first), *self.picture(picture), *self.secrets()]
        blocks += [*self.secret_picture(strip), *self.position(), *self.audit(first)]
        return defused([*blocks, self.turn(), *self.page(page), *self.choices(), *self.form()], without_orders)

    def page(self, url: str | None) -> list[Block]:
        if url is None:
            return []
        key = "report.page.public" if self.viewer == PUBLIC else "report.page.seat"
        return [Paragraph(self.words(key, link=Link(self.words(f"{key}_link"), url)))]

    def picture(self, source: str | None) -> list[Block]:
        return [] if source is None else [Picture(source, self.words.text("report.picture", step=self.step))]

    def secret_picture(self, source: str | None) -> list[Block]:
        return [] if source is None else [Picture(source, self.words.text("report.secret_picture"))]

    def position(self) -> list[Block]:
        blocks = self.untitled_position()
        is_headed = blocks and isinstance(blocks[0], Heading) and blocks[0].level == 2
        return blocks if is_headed or self.view is None else [Heading(2, self.words("report.position")), *blocks]

    def untitled_position(self) -> list[Block]:
        return [] if self.view is None else self.presenter.position(self.view)

    def refusal(self, refusal: Refusal) -> list[Block]:
        reasons = Bullets.of([reason.told(self.words) for reason in refusal.reasons])
        blocks: list[Block] = [Paragraph(self.words("report.refused")), reasons]
        if guess := refusal.guess_in(self.words.lang):
            blocks.append(Paragraph(self.words("report.guess", orders=Code(on_one_line(guess)))))
        elif not any(reason.instead for reason in refusal.reasons):
            blocks += self.choices()
        return defused(blocks, without_orders)

    def log(self) -> list[Block]:
        blocks = self.heading()
        for step in range(self.step + 1):
            lines = story(self.history, step, self.viewer, self.words.lang)
            blocks += [Heading(2, self.words("report.step.heading", step=step)), Bullets.of(lines)]
        return defused([*blocks, *self.audit(0), self.turn()], without_orders)

    def title(self) -> Inlines:
        return self.words("report.title", game=self.history.pack.title(self.words.lang), name=self.name, step=self.step)

    def headline(self) -> Inlines:
        return self.words("report.lobby") if self.view is None else self.presenter.headline(self.view)

    def heading(self) -> list[Block]:
        headline = Paragraph([Strong(self.headline())])
        if self.viewer == PUBLIC:
            return [Heading(1, self.title()), headline]
        warning = Phrase("report.gm") if self.viewer == GM else Phrase("report.private", name=self.names[self.viewer])
        return [Heading(1, self.words.of(warning)), Paragraph(self.title()), headline]

    def story(self, since: int) -> list[Block]:
        steps = range(since, self.step + 1)
        return [
            Bullets.of([line for step in steps for line in story(self.history, step, self.viewer, self.words.lang)])
        ]

    def secrets(self) -> list[Block]:
        return [] if self.view is None or self.viewer == PUBLIC else self.presenter.secrets(self.view)

    def audit(self, since: int) -> list[Block]:
        seed = self.history.header.seed
        lines = [self.words("report.audit.head", hash=Code(self.history.log[self.step].hash))]
        if since == 0 or self.status.over:
            lines.insert(0, self.words("report.audit.purpose"))
            lines.append(self.words("report.audit.commitment", hash=Code(commitment(seed))))
        if self.status.over and self.history.status().over:
            lines.append(self.words("report.audit.seed", seed=Code(seed)))
        return [Paragraph(line) for line in lines]

    def turn(self) -> Block:
        if self.viewer in self.status.waiting and self.viewer != HOUSE:
            others = [self.names[seat] for seat in self.status.waiting if seat not in (self.viewer, HOUSE)]
            return Paragraph(self.words("report.your_turn_too" if others else "report.your_turn", names=others))
        if not self.status.over:
            waiting = [
                Phrase("report.step.house") if seat == HOUSE else self.names[seat] for seat in self.status.waiting
            ]
            return Paragraph(self.words("report.waiting", names=waiting or Phrase("report.step.house")))
        winners = [self.names[seat] for seat in self.status.winners]
        return Paragraph(
            self.words("report.winners" if winners else "report.nobody_wins", names=winners, count=len(winners))
        )

    def choices(self, link: Callable[[str], str] | None = None, *, patterns: bool = True) -> list[Block]:
        """`link` gives the URL that sends an order."""
        title = "report.orders" if isinstance(self.viewer, int) else "report.their_orders"
        lines = [self._suggested(each, link) for each in self.suggestions if patterns or each.complete]
        return [Heading(2, self.words(title)), Bullets.of(lines)] if lines else []

    def form(self) -> list[Block]:
        """It must come last: in a reply that quotes with no `>`, what follows it is taken for the player's."""
        if not self.suggestions:
            return []
        prompt = self.history.log[self.step].prompt
        opening, placeholder, closing = (
            self.words.text(f"report.form_{part}") for part in ("opening", "placeholder", "closing")
        )
        padding = without_keywords(self.words.text("report.form_padding", name=excerpt(self.name))) + "\n"
        return [
            Paragraph(self.words("report.form", prompt=prompt)),
            Form(f"{padding * self.padded}{opening} {prompt}\n{placeholder}\n{closing}"),
        ]

    @cached_property
    def suggestions(self) -> Sequence[Suggestion]:
        if self.status.over:
            return []
        if self.view is not None:
            return self.presenter.suggestions(self.view)
        asked = not isinstance(self.viewer, int) or self.viewer in self.status.waiting
        return [
            Suggestion(self.words.text("report.phrase_order"), Phrase("report.phrase_note"), complete=False)
        ] * asked

    def _suggested(self, suggestion: Suggestion, link: Callable[[str], str] | None) -> Inlines:
        code = Code(suggestion.order)
        order = Link([code], link(suggestion.order)) if link and suggestion.complete else code
        return (
            [order] if suggestion.note is None else self.words("report.suggestion", order=order, note=suggestion.note)
        )

    def snapshot(self) -> bytes | None:
        """None in the lobby, where there is no table yet. It is drawn once for the readers and steps that share it."""
        if self.view is None:
            return None
        basis, last = self.snapshot_basis(), self.history.last_snapshots.get(self.words.lang)
        if last is None or last[0] != basis:
            if self._announced is None:
                png = self.presenter.snapshot(self.view, self._events())
            else:
                png = self.presenter.announcement(self.view, self._announced)
            last = self.history.last_snapshots[self.words.lang] = basis, png
        return last[1]

    def snapshot_basis(self) -> object:
        """Two reports of a game, in one language, have the same snapshot if these are equal."""
        if self.view is None:
            return None
        if self._announced is not None:
            return self.names, self.view, self._announced
        return self.names, self.presenter.snapshot_basis(self.view, self._events())

    @cached_property
    def _announced(self) -> list[Inlines] | None:
        """What the host did, in a step that made no position of its own."""
        if self.history.position_step(self.step) == self.step:
            return None
        return story(self.history, self.step, self.viewer, self.words.lang)

    def secret_strip(self) -> bytes | None:
        return None if self.view is None else self.presenter.secret_strip(self.view)

    def handouts(self, since: int) -> dict[str, bytes]:
        """Files for this seat alone, by name."""
        if self.view is None or not isinstance(self.viewer, int) or not (events := self._events(since)):
            return {}
        return self.presenter.handouts(self.view, events)

    def has_new_secrets(self, since: int | None = None) -> bool:
        """Whether this seat's secrets differ from those before step `since`, or are new to whoever holds the seat."""
        first = self.step if since is None else since
        secrets = self.secrets()
        if not secrets or first == 0:
            return bool(secrets)
        entries = self.history.log[first : self.step + 1]
        if any(entry.newcomer is not None and entry.seat == self.viewer for entry in entries):
            return True
        return self.history.in_lobby(first - 1) or secrets != self.presenter.secrets(
            self.history.view(self.viewer, first - 1)
        )

    def has_private_events(self, since: int | None = None) -> bool:
        return any(event.audience is not None for event in self._events(since))

    def _events(self, since: int | None = None) -> list[Event]:
        steps = range(self.step if since is None else since, self.step + 1)
        return [event for step in steps for event in self.history.events(self.viewer, step)]
