"""A game by mail, through folders."""

import re
import subprocess
import sys
from html import unescape
from urllib.parse import parse_qs, urlsplit

import pytest

from tablepost.post.answer import CAPS
from tests.post.office import NEARLY_WON, PLAYERS, Office, address_of, page, parsed, reply, text


def test_the_first_mail_has_the_rules_the_guide_the_pictures_and_a_secret_of_its_own(office):
    assert office.readers() == ["aki", "ben", "cho"]
    secrets = [contact.secret for contact in office.game.post.contacts]
    assert len(set(secrets)) == 3
    for player, secret in zip(("Aki", "Ben", "Cho"), secrets, strict=True):
        mail = office.mail_of(player)
        assert secret in mail["Subject"] and secret in mail["Message-ID"]
        assert [each for each in secrets if each in mail.as_string() + page(mail)] == [secret]
        assert mail["Auto-Submitted"] == "auto-generated"
        assert next(mail.iter_attachments()).get_content().startswith(b"%PDF")
        images = {part["Content-ID"]: part.get_content() for part in mail.walk() if part["Content-ID"]}
        assert sorted(images) == sorted(f"<{cid}>" for cid in re.findall(r'src="cid:([^"]+)"', page(mail)))
        assert [png[:4] for png in images.values()] == [b"\x89PNG"] * 2
    assert "How to answer" in office.told("Ben") and "返信のしかた" in office.told("Cho")
    assert "Your hand: ○ circle, □ square, △ triangle, △ triangle, ♥ heart, ★ star" in office.told("Ben")
    assert "◇" not in office.told("Ben")


def test_everybody_is_mailed_only_when_the_prompt_rises(office):
    first = office.mail_of("Ben")
    sent = parsed(office.order("Ben", "forget triangle").read_bytes())
    assert office.run() == ["ben"]
    receipt = office.mail_of("Ben")
    assert "Your orders were accepted" in text(receipt) and "Waiting for Cho" in text(receipt)
    assert (receipt["In-Reply-To"], receipt["Auto-Submitted"]) == (sent["Message-ID"], "auto-replied")
    assert receipt["References"].split() == [first["Message-ID"], sent["Message-ID"]]
    assert first["Subject"] == f"Your turn · {receipt['Subject']}"
    assert "triangle" not in " ".join(office.last.news)

    office.write("Cho", "命令　１：忘れる　星")
    assert office.run() == ["aki", "ben", "cho"]
    assert "fight M1" in office.told("Aki") and "forget triangle" not in office.told("Aki")
    assert office.run() == []
    office.order("Aki", "Fight M1; attack “Ben” Cho self.")
    assert office.run() == ["aki", "ben", "cho"]
    assert "Aki wins" in office.told("Ben") and "The seed was: test" in office.told("Ben")


def test_each_link_sends_its_order(office):
    links = [urlsplit(unescape(url)) for url in re.findall(r'href="([^"]+)"', page(office.mail_of("Cho")))]
    assert [link[:3] for link in links] == [("mailto", "", "referee@tablepost.invalid")] * 5
    fields = {name: values[0] for name, values in parse_qs(links[-1].query).items()}
    assert fields["body"].strip() == "命令 1: 忘れる 星"
    office.write("Cho", fields["body"], quote=False, Subject=fields["subject"], In_Reply_To=None)
    assert office.run() == ["cho"] and office.step == 1


@pytest.mark.parametrize("kept", [{"Subject": "my move"}, {"In_Reply_To": None}])
def test_either_the_subject_or_the_thread_carries_the_secret(office, kept):
    office.order("Ben", "forget ♥️", From="Benjamin <BEN@example.org>", **kept)
    assert office.run() == ["ben"] and office.step == 1


