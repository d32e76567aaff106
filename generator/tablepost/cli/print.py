"""`tablepost print`: kits to print and cut out."""

from contextlib import suppress
from pathlib import Path
from typing import Any

import click

from tablepost.cli._options import choice, output_option
from tablepost.cli._pressing import (
    battle_options,
    card_progress,
    lang_option,
    picking_options,
    refuse_cards_with_changed,
    show_warnings,
    theme_option,
)
from tablepost.cli._reading import encoding_option
from tablepost.errors import DataError, Place, TablepostError

PAPERS = ("a4", "letter", "a3", "b4", "tabloid")
_MOST_OFFSET_MM = 20


def _offset(ctx: click.Context, param: click.Parameter, given: str | None) -> tuple[float, ...]:
    if given is None:
        return (0, 0)
    from tablepost.draw import MM
    from tablepost.packs.nodes import Node
    from tablepost.press.measures import read_points

    with suppress(DataError):
        limit = _MOST_OFFSET_MM * MM
        parts = Node(given, Place("")).words(spaces=False)
        if len(parts) == 2:
            return tuple(read_points(part, least=-limit, most=limit) for part in parts)
    raise click.BadParameter(f"give X,Y in millimetres, each from -{_MOST_OFFSET_MM} to {_MOST_OFFSET_MM}: 1.5,-3")


@click.command("print", short_help="Print a game's kit, or a deck from a table.")
@click.argument("targets", nargs=-1, metavar="[PACK|TABLE]...")
@lang_option
@encoding_option
@click.option("--paper", type=choice(*PAPERS), default="a4", show_default=True, help="The paper's size.")
@click.option(
    "--layout",
    type=choice("single", "duplex", "fold"),
    default="single",
    show_default=True,
    help="Backs on sheets of their own, on the other side, or beside their fronts to fold and glue.",
)
@click.option("--flip", type=choice("long", "short"), help="The edge that duplex sheets turn on.  [default: long]")
@click.option("--back-offset", metavar="X,Y", callback=_offset, help="Move duplex backs right and down, in mm.")
@click.option("--bleed", is_flag=True, help="Set the cards apart, each with its whole bleed: fewer to a page.")
@click.option("--no-marks", is_flag=True, help="Leave out the cut marks.")
@click.option("--cut-lines", is_flag=True, help="Draw a line for scissors along every cut, as the kit does.")
@theme_option
@click.option("--low-ink", is_flag=True, help="The same as --theme low-ink.")
@picking_options
@battle_options
@click.option("--proof", is_flag=True, help="Draw the cut line and the safe line on every face.")
@click.option("--draft", is_flag=True, help="Print faulty cards too, with their faults marked.")
@click.option("--watch", is_flag=True, help="Print a draft whenever a file is saved, until Ctrl-C.")
@output_option
def command(targets: tuple[str, ...], output: Path, **given: Any) -> None:
    """Write PDFs to print at actual size and cut out.

    A PACK is goldfish, friends, playing-cards or a folder, and gives DIR/PACK/LANG/kit.pdf, its quick and two-sided
    forms, and a PDF for each component. A TABLE (CSV, TSV, xlsx, ods, YAML or JSON) with the columns title and body
    gives DIR/TABLE.pdf. With neither, the built-in packs are printed.
    """
    from tablepost.jobs.printing import print_all
    from tablepost.press.imposition.sheeting import Sheeting
    from tablepost.referee.kit import KitRequest

    if given["layout"] != "duplex" and (given["flip"] or any(given["back_offset"])):
        raise click.UsageError("--flip and --back-offset go with --layout duplex.")
    if given["low_ink"] and given["theme"] not in (None, "low-ink"):
        raise click.UsageError("--low-ink is a theme itself, so it cannot go with another --theme.")
    if given["cut_lines"] and given["no_marks"]:
        raise click.UsageError("--cut-lines are marks, so they cannot go with --no-marks.")
    refuse_cards_with_changed(given)
    sheeting = Sheeting(
        given["paper"],
        given["layout"],
        given["flip"] or "long",
        given["back_offset"],
        bleed=given["bleed"],
        marks=not given["no_marks"],
        proof=given["proof"],
        lines=given["cut_lines"],
    )
    request = KitRequest(sheeting, given["only"], given["cards"], given["roster"], given["scenario"])
    theme = "low-ink" if given["low_ink"] else given["theme"]
    languages = [given["lang"]] if given["lang"] else []

    def run() -> None:
        printed = print_all(
            targets,
            output,
            request,
            languages=languages,
            theme=theme,
            progress=card_progress,
            draft=given["draft"] or given["watch"],
            only_changed=given["changed"],
        )
        show_warnings(printed.warnings)
        for note in printed.notes:
            click.echo(note)
        for path, pages in printed.files.items():
            click.echo(f"{path}  ({pages} page{'s' * (pages != 1)})")
        for folder in dict.fromkeys(path.parent for path in printed.stale):
            names = ", ".join(path.name for path in printed.stale if path.parent == folder)
            click.echo(f"From an earlier run, and not printed again in {folder}: {names}")

    if not given["watch"]:
        run()
        return
    from tablepost.jobs.watching import changes

    others = [Path(name) for name in (given["roster"], given["scenario"]) if name and Path(name).is_file()]
    with suppress(KeyboardInterrupt):
        for _ in changes(targets, others):
            try:
                run()
            except (TablepostError, OSError) as error:
                click.echo(str(error), err=True)
            click.echo("Watching for changes. Ctrl-C stops.")
