from math import dist

import pytest

from tablepost.press.board_grid import BoardGrid
from tablepost.press.measures import Box


def test_hexes_touch_those_that_the_rules_name():
    cells = {cell.name: cell.box.centre for cell in BoardGrid("hex", 4, 4).cells(Box(0, 0, 100, 100), 10)}

    def touching(name):
        return {other for other, centre in cells.items() if dist(centre, cells[name]) == pytest.approx(10)}

    assert touching("A2") == {"A1", "A3", "B1", "B2"}
    assert touching("B2") == {"A2", "A3", "B1", "B3", "C2", "C3"}


@pytest.mark.parametrize("shape", ["square", "hex"])
def test_a_grid_fills_its_box_one_way_and_is_centred_the_other(shape):
    boxes = [cell.box for cell in BoardGrid(shape, 9, 3).cells(Box(10, 20, 90, 200))]
    assert (min(box.x for box in boxes), max(box.x + box.width for box in boxes)) == pytest.approx((10, 100))
    assert min(box.y for box in boxes) + max(box.y + box.height for box in boxes) == pytest.approx(240)


def test_every_name_is_found_again():
    grid = BoardGrid("square", 60, 12)
    assert [grid.find(name.lower()) for name in grid.names()] == [(c, r) for c in range(60) for r in range(12)]
    assert grid.names()[26 * 12] == "AA1"
    assert [grid.find(name) for name in ("A0", "A13", "BI1", "1A", "")] == [None] * 5
