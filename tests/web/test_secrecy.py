"""Two games that differ only in what a viewer may not know send that viewer's browser the same bytes."""

import pytest

from tests.goldfish.positions import DEAL, FILLERS, FORGETTING, setup
from tests.web.site import Site

OTHER_DEAL = DEAL | {"Ben": ["circle", "circle", "square", "triangle", "heart", "star"]}


@pytest.fixture
def twins(tmp_path):
    return Site(tmp_path / "one"), Site(tmp_path / "other")


def differences(twins, who, tries=()):
    one, other = (site.every_byte(who, tries) for site in twins)
    assert len(one) > 6
    return sorted(name for name in {*one, *other} if one.get(name) != other.get(name))


def test_a_hand_a_forgotten_card_and_the_deck_stay_secret(twins):
    first = setup()["monsters"][0]
    twins[0].new(fixed_links=True).play("Ben: forget star")
    other = {"deals": [OTHER_DEAL], "monsters": [first, *reversed(FILLERS)]}
    twins[1].new(fixed_links=True, position=other).play("Ben: forget heart")
    assert differences(twins, "Cho", ["forget circle", "fight F1"]) == []
    assert differences(twins, "public", ["stop"]) == []
    assert "page 0" in differences(twins, "Ben")


def test_the_monsters_drawn_are_for_the_leader_alone(twins):
    first = setup()["monsters"][0]
    for site, deck in zip(twins, (FILLERS, FILLERS[::-1]), strict=True):
        site.new(fixed_links=True, position={"monsters": [first, *deck], "round": 2}).play(*FORGETTING, "Aki: draw")
    assert differences(twins, "Ben", ["keep F1"]) == []
    site, own = twins[0], twins[0].page("Ben").files
    theirs = [file.rpartition("/")[2] for file in site.page("Aki").files if "/art/" in file]
    unoffered = [name for name in theirs if not any(name in file for file in own)]
    assert len(unoffered) >= 3
    assert {site.client.get(f"{site.link('Ben')}/art/{name}").status_code for name in unoffered} == {404}


def test_a_deal_that_is_seen_once_is_in_nothing_else(twins):
    for site, deal in zip(twins, (DEAL, OTHER_DEAL), strict=True):
        site.new(fixed_links=True, position={"deals": [deal]}, options={"glimpse": "once"})
    assert differences(twins, "Aki") == []
    assert len({site.page("Aki").tap("I am ready").html for site in twins}) == 2
    assert differences(twins, "Aki") == []


def test_a_sealed_sheet_and_team_talk_stay_secret(twins):
    for site, sheet in zip(twins, ("Serval move B1", "Serval move B2; Serval set counter none"), strict=True):
        site.new("friends", ["Aki", "Ben", "Cho"], fixed_links=True, assign={"ceruleans": "Cho"}).play(f"Aki: {sheet}")
    assert differences(twins, "Ben", ["Serval move B1"]) == []
    twins[0].page("Aki").tap("Show my sheet").tap("To my team", "Go left")
    twins[0].page("Ben").tap("To the host", "Is Cho cheating?")
    assert differences(twins, "Cho") == differences(twins, "public") == []


def test_a_shared_sheet_shows_its_moves_and_not_its_standing_orders(twins):
    for site, standing in zip(twins, ("", "; Serval set counter none"), strict=True):
        site.new("friends", ["Aki", "Ben"], fixed_links=True).play(f"Aki: Serval move B2{standing}")
        site.page("Aki").tap("Show my sheet")
    assert differences(twins, "Ben") == []
    page = twins[0].page("Ben")
    assert "Serval move B2" in page.text
    assert any("B2, Serval means to go there" in name for name, _ in page.tap("Moose").taps)
    twins[0].page("Aki").tap("Show my sheet")
    assert "Serval move B2" not in twins[0].page("Ben").text


def test_no_page_holds_a_link_but_its_own(site):
    site.new()
    keys = {who: site.link(who).rpartition("/")[2].encode() for who in ("Aki", "Ben", "Cho", "public", "host")}
    assert len(set(keys.values())) == 5 and {len(key) for key in keys.values()} == {32}
    for who in ("Ben", "public"):
        everything = b"".join(site.every_byte(who).values())
        assert [other for other, key in keys.items() if key in everything] == [who]
