"""No proof rules out any position, or any move, of the catalogue's winning lines."""

from itertools import accumulate

import numpy as np
import pytest

from lab.compiling import kernel
from little_spider import Position, deal, rules, solve
from little_spider.content import catalogue
from little_spider.rules import RULE_SETS, Build, Deal
from little_spider.solver import layout
from little_spider.solver.kernels.backward import _take_back_to, is_out_of_reach, start_backward
from little_spider.solver.kernels.board import has_no_closing_card, is_dealing, list_moves, play
from little_spider.solver.kernels.compiling import as_int
from little_spider.solver.kernels.deadlock import ALL_CARDS, stuck_cards
from little_spider.solver.kernels.frontier import BEST_FIRST, reset
from little_spider.solver.kernels.tree import (
    BYTES_PER_NODE,
    EXTRA_BYTES,
    add_root,
    clear,
    tree_at,
)
from little_spider.solver.kernels.workspace import WORKSPACE
from little_spider.solver.packing import pack, roots_of
from tests.sampling import by_effort

STRIDE = by_effort(25, 1)  # Every line is replayed, but the dearer checks take a sample of each.
CAPACITY = 100
ARENA = np.zeros(CAPACITY * BYTES_PER_NODE + EXTRA_BYTES, np.uint8)
WORK = np.zeros(1, WORKSPACE)[0]


@pytest.fixture(scope="module", params=RULE_SETS)
def games(request):
    """Each line's positions by the plain rules, and its moves."""

    def played():
        for name, entry in entries.items():
            start, line = deal(name, request.param), entry.line
            positions = list(accumulate(line, Position.play, initial=start))
            assert positions[-1].is_won
            yield positions, line

    entries = catalogue(request.param)
    assert len(entries) >= 500
    return list(played())


def packed(positions, line):
    """The game as the kernels have it."""
    bases = tuple(cards[0] for cards in positions[-1].foundations)
    order = roots_of(positions[-1])[0].order
    boards = np.zeros((len(positions), layout.BOARD_BYTES), np.int8)
    boards[0] = list(pack(positions[0], bases, order))
    return boards, np.array(list(map(code_of, line)))


def code_of(move):
    if isinstance(move, Deal):
        return layout.DEAL
    return move.source * 16 + (move.target if isinstance(move, Build) else layout.HOME)


@kernel
def missed_forward(boards, line, work):
    """Fill in the boards, and count the moves that the forward search would not make or keep."""
    missed = 0
    for n in range(len(line)):
        listed = 0
        for k in range(list_moves(boards[n], work.moves)):
            listed += work.moves[k] == line[n]
        for byte in range(layout.BOARD_BYTES):
            boards[n + 1, byte] = boards[n, byte]
        play(boards[n + 1], line[n])
        missed += not listed or has_no_closing_card(boards[n + 1])
        if not is_dealing(boards[n]):
            missed += stuck_cards(boards[n], as_int(ALL_CARDS), as_int(ALL_CARDS), work.tops) != 0
    return missed


@kernel
def missed_backward(boards, line, work, arena, stride):
    """Count the moves that would not be taken back, with one position in `stride` as the target."""
    tree, missed = tree_at(arena, as_int(CAPACITY)), 0
    reset(work.frontier, as_int(BEST_FIRST))
    for target in range(0, len(line), stride):
        if is_dealing(boards[target]):
            continue
        clear(tree)
        start_backward(tree, work, boards[target])
        for n in range(target, len(line)):
            clear(tree)
            met = _take_back_to(tree, work, add_root(tree, boards[n + 1]), line[n] >> 4)
            size = tree.size[0]
            missed += not met and add_root(tree, boards[n]) > size
            missed += is_out_of_reach(boards[n + 1], work)
    return missed


def test_every_line_wins_and_never_lacks_a_closing_card(games):
    for n, (positions, _) in enumerate(games):
        assert not any(map(rules.has_no_closing_card, positions[n % STRIDE :: STRIDE]))


def test_both_searches_would_make_every_move(games):
    for positions, line in games:
        boards, codes = packed(positions, line)
        assert missed_forward(boards, codes, WORK) == 0, positions[0]
        assert missed_backward(boards, codes, WORK, ARENA.ctypes.data, STRIDE) == 0, positions[0]


def test_a_short_search_never_calls_a_position_of_a_line_lost(games):
    for n, (positions, _) in enumerate(games[:: by_effort(4, 1)]):
        position = positions[n % len(positions)]
        assert solve(position, positions=8000, shorten=False).verdict != "unwinnable", position
