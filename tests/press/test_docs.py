"""The manual says what the press accepts, no more and no less."""

import io
import re

import pytest
from PIL import Image, ImageStat

from docs import component_pictures
from docs.layout_pictures import DOCS, pictures
from tablepost.cli.print import command
from tablepost.packs.pack import open_pack
from tablepost.press.component import COMPONENT_KEYS
from tablepost.press.layout import keys
from tablepost.press.measures import STOCK_SIZES
from tablepost.press.press import Press
from tests.draw.reading import distance


def section(page, heading):
    return (DOCS / page).read_text(encoding="utf-8").split(f"\n## {heading}\n")[1].split("\n## ")[0]


def documented(heading, page="layout-reference.md"):
    cells = re.findall(r"^\| (`.*?) \|", section(page, heading), re.MULTILINE)
    return {name for cell in cells for name in re.findall(r"`([\w-]+)", cell)}


@pytest.mark.parametrize("kind", keys.ELEMENTS)
def test_the_keys_of_each_element(kind):
    assert documented(f"`{kind}`") | documented("Every element") == set(keys.element_keys(kind))


def test_the_other_keys_and_names():
    reference = (DOCS / "layout-reference.md").read_text(encoding="utf-8")
    assert set(re.findall(r"^## `(\w+)`", reference, re.MULTILINE)) == set(keys.ELEMENTS)
    assert documented("Component") == set(COMPONENT_KEYS)
    assert documented("Layout") == set(keys.LAYOUT_KEYS)
    assert documented("Font") == set(keys.FONT_KEYS)
    assert documented("Gradient") == set(keys.GRADIENT_KEYS)
    constants = Press(open_pack("goldfish"), "en").constants
    assert documented("Values in templates") == {*constants, "n", "total", "copy", "row"}


def test_the_stock_sizes():
    sizes = re.findall(r"`([\w-]+)` \| ([\d.]+) × ([\d.]+)", section("layout-reference.md", "Stock sizes"))
    assert {name: (float(width), float(height)) for name, width, height in sizes} == STOCK_SIZES


def test_the_options_of_print():
    options = {name for parameter in command.params for name in parameter.opts if name.startswith("-")}
    assert documented("Options", "printing.md") == options


def test_the_pictures_are_those_of_the_examples():
    drawn = pictures()
    assert set(drawn) == set((DOCS / "pictures/layouts").iterdir())
    for path, data in drawn.items():
        fresh, kept = (Image.open(source).convert("RGB") for source in (io.BytesIO(data), path))
        assert ImageStat.Stat(distance(fresh, kept)).mean[0] < 1.5, "run `python docs/layout_pictures.py`"


def test_the_pictures_of_components_are_those_of_their_examples():
    drawn = component_pictures.pictures()
    assert set(drawn) == set((DOCS / "pictures/components").iterdir())
    for path, data in drawn.items():
        fresh, kept = (Image.open(source).convert("RGB") for source in (io.BytesIO(data), path))
        assert ImageStat.Stat(distance(fresh, kept)).mean[0] < 1.5, "run `python docs/component_pictures.py`"
