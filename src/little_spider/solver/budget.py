"""What a search may spend."""

import time
from collections.abc import Callable
from dataclasses import dataclass


@dataclass
class Budget:
    """One worker's allowance. A limit that is not set is infinite."""

    deadline: float  # on the clock of time.monotonic
    positions: float
    memory: int
    stop: Callable[[], bool]
    spent: int = 0

    @property
    def positions_left(self) -> float:
        return self.positions - self.spent

    @property
    def is_over(self) -> bool:
        return self.positions_left <= 0 or time.monotonic() >= self.deadline or self.stop()
