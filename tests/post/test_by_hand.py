"""Any forum, with a host who pastes."""

import json

import pytest

from tests.post.office import Office

QUOTES = {
    "markdown": '[quote="host"]',
    "phpbb": "[quote=host]",
    "xenforo": '[QUOTE="host, post: 1"]',
    "bgg": '[q="host"]',
}


@pytest.mark.parametrize("markup", QUOTES)
def test_a_pasted_post_moves_and_one_post_covers_the_steps_since_the_prompt(cli, tmp_path, markup):
    office = Office(tmp_path).new(players=["Aki", "Ben", "Cho"], markup=markup, host="Aki")
    public, suffix = tmp_path / "output" / "club" / "public", "md" if markup == "markdown" else "txt"
    cli("report", "club.json")
    report = (public / f"0000.{suffix}").read_text(encoding="utf-8")
    quote = f"{QUOTES[markup]}{report}\norders 1: forget circle[/{'q' if markup == 'bgg' else 'quote'}]"
    assert "forget circle" not in cli("move", "club.json", "--as", "Ben", "-", stdin=quote, status=1).output
    said = cli(
        "move", "club.json", "--as", "Ben", "-", stdin=f"{quote}\r\n[b]orders 1: forget heart[/b]".encode("utf-16")
    ).output
    said += cli(
        "move", "club.json", "--as", "Cho", "--digest", "-", stdin=f"[code]命令 1\n忘れる 星\n以上[/code]\n{report}"
    ).output
    assert [entry.text for entry in office.game.match.log[1:]] == ["forget heart", "忘れる 星"]
    assert "Your hand" not in said and "♥ heart" not in said
    assert said.partition(f"0001-0002.{suffix}\n")[2].lstrip().startswith("output/club/public/0002.png")
    post = (public / f"0001-0002.{suffix}").read_text(encoding="utf-8")
    assert post.index("Ben has") < post.index("Cho has") and "0002.png" not in post
    assert f"0001-0002.{suffix}" in cli("report", "club.json", "--digest").stdout


def test_secrets_may_go_by_mail_while_the_host_pastes_the_public_reports(office):
    office.order("Ben", "forget star")
    office.run(output=office.folder / "output")
    assert office.last.news[-2].endswith("public/0001.md")
    assert "private" not in " ".join(office.last.news) and "star" not in " ".join(office.last.news)


def test_new_seat_and_configure_take_the_terms_of_a_game_by_post(cli):
    players = ["--player", "Aki", "--player", "Ben", "--player", "Cho"]
    terms = [
        "--deadline",
        "3d",
        "--on-deadline",
        "pass",
        "--topic",
        "https://forum.example.org/t/12/3",
        "--zone",
        "utc+9",
    ]
    cli("new", "goldfish", "g.json", *players, *terms, "--account", "Aki=aki_t", "--player-zone", "Aki=Europe/Paris")
    assert cli("configure", "g.json").stdout.splitlines() == [
        "Deadline: 3 days",
        "Reminder: 18 hours before",
        "After a deadline: pass",
        "Time zone: UTC+09:00",
        "Discourse topic: 12",
        "Discord webhook: none",
        "With no address or forum account, these have no deadline: Ben, Cho.",
    ]
    assert "Forum account: aki_t\n  Language: en\n  Time zone: Europe/Paris" in cli("seat", "g.json", "aki").stdout
    assert "Another seat" in cli("seat", "g.json", "Ben", "--account", "AKI_T", status=1).stderr
    assert "not a forum user name" in cli("seat", "g.json", "Ben", "--account", "ben,eve", status=1).stderr
    assert "not a mail address" in cli("seat", "g.json", "Ben", "--address", "b@example.org\nBcc: e", status=1).stderr


@pytest.fixture
def table(tmp_path):
    return Office(tmp_path).new(players=["Aki", "Ben", "Cho"], player_langs={"Aki": "ja"})


def test_several_posts_give_one_post_to_paste(cli, table):
    posts = "Ben: Hello!\n[quote]Cho: forget circle[/quote]\nforget heart\n\n**Cho** wrote:\nforget star\nAki: fight M1"
    said = cli("move", "club.json", "-", stdin=posts).stdout
    assert [entry.text.split("\n")[-1] for entry in table.game.match.log[1:]] == [
        "forget heart",
        "forget star",
        "fight M1",
    ]
    assert [line.strip() for line in said.splitlines() if "public/" in line] == [
        "output/club/public/0001-0003.md",
        "output/club/public/0003.png",
    ]
    assert "Your hand" not in said
    assert "あなたの番です" in (table.folder / "output/club/private/Aki/0003.md").read_text(encoding="utf-8")


