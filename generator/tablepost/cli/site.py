from pathlib import Path

import click

from tablepost.cli._options import output_option
from tablepost.cli._progress import progress


@click.command("site")
@click.argument("pack")
@output_option
def command(pack: str, output: Path) -> None:
    """Write a folder of kits and rule sheets to upload.

    DIR/PACK-site has both papers and every language, with an index, and nothing private.
    """
    from tablepost.jobs.site import write_site
    from tablepost.packs.pack import open_pack

    with progress("Printing", len(open_pack(pack).languages)) as tick:
        click.echo(write_site(pack, output, tick))
