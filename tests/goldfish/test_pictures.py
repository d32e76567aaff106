import io

import pytest
from PIL import Image, ImageChops

from tablepost.referee.game import GM, PUBLIC
from tablepost.referee.seats import Seat
from tablepost.reports.report import Report
from tests.goldfish.positions import FORGETTING, match_at, setup
from tests.referee.playing import new_match


def snapshot(match, viewer=PUBLIC, lang="en"):
    return Report(match, "g", viewer, lang).snapshot()


def opened(png):
    return Image.open(io.BytesIO(png)).convert("RGB")


@pytest.mark.parametrize("facing", [12, 24, 29])
def test_a_crowded_table_stays_under_250_kb(tmp_path, facing):
    names = ["Aki", "Ben", "Cho", "Dai", "Emi"]
    held = {
        name: [{"id": f"M{n:02}", "wounds": 1} for n in range(seat + 1, facing + 1, 5)]
        for seat, name in enumerate(names)
    }
    match = match_at(tmp_path, {"facing": held, "chips": {"Aki": 9}}, players=names)
    assert len(snapshot(match, GM, "ja")) < 250_000


@pytest.mark.parametrize(
    "change",
    [{"chips": {"Ben": 1}}, {"won": {"Cho": ["F9"]}}, {"round": 2}, {"leader": "Ben"}]
    + [{"facing": {"Ben": [{"id": "F1", **card}]}} for card in ({"wounds": 1}, {"failed": False})],
    ids=str,
)
def test_the_snapshot_shows_each_part_of_the_position(tmp_path, change):
    base = {"facing": {"Ben": ["F1"]}}
    before, after = (opened(snapshot(match_at(tmp_path, setup(**given)))) for given in (base, base | change))
    assert before.size == after.size
    assert ImageChops.difference(before, after).convert("L").point(lambda level: 255 * (level > 80)).getbbox()


def test_odd_names_and_long_rows_are_drawn(tmp_path):
    names = ["Łódź 髙﨑 🐟 " + "W" * 28, "김민준", "\U0010fffd<b>{{7*7}}"]
    monsters = [{"id": "WWWWWWWWWWWW", "name": "長" * 80, "marks": ["star"] * 12}, {"id": "x", "marks": ["heart"]}]
    match = match_at(tmp_path, {"monsters": monsters}, players=names)
    assert opened(snapshot(match)).width == 900


def test_the_leaders_strip_holds_the_glimpse_and_the_offer(tmp_path):
    match = match_at(tmp_path, setup(round=2), *FORGETTING)
    member, leader = (opened(Report(match, "g", seat, "ja").secret_strip()).height for seat in (1, 0))
    match.play(0, "draw")
    assert member < leader < opened(Report(match, "g", 0, "ja").secret_strip()).height


def test_a_cache_that_is_damaged_or_unusable_changes_nothing(tmp_path, monkeypatch):
    def drawn(cache):
        monkeypatch.setenv("TABLEPOST_CACHE", str(cache))
        monkeypatch.setattr("tablepost.press.face_images._shared", {})
        monkeypatch.setattr("tablepost.draw.raster._recent", {})
        return snapshot(new_match("goldfish", ["Aki", "Ben", "Cho"]))

    first = drawn(tmp_path / "cache")
    assert drawn(tmp_path / "cache") == first
    entries = [entry for entry in (tmp_path / "cache").rglob("*") if entry.is_file()]
    assert entries
    for entry in entries:
        entry.write_bytes(entry.read_bytes()[:-9] + b"damaged!!")
    assert drawn(tmp_path / "cache") == first
    assert drawn(entries[0] / "not a folder") == first


def test_a_picture_with_secrets_has_a_warning_that_the_public_one_lacks(tmp_path):
    match = match_at(tmp_path, setup())
    for viewer in (PUBLIC, 1, GM):
        red, green, _ = opened(snapshot(match, viewer)).getpixel((60, 215))
        assert (red > 180 and green < 80) == (viewer != PUBLIC)


def test_the_snapshot_of_an_undo_or_a_new_player_says_so(tmp_path):
    undone, replaced = (match_at(tmp_path, setup(), *messages) for messages in (FORGETTING[:1], ()))
    undone.undo()
    replaced.replace(0, Seat("Aki", bot=True))
    assert undone.view(PUBLIC) == replaced.view(PUBLIC)
    assert snapshot(undone) != snapshot(replaced)
