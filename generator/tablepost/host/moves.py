"""What a host does by hand: each call changes the game, saves it, and writes the reports that are due."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from tablepost.errors import TablepostError
from tablepost.host.new_game import NewGame, read_player, start_game
from tablepost.host.seats import SeatChange, change_contact
from tablepost.markup.document import Block, Paragraph
from tablepost.markup.formats import WRITERS
from tablepost.markup.words import Words
from tablepost.messages.message import orders_in
from tablepost.post.deadlines import let_auto_answer
from tablepost.referee.game import PUBLIC, Viewer
from tablepost.referee.orders import words_of
from tablepost.referee.refusal import Refusal
from tablepost.referee.seats import FULL_MEMORY, Seat
from tablepost.reports.copied_notes import without_notes
from tablepost.reports.folder import ReportFolder, Written
from tablepost.reports.report import Report
from tablepost.store.hosted_game import HostedGame, changing, open_game, require_absent


class Done(NamedTuple):
    """What to show whoever ran the command."""

    report: list[Block]
    files: list[Written]
    lang: str
    passes: Sequence[str] = ()  # the commands that send reports of this game by themselves

    def __str__(self) -> str:
        words = Words(self.lang)
        parts = [WRITERS["text"].write(self.report)] if self.report else []
        for reader in dict.fromkeys(file.reader for file in self.files):
            title = words.text("report.files.public" if reader is None else "report.files.private", name=reader)
            parts.append("".join([f"{title}\n", *(f"  {file.path}\n" for file in self.files if file.reader == reader)]))
        parts += [words.text(f"report.files.by_{name}") for name in self.passes]
        return "\n".join(parts).rstrip("\n")


def new_game(path: Path, new: NewGame, output: Path) -> Done:
    require_absent(path)
    game = start_game(path, new)
    folder = ReportFolder(game, output)
    game.create()
    try:
        folder.claim(0)
    except TablepostError:
        path.unlink()
        raise
    return _done(game, PUBLIC, 0, folder.catch_up())


def move(
    path: Path, player: str, message: str, output: Path, dice: Sequence[int] | None = None, *, digest: bool = False
) -> Done:
    with changing(path) as game:
        seat, first = _senders_seat(game, player), game.match.step + 1
        folder = ReportFolder(game, output)
        try:
            game.match.play(seat, _orders(game, seat, message), dice=dice)
        except Refusal as refusal:
            raise _explained(game, seat, refusal, output) from None
        files = _keep(game, folder, first)
        shown: Viewer = seat if _may_show(game, seat) else PUBLIC
        return _done(game, shown, first, _as_one_post(folder, files) if digest else files)


def dry_run(path: Path, player: str, message: str, output: Path) -> Done:
    game = open_game(path)
    seat = _senders_seat(game, player)
    try:
        game.match.check(seat, _orders(game, seat, message))
    except Refusal as refusal:
        raise _explained(game, seat, refusal, output) from None
    return Done([Paragraph(Words(game.lang_of(seat))("report.legal"))], [], game.match.header.lang)


def undo(path: Path, output: Path, *, force: bool = False) -> Done:
    return _announce(path, output, lambda game: game.match.undo(force=force))


def replace(
    path: Path,
    player: str,
    newcomer: str | None,
    output: Path,
    *,
    bot: bool = False,
    memory: int = FULL_MEMORY,
    lang: str | None = None,
    account: str | None = None,
    zone: str | None = None,
) -> Done:
    """With no newcomer the seat keeps its name."""

    def change(game: HostedGame) -> None:
        seat = game.match.seat_of(player)
        old_name = game.match.names()[seat]
        name, contact = read_player(old_name if newcomer is None else newcomer)
        game.vacate(seat)
        # Someone new must not inherit the address or the secret of whoever left.
        if contact.address is not None or words_of(name) != words_of(old_name):
            game.post.contacts[seat] = contact
            contact.told = game.match.step
        change_contact(game, seat, SeatChange(lang=lang, account=account, zone=zone))
        game.match.replace(seat, Seat(name, True, memory) if bot else Seat(name))

    return _announce(path, output, change)


def write_reports(path: Path, output: Path, step: int | None = None, *, digest: bool = False) -> Done:
    """Writes one step's reports again; with no step named, the latest step's and all that are missing."""
    with changing(path) as game:
        folder = ReportFolder(game, output)
        if step is None:
            folder.claim(game.match.step)
            files = folder.catch_up()
            return Done([], _as_one_post(folder, files) if digest else files, game.match.header.lang)
        folder.claim(game.match.step + 1)
        return Done([], folder.write_step(game.match.checked_step(step)), game.match.header.lang)


def _announce(path: Path, output: Path, change: Callable[[HostedGame], None]) -> Done:
    with changing(path) as game:
        folder, first = ReportFolder(game, output), game.match.step + 1
        change(game)
        return _done(game, PUBLIC, first, _keep(game, folder, first))


def _keep(game: HostedGame, folder: ReportFolder, first_step: int) -> list[Written]:
    let_auto_answer(game)
    # The reports come after the save: one written first would tell an outcome that might never stand.
    folder.claim(first_step)
    game.save()
    return folder.catch_up()


def _as_one_post(folder: ReportFolder, files: list[Written]) -> list[Written]:
    return [*folder.write_digest(), *(file for file in files if file.reader is not None)]


def _orders(game: HostedGame, seat: int, message: str) -> str:
    return without_notes(orders_in(message, game.match.prompt, bare=True, names=game.match.names()), game, seat)


def _done(game: HostedGame, viewer: Viewer, first_step: int, files: list[Written]) -> Done:
    lang = game.lang_of(viewer) if isinstance(viewer, int) else game.match.header.lang
    report = Report(game.match, game.name, viewer, lang).document(since=first_step)
    channels = {game.post.channel_of(seat) for seat, holder in enumerate(game.match.seats()) if not holder.bot}
    passes = ["mail"] * ("mail" in channels) + ["forum"] * (game.post.forum is not None)
    return Done(report, files, game.match.header.lang, passes)


def _senders_seat(game: HostedGame, player: str) -> int:
    seat = game.match.seat_of(player)
    if game.match.seats()[seat].bot:
        raise TablepostError(
            f"A bot plays {game.match.names()[seat]}'s seat. `tablepost replace` gives it to a person."
        )
    return seat


def _may_show(game: HostedGame, seat: int) -> bool:
    """A host who also plays must not see the secrets of the seat whose orders they pass on."""
    return game.match.header.host in (None, seat)


def _explained(game: HostedGame, seat: int, refusal: Refusal, output: Path) -> TablepostError:
    blocks = Report(game.match, game.name, seat, game.lang_of(seat)).refusal(refusal)
    if _may_show(game, seat):
        return TablepostError(WRITERS["text"].write(blocks).rstrip())
    written = ReportFolder(game, output).write_refusal(seat, blocks)
    lang = game.match.header.lang
    return TablepostError(
        str(Done([Paragraph(Words(lang)("report.files.refused", name=written.reader))], [written], lang))
    )
