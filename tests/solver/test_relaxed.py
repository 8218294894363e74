"""The looser game has every move of the real one, from either end."""

from collections import Counter
from itertools import accumulate, count, pairwise
from random import Random

import numpy as np
import pytest

from lab.compiling import kernel
from little_spider import Position, deal, solve
from little_spider.rules import closing_cards
from little_spider.solver import layout
from little_spider.solver.kernels.board import RANK
from little_spider.solver.kernels.compiling import as_int
from little_spider.solver.kernels.frontier import BEST_FIRST, empty
from little_spider.solver.kernels.relaxed import _add_earlier, _add_later, start_relaxed
from little_spider.solver.kernels.relaxed_board import FIXED, has_closing_card
from little_spider.solver.kernels.tree import (
    BYTES_PER_NODE,
    EXTRA_BYTES,
    add_root,
    clear,
    tree_at,
)
from little_spider.solver.kernels.workspace import WORKSPACE
from little_spider.solver.packing import _numbers, roots_of
from tests.sampling import by_effort
from tests.solver.naive import can_be_won
from tests.solver.test_verdicts import search

RULES = ["open", "classic", "open+no-wrap", "open+free-lower-row"]
DEALS = by_effort(50, 400)  # for each of them
CAPACITY = 100
ARENA = np.zeros(CAPACITY * BYTES_PER_NODE + EXTRA_BYTES, np.uint8)
WORK = np.zeros(1, WORKSPACE)[0]


def loosened(positions):
    """The first position as the kernels have it, and all as the looser game does."""
    (root,) = roots_of(positions[0])
    ranks = {card: RANK[number] for card, number in _numbers(root.order).items()}
    boards = np.tile(np.frombuffer(root.board, np.int8), (len(positions) + 1, 1))
    fixed = [layout.CARDS] * layout.PILES
    for board, position in zip(boards[1:], positions, strict=True):
        fixed = list(map(min, fixed, map(len, position.piles)))
        board[:FIXED], board[FIXED : layout.STOCK] = 0, fixed
        for pile, size in zip(position.piles, fixed, strict=True):
            for beneath, card in pairwise(pile[max(size - 1, 0) :]):
                is_on_higher = (ranks[beneath] - ranks[card]) % layout.RANKS == 1
                board[ranks[card] + layout.RANKS * is_on_higher] += 1
        for cards in position.foundations:
            board[layout.AT_HOME + root.order.index(cards[0])] = len(cards)
    return boards


@kernel
def missed_moves(boards, work, arena):
    """How many moves would not be made, and how many not taken back."""
    tree, forward, backward = tree_at(arena, as_int(CAPACITY)), 0, 0
    empty(work.frontier, as_int(BEST_FIRST))
    clear(tree)
    start_relaxed(tree, work, boards[0])
    for n in range(1, len(boards) - 1):
        clear(tree)
        add_root(tree, boards[n])
        if has_closing_card(boards[n], work.target):
            _add_later(tree, work, boards[n])
        size = tree.size[0]
        forward += add_root(tree, boards[n + 1]) > size

        clear(tree)
        add_root(tree, boards[n + 1])
        _add_earlier(tree, work, boards[n + 1])
        size = tree.size[0]
        backward += add_root(tree, boards[n]) > size
    return forward, backward


def wandering(position, chance):
    """Random moves, which build the long runs that a good line avoids."""
    for _ in range(80):
        yield position
        if not (moves := position.legal_moves()) or not closing_cards(position):
            return
        position = position.play(chance.choice(moves))


@pytest.fixture(scope="module", params=RULES)
def won_games(request):
    """For each of some deals, the positions of a win from when the stock is out. Each rule set has
    deals of its own."""
    rules, games = request.param, []
    numbers = count(1000 * RULES.index(rules) + 1)
    while len(games) < DEALS:
        start = deal(next(numbers), rules, dealer=None if rules == "classic" else "careful")
        if line := solve(start, positions=10_000, shorten=False).moves:
            played = accumulate(line, Position.play, initial=start)
            games.append([it for it in played if all(it.foundations) and not it.stock])
    return games


def test_every_move_of_a_game_is_made_and_taken_back_from_wherever_the_search_starts(won_games):
    chance = Random(0)
    for won in won_games:
        for first in 0, chance.randrange(len(won) - 1):
            for game in won[first:], list(wandering(won[first], chance)):
                assert missed_moves(loosened(game), WORK, ARENA.ctypes.data) == (0, 0), game[0]


def test_a_relaxed_proof_agrees_with_brute_force_after_random_moves_in_whole_deals(won_games):
    chance, verdicts = Random(0), Counter()
    for won in won_games:
        first = won[chance.randrange(len(won) * 2 // 3, len(won) - 8)]
        for position in filter(closing_cards, list(wandering(first, chance))[1:12:2]):
            if (is_won := can_be_won(position, limit=150)) is not None:
                for end in layout.RELAXED_FORWARD, layout.RELAXED_BACKWARD:
                    verdicts[is_won, search(position, end, positions=5000).verdict] += 1
    assert not verdicts[True, "unwinnable"]
    assert verdicts[True, "unknown"] > DEALS
    assert verdicts[False, "unwinnable"] > max(15, verdicts[False, "unknown"])
