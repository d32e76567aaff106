"""A game, step by step: as one page that needs nothing else, and as an animated GIF."""

import io
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from markupsafe import Markup

from tablepost.files import write_files
from tablepost.jobs.pages import as_html, page, png_url
from tablepost.markup.document import plain
from tablepost.referee.game import GM, PUBLIC, Viewer
from tablepost.reports.folder import ReportFolder
from tablepost.reports.report import Report
from tablepost.store.hosted_game import HostedGame

GIF_WIDTH = 640
GIF_STEP_MS = 2000
GIF_LAST_STEP_MS = 6000


class _Step(NamedTuple):
    headline: str
    picture: str | None
    story: Markup
    position: Markup


def write_replay(
    game: HostedGame, output: Path, lang: str | None = None, *, gif: bool = False, tick: Callable[[int], object] = int
) -> list[Path]:
    """Holds no secret while the game runs, and all of them once it is over. `tick` is told of each step drawn."""
    folder = ReportFolder(game, output)
    match, lang = game.match, lang or game.match.header.lang
    folder.claim(match.step + 1)
    over = match.status().over
    viewer: Viewer = GM if over else PUBLIC
    steps, pictures = [], []
    for step in range(match.step + 1):
        report = Report(match, game.name, viewer, lang, step)
        png = report.snapshot()
        pictures += [png] if png else []
        position = [] if report.view is None else report.presenter.position(report.view)
        story = [*report.story(step), *report.secrets(), report.turn()]
        picture = png_url(png) if png else None
        steps.append(
            _Step(plain(report.headline()), picture, as_html(story), as_html([*position, *report.audit(step)]))
        )
        tick(1)
    title = f"{match.pack.title(lang)} · {game.name}"
    files = {folder.path / "public" / "replay.html": page("replay.html", lang, title=title, steps=steps, over=over)}
    if gif and pictures:
        files[folder.path / "public" / "replay.gif"] = _animation(pictures)
    write_files(files)
    return list(files)


def _animation(pictures: Sequence[bytes]) -> bytes:
    """Snapshots differ in height, so each is laid at the top of a frame that fits them all."""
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
    durations = [GIF_STEP_MS] * len(rest) + [GIF_LAST_STEP_MS]
    first.save(gif, "GIF", save_all=True, append_images=rest, duration=durations if rest else GIF_LAST_STEP_MS, loop=0)
    return gif.getvalue()
