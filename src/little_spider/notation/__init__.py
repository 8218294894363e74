"""The one reader of boards and games, as people write and send them.

Bytes become text (`decoding`). `sorting` takes its `lines` for settings (`labels`), moves
(`move_lists`), `links` or the `rows` of a board, whose cards (`tokens`) go to their
places on the table (`layout`, `columns`) and are held against the rules (`boards`). `games` plays
the moves, and refuses any other line that may be part of the game (`remarks`).
"""

from little_spider.notation.decoding import MAX_GAME_BYTES
from little_spider.notation.games import GameText, not_playable, read_text
from little_spider.notation.layout import Direction
from little_spider.notation.links import Link
from little_spider.rules.errors import BoardError
from little_spider.rules.position import Position

LINE_BREAK = " / "  # in a board that stands on one line


def parse_board(text: str | bytes, *, piles: Direction | None = None) -> Position:
    """The position that a text, or a file's bytes, describes. BoardError names what is wrong.
    `piles` says whether they are the text's rows or its columns, where both would fit. A game's
    text gives the position that its moves lead to."""
    game = read_text(text, piles)
    if isinstance(game, Link):
        raise BoardError("only_at_the_table", line=game.line)
    if isinstance(game.position, Position):
        return game.position
    raise not_playable(game.source, None)
