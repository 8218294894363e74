"""A card that is said to be stuck never moves, and nothing that play reaches is out of reach."""

from collections import Counter
from dataclasses import replace

import numpy as np
import pytest

from lab.compiling import kernel
from little_spider import deal, solve
from little_spider.rules import rule_set
from little_spider.solver.kernels.backward import is_out_of_reach, list_target
from little_spider.solver.kernels.compiling import as_int
from little_spider.solver.kernels.deadlock import ALL_CARDS, stuck_cards
from little_spider.solver.kernels.workspace import WORKSPACE
from little_spider.solver.packing import pack, roots_of
from tests.rules.games import random_game
from tests.sampling import by_effort
from tests.solver.naive import ALL_RULES, cramped_position, small_position

WORK = np.zeros(1, WORKSPACE)[0]


@kernel
def stuck_and_out_of_reach(boards, work):
    """The first board's stuck cards, and how many boards are called out of reach from it."""
    list_target(work.target, boards[0])
    out_of_reach = 0
    for board in boards:
        out_of_reach += is_out_of_reach(board, work)
    return stuck_cards(boards[0], as_int(ALL_CARDS), as_int(ALL_CARDS), work.tops), out_of_reach


def judged(start, others):
    root = roots_of(start)[0]
    boards = np.array([list(pack(it, root.bases, root.order)) for it in (start, *others)], np.int8)
    stuck, out_of_reach = stuck_and_out_of_reach(boards, WORK)
    return root.cards_in(stuck), out_of_reach


def reachable(start, limit):
    """Breadth first by the plain rules: all positions, or about as many as the limit."""
    positions, seen = [start], {start}
    for here in positions:
        if len(positions) < limit:
            new = [after for after in map(here.play, here.legal_moves()) if after not in seen]
            positions += new
            seen.update(new)
    return positions


def without_an_empty_pile(seed):
    start = cramped_position(seed)
    _, shortest, *others = sorted(start.piles, key=len)
    return replace(start, piles=(shortest[-1:], shortest[:-1], *others))


def cards_that_move(positions):
    return {it.piles[move.source][-1] for it in positions for move in it.legal_moves()}


@pytest.mark.parametrize("name", [name for name in ALL_RULES if name.startswith("open")])
def test_no_stuck_card_moves_and_nothing_that_play_reaches_is_out_of_reach(name):
    count, with_stuck_cards = by_effort(15, 300), Counter()
    small = [it for it in map(small_position, range(4 * count)) if not it.rules.has_stock]
    for n, start in enumerate([*small, *map(without_an_empty_pile, range(count))]):
        start = replace(start, rules=rule_set(name))
        positions = [*reachable(start, limit=40), *random_game(start, seed=n, moves=20)]
        stuck, out_of_reach = judged(start, positions)
        assert not stuck & cards_that_move(positions), start
        assert not out_of_reach, start
        with_stuck_cards[bool(stuck)] += 1
    assert min(with_stuck_cards[True], with_stuck_cards[False]) >= 2


def test_a_position_is_out_of_reach_if_a_card_has_gone_that_had_nowhere_to_go():
    start = deal(1323601, dealer="careful")
    piles = list(start.piles)
    piles[4], piles[5] = piles[4][:-1], piles[5] + piles[4][-1:]
    assert str(piles[5][-1]) == "QC"  # It needs a jack or a king, and all of them lie deep.
    assert judged(start, [replace(start, piles=tuple(piles))]) == (frozenset(), 1)


def test_a_deal_whose_queens_cover_all_jacks_and_kings_is_lost_at_once():
    start = deal(1197455, dealer="careful")
    assert {"QC", "QD", "QH", "QS"} <= set(map(str, judged(start, [])[0]))
    assert solve(start, positions=200).verdict == "unwinnable"
