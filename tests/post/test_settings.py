"""The host's settings file. Nothing here makes a connection."""

import pytest

from tablepost.errors import TablepostError
from tablepost.transports.http import is_safe_url
from tablepost.transports.mail.account import Server, read_sender
from tablepost.transports.settings import HostSettings

USUAL = {"address": "referee@example.org", "imap": "imap.example.org", "smtp": "smtp.example.org", "password_env": "PW"}


@pytest.fixture
def server(tmp_path):
    def read(kind="smtp", encoding="utf-8", **changes):
        lines = [f"  {key}: {value}\n" for key, value in (USUAL | changes).items() if value]
        (tmp_path / "post.yaml").write_text("mail:\n" + "".join(lines), encoding=encoding, newline="\r\n")
        settings = HostSettings(tmp_path / "post.yaml")
        return Server(settings, kind, read_sender(settings).address)

    return read


def test_tls_is_the_default_and_a_port_implies_its_kind(server):
    servers = [
        server("imap", "utf-16"),
        server(),
        server(smtp="smtp.example.org:587"),
        server(smtp="{host: a, port: 25}"),
    ]
    assert [(each.port, each.security) for each in servers] == [
        (993, "tls"),
        (465, "tls"),
        (587, "starttls"),
        (25, "starttls"),
    ]
    assert servers[0].user == "referee@example.org"


def test_a_secret_comes_from_the_environment_or_a_commands_first_line(server, monkeypatch):
    monkeypatch.setenv("PW", "two words ")
    assert server().secret == "two words "
    assert server(password_env=None, password_command="echo hush; echo notes").secret == "hush"
    assert server(smtp="{host: localhost, security: none, login: no}").credential is None


@pytest.mark.parametrize(
    ("changes", "complaint"),
    [
        ({"password": "hush"}, "line 6, .*never kept in this file"),
        ({"password_env": "hush"}, "line 5, .*empty or not set"),
        ({"password_env": None}, "one of these is needed: password_env"),
        ({"password_env": None, "token_command": "echo hush; echo hush >&2; exit 3"}, "failed with status 3"),
        ({"token_env": "T"}, "give only one"),
        ({"smtp": "{host: smtp.example.org, security: none}"}, "only for this computer"),
        ({"smtp": "smtps://me:hush@example.org"}, "a host such as smtp.example.org"),
        ({"smtp": None}, "smtp: a value is needed"),
        ({"stmp": "x"}, 'Did you mean "smtp"'),
        ({"address": "referee"}, "line 2, .*not a mail address"),
        ({"ca_file": "missing.pem"}, "there is no file"),
    ],
)
def test_a_fault_is_named_with_its_place_and_no_secret(server, changes, complaint):
    with pytest.raises(TablepostError, match=complaint) as raised:
        _ = server(**changes).secret
    assert "hush" not in str(raised.value)


def test_a_key_travels_only_by_https_or_within_this_computer():
    assert all(map(is_safe_url, ["https://forum.example.org/club", "http://127.0.0.1:3000"]))
    assert not any(
        map(is_safe_url, ["http://forum.example.org", "forum.example.org", "https://a:b@example.org", "https://[x"])
    )
