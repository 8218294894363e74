"""Which search has the next turn at deciding a position, and with how much room.

The time to a win is heavy-tailed, so many fresh starts beat one long search. A loss takes one
search with room for all that it can reach, so for some styles the room grows fast. Each style has a
first turn, in order. After that the turn goes to the one that is furthest behind its share.
"""

import numpy as np

from little_spider.solver.kernels.board import is_dealing
from little_spider.solver.kernels.compiling import MIXER, below, helper, mix, wide
from little_spider.solver.kernels.frontier import BEST_FIRST, reset
from little_spider.solver.kernels.tree import BYTES_PER_NODE, EXTRA_BYTES
from little_spider.solver.kernels.workspace import MAX_STYLES, Workspace
from little_spider.solver.layout import (
    BACKWARD,
    FORWARD,
    NO_WRAP,
    RELAXED,
    RELAXED_BACKWARD,
    RELAXED_FORWARD,
    VARIANT,
)

MIN_CAPACITY, MAX_CAPACITY = 128, 1 << 30  # The least has room for the roots and one's moves.
MISLED = 4  # Where the network misleads, the forward searches' shares are divided by this.

# ROOM is that of the first turn, and grows by GROWTH hundredths with each.
KIND, WIDTH, CROWDING, LIKENESS, NOISE, ROOM, GROWTH, SHARE = range(8)
STYLES = np.array(
    [
        (FORWARD, BEST_FIRST, 2, 2, 2, 3000, 3, 4),
        (BACKWARD, 12, 0, 60, 60, 400, 200, 4),
        (FORWARD, BEST_FIRST, 0, 4, 4, 6000, 3, 14),
        (BACKWARD, BEST_FIRST, 0, 120, 40, 9000, 6, 24),
        (RELAXED_BACKWARD, BEST_FIRST, 0, 0, 0, 1500, 400, 4),
        (RELAXED_FORWARD, BEST_FIRST, 0, 0, 0, 8000, 400, 28),
        (FORWARD, BEST_FIRST, 1, 3, 8, 4000, 3, 7),
        (FORWARD, 2, 4, 4, 4, 5000, 100, 7),
    ]
)
assert len(STYLES) <= MAX_STYLES


@helper
def start_schedule(work: Workspace) -> None:
    """Jobs with other seeds than zero take their first turns in another order."""
    message = work.message
    work.attempt, work.spent, work.kinds = 0, 0, message.options or FORWARD
    if message.root_count > 1 or is_dealing(message.roots[0]):
        work.kinds = FORWARD
    for style in range(len(STYLES)):
        work.rooms[style] = STYLES[style, ROOM]
        work.used[style] = below(mix(mix(MIXER, message.seed), style), 100 * (message.seed != 0))


@helper
def plan_search(work: Workspace) -> None:
    message, style = work.message, _next_style(work)
    affordable = min((message.memory_limit - EXTRA_BYTES) // BYTES_PER_NODE, MAX_CAPACITY)
    room = min(work.rooms[style], affordable)
    work.rooms[style] = room + room * STYLES[style, GROWTH] // 100
    work.used[style] += room
    work.kind = STYLES[style, KIND]
    if work.kind & RELAXED and room == affordable:
        work.kinds &= ~work.kind  # It has no noise, so another turn would be the same.
    work.capacity = max(MIN_CAPACITY, min(room, message.position_limit - work.spent))
    work.arena_bytes = work.capacity * BYTES_PER_NODE + EXTRA_BYTES
    work.crowding, work.likeness = STYLES[style, CROWDING], STYLES[style, LIKENESS]
    work.noise, work.seed = STYLES[style, NOISE], mix(mix(MIXER, message.seed), work.attempt)
    work.attempt += 1
    reset(work.frontier, STYLES[style, WIDTH])


@helper
def _next_style(work: Workspace) -> int:
    # The network has learnt a game in which ranks wrap. Without that it is a poor guide.
    is_misled = work.message.roots[0, VARIANT] == NO_WRAP
    best, least = wide(0), 1 << 62
    for style in range(len(STYLES)):
        kind = STYLES[style, KIND]
        used = work.used[style] * (MISLED if is_misled and kind == FORWARD else 1)
        if kind & work.kinds and used // STYLES[style, SHARE] < least:
            best, least = style, used // STYLES[style, SHARE]
    return best
