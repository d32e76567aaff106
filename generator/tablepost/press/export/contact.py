"""A contact sheet: every design of every component, as one picture."""

from collections.abc import Iterator
from math import sqrt
from typing import NamedTuple

from tablepost.draw import MM, Drawing, Style, encode_png, plain_text, to_image
from tablepost.errors import TablepostError
from tablepost.press.export.job import Deck, ExportJob, File, ImageFrame, card_title, images
from tablepost.press.imposition.sheeting import say
from tablepost.press.measures import Box

_GROUND, _INK, _FAINT = "#e9e6ef", "#2b1b3d", "#5b5468"
_GAP, _CAPTION, _HEADING = 4 * MM, 7 * MM, 16 * MM
_LEAST_CELL = 24 * MM  # so that a token's caption has room
_FINEST_SCALE = 5 / MM  # pixels to a point
_MOST_PIXELS = 16_000_000
_LEAST_CAPTION_PIXELS = 7


class _Cell(NamedTuple):
    face: Drawing
    caption: str
    box: Box


def contact_files(job: ExportJob) -> Iterator[File]:
    """The more cards there are, the smaller they are drawn."""
    from PIL import Image

    decks, press = job.decks(), job.press
    if not decks:
        return
    listed = [(deck, _faces(deck, press.lang)) for deck in decks]
    area = sum(len(faces) * _pitch(deck)[0] * _pitch(deck)[1] for deck, faces in listed)
    width = max(sqrt(1.5 * area), 200 * MM, *(_pitch(deck)[0] for deck in decks))
    cells: list[list[_Cell]] = []
    y = _HEADING + _GAP
    for deck, faces in listed:
        (across, down), y = _pitch(deck), y + _HEADING
        per_line = int(width / across + 1e-6)
        corners = [(2 * _GAP + index % per_line * across, y + index // per_line * down) for index in range(len(faces))]
        cells.append([_Cell(*face, Box(*at, *deck.cut[:2])) for face, at in zip(faces, corners, strict=True)])
        y = corners[-1][1] + down
    sheet = Drawing(width + 3 * _GAP, y + _GAP)
    scale = min(_FINEST_SCALE, sqrt(_MOST_PIXELS / (sheet.width * sheet.height)))
    if min(min(deck.cut[:2]) for deck in decks) * scale < 1:
        raise TablepostError("These components are too unlike in size for one picture. Choose some with --only.")
    title = plain_text(press.pack.title(press.lang))
    sheet.label(title, 2 * _GAP, _HEADING, Style(30, _INK, bold=True), width=width)
    for deck, placed in zip(decks, cells, strict=True):
        _captions(sheet, deck, placed, scale)
    picture = to_image(sheet, scale, background=_GROUND)
    for deck, placed in zip(decks, cells, strict=True):
        pixels = (round(deck.cut.width * scale), round(deck.cut.height * scale))
        # Small faces are drawn large and reduced: hairlines would otherwise swamp them.
        fine = 2 if max(pixels) < 200 else 1
        frame = ImageFrame((pixels[0] * fine, pixels[1] * fine), deck.cut.width, deck.cut.height, cut_out=True)
        with job.progress(deck.component.title, len(placed)) as step:
            for cell, large in zip(placed, images((cell.face for cell in placed), frame, deck.cut), strict=True):
                image = large.resize(pixels, Image.Resampling.BOX)
                picture.paste(image, (round(cell.box.x * scale), round(cell.box.y * scale)), image)
                step()
    yield File("contact.png", encode_png(picture, 0))


def _pitch(deck: Deck) -> tuple[float, float]:
    return max(deck.cut.width, _LEAST_CELL) + _GAP, deck.cut.height + _CAPTION + _GAP


def _faces(deck: Deck, lang: str) -> list[tuple[Drawing, str]]:
    """The fronts, and then each different back, with their captions."""
    designs = deck.designs()
    names = [each.card.name if card_title(each.card) or len(designs) > 1 else "" for each, _ in designs]
    fronts = [
        (each.front, f"{name} × {copies}".strip() if copies > 1 else name)
        for name, (each, copies) in zip(names, designs, strict=True)
    ]
    word = say(lang, "guide.contents.backs")
    backs = {each.back: f"{word}: {each.card.name}" for each, _ in reversed(designs) if each.back}
    return fronts + [(back, word if len(backs) == 1 else caption) for back, caption in reversed(backs.items())]


def _captions(sheet: Drawing, deck: Deck, cells: list[_Cell], scale: float) -> None:
    heading = f"{plain_text(deck.component.title)} ({len(deck.faces):,})"
    sheet.label(heading, 2 * _GAP, cells[0].box.y - _GAP, Style(20, _INK, bold=True), width=sheet.width - 4 * _GAP)
    style = Style(11, _FAINT)
    for _, caption, box in cells if style.size * scale >= _LEAST_CAPTION_PIXELS else ():
        sheet.label(caption, box.x, box.y + box.height + 5 * MM, style, width=max(box.width, _LEAST_CELL), min_size=8)
