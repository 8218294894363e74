from random import Random

import numba
import numpy as np
from little_spider.solver.searching import load_weights

from lab.endgames import endgame
from lab.training.examples import Examples, examples_from, joined
from lab.training.network import Network
from little_spider.solver.kernels.network import POINT_BITS, estimate, new_judge
from tests.rules.games import board


def endgame_examples(count, cards):
    chance, judge = Random(1), new_judge(load_weights())
    starts = (endgame(chance, "open", cards) for _ in range(count))
    return joined(examples_from(start, judge, view=0, trust=0.8)[0] for start in starts)


def test_with_full_trust_a_small_win_teaches_its_true_distances():
    position = board("AS QH 2C KD", {1: "AC", 5: "KH"})
    examples, won = examples_from(position, new_judge(load_weights()), view=0, trust=1.0)
    assert won
    assert sorted(examples.moves) == [1, 2, 3]


def test_learning_shrinks_the_error_and_the_solver_gets_the_same_estimates():
    boards, moves = endgame_examples(20, cards=16)
    network, batch = Network(np.random.default_rng(0)), Examples(boards[:256], moves[:256])
    errors = [network.learn(batch, rate=1e-3) for _ in range(150)]
    assert errors[-1] < errors[0] / 5

    judge, compiled = new_judge(network.rounded()), numba.njit(lambda j, b: estimate(j, b))
    whole = np.array([compiled(judge, board) for board in batch.boards]) / 2**POINT_BITS
    floating = network.slopes(batch)[0] + batch.moves
    assert abs(whole - floating).max() < 3
