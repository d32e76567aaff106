def position(view):
    return {key: value for key, value in view.items() if key not in ("step", "prompt")}


def test_undo_appends_and_is_announced(club):
    club.new()
    club.forget()
    club.move("Aki", "fight M1")
    log = club.stored()["record"]["log"]
    for step, restored in ((4, 2), (5, 1), (6, 0)):
        club.cli("undo", "g.json")
        assert position(club.view("--gm")) == position(club.view("--gm", "--at", restored))
        assert f"took back step {restored + 1}" in club.public(step)
    assert club.stored()["record"]["log"][:4] == log
    assert (club.view()["step"], club.view()["prompt"]) == (6, 6)
    assert "no player's step" in club.cli("undo", "g.json", status=1).stderr
    club.cli("verify", "g.json")


def test_undo_across_a_reveal_needs_force_and_draws_no_new_cards(club):
    club.new()
    club.forget()
    club.move("Aki", "stop")
    dealt, before = position(club.view("--gm")), club.file.read_bytes()
    assert "--force" in club.cli("undo", "g.json", status=1).stderr
    assert club.file.read_bytes() == before
    club.cli("undo", "g.json", "--force")
    assert "forced" in club.public(4)
    club.move("Aki", "stop")
    assert position(club.view("--gm")) == dealt


def test_a_played_card_is_a_reveal(club):
    club.new()
    club.forget()
    club.move("Aki", "fight M1; attack Ben")
    club.cli("undo", "g.json", status=1)


def test_undo_goes_back_past_the_bots_answers(club):
    club.new("--bot", "Aki", "--bot", "Cho")
    club.move("Ben", "forget star")
    club.cli("undo", "g.json", "--force")
    assert position(club.view("--gm")) == position(club.view("--gm", "--at", 1))


def test_the_seed_is_not_shown_again_once_an_ending_is_taken_back(club):
    club.finish()
    assert "seed" in club.cli("undo", "g.json", status=1).stderr
    club.cli("undo", "g.json", "--force")
    assert club.stored()["record"]["header"]["seed"] not in club.cli("show", "g.json", "--at", 3).stdout
    club.cli("publish", "g.json", status=1)


def test_a_newcomer_gets_the_seat_and_its_secrets(club):
    club.new()
    hand = club.view("--as", "Aki")["players"]["Aki"]["hand"]
    club.cli("replace", "g.json", "Aki", "Dai Lee")
    assert "gave Aki's seat to Dai Lee" in club.public(1)
    assert club.view("--as", "Dai Lee")["players"]["Dai Lee"]["hand"] == hand
    assert club.written("private/*/0001*") == ["private/Dai Lee/0001.md", "private/Dai Lee/0001.png"]
    assert "aki@example.org" not in club.file.read_text(encoding="utf-8")
    assert club.view("--at", 0)["leader"] == "Aki"
    club.cli("show", "g.json", "--as", "Aki", status=1)
    club.forget()
    club.move("Dai Lee", "fight M1; attack Dai Lee")
    club.cli("verify", "g.json")


def test_a_seat_goes_to_a_bot_and_back(club):
    club.new()
    club.cli("replace", "g.json", "Ben", "--bot", "--memory", "40")
    assert club.view()["waiting"] == ["Cho"]
    club.cli("replace", "g.json", "Ben", "Ben")
    assert club.written("private/Ben/0003*") == ["private/Ben/0003.md", "private/Ben/0003.png"]


def test_replace_refuses_a_name_in_use(club):
    club.new()
    assert "same name" in club.cli("replace", "g.json", "Ben", "cho", status=1).stderr
    club.cli("replace", "g.json", "Ben", status=2)
    assert club.view()["step"] == 0


def test_an_earlier_step_is_shown_to_whoever_had_the_seat_then(club):
    club.new()
    club.cli("replace", "g.json", "Ben", "Dai")
    club.cli("replace", "g.json", "Cho", "Ben")
    for player in ("Ben", "Dai"):
        players = club.view("--as", player, "--at", 0)["players"]
        assert [name for name in players if "hand" in players[name]] == ["Ben"]
