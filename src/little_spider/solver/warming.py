"""Loads the kernels, compiling them if need be, so that no search pays for that."""

import math
import threading
from collections.abc import Callable

from little_spider.rules import deal
from little_spider.solver.budget import Budget

_lock = threading.Lock()
_warm = threading.Event()


def warm_up(on_compile: Callable[[], object] | None = None) -> None:
    """Make the solver ready. `on_compile` is called first if that takes compiling."""
    with _lock:
        if _warm.is_set():
            return
        from little_spider.solver.kernels.compiling import announcing
        from little_spider.solver.searching import Beam, Searcher

        with announcing(on_compile):
            searcher = Searcher(deal(1), Budget(math.inf, math.inf, 0, lambda: False))
            searcher.backward(positions=1)
            searcher.forward(Beam(positions=1, width=1, crowding=0, view=0))
        _warm.set()
