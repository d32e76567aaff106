from pathlib import Path

import click

from tablepost.cli._options import output_option
from tablepost.cli._progress import progress


@click.command("demo")
@output_option
def command(output: Path) -> None:
    """Print both games, and play a sample of each."""
    from tablepost.jobs.demo import SHELVES, run_demo

    with progress("Printing and playing", len(SHELVES)) as tick:
        demo = run_demo(output, tick)
    for shelf in demo.shelves:
        click.echo(shelf.title)
        for thing in shelf.things:
            click.echo(f"  {output / thing.links[0].path}")
    click.echo(f"\nOpen {demo.page} to see it all.")
