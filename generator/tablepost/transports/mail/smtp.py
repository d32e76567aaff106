"""Sending through an SMTP server, over one connection that is made only when there is something to send."""

import base64
import re
import smtplib
from contextlib import suppress

from tablepost.errors import TablepostError, excerpt
from tablepost.transports.mail.account import PASSING_ADVICE, Server
from tablepost.transports.mail.outgoing import Outgoing
from tablepost.transports.protocol import Unavailable, Undelivered
from tablepost.transports.settings import TIMEOUT_SECONDS, connection_trouble, tls_context

# The account may send no more for now: the codes of Gmail and Exchange, and the words of others.
_CAPPED = re.compile(
    r"\b5\.(4\.5|1\.90|7\.23[23])\b|SubmissionQuota|(daily|hourly|sending) [\w ]{0,20}(limit|quota)", re.I
)


class SmtpOutbox:
    def __init__(self, server: Server, sender: str) -> None:
        self.server = server
        self.sender = sender
        self._client: smtplib.SMTP | None = None
        self._down: str | None = None  # Trying again for every letter could lock the account.

    def __str__(self) -> str:
        return self.server.described()

    def send(self, mail: Outgoing, name: str) -> None:
        # Servers end a connection that has sent many mails, or has been idle.
        if self._client is not None and not self._is_alive(self._client):
            self.close()
        client = self.connected()
        try:
            client.sendmail(self.sender, [mail.to], mail.data)
        except smtplib.SMTPRecipientsRefused as error:
            raise self._refusal("the address", *error.recipients[mail.to]) from None
        except smtplib.SMTPSenderRefused as error:
            raise self._refusal("our address", error.smtp_code, error.smtp_error) from None
        except smtplib.SMTPResponseException as error:
            raise self._refusal("the mail", error.smtp_code, error.smtp_error, alone=error.smtp_code >= 500) from None
        except OSError as error:
            self.close()
            raise self.server.trouble(connection_trouble(error, self.server.host)) from None

    def check(self) -> None:
        client = self.connected()
        try:
            code, words = client.mail(self.sender)
        except OSError as error:
            raise self.server.trouble(connection_trouble(error, self.server.host)) from None
        if code != 250:
            raise TablepostError(f"{self._refusal('our address', code, words)}{' Check `address`.' * (code >= 500)}")

    def _refusal(self, what: str, code: int, words: bytes | str, *, alone: bool = False) -> Undelivered:
        said = _words(code, words)
        if _CAPPED.search(said):
            advice = "Sending is paused until the provider allows it, and no deadline runs for a mail that waits."
            self._down = str(self.server.trouble(f"the account has reached its cap: “{said}”. {advice}"))
            return Unavailable(self._down)
        advice = f" {PASSING_ADVICE}" * (code < 500)
        return Undelivered(str(self.server.trouble(f"it refused {what}: “{said}”.{advice}")), alone=alone)

    def _is_alive(self, client: smtplib.SMTP) -> bool:
        try:
            return client.rset()[0] == 250
        except OSError:
            return False

    def connected(self) -> smtplib.SMTP:
        if self._client is None and self._down is None:
            try:
                self._connect()
            except smtplib.SMTPAuthenticationError as error:
                words = _words(error.smtp_code, error.smtp_error)
                self._down = str(self.server.refused_login(words, is_passing=error.smtp_code < 500))
            except smtplib.SMTPResponseException as error:
                self._down = str(self._refusal("the connection", error.smtp_code, error.smtp_error))
            except (OSError, UnicodeError) as error:
                self._down = str(self.server.trouble(connection_trouble(error, self.server.host)))
            except TablepostError as error:
                self._down = str(error)
        if self._down is not None or self._client is None:
            self.close()
            raise Unavailable(self._down or "")
        return self._client

    def _connect(self) -> None:
        server, secret = self.server, self.server.secret
        name, context = server.ehlo, None if server.security == "none" else tls_context(server.certificates)
        if server.security == "tls":
            self._client = smtplib.SMTP_SSL(server.host, server.port, name, timeout=TIMEOUT_SECONDS, context=context)
        else:
            self._client = smtplib.SMTP(server.host, server.port, name, timeout=TIMEOUT_SECONDS)
        client = self._client
        client.ehlo_or_helo_if_needed()
        if server.security == "starttls":
            if not client.has_extn("starttls"):
                raise server.trouble("it does not offer STARTTLS, so no password was sent. Try `security: tls`.")
            client.starttls(context=context)
            client.ehlo()
        if server.credential is None:
            return
        offered = client.esmtp_features.get("auth", "").upper().split()
        if server.uses_token and "XOAUTH2" in offered:
            _authenticate(client, "XOAUTH2", f"user={server.user}\x01auth=Bearer {secret}\x01\x01")
        elif not server.uses_token and "PLAIN" in offered:
            _authenticate(client, "PLAIN", f"\0{server.user}\0{secret}")
        elif not server.uses_token and {"LOGIN", "CRAM-MD5"} & set(offered) and (server.user + secret).isascii():
            client.login(server.user, secret)
        else:
            kind = "XOAUTH2" if server.uses_token else "a login by password"
            raise server.trouble(f"it does not offer {kind}. If it needs no login, give `login: no` under `smtp`.")

    def close(self) -> None:
        if self._client is not None:
            with suppress(OSError):
                self._client.quit()
            self._client.close()
            self._client = None


def _words(code: int, words: bytes | str) -> str:
    said = words.decode(errors="replace") if isinstance(words, bytes) else words
    return f"{code} {excerpt(said, 200)}".rstrip(".")


def _authenticate(client: smtplib.SMTP, mechanism: str, response: str) -> None:
    """smtplib's own takes only ASCII."""
    code, words = client.docmd("AUTH", f"{mechanism} {base64.b64encode(response.encode()).decode()}")
    if code == 334:  # XOAUTH2 explains a refusal first, and waits for an empty line.
        code, words = client.docmd("")
    if code != 235:
        raise smtplib.SMTPAuthenticationError(code, words)
