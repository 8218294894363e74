"""How much a client may ask of the server."""

import math
import threading
import time
from collections.abc import Callable, Hashable
from dataclasses import dataclass

from cachetools import LRUCache

from little_spider.web.errors import RefusedError

MOST_CLIENTS_TRACKED = 10_000


@dataclass(frozen=True)
class Rate:
    per_second: float
    burst: int


@dataclass(frozen=True)
class Limits:
    """The rates apply to a shared server only."""

    request_bytes: int = 128 << 10
    archive_bytes: int = 32 << 20
    address_requests: Rate = Rate(2_000, 10_000)
    player_requests: Rate = Rate(50, 500)
    new_players: Rate = Rate(300 / 60, 300)


class Throttle:
    """A token bucket for each client."""

    def __init__(
        self, rate: Rate, code: str, message: str, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._rate, self._code, self._message, self._clock = rate, code, message, clock
        self._buckets: LRUCache[Hashable, tuple[float, float]] = LRUCache(MOST_CLIENTS_TRACKED)
        self._lock = threading.Lock()

    def admit(self, client: Hashable = None) -> None:
        """Take one of the client's tokens, or raise RefusedError."""
        with self._lock:
            now = self._clock()
            tokens, then = self._buckets.get(client, (self._rate.burst, now))
            tokens = min(self._rate.burst, tokens + (now - then) * self._rate.per_second)
            if tokens < 1:
                wait = math.ceil((1 - tokens) / self._rate.per_second)
                raise RefusedError(self._code, self._message, {"Retry-After": str(wait)})
            self._buckets[client] = tokens - 1, now


def request_throttle(rate: Rate) -> Throttle:
    return Throttle(rate, "too_many_requests", "Too many requests. Wait a moment")
