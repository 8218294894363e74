"""The rules of the game: plain, immutable and quick to import. They are the authority."""

from little_spider.rules.cards import PACK, Card, Colour
from little_spider.rules.deals import deal, deal_number
from little_spider.rules.errors import (
    BoardError,
    BoardFault,
    IllegalMoveError,
    NotationError,
    Refusal,
)
from little_spider.rules.moves import Build, Deal, Home, Move
from little_spider.rules.position import Position, RuleSet, replay
from little_spider.rules.reader import MAX_BOARD_BYTES, parse_board
from little_spider.rules.rule_sets import DEFAULT_RULES, RULE_SETS, rule_set

__all__ = [
    "DEFAULT_RULES",
    "MAX_BOARD_BYTES",
    "PACK",
    "RULE_SETS",
    "BoardError",
    "BoardFault",
    "Build",
    "Card",
    "Colour",
    "Deal",
    "Home",
    "IllegalMoveError",
    "Move",
    "NotationError",
    "Position",
    "Refusal",
    "RuleSet",
    "deal",
    "deal_number",
    "parse_board",
    "replay",
    "rule_set",
]
