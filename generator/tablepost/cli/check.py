"""`tablepost check`: a preflight."""

import click

from tablepost.cli._pressing import card_progress, lang_option, show_warnings
from tablepost.cli._reading import encoding_option
from tablepost.errors import DataError


@click.command("check", short_help="Find the faults in a pack, a table, a roster or a scenario.")
@click.argument("paths", nargs=-1, required=True, metavar="PATH...")
@lang_option
@encoding_option
@click.option("--pack", metavar="DIR", help="The pack that a roster or a scenario is for, if not a built-in one.")
@click.option("--strict", is_flag=True, help="Exit with status 1 on warnings too.")
def command(paths: tuple[str, ...], lang: str | None, pack: str | None, strict: bool) -> None:
    """Draw every card and read the game's data, and write nothing.

    Errors, such as text that does not fit or a missing picture, would stop `print` or `new`, and give status 1.
    Warnings, such as a blurred picture or a missing translation, would not.
    """
    from tablepost.jobs.preflight import Preflight
    from tablepost.markup.formats import WRITERS

    failed = False
    for path in paths:
        checked = Preflight(path, [lang] if lang else [], card_progress)
        checked.run(pack)
        errors, warnings = list(checked.errors), list(checked.warnings)
        if errors:
            click.echo(str(DataError(*errors)), err=True)
        if checked.details:
            click.echo(WRITERS["text"].write(checked.details))
        show_warnings(warnings)
        for note in checked.notes:
            click.echo(note)
        counts = [
            f"{len(found)} {word}{'s' * (len(found) > 1)}"
            for word, found in (("error", errors), ("warning", warnings))
            if found
        ]
        what = f" ({', '.join(checked.found)})" if checked.found and not errors else ""
        click.echo(f"{path}{what}: {' and '.join(counts) or 'all is well'}.", err=bool(errors))
        failed |= bool(errors or (strict and warnings))
    if failed:
        raise click.exceptions.Exit(1)
