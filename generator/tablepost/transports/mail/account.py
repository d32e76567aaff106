"""The `mail` section of the host's settings."""

import re
from functools import cached_property

from tablepost.errors import TablepostError, quoted
from tablepost.host.seats import checked_address
from tablepost.packs.nodes import Node
from tablepost.transports.mail.outgoing import Sender
from tablepost.transports.protocol import Unavailable
from tablepost.transports.settings import Credential, HostSettings, hidden, is_this_computer

PASSING_ADVICE = "That should pass, and the settings need no change: a later pass will try again."

_LOGIN = ("password", "token")
_PORTS = {"imap": {"tls": 993, "starttls": 143, "none": 143}, "smtp": {"tls": 465, "starttls": 587, "none": 25}}
_OWN_KEYS = {"imap": ["folder"], "smtp": ["login", "ehlo"]}
_HOST = re.compile(r"(?:\[([0-9a-fA-F:]+)\]|([\w.-]+))(?::([0-9]{1,5}))?")


class Server:
    """`imap` or `smtp`: a host's name, `host:port`, or a mapping that may also have a login of its own."""

    def __init__(self, settings: HostSettings, kind: str, address: str) -> None:
        mail = settings.section("mail")
        node = mail[kind] if isinstance(mail[kind].value, dict) else Node({"host": mail[kind]}, mail[kind].place)
        credential = Credential.find(node, *_LOGIN)
        node.only(["host", "port", "security", "user", *_OWN_KEYS[kind], *Credential.keys(*_LOGIN)])
        found = _HOST.fullmatch(node["host"].text().strip())
        if found is None:
            node["host"].fail(
                f"a host such as {kind}.example.org or {kind}.example.org:{_PORTS[kind]['tls']} is needed."
            )
        self.kind = kind
        self.host = found[1] or found[2]
        given = Node(found[3], node["host"].place) if found[3] else node["port"]
        port = given.integer(1, 65535, 0)
        usual = "starttls" if port in (143, 587, 25, 2525) else "tls"
        self.security = node["security"].choice(_PORTS[kind], usual)
        if self.security == "none" and not is_this_computer(self.host):
            node["security"].fail("`none` would show the password to the network, and is only for this computer.")
        self.port = port or _PORTS[kind][self.security]
        self.user = (node["user"] or mail["user"]).text(address)
        self.folder = node["folder"].text("INBOX")
        # Left to itself, smtplib asks DNS for this computer's name, and tells it to every player.
        self.ehlo = node["ehlo"].text(address.rpartition("@")[2])
        if not re.fullmatch(r"[A-Za-z0-9.:\[\]-]+", self.ehlo):
            node["ehlo"].fail("a name such as club.example.org is needed.")
        self.certificates = settings.certificates(mail)
        self.credential = (credential or Credential.needed(mail, *_LOGIN)) if node["login"].flag(True) else None

    def __str__(self) -> str:
        return f"{self.kind.upper()} server {self.host}:{self.port}"

    def described(self) -> str:
        return f"{self}: {'no TLS' if self.security == 'none' else 'certificate verified'}"

    @property
    def uses_token(self) -> bool:
        return self.credential is not None and self.credential.kind == "token"

    @cached_property
    def secret(self) -> str:
        return "" if self.credential is None else self.credential.fetch()

    def trouble(self, what: str) -> Unavailable:
        """A server's own words may repeat what it was sent."""
        return Unavailable(f"{self}: {hidden(what, [self.__dict__.get('secret')])}")

    def refused_login(self, words: str, *, is_passing: bool) -> Unavailable:
        advice = (
            "Check `user`, and that the token is fresh and allows mail."
            if self.uses_token
            else "Check `user` and the password. Some providers need an app password, or OAuth (`token_command`)."
        )
        return self.trouble(
            f"it refused the login of {quoted(self.user)}: “{words}”. {PASSING_ADVICE if is_passing else advice}"
        )


def read_sender(settings: HostSettings) -> Sender:
    mail = settings.section("mail")
    Credential.find(mail, *_LOGIN)
    mail.only(["address", "name", "user", "imap", "smtp", "ca_file", "paper", *Credential.keys(*_LOGIN)])
    typed = mail["address"].text()
    try:
        address = checked_address(typed)
    except TablepostError as error:
        mail["address"].fail(str(error))
    return Sender(address, mail["name"].text(Sender().name, most=60), mail["paper"].choice(("a4", "letter"), "a4"))
