"""The manual's three games, each played to its end from the players' own views, and verified."""

import pytest

import tablepost
from tablepost.testing import check_game
from tests.open.tables import EXAMPLES


class Table:
    def __init__(self, example, path, players):
        self.game = tablepost.new_game(EXAMPLES / example, path, players, seed="1")
        self.players, self.move = players, self.game.move

    def zone(self, key, player=None):
        return self.game.view(player)["zones"][key]

    def finish(self, winner, cli):
        self.move(winner, f"finish {winner}")
        for other in self.game.view()["waiting"]:
            self.move(other, "agree")
        assert self.game.view()["winners"] == [winner]
        assert cli("verify", self.game.path).stdout.startswith("OK")
        assert len(self.game.snapshot()) < 250_000


def test_crazy_eights(tmp_path, cli):
    table = Table("crazy-eights", tmp_path / "eights.json", ["Aki", "Ben", "Cho"])
    while True:
        player = table.game.view()["turn"]
        hand, top = table.zone(f"{player}.hand", player)["ids"], table.zone("discard")["ids"][0]
        card = next((card for card in hand if card[-1] == top[-1] or card[:-1] in (top[:-1], "8")), None)
        if hand == [card]:
            break
        table.move(player, f"follow {card}" if card else "stuck")
    table.move(player, f"discard {card}")
    assert table.zone(f"{player}.hand")["count"] == 0
    table.finish(player, cli)


def test_harbour_market(tmp_path, cli):
    table = Table("harbour-market", tmp_path / "market.json", ["Aki", "Ben"])
    costs = {"G1": 2, "G2": 3, "G3": 5, "G4": 4, "G5": 6}
    while True:
        player = table.game.view()["turn"]
        table.move(player, "work " + ", ".join(table.zone(f"{player}.hand", player)["ids"]))
        coins = table.game.view()["counters"][f"{player}.coins"]
        if within_reach := [card for card in table.zone("market")["ids"] if costs[card] <= coins]:
            table.move(player, f"buy {max(within_reach, key=costs.get)}")
        if table.game.view()["counters"][f"{player}.fame"] >= 12:
            break
        table.move(player, "休む")
    owned = sum(table.zone(f"{player}.{zone}")["count"] for zone in ("deck", "discard", "hand", "table"))
    assert owned > 10 and table.zone("market")["count"] == 4
    table.finish(player, cli)


def test_fog_of_the_straits(tmp_path, cli):
    table = Table("fog-of-straits", tmp_path / "fog.json", ["Aki", "Ben"])
    fleets = {"Red": ("Aki", "Ember", "Tern", ["C3", "D3"]), "Blue": ("Ben", "Tern", "Ember", ["F2", "E3"])}
    for turn in range(4):
        for player, ship, _, course in fleets.values():
            table.move(player, f"seal {ship} to {course[min(turn, 1)]}")
        is_foggy = False
        for _ in range(3):
            table.move("Aki", "signal")
            if (chit := table.zone("drawn")["ids"][-1]) == "Fog":
                is_foggy = True
                continue
            player, _, enemy, _ = fleets[chit]
            if turn < 2:
                table.move(player, table.game.view()["opened"][player])
            elif not is_foggy:
                table.move(player, "roll guns", dice=[4 if turn == 2 else 1])
                if table.game.view()["last_roll"]["dice"] == ["hit"]:
                    table.move(player, f"damage {enemy}")
        table.move("Aki", "score +1; done" if table.zone("sea")["cells"].get("D3") == ["EM"] else "done")
        table.move("Ben", "done")
        assert table.zone("cup")["count"] == 3
    assert table.game.view()["counters"] == {"Aki.score": 3, "Ben.score": 0}
    table.finish("Aki", cli)


@pytest.mark.parametrize("example", ["harbour-market", "fog-of-straits"])
def test_an_example_passes_the_checks_for_any_game(example):
    assert check_game("open", pack=EXAMPLES / example, games=1, most_steps=12) is None
