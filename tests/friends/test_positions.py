"""Plays positions/*.txt: small positions whose results were worked out from the rules (model-labelled).

A position is a paragraph:

    its name
    Fox D4 claw hp=2, Ranger D3 human Ben, medium1 E4 | teams map=2x12 springs=A1,A2
    Aki: ORDERS [3 5]     sent, with exactly these dice
    Aki? ORDERS           legal, and not sent
    Aki! ORDERS           refused
    = Fox.hp=3 waiting=Ben,Dai

A unit is a Friend of Aki's unless it says otherwise; in team play Aki is A and Ben is B. Dai runs the Ceruleans, and
small9 waits in the last hex unless the settings say `alone`. A position with the one step `refused` cannot be set up.
"""

import re
from pathlib import Path

import pytest

from tablepost.errors import TablepostError
from tablepost.referee.refusal import Refusal
from tests.friends.battles import Table

OPTIONS = ("pace", "teams", "friendly_fire", "forecast")
POSITIONS = [
    paragraph.splitlines()
    for path in sorted(Path(__file__).with_name("positions").glob("*.txt"))
    for paragraph in path.read_text(encoding="utf-8").strip().split("\n\n")
]


def unit_row(text, teams):
    name, at, *words = text.split()
    row = {"id": name, "at": at}
    if not name[-1].isdigit():
        row |= {"kind": "human" if "human" in words else "friend", "player": "Ben" if "Ben" in words else "Aki"}
        row["has"] = [word for word in words if "=" not in word and word not in {"human", "Ben"}]
        if teams:
            row["team"] = "B" if "Ben" in words else "A"
    return row | dict(word.split("=") for word in words if "=" in word)


def table_of(line):
    units, _, rest = line.partition(" | ")
    setup = dict(word.split("=") if "=" in word else (word, "true") for word in rest.split())
    options = {key: setup.pop(key) for key in OPTIONS if key in setup}
    columns, rows = map(int, setup.pop("map", "12x8").split("x"))
    terrain = {key: setup.pop(key).split(",") for key in ("obstacles", "springs") if key in setup}
    if not setup.pop("alone", False):
        units += f", small9 {chr(64 + columns)}{rows}"
    setup["units"] = [unit_row(text, "teams" in options) for text in units.split(", ")]
    return Table(options=options, map={"columns": columns, "rows": rows, **terrain}, **setup)


def found(view, path):
    value = view | view["units"]
    for key in path.split("."):
        value = value[key]
    return ",".join(value) if isinstance(value, list) else str(value)


@pytest.mark.parametrize("position", POSITIONS, ids=lambda position: position[0])
def test_position(position):
    _, units, *steps = position
    if steps == ["refused"]:
        with pytest.raises(TablepostError):
            table_of(units)
        return
    table = table_of(units)
    for step in steps:
        if step.startswith("="):
            wanted = dict(word.split("=") for word in step.split()[1:])
            assert {path: found(table.view, path) for path in wanted} == wanted, table.story()
            continue
        player, how, orders, given = re.fullmatch(r"(\w+)([:?!]) (.*?)(?: \[([\d ]+)\])?", step).groups()
        dice = [int(die) for die in (given or "").split()]
        if how == ":":
            table.send(player, orders, *dice)
            assert all(roll.given for roll in table.match.log[-1].rolls), step
        elif dice:
            with pytest.raises(Refusal):
                table.send(player, orders, *dice)
        else:
            reasons = table.reasons(player, orders)
            assert bool(reasons) == (how == "!"), (step, reasons)
