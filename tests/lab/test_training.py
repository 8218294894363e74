from random import Random

import numpy as np

from lab.compiling import kernel
from lab.endgames import endgame
from lab.training import __main__ as training
from lab.training.examples import ExampleMaker, HeadSettings, joined
from lab.training.network import Layers, Network
from little_spider.rules import has_no_closing_card
from little_spider.solver.kernels.compiling import record_type
from little_spider.solver.kernels.network import (
    POINT_BITS,
    SAFE,
    SHORT,
    Evaluator,
    Weights,
    estimate,
)
from little_spider.solver.layout import DEAL, WEIGHTS_FILE
from tests.rules.games import board
from tests.shared import ROOT

LESSON = HeadSettings(SAFE, width=8, positions=3000, crowding=6, ceiling=(150.0, 0.0, 0.0))


def endgame_examples(count, cards):
    chance, maker = Random(1), ExampleMaker(WEIGHTS_FILE.read_bytes())
    lessons = [LESSON, LESSON._replace(head=SHORT, ceiling=(10.0, 2.0, 1.0))] * count
    return joined(maker.examples_from(endgame(chance, "open", cards), it)[0] for it in lessons)


@kernel
def estimated(evaluator, weights, board, head):
    evaluator.head = head
    return estimate(evaluator, weights, board, np.int64(DEAL), board)


def test_with_full_trust_a_small_win_teaches_its_true_distances():
    """The start, four moves from the win, is no example: the network was not asked about it."""
    position = board("AS QH 3C KD", {1: "AC 2C", 5: "KH"})
    examples, won = ExampleMaker(WEIGHTS_FILE.read_bytes()).examples_from(
        position, LESSON._replace(trust=1.0)
    )
    assert won
    assert sorted(examples.moves) == [1, 2, 3]


def test_learning_shrinks_the_error_and_the_solver_gets_the_same_estimates():
    chance, examples = np.random.default_rng(0), endgame_examples(3, cards=16)
    batch = examples.chosen(chance.integers(len(examples.moves), size=128))
    assert set(batch.heads) == {SAFE, SHORT}
    network = Network(Layers.random(chance))
    errors = [network.learn(batch, rate=2e-3) for _ in range(25)]
    assert errors[-1] < errors[0] / 5

    evaluator = np.zeros(1, record_type(Evaluator))[0]
    weights = np.frombuffer(bytearray(network.rounded()), record_type(Weights))[0]
    whole = np.array([estimated(evaluator, weights, *it) for it in zip(*batch[::2], strict=True)])
    floating = network.slopes(batch)[0] + batch.moves
    assert abs(whole / 2**POINT_BITS - floating).max() < 3


def test_the_shipped_weights_are_read_as_they_are_written():
    assert Network(Layers.read(WEIGHTS_FILE.read_bytes())).rounded() == WEIGHTS_FILE.read_bytes()


def test_training_is_repeatable_and_goes_on_where_it_was(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(training, "HEADS_AND_GAMES", [(LESSON, 3, 0.5)])
    weights = training.train(1, tmp_path / "one.npz")
    assert training.train(1, tmp_path / "other.npz") == weights
    assert len(weights) == record_type(Weights).itemsize
    capsys.readouterr()
    assert training.train(1, tmp_path / "one.npz") == weights
    assert training.train(2, tmp_path / "one.npz") != weights
    assert [line[:12] for line in capsys.readouterr().out.splitlines()] == ["round 2 of 2"]


def test_later_rounds_play_both_rule_sets_and_no_game_that_is_lost_at_a_glance():
    starts = [training.start_of_game(Random(seed), weak_share=0.5) for seed in range(40)]
    assert {start.rules.name for start in starts} == {"open", "classic"}
    assert not any(map(has_no_closing_card, starts))


def test_the_labs_kernels_are_never_cached_and_so_cannot_go_stale():
    assert estimated.stats.cache_path is None
    sources = {path.name: path.read_text(encoding="utf-8") for path in ROOT.glob("lab/**/*.py")}
    assert [name for name, text in sources.items() if "import numba" in text] == ["compiling.py"]
