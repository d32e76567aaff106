import json
import re

import msgspec
import pytest

from tablepost.games import find_game
from tablepost.referee.record import Entry, Record, canonical
from tablepost.store import gamefile


def rewrite(club, edit, *, rechain):
    """Edits the file as a cheating host would, and perhaps works out all its hashes again."""
    stored = club.stored()
    edit(stored["record"])
    if rechain:
        forged = msgspec.convert(stored["record"] | {"log": []}, Record)
        for entry in stored["record"]["log"]:
            forged.append(msgspec.json.decode(canonical(entry), type=Entry))
        stored["record"] = json.loads(msgspec.json.encode(forged))
    club.file.write_text(json.dumps(stored), encoding="utf-8")


def play_two_rounds(club):
    club.new("--seed", "audit")
    club.forget()
    club.move("Aki", "stop")


def add_a_chip(record):
    record["log"][2]["state"]["players"][0]["chips"] = 1


def stack_the_deal(record):
    record["log"][3]["rolls"][0]["result"].reverse()


def hide_the_deal(record):
    del record["log"][3]["rolls"]


def change_an_order(record):
    record["log"][1]["text"] = "forget heart"


def send_an_illegal_order(record):
    record["log"][1]["text"] = "forget diamond"


def claim_unknown_rules(record):
    add_a_chip(record)
    record["log"][2]["rules"] = 99


def announce_other_options(record):
    record["header"]["options"]["glimpse"] = "0"


def smuggle_in_a_position(record):
    record["log"].append(record["log"][2] | {"step": 4, "kind": "replace", "shows": 3})


def start_again(record):
    record["log"].append(record["log"][0] | {"step": 4, "kind": "orders"})


def deny_the_set_up(record):
    record["header"]["setup_given"] = False


def change_a_seat_in_silence(record):
    record["log"][2]["newcomer"] = {"name": "Cho", "bot": True}


def deny_a_reveal(record):
    del record["log"][3]["reveals"]


def undo_more_than_is_said(record):
    record["log"].append({"step": 4, "prompt": 4, "kind": "undo", "shows": 0, "undone": [1], "reveals": True})


def deny_the_force(record):
    record["log"].append({"step": 4, "prompt": 4, "kind": "undo", "shows": 2, "undone": [3]})


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (add_a_chip, "Step 2 has another result"),
        (stack_the_deal, "Step 3 has a roll that the seed does not give"),
        (hide_the_deal, "Step 3 has other rolls"),
        (change_an_order, "Step 1 has another result"),
        (send_an_illegal_order, "Step 1 has orders that the rules refuse"),
        (claim_unknown_rules, "Step 2 claims rules"),
        (announce_other_options, "options"),
        (smuggle_in_a_position, "Step 4 cannot stand"),
        (start_again, "Step 4 cannot stand"),
        (deny_the_set_up, "began from a given position"),
        (change_a_seat_in_silence, "Step 2 cannot stand"),
        (deny_a_reveal, "Step 3 has another result"),
        (undo_more_than_is_said, "Step 4 cannot stand"),
        (deny_the_force, "Step 4 cannot stand"),
    ],
)
def test_an_edit_is_found_with_or_without_new_hashes(club, edit, message):
    play_two_rounds(club)
    rewrite(club, edit, rechain=False)
    assert "does not match its hash" in club.cli("verify", "g.json", status=1).stderr
    rewrite(club, lambda record: None, rechain=True)
    told = club.cli("verify", "g.json", status=1).stderr
    assert message in told
    assert not re.search("star|heart|diamond", told)


def test_a_log_cut_short_is_found_by_a_published_head(club):
    play_two_rounds(club)
    head = re.search("[0-9a-f]{64}", club.public(3))[0]
    assert "step 3" in club.cli("verify", "g.json", "--head", head.upper()).stdout
    rewrite(club, lambda record: record["log"].pop(), rechain=False)
    assert "No step has that hash" in club.cli("verify", "g.json", "--head", head, status=1).stderr
    assert "cut off" in club.cli("verify", "g.json", status=1).stderr


def test_a_published_copy_that_lacks_its_end_is_found(club):
    club.finish()
    record = club.stored()["record"]
    club.file.write_text(json.dumps({"record": record | {"log": record["log"][:-1]}}), encoding="utf-8")
    assert "cut off" in club.cli("verify", "g.json", status=1).stderr


def test_a_slip_in_pasting_a_hash_accuses_nobody(club):
    club.new()
    head, seed = re.findall("[0-9a-f]{64}", club.public(0))
    for pasted in (f"`{head}`", f"[code]{head}[/code]", f"Hash of the log so far: {head[:9]}\n{head[9:]}"):
        assert "that of step 0" in club.cli("verify", "g.json", "--head", pasted).stdout
    for pasted in (seed, "", "not a hash at all"):
        assert "needs the log's hash" in club.cli("verify", "g.json", "--head", pasted, status=1).stderr


def test_undos_and_new_players_verify(club):
    club.new("--bot", "Cho")
    club.move("Ben", "forget star")
    club.move("Aki", "stop")
    club.cli("replace", "g.json", "Ben", "Dai")
    club.cli("undo", "g.json", "--force")
    club.cli("undo", "g.json")
    assert club.cli("verify", "g.json").stdout.startswith("OK")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_that_was_only_saved_again_still_verifies(club, encoding):
    play_two_rounds(club)
    club.file.write_text(json.dumps(club.stored(), indent=2, sort_keys=True), encoding=encoding, newline="\r\n")
    assert club.cli("verify", "g.json").stdout.startswith("OK")


def test_only_a_finished_game_is_published_and_without_its_addresses(club):
    club.finish()
    seed = club.stored()["record"]["header"]["seed"]
    assert seed in club.public(3)
    assert seed not in club.public(2)
    copy = club.folder / club.cli("publish", "g.json").stdout.strip()
    assert json.loads(copy.read_bytes()) == {"record": club.stored()["record"]}
    assert b"example.org" not in copy.read_bytes()
    club.cli("verify", copy, "--head", re.search("[0-9a-f]{64}", club.public(1))[0])
    assert "Aki wins" in club.cli("show", copy).stdout
    assert "published copy" in club.cli("undo", copy, "--force", status=1).stderr
    assert "would be lost" in club.cli("publish", "g.json", "g.json", status=1).stderr


def test_a_game_goes_on_under_later_rules(club, monkeypatch):
    club.new()
    club.forget()
    monkeypatch.setattr(find_game("goldfish"), "rules_version", 2)
    club.move("Aki", "stop")
    assert [entry.rules for entry in gamefile.load(club.file).record.log] == [1, 1, 1, 2]
    assert "3 steps were played under earlier rules" in club.cli("verify", "g.json").stdout


def test_a_game_under_newer_rules_can_be_read_and_not_changed(club, monkeypatch):
    with monkeypatch.context() as newer:
        newer.setattr(find_game("goldfish"), "rules_version", 2)
        club.new()
        club.forget()
    before = club.file.read_bytes()
    for call in (("move", "--as", "Aki", "stop"), ("undo",), ("replace", "Ben", "Dai")):
        assert "Upgrade" in club.cli(call[0], "g.json", *call[1:], status=1).stderr
    assert club.view()["waiting"] == ["Aki"]
    assert club.file.read_bytes() == before
