"""The search for a shorter line: a beam, which keeps the best positions of each depth and forgets
the rest. It tells positions apart by a hash, and so proves nothing when it fails.

A wide beam can afford some risk of losing, so it uses the network's SHORT head. To the estimate it
adds a cost for the moves that are sure to be needed: one for each card, and one for each detour.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from little_spider.solver.kernels.beam_node import (
    BEAM_NODE,
    BeamNode,
    index_piles,
    key_after,
    make_child,
)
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
    as_int,
    bucket,
    field,
    helper,
    mix,
    record_type,
)
from little_spider.solver.kernels.detours import change_in_detours, count_detours
from little_spider.solver.kernels.forward import plateau_change
from little_spider.solver.kernels.frontier import COSTS, crowding, crowding_so_far
from little_spider.solver.kernels.history import History, forget, recall, remember
from little_spider.solver.kernels.network import Weights, estimate, focus_on
from little_spider.solver.kernels.tree import EXHAUSTED, PAUSED, SLICE
from little_spider.solver.kernels.workspace import Workspace
from little_spider.solver.layout import HOME

MAX_DEPTH = 200
MAX_DEALING = 2048  # Positions with a stock have no estimate, so this many more of them are kept.
CANDIDATES_PER_NODE = 16
HASHES_PER_NODE = 16
FOUND = 1
CARD, DETOUR = 5, 2  # their costs, in the network's points
MARGIN = 3  # A move is estimated only if it is expected to beat the cutoff by this many points.


class Beam:
    width: int
    capacity: int  # of a layer
    longest: int  # No line of more moves is wanted.
    depth: int
    size: int  # of the layer at that depth
    expanded: int
    candidates: int
    positions: int  # expanded or estimated
    cutoff: int  # A candidate that costs more cannot enter the next layer.
    within: int  # how many estimated candidates cost no more than that
    counts: NDArray[np.int32] = field(np.int32, COSTS)  # of the candidates with each cost
    history: History = field(History)


class Candidate:
    origin: int = field(np.int32)  # the parent's place in its layer, times 256, plus the move
    cost: int = field(np.int16)
    plateau: int = field(np.uint16)
    estimate: int = field(np.int16)
    detours: int = field(np.int16)


class Layers(NamedTuple):
    nodes: Sequence[BeamNode]  # two layers: the one that is being expanded, and the next
    candidates: Sequence[Candidate]
    hashes: NDArray[np.uint16]
    origins: NDArray[np.int32]  # each chosen candidate's origin, by depth and place in its layer


BEAM, CANDIDATE = record_type(Beam), record_type(Candidate)
BEAM_BYTES, CANDIDATES_BYTES = BEAM.itemsize, CANDIDATES_PER_NODE * CANDIDATE.itemsize
NODES_BYTES, HASHES_BYTES = 2 * BEAM_NODE.itemsize, 2 * HASHES_PER_NODE
BYTES_PER_BEAM_NODE = NODES_BYTES + CANDIDATES_BYTES + HASHES_BYTES + 4 * MAX_DEPTH


@helper
def layers_at(arena: int, capacity: int) -> Layers:
    """The layers in an arena of `capacity * BYTES_PER_BEAM_NODE`."""
    candidates = arena + NODES_BYTES * capacity
    hashes = candidates + CANDIDATES_BYTES * capacity
    return Layers(
        array_at(arena, 2 * capacity, BEAM_NODE),
        array_at(candidates, CANDIDATES_PER_NODE * capacity, CANDIDATE),
        array_at(hashes, HASHES_PER_NODE * capacity, np.uint16),
        array_at(hashes + HASHES_BYTES * capacity, MAX_DEPTH * capacity, np.int32),
    )


@helper
def start_beam(beam: Beam, layers: Layers, longest: int) -> None:
    beam.longest = min(longest, MAX_DEPTH)
    beam.depth = beam.size = beam.expanded = beam.positions = 0
    _clear_candidates(beam)
    forget(beam.history)
    for slot in range(len(layers.hashes)):
        layers.hashes[slot] = 0


@helper
def _clear_candidates(beam: Beam) -> None:
    beam.candidates, beam.within, beam.cutoff = 0, 0, COSTS - 1
    for cost in range(COSTS):
        beam.counts[cost] = 0


@helper
def add_beam_root(beam: Beam, layers: Layers, board: Board) -> None:
    root = layers.nodes[beam.size]
    copy(board, root.board)
    index_piles(root)
    root.plateau, root.estimate, root.detours = 0, 0, count_detours(board)
    beam.size += 1


@helper
def search_beam(beam: Beam, layers: Layers, work: Workspace, weights: Weights) -> int:
    """Search on for one slice. If it returns FOUND, the first candidate is the winning move."""
    for _ in range(SLICE):
        is_full = beam.candidates + MAX_MOVES > len(layers.candidates)
        if beam.expanded == beam.size or is_full:
            _select(beam, layers)
        if not beam.size:
            return EXHAUSTED
        if _expand(beam, layers, work, weights):
            return FOUND
        beam.expanded += 1
        beam.positions += 1
    return PAUSED


@helper
def _expand(beam: Beam, layers: Layers, work: Workspace, weights: Weights) -> bool:
    parent = layers.nodes[beam.depth % 2 * beam.capacity + beam.expanded]
    board, after, cards = parent.board, work.board, cards_left(parent.board)
    has_stock = is_in_focus = is_dealing(board)
    is_estimated = beam.depth > 0 and not has_stock
    for n in range(list_moves(board, work.moves)):
        move = work.moves[n]
        left, plateau = cards - (move & 15 == HOME), parent.plateau ^ plateau_change(board, move)
        if has_stock:
            copy(board, after)
            play(after, move)
            detours = count_detours(after)
        else:
            detours = parent.detours + change_in_detours(board, parent.piles, move)
        cost = CARD * left + DETOUR * detours
        if beam.depth + 1 + left + detours > beam.longest:
            continue
        if is_estimated and _seems_too_costly(beam, work, parent, move, cost, plateau):
            continue
        added = layers.candidates[beam.candidates if left else 0]
        added.origin, added.cost = beam.expanded * 256 + move, 0
        if not left:
            return True
        if not _is_new(layers, hash_of(after) if has_stock else key_after(parent, move)):
            continue
        copy(board, after)
        play(after, move)
        if loses_closing_card(after, move):
            continue
        added.plateau, added.detours = plateau, detours
        if not is_dealing(after):
            if not is_in_focus:
                focus_on(work.evaluator, weights, board)
                is_in_focus = True
            added.estimate = estimate(work.evaluator, weights, board, move, after)
            if is_estimated:
                remember(beam.history, board, move, as_int(added.estimate - parent.estimate))
            cost += added.estimate + crowding(work.frontier, plateau, work.crowding)
            cost += bucket(mix(work.seed, beam.positions), work.noise)
            added.cost = max(1, min(cost, COSTS - 1))
            beam.positions += 1
        _offer(beam, as_int(added.cost))
    return False


@helper
def _seems_too_costly(
    beam: Beam, work: Workspace, parent: BeamNode, move: int, cost: int, plateau: int
) -> bool:
    """Whether the move would miss the cutoff, if it changed the estimate as it last did."""
    cost += parent.estimate + recall(beam.history, parent.board, move)
    return cost + crowding_so_far(work.frontier, plateau, work.crowding) + MARGIN > beam.cutoff


@helper
def _is_new(layers: Layers, key: np.uint64) -> bool:
    slot = bucket(key, len(layers.hashes))
    is_new = layers.hashes[slot] != np.uint16(key)
    layers.hashes[slot] = np.uint16(key)
    return bool(is_new)


@helper
def _offer(beam: Beam, cost: int) -> None:
    """Keep the newest candidate, if it may be among the best."""
    if cost <= beam.cutoff:
        beam.candidates += 1
        beam.counts[cost] += 1
        beam.within += cost > 0
        while beam.within - beam.counts[beam.cutoff] >= beam.width:
            beam.within -= beam.counts[beam.cutoff]
            beam.cutoff -= 1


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
        place = as_int(beam.counts[candidate.cost])
        if place < size:
            beam.counts[candidate.cost] += 1
            node = layers.nodes[new + place]
            make_child(layers.nodes[old + (candidate.origin >> 8)], candidate.origin & 255, node)
            node.plateau, node.estimate = candidate.plateau, candidate.estimate
            node.detours = candidate.detours
            layers.origins[beam.depth * beam.capacity + place] = candidate.origin
    beam.depth, beam.size, beam.expanded = beam.depth + 1, size, 0
    _clear_candidates(beam)


@helper
def write_line(beam: Beam, layers: Layers, line: NDArray[np.uint8]) -> int:
    """Write the `beam.depth + 1` moves that were found, and return the root that they start at."""
    origin = as_int(layers.candidates[0].origin)
    for depth in range(beam.depth, -1, -1):
        line[depth] = origin & 255
        if depth:
            origin = as_int(layers.origins[(depth - 1) * beam.capacity + (origin >> 8)])
    return origin >> 8
