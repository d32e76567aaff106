"""Rosters, scenarios and seats, as a host meets them."""

import json
import re
from pathlib import Path

import openpyxl
import pytest
from PIL import Image

from tablepost.games.friends.data.loading import load_data
from tablepost.games.friends.data.roster import read_roster
from tablepost.games.friends.preflight import check_roster
from tablepost.markup.formats import WRITERS
from tablepost.packs.pack import open_pack

PACK = open_pack("friends")
DATA = load_data(PACK)
MAP = "map: {columns: 8, rows: 6}\n"
CLUB = 'id,kind,has\nCaracal,friend,"claw, flurry, bun, bun"\nKeeper,human,seawater\n'


def write(name, text, encoding="utf-8"):
    Path(name).write_text(text, encoding=encoding)
    return name


def started(cli, *args, players=("Aki", "Ben")):
    cli("new", "friends", "g.json", *(word for name in players for word in ("--player", name)), *args)
    return json.loads(cli("show", "g.json", "--gm", "--format", "json").stdout)["units"]


def refused(cli, *args):
    output = cli("new", "friends", "g.json", "--player", "Aki", *args, status=1).output
    assert not Path("g.json").exists()
    return output


@pytest.mark.parametrize(
    ("name", "text", "encoding"),
    [
        ("r.csv", CLUB, "utf-8"),
        ("r.csv", "名前,属性,技能\nCaracal,フレンズ,爪、連打、じゃぱりまん×２\nKeeper,ヒト,海水\n", "cp932"),
        (
            "r.csv",
            "Name;Kind;Skill 1;Skill 2;Items\nCaracal;Friend;Claws;Flurry;2 Japari bun\nKeeper;Human;Seawater;;-\n",
            "utf-16",
        ),
        (
            "r.yaml",
            "- {id: Caracal, kind: friend, has: claw flurry bun bun}\n- {id: Keeper, kind: human, has: [海水]}",
            "utf-8",
        ),
        (
            "r.yaml",
            "units:\n- {id: Caracal, kind: friend, has: [claw, flurry, bun x2]}\n"
            "- {id: Keeper, kind: 人間, has: seawater}",
            "utf-8",
        ),
    ],
)
def test_a_roster_reads_the_same_however_it_is_written(tmp_path, name, text, encoding):
    listed = read_roster(Path(write(tmp_path / name, text, encoding)), PACK, DATA)
    assert [(each.id, each.unit.kind, each.unit.has) for each in listed] == [
        ("Caracal", "friend", ("claw", "flurry", "bun", "bun")),
        ("Keeper", "human", ("seawater",)),
    ]


def test_a_spreadsheet_is_a_roster_and_check_gives_its_account(tmp_path):
    book = openpyxl.Workbook()
    for row in ["Our club"], ["id", "kind", "has"], ["Oryx", "friend", "kick, precision, swift"]:
        book.active.append(row)
    book.save(tmp_path / "r.xlsx")
    findings = check_roster(tmp_path / "r.xlsx", PACK)
    assert " ".join(WRITERS["text"].write(findings.details).split()).count(
        "Oryx friend 30 90 6 3 5 kick 3/die +1; hands 3/die −1"
    )
    assert "hopeless" in str(findings.warnings[0])


def test_check_names_every_broken_condition_with_its_line(cli):
    rows = 'id,kind,has\nZ,friend,"charge, curry, curry"\nB,human,claw\nC,friend,flury\nD,frend,\nZ,friend,bun x13\n'
    output = cli("check", write("r.csv", rows), status=1).output
    for expected in (
        'line 2, has: "Z" needs horn to have charge (rule F6).',
        'line 2, has: "Z" may have curry only once',
        'line 3, has: "B" is a human, and claw is only for a friend',
        'line 4, has: unknown weapon, skill or item "flury". Did you mean "flurry"?',
        'line 5, kind: unknown kind "frend". Did you mean "friend"?',
        'line 6, has: "Z" spends 130 MP, which is 10 more',
        'line 6, id: "Z" is also the name of the unit in line 2',
    ):
        assert expected in output


def test_with_no_scenario_four_friends_are_dealt_in_order_and_assign_overrides(cli):
    units = started(cli, "--assign", "サーバル=ben", "--assign", "ceruleans=Cho", players=("Aki", "Ben", "Cho"))
    assert [units[unit]["player"] for unit in ("Serval", "Lion", "Moose", "Ibis", "small1")] == [
        "Ben",
        "Ben",
        "Aki",
        "Ben",
        "Cho",
    ]


def test_dealing_keeps_each_seat_to_one_team(cli):
    units = started(cli, "--setup", "contest", players=("Aki", "Ben", "Cho")).values()
    assert {(unit["player"], unit["team"]) for unit in units if unit["team"]} == {
        ("Aki", "A"),
        ("Ben", "B"),
        ("Cho", "A"),
    }


def test_a_scenario_takes_the_units_that_it_names_from_its_roster(cli):
    write("club.csv", CLUB)
    units = started(
        cli,
        "--setup",
        write(
            "s.yaml", MAP + "roster: club.csv\nunits: [{id: Caracal, at: B2}, {id: Owl, at: B3}, {kind: 小型, at: H2}]"
        ),
    )
    assert {unit: facts["at"] for unit, facts in units.items()} == {"Caracal": "B2", "Owl": "B3", "small1": "H2"}
    assert units["Caracal"]["left"] == {"bun": 2}


