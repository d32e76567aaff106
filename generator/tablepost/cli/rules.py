"""`tablepost rules`: rule sheets to print, publish or post."""

import re
from pathlib import Path

import click

from tablepost.cli._options import PATH, choice, output_option
from tablepost.cli._pressing import lang_option, show_warnings
from tablepost.cli._reading import encoding_option
from tablepost.errors import Problems, TablepostError, quoted
from tablepost.rulebook import FORMS, sheet_files

_DIALECTS = ("phpbb", "xenforo", "bgg")


def _web_address(ctx: click.Context, param: click.Parameter, given: str | None) -> str | None:
    if given is not None and not re.fullmatch(r"https?://\S{1,200}", given):
        raise click.BadParameter("give an address that starts with https:// or http://, of at most 200 characters.")
    return given


@click.command("rules", short_help="Write a game's rule sheets.")
@click.argument("pack")
@lang_option
@encoding_option
@click.option("--format", "forms", type=choice(*FORMS, "all"), multiple=True, help="May be repeated.  [default: pdf]")
@click.option("--paper", type=choice("a4", "letter"), default="a4", show_default=True)
@click.option("--game", type=PATH, help="Show this game's options and data.")
@click.option(
    "--markup", type=choice(*_DIALECTS), help="One forum's BBCode.  [default: all three, with phpbb as rules.bbcode]"
)
@click.option("--post-limit", type=click.IntRange(1000, 10_000_000), metavar="N", help="The characters in a post.")
@click.option("--image-url", metavar="URL", callback=_web_address, help="Where you will upload the images folder.")
@output_option
def command(
    pack: str,
    lang: str | None,
    forms: tuple[str, ...],
    paper: str,
    game: Path | None,
    markup: str | None,
    post_limit: int | None,
    image_url: str | None,
    output: Path,
) -> None:
    """Write DIR/PACK/LANG/rules.EXT from the pack's rules.md, or its rules.LANG.md.

    PACK is goldfish, friends, playing-cards or a folder. Beside the book stand its one-page sheets, such as the
    quick reference. PDF also gives a booklet to fold; Markdown and BBCode also give their pictures, and the text split
    into posts.
    """
    from tablepost.files import safe_name, write_files
    from tablepost.games import game_of
    from tablepost.packs.pack import open_pack
    from tablepost.rulebook.posts import Posting
    from tablepost.store.hosted_game import open_game

    forms = FORMS if "all" in forms else forms or ("bbcode" if markup else "pdf",)
    if markup and "bbcode" not in forms:
        raise click.UsageError("--markup goes with --format bbcode.")
    if (post_limit or image_url) and not {"markdown", "bbcode"}.intersection(forms):
        raise click.UsageError("--post-limit and --image-url go with --format markdown or bbcode.")
    opened, warnings = open_pack(pack), Problems()
    history = None if game is None else open_game(game).match
    if history is not None and game_of(opened).name != history.game.name:
        raise TablepostError(f"{game} is a game of {history.game.name}, and {quoted(pack)} is not a pack for that.")
    files = sheet_files(
        opened,
        languages=[lang] if lang else (),
        forms=forms,
        papers=[paper],
        history=history,
        posting=Posting([markup] if markup else _DIALECTS, post_limit, image_url),
        warnings=warnings,
    )
    paths = {output / safe_name(opened.name) / name: data for name, data in files.items()}
    write_files(paths)
    _remove_stale_posts(set(paths))
    show_warnings(list(warnings))
    for shown in dict.fromkeys(path.parent if path.parent.name in ("posts", "images") else path for path in paths):
        click.echo(shown)


def _remove_stale_posts(written: set[Path]) -> None:
    """An earlier run may have split the text into more posts."""
    for first in (path for path in written if path.parent.name == "posts" and path.stem.endswith("-01")):
        for path in first.parent.glob(f"{first.stem.removesuffix('01')}*{first.suffix}"):
            if path not in written and re.fullmatch(r"[a-z]+-\d{2,}", path.stem):
                path.unlink()
