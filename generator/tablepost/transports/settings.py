"""The host's settings file: which servers to use, and where their passwords are to be had. It never holds one."""

import ipaddress
import os
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from tablepost.errors import TablepostError, quoted
from tablepost.packs.documents import read_document
from tablepost.packs.nodes import Node
from tablepost.transports import TRANSPORTS

if TYPE_CHECKING:
    import ssl

TIMEOUT_SECONDS = 30


class HostSettings:
    """Read only when a section is first needed, since a pass over folders needs none."""

    def __init__(self, path: Path | None = None) -> None:
        self._given = path
        self._root: Node | None = None

    @property
    def path(self) -> Path:
        if chosen := self._given or os.environ.get("TABLEPOST_SETTINGS"):
            return Path(chosen)
        from platformdirs import user_config_path

        return user_config_path("tablepost", appauthor=False) / "post.yaml"

    def has(self, name: str) -> bool:
        if self._root is None:
            if not os.path.exists(self.path):
                raise TablepostError(
                    f"There are no settings at {self.path}. Write that file as {TRANSPORTS[name].page} shows, "
                    "or name one with --settings."
                )
            self._root = read_document(self.path).only(list(TRANSPORTS))
        return bool(self._root[name])

    def section(self, name: str) -> Node:
        if not self.has(name) or self._root is None:
            raise TablepostError(f"{self.path} has no `{name}` section. {TRANSPORTS[name].page} shows one.")
        return self._root[name]

    def certificates(self, section: Node) -> Path | None:
        """`ca_file`, for a server whose certificate the system does not know."""
        if not section["ca_file"]:
            return None
        path = self.path.parent / os.path.expanduser(section["ca_file"].text())
        if not os.path.isfile(path):
            section["ca_file"].fail(f"there is no file {path}.")
        return path


class Credential(NamedTuple):
    """Where a password, token or key is to be had."""

    kind: str
    node: Node
    is_command: bool

    @staticmethod
    def keys(*kinds: str) -> list[str]:
        return [f"{kind}_{source}" for kind in kinds for source in ("env", "command")]

    @classmethod
    def find(cls, section: Node, *kinds: str) -> "Credential | None":
        for kind in kinds:
            if kind in section.mapping():
                section[kind].fail(
                    f"a {kind} is never kept in this file. Give `{kind}_env`, the name of an environment variable, "
                    f"or `{kind}_command`, a command that prints it."
                )
        given = [key for key in cls.keys(*kinds) if section[key]]
        if len(given) > 1:
            section[given[1]].fail(f"give only one of {' and '.join(f'`{key}`' for key in given)}.")
        if not given:
            return None
        kind, _, source = given[0].rpartition("_")
        return cls(kind, section[given[0]], source == "command")

    @classmethod
    def needed(cls, section: Node, *kinds: str) -> "Credential":
        return cls.find(section, *kinds) or section.fail(f"one of these is needed: {', '.join(cls.keys(*kinds))}.")

    def fetch(self) -> str:
        """No error repeats the setting or the command's output, either of which may be the secret itself."""
        if not self.is_command:
            value = os.environ.get(self.node.text().removeprefix("$"), "").strip("\r\n")
            return value or self.node.fail(
                "the environment variable named here is empty or not set. Cron does not read your shell's settings."
            )
        import subprocess

        try:
            ran = subprocess.run(
                self.node.text(), shell=True, stdin=subprocess.DEVNULL, capture_output=True, timeout=TIMEOUT_SECONDS
            )
        except subprocess.TimeoutExpired:
            ran = None
        if ran is None or ran.returncode:
            how = f"took more than {TIMEOUT_SECONDS} s" if ran is None else f"failed with status {ran.returncode}"
            self.node.fail(f"this command {how}. Run it yourself to see why.")
        lines = ran.stdout.decode("utf-8-sig", errors="replace").splitlines()
        return lines[0] if lines and lines[0] else self.node.fail("this command printed nothing.")


def is_this_computer(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def tls_context(certificates: Path | None) -> "ssl.SSLContext":
    """Always verifies the certificate and the host's name."""
    import ssl

    import certifi

    try:
        context = ssl.create_default_context(cafile=certificates)
    except OSError:
        raise TablepostError(f"{certificates} holds no certificate in PEM form. Correct `ca_file`.") from None
    if certificates is None:
        context.load_verify_locations(certifi.where())  # Some Pythons come with no roots.
    return context


def connection_trouble(error: BaseException, host: str) -> str:
    """What a host can do about a connection that failed."""
    import socket
    import ssl

    cause: BaseException | None = error
    while cause is not None:
        if isinstance(cause, ssl.SSLCertVerificationError):
            return (
                f"its certificate is not to be trusted ({cause.verify_message.rstrip('.')}). "
                "Use the name that the certificate has; for a server with its own authority, give `ca_file`."
            )
        if isinstance(cause, ssl.SSLError):
            return "it did not answer in TLS. Check the port, and whether it needs `security: starttls`."
        if isinstance(cause, socket.gaierror | UnicodeError):
            return f"the name {quoted(host)} was not found. Check its spelling, and the network."
        if isinstance(cause, ConnectionRefusedError):
            return "nothing listens there. Check the host and the port."
        if isinstance(cause, TimeoutError):
            return f"it did not answer in {TIMEOUT_SECONDS} s. Check the port, and that no firewall blocks it."
        cause = cause.__cause__ or cause.__context__
    return f"the connection failed ({getattr(error, 'strerror', None) or type(error).__name__})."


def hidden(text: str, secrets: Iterable[str | None]) -> str:
    for secret in filter(None, secrets):
        text = text.replace(secret, "…")
    return text
