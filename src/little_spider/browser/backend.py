"""The coach's search back end on the site: `searches.js` runs the kernels as WebAssembly."""

import itertools
import json
from collections.abc import Callable
from typing import Any

from little_spider.coach.backend import Effort, SearchBackend


class WorkerBackend(SearchBackend):
    """Sends orders as JSON. One that starts a search has a number and an effort, and the kernel's
    message goes with it. A number alone stops that search. Each search gets one `receive`."""

    def __init__(self, send_order: Callable[..., None]) -> None:
        super().__init__()
        self._send_order = send_order
        self._numbers = itertools.count(1)
        self._unanswered: dict[int, Callable[[bytes], None]] = {}

    def submit(
        self, effort: Effort, message: bytes, deliver: Callable[[bytes], None]
    ) -> Callable[[], None]:
        number = next(self._numbers)
        self._unanswered[number] = deliver
        self._send_order(json.dumps({"number": number, "effort": effort._asdict()}), message)
        return lambda: self._send_order(json.dumps({"number": number}))

    def receive(self, number: int, message: Any) -> None:
        """Deliver a Uint8Array from a kernel."""
        self._unanswered.pop(number)(message.to_bytes())

    def close(self) -> None:
        """The workers end with the page."""
