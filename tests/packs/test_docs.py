"""The pages on packs and export say what the code accepts."""

import re
from pathlib import Path

from tablepost.cli.export import FORMATS
from tablepost.jobs import exporting
from tablepost.packs.pack import MANIFEST_KEYS
from tablepost.packs.tables import COLUMN_NAMES
from tablepost.press.box.plan import BOX_KEYS
from tablepost.press.export.vendors import read_vendor
from tests.packs.saving import picture, write

PACKS, EXPORT = ((Path(__file__).parents[2] / "docs" / name).read_text("utf-8") for name in ("packs.md", "export.md"))


def first_column(page, header):
    rows = page[page.index(header) :].split("\n\n")[0].splitlines()[2:]
    return {key for row in rows for key in re.findall("`(.+?)`", row.split("|")[1])}


def test_the_documented_keys_are_the_accepted_ones():
    assert first_column(PACKS, "| Key | Holds |") == set(MANIFEST_KEYS)
    assert first_column(EXPORT, "| Key under `box`") == set(BOX_KEYS)
    assert first_column(EXPORT, "| `--to` |") == set(FORMATS) == set(exporting.FORMATS)
    for column, others in COLUMN_NAMES.items():
        assert f"| `{column}` | {', '.join(others)} |" in PACKS


def test_the_documented_sizes_are_the_vendors():
    for vendor in ("thegamecrafter", "mpc"):
        for name, image, cut, _ in read_vendor(vendor).products.values():
            assert f"| `{name}` | {image[0]} × {image[1]} | {cut[0]} × {cut[1]} |" in EXPORT


def test_the_example_table_prints(cli):
    [monsters] = re.findall(r"```csv\n(.*?)```", PACKS, re.DOTALL)
    cli("init", "mine", "--from", "goldfish")
    write(Path(), {"mine/challenges.csv": monsters, "mine/art/carp.png": picture()})
    assert "challenges-reprint.pdf" in cli("print", "mine", "--cards", "M31,M32,M03", "--lang", "en").stdout
