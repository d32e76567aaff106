"""A game, step by step: as one page that needs nothing else, and as an animated GIF."""

import io
from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from markupsafe import Markup

from tablepost.files import write_files
from tablepost.jobs.pages import as_html, page, picture_url
from tablepost.markup.document import plain
from tablepost.parallel import in_parallel
from tablepost.referee.game import GM, PUBLIC, Viewer
from tablepost.reports.folder import ReportFolder
from tablepost.reports.report import Report
from tablepost.store.hosted_game import HostedGame, open_game

GIF_WIDTH = 640
GIF_STEP_MS = 2000
GIF_LAST_STEP_MS = 6000
_MOST_BYTES_AS_PNG = 180_000
_MOST_BATCHES = 12  # each reads the game's file again


class _Step(NamedTuple):
    headline: str
    picture: int | None  # its place among those that differ
    story: Markup
    position: Markup
    audit: Markup


def write_replay(
    game: HostedGame, output: Path, lang: str | None = None, *, gif: bool = False, tick: Callable[[int], object] = int
) -> list[Path]:
    """Holds no secret while the game runs, and all of them once it is over. `tick` is told of the steps drawn."""
    folder = ReportFolder(game, output)
    match, lang = game.match, lang or game.match.header.lang
    folder.claim(match.step + 1)
    over = match.status().over
    viewer: Viewer = GM if over else PUBLIC
    steps: list[_Step] = []
    to_draw: list[int] = []
    last_basis = None
    for step in range(match.step + 1):
        report = Report(match, game.name, viewer, lang, step)
        if (basis := report.snapshot_basis()) != last_basis:
            to_draw.append(step)
            last_basis = basis
        else:
            tick(1)
        picture = len(to_draw) - 1 if to_draw else None
        story = as_html([*report.story(step), *report.secrets(), report.turn()])
        position = as_html(report.untitled_position())
        steps.append(_Step(plain(report.headline()), picture, story, position, as_html(report.audit(step))))
    size = len(to_draw) // _MOST_BATCHES + 1
    batches = [to_draw[start : start + size] for start in range(0, len(to_draw), size)]
    pictures: list[bytes] = []
    for drawn in in_parallel(partial(_snapshots, game.path, viewer, lang), batches):
        pictures += drawn
        tick(len(drawn))
    title = f"{match.pack.title(lang)} · {game.name}"
    html = page("replay.html", lang, title=title, steps=steps, pictures=list(map(picture_url, pictures)), over=over)
    files = {folder.path / "public" / "replay.html": html}
    if gif and pictures:
        lengths = [end - start for start, end in pairwise([*to_draw, len(steps)])]
        files[folder.path / "public" / "replay.gif"] = _animation(pictures, lengths)
    write_files(files)
    return list(files)


def _snapshots(path: Path, viewer: Viewer, lang: str, steps: Sequence[int]) -> list[bytes]:
    game = open_game(path)
    return [_smaller(Report(game.match, game.name, viewer, lang, step).snapshot() or b"") for step in steps]


def _smaller(png: bytes) -> bytes:
    """As WebP the same pixels take a fifth less room, and twice the time."""
    from PIL import Image

    if len(png) <= _MOST_BYTES_AS_PNG:
        return png
    Image.open(io.BytesIO(png)).save(webp := io.BytesIO(), "WEBP", lossless=True, method=3, quality=26)
    return webp.getvalue()


def _animation(pictures: Sequence[bytes], lengths: Sequence[int]) -> bytes:
    """`lengths` are in steps. Snapshots differ in height, so each is laid at the top of a frame that fits them all."""
    from PIL import Image

    def scaled_height(png: bytes) -> int:
        with Image.open(io.BytesIO(png)) as image:
            return round(image.height * GIF_WIDTH / image.width)

    height = max(map(scaled_height, pictures))

    def frame(png: bytes) -> Image.Image:
        image = Image.open(io.BytesIO(png)).convert("RGB")
        canvas = Image.new("RGB", (GIF_WIDTH, height), image.getpixel((0, image.height - 1)))
        canvas.paste(image.resize((GIF_WIDTH, scaled_height(png)), Image.Resampling.LANCZOS))
        return canvas.quantize(256, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)

    first, *rest = map(frame, pictures)
    gif = io.BytesIO()
    durations = [GIF_STEP_MS * length for length in lengths]
    durations[-1] += GIF_LAST_STEP_MS - GIF_STEP_MS
    first.save(gif, "GIF", save_all=True, append_images=rest, duration=durations if rest else durations[0], loop=0)
    return gif.getvalue()
