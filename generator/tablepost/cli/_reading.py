"""`--encoding`, for every command that reads users' files."""

import click


def _read_as(ctx: click.Context, param: click.Parameter, given: str | None) -> None:
    from tablepost.text import is_encoding, reading_as

    if given is not None and not is_encoding(given):
        raise click.BadParameter("give the name of an encoding, such as cp932, windows-1252 or windows-1250.")
    ctx.with_resource(reading_as(given, lambda note: click.echo(f"Note: {note}", err=True)))


encoding_option = click.option(
    "--encoding",
    metavar="NAME",
    callback=_read_as,
    expose_value=False,
    help="Of the files that are not UTF-8, such as cp932.  [default: detected]",
)
