"""What a host is shown after a change made by hand, and the saving that goes with one."""

from collections.abc import Sequence
from typing import NamedTuple

from tablepost.markup.document import Block
from tablepost.markup.formats import WRITERS
from tablepost.markup.words import Words
from tablepost.post.deadlines import let_auto_answer
from tablepost.post.letters import Writing
from tablepost.post.outbox import Mailing
from tablepost.referee.game import Viewer
from tablepost.reports.folder import ReportFolder, Written
from tablepost.reports.report import Report
from tablepost.store.hosted_game import HostedGame


class Done(NamedTuple):
    report: list[Block]
    files: list[Written]
    lang: str
    passes: Sequence[str] = ()  # the commands that send reports of this game by themselves
    warnings: Sequence[str] = ()
    refusals: Sequence[str] = ()  # of some posts among several, while the others were applied

    def __str__(self) -> str:
        words = Words(self.lang)
        parts = [WRITERS["text"].write(self.report)] if self.report else []
        for reader in dict.fromkeys(file.reader for file in self.files):
            title = words.text("report.files.public" if reader is None else "report.files.private", name=reader)
            parts.append("".join([f"{title}\n", *(f"  {file.path}\n" for file in self.files if file.reader == reader)]))
        parts += [words.text(f"report.files.by_{name}") for name in self.passes]
        return "\n".join(parts).rstrip("\n")


def save_steps(game: HostedGame, folder: ReportFolder, first_step: int) -> list[Written]:
    let_auto_answer(game)
    # The reports come after the save: one written first would tell an outcome that might never stand.
    folder.claim(first_step)
    game.save()
    return folder.catch_up()


def done(game: HostedGame, viewer: Viewer, first_step: int, files: list[Written]) -> Done:
    stepped = first_step <= game.match.step
    report = Report(game.match, game.name, viewer, game.lang_of(viewer)).document(since=first_step) if stepped else []
    channels = {game.post.channel_of(seat) for seat, holder in enumerate(game.match.seats()) if not holder.bot}
    passes = ["mail"] * ("mail" in channels) + ["forum"] * (game.post.forum is not None)
    return Done(report, files, game.match.header.lang, passes if stepped or game.post.outbox else ())


def may_show(game: HostedGame, seat: int | None) -> bool:
    """A host who also plays must not see the secrets of the seat whose orders they pass on."""
    return seat is None or game.match.header.host in (None, seat)


def with_letters(result: Done, mailing: Mailing, folder: ReportFolder) -> Done:
    """Adds the letters that no transport carries, as files to pass on."""
    game, report, files = mailing.game, list(result.report), list(result.files)
    for seat, letter in mailing.by_hand.items():
        writing = Writing(game, letter, mailing.now)
        if sheet := writing.rules_pdf():
            files.append(folder.write_file(None, f"rules-{writing.lang}.pdf", sheet))
        if blocks := writing.document():
            files.append(folder.write_document(seat, "message", blocks, replaces=False))
            report += blocks if may_show(game, seat) else []
    return result._replace(report=report, files=files)
