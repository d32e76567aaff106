"""Calls to a web service: verified TLS, no redirects, and patience with its rate limits."""

from collections.abc import Callable
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from tablepost.transports.protocol import Unavailable, Undelivered
from tablepost.transports.settings import TIMEOUT_SECONDS, connection_trouble, is_this_computer, tls_context

# Enough for a limit by the minute. Longer waits are left to a later pass.
LONGEST_WAIT_SECONDS = 65
MOST_SECONDS_WAITED = 240


class Refused(Undelivered):
    """The service answered with an error."""

    def __init__(self, reason: str, status: int) -> None:
        super().__init__(reason, alone=status in (400, 413, 422))
        self.status = status


def is_safe_url(url: str) -> bool:
    """Plain HTTP would show the key to the network."""
    try:
        parts = urlsplit(url)
        host, _ = parts.hostname or "", parts.port
    except ValueError:
        return False
    secure = parts.scheme == "https" or (parts.scheme == "http" and is_this_computer(host))
    return secure and bool(host) and parts.username is None and url.isprintable() and " " not in url


class Service:
    """No error names the address called, which for a webhook is its secret."""

    def __init__(self, name: str, url: str, certificates: Path | None, sleep: Callable[[float], None]) -> None:
        import httpx

        from tablepost import __version__

        self.name = name
        self._host = urlsplit(url).hostname or ""
        self._sleep = sleep
        self._waited = 0.0
        self._down: str | None = None
        self._client = httpx.Client(
            verify=tls_context(certificates),
            timeout=TIMEOUT_SECONDS,
            trust_env=not is_this_computer(self._host),
            headers={"User-Agent": f"Tablepost/{__version__}", "Accept": "application/json"},
        )

    def close(self) -> None:
        self._client.close()

    def call(self, method: str, url: str, **request: Any) -> Any:
        """The answer's JSON."""
        import httpx

        while self._down is None:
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
                self._wait(_seconds_asked(response.headers.get("Retry-After"), answer))
            elif not response.is_success:
                raise Refused(f"{self.name} answered {response.status_code}{_complaint(answer)}", response.status_code)
            elif answer is None and response.status_code != 204:
                raise Undelivered(f"{self.name} did not answer in JSON. Check its address.")
            else:
                return answer
        raise Unavailable(self._down)

    def _wait(self, seconds: float) -> None:
        if seconds > LONGEST_WAIT_SECONDS or self._waited + seconds > MOST_SECONDS_WAITED:
            raise Unavailable(f"{self.name} asks us to wait {seconds:.0f} s (429). A later pass will try again.")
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
    said = answer.get("errors") or answer.get("message") if isinstance(answer, dict) else None
    return f": “{'; '.join(map(str, said)) if isinstance(said, list) else said}”." if said else "."
