"""The seats' pages at an open table."""

import json
import random
from contextlib import suppress

from tablepost.referee.controls import Draft
from tablepost.referee.refusal import Refusal
from tests.open.chaos import WILD, random_message
from tests.open.tables import ids, new_table, write_pack
from tests.web.site import Site


def test_a_piece_is_tapped_and_then_where_it_goes(tmp_path):
    site = Site(tmp_path).new(str(write_pack(tmp_path / "pack")))
    site.page("Aki").tap("Anchor").tap("To table$")
    site.page("Aki").tap("Gull").tap("buy")
    site.page("Aki").tap("Sloop").tap("B2")
    site.page("Aki").tap("Seal", "north, then east")
    match = site.game.match
    assert (ids(match, "Aki.table"), ids(match, "Aki.hand")) == (["C1"], ["C4", "C7"])
    view = match.view_json(0)
    assert (view["zones"]["sea"]["cells"], view["seals"]) == ({"B2": ["T1"]}, {"Aki": "north, then east"})


def test_every_tap_that_is_offered_is_legal(tmp_path):
    match, chance = new_table(write_pack(tmp_path, WILD)), random.Random(1)
    for lang in ("en", "ja", "en", "ja"):
        goal = match.step + 6
        while match.step < goal:
            with suppress(Refusal):
                match.play(chance.randrange(3), random_message(chance))
        drafts, orders = [Draft(), Draft(("99", "-1", "x"))], set()
        for draft in drafts:
            controls = match.presenter(lang).controls(match.view(0), draft)
            choices = [choice for group in controls.groups for choice in group.choices]
            for choice in (*choices, *(spot.choice for spot in controls.picture.spots[:2])):
                if isinstance(choice.does, Draft) and choice.does not in drafts:
                    drafts.append(choice.does)
                elif isinstance(choice.does, str) and not choice.blank:
                    orders.add(choice.does)
        assert len(orders) > 40 and all(match.check(0, each) for each in orders)


def test_a_browser_receives_the_same_bytes_whichever_card_was_hidden(tmp_path):
    pack, received = str(write_pack(tmp_path / "pack")), []
    for first, second in (("Anchor", "Dock"), ("Dock", "Anchor")):
        site = Site(tmp_path / first).new(pack, fixed_links=True)
        site.play(f"Aki: move {first} to B2 face down; give {second} to Ben; seal {first}")
        received.append(site.every_byte("Cho", ["flip Anchor", "play Dock"], most_pages=6))
    assert received[0] == received[1]
    assert "C1" not in json.dumps(site.game.match.view_json(2))
