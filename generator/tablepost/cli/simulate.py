from pathlib import Path

import click

from tablepost.cli._options import game_options, output_option
from tablepost.cli._progress import progress

MOST_GAMES = 1_000_000


def _percentages(ctx: click.Context, param: click.Parameter, typed: str) -> list[int]:
    parts = [part.strip().rstrip("%％") for part in typed.replace("、", ",").replace("，", ",").split(",")]
    if not all(part.isdecimal() and len(part) <= 3 and int(part) <= 100 for part in parts):
        raise click.BadParameter("give numbers from 0 to 100 with commas between them.")
    return [int(part) for part in parts]


@click.command("simulate")
@click.argument("game")
@click.option("--games", type=click.IntRange(1, MOST_GAMES), default=200, metavar="N", help="[default: 200]")
@click.option("--players", "seats", type=click.IntRange(1, 100), metavar="N", help="How many seats.")
@click.option("--player", "names", multiple=True, metavar="NAME", help="A seat by name, as a set-up file may need.")
@click.option(
    "--memory",
    default="100",
    metavar="100,40",
    callback=_percentages,
    help="The percentage that each seat's bot recalls. The last serves all later seats.",
)
@game_options
@click.option("--seed", default="0", metavar="TEXT", help="The same seed gives the same result.  [default: 0]")
@click.option("--jobs", type=click.IntRange(1, 256), metavar="N", help="How many cores to use.  [default: all]")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@click.option("--report", is_flag=True, help="Write DIR/GAME/balance.html too, with charts.")
@output_option
def command(
    game: str,
    games: int,
    seats: int | None,
    names: tuple[str, ...],
    memory: list[int],
    pack: str | None,
    setup: str | None,
    options: dict[str, str],
    seed: str,
    jobs: int | None,
    as_json: bool,
    report: bool,
    output: Path,
) -> None:
    """Let bots play, to see how a game is balanced."""
    import json

    from tablepost.errors import excerpt
    from tablepost.files import write_file
    from tablepost.jobs.lab.findings import findings
    from tablepost.jobs.lab.report import as_page, as_text
    from tablepost.jobs.lab.trial import plan_trial, run_trial

    if seats and names:
        raise click.UsageError("Give --players or --player, not both.")
    players = seats or names
    trial = plan_trial(
        game, pack=pack, setup=setup, options=options, players=players, memories=memory, seed=excerpt(seed, 1000)
    )
    with progress("Playing", games) as tick:
        found = findings(trial, run_trial(trial, games, jobs, tick))
    click.echo(json.dumps(found, ensure_ascii=False, indent=2) if as_json else as_text(trial.title, found))
    if report:
        write_file(page := output / game / "balance.html", as_page(trial.title, found))
        click.echo(page, err=as_json)
