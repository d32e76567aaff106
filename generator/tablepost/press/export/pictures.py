"""A PNG for each face, in a folder for each component, with a list of the cards."""

import csv
import io
from collections.abc import Iterator, Sequence

from tablepost.draw import INCH, Drawing, plain_text
from tablepost.draw.images import MOST_PIXELS
from tablepost.errors import DataError, Problems, quoted
from tablepost.files import safe_name
from tablepost.press.component import Faces
from tablepost.press.export.job import Deck, ExportJob, File, ImageFrame, card_title, encoded, images
from tablepost.press.layout.values import printed

_FORMULA_SIGNS = ("=", "+", "-", "@", "\t", "\r")


def png_files(job: ExportJob) -> Iterator[File]:
    """One file for each row, however many copies it has."""
    decks, problems, frames = job.decks(), Problems(), []
    for deck in decks:
        with problems.noting():
            dpi = _dpi(deck, job)
            frames.append((_frame(deck, job, dpi), dpi))
    problems.raise_any()
    for deck, (frame, dpi) in zip(decks, frames, strict=True):
        yield from face_files(job, deck, deck.designs(), (frame, frame), dpi)


def _dpi(deck: Deck, job: ExportJob) -> int:
    """A board or a box that would be past the limit does not stop the cards."""
    _, _, width, height = deck.cut.box.grown(deck.cut.bleed + 1)
    most = int(INCH * (MOST_PIXELS / width / height) ** 0.5)
    if job.settings.dpi <= most or not (deck.painted or deck.cut.is_board):
        return job.settings.dpi
    cause = f"{quoted(deck.component.title)} is drawn at {most} dpi, to keep to the limit on pixels."
    job.press.warnings.add(deck.component.place, f"{cause} --to pdf has no such limit.")
    return most


def _frame(deck: Deck, job: ExportJob, dpi: int) -> ImageFrame:
    cut, settings = deck.cut, job.settings
    _, _, width, height = cut.box.grown(cut.bleed if settings.bleed else 0)
    across, down = (max(1, round(side * dpi / INCH)) for side in (width, height))
    if across * down > MOST_PIXELS:
        limit = f"{MOST_PIXELS // 1_000_000} million"
        cause = f"at {settings.dpi} dpi a face has {across:,} × {down:,} pixels, and the limit is {limit}. Lower --dpi."
        raise DataError.at(deck.component.place, cause)
    return ImageFrame(
        (across, down), width, height, 0, not settings.bleed and (settings.rounded or cut.shape != "rect")
    )


def face_files(
    job: ExportJob, deck: Deck, cards: Sequence[tuple[Faces, int]], frames: tuple[ImageFrame, ImageFrame], dpi: int
) -> Iterator[File]:
    """`cards` come with their numbers of copies, and `frames` are for fronts and for backs."""
    paths: tuple[dict[Drawing, list[str]], ...] = ({}, {})
    listing = [["card", "copies", "front", "back"]]
    shared = deck.shared_back
    if shared:
        paths[1][shared] = ["back.png"]
    for number, (each, copies) in enumerate(cards, 1):
        name = _file_name(each, number, len(cards))
        front, back = f"fronts/{name}", "back.png" if shared else f"backs/{name}" if each.back else ""
        paths[0].setdefault(each.front, []).append(front)
        if each.back and not shared:
            paths[1].setdefault(each.back, []).append(back)
        listing.append([_inert(card_title(each.card)), str(copies), front, back])
    with job.progress(deck.component.title, sum(map(len, paths))) as step:
        for wanted, frame in zip(paths, frames, strict=True):
            for data, names in zip(encoded(images(wanted, frame, deck.cut), dpi), wanted.values(), strict=True):
                yield from (File(f"{deck.folder}/{name}", data) for name in names)
                step()
    csv.writer(text := io.StringIO()).writerows(listing)
    yield File(f"{deck.folder}/cards.csv", text.getvalue().encode("utf-8-sig", errors="replace"))


def _file_name(faces: Faces, number: int, count: int) -> str:
    """The number keeps the deck's order, and tells apart cards with one title."""
    label = plain_text(printed(faces.card.fields.get("id"))[:100]).strip() or card_title(faces.card)
    parts = (f"{number:0{max(3, len(str(count)))}}", *label[:40].split())
    return f"{safe_name('-'.join(parts))}.png"


def _inert(text: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    return f"'{text}" if text.startswith(_FORMULA_SIGNS) else text
