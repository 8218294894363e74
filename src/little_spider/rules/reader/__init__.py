"""Reads boards as people write them.

Bytes become text (`decoding`), a line becomes a label and cards (`rows`, `tokens`), the rows are
sorted into the places on the table (`layout`, `columns`), and the result is held against the rules
(`checking`). Much is forgiven on the way, which is safe because the last step accounts for all
52 cards.
"""

from typing import Any

from little_spider.rules.deals import deal
from little_spider.rules.errors import BoardError, BoardFault
from little_spider.rules.position import Position
from little_spider.rules.reader.checking import possible_position
from little_spider.rules.reader.decoding import MAX_BOARD_BYTES, plain_text
from little_spider.rules.reader.games import JOINED, RESTART, GameText, split_game
from little_spider.rules.reader.layout import Direction, lay_out
from little_spider.rules.reader.rows import read_rows
from little_spider.rules.reader.tokens import with_norwegian_queen_of_clubs
from little_spider.rules.rule_sets import DEFAULT_RULES

__all__ = ["MAX_BOARD_BYTES", "Direction", "parse_board"]


def parse_board(text: str | bytes, *, piles: Direction | None = None) -> Position:
    """The position that a text, or a file's bytes, describes. BoardError names what is wrong.
    `piles` says whether they are the text's rows or its columns, where both would fit. A game's
    text gives the position that its moves lead to."""
    text = plain_text(text)
    game = split_game(text)
    if game.version is not None:
        return _play(game, piles)
    try:
        return _read_board(text, piles)
    except BoardError as error:
        # A game that was typed has no title, and no cards either.
        if error.fault is not BoardFault.EMPTY or "deal" not in game.settings:
            raise
    return _play(game, piles)


def _play(game: GameText, piles: Direction | None) -> Position:
    settings: dict[str, Any] = game.settings
    board = None if "deal" in settings else _read_board(game.start, piles)
    try:
        position = start = board or deal(
            settings["deal"], settings.get("rules", DEFAULT_RULES), settings.get("aces")
        )
        for word in game.done:
            position = start if word == RESTART else position.play(word.removeprefix(JOINED))
    except ValueError as error:
        raise BoardError(BoardFault.NOT_PLAYABLE) from error
    if "choices" in settings:
        raise BoardError(BoardFault.NOT_PLAYABLE)
    return position


def _read_board(text: str, piles: Direction | None) -> Position:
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
