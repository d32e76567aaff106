"""Tabletop Simulator: sheets of cards, pictures of tokens, and a saved object that holds them all."""

import hashlib
import json
from collections.abc import Callable, Generator, Iterator, Sequence
from math import ceil
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import quote

from tablepost.draw import INCH, MM, Drawing, MeasuredText, Run, Style, encode_png, plain_text
from tablepost.files import safe_name
from tablepost.press.export import tts_objects as objects
from tablepost.press.export.job import Deck, ExportJob, File, ImageFrame, card_title, encoded, images
from tablepost.press.measures import Cut

if TYPE_CHECKING:
    from PIL.Image import Image

MOST_COLUMNS, MOST_ROWS, MOST_SIDE = 10, 7, 4096
# The last cell is not a card: it is what others see of one that is held in a hand.
CARDS_TO_A_SHEET = MOST_COLUMNS * MOST_ROWS - 1
_DPI = 300
_BOARD_DPI = 200
_TOKEN_PIXELS = 512
_ICON_PIXELS = 256

Making = Generator[File, None, str]  # yields a picture's file, and returns its address


class CellGrid(NamedTuple):
    columns: int
    rows: int


def tts_files(job: ExportJob) -> Iterator[File]:
    press, maker = job.press, _PictureWriter(job)
    job.notes += [
        f"{each.file}: left out, as it has no place on the table." for each in job.painted if not each.is_board
    ]
    job.painted = [each for each in job.painted if each.is_board]
    decks, piles = job.decks(), []
    for deck in decks:
        with job.progress(deck.component.title, len(deck.designs())) as step:
            is_cards = deck.cut.is_card and not _is_board(deck) and deck.component.sheet not in ("standee", "die")
            pile = yield from (maker.cards if is_cards else maker.tokens)(deck, step)
        piles.append((pile, deck.cut.width))
    if not decks:
        return
    name = safe_name(f"{press.pack.name}-{press.lang}")
    saved = objects.saved_object(plain_text(press.pack.title(press.lang)), piles)
    yield File(f"{name}.json", json.dumps(saved, ensure_ascii=False, indent=1).encode(errors="replace"))
    # The game shows the picture of the same name in its list of saved objects.
    cut = decks[0].cut
    frame = ImageFrame((_ICON_PIXELS, _ICON_PIXELS), max(cut[:2]), max(cut[:2]), cut_out=True)
    yield File(f"{name}.png", encode_png(next(images([decks[0].faces[0].front], frame, cut)), 0))


def _is_board(deck: Deck) -> bool:
    return deck.painted is not None or deck.cut.is_board


def grid_for(cards: int, width: float, height: float) -> CellGrid:
    """The grid that gives the largest cells, and then the fewest. The game's least is 2 × 2."""
    grids = (CellGrid(columns, max(2, ceil((cards + 1) / columns))) for columns in range(2, MOST_COLUMNS + 1))
    return max(
        (grid for grid in grids if grid.rows <= MOST_ROWS),
        key=lambda grid: (_scale(grid, width, height), -grid.columns * grid.rows, grid.columns),
    )


