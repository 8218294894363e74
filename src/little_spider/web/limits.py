"""How much a client may ask of the server."""

import math
import time
from collections.abc import Hashable
from dataclasses import dataclass

from cachetools import LRUCache

from little_spider.api import ApiError
from little_spider.words import Phrase

MAX_REQUEST_BYTES = 128 << 10
MAX_CLIENTS_TRACKED = 10_000


@dataclass(frozen=True)
class Rate:
    per_second: float
    burst: int


# These apply to a shared server only.
ADDRESS_REQUESTS = Rate(2_000, 10_000)
PLAYER_REQUESTS = Rate(50, 500)
NEW_PLAYERS = Rate(300 / 60, 300)


class TooManyError(ApiError):
    def __init__(self, code: str, seconds: int, *sentences: Phrase) -> None:
        super().__init__(code, *sentences)
        self.seconds = seconds  # until it is worth trying again


class Throttle:
    """A token bucket for each client. It belongs to the event loop."""

    def __init__(self, rate: Rate, code: str = "too_many_requests") -> None:
        self._rate, self._code = rate, code
        self._buckets: LRUCache[Hashable, tuple[float, float]] = LRUCache(MAX_CLIENTS_TRACKED)

    def admit(self, client: Hashable = None) -> None:
        """Take one of the client's tokens, or raise TooManyError."""
        now = time.monotonic()
        tokens, then = self._buckets.get(client, (self._rate.burst, now))
        tokens = min(self._rate.burst, tokens + (now - then) * self._rate.per_second)
        if tokens < 1:
            raise TooManyError(self._code, math.ceil((1 - tokens) / self._rate.per_second))
        self._buckets[client] = tokens - 1, now
