"""`api` as `engine.js` calls it. Only text, bytes and numbers cross between the two."""

import json
import random
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from little_spider.api import OPERATIONS, ApiError, Context, Pending, call
from little_spider.api.errors import as_api_errors
from little_spider.browser.backend import WorkerBackend
from little_spider.browser.journal import play_journal
from little_spider.storage import LOCAL_PLAYER, GameStore
from little_spider.storage.rows import MAX_ARCHIVE_BYTES
from little_spider.table import Coaching
from little_spider.words import phrase

# A file is read only this far, which is enough to tell that it is too large.
MAX_BODY_BYTES = MAX_ARCHIVE_BYTES + 1


class Reply(NamedTuple):
    """`body` is JSON. If `wait` is set, ask again when a search ends, or after so many seconds."""

    ok: bool
    body: str = "{}"
    changes: bool = False
    wait: float = 0


class Host:
    """One player's games, in a folder that the caller copies to and from the browser's storage."""

    def __init__(self, folder: str, send_order: Callable[..., None]) -> None:
        random.seed()  # Every start from one snapshot would otherwise deal the same games.
        self.backend = WorkerBackend(send_order)
        self._folder, self._coaching = Path(folder), Coaching(self.backend)
        self._store: GameStore | None = None

    def answer(self, method: str, path: str, body: Any, waited: float) -> Reply:
        """`body` is JSON, or a file as a Uint8Array."""
        try:
            view = self._call(method, path, body, waited)
        except ApiError as error:
            return _refusal(error)
        if isinstance(view, Pending):
            return Reply(ok=False, wait=view.seconds)
        content = view.decode() if isinstance(view, bytes) else json.dumps(view)
        return Reply(ok=True, body=content, changes=OPERATIONS[method, path].changes)

    def close_store(self) -> None:
        """Close the database, so that its files can be replaced. The next request opens it."""
        if self._store:
            self._store.close()
        self._store = None

    def _call(self, method: str, path: str, body: Any, waited: float) -> Any:
        with as_api_errors():
            self._store = self._store or GameStore(self._folder)
        context = Context(self._store, self._coaching, LOCAL_PLAYER)
        play_journal(self._folder, context)
        if len(body) > MAX_ARCHIVE_BYTES:
            raise ApiError("too_large", phrase("limits.size", limit=MAX_ARCHIVE_BYTES >> 10))
        data = json.loads(body) if isinstance(body, str) else body.to_bytes()
        return call(context, method, path, data, waited)


def storage_failure(cause: str) -> Reply:
    """The reply when the browser's storage has raised the DOMException of this name."""
    if cause == "QuotaExceededError":
        return _refusal(ApiError("disk_full", phrase("storage.full")))
    return _refusal(ApiError("storage_failed", phrase("storage.failed", cause=cause)))


def warm_up() -> None:
    """Fill the caches that a visit's first requests need, so that a snapshot holds them."""
    for operation in OPERATIONS.values():
        _ = operation.request_type
    with TemporaryDirectory() as folder:
        host = Host(folder, lambda *_: None)
        for path in ("session", "table"):
            host.answer("GET", path, "{}", 0)
        host.close_store()


def _refusal(error: ApiError) -> Reply:
    return Reply(ok=False, body=json.dumps(error.data()))
