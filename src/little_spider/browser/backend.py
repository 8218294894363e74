"""The coach's search back end on the site: `searches.js` runs the kernels as WebAssembly."""

import itertools
import json
from collections.abc import Callable

from little_spider.coach.backend import Effort, KernelBackend


class WorkerBackend(KernelBackend):
    """Sends orders as JSON. One that starts a search has a number, an effort and the kernel's
    message in hexadecimal. A number alone stops that search. `receive` is called once for each."""

    def __init__(self, send_order: Callable[[str], object]) -> None:
        super().__init__()
        self._send_order = send_order
        self._numbers = itertools.count(1)
        self._unanswered: dict[int, Callable[[bytes], None]] = {}

    def submit(
        self, effort: Effort, message: bytes, deliver: Callable[[bytes], None]
    ) -> Callable[[], None]:
        number = next(self._numbers)
        self._unanswered[number] = deliver
        self._order(number=number, effort=effort._asdict(), message=message.hex())
        return lambda: self._order(number=number)

    def receive(self, number: int, message: str) -> bool:
        """Deliver a kernel's answer. Returns False if that only began the search's next stage."""
        deliver, others = self._unanswered.pop(number), len(self._unanswered)
        deliver(bytes.fromhex(message))
        return len(self._unanswered) == others

    def wake(self) -> None:
        """A worker starts in a few milliseconds, so there is nothing to get ready."""

    def close(self) -> None:
        for number in list(self._unanswered):
            self._order(number=number)

    def _order(self, **order: object) -> None:
        self._send_order(json.dumps(order))
