"""What the host does to a game: each call changes it, saves it, and writes the reports that are due."""

import time
from collections.abc import Callable
from pathlib import Path

from tablepost.errors import TablepostError, excerpt
from tablepost.host.done import Done, done, save_steps, with_letters
from tablepost.host.new_game import NewGame, read_player, start_game, start_rematch
from tablepost.host.seats import SeatChange, change_contact
from tablepost.markup.words import Phrase
from tablepost.messages.sorting import MOST_TALK_CHARACTERS
from tablepost.post.outbox import Mailing
from tablepost.referee.game import PUBLIC
from tablepost.referee.orders import words_of
from tablepost.referee.seats import FULL_MEMORY, Seat
from tablepost.reports.folder import ReportFolder
from tablepost.store.hosted_game import HostedGame, changing, open_game, require_absent
from tablepost.store.post_state import Talk


def new_game(path: Path, new: NewGame, output: Path) -> Done:
    require_absent(path)
    return _create(start_game(path, new), output)


def rematch(old: Path, path: Path, output: Path) -> Done:
    require_absent(path)
    return _create(start_rematch(open_game(old), path), output)


def _create(game: HostedGame, output: Path) -> Done:
    folder = ReportFolder(game, output)
    game.create()
    try:
        folder.claim(0)
    except TablepostError:
        game.path.unlink()
        raise
    unreached = ", ".join(game.reached_by_hand()) if game.post.deadline else ""
    warning = (
        f"Warning: no deadline can run for {unreached}, who have no address or forum account. See `tablepost seat`."
    )
    return done(game, PUBLIC, 0, folder.catch_up())._replace(warnings=[warning] * bool(unreached))


def undo(path: Path, output: Path, *, force: bool = False) -> Done:
    return _announce(path, output, lambda game: game.match.undo(force=force))


def give(path: Path, unit: str, player: str, output: Path) -> Done:
    return _announce(path, output, lambda game: game.match.give(unit, game.match.seat_of(player)))


def bot_move(path: Path, player: str, output: Path) -> Done:
    def change(game: HostedGame) -> None:
        seat = game.match.seat_of(player)
        if seat not in game.match.status().waiting:
            raise TablepostError(f"The game is not waiting for {game.match.names()[seat]}.")
        game.match.play(seat, game.match.bot_orders(seat), by="host")

    return _announce(path, output, change)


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
            contact.told, contact.notify = game.match.step, game.post.contacts[seat].notify
            game.post.contacts[seat] = contact
        change_contact(game, seat, SeatChange(lang=lang, account=account, zone=zone))
        game.match.replace(seat, Seat(name, True, memory) if bot else Seat(name))

    return _announce(path, output, change)


def tell(path: Path, typed: str, player: str | None, output: Path) -> Done:
    """The host's words, to one player or to all. Their questions then count as answered."""
    text = " ".join(typed.split())
    if not 0 < len(text) <= MOST_TALK_CHARACTERS:
        raise TablepostError(f"The text must have from 1 to {MOST_TALK_CHARACTERS:,} characters.")
    text = excerpt(text, MOST_TALK_CHARACTERS)
    with changing(path) as game:
        folder, mailing = ReportFolder(game, output), Mailing(game, time.time())
        seat = None if player is None else game.match.seat_of(player)
        if seat is None:
            mailing.tell_all(Phrase("mail.host.to_all", text=text))
        elif game.match.seats()[seat].bot:
            raise TablepostError(f"A bot plays {game.match.names()[seat]}'s seat, and reads nothing.")
        else:
            mailing.tell(seat, Phrase("mail.host.to_one", text=text))
        game.post.keep_talk(Talk(None, text, game.match.step, None if seat is None else [seat]))
        game.post.questions = [question for question in game.post.questions if seat not in (None, question.seat)]
        mailing.close()
        game.save()
        return with_letters(done(game, PUBLIC, game.match.step + 1, []), mailing, folder)


def write_reports(
    path: Path, output: Path, step: int | None = None, *, digest: bool = False, lang: str | None = None
) -> Done:
    """Writes one step's reports again; with no step named, the latest step's and all that are missing."""
    with changing(path) as game:
        folder = ReportFolder(game, output, lang)
        if step is None:
            folder.claim(game.match.step)
            files = folder.catch_up()
            return Done([], folder.as_one_post(files) if digest else files, game.match.header.lang)
        folder.claim(game.match.step + 1)
        return Done([], folder.write_step(game.match.checked_step(step)), game.match.header.lang)


def _announce(path: Path, output: Path, change: Callable[[HostedGame], None]) -> Done:
    with changing(path) as game:
        folder, first = ReportFolder(game, output), game.match.step + 1
        change(game)
        return done(game, PUBLIC, first, save_steps(game, folder, first))
