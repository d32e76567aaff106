"""The `tablepost` command. Each public module here holds one Click `command`, and imports its work lazily."""

import atexit
import gc
import os
import sys
from contextlib import suppress
from importlib import import_module
from typing import Any

import click

from tablepost import __version__
from tablepost.errors import TablepostError, hint, quoted
from tablepost.faults import explained, own_fault


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        files = os.listdir(os.path.dirname(__file__))
        return sorted(name.removesuffix(".py") for name in files if name.endswith(".py") and name[0].isalpha())

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = import_module(f"{__name__}.{cmd_name}").command
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        names = self.list_commands(ctx)
        if args[0] not in names and not args[0].startswith("-") and not ctx.resilient_parsing:
            ctx.fail(f"No such command {quoted(args[0])}.{hint(args[0], names)}")
        return super().resolve_command(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise
        except (TablepostError, OSError) as error:
            click.echo(explained(error), err=True)
        raise click.exceptions.Exit(1)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(__version__, prog_name="tablepost")
def tablepost() -> None:
    """Print tabletop games, publish their rules, and referee them by post."""


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if reconfigure := getattr(stream, "reconfigure", None):
            # A pipe or a file gets UTF-8 on every system; a console that lacks a character must not stop the command.
            reconfigure(encoding=None if stream.isatty() else "utf-8", errors="backslashreplace")
    # Most of what a command makes lives until it ends, so looking for garbage often, or at the exit, is wasted.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    try:
        tablepost(prog_name="tablepost")
    except Exception as error:
        if os.environ.get("TABLEPOST_DEBUG"):
            raise
        sys.exit(f"{own_fault(error)} TABLEPOST_DEBUG=1 shows more, which may include a game's secrets.")


def run() -> None:
    """`main`, as the whole of a process. Unloading the modules afterwards would take a twentieth of a move."""
    try:
        main()
    except SystemExit as ending:
        if not ending.code:
            with suppress(OSError, ValueError, AttributeError):
                sys.stdout.flush()
                sys.stderr.flush()
                os._exit(0)
        raise
