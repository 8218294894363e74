"""Reads boards as people write them.

Bytes become text (`decoding`), a line becomes a label and cards (`rows`, `tokens`), the rows are
sorted into the places on the table (`layout`), and the result is held against the rules
(`checking`). Much is forgiven on the way, which is safe because the last step accounts for all
52 cards.
"""

from little_spider.rules.position import Position
from little_spider.rules.reader.checking import possible_position
from little_spider.rules.reader.decoding import MAX_BOARD_BYTES, plain_text
from little_spider.rules.reader.layout import lay_out
from little_spider.rules.reader.rows import read_rows

__all__ = ["MAX_BOARD_BYTES", "parse_board"]


def parse_board(text: str | bytes) -> Position:
    """The position that a text, or a file's bytes, describes. BoardError names what is wrong."""
    return possible_position(lay_out(read_rows(plain_text(text))))
