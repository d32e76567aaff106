"""Draws the README's pictures, and the open table's, with Tablepost itself: `python docs/readme_pictures.py`."""

import io
from pathlib import Path

from PIL import Image

from tablepost.draw import Drawing, to_png
from tablepost.host.new_game import NewGame, start_game
from tablepost.packs.pack import open_pack
from tablepost.press.face_images import FaceImages
from tablepost.referee.game import PUBLIC
from tablepost.reports.report import Report

FOLDER = Path(__file__).parent / "pictures"
HEIGHT = 420


def cards() -> Drawing:
    faces = {lang: FaceImages(open_pack("goldfish"), lang) for lang in ("en", "ja")}
    drawing = Drawing(440, HEIGHT)
    for index, (monster, lang) in enumerate([("M30", "en"), ("M02", "ja"), ("M07", "ja"), ("M09", "en")]):
        drawing.place(faces[lang].get("challenges", {}, 210, like=monster), 6 + index % 2 * 218, 2 + index // 2 * 158)
    for index, mark in enumerate(("circle", "square", "triangle", "diamond", "heart", "star")):
        drawing.place(faces["en"].get("techniques", {"mark": mark}, 68), 6 + index * 72, 320)
    return drawing


def snapshot(game: str, lang: str, players: list[str], step: int) -> Drawing:
    match = start_game(Path("sample.json"), NewGame(game, [], players, seed="readme", lang=lang)).match
    image = Image.open(io.BytesIO(Report(match, "sample", PUBLIC, lang, step).snapshot() or b"")).convert("RGB")
    drawing = Drawing(round(image.width * HEIGHT / image.height), HEIGHT)
    drawing.place(image.resize((int(drawing.width), HEIGHT), Image.Resampling.LANCZOS))
    return drawing


def open_tables() -> Drawing:
    drawing, x = Drawing(820, 700), 0
    for example, orders in (
        ("harbour-market", "work Deckhand; work Deckhand"),
        ("fog-of-straits", "signal; move Ember to C3; move Tern to E3; roll guns; damage Ember"),
    ):
        pack = str(FOLDER.parents[1] / "examples" / example)
        match = start_game(Path("sample.json"), NewGame(pack, ["Aki", "Ben"], seed="readme")).match
        match.play(0, orders)
        image = Image.open(io.BytesIO(Report(match, "sample", PUBLIC, "en").snapshot() or b"")).convert("RGB")
        drawing.place(image.resize((400, round(image.height * 400 / image.width)), Image.Resampling.LANCZOS), x, 0)
        x += 420
    return drawing


if __name__ == "__main__":
    pictures = {
        "cards": cards(),
        "open-table": open_tables(),
        "goldfish": snapshot("goldfish", "ja", ["あき", "べん", "ちよ"], 16),
        "friends": snapshot("friends", "en", ["Aki", "Ben", "Cho", "Dai"], 4),
    }
    for name, drawing in pictures.items():
        (FOLDER / f"{name}.png").write_bytes(to_png(drawing))
