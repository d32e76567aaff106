"""Single faces, as snapshots and rule sheets get them."""

import subprocess
import sys
from pathlib import Path

import pytest
from PIL import ImageStat

from tablepost.draw import Drawing, to_image
from tablepost.packs.pack import open_pack
from tablepost.press.face_images import FaceImages
from tablepost.press.layout.creatures import creature
from tests.draw.reading import distance
from tests.press.making import RED_SQUARE, write_pack

SIX = ["square", "circle", "triangle", "diamond", "heart", "star"]


def image_of(faces, *face, **options):
    bitmap = faces.get(*face, **options)
    (drawing := Drawing(bitmap.width, bitmap.height)).place(bitmap)
    return to_image(drawing, background=None)


@pytest.fixture(scope="module")
def faces():
    return FaceImages(open_pack("goldfish"), "ja")


def differences(first, second):
    return distance(first.convert("RGB"), second.convert("RGB")).point(lambda away: 255 * (away > 16)).getbbox()


def test_a_face_has_the_width_asked_for_and_round_corners(faces):
    image = image_of(faces, "techniques", {"mark": "heart"}, 126)
    assert (image.size, image.getpixel((0, 0))[3], image.getpixel((63, 0))[3]) == ((126, 176), 0, 255)


@pytest.mark.parametrize("wounds", range(1, 7))
def test_a_chip_covers_one_mark_and_leaves_the_next(faces, wounds):
    def card(marks, wounds):
        return image_of(faces, "challenges", {"id": "X", "marks": marks, "wounds": wounds}, 880)

    left, _, right, _ = differences(card(SIX, wounds - 1), card(SIX, wounds))
    assert (left, right) == pytest.approx((37 + 135 * (wounds - 1), 168 + 135 * (wounds - 1)), abs=3)
    assert differences(card(SIX, wounds), card(["square"] * wounds + SIX[wounds:], wounds)) is None


def test_twelve_marks_stay_on_the_card(faces):
    rows = ({"id": "X", "marks": [*SIX, *SIX[:5], last]} for last in ("star", "heart"))
    _, top, right, bottom = differences(*(image_of(faces, "challenges", row, 880) for row in rows))
    assert top > 455 and right < 850 and bottom < 605


def test_nothing_in_a_row_stops_a_snapshot(faces):
    plain = image_of(faces, "challenges", {"id": "X", "marks": SIX}, 200)
    odd = {"id": "X", "marks": SIX, "name": "\ue000" + "W" * 500, "art": "gone.png", "tint": "no such colour"}
    bottom_row = (9, 106, 191, 135)
    assert differences(image_of(faces, "challenges", odd, 200).crop(bottom_row), plain.crop(bottom_row)) is None


def test_like_takes_the_rest_from_the_table(faces):
    row = {"id": "M02", "marks": "circle heart circle", "bang": True}
    row |= {"name_en": "Nurse Mossball", "name_ja": "お{守|まも}りマリモ"}
    row |= {"art": "art/monsters/M02.svg", "tint": open_pack("goldfish").table("challenges").rows[1]["tint"].text()}
    assert (
        differences(image_of(faces, "challenges", {}, 200, like="M02"), image_of(faces, "challenges", row, 200)) is None
    )


def test_generated_creatures_differ_and_never_change():
    images = [to_image(creature(f"M{number}"), 0.3) for number in range(12)]
    assert len({image.tobytes() for image in images}) == 12
    assert all(ImageStat.Stat(image.convert("L")).mean[0] < 235 for image in images)
    creature.cache_clear()
    assert to_image(creature("M3"), 0.3) == images[3]


def test_the_cache_follows_the_art_and_the_layout(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def middle():
        return image_of(FaceImages(open_pack("pack"), "en"), "deck", {}, 40).getpixel((20, 28))[:3]

    write_pack("- {image: red.svg}")
    assert middle() == (255, 0, 0)
    Path("pack/red.svg").write_text(RED_SQUARE.replace("#f00", "#00f"))
    assert middle() == (0, 0, 255)
    Path("pack/front.yaml").write_text("- {shape: rect, fill: lime}")
    assert middle() == (0, 255, 0)


def test_a_cached_face_needs_no_layout_work(faces):
    image_of(faces, "chips", {}, 30)
    program = (
        "import sys; from tablepost.packs.pack import open_pack; from tablepost.press.face_images import FaceImages\n"
        "print(FaceImages(open_pack('goldfish'), 'ja').get('chips', {}, 30).width,"
        " {'jinja2', 'reportlab', 'tablepost.press.layout.elements'} & set(sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stdout == "30 set()\n"
