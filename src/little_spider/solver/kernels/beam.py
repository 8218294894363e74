"""The search for a shorter line: a plain beam, which keeps the best positions of each depth and
forgets the rest. It tells positions apart by a hash, and so proves nothing when it fails."""

from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from little_spider.solver.kernels.board import (
    MAX_MOVES,
    Board,
    cards_left,
    copy,
    hash_of,
    is_dealing,
    list_moves,
    loses_closing_card,
    play,
)
from little_spider.solver.kernels.compiling import (
    array_at,
    below,
    field,
    helper,
    mix,
    record_type,
    wide,
)
from little_spider.solver.kernels.forward import plateau_change
from little_spider.solver.kernels.frontier import COSTS, crowding
from little_spider.solver.kernels.network import Weights, estimate, focus_on
from little_spider.solver.kernels.tree import EXHAUSTED, NODE, NODE_BYTES, PAUSED, SLICE, Nodes
from little_spider.solver.kernels.workspace import Workspace

MAX_DEPTH = 200
MAX_DEALING = 2048  # positions with a stock, which cannot be estimated and come on top of the width
CANDIDATES_PER_NODE = 16
HASHES_PER_NODE = 32
FOUND = 1


class Beam:
    width: int = field(np.int64)
    capacity: int = field(np.int64)  # of a layer
    longest: int = field(np.int64)
    depth: int = field(np.int64)
    size: int = field(np.int64)  # of the layer at that depth
    expanded: int = field(np.int64)
    candidates: int = field(np.int64)
    estimated: int = field(np.int64)
    counts: NDArray[np.int32] = field(np.int32, COSTS)  # of the candidates with each cost


class Candidate:
    way: int = field(np.int32)  # the parent's place in its layer, times 256, plus the move
    cost: int = field(np.int16)
    plateau: int = field(np.uint16)


class Candidates(Protocol):
    def __getitem__(self, index: int) -> Candidate: ...
    def __len__(self) -> int: ...


class Layers(NamedTuple):
    nodes: Nodes  # two layers, which take turns
    candidates: Candidates
    hashes: NDArray[np.uint32]
    ways: NDArray[np.int32]  # for each depth and place, as in a candidate


BEAM, CANDIDATE = record_type(Beam), record_type(Candidate)
BEAM_BYTES = BEAM.itemsize
BYTES_PER_PLACE = 2 * NODE_BYTES + 8 * CANDIDATES_PER_NODE + 4 * (HASHES_PER_NODE + MAX_DEPTH)


@helper
def layers_at(arena: int, capacity: int) -> Layers:
    """The layers in an arena of `capacity * BYTES_PER_PLACE`."""
    candidates = arena + 2 * NODE_BYTES * capacity
    hashes = candidates + 8 * CANDIDATES_PER_NODE * capacity
    return Layers(
        array_at(arena, 2 * capacity, NODE),
        array_at(candidates, CANDIDATES_PER_NODE * capacity, CANDIDATE),
        array_at(hashes, HASHES_PER_NODE * capacity, np.uint32),
        array_at(hashes + 4 * HASHES_PER_NODE * capacity, MAX_DEPTH * capacity, np.int32),
    )


@helper
def start_beam(beam: Beam, layers: Layers, longest: int) -> None:
    beam.longest = min(longest, MAX_DEPTH)
    beam.depth = beam.size = beam.expanded = beam.candidates = beam.estimated = 0
    for slot in range(len(layers.hashes)):
        layers.hashes[slot] = 0
    for cost in range(COSTS):
        beam.counts[cost] = 0


@helper
def add_beam_root(beam: Beam, layers: Layers, board: Board) -> None:
    root = layers.nodes[beam.size]
    copy(board, root.board)
    root.plateau = 0
    beam.size += 1


@helper
def search_beam(beam: Beam, layers: Layers, work: Workspace, weights: Weights) -> int:
    """Search on for one slice. With FOUND, the first candidate wins."""
    for _ in range(SLICE):
        is_full = beam.candidates + MAX_MOVES > len(layers.candidates)
        if beam.expanded == beam.size or is_full:
            _select(beam, layers)
        if not beam.size:
            return EXHAUSTED
        if _expand(beam, layers, work, weights):
            return FOUND
        beam.expanded += 1
    return PAUSED


@helper
def _expand(beam: Beam, layers: Layers, work: Workspace, weights: Weights) -> bool:
    parent = layers.nodes[beam.depth % 2 * beam.capacity + beam.expanded]
    board, after = parent.board, work.board
    if not is_dealing(board):
        focus_on(work.evaluator, weights, board)
    for n in range(list_moves(board, work.moves)):
        move = work.moves[n]
        copy(board, after)
        play(after, move)
        left = cards_left(after)
        if beam.depth + 1 + left > beam.longest or loses_closing_card(after, move):
            continue
        if not left:
            layers.candidates[0].way = beam.expanded * 256 + move
            return True
        key = hash_of(after)
        slot = below(key, len(layers.hashes))
        if layers.hashes[slot] == np.uint32(key):
            continue
        layers.hashes[slot] = np.uint32(key)
        plateau, cost = parent.plateau ^ plateau_change(board, move), 0
        if not is_dealing(after):
            cost = estimate(work.evaluator, weights, board, move, after)
            cost += crowding(work.frontier, plateau, work.crowding)
            cost += below(mix(work.seed, slot), work.noise)
            cost = max(1, min(cost, COSTS - 1))
        candidate = layers.candidates[beam.candidates]
        candidate.way, candidate.cost, candidate.plateau = beam.expanded * 256 + move, cost, plateau
        beam.counts[cost] += 1
        beam.candidates += 1
        beam.estimated += 1
    return False


@helper
def _select(beam: Beam, layers: Layers) -> None:
    """Make the next layer of the cheapest candidates, by a counting sort."""
    size = min(beam.candidates, beam.counts[0] + beam.width, beam.capacity)
    place = 0
    for cost in range(COSTS):
        beam.counts[cost], place = place, place + beam.counts[cost]
    old, new = beam.depth % 2 * beam.capacity, (beam.depth + 1) % 2 * beam.capacity
    for n in range(beam.candidates):
        candidate = layers.candidates[n]
        place = wide(beam.counts[candidate.cost])
        if place < size:
            beam.counts[candidate.cost] += 1
            node = layers.nodes[new + place]
            copy(layers.nodes[old + (candidate.way >> 8)].board, node.board)
            play(node.board, candidate.way & 255)
            node.plateau = candidate.plateau
            layers.ways[beam.depth * beam.capacity + place] = candidate.way
    for cost in range(COSTS):
        beam.counts[cost] = 0
    beam.depth, beam.size, beam.expanded, beam.candidates = beam.depth + 1, size, 0, 0


@helper
def write_line(beam: Beam, layers: Layers, line: NDArray[np.uint8]) -> int:
    """Write the `beam.depth + 1` moves that were found, and return the root that they start at."""
    way = wide(layers.candidates[0].way)
    for depth in range(beam.depth, -1, -1):
        line[depth] = way & 255
        if depth:
            way = wide(layers.ways[(depth - 1) * beam.capacity + (way >> 8)])
    return way >> 8
