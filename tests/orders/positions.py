"""The positions of the lists of wordings, and what a text is read as in one."""

import tempfile
from functools import cache
from pathlib import Path

import yaml

from tablepost.referee.refusal import Refusal
from tests.referee.cases import write_setup
from tests.referee.playing import new_match


def _load(name):
    text = Path(__file__).with_name(name).read_text(encoding="utf-8")
    return yaml.load(text, Loader=getattr(yaml, "CSafeLoader", yaml.SafeLoader))


PHRASES = _load("phrases.yaml")
_LISTS = [_load(f"{name}.yaml") for name in ("wordings", "newcomers", "remarks")]
POSITIONS = {name: position for each in (PHRASES, *_LISTS) for name, position in each["positions"].items()}


@cache
def match_at(name):
    """Shared between tests, which only check orders in it."""
    position = POSITIONS[name]
    with tempfile.TemporaryDirectory() as folder:
        setup = write_setup(position, Path(folder))
        match = new_match(position["game"], position["players"], setup=setup, options=position.get("options", {}))
    for sender, orders in position.get("before", ()):
        match.play(match.seat_of(sender), orders)
    return match


def read(position, sender, text):
    """The plan, or the Refusal."""
    match = match_at(position)
    try:
        return match.check(match.seat_of(sender), text)
    except Refusal as refusal:
        return refusal


def written(position, sender, plan, lang="en"):
    match = match_at(position)
    return match.rules.written(plan, match.view(match.seat_of(sender)), match.names(), lang)


def picked(position, sender, text):
    match = match_at(position)
    return match.rules.pick_orders(match.view(match.seat_of(sender)), text, match.names())


def read_by_post(position, sender, text):
    """As `read`, but less any chat."""
    plan = read(position, sender, text)
    orders = isinstance(plan, Refusal) and picked(position, sender, text)
    return read(position, sender, orders) if orders else plan


def wordings():
    """Position, sender, text and plain orders."""
    for key, meanings in (item for each in _LISTS for item in each["wordings"].items()):
        for meant, texts in meanings.items():
            yield from ((*key.split(), text, meant) for text in texts)
