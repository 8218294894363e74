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
from little_spider.solver.kernels.network import HEADS, TYPICAL
from little_spider.solver.kernels.vectors import NARROW, PAIRS, SCALE_BITS, WIDE, sum_rows
from little_spider.solver.kernels.workspace import WEIGHTS
from little_spider.solver.layout import CARDS, PILES

Floats = NDArray[np.float32]

SCALE = 2**SCALE_BITS
DECAY = 0.02
GAIN = 20  # moves for each unit of output, so that all layers can learn at one rate
OUTLIERS = np.array([8, 4], np.float32)  # for each head: an error of more moves pulls no harder


class Layers(NamedTuple):
    first: Floats
    second: Floats
    bias: Floats
    last: Floats

    @staticmethod
    def random(chance: np.random.Generator) -> "Layers":
        shapes = (FEATURES, WIDE), (HEADS, NARROW, WIDE), (HEADS, NARROW), (HEADS, NARROW)
        layers = map(chance.normal, [0] * len(shapes), (0.02, 0.1, 0.01, 0.2), shapes)
        return Layers(*(np.asarray(layer, np.float32) for layer in layers))

    @staticmethod
    def read(weights: bytes) -> "Layers":
        whole = np.frombuffer(weights, WEIGHTS)[0]
        first, second, bias, last = (whole[name] / np.float32(SCALE) for name in Layers._fields)
        return Layers(first, second.swapaxes(1, 2).reshape(HEADS, NARROW, WIDE), bias, last / GAIN)


class Network:
    """The first layer is used as it will be stored, in eight bits, so that the rest learn to live
    with its rounding."""

    def __init__(self, layers: Layers) -> None:
        self.layers = layers
        self._moments = [np.zeros((2, layer.size), np.float32) for layer in layers]
        self._at_first = np.zeros_like(layers.first)
        self._first = np.empty((FEATURES, WIDE), np.int8)
        _round(layers.first.ravel(), self._first.ravel())

    def rounded(self) -> bytes:
        """The weights as the solver reads them."""
        _, second, bias, last = self.layers
        paired = second.reshape(HEADS, NARROW, PAIRS, 2).swapaxes(1, 2)
        whole = np.round(np.concatenate([paired, bias, last * GAIN], axis=None) * SCALE)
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
        second, bias, last = self.layers.second.reshape(-1, WIDE), *map(np.ravel, self.layers[2:])
        features = np.empty((len(batch.boards), MAX_FEATURES + 1), np.int64)
        sums = np.empty((len(features), WIDE), np.int16)
        _gather(batch.boards, self._first, np.empty(CARDS, np.int64), features, sums)
        wide = np.maximum(sums, 0) * np.float32(1 / SCALE)
        is_own = batch.heads[:, None] == np.arange(HEADS).repeat(NARROW)
        narrow = np.maximum(wide @ second.T + bias, 0) * is_own
        errors = TYPICAL + GAIN * (narrow @ last) - batch.moves

        outliers = OUTLIERS[batch.heads]
        at_output = np.clip(errors, -outliers, outliers) / len(errors)
        at_narrow = np.outer(at_output, last) * (narrow > 0)
        self._at_first.fill(0)
        _scatter(features, at_narrow @ second * (wide > 0), self._at_first)
        at_second = at_narrow.T @ wide
        return errors, Layers(self._at_first, at_second, at_narrow.sum(0), at_output @ narrow)


@kernel
def _gather(
    boards: NDArray[np.int8],
    weights: NDArray[np.int8],
    cards: Numbers,
    features: Numbers,
    sums: NDArray[np.int16],
) -> None:
    """Each row of `features` gets a board's, and ends with their count."""
    for n in range(len(boards)):
        board, row, count = boards[n], features[n], 2
        row[0], row[1] = foundations_feature(board, 0), foundations_feature(board, 1)
        for pile in range(PILES):
            count += pile_features(board, pile, cards, row[count:])
        row[MAX_FEATURES] = count
        sum_rows(weights, row, count, sums[n])


@kernel
def _scatter(features: Numbers, slopes: Floats, out: Floats) -> None:
    for n in range(len(features)):
        for k in range(features[n, MAX_FEATURES]):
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
