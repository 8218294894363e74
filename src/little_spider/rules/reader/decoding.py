"""From whatever an editor, a spreadsheet or a phone saved, to plain text."""

import codecs
import re
import unicodedata

from little_spider.rules.errors import BoardError, BoardFault

MAX_BOARD_BYTES = 64 * 1024

# UTF-32 comes first, as its little-endian mark begins with that of UTF-16.
_BYTE_ORDER_MARKS = {
    "utf-32": (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE),
    "utf-16": (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE),
}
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
    """The text of a file in any of the encodings that editors and spreadsheets save."""
    for encoding, marks in _BYTE_ORDER_MARKS.items():
        if data.startswith(marks):
            return data.decode(encoding, errors="replace")
    # In UTF-16 without a mark, every other byte of a text that is mostly ASCII is zero.
    for encoding, high_bytes in (("utf-16-le", data[1::2]), ("utf-16-be", data[::2])):
        if 2 * high_bytes.count(0) > len(high_bytes):
            return data.decode(encoding, errors="replace")
    return "".join(map(_decode_line, data.splitlines(keepends=True)))


def _decode_line(line: bytes) -> str:
    """Line by line, so that a title from an old editor does not spoil pasted suit symbols."""
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.decode("cp1252", errors="replace")
