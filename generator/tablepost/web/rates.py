"""How often one client may ask."""

import time
from collections.abc import Hashable
from threading import Lock

_MOST_CLIENTS = 20_000


class TooOften(Exception):
    pass


class Rate:
    """Allows `burst` requests at once, and `a_second` in the long run."""

    def __init__(self, burst: int, a_second: float) -> None:
        self._burst, self._cost = burst, 1 / a_second
        self._paid_up: dict[Hashable, float] = {}  # when each client will have its whole burst again
        self._lock = Lock()

    def count(self, client: Hashable) -> None:
        with self._lock:
            now = time.monotonic()
            paid_up = max(now, self._paid_up.get(client, now)) + self._cost
            if paid_up - now > self._burst * self._cost + 1e-6:
                raise TooOften
            self._paid_up.pop(client, None)
            self._paid_up[client] = paid_up
            if len(self._paid_up) > _MOST_CLIENTS:
                del self._paid_up[next(iter(self._paid_up))]
