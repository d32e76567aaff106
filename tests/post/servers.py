"""A real Dovecot and a real SMTP server, on loopback, with a certificate made for the occasion."""

import base64
import grp
import imaplib
import os
import pwd
import shutil
import socket
import ssl
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

DOVECOT = shutil.which("dovecot", path=os.pathsep.join([os.environ.get("PATH", ""), "/usr/sbin"]))
PASSWORD = "hush-7Qx"

_CONFIGURATION = """
base_dir = {root}/run
state_dir = {root}/state
log_path = {root}/log
protocols = imap
listen = 127.0.0.1
ssl = yes
ssl_cert = <{certificate}
ssl_key = <{key}
auth_mechanisms = plain xoauth2
auth_failure_delay = 0
mail_location = maildir:{root}/mail/%n
first_valid_uid = 1
namespace inbox {{
  inbox = yes
  mailbox Junk {{
    auto = create
    special_use = \\Junk
  }}
}}
default_internal_user = {internal_user}
default_internal_group = {internal_group}
default_login_user = {login_user}
passdb {{
  driver = static
  args = password={password} nodelay=y
}}
userdb {{
  driver = static
  args = uid={uid} gid={gid} home={root}/mail/%n
}}
service anvil {{
  chroot =
  unix_listener anvil-auth-penalty {{
    mode = 0
  }}
}}
service imap-login {{
  chroot =
  inet_listener imap {{
    port = {plain}
  }}
  inet_listener imaps {{
    port = {tls}
  }}
}}
"""


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def make_certificate(folder):
    """For 127.0.0.1 alone, so that `localhost` is a wrong name."""
    if not shutil.which("openssl"):
        pytest.skip("openssl is not installed, and is needed to make a certificate")
    certificate, key = folder / "certificate.pem", folder / "key.pem"
    kind = ["-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1", "-nodes", "-days", "2"]
    names = ["-subj", "/CN=test", "-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run(
        ["openssl", "req", *kind, *names, "-out", certificate, "-keyout", key], check=True, capture_output=True
    )
    return certificate, key


def server_context(certificate, key):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    return context


@contextmanager
def dovecot(certificate, key):
    """Gives its STARTTLS port and its TLS port. Any user name has a mailbox."""
    if DOVECOT is None:
        pytest.skip("Dovecot is not installed (on Debian: apt-get install dovecot-imapd)")
    # Not pytest's folder: Dovecot's own users must get in, and a socket's path must be short.
    with tempfile.TemporaryDirectory(prefix="dovecot", ignore_cleanup_errors=True) as folder:
        root, as_root = Path(folder), os.getuid() == 0
        owner = pwd.getpwnam("nobody") if as_root else pwd.getpwuid(os.getuid())
        root.chmod(0o755)
        (root / "mail").mkdir()
        os.chown(root / "mail", owner.pw_uid, owner.pw_gid)
        ports = {"plain": free_port(), "tls": free_port()}
        users = {
            "internal_user": "dovecot" if as_root else owner.pw_name,
            "internal_group": "dovecot" if as_root else grp.getgrgid(owner.pw_gid).gr_name,
            "login_user": "dovenull" if as_root else owner.pw_name,
            "uid": owner.pw_uid,
            "gid": owner.pw_gid,
        }
        filled = _CONFIGURATION.format(root=root, certificate=certificate, key=key, password=PASSWORD, **ports, **users)
        (root / "dovecot.conf").write_text(filled)
        process = subprocess.Popen([DOVECOT, "-F", "-c", root / "dovecot.conf"])
        try:
            _wait_for(ports["plain"], process)
            yield ports["plain"], ports["tls"]
        finally:
            process.terminate()
            process.wait()


def _wait_for(port, process):
    while process.poll() is None:
        try:
            socket.create_connection(("127.0.0.1", port)).close()
            return
        except ConnectionRefusedError:
            time.sleep(0.02)
    raise AssertionError("Dovecot did not start")


@contextmanager
def mailbox(port, user):
    with imaplib.IMAP4("127.0.0.1", port) as client:
        client.login(user, PASSWORD)
        client.select("INBOX")
        yield client


class Relay:
    """Puts each mail that it accepts into its reader's Dovecot mailbox."""

    def __init__(self, imap_port):
        self.imap_port = imap_port
        self.refusing = {}  # by address, the answer to give
        self.logins = []
        self.greetings = set()
        self.is_busy = False

    def authenticate(self, server, session, envelope, mechanism, data):
        self.logins.append(mechanism)
        self.greetings.add(session.host_name)
        if self.is_busy:
            return AuthResult(success=False, handled=False, message="454 4.7.0 Too many login attempts")
        return AuthResult(success=data.password == PASSWORD.encode(), handled=False)

    async def auth_XOAUTH2(self, server, arguments):
        self.logins.append("XOAUTH2")
        if base64.b64decode(arguments[1]).endswith(f"\x01auth=Bearer {PASSWORD}\x01\x01".encode()):
            return AuthResult(success=True)
        await server.challenge_auth('{"status":"401"}')
        return AuthResult(success=False, handled=False)

    async def handle_DATA(self, server, session, envelope):
        (reader,) = envelope.rcpt_tos
        if reader in self.refusing:
            subject = envelope.content.partition(b"Subject: ")[2].splitlines()[0].decode()
            return f"{self.refusing[reader]} ({subject})"
        with mailbox(self.imap_port, reader) as client:
            client.append("INBOX", None, None, f"Return-Path: <{envelope.mail_from}>\r\n".encode() + envelope.content)
        return "250 OK"


@contextmanager
def smtp_server(relay, security, context):
    """Gives its port."""
    tls = {"tls": {"ssl_context": context}, "starttls": {"tls_context": context, "require_starttls": True}, "none": {}}
    controller = Controller(
        relay,
        "127.0.0.1",
        free_port(),
        server_hostname="mail.test",
        ready_timeout=60,
        authenticator=relay.authenticate,
        auth_require_tls=security == "starttls",
        **tls[security],
    )
    controller.start()
    try:
        yield controller.port
    finally:
        controller.stop()
