"""The back end that searches in the caller's own thread, for a command that has nothing else to
do."""

import time
from collections.abc import Callable

from little_spider.coach.backend import Effort, KernelBackend


class LocalBackend(KernelBackend):
    def submit(
        self, effort: Effort, message: bytes, deliver: Callable[[bytes], None]
    ) -> Callable[[], None]:
        from little_spider.solver import engine

        engine.load([effort.library])
        deadline = time.monotonic() + effort.seconds
        deliver(engine.run(effort.library, message, lambda: time.monotonic() > deadline))
        return lambda: None

    def wake(self) -> None:
        pass

    def close(self) -> None:
        pass
