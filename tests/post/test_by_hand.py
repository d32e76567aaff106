"""Any forum, with a host who pastes."""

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
    assert post.index("Ben has") < post.index("Cho has") and "0002.png" in post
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
