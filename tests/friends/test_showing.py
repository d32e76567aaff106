"""Reports, close-ups and snapshots."""

import io
from itertools import product

import pytest
from PIL import Image, ImageChops

from tablepost.games.friends.show.hexmap import HIT, IN_LEAP, WATER
from tablepost.markup.formats import WRITERS
from tablepost.referee.game import PUBLIC
from tests.friends.battles import Table


def test_a_report_shows_the_working_of_a_roll():
    table = Table("Owl friend Aki D4 claw precision", "medium1 E4").send("Aki", "Owl attack medium1", 3, 5)
    assert table.story()[:2] == [
        "Owl attacks medium1 with Claws: check 3 + 1 precision = 4, rolled 3: hit; 2 damage − 2 armour = 0; "
        "armour now 1. (Damage: die 3 − 1 precision.)",
        "medium1 counters Owl with Tentacle: check 4, rolled 5: miss.",
    ]
    assert table.story("ja")[0].startswith(
        "Owlが爪で中1を攻撃：判定3＋攻撃強化1＝4、出目3で命中。ダメージ2−装甲2＝0。残り装甲1。"
    )


def test_the_text_map_staggers_its_columns():
    table = Table("Serval friend Aki B1", "サーバル friend Aki A2", obstacles=["C1"], springs=["D1"])
    text = WRITERS["text"].write(table.match.presenter("en").position(table.match.view(PUBLIC)))
    assert " 1  .      ###      . " in text
    assert "\n       SER     ~~~      . " in text
    assert "\n 2  @1      . " in text


def closeup(table, unit):
    found = table.match.presenter("en").closeup(table.match.view(PUBLIC), unit, picture=False)
    return " ".join(WRITERS["text"].write(found.blocks).split())


def test_a_closeup_gives_the_hexes_in_reach_and_exact_odds():
    table = Table("Serval friend Aki A1 flurry kick", "medium1 A2", obstacles=["C1", "C2"])
    text = closeup(table, "serval")
    assert "Cost 2: B1 - Cost 3: B2 - Cost 4: A3, B3, C3" in text
    downing = sum(max(dice) <= 4 for dice in product(range(1, 7), repeat=4))
    assert (downing, 6**4) == (16 * 16, 81 * 16)
    assert "Serval attack medium1 with flurry 4 80/81 (99%) 16/81 (20%) 2.67 0.00" in text
    assert "Serval attack medium1 with kick 2 1/3 (33%) 0% 0.50 0.33" in text


def test_every_order_that_a_report_lists_whole_is_legal():
    table = Table(
        "Fox friend Aki D4 claw flurry bun hp=2 prone=yes",
        "Owl friend Aki A4 stone",
        "Lion friend Aki D5 hp=0",
        "large1 E4",
    )
    for lang in "en", "ja":
        listed = [each.order for each in table.match.presenter(lang).suggestions(table.match.view(0)) if each.complete]
        assert len(listed) == 9 and listed[0].count(";") == 1
        assert [table.reasons("Aki", order) for order in listed] == [[]] * 9


def picture(table, lang="en"):
    match = table.match
    png = match.presenter(lang).snapshot(match.view(PUBLIC), match.events(PUBLIC, match.step))
    assert len(png) < 250_000
    return Image.open(io.BytesIO(png)).convert("RGB")


def test_the_snapshot_shows_an_arrow_for_a_hit():
    def reds(*dice):
        table = Table("Owl friend Aki A4 stone", "medium1 G4").send("Aki", "Owl throw medium1", *dice)
        return pixels_of(HIT, picture(table))

    assert reds(1) > reds(6) + 1000


@pytest.mark.parametrize(("columns", "rows"), [(12, 8), (60, 40)])
def test_a_snapshot_stays_small_with_any_name_on_any_map(columns, rows):
    units = "**<b>{{7*7}} friend Aki A1 claw", "../🐟髙﨑 human Ben A2"
    table = Table(*units, map={"columns": columns, "rows": rows})
    assert min(picture(table, "ja").size) >= 900


def pixels_of(colour, image):
    wanted = tuple(bytes.fromhex(colour[1:]))
    return sum(n for n, each in image.getcolors() if max(abs(a - b) for a, b in zip(each, wanted, strict=True)) < 24)


def test_a_closeups_picture_tells_a_flight_from_a_walk():
    def yellow(*obstacles):
        match = Table("Ibis friend Aki A1 flight", obstacles=obstacles).match
        _, png = match.presenter("en").closeup(match.view(PUBLIC), "Ibis", picture=True)
        return pixels_of(IN_LEAP, Image.open(io.BytesIO(png)).convert("RGB"))

    assert yellow() < 500
    assert yellow("A2", "B1") > 50_000


def test_a_closeup_lists_only_the_figures_that_the_unit_has():
    table = Table("Fox friend Aki A1", "large1 D4")
    assert "In A1. HP 6/6, SP 3/3, move 4." in closeup(table, "Fox")
    assert "In D4. HP 6/6, armour 4/4, move 3." in closeup(table, "large1")


def test_the_snapshot_marks_where_a_cerulean_fell_and_keeps_its_size():
    tables = [Table("Fox friend Aki D4 horn", "small1 D6").send("Aki", "Fox attack small1", die) for die in (1, 6)]
    downed, missed = (table.match.view(PUBLIC).board.trail for table in tables)
    assert [(mark.kind, mark.end) for mark in downed] == [("hit", "D6"), ("down", "D6")]
    assert [mark.kind for mark in missed] == ["miss"]
    assert picture(tables[0]).size == picture(tables[1]).size


def test_the_snapshot_tells_of_an_undo(cli, tmp_path):
    cli("new", "friends", "g.json", "--player", "Aki", "--player", "Ben", "--setup", "lesson")
    cli("move", "g.json", "--as", "Aki", "pass")
    cli("undo", "g.json")
    first, restored = (Image.open(tmp_path / f"output/g/public/{step:04}.png").convert("L") for step in (0, 2))
    changed = ImageChops.difference(first, restored).point(lambda level: 255 * (level > 80)).getbbox()
    assert changed[3] < first.height / 8


def test_a_melee_is_enlarged_for_a_phone_and_the_frame_says_where_each_hex_is():
    table = Table("Fox friend Aki H3 claw", "Owl friend Aki A8", "large1 I3", springs=["A1"])
    match = table.send("Aki", "Fox attack large1", 6, 6).match
    frame = match.presenter("en").frame(match.view(PUBLIC), match.events(PUBLIC, match.step))
    image = picture(table)
    assert image.size == pytest.approx((frame.width, frame.height), abs=1)
    enlarged, whole = frame.spots[:-96], {spot.hex: spot for spot in frame.spots[-96:]}
    assert {"H3", "I3"} <= {spot.hex for spot in enlarged} < set(whole) - {"A8"}
    assert 2 * enlarged[0].radius * 390 / frame.width > 70
    _, x, y, radius = whole["A1"]
    assert pixels_of(WATER, image.crop((x - radius, y - radius, x + radius, y + radius))) > radius**2 / 2
