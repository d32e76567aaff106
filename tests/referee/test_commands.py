import hashlib
import os
import re
import shutil

import pytest
from PIL import Image


def test_new_writes_a_private_file_and_the_first_reports(club):
    shown = club.new().stdout
    assert os.name == "nt" or club.file.stat().st_mode & 0o777 == 0o600
    assert club.written() == [
        f"{folder}/0000.{suffix}"
        for folder in ("private/Aki", "private/Ben", "private/Cho", "public")
        for suffix in ("md", "png")
    ]
    seed = club.stored()["record"]["header"]["seed"]
    assert hashlib.sha256(seed.encode()).hexdigest() in club.public(0)
    assert "given by the host" in club.public(0)
    assert "chose the seed" not in club.public(0)
    assert all(secret not in shown + club.public(0) for secret in (seed, "Your hand", "aki@example.org"))


def test_new_never_overwrites(club):
    club.file.write_text("precious")
    assert "never overwrites" in club.new(status=1).stderr
    assert club.file.read_text() == "precious"


def test_a_refused_new_writes_nothing(club):
    club.new(leader="Zed", status=1)
    assert [path.name for path in club.folder.iterdir()] == ["setup.json"]


def test_a_chosen_seed_is_announced_and_repeats_the_game(cli, tmp_path):
    for name in "ab":
        cli("new", "goldfish", f"{name}/g.json", *(f"--player={each}" for each in "ABC"), "--seed", "x", "-o", name)
    for file in ("0000.md", "0000.png"):
        assert (tmp_path / "a/g/public" / file).read_bytes() == (tmp_path / "b/g/public" / file).read_bytes()
    assert "chose the seed" in cli("log", "a/g.json").stdout


def test_a_move_prints_a_private_report_and_writes_only_what_is_new(club):
    club.new()
    shown = club.move("ben", "forget star").stdout
    assert shown.startswith("PRIVATE")
    assert "forgotten: ★ star" in shown
    assert os.path.join("public", "0001.png") in shown
    assert club.written("*/**/0001*") == [
        "private/Ben/0001.md",
        "private/Ben/0001.png",
        "public/0001.md",
        "public/0001.png",
    ]
    assert "star" not in club.public(1)
    assert club.stored()["record"]["log"][1]["hash"] in club.public(1)
    assert Image.open(club.reports / "private/Ben/0001.png").height < 300


def test_the_prompt_stays_while_several_players_are_waited_for(club):
    club.new()
    seen = [club.view()]
    for player, orders in (("Ben", "forget star"), ("Cho", "forget star"), ("Aki", "fight M1")):
        club.move(player, orders)
        seen.append(club.view())
    assert [(view["step"], view["prompt"], view["waiting"]) for view in seen] == [
        (0, 1, ["Ben", "Cho"]), (1, 1, ["Cho"]), (2, 2, ["Aki"]), (3, 3, ["Aki"]),
    ]  # fmt: skip
    assert [club.view("--at", step) for step in range(4)] == seen


@pytest.mark.parametrize(
    ("player", "orders", "flags", "status", "message"),
    [
        ("Ben", "forget diamond", [], 1, "You hold no ◇ diamond"),
        ("Bem", "forget star", [], 1, 'Did you mean "Ben"'),
        ("Ben", "orders 7: forget star", [], 1, "7"),
        ("Ben", "forget star", ["--dice", "3"], 1, "not used"),
        ("Ben", "forget star", ["--dice", "7"], 2, "1 to 6"),
        ("Ben", "forget diamond", ["--dry-run"], 1, "You hold no"),
        ("Ben", "forget star", ["--dry-run"], 0, "legal"),
    ],
)
def test_a_refusal_or_a_dry_run_changes_nothing(club, player, orders, flags, status, message):
    club.new()
    before = club.file.read_bytes(), club.written()
    result = club.move(player, orders, *flags, status=status)
    assert message in (result.stderr if status else result.stdout)
    assert (club.file.read_bytes(), club.written()) == before


def test_move_reads_a_message_from_standard_input(club):
    club.new()
    message = f"こんにちは\r\n命令　１\r\n忘れる　ハート\r\n以上\r\n\r\n{club.reports.name}".encode("cp932")
    club.cli("move", "g.json", "--as", "Ben", "-", stdin=message)
    assert club.view("--as", "Ben")["players"]["Ben"]["forgotten"] == "heart"


def test_a_report_sent_back_is_not_orders(club):
    club.new()
    club.cli("move", "g.json", "--as", "Ben", "-", stdin=(club.reports / "private/Ben/0000.md").read_bytes(), status=1)
    assert club.view()["step"] == 0


