"""Plays the moves that a newcomer made before Python arrived. `opening.js` wrote them down."""

import json
from pathlib import Path

from little_spider.api import ApiError, Context, call

FILE_NAME = "journal.json"


def play_journal(folder: Path, context: Context) -> None:
    """The journal is deleted in the same save that stores its moves, so none is lost or doubled."""
    if not (file := folder / FILE_NAME).exists():
        return
    first = revision = call(context, "GET", "table", {})["revision"]
    is_refused = False
    for entry in json.loads(file.read_bytes())["entries"]:
        path, data = entry["path"], entry["data"]
        # An older build may have played part of the journal, or had an exercise that is now gone.
        if data["revision"] < first or (is_refused and not path.startswith("new/")):
            continue
        try:
            revision = call(context, "POST", path, data | {"revision": revision})["revision"]
            is_refused = False
        except ApiError:
            is_refused = True
    file.unlink()
