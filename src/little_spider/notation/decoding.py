"""From whatever an editor, a spreadsheet or a phone saved, to plain text."""

import math
import re
import unicodedata

from little_spider.rules.errors import BoardError

MAX_GAME_BYTES = 128 * 1024

_ENCODINGS = "utf_8 utf_16 utf_16_le utf_16_be utf_32 utf_32_le utf_32_be cp1252"

# Byte-order marks, zero-width and direction marks, emoji selectors, and an end-of-file mark.
_INVISIBLE = re.compile("[\ufeff\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0e\ufe0f\x1a]")
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")
_DASH = re.compile("[\u2010-\u2015\u2212]")


def plain_text(source: str | bytes, limit: int = MAX_GAME_BYTES) -> str:
    """The text with one spelling for characters that look alike, and none that are invisible."""
    head = source[: limit + 1]
    if len(head.encode(errors="replace") if isinstance(head, str) else head) > limit:
        raise BoardError("too_large", limit=limit // 1024)
    text = source if isinstance(source, str) else decode(source)
    text = text.rstrip("\0")
    if "\0" in text:
        raise BoardError("not_text")
    text = _COLOUR_CODE.sub("", _INVISIBLE.sub("", text))
    return _DASH.sub("-", unicodedata.normalize("NFKC", text))


def decode(data: bytes) -> str:
    """The text of a file in UTF-8, UTF-16, UTF-32 or Windows-1252.

    The library's own ranking is made for prose, and takes a line of suit symbols or arrows for
    noise. So it is asked for every possible reading, and the one that is most nearly ASCII wins.
    """
    from charset_normalizer import from_bytes  # Only files need it, so it stays out of start-up.

    matches = from_bytes(data, cp_isolation=_ENCODINGS.split(), threshold=math.inf)
    readings = [str(it) for match in matches for it in (match, *match.submatch)]
    if not readings:
        raise BoardError("not_text")
    return max(readings, key=lambda text: len(re.sub("[^ -~]", "", text)) / (len(text) or 1))
