"""Looking at a game without changing it: `show`, `log`, `publish` and `verify`."""

import json
import os
from collections.abc import Callable
from pathlib import Path

from tablepost.errors import TablepostError
from tablepost.files import write_file
from tablepost.games import find_game
from tablepost.markup.document import Block
from tablepost.markup.formats import BBCODE_DIALECTS, WRITERS
from tablepost.referee.audit import AuditError, audit
from tablepost.referee.game import GM, PUBLIC, Viewer
from tablepost.reports.folder import ReportFolder
from tablepost.reports.report import Report
from tablepost.store import gamefile
from tablepost.store.hosted_game import HostedGame, open_game

RECORD_NAME = "record.json"


def report_for(
    game: HostedGame, player: str | None, *, gm: bool, step: int | None = None, lang: str | None = None
) -> Report:
    step = game.match.checked_step(step)
    viewer: Viewer = GM if gm else PUBLIC if player is None else game.match.seat_of(player, step)
    return Report(game.match, game.name, viewer, lang or game.lang_of(viewer), step)


def show(game: HostedGame, report: Report, form: str, *, png: Path | None = None, unit: str | None = None) -> str:
    if report.view is None and (png is not None or unit is not None):
        raise TablepostError("The game has not begun, so there is no table to show yet.")
    if unit is None:
        blocks, picture = report.document(), report.snapshot() if png is not None else None
    else:
        blocks, picture = report.presenter.closeup(report.view, unit, picture=png is not None)
    if png is not None and picture is not None:
        _refuse_to_overwrite(png, game, _is_a_picture)
        write_file(png, picture, private=report.viewer != PUBLIC)
    if form == "json":
        return json.dumps(game.match.view_json(report.viewer, report.step), ensure_ascii=False, indent=2)
    return written(game, blocks, form)


def written(game: HostedGame, blocks: list[Block], form: str) -> str:
    """`bbcode` is the game's own dialect, or else phpBB's."""
    if form == "bbcode":
        form = game.post.markup if game.post.markup in BBCODE_DIALECTS else BBCODE_DIALECTS[0]
    return WRITERS[form].write(blocks).rstrip("\n")


def publish(path: Path, output: Path, copy: Path | None = None) -> Path:
    """Writes a finished game's record, without the addresses and seat secrets."""
    game = open_game(path)
    if not game.match.status().over:
        raise TablepostError("This game is not over. Its record holds the seed and every secret, so it must wait.")
    if copy is None:
        folder = ReportFolder(game, output)
        folder.claim(game.match.step + 1)
        copy = folder.path / "public" / RECORD_NAME
    elif os.path.isdir(copy):
        copy /= RECORD_NAME
    _refuse_to_overwrite(copy, game, _is_a_published_copy)
    write_file(copy, gamefile.encoded(gamefile.GameFile(game.match.record)))
    return copy


def _refuse_to_overwrite(target: Path, game: HostedGame, is_same_kind: Callable[[Path], bool]) -> None:
    """A slip in a name must not cost a game, even a damaged one, or any other file of the host's."""
    if not os.path.exists(target):
        return
    if not os.path.isfile(target):
        raise TablepostError(f"{target} is a folder or a device, and a file's name is needed.")
    if target.samefile(game.path) or (target.stat().st_size and not is_same_kind(target)):
        raise TablepostError(f"{target} holds something else, which would be lost. Choose another name.")


def _is_a_picture(path: Path) -> bool:
    with path.open("rb") as file:
        start = file.read(4)
    return start == b"\x89PNG" or (path.suffix.lower() == ".png" and b"{" not in start)


def _is_a_published_copy(path: Path) -> bool:
    try:
        return gamefile.load(path, check_chain=False).post is None
    except TablepostError:
        return False


def _is_cut_short(stored: gamefile.GameFile, *, over: bool) -> bool:
    """The chain cannot show it. But only a finished game is published, and `post` notes the latest prompt."""
    if stored.post is None:
        return not over
    match stored.post.get("prompted"):
        case [int(prompt), _]:
            return prompt > stored.record.log[-1].prompt
    return False


def verify(path: Path, head: str | None = None) -> str:
    stored = gamefile.load(path, check_chain=False)
    found = audit(find_game(stored.record.header.game), stored.record, head)
    if _is_cut_short(stored, over=found.over):
        raise AuditError(f"The log stops at step {found.steps - 1}, and the game went further: its end was cut off.")
    rolls = "1 roll matches" if (count := found.rolls - found.given_rolls) == 1 else f"{count} rolls match"
    lines = [
        f"OK: all {found.steps} steps match their hashes, and {rolls} the seed.",
        f"SHA-256 of the seed: {found.commitment}",
        f"Hash of the log:     {found.head}",
    ]
    if found.given_rolls:
        lines.append(f"{found.given_rolls} dice were given by the host, and cannot be checked.")
    if found.steps_under_other_rules:
        lines.append(
            f"{found.steps_under_other_rules} steps were played under earlier rules, and were not played again."
        )
    if found.step_of_head is None:
        lines.append("Compare the seed's hash with the first report, and give a report's hash to --head.")
    else:
        lines.append(f"The hash given is that of step {found.step_of_head}, so the log up to there is unchanged.")
    return "\n".join(lines)
