from concurrent.futures import ThreadPoolExecutor
from random import Random

import numpy as np

from lab.compiling import kernel
from lab.endgames import endgame
from lab.training.__main__ import start_of_game, train
from lab.training.examples import Examples, Teacher, joined
from lab.training.network import Network
from little_spider.rules import has_no_closing_card
from little_spider.solver.kernels.compiling import record_type
from little_spider.solver.kernels.network import POINT_BITS, Evaluator, Weights, estimate
from little_spider.solver.layout import DEAL, WEIGHTS_FILE
from tests.rules.games import board
from tests.shared import ROOT


def endgame_examples(count, cards):
    chance, teacher = Random(1), Teacher(WEIGHTS_FILE.read_bytes())
    starts = (endgame(chance, "open", cards) for _ in range(count))
    return joined(teacher.examples_from(start, trust=0.8)[0] for start in starts)


@kernel
def estimated(evaluator, weights, board):
    return estimate(evaluator, weights, board, np.int64(DEAL), board)


def test_with_full_trust_a_small_win_teaches_its_true_distances():
    """The start, four moves from the win, is no example: the network was not asked about it."""
    position = board("AS QH 3C KD", {1: "AC 2C", 5: "KH"})
    examples, won = Teacher(WEIGHTS_FILE.read_bytes()).examples_from(position, trust=1.0)
    assert won
    assert sorted(examples.moves) == [1, 2, 3]


def test_learning_shrinks_the_error_and_the_solver_gets_the_same_estimates():
    boards, moves = endgame_examples(20, cards=16)
    network, batch = Network(np.random.default_rng(0)), Examples(boards[:256], moves[:256])
    errors = [network.learn(batch, rate=1e-3) for _ in range(150)]
    assert errors[-1] < errors[0] / 5

    evaluator = np.zeros(1, record_type(Evaluator))[0]
    weights = np.frombuffer(bytearray(network.rounded()), record_type(Weights))[0]
    whole = np.array([estimated(evaluator, weights, board) for board in batch.boards])
    floating = network.slopes(batch)[0] + batch.moves
    assert abs(whole / 2**POINT_BITS - floating).max() < 3


def test_training_gives_weights_of_the_shipped_size_and_the_same_ones_again():
    with ThreadPoolExecutor(1) as player:
        weights = train(1, player)
        assert train(1, player) == weights != Network(np.random.default_rng(0)).rounded()
    assert len(weights) == WEIGHTS_FILE.stat().st_size == record_type(Weights).itemsize


def test_later_rounds_play_both_rule_sets_and_no_game_that_is_lost_at_a_glance():
    starts = [start_of_game(Random(seed), round_=50) for seed in range(40)]
    assert {start.rules.name for start in starts} == {"open", "classic"}
    assert not any(map(has_no_closing_card, starts))


def test_the_labs_kernels_are_never_cached_and_so_cannot_go_stale():
    assert estimated.stats.cache_path is None
    sources = {path.name: path.read_text(encoding="utf-8") for path in ROOT.glob("lab/**/*.py")}
    assert [name for name, text in sources.items() if "import numba" in text] == ["compiling.py"]
