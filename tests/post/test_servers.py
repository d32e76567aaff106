"""Games through a real IMAP server and a real SMTP server."""

import imaplib
import json
import os
import smtplib
from contextlib import ExitStack

import pytest
from imapclient import IMAPClient

from tablepost.host.configure import GameChange, configure
from tablepost.transports.mail.imap import ImapInbox
from tablepost.transports.mail.incoming import MOST_MAIL_BYTES
from tablepost.transports.passes import make_pass
from tablepost.transports.settings import HostSettings
from tests.post.office import PLAYERS, Office, parsed, reply
from tests.post.servers import PASSWORD, Relay, dovecot, free_port, mailbox, server_context, smtp_server

# aiosmtpd warns of its own old attribute at each login.
pytestmark = pytest.mark.filterwarnings("ignore:Session.login_data")


@pytest.fixture(scope="module")
def servers(certificate):
    with ExitStack() as stack:
        plain, tls = stack.enter_context(dovecot(*certificate))
        relay, context = Relay(plain), server_context(*certificate)
        smtp = {kind: stack.enter_context(smtp_server(relay, kind, context)) for kind in ("tls", "starttls", "none")}
        yield relay, {"imap": {"tls": tls, "starttls": plain, "none": plain}, "smtp": smtp}


class Served(Office):
    def __init__(self, folder, servers, certificate):
        super().__init__(folder)
        self.relay, self.ports = servers
        self.relay.refusing.clear()
        self.relay.logins.clear()
        self.relay.greetings.clear()
        self.relay.is_busy = False
        self.address = f"referee-{os.urandom(4).hex()}@example.org"
        self.certificate = str(certificate[0])
        self.settings = folder / "post.json"
        self.set_up()
        self.collect()

    def server(self, kind, security):
        return {"host": "127.0.0.1", "port": self.ports[kind][security], "security": security}

    def set_up(self, security="tls", **changes):
        servers = {kind: self.server(kind, security) for kind in ("imap", "smtp")}
        mail = {"address": self.address, "password_env": "MAIL_SECRET", "ca_file": self.certificate} | servers | changes
        self.settings.write_text(json.dumps({"mail": {key: value for key, value in mail.items() if value}}))

    def mailbox(self, user=None):
        return mailbox(self.ports["imap"]["none"], user or self.address)

    def deliver(self, data, name=None):
        with smtplib.SMTP("127.0.0.1", self.ports["smtp"]["none"], "player.test") as client:
            client.sendmail("player@example.org", [self.address], data.replace(b"\n", b"\r\n"))

    def one_pass(self, files):
        return make_pass("mail", files, HostSettings(self.settings), now=lambda: self.time)

    def collect(self):
        mails = []
        for player in ("aki", "ben", "cho"):
            with self.mailbox(player) as client:
                for number in client.search(None, "UNSEEN")[1][0].split():
                    mails.append(parsed(client.fetch(number, "(BODY[])")[1][0][1]))
        return mails

    def flags(self, folder="INBOX"):
        with self.mailbox() as client:
            client.select(folder)
            return [
                set(line.decode().rpartition("(")[2].strip(")").split()) - {"\\Recent"}
                for line in client.fetch("1:*", "FLAGS")[1]
            ]


@pytest.fixture
def served(tmp_path, servers, certificate, monkeypatch):
    monkeypatch.setenv("MAIL_SECRET", PASSWORD)
    return Served(tmp_path, servers, certificate)


def test_a_whole_game_of_goldfish_hero(served, cli):
    served.new(position={"won": {"Aki": ["F1", "F2", "F3"], "Ben": ["F4", "F5", "F6"]}}, player_langs={"Cho": "ja"})
    assert served.run() == ["aki", "ben", "cho"]
    body = "命令 1：忘れる 星\n①番です".replace("①", "@@").encode("iso2022_jp").replace(b"@@", b"\x1b$B-!\x1b(B")
    header = reply(served.mail_of("Cho"), "", quote=False).partition(b"Content-Type")[0]
    served.deliver(header + b"Content-Type: text/plain; charset=ISO-2022-JP\n\n" + body)
    assert served.run() == ["cho"] and "忘れる 星" in served.told("Cho")
    served.play_out()
    assert served.readers() == ["aki", "ben", "cho"] and "ゲーム終了" in served.told("Cho")
    assert "The seed was: test" in served.told("Aki")
    assert cli("verify", served.file).stdout.startswith("OK")
    assert PASSWORD not in served.file.read_text(encoding="utf-8") and served.run() == []


