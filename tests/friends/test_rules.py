"""Corners of the rules that cases.yaml leaves out."""

from tests.friends.battles import Table

TEAMS = {"teams": "true"}
FIRE = {"teams": "true", "friendly_fire": "true"}


def test_a_check_of_zero_still_rolls_and_spends():
    table = Table("Bear friend Aki D4 smash prone=yes", "small1 E4").send("Aki", "Bear attack small1 with smash", 1)
    assert (table["small1"]["hp"], table["Bear"]["sp"]) == (1, 2)


def test_modifiers_are_added_before_the_cap():
    table = Table("Owl friend Aki A4 stone precision", "medium1 F4").send("Aki", "Owl throw medium1", 5)
    assert "check 5 + 1 precision − 1 long range = 5, rolled 5: hit; armour now 1" in table.story()[0]


def test_two_songs_are_one_and_the_huge_hears_neither():
    table = Table("Ibis friend Aki D4 song claw", "Wolf friend Aki D3 song", "medium1 E4", "huge1 F2")
    table.send("Aki", "Ibis sing; Wolf sing; Ibis attack medium1", 2, 3)
    assert table["Ibis"]["hp"] == 3
    assert "check 3 − 1 song = 2, rolled 2: hit" in table.story()[2]
    assert table["huge1"]["status"] == []


def test_serenades_add_up_and_score_only_the_armour_that_was_there():
    singers = [f"Ibis{n} friend Aki C{n} serenade team=A" for n in range(1, 6)]
    table = Table(*singers, "Otter friend Ben A8 team=B", "large1 E3", options=TEAMS).send("Ben", "pass")
    table.send("Aki", "; ".join(f"Ibis{n} serenade" for n in range(1, 6)))
    assert table.view["scores"] == {"A": 4, "B": 0}


def test_a_fed_unit_can_do_nothing_more_in_that_turn():
    table = Table("Lion friend Aki D4 kick hp=0", "Fox friend Aki D3 bun", "medium1 E4", options={"pace": "phase"})
    table.send("Aki", "pass").send("Aki", "Fox feed Lion")
    assert "only just been fed" in table.reasons("Aki", "Lion attack medium1")[0]


def test_a_feed_that_lapses_keeps_the_bun():
    table = Table("Lion friend Aki D4 hp=0", "Fox friend Aki D3 bun", "Owl friend Aki D5 bun")
    table.send("Aki", "Fox feed Lion; Owl feed Lion")
    assert (table["Fox"]["left"], table["Owl"]["left"], table["Lion"]["hp"]) == ({"bun": 0}, {"bun": 1}, 1)
    assert "Owl's feed lapses. Lion is not down. (Rule F30.)" in table.story()


def test_one_deed_in_a_turn_holds_across_the_sheets_of_its_phases():
    table = Table("Fox friend Aki D4 bun", "Owl friend Aki D3 bun", "medium1 E4", options={"pace": "phase"})
    table.send("Aki", "pass").send("Aki", "Fox eat bun; Owl feed Fox")
    assert "one deed" in table.reasons("Aki", "Fox attack medium1")[0]
    assert table.reasons("Aki", "Owl attack medium1") == []


def test_interference_is_a_deed_from_the_moment_it_is_sent():
    table = Table("Fox friend Aki A1 bun team=A", "Owl friend Ben A3 team=B", options=TEAMS | {"pace": "phase"})
    table.send("Aki", "Fox interfere").send("Ben", "pass")
    assert "one deed" in table.reasons("Aki", "Fox eat bun")[0]


def test_interference_goes_off_at_the_pace_of_phases_too():
    table = Table(
        "Fox friend Aki D4 claw team=A", "Owl friend Ben A3 team=B", "small1 E4", options=TEAMS | {"pace": "phase"}
    )
    table.send("Aki", "pass").send("Ben", "Owl interfere Fox").send("Aki", "pass").send("Ben", "pass")
    table.send("Aki", "Fox attack small1", 4, 3)
    assert table["small1"]["hp"] == 1


def test_an_engaged_interferer_never_goes_off():
    table = Table("Fox friend Aki D4 claw team=A", "Owl friend Ben E3 team=B", "small1 E4", options=TEAMS)
    table.send("Ben", "Owl interfere").send("Aki", "Fox attack small1", 3)
    assert table["small1"]["hp"] == 0
    assert any("interfere lapses" in line for line in table.story())


def test_a_decoy_covers_both_of_the_huges_attacks_and_big_lets_a_small_through():
    table = Table("Fox friend Aki D4 decoy", "huge1 E4", "small1 D3")
    table.send("Aki", "Fox set decoy big; Fox set counter none")
    table.send("Dai", "small1 attack Fox; huge1 attack Fox; huge1 attack Fox", 2)
    assert (table["Fox"]["hp"], table["Fox"]["left"]) == (4, {"decoy": 0})


def test_downing_a_rival_by_a_counter_costs_nothing():
    table = Table("Fox friend Aki D4 hp=1 team=A", "Owl friend Ben D3 kick team=B", options=FIRE)
    table.send("Ben", "pass").send("Aki", "Fox attack Owl", 6, 1)
    assert (table["Fox"]["hp"], table.view["scores"]) == (0, {"A": 0, "B": 0})


def test_a_tie_is_shared_by_both_teams():
    table = Table("Fox friend Aki K8 kick team=A", "Owl friend Ben D3 kick team=B", "small1 E4", options=TEAMS)
    table.send("Ben", "Owl attack small1").send("Aki", "Fox attack small9", 1, 1)
    assert (table.view["result"], table.view["winners"]) == ("friends", ["Aki", "Ben"])


def test_a_party_that_starts_down_in_a_spring_comes_round_with_nobody_asked():
    table = Table("Fox friend Aki A1 hp=0", springs=["A1"])
    assert (table["Fox"]["hp"], table.view["waiting"]) == (1, ["Dai"])


def test_a_downed_unit_in_a_spring_does_not_save_the_party():
    table = Table("Fox friend Aki A2 hp=0", "Owl friend Aki D4 hp=1", "huge1 A3", "small1 E4", springs=["A1"])
    table.send("Aki", "pass").send("Dai", "huge1 move A2; small1 attack Owl", 1)
    assert (table["Fox"]["at"], table.view["result"]) == ("A1", "ceruleans")


def test_the_same_attack_gets_the_same_die_however_the_sheet_is_written():
    def rolls(*sheets):
        table = Table("Fox friend Aki D4 claw kick", "Owl friend Aki D3 claw", "Ibis friend Ben A1", "huge1 E4")
        for player, orders in sheets:
            table.match.play(("Aki", "Ben").index(player), orders)
        return {roll.label: roll.result for roll in table.match.log[-1].rolls}

    first = rolls(("Aki", "Fox attack huge1; Owl attack huge1"), ("Ben", "pass"))
    again = rolls(("Aki", "pass"), ("Aki", "Owl attack huge1; Fox attack huge1 with kick"), ("Ben", "Ibis move A2"))
    assert first == again
    assert "1|friends|melee|Fox|attack|1|0" in first


def test_the_referees_bot_takes_a_step_of_its_own_with_dice_from_the_seed():
    table = Table("Fox friend Aki D4 claw", "medium1 E4", ceruleans_by="").send("Aki", "Fox attack medium1", 6, 6)
    assert (table.view["step"], table.view["round"]) == (2, 2)
    assert table.match.log[2].rolls
    assert not any(roll.given for roll in table.match.log[2].rolls)
