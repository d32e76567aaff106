"""All that the referee does, at an open table."""

import json
import shutil
from pathlib import Path

import pytest
from PIL import Image

import tablepost
from tablepost.errors import TablepostError
from tablepost.host.configure import GameChange
from tablepost.markup.formats import WRITERS
from tablepost.referee.game import PUBLIC
from tablepost.referee.record import canonical
from tablepost.referee.refusal import Refusal
from tablepost.referee.seats import Seat
from tablepost.reports.report import Report
from tests.open.tables import PLAY, ids, new_table, write_pack
from tests.post.office import Office
from tests.post.test_discourse import board  # noqa: F401

SEATS = ("--player", "Aki", "--player", "Ben")


def story(match, viewer=PUBLIC):
    return WRITERS["markdown"].write(Report(match, "game", viewer, "en").story(match.step))


def test_a_bare_table_is_a_game_that_needs_nothing_else(cli):
    Path("my").mkdir()
    Image.new("RGB", (60, 60), "#00ff00").save("my/ship.png")
    Path("my/deck.csv").write_text("name,text,image,count,private\nShip,Sails.,ship.png,2,spoiler\n", encoding="utf-16")
    cli("new", "my/deck.csv", "game.json", *SEATS, "--lobby")
    shutil.rmtree("my")
    for player in ("Aki", "Ben"):
        cli("move", "game.json", "--as", player, "phrase hello")
    cli("move", "game.json", "--as", "Aki", "deal 1")
    assert "Sails." in Path("output/game/private/Ben/0004.md").read_text()
    assert "Ship" not in Path("output/game/public/0004.md").read_text()
    colours = Image.open("output/game/private/Ben/0004.png").convert("RGB").getcolors()
    assert any(count > 5000 and red < 40 < 220 < green for count, (red, green, _) in colours)
    cli("move", "game.json", "--as", "Aki", "roll 1d20; finish Ben", "--dice", "17")
    cli("move", "game.json", "--as", "Ben", "agree")
    cli("publish", "game.json")
    assert "spoiler" not in Path("output/game/public/record.json").read_text()
    assert cli("verify", "output/game/public/record.json").stdout.startswith("OK")
    cli("replay", "game.json")


def test_the_starter_is_played_at_once(cli):
    cli("init", "mine")
    game = tablepost.new_game(Path("mine"), "game.json", ["Aki", "Ben"], seed="1")
    game.move("Aki", "coins +5")
    card = game.view("Aki")["zones"]["Aki.hand"]["ids"][0]
    game.move("Aki", f"build {card}; done")
    view = game.view()
    assert view["counters"]["Aki.coins"] == 6 - {"C1": 1, "C2": 0, "C3": 4, "C4": 6}[card]
    assert (view["zones"]["Ben.hand"]["count"], view["counters"]["Ben.coins"]) == (4, 1)


def test_what_cannot_be_done_with_an_open_table_says_why(cli):
    assert "nothing to simulate" in cli("simulate", "playing-cards", status=1).stderr
    assert "a person's" in cli("new", "playing-cards", "game.json", "--bot", "Aki", status=1).stderr
    assert 'Did you mean "playing-cards"' in cli("new", "playing-card", "game.json", *SEATS, status=1).stderr


def test_bots_do_the_least_and_never_play_on_alone(tmp_path):
    match = new_table(write_pack(tmp_path), ["Aki"], bots=["Ben", "Cho"])
    match.play(0, "seal 3; done")
    view = match.view_json(PUBLIC)
    assert (view["opened"], view["turn"], view["turn_number"]) == ({"Aki": "3", "Ben": "", "Cho": ""}, "Aki", 4)
    match.replace(0, Seat("Aki", bot=True), by="player")
    match.replace(0, Seat("Dai"))
    match.play(0, "finish Dai")
    assert match.view_json(PUBLIC)["winners"] == ["Dai"]


def test_an_undo_needs_force_once_something_was_seen_and_draws_no_new_luck(tmp_path):
    match = new_table(write_pack(tmp_path))
    match.play(0, "coins +1; move Sloop to B2")
    match.undo()
    match.play(0, "draw")
    with pytest.raises(TablepostError, match="cannot unsee"):
        match.undo()
    match.play(0, "roll 9d1000")
    first = match.view_json(PUBLIC)["last_roll"]
    match.undo(force=True)
    match.play(1, "roll 9d1000")
    assert match.view_json(PUBLIC)["last_roll"] == first
    match.play(1, "roll 9d1000")
    assert match.view_json(PUBLIC)["last_roll"] != first
    with pytest.raises(Refusal, match="4 faces"):
        match.play(0, "roll wind", dice=[5])


