"""Options and arguments that several commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from tablepost import languages

Decorator = Callable[[Any], Any]

PATH = click.Path(path_type=Path, readable=False)


def stacked(*options: Decorator) -> Decorator:
    """Several options as one decorator, in this order."""

    def decorate(command: Any) -> Any:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


def choice(*choices: str) -> click.Choice[str]:
    return click.Choice(choices, case_sensitive=False)


LANGUAGES = choice(*languages.LANGUAGES)

output_option = click.option(
    "-o", "--output", type=PATH, default="output", metavar="DIR", help="Where to write.  [default: output]"
)
game_file_argument = click.argument("file", type=PATH)
memory_option = click.option(
    "--memory",
    type=click.IntRange(0, 100),
    default=100,
    metavar="PERCENT",
    help="How much of what it saw a bot recalls.  [default: 100]",
)
viewer_options = stacked(
    click.option("--as", "player", metavar="NAME", help="With this player's secrets."),
    click.option("--gm", is_flag=True, help="With every secret."),
)
reader_lang_option = click.option("--lang", type=LANGUAGES, help="The language, if not the game's or the player's own.")


def format_option(*more: str) -> Decorator:
    return click.option("--format", "form", type=choice("text", "markdown", "bbcode", "html", *more), default="text")


def _pairs(ctx: click.Context, param: click.Parameter, given: tuple[str, ...]) -> dict[str, str]:
    found: dict[str, str] = {}
    for pair in given:
        key, equals, value = (part.strip() for part in pair.replace("＝", "=").partition("="))
        if not (key and equals and value):
            raise click.BadParameter(f'"{pair}" is not of the form {param.metavar}.')
        if found.setdefault(key, value) != value:
            raise click.BadParameter(f'"{key}" is given twice.')
    return found


def pairs_option(*names: str, metavar: str, help: str) -> Decorator:
    """An option that takes KEY=VALUE, and may be repeated."""
    return click.option(*names, multiple=True, metavar=metavar, callback=_pairs, help=help)


def one_viewer(player: str | None, gm: bool) -> None:
    if gm and player is not None:
        raise click.UsageError("Give --as or --gm, not both.")


game_options = stacked(
    click.option("--pack", metavar="DIR", help="A pack of your own that extends the game's."),
    click.option("--setup", metavar="FILE|NAME", help="A given position, or a scenario."),
    pairs_option("--option", "options", metavar="KEY=VALUE", help="One of the game's options."),
)