def test_a_whole_battle_over_starttls_with_a_token_from_a_command(served, cli):
    served.set_up("starttls", password_env=None, token_command="echo $MAIL_SECRET")
    served.new("friends", PLAYERS[:2], setup="lesson", player_langs={"Ben": "ja"})
    assert served.run() == ["aki", "ben"]
    served.play_out()
    assert "The game is over" in served.told("Aki") and "ゲーム終了" in served.told("Ben")
    assert cli("verify", served.file).stdout.startswith("OK")
    assert set(served.relay.logins) == {"XOAUTH2"}


def test_mail_that_the_host_has_read_counts_and_other_mail_stays_untouched(served):
    served.new().run()
    served.order("Ben", "forget star")
    with served.mailbox() as client:
        client.store("1", "+FLAGS", "\\Seen")
        client.append(
            "INBOX", None, None, reply(served.mail_of("Aki"), "status") + b"filler\n" * (MOST_MAIL_BYTES // 7)
        )
    served.deliver(b"From: a@example.org\nSubject: Re: [tp-0123456789-aaaaaaaaaaaaaaaa]\n\norders 1: stop")
    served.deliver(b"From: a@example.org\nSubject: Lunch?\n\nHi")
    served.order("Cho", "forget star")
    served.run()
    handled = {"$Tablepost", "\\Seen"}
    assert served.step == 2 and served.flags() == [handled, handled, set(), set(), handled]
    assert "too large" in served.told("Aki")


def test_a_failure_before_a_mail_is_marked_applies_it_once(served, monkeypatch):
    served.new().run()
    served.order("Ben", "forget star")
    with monkeypatch.context() as patch:
        patch.setattr(ImapInbox, "mark", lambda inbox, mail: inbox._client.shutdown() or inbox.fetch(mail))
        assert served.run(problems=1) == ["ben"]
    assert served.flags() == [set()]
    assert served.run() == [] and served.step == 1 and served.flags() != [set()]


def test_on_a_server_with_no_keywords_mail_is_marked_as_answered(served, monkeypatch):
    select = IMAPClient.select_folder
    monkeypatch.setattr(IMAPClient, "select_folder", lambda *given: select(*given) | {b"PERMANENTFLAGS": [b"\\Seen"]})
    served.new().run()
    served.order("Ben", "forget star")
    assert served.run() == ["ben"] and served.flags() == [{"\\Answered", "\\Seen"}]


def test_a_server_that_is_down_or_refuses_loses_nothing(served, cli):
    served.new()
    configure(served.file, GameChange("1h", "off", "bot"))
    served.set_up(smtp=f"127.0.0.1:{free_port()}")
    assert served.run(problems=3) == [] and "nothing listens there" in served.last.problems[0]
    served.set_up()
    served.relay.refusing["ben@example.org"] = "451 Try later"
    assert served.run(hours=5, problems=1) == ["aki", "cho"]
    shown = cli("status", served.file).stdout
    assert "not sent to Ben" in shown and "451 Try later" in shown
    assert served.game.post.contacts[1].secret not in shown + served.last.problems[0]
    served.relay.refusing.clear()
    served.set_up(imap=f"127.0.0.1:{free_port()}")
    assert served.run(hours=5, problems=1) == ["ben"] and served.step == 0


def test_check_passes_good_settings_and_sends_nothing(served, cli):
    said = cli("mail", "--check", "--settings", served.settings).stdout
    assert said.count("certificate verified") == 2 and served.collect() == []


@pytest.mark.parametrize("security", ["tls", "starttls"])
def test_an_unknown_certificate_or_a_wrong_name_gets_no_password(served, cli, security):
    wrong_names = {kind: served.server(kind, security) | {"host": "localhost"} for kind in ("imap", "smtp")}
    for changes in ({"ca_file": None}, wrong_names):
        served.set_up(security, **changes)
        said = cli("mail", "--check", "--settings", served.settings, status=1).stderr
        assert said.count("its certificate is not to be trusted") == 2 and served.relay.logins == []


@pytest.mark.parametrize("kind", ["password", "token"])
def test_a_wrong_password_is_explained_and_never_shown(served, cli, monkeypatch, kind):
    monkeypatch.setenv("MAIL_SECRET", "wrong-ひみつ")
    served.set_up(**{"password_env": None} | {f"{kind}_env": "MAIL_SECRET"})
    said = cli("mail", "--check", "--settings", served.settings, status=1).stderr
    assert said.count("it refused the login") == 2 and "wrong-" not in said


def test_check_says_what_else_to_fix(served, cli):
    for changes, advice in [
        ({"smtp": served.server("smtp", "none") | {"security": "starttls"}}, "does not offer STARTTLS"),
        ({"smtp": served.server("smtp", "none") | {"security": "tls"}}, "did not answer in TLS"),
        ({"imap": served.server("imap", "tls") | {"folder": "Games"}}, 'the folder "Games" cannot be opened'),
    ]:
        served.set_up(**changes)
        assert advice in cli("mail", "--check", "--settings", served.settings, status=1).stderr


def test_a_daily_cap_pauses_all_sending_and_loses_nothing(served):
    served.new()
    served.relay.refusing["aki@example.org"] = "550 5.4.5 Daily user sending limit exceeded."
    assert served.run(problems=3) == [] and all("reached its cap: “550 5.4.5" in each for each in served.last.problems)
    assert served.relay.greetings == {"example.org"}
    served.relay.refusing.clear()
    assert served.run(hours=24) == ["aki", "ben", "cho"]


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("login", "[ALERT] Too many simultaneous connections"),
        ("login", "[UNAVAILABLE] Internal error occurred"),
        ("select", "User is authenticated but not connected"),
    ],
)
def test_a_passing_trouble_is_given_in_the_servers_words_and_blames_no_setting(
    served, cli, monkeypatch, command, words
):
    def failing(*given):
        raise imaplib.IMAP4.error(f"{command} command error: BAD {[words.encode()]}")

    monkeypatch.setattr(imaplib.IMAP4, command, failing)
    served.relay.is_busy = True
    said = cli("mail", "--check", "--settings", served.settings, status=1).stderr
    assert f"“{words}”" in said and "“454 4.7.0 Too many login attempts”" in said
    assert said.count("That should pass") == 2 and "Check" not in said


