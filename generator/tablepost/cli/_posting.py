"""What the commands of games by post share."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import click

from tablepost.cli._options import PATH, choice, stacked

if TYPE_CHECKING:
    from tablepost.host.done import Done

games_argument = click.argument("files", nargs=-1, type=PATH, metavar="FILE...")
settings_option = click.option(
    "--settings", type=PATH, metavar="FILE", help="Your servers.  [default: post.yaml in your configuration folder]"
)
check_option = click.option("--check", is_flag=True, help="Only test the settings, and say what to fix.")
quiet_option = click.option("-q", "--quiet", is_flag=True, help="Print only problems and players' questions, for cron.")
digest_option = click.option("--digest", is_flag=True, help="Write one post for all the steps since the last prompt.")
zone_option = click.option("--zone", metavar="ZONE", help="The time zone of deadlines, such as Asia/Tokyo or UTC+9.")
url_option = click.option("--url", metavar="URL", help="Where players reach `serve`, for links in reports; or off.")
account_option = click.option("--account", metavar="USER", help="The player's user name on the forum.")

# One option for each field of `GameChange`.
game_change_options = stacked(
    click.option("--deadline", metavar="TIME", help="The time to answer by post, such as 48h or 3d; or off."),
    click.option("--remind", metavar="TIME", help="How long before a deadline; or off.  [default: a quarter of it]"),
    click.option(
        "--on-deadline", type=choice("wait", "pass", "bot"), help="What the referee does after one.  [default: wait]"
    ),
    zone_option,
    click.option(
        "--topic", metavar="NUMBER|URL|new", help="The game's topic on a forum, or channel on Discord; or off."
    ),
    click.option(
        "--forum",
        type=choice("discourse", "nodebb", "discord"),
        help="Which service the topic is on, if your settings have several.",
    ),
    click.option(
        "--category",
        type=click.IntRange(1, 2**63 - 1),
        metavar="NUMBER",
        help="The category or channel of `--topic new`.",
    ),
    click.option("--discord", metavar="NAME", help="Announce reports through this webhook of your settings; or off."),
    url_option,
    click.option("--host-address", metavar="ADDRESS", help="Where players' questions are mailed; or off."),
    click.option("--watcher", "watchers", multiple=True, metavar="ADDRESS", help="Mail the public reports here too."),
)


def show_done(done: "Done") -> None:
    click.echo(done)
    for warning in done.warnings:
        click.echo(warning, err=True)
    if done.refusals:
        click.echo("\n\n".join(done.refusals), err=True)
        raise click.exceptions.Exit(1)


def finish(news: Sequence[str], problems: Sequence[str], questions: Sequence[str] = (), *, quiet: bool = False) -> None:
    if not quiet and (news or not problems):
        click.echo("\n".join(news) or "Nothing to do.")
    if questions:
        click.echo("\n".join(questions))
    if problems:
        click.echo("\n".join(problems), err=True)
        raise click.exceptions.Exit(1)
