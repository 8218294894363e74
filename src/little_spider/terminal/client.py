"""The terminal's side of the API: it keeps the table, and waits for the coach."""

from collections.abc import Callable
from threading import Timer
from typing import Any

from little_spider.api import Context, call, call_and_wait
from little_spider.terminal.drawing import View

COACH_SECONDS = 120.0  # The coach's own limits come first, unless it is still compiling.
QUICK_SECONDS = 0.5


class Client:
    def __init__(self, context: Context, on_thinking: Callable[[], object]) -> None:
        self._context, self._on_thinking = context, on_thinking
        self.table: View = self.get("table")

    def get(self, path: str, **query: object) -> Any:
        return call(self._context, "GET", path, query)

    def post(self, path: str, **body: object) -> Any:
        """The final answer. One that is a table becomes the table."""
        body = {"revision": self.table["revision"], **body}
        notice = Timer(QUICK_SECONDS, self._on_thinking)
        if path.startswith("coach/"):
            notice.start()
        try:
            answer = call_and_wait(self._context, "POST", path, body, COACH_SECONDS)
        finally:
            notice.cancel()
        if "piles" in answer:
            self.table = answer
        return answer

    def change_settings(self, **settings: object) -> View:
        changed: View = call(self._context, "POST", "settings", settings)
        return changed

    def rest(self) -> None:
        self._context.store.checkpoint()