def test_a_refused_post_does_not_stop_the_others(cli, table):
    result = cli("move", "club.json", "--as", "Ben", "forget diamond", "--as", "Cho", "forget star", status=1)
    assert result.stderr.startswith("Ben: Your orders were refused") and table.step == 1
    assert "Whose is" in cli("move", "club.json", "-", stdin="forget star", status=1).stderr


@pytest.mark.parametrize(("label", "step"), [("Ch0:", 0), ("**ダン**：", 0), ("Orders:", 1)])
def test_a_post_under_an_unknown_name_is_not_taken_for_the_writer_before(cli, table, label, step):
    result = cli("move", "club.json", "-", stdin=f"Ben: Hello\n\n{label} \nforget star", status=1 - step)
    assert table.step == step and ("Whose is" in result.stderr) != step


def test_a_post_for_a_bots_seat_does_not_stop_the_others(cli, tmp_path):
    office = Office(tmp_path).new(players=["Aki", "Ben", "Cho"], bots=["Cho"])
    said = cli("move", "club.json", "-", stdin="Cho: forget star\nBen: forget heart", status=1)
    assert "A bot plays Cho's seat" in said.stderr and office.game.match.log[-1].text == "forget heart"


def test_a_later_post_in_the_same_paste_is_no_move_for_the_next_question(cli, tmp_path):
    office = Office(tmp_path).new("friends", ["Aki"])
    assert "now at number" in cli("move", "club.json", "-", stdin="Aki: pass\nAki: pass", status=1).stderr
    assert [entry.by for entry in office.game.match.log].count("player") == 1


def test_talk_beside_orders_is_not_lost(cli, table):
    assert "to everybody: “hello”" in cli("move", "club.json", "--as", "Ben", "forget heart\nsay hello").stdout
    assert table.step == 1


def test_requests_work_by_hand(cli, table):
    def move(message, status=0):
        return cli("move", "club.json", "--as", "Ben", "-", stdin=message, status=status).output

    assert "Your hand" in move("status") and "How to answer" in move("help")
    assert "public/rules-en.pdf" in move("rules") and "Ben to everybody: “hello”" in move("say hello")
    assert "asks the host" in move("ask host Why?")
    before = table.file.read_bytes()
    assert "still playing" in move("I might\n\nresign", status=1) and "Did you mean" in move("forget haert", status=1)
    assert table.file.read_bytes() == before
    move("auto forget heart")
    assert table.game.match.log[1].text == "forget heart"


def test_the_bot_makes_one_move_and_a_rematch_has_the_next_leader(cli, table):
    assert "had the bot make this one move for Ben" in cli("move", "club.json", "--as", "Ben", "--bot").stdout
    assert table.step == 1 and not table.game.match.seats()[1].bot
    assert "not waiting for Ben" in cli("move", "club.json", "--as", "Ben", "--bot", status=1).stderr
    cli("rematch", "club.json", "again.json")
    assert json.loads(cli("show", "again.json", "--format", "json").stdout)["leader"] == "Ben"
    assert "OK" in cli("verify", "again.json").stdout and "あなた" in cli("show", "again.json", "--as", "Aki").stdout


def test_a_unit_is_given_and_taken_back(cli, tmp_path):
    match = Office(tmp_path).new("friends", ["Aki", "Ben"]).game.match
    unit = next(name for name, each in match.view_json("gm")["units"].items() if each.get("player") == "Aki")
    cli("give", "club.json", unit, "Ben")
    assert json.loads(cli("show", "club.json", "--format", "json").stdout)["units"][unit]["player"] == "Ben"
    cli("undo", "club.json")
    assert "OK: all 3 steps" in cli("verify", "club.json").stdout


def test_report_takes_a_language_and_new_warns_of_a_deadline_that_cannot_run(cli, tmp_path):
    made = cli("new", "goldfish", "g.json", "--player=Aki", "--bot=Ben", "--bot=Cho", "--deadline=2d")
    assert "no deadline can run for Aki" in made.stderr
    cli("report", "g.json", "--lang", "ja", "--at", "0")
    assert "金魚勇者" in (tmp_path / "output/g/public/0000.md").read_text(encoding="utf-8")


def test_too_many_requests_are_refused_and_no_answer_takes_the_place_of_another(cli, table):
    many = "".join(f"say {number}\n\n" for number in range(21))
    assert "at most 20" in cli("move", "club.json", "--as", "Ben", many, status=1).stderr
    for word in ("first", "second"):
        cli("move", "club.json", "--as", "Ben", f"say {word}")
    assert "first" in (table.folder / "output/club/public/message.md").read_text(encoding="utf-8")
    assert "second" in (table.folder / "output/club/public/message-2.md").read_text(encoding="utf-8")