def test_a_refusal_goes_to_the_sender_alone(office):
    office.order("Ben", "forget diamond")
    office.write("Cho", "orders 7: forget star")
    assert office.run() == ["ben", "cho"] and office.step == 0
    assert "refused" in office.told("Ben") and "forget heart" in office.told("Ben")
    assert "受付番号7" in office.told("Cho")


def test_a_forged_sender_moves_nothing_learns_nothing_and_uses_no_cap(office):
    token = re.search(r"tp-\w+-", office.mail_of("Ben")["Subject"])[0]
    for _ in range(CAPS["request"] + 1):
        office.write("Ben", "orders 1: forget star\nstatus", Subject=f"[{token}{'a' * 16}]", In_Reply_To=None)
        office.write("Ben", "orders 1: forget star\nstatus", Subject="club", In_Reply_To=None)
    assert office.run() == [] and office.step == 0
    office.write("Ben", "status")
    assert office.run() == ["ben"]


def test_a_right_secret_from_another_address_sends_its_seat_one_notice(office):
    for sender in ("eve@example.net", "cho@example.org", "eve@example.net"):
        office.write("Ben", "orders 1: forget star\nsay hello\nresign", From=sender)
    assert office.run() == ["ben"] and office.step == 0
    assert "came from an address that is not yours" in office.told("Ben")
    assert office.game.post.contacts[1].answers == {}


def test_replies_go_only_to_the_stored_address(office):
    office.write("Ben", "status", Reply_To="eve@example.net", Cc="eve@example.net")
    assert office.run() == ["ben"]
    assert "eve@" not in office.mail_of("Ben").as_string()


def test_one_address_may_hold_two_seats(tmp_path):
    office = Office(tmp_path).new(players=[PLAYERS[0], "Ben <home@example.org>", "Cho <home@example.org>"])
    office.run()
    office.deliver(reply(office.sent[2], "orders 1: forget star"))
    office.run()
    assert office.game.match.status().waiting == (1,)


@pytest.mark.parametrize(
    "sign",
    [
        {"Auto_Submitted": "auto-replied"},
        {"Auto_Submitted": "auto-generated; type=x"},
        {"Return_Path": "<>"},
        {"Precedence": "bulk"},
        {"X_Autoreply": "yes"},
    ],
)
def test_an_auto_reply_is_never_answered(office, sign):
    office.order("Ben", "forget star", **sign)
    office.write("Cho", "I am away.", From="assistant@example.org", **sign)
    assert office.run() == [] and office.step == 0


def test_auto_submitted_no_is_a_person(office):
    office.order("Ben", "forget star", Auto_Submitted="No")
    assert office.run() == ["ben"]


def test_an_auto_reply_that_does_not_say_so_starts_no_loop_and_blocks_no_move(office):
    answers = 0
    while answers < 10:
        office.write("Ben", "I am out of the office.\n\n" + text(office.mail_of("Ben")), quote=False)
        if not office.run():
            break
        answers += 1
    assert answers == CAPS["blank"]
    office.order("Ben", "forget diamond")
    assert office.run() == ["ben"]
    office.write("Ben", "Hello?")
    assert office.run(hours=25) == ["ben"]


def test_a_bounce_is_not_answered_and_shows_in_status(office, cli):
    returned = f"Message-ID: {office.mail_of('Ben')['Message-ID']}"
    office.deliver(f"Return-Path: <>\nFrom: MAILER-DAEMON@example.org\nSubject: Undelivered\n\n{returned}".encode())
    assert office.run() == []
    assert "mail to Ben bounced" in cli("status", office.folder).stdout


def test_requests(office):
    office.write("Ben", "status")
    office.write("Cho", "ルール")
    office.write("Aki", "Help!")
    assert office.run() == ["aki", "ben", "cho"] and office.step == 0
    assert "Your hand" in office.told("Ben") and "cid:" in page(office.mail_of("Ben"))
    assert next(office.mail_of("Cho").iter_attachments()).get_content_type() == "application/pdf"
    assert "How to answer" in office.told("Aki")


