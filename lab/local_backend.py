"""A back end for the coach that searches in the caller's own thread, for scripts and tests."""

import math
import time
from collections.abc import Callable, Mapping

from little_spider.coach.backend import EFFORTS, MEMORY_PER_SEARCH, Effort, Level, SearchBackend


class LocalBackend(SearchBackend):
    def __init__(
        self,
        efforts: Mapping[Level, Effort] = EFFORTS,
        memory: int = MEMORY_PER_SEARCH,
        seconds: float = math.inf,
    ) -> None:
        """`seconds` limits each search, for a user who has asked for that."""
        super().__init__(efforts, memory)
        self._seconds = seconds

    def submit(
        self, effort: Effort, message: bytes, deliver: Callable[[bytes], None]
    ) -> Callable[[], None]:
        from little_spider.solver import engine

        engine.load([effort.library])
        deadline = time.monotonic() + self._seconds
        deliver(engine.run(effort.library, message, lambda: time.monotonic() > deadline))
        return lambda: None

    def close(self) -> None:
        pass
