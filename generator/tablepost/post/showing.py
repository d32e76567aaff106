"""Looking at a game without changing it: `show`, `log`, `publish` and `verify`."""

import json
import os
from pathlib import Path

from tablepost.errors import TablepostError
from tablepost.files import write_file
from tablepost.games import find_game
from tablepost.markup.document import Block
from tablepost.markup.formats import BBCODE_DIALECTS, WRITERS
from tablepost.post.desk import HostedGame, open_game
from tablepost.post.reports import Report
from tablepost.referee import gamefile
from tablepost.referee.audit import audit
from tablepost.referee.game import GM, PUBLIC, Viewer


def report_for(
    game: HostedGame, player: str | None, *, gm: bool, step: int | None = None, lang: str | None = None
) -> Report:
    viewer: Viewer = GM if gm else PUBLIC if player is None else game.match.seat_of(player)
    own_lang = game.lang_of(viewer) if isinstance(viewer, int) else game.match.header.lang
    return Report(game.match, game.name, viewer, lang or own_lang, step)


def show(game: HostedGame, report: Report, form: str, *, png: Path | None = None, unit: str | None = None) -> str:
    if report.view is None and (png is not None or unit is not None):
        raise TablepostError("The game has not begun, so there is no table to show yet.")
    if unit is None:
        blocks, picture = report.document(), report.snapshot() if png is not None else None
    else:
        blocks, picture = report.presenter.closeup(report.view, unit, picture=png is not None)
    if png is not None and picture is not None:
        _refuse_to_overwrite_a_game(png, game)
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
    copy = copy or output / game.name / "public" / "record.json"
    _refuse_to_overwrite_a_game(copy, game)
    write_file(copy, gamefile.encoded(gamefile.GameFile(game.match.record)))
    return copy


def _refuse_to_overwrite_a_game(target: Path, game: HostedGame) -> None:
    if not os.path.isfile(target):
        return
    try:
        is_a_game = gamefile.load(target, check_chain=False).post is not None
    except TablepostError:
        is_a_game = False
    if is_a_game or target.samefile(game.path):
        raise TablepostError(f"{target} is a game's own file, and would be lost. Choose another name.")


def verify(path: Path, head: str | None = None) -> str:
    record = gamefile.load(path, check_chain=False).record
    found = audit(find_game(record.header.game), record, head)
    lines = [
        f"OK: all {found.steps} steps match their hashes, and {found.rolls - found.given_rolls} rolls match the seed.",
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
