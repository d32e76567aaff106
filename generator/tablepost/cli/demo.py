from pathlib import Path

import click

from tablepost.cli._options import output_option
from tablepost.cli._progress import progress


@click.command("demo")
@output_option
def command(output: Path) -> None:
    """Print the built-in games, and play a sample of each."""
    from tablepost.jobs.demo import SECTIONS, run_demo

    with progress("Printing and playing", len(SECTIONS)) as tick:
        demo = run_demo(output, tick)
    for section in demo.sections:
        click.echo(section.title)
        for offer in section.offers:
            click.echo(f"  {output / offer.links[0].path}")
    click.echo(f"\nOpen {demo.page} to see it all.")
