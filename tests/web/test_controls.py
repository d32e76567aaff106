"""Whatever is tapped, a game offers only legal orders."""

import random

import pytest

from tablepost.referee.controls import Draft, Map
from tests.referee.playing import new_match
from tests.web.site import SKIRMISH


def choices_of(controls):
    spots = controls.picture.spots if isinstance(controls.picture, Map) else ()
    return [*(choice for group in controls.groups for choice in group.choices), *(spot.choice for spot in spots)]


def tap_at_random(match, chance, lang, taps_a_move, most_moves):
    """Returns each order that was sent, in English."""
    sent = []
    while not match.status().over and len(sent) < most_moves:
        seat, presenter, draft = chance.choice(match.status().waiting), match.presenter(lang), Draft()
        view = match.view(seat)
        for taps in range(1000):
            controls = presenter.controls(view, draft)
            orders = [choice.does for choice in choices_of(controls) if isinstance(choice.does, str)]
            for each in orders:
                match.check(seat, each)
            if orders and taps >= taps_a_move:
                break
            groups = [group.choices for group in controls.groups if not group.folded] + [choices_of(controls)]
            leads = [[choice for choice in group if isinstance(choice.does, Draft)] for group in groups]
            if any(leads):
                choice = chance.choice(chance.choice([group for group in leads if group]))
                typed = [choice.blank.text] if choice.blank else []
                draft = choice.does._replace(picked=(*choice.does.picked, *typed))
        orders = chance.choice(orders)
        sent.append(match.read_as(seat, orders, "en"))
        match.play(seat, orders)
    return "\n".join(sent)


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_goldfish_hero(lang):
    match = new_match("goldfish", ["Aki", "Aki B", "星野", "Dai"], seed=lang)
    sent = tap_at_random(match, random.Random(lang), lang, 0, 400)
    assert match.status().over and {"forget", "fight", "draw", "keep", "attack"} <= set(sent.split())


@pytest.mark.parametrize(
    ("lang", "chosen", "words"),
    [
        ("en", {"setup": "rescue"}, "move set"),
        ("ja", {"setup": "contest", "options": {"pace": "phase"}}, "interfere move"),
        ("ja", {"setup": "giant", "assign": {"ceruleans": "Ben"}}, "move early"),
        ("ja", {"options": {"muster": "true", "opposition": "fixed"}}, "move"),
    ],
)
def test_friends_vs_ceruleans(lang, chosen, words):
    match = new_match("friends", ["Aki", "Ben"], **chosen)
    assert set(words.split()) <= set(tap_at_random(match, random.Random(1), lang, 30, 8).split())


def test_changing_a_move_takes_off_the_attack_and_says_so(site):
    page = site.new("friends", ["Aki", "Ben"]).page("Aki").tap("Serval").tap("move D2").tap("Attack small1")
    assert "Hits 99% (check 4) · downs it 99% · 1 SP of 3" in page.text
    page = page.tap("Flurry").tap("Serval").tap("Never").tap("move B1")
    assert "no longer fits" in page.text
    page.tap("Done").tap("Seal")
    assert site.game.match.view_json(0)["sheets"]["Aki"] == ["Serval set counter none", "Serval move B1"]


@pytest.mark.parametrize(
    ("taps", "sheet"),
    [
        (["Carry Moose", "B2", "C2"], ["Serval move B2 carry Moose C2"]),
        (["Feed Moose", "Serval"], ["Serval feed Moose"]),
        (
            ["move D2", "Claws at small1", "Serval", r"small2\s*$", "Wild release", "Late", "Any hit"],
            ["Serval move D2 late", "Serval attack small1 with claw else small2 late", "Serval unleash late"],
        ),
    ],
)
def test_taps_reach_the_rarer_orders(site, taps, sheet):
    units = [{"id": "Moose", "at": "A2", "hp": 0, "player": "Aki"}, {"id": "Ibis", "at": "A4", "player": "Ben"}]
    units += [SKIRMISH["units"][0], {"id": "small1", "at": "E2"}, {"id": "small2", "at": "E3"}]
    page = site.new("friends", ["Aki", "Ben"], position={"units": units}).page("Aki").tap("Serval")
    for label in taps:
        page = page.tap(label)
    page.tap("Done").tap("Seal")
    standing = ["Serval set feather down hit"] * ("Any hit" in taps)
    assert site.game.match.view_json(0)["sheets"]["Aki"] == sheet + standing


def test_the_builder_counts_explains_and_gives_a_sheet(site):
    page = site.new("friends", ["Aki", "Ben"], setup=None, options={"muster": "true"}).page("Aki")
    page = page.tap("New Friend").tap("Claws").tap("Japari bun ·").tap("＋ One more Japari bun")
    assert "30 of 120 MP spent · 90 left" in page.text and "Not now: the unit needs Horn" in page.text
    assert "cannot be called" in page.tap("Add it", "A1").text
    page = page.tap("Add it", "Lynx")
    assert site.client.get(next(file for file in page.files if file.endswith(".pdf"))).data.startswith(b"%PDF")
    page.tap("Send my list")
    assert site.game.match.view_json(0)["muster"]["Lynx"]["has"] == ["claw", "bun", "bun"]


@pytest.mark.parametrize("muster", ["true", "false"])
@pytest.mark.parametrize(
    "draft",
    [
        '[["nobody"], "fly me to the moon"]',
        '[["Serval", "Moose", "Z9"], "Moose move A4"]',
        '[["friend", "x", "=", ""], ""]',
    ],
)
def test_a_draft_may_hold_anything(site, draft, muster):
    page = site.new("friends", ["Aki", "Ben"], options={"muster": muster}).page("Aki").send(f'{{"draft": {draft}}}')
    assert (page.status, site.log) == (200, [])
