"""Options and arguments that several commands share."""

from pathlib import Path

import click

from tablepost import languages

PATH = click.Path(path_type=Path, readable=False)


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
viewer_option = click.option("--as", "player", metavar="NAME", help="With this player's secrets.")
gm_option = click.option("--gm", is_flag=True, help="With every secret.")
reader_lang_option = click.option("--lang", type=LANGUAGES, help="The language, if not the game's or the player's own.")
TEXT_FORMATS = ("text", "markdown", "bbcode", "html")


def pairs(ctx: click.Context, param: click.Parameter, given: tuple[str, ...]) -> dict[str, str]:
    """The callback of an option that takes KEY=VALUE, and may be repeated."""
    found: dict[str, str] = {}
    for pair in given:
        key, equals, value = (part.strip() for part in pair.replace("＝", "=").partition("="))
        if not (key and equals and value):
            raise click.BadParameter(f'"{pair}" is not of the form {param.metavar}.')
        if found.setdefault(key, value) != value:
            raise click.BadParameter(f'"{key}" is given twice.')
    return found


def one_viewer(player: str | None, gm: bool) -> None:
    if gm and player is not None:
        raise click.UsageError("Give --as or --gm, not both.")


pack_option = click.option("--pack", metavar="DIR", help="A pack of your own that extends the game's.")
setup_option = click.option("--setup", metavar="FILE|NAME", help="A given position, or a scenario.")
rules_option = click.option(
    "--option", "options", multiple=True, metavar="KEY=VALUE", callback=pairs, help="One of the game's options."
)
