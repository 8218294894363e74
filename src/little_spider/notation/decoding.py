"""From whatever an editor, a spreadsheet or a phone saved, to plain text."""

import codecs
import json
import re
import unicodedata

from little_spider.rules.errors import BoardError, BoardFault

MAX_BOARD_BYTES = 64 * 1024

# Byte-order marks, zero-width and direction marks, emoji selectors, and an end-of-file mark.
_INVISIBLE = re.compile("[\ufeff\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0e\ufe0f\x1a]")
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")
_DASH = re.compile("[\u2010-\u2015\u2212]")


def plain_text(source: str | bytes, limit: int = MAX_BOARD_BYTES) -> str:
    """The text with one spelling for characters that look alike, and none that are invisible."""
    head = source[: limit + 1]
    if len(head.encode(errors="replace") if isinstance(head, str) else head) > limit:
        raise BoardError(BoardFault.TOO_LARGE, limit=limit // 1024)
    text = source if isinstance(source, str) else decode(source)
    text = text.rstrip("\0")
    if "\0" in text:
        raise BoardError(BoardFault.NOT_TEXT)
    text = _COLOUR_CODE.sub("", _INVISIBLE.sub("", text))
    return _DASH.sub("-", unicodedata.normalize("NFKC", text))


def decode(data: bytes) -> str:
    """The text of a file in UTF-8, UTF-16, UTF-32 or Windows-1252."""
    return data.decode(json.detect_encoding(data), errors="as-windows-1252")


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("as-windows-1252", _as_windows_1252)
