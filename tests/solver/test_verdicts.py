"""Each way of reaching a verdict, held against brute force."""

import math
from collections import Counter

import pytest
from little_spider.solver.budget import Budget
from little_spider.solver.searching import Beam, Searcher

from little_spider import deal, solve
from little_spider.rules import replay
from little_spider.solver.proofs import has_no_closing_card
from tests.rules.games import board, notation
from tests.solver.naive import can_be_won, one_suit_left, small_position

PLENTY = 50_000


@pytest.fixture(scope="module")
def truths():
    positions = [*map(small_position, range(3000)), *map(one_suit_left, range(300))]
    truths = {position: can_be_won(position) for position in positions}
    kinds = Counter((p.rules.name, bool(p.stock), won) for p, won in truths.items())
    assert len(kinds) == 6
    assert min(kinds.values()) > 100
    return truths


def searcher(position):
    return Searcher(position, Budget(math.inf, math.inf, 1 << 30, lambda: False))


def test_the_solver_agrees_with_brute_force(truths):
    for position, is_won in truths.items():
        result = solve(position, positions=PLENTY)
        assert result.verdict == ("winnable" if is_won else "unwinnable"), position
        assert replay(position, result.moves).is_won == is_won


def test_the_forward_search_alone_agrees_in_every_view(truths):
    for n, (position, is_won) in enumerate(truths.items()):
        outcome = searcher(position).forward(Beam(PLENTY, width=1 + n % 3, crowding=8, view=n % 8))
        assert outcome.verdict == ("winnable" if is_won else "unwinnable"), position


def test_the_backward_search_alone_finds_just_the_losses(truths):
    for position, is_won in truths.items():
        if not position.stock and sum(map(len, position.piles)) < 7:
            is_proved = searcher(position).backward(PLENTY).verdict == "unwinnable"
            assert is_proved != is_won, position


def test_no_game_without_a_closing_card_is_won(truths):
    outcomes = [is_won for position, is_won in truths.items() if has_no_closing_card(position)]
    assert len(outcomes) > 100
    assert not any(outcomes)


@pytest.mark.parametrize("number", [21, 25, 46, 96, 123])
def test_deals_that_are_soon_stuck_are_lost(number):
    assert not can_be_won(deal(number))
    assert solve(deal(number)).verdict == "unwinnable"


def test_a_card_is_kept_back_where_sending_it_home_loses():
    position = board("AS QH 2C KD", {1: "AC", 5: "KH"})
    assert notation(solve(position).moves) == ["51", "1f", "1f"]


def test_a_won_position_needs_no_moves():
    result = solve(board("AS KH AC KD", {}))
    assert (result.verdict, result.moves) == ("winnable", ())