def test_only_marked_talk_is_passed_on_and_it_stays_text(office):
    office.write("Ben", "I hold two triangles.\nsay <b>Good</b> luck & joy\nsay team psst\nMy star is safe.")
    assert office.run() == ["aki", "ben", "cho"]
    assert office.told("Aki") == "Ben to everybody: “<b>Good</b> luck & joy”\n"
    assert "&lt;b&gt;Good" in page(office.mail_of("Cho"))
    assert "were not passed on" in office.told("Ben")


def test_team_talk_reaches_allies_alone(tmp_path):
    office = Office(tmp_path).new("friends", [*PLAYERS, "Dai <dai@example.org>"], setup="contest")
    office.run()
    (ally,) = office.game.match.rules.allies(0)
    office.write("Aki", "say team go left")
    name = office.game.match.names()[ally]
    assert office.run() == ["aki", name.lower()]
    assert "Aki to the team alone: “go left”" in office.told(name)


def test_whoever_resigns_is_told_nothing_more(office):
    old = office.mail_of("Ben")
    office.write("Ben", "resign")
    assert office.run() == ["ben"]
    assert "You have left the game" in office.told("Ben") and "hand" not in office.told("Ben")
    assert office.game.match.seats()[1].bot
    office.deliver(reply(old, "status"))
    office.order("Cho", "forget star")
    assert office.run() == ["aki", "cho"]
    assert "Ben resigned, and a bot takes the seat." in office.told("Aki")


def test_the_host_changes_an_address_or_a_secret(office, cli):
    old = office.mail_of("Ben"), office.mail_of("Cho")
    shown = cli("seat", office.file, "Ben", "--address", "dai@example.org", "--lang", "ja").stdout
    shown += cli("seat", office.file, "Cho", "--new-secret").stdout
    assert office.run() == ["cho", "dai"]
    assert all(contact.secret not in shown for contact in office.game.post.contacts)
    for mail in old:
        office.deliver(reply(mail, "orders 1: forget star"))
    assert office.run() == [] and office.step == 0
    office.order("Dai", "forget star")
    assert office.run() == ["dai"] and "受け付けました" in office.told("Dai")


def test_steps_made_by_hand_reach_the_players(office, cli):
    assert "tablepost mail" in cli("move", office.file, "--as", "Ben", "forget star").stdout
    assert office.run() == ["ben"]
    cli("undo", office.file)
    assert office.run() == ["aki", "ben", "cho"] and "took back step 1" in office.told("Aki")


def test_a_replaced_players_secret_and_queued_mail_stop(office, cli):
    old = office.mail_of("Ben")
    office.write("Ben", "status")
    office.outbox.write_text("in the way")
    office.run(problems=1)
    office.outbox.unlink()
    cli("replace", office.file, "Ben", "Dai <dai@example.org>")
    office.deliver(reply(old, "orders 1: forget star"))
    office.deliver(reply(old, "orders 1: forget star", From="dai@example.org"))
    assert office.run() == ["aki", "cho", "dai"] and office.step == 1
    assert "Your hand" in office.told("Dai") and "How to answer" in office.told("Dai")
    assert "gave Ben's seat to Dai" in office.told("Aki")


def test_one_mailbox_serves_many_games_and_leaves_the_rest_untouched(office):
    other = Office(office.folder)
    other.file = office.folder / "other.json"
    other.new().run()
    theirs, stray = other.order("Ben", "forget heart"), office.deliver(b"From: a@example.org\nSubject: Lunch?\n\nHi")
    ours = office.order("Ben", "forget star")
    office.run()
    assert (office.step, other.step, ours.exists(), theirs.exists()) == (1, 0, False, True)
    office.run(office.folder)
    assert (other.step, theirs.exists(), stray.exists()) == (1, False, True)


