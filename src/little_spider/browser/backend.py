"""The back end that has the kernels run as WebAssembly, by `searches.js`."""

import itertools
import json
from collections.abc import Callable

from little_spider.coach.backend import Effort, KernelBackend


class WorkerBackend(KernelBackend):
    """An order is JSON: a number with an effort and a message in hexadecimal, or a number alone to
    stop that search. Each search comes back once, to `receive`."""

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
        """Whether that is news. It is not if the search goes straight on with another order."""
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
