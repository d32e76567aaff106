"""Calls to a web service: verified TLS, no redirects, and patience with its rate limits."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import urlsplit

import msgspec

from tablepost.errors import excerpt
from tablepost.packs.nodes import Node
from tablepost.transports.protocol import Unavailable, Undelivered
from tablepost.transports.settings import TIMEOUT_SECONDS, connection_trouble, hidden, is_this_computer, tls_context

T = TypeVar("T")

# Enough for a limit by the minute. Longer waits are left to a later pass.
LONGEST_WAIT_SECONDS = 65
MOST_SECONDS_WAITED = 240


class Refused(Undelivered):
    """The service answered with an error."""

    def __init__(self, reason: str, status: int, code: object = None) -> None:
        super().__init__(reason, alone=status in (400, 413, 422))
        self.status = status
        self.code = code  # the service's own


class _RefusedAll(Refused, Unavailable):
    """It would refuse any call."""


def is_safe_url(url: str) -> bool:
    """Plain HTTP would show the key to the network."""
    try:
        parts = urlsplit(url)
        host, _ = parts.hostname or "", parts.port
    except ValueError:
        return False
    secure = parts.scheme == "https" or (parts.scheme == "http" and is_this_computer(host))
    return secure and bool(host) and parts.username is None and url.isprintable() and " " not in url


def site_url(setting: Node) -> str:
    url = setting.text().strip().rstrip("/")
    if not is_safe_url(url):
        setting.fail("the forum's address is needed, such as https://forum.example.org.")
    return url


class Service:
    """No error names the address called, which for a webhook is its secret. `advice` is by status."""

    def __init__(
        self,
        name: str,
        url: str,
        certificates: Path | None,
        sleep: Callable[[float], None],
        *,
        headers: Mapping[str, str] = {},
        secret: str | None = None,
        advice: Mapping[int, str] = {},
        keeps_cookies: bool = False,
    ) -> None:
        import httpx

        from tablepost import __version__

        self.name = name
        self._host = urlsplit(url).hostname or ""
        self._sleep = sleep
        self._secret, self._keeps_cookies = secret, keeps_cookies
        self._advice = dict.fromkeys((301, 302, 307, 308), "Give the address exactly as its own pages have it.") | dict(
            advice
        )
        self._waited = 0.0
        sent = {"User-Agent": f"Tablepost/{__version__}", "Accept": "application/json", **headers}
        self._down: str | None = None
        self._client = httpx.Client(
            verify=tls_context(certificates),
            timeout=TIMEOUT_SECONDS,
            trust_env=not is_this_computer(self._host),
            headers={key.encode(): value.encode() for key, value in sent.items()},
        )

    def close(self) -> None:
        self._client.close()

    def call(self, method: str, url: str, **request: Any) -> Any:
        """The answer's JSON."""
        import httpx

        while self._down is None:
            if not self._keeps_cookies:
                self._client.cookies.clear()
            try:
                response = self._client.request(method, url, **request)
            except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as error:
                self._down = f"{self.name}: {connection_trouble(error, self._host)}"
                break
            try:
                answer = response.json()
            except ValueError:
                answer = None  # Even a 429 may be plain text.
            if response.status_code == 429:
                self.wait(_seconds_asked(response.headers.get("Retry-After"), answer), _complaint(answer))
            elif not response.is_success:
                raise self._refusal(response.status_code, answer)
            elif answer is None and response.status_code != 204:
                raise Undelivered(f"{self.name} did not answer in JSON. Check its address.")
            else:
                return answer
        raise Unavailable(self._down)

    def typed(self, answer: Any, kind: type[T]) -> T:
        try:
            return msgspec.convert(answer, kind, strict=False)
        except msgspec.ValidationError:
            raise Undelivered(f"{self.name} gave an answer of an unknown shape. Check its address.") from None

    def _refusal(self, status: int, answer: Any) -> Refused:
        said = hidden(_complaint(answer), [self._secret])
        reason = f"{self.name} answered {status}{f': “{said}”' if said else ''}. {self._advice.get(status, '')}"
        kind = _RefusedAll if status == 401 or status > 500 else Refused
        return kind(reason.strip(), status, answer.get("code") if isinstance(answer, dict) else None)

    def wait(self, seconds: float, why: str) -> None:
        if seconds > LONGEST_WAIT_SECONDS or self._waited + seconds > MOST_SECONDS_WAITED:
            raise Undelivered(
                f"{self.name} asks us to wait {seconds:.0f} s. A later pass will try again. {why}".strip()
            )
        self._waited += seconds
        self._sleep(seconds)


def _seconds_asked(header: str | None, answer: Any) -> float:
    body = answer if isinstance(answer, dict) else {}
    extras = body.get("extras")
    for given in (header, body.get("retry_after"), extras.get("wait_seconds") if isinstance(extras, dict) else None):
        try:
            # Discourse rounds its seconds down.
            return max(0, float(given or "")) + 1
        except (TypeError, ValueError):
            continue
    return 10


def _complaint(answer: Any) -> str:
    """The service's own words, wherever it keeps them."""
    if isinstance(answer, dict):
        return next(filter(None, (_complaint(answer.get(key)) for key in ("errors", "message", "error", "status"))), "")
    if isinstance(answer, list):
        return "; ".join(map(str, answer))
    return excerpt(answer, 300) if isinstance(answer, str) else ""