def test_a_roster_alone_plays_the_usual_scenario_with_its_portraits(cli):
    Image.new("RGB", (900, 600), "#ff00ff").save("me.png")
    units = started(
        cli, "--setup", write("club.csv", "id,kind,has,portrait\nCaracal,friend,horn,me.png\nKeeper,human,,\n")
    )
    assert (units["Caracal"]["at"], units["Keeper"]["at"], len(units)) == ("B3", "B4", 9)
    Path("me.png").unlink()
    cli("show", "g.json", "--png", "now.png")
    colours = Image.open("now.png").convert("RGB").getcolors()
    assert sum(count for count, (red, green, blue) in colours if red > 240 and green < 20 and blue > 240) > 3000


@pytest.mark.parametrize(
    ("setup", "told"),
    [
        ("map: {columns: 61, rows: 6}\nunits: [Serval, small1]", "from 1 to 60"),
        (MAP + "units: [" + "{kind: small}, " * 201 + "]", "at most 200 units"),
        (MAP + "units: [{id: Servl, at: A1}, {id: small1, at: B1}]", 'Did you mean "Serval"?'),
        (MAP + "units: [{id: Serval, at: J1}, {id: small1, at: B1}]", "J1 is off the map"),
        (MAP + "units: [{id: Serval, at: A1, player: Akii}, {id: small1, at: B1}]", 'Did you mean "Aki"?'),
        (MAP + "goal: huge\nunits: [{id: Serval, at: A1}, {id: small1, at: B1}]", "no huge Cerulean"),
        (MAP + "options: {teams: yes}\nunits: [{id: Serval, at: A1}, {id: small1, at: B1}]", "needs `team: A`"),
        (MAP + "units: [{id: late, kind: friend, at: A1}, {id: small1, at: B1}]", "has a meaning in orders"),
        (MAP + "units: [{id: 小2, kind: friend, at: A1}, {id: small1, at: B1}]", "name of a small Cerulean"),
        (MAP + "units: [{id: Serval, at: A1, portrait: ../me.png}, {id: small1, at: B1}]", "outside"),
        (MAP + "units: [{id: Serval, at: A1}]", "at least one Cerulean"),
    ],
)
def test_a_bad_scenario_is_refused_with_its_cause(cli, setup, told):
    assert told in refused(cli, "--setup", write("s.yaml", setup))


def test_a_misspelt_scenario_and_too_many_players_are_refused(cli):
    assert 'Did you mean "rescue"?' in refused(cli, "--setup", "resque")
    assert 'no unit left for "Cho"' in refused(cli, "--player", "Ben", "--player", "Cho", "--setup", "lesson")


def test_the_account_gives_a_flurrys_dice_and_a_charges_distance(tmp_path):
    findings = check_roster(write(tmp_path / "r.csv", "id,kind,has\nOryx,friend,horn charge flurry\n"), PACK)
    assert "charge 2/die +3 from 4 hexes; flurry 4/4 dice, 1 each" in WRITERS["text"].write(findings.details)


def test_a_roster_with_a_slip_still_has_its_account(cli):
    output = " ".join(cli("check", write("r.csv", CLUB + "Oryx,friend,flury\n"), status=1).output.split())
    assert "flury" in output
    assert "Caracal friend 50 70" in output


def test_a_scenario_is_not_announced_as_a_position_that_was_not_dealt(cli):
    output = cli("new", "friends", "g.json", "--player", "Aki", "--setup", "rescue").output
    assert "Rescue at the spring" in output
    assert "dealt" not in output


def test_an_emblem_goes_by_either_languages_name(tmp_path):
    rows = "名前,英語名,属性,画像\nトキ,,フレンズ,\n熊,,フレンズ,ヒグマ\n獅子,Lion,フレンズ,\nカラカル,,フレンズ,\n"
    listed = read_roster(write(tmp_path / "r.csv", rows), PACK, DATA)
    assert [Path(each.unit.art).stem for each in listed] == ["ibis", "bear", "lion", ""]


def test_a_row_that_is_left_out_is_a_warning(cli):
    roster = write("r.csv", CLUB + CLUB.splitlines()[0] + "\n")
    assert "repeats the header" in cli("check", roster).output


@pytest.mark.parametrize(
    "has", ["Claws (10), Japari bun x2 (20)", "Claws 10MP, two buns", "爪（10）、ジャパリまん2個", "claw, bun (2)"]
)
def test_a_roster_may_give_prices_and_counts(has, tmp_path):
    path = write(tmp_path / "r.csv", f'id,kind,has\nLynx,friend,"{has}"\n')
    assert "Lynx friend 30 90" in " ".join(WRITERS["text"].write(check_roster(path, PACK).details).split())


def test_check_gives_the_bots_win_rate_and_warns_of_a_weak_party(cli):
    write("weak.csv", CLUB + "Oryx,friend,horn kick\n")
    write("fair.yaml", "base: patrol\n")
    weak, fair = cli("check", "weak.csv").output, cli("check", "fair.yaml").output
    rates = [int(re.search(r"the bots win (\d+)% of \d+ games", output)[1]) for output in (weak, fair)]
    assert rates[0] < 30 < 45 <= rates[1] <= 80
    assert ("opposition=fit" in weak, "opposition=fit" in fair) == (True, False)
