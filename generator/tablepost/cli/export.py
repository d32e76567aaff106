"""`tablepost export`: faces for print shops and Tabletop Simulator."""

from functools import partial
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

FORMATS = ("png", "tts", "thegamecrafter", "mpc", "pdf", "contact")
_LEAST_IMAGES_FOR_PROGRESS = 20
# The options that only some formats have.
_GO_WITH = {
    "dpi": ("png",),
    "bleed": ("png", "pdf"),
    "rounded": ("png",),
    "cmyk": ("pdf",),
    "product": ("thegamecrafter", "mpc"),
    "url": ("tts",),
}


@click.command("export", short_help="Write card images for print shops and Tabletop Simulator.")
@click.argument("target", metavar="PACK|TABLE")
@click.option("--to", required=True, type=choice(*FORMATS), help="What to make.")
@lang_option
@encoding_option
@picking_options
@theme_option
@click.option("--dpi", type=click.IntRange(10, 4800), help="png: the resolution.  [default: 300]")
@click.option("--bleed/--no-bleed", default=None, help="png, pdf: with the bleed or without.  [default: pdf only]")
@click.option("--rounded", is_flag=True, default=None, help="png: make the corners transparent.")
@click.option("--cmyk", is_flag=True, default=None, help="pdf: write text and shapes in CMYK.")
@click.option("--product", metavar="NAME", help="thegamecrafter, mpc: scale the cards to this size, such as poker.")
@click.option("--url", help="tts: the web address that you will upload the folder to.")
@battle_options
@output_option
def command(target: str, to: str, output: Path, **given: Any) -> None:
    """Write the faces of a pack, or of a table, to DIR/PACK/LANG/FORMAT/.

    \b
    png             an image of each face
    tts             sheets and a saved object for Tabletop Simulator
    thegamecrafter  images at The Game Crafter's sizes
    mpc             images at MakePlayingCards' sizes
    pdf             one face to a page, with a TrimBox and a BleedBox
    contact         the whole deck as one picture
    """
    from tablepost.jobs.exporting import export
    from tablepost.press.export.job import Settings
    from tablepost.referee.kit import KitRequest

    chosen = {name: given[name] for name in _GO_WITH if given[name] is not None}
    for name in chosen:
        if to not in _GO_WITH[name]:
            raise click.UsageError(f"--{name} goes with --to {' or '.join(_GO_WITH[name])}.")
    if given["rounded"] and given["bleed"]:
        raise click.UsageError("--rounded cuts the card out, so it cannot go with --bleed.")
    if given["url"] is not None and not given["url"].startswith(("http://", "https://")):
        raise click.UsageError("--url starts with https:// or http://.")
    refuse_cards_with_changed(given)
    request = KitRequest(only=given["only"], cards=given["cards"], roster=given["roster"], scenario=given["scenario"])
    languages = [given["lang"]] if given["lang"] else []
    progress = partial(card_progress, least=_LEAST_IMAGES_FOR_PROGRESS)
    done = export(
        target,
        to,
        output,
        Settings(**chosen),
        request,
        languages=languages,
        theme=given["theme"],
        progress=progress,
        only_changed=given["changed"],
    )
    show_warnings(done.warnings)
    for note in done.notes:
        click.echo(note)
    for folder, files in done.folders.items():
        click.echo(f"{folder / files[0]}" if len(files) == 1 else f"{folder}  ({len(files):,} files)")
        for saved in (name for name in files if name.endswith(".json")):
            click.echo(f"  Copy {saved} into Tabletop Simulator's Saves/Saved Objects folder.")