def test_a_report_ends_with_what_its_reader_may_send_and_the_form(club):
    club.new("--lang", "ja", "--player-lang", "Cho=en")
    endings = {name: (club.reports / f"private/{name}/0000.md").read_text(encoding="utf-8") for name in ("Ben", "Cho")}
    *orders, advice = endings["Ben"].split("\n\n")[-3].splitlines()
    assert orders == [f"- `忘れる {mark}`" for mark in ("丸", "四角", "三角", "ハート", "星")]
    assert "ほかの人に見えないように" in advice
    *orders, advice = endings["Cho"].split("\n\n")[-3].splitlines()
    assert orders[-2:] == ["- `forget heart`", "- `forget star`"]
    assert "where no other player can read it" in advice
    assert endings["Cho"].endswith("orders 1\nYOUR-ORDERS\nend\n```\n")


def test_scoring_is_explained_at_the_start_and_at_the_end(club):
    club.finish()
    assert ["−2 for each chip" in club.public(step) for step in (0, 2, 3)] == [True, False, True]
    assert "has won 5 monsters (6 if" in club.public(0)


@pytest.mark.parametrize(
    ("form", "bold"), [("markdown", "**"), ("bbcode", "[b]"), ("html", "<strong>"), ("text", "===")]
)
def test_show_in_each_format(club, form, bold):
    club.new()
    shown = club.cli("show", "g.json", "--format", form, "--png", "table.png").stdout
    assert bold in shown
    assert "Pond Leech" in shown
    assert (club.folder / "table.png").read_bytes() == (club.reports / "public/0000.png").read_bytes()


def test_show_refuses_what_makes_no_sense(club):
    club.new()
    before = club.file.read_bytes()
    club.cli("show", "g.json", "--as", "Ben", "--gm", status=2)
    assert "steps 0 to 0" in club.cli("show", "g.json", "--at", "-1", status=1).stderr
    assert "no units" in club.cli("show", "g.json", "--unit", "Ben", status=1).stderr
    assert "would be lost" in club.cli("show", "g.json", "--png", "g.json", status=1).stderr
    assert club.file.read_bytes() == before


def test_the_log_has_orders_for_their_sender_and_the_host_alone(club):
    club.new()
    club.forget()
    sent = [
        re.findall(r"(\w+) sent forget star", club.cli("log", "g.json", *flags).stdout)
        for flags in ([], ["--as", "Ben"], ["--gm"])
    ]
    assert sent == [[], ["Ben"], ["Ben", "Cho"]]


def test_a_forum_game_writes_bbcode(club):
    club.new("--markup", "xenforo")
    assert "[table]" in (club.reports / "public/0000.txt").read_text(encoding="utf-8")


def test_an_output_folder_refuses_another_game(club):
    club.new()
    shutil.move(club.file, club.folder / "old.json")
    assert "another game" in club.new(status=1).stderr
    assert not club.file.exists()
    club.new("-o", "elsewhere")
    assert "another game" in club.move("Ben", "forget star", status=1).stderr
    assert club.view()["step"] == 0


def test_names_stay_inside_the_private_folder_and_apart(cli, tmp_path):
    cli("new", "goldfish", "g.json", *(f"--player={name}" for name in ("../../x", "a/b", "a?b", "CON", "Aki.")))
    folders = [path.name for path in (tmp_path / "output/g/private").iterdir()]
    assert len({name.casefold() for name in folders}) == 5
    assert not any(re.search(r'[<>:"/\\|?*]|[. ]$|^con$', name, re.IGNORECASE) for name in folders)
    assert len(list(tmp_path.rglob("0000.md"))) == 6


def test_a_host_who_plays_is_not_shown_another_seat(club):
    club.new("--host", "Cho")
    assert "circle" not in club.move("Ben", "forget diamond", status=1).output
    assert "Your hand" not in club.move("Ben", "forget star").output
    assert "Your hand" in club.move("Cho", "forget star").output


def test_a_bot_answers_at_once_as_a_step_of_its_own(club):
    club.new("--bot", "Cho")
    assert (club.view()["step"], club.view()["waiting"]) == (1, ["Ben"])
    assert not (club.reports / "private/Cho").exists()
    assert "A bot plays" in club.move("Cho", "forget star", status=1).stderr


def test_the_lobby_mixes_every_phrase_into_the_dice(cli):
    def deal(name, phrase):
        cli("new", "goldfish", name, "--player=A", "--player=B", "--bot=C", "--seed=s", "--lobby", "--phrase=host")
        assert "phrase" in cli("move", name, "--as", "A", "stop", status=1).stderr
        cli("move", name, "--as", "A", "phrase one")
        assert phrase in cli("move", name, "--as", "B", f"合言葉　{phrase}").stdout
        cli("verify", name)
        return cli("show", name, "--gm", "--format", "json").stdout

    assert deal("a.json", "two") == deal("b.json", "two") != deal("c.json", "three")
