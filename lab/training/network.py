"""The solver's network in floating point, and how it learns from examples."""

from typing import NamedTuple

import numba
import numpy as np
from numpy.typing import NDArray

from lab.training.examples import Examples
from little_spider.solver.kernels.board import CARDS, PILES
from little_spider.solver.kernels.compiling import helper, kernel
from little_spider.solver.kernels.features import (
    FEATURES,
    MOST_FEATURES,
    Numbers,
    foundation_feature,
    pile_features,
)
from little_spider.solver.kernels.network import NARROW, SCALE_BITS, TYPICAL, WIDE, Weights

Floats = NDArray[np.float32]

DECAY = 0.02
GAIN = 20  # moves for each unit of output, so that all layers can learn at one rate
OUTLIER = 8  # an error of more moves than this pulls no harder


class Layers(NamedTuple):
    first: Floats
    second: Floats
    bias: Floats
    last: Floats


class Network:
    def __init__(self, chance: np.random.Generator) -> None:
        shapes = (FEATURES, WIDE), (NARROW, WIDE), (NARROW,), (NARROW,)
        spreads = 0.02, 0.1, 0.01, 0.2
        layers = map(chance.normal, [0] * len(shapes), spreads, shapes)
        self.layers = Layers(*(np.asarray(layer, np.float32) for layer in layers))
        self._moments = [np.zeros((2, layer.size), np.float32) for layer in self.layers]

    def rounded(self) -> Weights:
        layers = self.layers._replace(last=self.layers.last * GAIN)
        whole = [np.round(layer * 2**SCALE_BITS) for layer in layers]
        if max(abs(layer).max() for layer in whole) > np.iinfo(np.int16).max:
            raise OverflowError("A weight has outgrown 16 bits")
        return Weights(*(layer.astype(np.int16) for layer in whole))

    def learn(self, batch: Examples, rate: float) -> float:
        """Take one step of Adam. Returns the mean error before it, in moves."""
        errors, slopes = self.slopes(batch)
        for layer, slope, moments in zip(self.layers, slopes, self._moments, strict=True):
            _adam(layer.ravel(), slope.ravel(), moments, np.float32(rate))
        return float(abs(errors).mean())

    def slopes(self, batch: Examples) -> tuple[Floats, Layers]:
        """Each example's error, and the direction in which Huber's loss grows."""
        first, second, bias, last = self.layers
        features = np.empty((len(batch.boards), MOST_FEATURES + 1), np.int64)
        _list_features(batch.boards, np.empty(CARDS, np.int64), features)
        wide = np.zeros((len(features), WIDE), np.float32)
        _gather(features, first, wide)
        wide = np.maximum(wide, 0)
        narrow = np.maximum(wide @ second.T + bias, 0)
        errors = TYPICAL + GAIN * (narrow @ last) - batch.moves

        at_output = np.clip(errors, -OUTLIER, OUTLIER) / len(errors)
        at_narrow = np.outer(at_output, last) * (narrow > 0)
        at_first = np.zeros_like(first)
        _scatter(features, at_narrow @ second * (wide > 0), at_first)
        return errors, Layers(at_first, at_narrow.T @ wide, at_narrow.sum(0), at_output @ narrow)


@kernel
def _list_features(boards: NDArray[np.int8], cards: Numbers, out: Numbers) -> None:
    """Each row gets a board's features, and ends with their count."""
    for n in range(len(boards)):
        board, row, count = boards[n], out[n], 2
        row[0], row[1] = foundation_feature(board, 0), foundation_feature(board, 1)
        for pile in range(PILES):
            count += pile_features(board, pile, cards, row[count:])
        row[-1] = count


@kernel
def _gather(features: Numbers, weights: Floats, sums: Floats) -> None:
    for n in range(len(features)):
        for k in range(features[n, -1]):
            _add(sums[n], weights[features[n, k]])


@kernel
def _scatter(features: Numbers, slopes: Floats, out: Floats) -> None:
    for n in range(len(features)):
        for k in range(features[n, -1]):
            _add(out[features[n, k]], slopes[n])


@helper
def _add(total: Floats, part: Floats) -> None:
    for unit in range(WIDE):
        total[unit] += part[unit]


@numba.njit(error_model="numpy")
def _adam(weights: Floats, slopes: Floats, moments: Floats, rate: np.float32) -> None:
    mean, square, f = moments[0], moments[1], np.float32
    for n in range(len(weights)):
        slope = slopes[n] + f(1e-15)  # Keeps unused weights' moments out of the slow subnormals.
        mean[n] += f(0.1) * (slope - mean[n])
        square[n] += f(0.002) * (slope * slope - square[n])
        weights[n] -= rate * (mean[n] / (np.sqrt(square[n]) + f(1e-6)) + f(DECAY) * weights[n])
