from functools import cache

import pytest

from little_spider.rules import PACK, RULE_SETS, Position, deal, replay, rule_set
from little_spider.rules.finish import finishing_moves
from little_spider.rules.steps import home_moves
from tests.playing import catalogued, timeline_of


@cache
def some_order_wins(position):
    return position.is_won or any(some_order_wins(position.play(m)) for m in home_moves(position))


@pytest.mark.parametrize("rules", RULE_SETS)
@pytest.mark.parametrize("nth", range(3))
def test_finish_is_offered_exactly_when_foundation_moves_alone_win(rules, nth):
    number, line = catalogued(rules, nth)
    *positions, won = timeline_of(deal(number, rules), line).positions
    for position in positions:
        moves = finishing_moves(position)
        assert bool(moves) == some_order_wins(position)
        assert not moves or replay(position, moves).is_won
    assert finishing_moves(won) is None


def test_finish_chooses_the_colours_that_win():
    clubs, diamonds, hearts, spades = (PACK[n : n + 13] for n in range(0, 52, 13))
    # The king of clubs is the first base card in sight, but black must be built up.
    piles = (clubs[-1:], clubs[-2::-1], spades[::-1], diamonds, hearts, (), (), ())
    position = Position(rule_set("classic"), ((),) * 4, piles)
    assert replay(position, finishing_moves(position)).is_won
