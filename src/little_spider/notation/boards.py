"""A board from its rows."""

from little_spider.notation.checking import possible_position
from little_spider.notation.layout import Direction, lay_out
from little_spider.notation.lines import Line
from little_spider.notation.rows import Row, read_row
from little_spider.notation.tokens import has_norwegian_initials, with_queen_of_clubs
from little_spider.rules.errors import BoardError
from little_spider.rules.position import Position
from little_spider.rules.rule_sets import RuleSet


def read_board(rows: list[Row], rules: RuleSet | None, piles: Direction | None) -> Position:
    """Among Norwegian initials, KD is "kløver dame" if the board is whole only so."""
    try:
        return possible_position(lay_out(rows, rules, piles))
    except BoardError as error:
        if not has_norwegian_initials(" ".join(row.text for row in rows)):
            raise
        rows = [read_row(Line(row.line, with_queen_of_clubs(row.text))) for row in rows]
        try:
            return possible_position(lay_out(rows, rules, piles))
        except BoardError:
            if "KD" in error.details.values():  # Then the English reading only misleads.
                raise
        raise
