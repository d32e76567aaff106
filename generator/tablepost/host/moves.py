"""`move`: players' messages that the host passes on by hand."""

import re
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from tablepost.errors import TablepostError, excerpt
from tablepost.host.done import Done, done, may_show, save_steps, with_letters
from tablepost.markup.document import Paragraph
from tablepost.markup.formats import WRITERS
from tablepost.markup.words import Words
from tablepost.messages.commands import read_command
from tablepost.messages.quoting import narrow, own_lines, unstyled, without_opening_mentions
from tablepost.messages.sorting import ORDERS_WORD
from tablepost.post.answer import Arrival
from tablepost.post.deadlines import let_auto_answer
from tablepost.post.handler import handle
from tablepost.post.outbox import Mailing
from tablepost.post.understanding import Understanding
from tablepost.referee.game import PUBLIC, Viewer
from tablepost.referee.refusal import Refusal
from tablepost.reports.folder import ReportFolder
from tablepost.reports.report import Report
from tablepost.store.hosted_game import HostedGame, changing, open_game

_NAME_ALONE = re.compile(rf"[*#\s]*@?(?!{ORDERS_WORD}|(?:moves?|edit|p\.?s\.?|追伸|追記)\W)[\w.-]+\**:\**", re.I)


class Posted(NamedTuple):
    player: str | None  # None for several players' posts, each under a line that names its writer
    text: str


def move(
    path: Path, posts: Sequence[Posted], output: Path, dice: Sequence[int] | None = None, *, digest: bool = False
) -> Done:
    """A post that is refused changes nothing, and does not stop the others."""
    with changing(path) as game:
        folder, first, mailing = ReportFolder(game, output), game.match.step + 1, Mailing(game, time.time())
        arrivals = _arrivals(game, posts, dice)
        refusals = _take_all(mailing, arrivals, output)
        seat = arrivals[0].seat
        shown: Viewer = seat if len(arrivals) == 1 and may_show(game, seat) else PUBLIC
        if mailing.has_letters:
            mailing.close()
        files = save_steps(game, folder, first)
        if files and (digest or len(arrivals) > 1):
            files = folder.as_one_post(files, None if digest else first)
        result = with_letters(done(game, shown, first, files), mailing, folder)
        return result._replace(refusals=refusals, warnings=[*mailing.questions, *game.warnings])


def dry_run(path: Path, posts: Sequence[Posted], output: Path) -> Done:
    game = open_game(path)
    arrivals = _arrivals(game, posts, None)
    if len(arrivals) > 1:
        raise TablepostError("--dry-run checks one post at a time: a later one could show how an earlier one went.")
    _take_all(Mailing(game, time.time()), arrivals, output)
    return Done([Paragraph(Words(game.lang_of(arrivals[0].seat))("report.legal"))], [], game.match.header.lang)


def _take_all(mailing: Mailing, arrivals: Sequence[Arrival], output: Path) -> list[str]:
    """Returns the refusals, or raises them if nothing else is left."""
    game, refusals = mailing.game, []
    for arrival in arrivals:
        if game.match.seats()[arrival.seat].bot:
            refusals.append(_played_by_a_bot(game, arrival.seat))
            continue
        try:
            handle(mailing, arrival._replace(prompt=arrival.prompt or game.match.prompt))
        except Refusal as refusal:
            named = f"{game.match.names()[arrival.seat]}: " * (len(arrivals) > 1 and may_show(game, arrival.seat))
            refusals.append(named + _explained(game, arrival.seat, refusal, output))
        else:
            let_auto_answer(game)
    if len(refusals) == len(arrivals):
        raise TablepostError("\n\n".join(refusals))
    return refusals


def _arrivals(game: HostedGame, posts: Sequence[Posted], dice: Sequence[int] | None) -> list[Arrival]:
    match, names = game.match, game.match.names()
    apart = [each for post in posts for each in ([post] if post.player else _by_writer(post.text, game))]
    if dice is not None and len(apart) > 1:
        raise TablepostError("--dice is for one post at a time.")
    arrivals, waiting = [], match.status().waiting
    for player, text in apart:
        seat = match.seat_of(player or "")
        # Whoever was being waited for wrote before these posts were applied, and so answers the question as it stands.
        prompt = match.prompt if seat in waiting else None
        arrivals.append(Arrival(seat, without_opening_mentions(text, names), prompt=prompt, by_hand=True, dice=dice))
    return arrivals


def _by_writer(pasted: str, game: HostedGame) -> list[Posted]:
    names = game.match.names()
    anybody = "|".join(re.escape(narrow(name)) for name in sorted(names, key=len, reverse=True))
    header = re.compile(rf"[*#\s]*@?({anybody})\**(?: wrote| said|さん)?\s*:\**\s*", re.I)
    posts: list[tuple[str, list[str]]] = []
    for line in own_lines(pasted):
        if found := header.match(narrow(unstyled(line))):
            posts.append((found[1], [unstyled(line)[found.end() :]]))
        elif posts and not _names_a_stranger(line, game, *posts[-1]):
            posts[-1][1].append(line)
        elif line.strip("> "):
            raise TablepostError(
                f"Whose is “{excerpt(line, 20)}”? Give --as, or begin each post with a player's name and a colon."
            )
    if not posts:
        raise TablepostError("There is no post. Begin each one with its writer's name and a colon.")
    return [Posted(player, "\n".join(lines).strip()) for player, lines in posts]


def _names_a_stranger(line: str, game: HostedGame, writer: str, so_far: Sequence[str]) -> bool:
    """A misspelt name, or a watcher's, must not leave what follows it to the writer before."""
    if not any(so_far) or not _NAME_ALONE.fullmatch(narrow(unstyled(line))) or read_command(line.rstrip(":：")):
        return False
    return not Understanding(game, game.match.seat_of(writer), "").may_be_orders(line)


def require_person(game: HostedGame, seat: int) -> None:
    if game.match.seats()[seat].bot:
        raise TablepostError(_played_by_a_bot(game, seat))


def _played_by_a_bot(game: HostedGame, seat: int) -> str:
    return f"A bot plays {game.match.names()[seat]}'s seat. `tablepost replace` gives it to a person."


def _explained(game: HostedGame, seat: int, refusal: Refusal, output: Path) -> str:
    blocks = Report(game.match, game.name, seat, game.lang_of(seat)).refusal(refusal)
    if may_show(game, seat):
        return WRITERS["text"].write(blocks).rstrip()
    written, lang = ReportFolder(game, output).write_document(seat, "refused", blocks), game.match.header.lang
    return str(Done([Paragraph(Words(lang)("report.files.refused", name=written.reader))], [written], lang))
