"""Reads boards as people write them.

Bytes become text (`decoding`), a line becomes a label and cards (`rows`, `tokens`), the rows are
sorted into the places on the table (`layout`, `columns`), and the result is held against the rules
(`checking`). Much is forgiven on the way, which is safe because the last step accounts for all
52 cards.
"""

from little_spider.rules.errors import BoardError
from little_spider.rules.position import Position
from little_spider.rules.reader.checking import possible_position
from little_spider.rules.reader.decoding import MAX_BOARD_BYTES, plain_text
from little_spider.rules.reader.layout import Direction, lay_out
from little_spider.rules.reader.rows import read_rows
from little_spider.rules.reader.tokens import with_norwegian_queen_of_clubs

__all__ = ["MAX_BOARD_BYTES", "Direction", "parse_board"]


def parse_board(text: str | bytes, *, piles: Direction | None = None) -> Position:
    """The position that a text, or a file's bytes, describes. BoardError names what is wrong.
    `piles` says whether they are the text's rows or its columns, where both would fit."""
    text = plain_text(text)
    try:
        return _read(text, piles)
    except BoardError as error:
        if norwegian := with_norwegian_queen_of_clubs(text):
            try:
                return _read(norwegian, piles)
            except BoardError:
                if "KD" in error.details.values():  # Then the English reading only misleads.
                    raise
        raise


def _read(text: str, piles: Direction | None) -> Position:
    return possible_position(lay_out(read_rows(text), piles))