def test_a_reply_in_the_junk_folder_counts_and_so_does_one_since_a_backup(served):
    served.new().run()
    backup = served.file.read_bytes()
    with served.mailbox() as client:
        client.append("Junk", None, None, b"From: a@example.org\r\nSubject: You have won\r\n\r\nHi")
        client.append("Junk", None, None, reply(served.mail_of("Ben"), "orders 1: forget star"))
    served.order("Cho", "forget star")
    served.run()
    assert served.step == 2 and served.flags("Junk") == [set(), {"$Tablepost", "\\Seen"}] and served.run() == []
    served.file.write_bytes(backup)
    served.run()
    assert served.step == 2 and "backup" in served.last.questions[0] and served.run() == []


def test_an_idle_pass_fetches_no_header_again(served, monkeypatch):
    served.new().run()
    served.order("Ben", "forget star")
    served.deliver(b"From: a@example.org\nSubject: Re: [tp-0123456789-aaaaaaaaaaaaaaaa]\n\nFor a game elsewhere")
    served.deliver(b"From: a@example.org\nSubject: Lunch?\n\nHi")
    served.run()
    fetched, fetch = [], IMAPClient.fetch
    monkeypatch.setattr(IMAPClient, "fetch", lambda *given: fetched.extend(given[1]) or fetch(*given))
    assert served.run() == [] and fetched == []
    served.order("Cho", "forget star")
    served.run()
    assert served.step == 2 and set(fetched) == {4}


def test_the_roots_of_certifi_are_trusted(served, cli, monkeypatch):
    monkeypatch.setattr("certifi.where", lambda: served.certificate)
    served.set_up(ca_file=None)
    assert cli("mail", "--check", "--settings", served.settings).stdout.count("certificate verified") == 2