def test_the_lobby_publishes_the_seeds_hash_first_and_mixes_in_each_phrase(tmp_path):
    office = Office(tmp_path).new(setup=None, lobby_phrase="koi", host="Aki")
    office.run()
    assert "9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08" in office.told("Ben")
    assert "“koi”" in office.told("Ben") and "hand" not in office.told("Ben")
    office.order("Ben", "phrase pond weed")
    assert office.run() == ["ben"]
    office.order("Cho", "phrase 金魚")
    assert office.run() == ["aki", "ben", "cho"] and "Your hand" in office.told("Ben")
    assert office.game.match.dice_key == "test\nkoi\npond weed\n金魚"


def test_names_cannot_add_a_header_or_a_path(tmp_path):
    office = Office(tmp_path)
    office.file = tmp_path / "x\nBcc: eve@example.net.json"
    names = ["=?utf-8?q?a=0ABcc:_eve?=", "../../up", "<i>@all"]
    office.new(players=[f"{name} <p{seat}@example.org>" for seat, name in enumerate(names)], setup=None)
    assert office.run() == ["p0", "p1", "p2"]
    for mail in office.sent:
        assert mail["Bcc"] is None and len(mail["To"].addresses) == 1 and not mail["To"].defects
        assert "\n" not in mail["To"] + mail["Subject"] and "<i>" not in page(mail)


def test_the_command_needs_no_settings(cli, tmp_path, monkeypatch):
    monkeypatch.setenv("TABLEPOST_SETTINGS", "missing.yaml")
    Office(tmp_path).new(position=NEARLY_WON, players=[*PLAYERS[:2], "Cho"])
    assert (
        cli("mail", "club.json", "--inbox", "in", "--outbox", "out", "--from", "r@example.org").stdout
        == "club: 2 sent.\n"
    )
    files = sorted((tmp_path / "out").iterdir())
    assert [path.stat().st_mode & 0o777 for path in files] == [0o600] * 2
    assert parsed(files[0].read_bytes())["From"] == "Tablepost <r@example.org>"
    assert cli("mail", "club.json", "--inbox", "in", "--outbox", "out", "-q").output == ""
    assert "no settings at missing.yaml" in cli("mail", "club.json", status=1).stderr
    cli("mail", "club.json", "--inbox", "in", status=2)


def test_an_idle_pass_writes_nothing_and_loads_no_drawing_code(office):
    before = office.file.stat().st_ino
    script = (
        "import sys; from tablepost.cli import tablepost;"
        "tablepost(['mail', '.', '--inbox', 'in', '--outbox', 'out'], standalone_mode=False); print(*sys.modules)"
    )
    ran = subprocess.run([sys.executable, "-c", script], cwd=office.folder, capture_output=True, text=True, check=True)
    assert ran.stdout.startswith("Nothing to do.")
    assert not re.findall(r"tablepost\.(?:draw|press)|reportlab|pypdfium2|\bPIL|httpx|imapclient", ran.stdout)
    assert office.file.stat().st_ino == before


def test_pictures_that_are_drawn_ahead_are_those_that_each_reader_would_get(tmp_path_factory, monkeypatch):
    def pictures(least_games):
        monkeypatch.setattr("tablepost.post.pictures_ahead.LEAST_GAMES", least_games)
        monkeypatch.setattr("threading.active_count", lambda: 1)  # other tests' servers leave threads behind
        office = Office(tmp_path_factory.mktemp("office"))
        files = [office.folder / f"{name}.json" for name in "ab"]
        for file, langs in zip(files, ({"Aki": "ja"}, {"Ben": "ja", "Cho": "ja"}), strict=True):
            office.new(file=file, player_langs=langs)
        office.run(*files)
        return sorted(
            (address_of(mail), [part.get_content() for part in mail.walk() if part.get_content_type() == "image/png"])
            for mail in office.sent
        )

    ahead = pictures(2)
    assert ahead == pictures(3)
    assert len({cards for _, (_, cards) in ahead}) == 6
