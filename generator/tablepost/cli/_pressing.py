"""What `print`, `export` and `check` share."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import click

from tablepost.cli._options import PATH, stacked
from tablepost.errors import MOST_PROBLEMS_SHOWN, Problem
from tablepost.languages import language_code

_LEAST_CARDS_FOR_PROGRESS = 100


def listed(ctx: click.Context, param: click.Parameter, given: tuple[str, ...]) -> list[str]:
    parts = (part.strip() for text in given for part in text.replace("、", ",").replace("，", ",").split(","))
    if not (names := list(filter(None, parts))) and given:
        raise click.BadParameter("name at least one.")
    return names


def _language(ctx: click.Context, param: click.Parameter, given: str | None) -> str | None:
    if given is not None and not language_code(given):
        raise click.BadParameter("give a language code, such as en, ja or pt-BR.")
    return given and language_code(given)


lang_option = click.option(
    "--lang", metavar="CODE", callback=_language, help="One language.  [default: all that the pack has]"
)
theme_option = click.option("--theme", metavar="NAME", help="One of the pack's themes, such as low-ink.")
picking_options = stacked(
    click.option("--only", multiple=True, metavar="COMPONENT", callback=listed, help="Just these components."),
    click.option(
        "--cards", multiple=True, metavar="ID,ID", callback=listed, help="Just these cards, as in M01,M03-M07,M09x2."
    ),
    click.option("--changed", is_flag=True, help="Just the faces that differ from last time."),
)
battle_options = stacked(
    click.option("--roster", type=PATH, help="The units to make sheets for."),
    click.option("--scenario", metavar="FILE|NAME", help="The scenario whose map and units to make."),
)


def refuse_cards_with_changed(given: dict[str, Any]) -> None:
    if given["cards"] and given["changed"]:
        raise click.UsageError("--changed chooses the cards itself, so it cannot go with --cards.")


def show_warnings(warnings: Sequence[Problem]) -> None:
    for warning in warnings[:MOST_PROBLEMS_SHOWN]:
        click.echo(f"Warning: {warning}", err=True)
    if (more := len(warnings) - MOST_PROBLEMS_SHOWN) > 0:
        click.echo(f"… and {more} more warnings.", err=True)


@contextmanager
def card_progress(title: str, count: int, least: int = _LEAST_CARDS_FOR_PROGRESS) -> Iterator[Callable[[], object]]:
    """A bar on a terminal, for at least so many cards."""
    if count < least or not sys.stderr.isatty():
        yield lambda: None
        return
    bar: Any = click.progressbar(length=count, label=title, file=sys.stderr, update_min_steps=max(1, count // 100))
    with bar:
        yield lambda: bar.update(1)
        bar.pos = count
        bar.render_progress()
