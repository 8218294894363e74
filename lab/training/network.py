"""The solver's network in floating point, and how it learns from examples."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from lab.compiling import kernel
from lab.training.examples import Examples
from little_spider.solver.kernels.board import Numbers
from little_spider.solver.kernels.compiling import helper
from little_spider.solver.kernels.features import (
    FEATURES,
    MAX_FEATURES,
    foundations_feature,
    pile_features,
)
from little_spider.solver.kernels.network import NARROW, SCALE_BITS, TYPICAL, WIDE
from little_spider.solver.layout import CARDS, PILES

Floats = NDArray[np.float32]

SCALE = 2**SCALE_BITS
DECAY = 0.02
GAIN = 20  # moves for each unit of output, so that all layers can learn at one rate
OUTLIER = 8  # an error of more moves than this pulls no harder


class Layers(NamedTuple):
    first: Floats
    second: Floats
    bias: Floats
    last: Floats


class Network:
    """The first layer is used as it will be stored, in eight bits, so that the rest learn to live
    with its rounding."""

    def __init__(self, chance: np.random.Generator) -> None:
        shapes = (FEATURES, WIDE), (NARROW, WIDE), (NARROW,), (NARROW,)
        spreads = 0.02, 0.1, 0.01, 0.2
        layers = map(chance.normal, [0] * len(shapes), spreads, shapes)
        self.layers = Layers(*(np.asarray(layer, np.float32) for layer in layers))
        self._moments = [np.zeros((2, layer.size), np.float32) for layer in self.layers]
        self._at_first = np.zeros_like(self.layers.first)
        self._first = np.empty((FEATURES, WIDE), np.int8)
        _round(self.layers.first.ravel(), self._first.ravel())

    def rounded(self) -> bytes:
        """The weights as the solver reads them."""
        _, second, bias, last = self.layers
        whole = np.round(np.concatenate([second.ravel(), bias, last * GAIN]) * SCALE)
        if abs(whole).max() > np.iinfo(np.int16).max:
            raise OverflowError("A weight has outgrown 16 bits")
        return self._first.tobytes() + bytes(whole.astype("<i2").tobytes())

    def learn(self, batch: Examples, rate: float) -> float:
        """Take one step of Adam. Returns the mean error before it, in moves."""
        errors, slopes = self.slopes(batch)
        for layer, slope, moments in zip(self.layers, slopes, self._moments, strict=True):
            _adam(layer.ravel(), slope.ravel(), moments, np.float32(rate))
        _round(self.layers.first.ravel(), self._first.ravel())
        return float(abs(errors).mean())

    def slopes(self, batch: Examples) -> tuple[Floats, Layers]:
        """Each example's error, and the direction in which Huber's loss grows."""
        _, second, bias, last = self.layers
        features = np.empty((len(batch.boards), MAX_FEATURES + 1), np.int64)
        _list_features(batch.boards, np.empty(CARDS, np.int64), features)
        sums = np.zeros((len(features), WIDE), np.int16)
        _gather(features, self._first, sums)
        wide = np.maximum(sums, 0) * np.float32(1 / SCALE)
        narrow = np.maximum(wide @ second.T + bias, 0)
        errors = TYPICAL + GAIN * (narrow @ last) - batch.moves

        at_output = np.clip(errors, -OUTLIER, OUTLIER) / len(errors)
        at_narrow = np.outer(at_output, last) * (narrow > 0)
        self._at_first.fill(0)
        _scatter(features, at_narrow @ second * (wide > 0), self._at_first)
        at_second = at_narrow.T @ wide
        return errors, Layers(self._at_first, at_second, at_narrow.sum(0), at_output @ narrow)


@kernel
def _list_features(boards: NDArray[np.int8], cards: Numbers, out: Numbers) -> None:
    """Each row gets a board's features, and ends with their count."""
    for n in range(len(boards)):
        board, row, count = boards[n], out[n], 2
        row[0], row[1] = foundations_feature(board, 0), foundations_feature(board, 1)
        for pile in range(PILES):
            count += pile_features(board, pile, cards, row[count:])
        row[-1] = count


@kernel
def _gather(features: Numbers, weights: NDArray[np.int8], sums: NDArray[np.int16]) -> None:
    for n in range(len(features)):
        for k in range(features[n, -1]):
            _add(sums[n], weights[features[n, k]])


@kernel
def _scatter(features: Numbers, slopes: Floats, out: Floats) -> None:
    for n in range(len(features)):
        for k in range(features[n, -1]):
            _add(out[features[n, k]], slopes[n])


@helper
def _add(total: NDArray[Any], part: NDArray[Any]) -> None:
    for unit in range(WIDE):
        total[unit] += part[unit]


@kernel
def _round(weights: Floats, whole: NDArray[np.int8]) -> None:
    limit, scale = np.float32(127 / SCALE), np.float32(SCALE)
    for n in range(len(weights)):
        weights[n] = max(-limit, min(weights[n], limit))
        whole[n] = np.int32(np.rint(weights[n] * scale))


@kernel
def _adam(weights: Floats, slopes: Floats, moments: Floats, rate: np.float32) -> None:
    mean, square, f = moments[0], moments[1], np.float32
    for n in range(len(weights)):
        slope = slopes[n] + f(1e-15)  # Keeps unused weights' moments out of the slow subnormals.
        mean[n] += f(0.1) * (slope - mean[n])
        square[n] += f(0.002) * (slope * slope - square[n])
        weights[n] -= rate * (mean[n] / (np.sqrt(square[n]) + f(1e-6)) + f(DECAY) * weights[n])
