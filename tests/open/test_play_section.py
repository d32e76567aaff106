import re
from pathlib import Path

import pytest
import yaml

from tablepost.errors import TablepostError
from tests.open.tables import PLAY, ids, new_table, write_pack

DOUBLING = {f"a{'x' * depth}": f"a{'x' * (depth + 1)}; a{'x' * (depth + 1)}" for depth in range(8)} | {
    "axxxxxxxx": "draw"
}
FAULTS = [
    ({"zone": {}}, 'unknown key "zone". Did you mean "zones"?'),
    ({"turns": "strickt"}, 'Did you mean "strict"?'),
    ({"players": "2-13"}, "from 1 to 12"),
    ({"zones": {"deck": {"kind": "dekc"}}}, 'Did you mean "deck"?'),
    ({"zones": {"deck": {"knid": "deck"}}}, 'Did you mean "kind"?'),
    ({"zones": {"deck": {"kind": "deck", "holds": "crads"}}}, 'Did you mean "cards"?'),
    ({"zones": {"deck": {"kind": "deck", "refill": "discrad"}, "discard": "pile"}}, 'Did you mean "discard"?'),
    ({"zones": {"deck": {"kind": "deck", "refill": "used"}, "used": {"kind": "pile", "each": True}}}, "all share"),
    ({"zones": {"deck": {"kind": "deck", "holds": "cards", "limit": 3}}}, "begins with 8"),
    ({"zones": {"a": {"kind": "deck", "holds": "cards"}, "b": {"kind": "row", "holds": "cards"}}}, "already"),
    ({"zones": {"sea": {"kind": "board", "columns": 101, "rows": 1}}}, "from 1 to 100"),
    ({"zones": {f"z{n}": "row" for n in range(41)}}, "the limit is 40"),
    ({"zones": {"score": "row"}}, "a zone and a counter"),
    ({"counters": {"life": {"min": 1}}}, "starts at 0"),
    ({"dice": {"coin": ["heads"]}}, "2 to 1,000 faces"),
    ({"setup": ["move 3 from deck to dicsard"]}, 'Did you mean "discard"?'),
    ({"players": "2-4", "setup": ["deal 3"]}, 'with 3 players, "deal 3" cannot be done'),
    ({"turn_start": ["done"]}, "for players to send"),
    ({"actions": {"ping": "pong", "pong": "draw; ping"}}, "in a circle"),
    ({"actions": DOUBLING}, "fewer than 200"),
    ({"actions": {"draw": "deal 1"}}, "the name of an order"),
    ({"actions": {"buy": "play {2}"}}, "none left out"),
    ({"actions": {"buy": "play {1}; score -{1.cots}"}}, 'Did you mean "cost"?'),
]


@pytest.mark.parametrize(("play", "cause"), FAULTS, ids=[cause for _, cause in FAULTS])
def test_a_fault_is_told_with_its_file_and_line(tmp_path, play, cause):
    with pytest.raises(TablepostError) as error:
        new_table(write_pack(tmp_path, play))
    assert cause in str(error.value) and re.search(r"pack\.yaml, line \d+", str(error.value))


def test_check_runs_the_set_up_for_each_number_of_players(cli):
    write_pack(Path("pack"), {"players": "2-5", "setup": ["deal 2"], "turn_start": ["flip deck"]})
    assert 'with 5 players, "deal 2" cannot be done' in cli("check", "pack", status=1).stderr
    cli("new", "pack", "game.json", "--player", "Aki", "--player", "Ben")
    assert "is for 2 to 5 players" in cli("new", "pack", "solo.json", "--player", "Aki", status=1).stderr


def test_too_many_pieces_are_refused_by_new_and_do_not_stop_a_pack_that_only_prints(cli):
    write_pack(
        Path("pack"),
        None,
        components={name: {"size": 16, "copies": 700, "front": [{"shape": "rect"}]} for name in "abc"},
    )
    assert "the limit is 2,000" in cli("new", "pack", "game.json", "--player", "Aki", status=1).stderr
    Path("pack/rules.md").write_text("Throw them.")
    cli("rules", "pack", "--format", "markdown")
    assert "by post" not in Path("output/pack/en/rules.md").read_text()


def test_the_usual_zones_of_a_pack_with_two_decks(tmp_path):
    components = {"cards": {}, "events": {"table": "cards"}, "mat": {"size": "page"}, "gold": {"size": 16, "copies": 3}}
    match = new_table(write_pack(tmp_path, None, components=components), ["Aki"])
    counts = {name: zone["count"] for name, zone in match.view_json(0)["zones"].items()}
    assert counts == {"deck": 8, "events": 8, "discard": 0, "supply": 3, "Aki.hand": 0, "Aki.table": 0}
    match.play(0, "draw from events; take 2 gold")
    assert ids(match, "Aki.hand")[1:] == ["gold", "gold"]


def test_the_manuals_section_and_commands_work(cli):
    page = (Path(__file__).parents[2] / "docs/open-table.md").read_text(encoding="utf-8")
    match = new_table(write_pack(Path("pack"), yaml.safe_load(re.search(r"```yaml\n(.*?)```", page, re.S)[1])["play"]))
    match.play(0, f"buy {ids(match, 'market')[0]}; 入札 3")
    assert match.view_json(0)["seals"] == {"Aki": "3 coins"}
    for command in re.findall(r"^\$ tablepost (.*)", page, re.M):
        cli(*(part.strip('"') for part in re.findall(r'"[^"]*"|\S+', command)))


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_the_rules_get_a_page_with_the_packs_own_zones_and_actions(cli, lang):
    write_pack(Path("pack"), PLAY)
    cli("rules", "pack", "--lang", lang, "--format", "markdown")
    text = Path("output/pack", lang, "rules.md").read_text(encoding="utf-8")
    assert all(
        word in text
        for word in {"en": ("`market`", "`buy ___`", "4 × 3"), "ja": ("`海`", "`買う ___`", "`wind`")}[lang]
    )