def _scale(grid: CellGrid, width: float, height: float) -> float:
    return min(_DPI / INCH, MOST_SIDE // grid.columns / width, MOST_SIDE // grid.rows / height)


class _PictureWriter:
    def __init__(self, job: ExportJob) -> None:
        self._job = job
        self._sheets = 0

    def cards(self, deck: Deck, step: Callable[[], object]) -> Generator[File, None, objects.GameObject]:
        cut, designs = deck.cut, deck.designs()
        width, height = sorted(cut[:2])
        scale = _scale(grid_for(min(len(designs), CARDS_TO_A_SHEET), width, height), width, height)
        pixels = (max(1, round(width * scale)), max(1, round(height * scale)))
        frame = ImageFrame(pixels, width, height, 90 * (cut.width > cut.height))
        shared = deck.shared_back if deck.component.has_back else self._plain_back(deck)
        hidden = shared or self._plain_back(deck)
        back = ""
        if shared:
            back = yield from self._file(deck, "back", next(encoded(images([shared], frame, cut))))
        cards = []
        batches = [designs[start : start + CARDS_TO_A_SHEET] for start in range(0, len(designs), CARDS_TO_A_SHEET)]

        def sheets() -> Iterator["Image"]:
            for batch in batches:
                grid = grid_for(len(batch), width, height)
                yield _sheet([each.front for each, _ in batch], hidden, grid, frame, cut, step)
                if not shared:
                    yield _sheet([each.back or hidden for each, _ in batch], hidden, grid, frame, cut, lambda: None)

        pictures = encoded(sheets())
        for number, batch in enumerate(batches, 1):
            grid = grid_for(len(batch), width, height)
            face = yield from self._file(deck, f"fronts-{number}", next(pictures))
            if not shared:
                back = yield from self._file(deck, f"backs-{number}", next(pictures))
            self._sheets += 1
            sheet = objects.CardSheet(self._sheets, face, back, *grid, unique_backs=not shared)
            for index, (each, copies) in enumerate(batch):
                cards += [objects.card(card_title(each.card), sheet, index, cut) for _ in range(copies)]
        return objects.deck(plain_text(deck.component.title), cards)

    def tokens(self, deck: Deck, step: Callable[[], object]) -> Generator[File, None, objects.GameObject]:
        cut, title = deck.cut, plain_text(deck.component.title)
        width, height = (cut.width, cut.height) if cut.shape == "rect" else (max(cut[:2]),) * 2
        longest = min(MOST_SIDE, max(_TOKEN_PIXELS, max(width, height) * _BOARD_DPI / INCH))
        pixels = (max(1, round(side * longest / max(width, height))) for side in (width, height))
        # A tile has two sides and a set shape. A token has one, and takes its shape from its picture.
        is_tile = deck.component.has_back or cut.shape == "rect" or cut.width == cut.height
        turn = 90 * (is_tile and cut.shape == "hex" and cut.height > cut.width)
        frame = ImageFrame((next(pixels), next(pixels)), width, height, turn, cut_out=not is_tile)
        designs = deck.designs()
        faces = dict.fromkeys((face for each, _ in designs for face in (each.front, each.back) if face), "")
        for number, (face, data) in enumerate(zip(list(faces), encoded(images(list(faces), frame, cut)), strict=True)):
            faces[face] = yield from self._file(deck, f"face-{number + 1}", data)
        pieces = []
        for each, copies in designs:
            name, front, back = card_title(each.card) or title, faces[each.front], faces[each.back or each.front]
            for _ in range(copies):
                if deck.component.sheet == "standee":
                    pieces.append(objects.figurine(name, front, back, cut))
                else:
                    pieces.append(objects.tile(name, front, back, cut) if is_tile else objects.token(name, front, cut))
            step()
        return objects.bag(title, pieces)

    def _file(self, deck: Deck, name: str, data: bytes) -> Making:
        """The game keeps pictures by their addresses, so a changed picture gets a new name."""
        url = self._job.settings.url
        path = f"{deck.folder}/{name}-{hashlib.sha256(data).hexdigest()[:8]}.png"
        yield File(path, data)
        return url + (path if url.startswith("file:") else quote(path))

    def _plain_back(self, deck: Deck) -> Drawing:
        """The game needs a back for every card."""
        press, box = self._job.press, deck.cut.box
        back = Drawing(box.width, box.height, MM)
        back.rect(*box.grown(MM), fill="#232a38")
        back.rect(*box.grown(-4 * MM), 2 * MM, stroke="#e6c878", line=0.4 * MM)
        title = plain_text(press.pack.title(press.lang))[:60]
        room = box.grown(-7 * MM)
        text = MeasuredText([Run(title)], Style(18, "#fff", bold=True)).fit(room.width, room.height, 1)
        text.draw(back, room.x, room.y, "center", "middle")
        return back


def _sheet(
    faces: Sequence[Drawing], hidden: Drawing, grid: CellGrid, frame: ImageFrame, cut: Cut, step: Callable[[], object]
) -> "Image":
    from PIL import Image

    width, height = frame.pixels
    sheet = Image.new("RGB", (grid.columns * width, grid.rows * height), "#232a38")
    cells = [*range(len(faces)), grid.columns * grid.rows - 1]
    for cell, image in zip(cells, images([*faces, hidden], frame, cut), strict=True):
        sheet.paste(image, (cell % grid.columns * width, cell // grid.columns * height))
        if cell < len(faces):
            step()
    return sheet
