"""A file that a player opens."""

from dataclasses import dataclass

from little_spider.api.registry import Context, operation
from little_spider.notation.decoding import plain_text


@dataclass(frozen=True)
class FileView:
    text: str


@operation("POST", "board/file", is_quick=True)
def file_as_text(_: Context, request: bytes) -> FileView:
    """The text that the reader sees in a board's or a game's file. Nothing is stored."""
    return FileView(plain_text(request))
