"""Letters for a chat, where the position is left to the picture and a reply needs no form."""

from functools import cached_property

from tablepost.markup.document import Block, Heading, Paragraph
from tablepost.post.letters import Writing
from tablepost.referee.game import PUBLIC
from tablepost.reports.report import Report


class BriefReport(Report):
    shows_position = False

    def heading(self) -> list[Block]:
        return [Heading(1, self.title()), Paragraph(self.headline())]

    def position(self) -> list[Block]:
        return super().position() if self.shows_position else []

    def form(self) -> list[Block]:
        asks_in_public = self.viewer == PUBLIC and self.suggestions
        return [Paragraph(self.words("forum.reply_to_this"))] if asks_in_public else []


class BriefWriting(Writing):
    @cached_property
    def report(self) -> Report:
        letter = self.letter
        report = BriefReport(self.game.match, self.game.name, self.viewer, self.lang, letter.step)
        # Only the answer to `status` has nothing to say for itself.
        report.shows_position = letter.is_answer and not letter.notes
        return report
