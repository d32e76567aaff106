from pathlib import Path

import click

from tablepost.cli._posting import check_option, finish, games_argument, quiet_option, settings_option


@click.command("forum")
@games_argument
@settings_option
@check_option
@quiet_option
def command(files: tuple[Path, ...], settings: Path | None, check: bool, quiet: bool) -> None:
    """Read new posts on Discourse, NodeBB and Discord, apply them, and post what is due.

    Each FILE is a game, or a folder of games. A Discord webhook's announcements are sent too.
    """
    from tablepost.transports.passes import check_settings, make_pass, unreached
    from tablepost.transports.settings import HostSettings

    if check:
        finish(*check_settings("forum", files, HostSettings(settings)), quiet=quiet)
        return
    if not files:
        raise click.UsageError("Name the games: files, or a folder of them.")
    run = make_pass("forum", files, HostSettings(settings))
    finish(unreached(run, files) + run.news, run.problems, run.questions, quiet=quiet)