def test_strict_turns_and_a_turn_start_that_cannot_be_done(tmp_path):
    match = new_table(write_pack(tmp_path, {**PLAY, "turns": "strict", "turn_start": ["draw 2", "coins +1"]}))
    for refused in ("draw", "finish Ben", "buy Gull"):
        with pytest.raises(Refusal, match="Aki's turn"):
            match.play(1, refused)
    match.play(1, "read Buoy; show Buoy")
    match.play(0, "done")
    assert "`draw 2` cannot be done for Ben" in story(match)
    assert match.view_json(PUBLIC)["counters"]["Ben.coins"] == 4


def test_together_and_a_proposal_that_is_withdrawn(tmp_path):
    match = new_table(write_pack(tmp_path, {**PLAY, "turns": "together", "turn_start": ["coins +1"]}))
    match.play(2, "done")
    match.play(0, "finish Aki")
    match.play(1, "agree")
    assert match.status().waiting == (2,)
    match.play(1, "done")
    assert "withdrawn" in story(match) and match.status().waiting == (0,)
    with pytest.raises(Refusal, match="already"):
        match.play(2, "done")
    match.play(0, "done")
    view = match.view_json(PUBLIC)
    assert (view["turn"], len(view["waiting"]), view["counters"]["Cho.coins"]) == (None, 3, 4)


def test_what_is_out_of_turn_or_touches_another_stands_out(tmp_path):
    match = new_table(write_pack(tmp_path))
    match.play(1, "move random from Cho's hand to hand; Aki coins -1; coins +1")
    lines = story(match).splitlines()
    assert "out of turn" in lines[0] and ["(!)" in line.replace("\\", "") for line in lines[1:4]] == [True, True, False]


def test_a_piece_keeps_its_face_and_marks_within_a_zone_and_loses_them_on_leaving(tmp_path):
    match = new_table(write_pack(tmp_path))
    match.play(0, "move Anchor to A1 face down; turn Anchor; mark Anchor hits +2; move Anchor to B2")
    sea = match.view_json(1)["zones"]["sea"]
    assert (sea["cells"], sea["pieces"]) == (
        {"B2": [None]},
        [{"down": True, "turned": True, "at": "B2", "marks": {"hits": 2}}],
    )
    match.play(1, "move B2 to table")
    assert match.view_json(2)["zones"]["Ben.table"]["pieces"] == [
        {"down": False, "turned": False, "at": None, "marks": {}}
    ]


def test_a_bag_is_shuffled_at_each_taking(tmp_path):
    pack, drawn = write_pack(tmp_path), set()
    for seed in "12345":
        match = new_table(pack, seed=seed)
        match.play(0, "move all from supply to cup; search cup")
        match.play(0, "draw from cup")
        drawn.add(ids(match, "Aki.hand")[-1])
        assert ids(match, "cup", 0) == [None] * 3
    assert len(drawn) > 1


def test_a_table_of_500_cards_is_stored_and_drawn_small(tmp_path):
    (tmp_path / "deck.csv").write_text("title,body\n" + "".join(f"Card {n},Does {n}.\n" for n in range(500)))
    match = new_table(tmp_path / "deck.csv", [f"P{n}" for n in range(12)])
    match.play(0, "deal 3; move 200 from deck to table; search deck")
    match.play(0, "shuffle deck; draw; done")
    assert len(canonical(match.log[-1])) < 5000
    assert len(Report(match, "game", PUBLIC, "en").snapshot()) < 250_000
    assert json.dumps(match.view_json(PUBLIC)).count("Card ") == 200


def test_by_mail_out_of_turn_with_seals_and_a_deadline(tmp_path):
    settings = GameChange(deadline="2d", on_deadline="pass")
    office = Office(tmp_path).new(str(write_pack(tmp_path / "pack")), notify=None, settings=settings)
    office.run()
    office.write("Ben", "Hello all! I'll draw a card.\n\nBen")
    assert office.run() == ["ben"] and "Herring" in office.told("Ben")
    office.write("Aki", "seal I will not go north, will I?")
    assert office.run() == ["aki", "ben", "cho"]
    assert "north" not in office.told("Ben") + office.told("Cho") and "Herring" not in office.told("Cho")
    office.write("Ben", "封 南へ")
    office.run()
    office.run(hours=49)
    view = office.game.match.view_json(PUBLIC)
    assert view["opened"] == {"Aki": "I will not go north, will I?", "Ben": "南へ", "Cho": ""}
    assert view["waiting"] == ["Aki"] and "Your turn" in office.mail_of("Aki")["Subject"]


def test_on_a_forum_each_move_is_posted_and_a_seal_must_be_private(board, tmp_path):  # noqa: F811
    board.begin(str(write_pack(tmp_path / "pack"))).visit()
    board.move("Aki", "play Anchor; draw")
    assert board.visit() == ["all", "aki"]
    assert "plays Anchor" in board.shown("all") and "Herring" in board.shown("aki")
    assert "Herring" not in board.shown("all")
    board.move("Ben", "seal north")
    assert board.visit() == ["ben"] and "secret order" in board.shown("ben") and board.step == 1
