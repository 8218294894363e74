"""Looks for a line shorter than a known one, with ever wider beams."""

import numpy as np

from little_spider.solver.kernels.beam import (
    BEAM,
    BEAM_BYTES,
    BYTES_PER_BEAM_NODE,
    FOUND,
    MAX_DEALING,
    Beam,
    add_beam_root,
    layers_at,
    search_beam,
    start_beam,
    write_line,
)
from little_spider.solver.kernels.board import is_dealing
from little_spider.solver.kernels.compiling import MIXER, array_at, as_int, helper, mix
from little_spider.solver.kernels.frontier import reset
from little_spider.solver.kernels.network import SHORT, Weights
from little_spider.solver.kernels.tree import PAUSED
from little_spider.solver.kernels.workspace import (
    NEW,
    SEARCHING,
    STARTING,
    WEIGHTS,
    WORKSPACE,
    Workspace,
)
from little_spider.solver.layout import FINISHED, WON

WIDTHS = np.array([50, 650, 1600, 7000])
CROWDING = 3
NOISE = 3  # for jobs other than the first, so that each finds lines of its own


def step(state: int, weights: int, arena: int) -> int:
    work: Workspace = array_at(state, 1, WORKSPACE)[0]
    message = work.message
    if message.phase == NEW:
        work.attempt, work.spent = -1, 0
        work.evaluator.head, work.evaluator.is_wide = SHORT, True
    elif not _search(work, array_at(weights, 1, WEIGHTS)[0], arena):
        return work.arena_bytes
    work.attempt += 1
    if work.attempt == len(WIDTHS) or work.spent >= message.position_limit:
        return FINISHED
    wanted = WIDTHS[work.attempt] + MAX_DEALING * is_dealing(message.roots[0])
    work.capacity = min(wanted, (message.memory_limit - BEAM_BYTES) // BYTES_PER_BEAM_NODE)
    work.arena_bytes = BEAM_BYTES + work.capacity * BYTES_PER_BEAM_NODE
    work.crowding, work.noise = CROWDING, NOISE if message.seed else 0
    work.seed = mix(MIXER, message.seed)
    reset(work.frontier, as_int(0))
    message.phase = STARTING
    return work.arena_bytes


@helper
def _search(work: Workspace, weights: Weights, arena: int) -> bool:
    """Do one slice of the planned beam, and say whether that ended it."""
    message, layers = work.message, layers_at(arena + BEAM_BYTES, work.capacity)
    beam: Beam = array_at(arena, 1, BEAM)[0]
    if message.phase == STARTING:
        message.phase = SEARCHING
        beam.width, beam.capacity = WIDTHS[work.attempt], work.capacity
        start_beam(beam, layers, message.length - 1)
        for root in range(message.root_count):
            add_beam_root(beam, layers, message.roots[root])
    status = search_beam(beam, layers, work, weights)
    if status == FOUND:
        message.outcome, message.length = WON, beam.depth + 1
        message.root = write_line(beam, layers, message.line)
    message.positions = work.spent + beam.positions
    if status == PAUSED and message.positions < message.position_limit:
        return False
    work.spent = message.positions
    return True
