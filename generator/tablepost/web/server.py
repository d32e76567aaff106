"""`serve` and `play`: the pages on a port, and the transports' passes beside them."""

import ipaddress
import logging
import socket
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from threading import Event, Thread

from waitress.server import create_server

from tablepost.errors import TablepostError
from tablepost.transports.looping import keep_passing
from tablepost.web.app import MOST_REQUEST_BYTES, make_app
from tablepost.web.games import ServedGames

LOOPBACK = "127.0.0.1"
_SECONDS_BETWEEN_SCANS = 2


def listening(address: str, port: int) -> socket.socket:
    try:
        return socket.create_server((address, port), family=socket.AF_INET6 if ":" in address else socket.AF_INET)
    except OSError as error:
        raise TablepostError(
            f"Cannot listen on {address}, port {port}: {(error.strerror or '').partition(' (while')[0]}. "
            "Choose another --port or --bind."
        ) from None


class Server:
    """Once it is made, each game has its links, and requests wait for `run`."""

    def __init__(
        self, paths: Sequence[Path], listener: socket.socket, url: str | None, say: Callable[[str], None]
    ) -> None:
        self._url, self._stop, self._wake = url, Event(), Event()
        host, port = listener.getsockname()[:2]
        bound = ipaddress.ip_address(host)
        self.is_open = not bound.is_loopback
        name = socket.gethostname() if bound.is_unspecified else f"[{host}]" if bound.version == 6 else host
        self.address = f"http://{name}:{port}"
        self.games = ServedGames(paths, say)
        self._give_links()
        # Its messages name the paths asked for, and those hold the links.
        logging.getLogger("waitress").setLevel(logging.CRITICAL)
        self._server = create_server(
            make_app(self.games, self._wake.set),
            sockets=[listener],
            url_prefix="/".join(["", *(url or "").rstrip("/").split("/")[3:]]),
            threads=24,
            connection_limit=500 if sys.platform == "win32" else 800,
            asyncore_use_poll=True,
            channel_timeout=30,
            max_request_body_size=MOST_REQUEST_BYTES,
            max_request_header_size=32_000,
            # A proxy on this machine says whose request it is, so that rates are counted for each client.
            trusted_proxy="::1" if bound.version == 6 else LOOPBACK,
            trusted_proxy_headers={"x-forwarded-for"},
            ident="Tablepost",
        )

    def make_passes(self, settings: Path | None) -> None:
        # A new game gets its links first, so that its first mail has them.
        passing = partial(keep_passing, wake=self._wake, say=self.games.say, before_pass=self._give_links)
        Thread(target=passing, args=(self.games.paths, settings, self._stop), daemon=True).start()

    def run(self) -> None:
        """Until Ctrl-C."""
        sys.setswitchinterval(0.001)  # A quick answer then waits little for a thread that is drawing.
        Thread(target=self._keep_scanning, daemon=True).start()
        with suppress(KeyboardInterrupt):
            self._server.run()
        self._stop.set()

    def _keep_scanning(self) -> None:
        while not self._stop.wait(_SECONDS_BETWEEN_SCANS):
            self._give_links()

    def _give_links(self) -> None:
        self.games.give_links(self._url, self.address)

    def warnings(self) -> list[str]:
        urls = {game.post.pages.url for each in self.games.in_play() if (game := each.game) and game.post.pages}
        urls = urls or {self._url}
        local = ("http://127.", "http://localhost", "http://[::1]")
        is_plain = any(url and url.lower().startswith("http:") and not url.startswith(local) for url in urls)
        if not is_plain and not (self.is_open and not all(url and url.lower().startswith("https:") for url in urls)):
            return []
        return [
            "Warning: these pages are open to the network with no HTTPS, so anybody on the way can read a seat's link "
            "and its secrets. Put an HTTPS proxy or a tunnel in front, and give its address to --url."
        ]
