"""Reads the position that a board's lines describe."""

from little_spider.notation.checking import possible_position
from little_spider.notation.layout import Direction, lay_out
from little_spider.notation.lines import Line
from little_spider.notation.rows import Row, read_row
from little_spider.notation.tokens import has_norwegian_initials, with_queen_of_clubs
from little_spider.rules.errors import BoardError
from little_spider.rules.position import Position
from little_spider.rules.rule_sets import RuleSet


def read_board(rows: list[Row], rules: RuleSet | None, piles: Direction | None) -> Position:
    """KD is the king of diamonds. In a board of Norwegian initials it may also be "kløver dame",
    the queen of clubs, so such a board is read again that way if the first reading fails."""
    try:
        return possible_position(lay_out(rows, rules, piles))
    except BoardError as error:
        if not has_norwegian_initials(" ".join(row.text for row in rows)):
            raise
        rows = [read_row(Line(row.line, with_queen_of_clubs(row.text))) for row in rows]
        try:
            return possible_position(lay_out(rows, rules, piles))
        except BoardError:
            # If the first reading stumbled on KD itself, the second one found the real fault.
            if "KD" in error.details.values():
                raise
        raise
