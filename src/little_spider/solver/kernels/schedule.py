"""Which search has the next turn at deciding a position, and with how much room.

The time to a win is heavy-tailed, so many fresh starts beat one long search. A loss takes one
search with room for all that it can reach, so for some styles the room grows fast. The first style
has the first turn. Each later turn goes to the style that it would leave furthest behind its share.
"""

from typing import NamedTuple

import numpy as np

from little_spider.solver.kernels.board import is_dealing
from little_spider.solver.kernels.compiling import MIXER, as_int, bucket, helper, mix
from little_spider.solver.kernels.frontier import BEST_FIRST, reset
from little_spider.solver.kernels.network import SAFE, SHORT
from little_spider.solver.kernels.tree import BYTES_PER_NODE, EXTRA_BYTES
from little_spider.solver.kernels.workspace import MAX_STYLES, Workspace
from little_spider.solver.layout import (
    BACKWARD,
    FORWARD,
    RELAXED,
    RELAXED_BACKWARD,
    RELAXED_FORWARD,
)

MIN_CAPACITY, MAX_CAPACITY = 128, 1 << 30  # The least holds the roots and the moves of one.


class Style(NamedTuple):
    """A kind of search, with the settings of its turns."""

    kind: int
    share: int  # of all positions, against the other styles' shares
    room: int  # the positions that its first turn may hold
    growth: int  # how many per cent more each turn may hold than the last
    noise: int = 0  # each cost is raised by a random amount below this
    likeness: int = 0  # the cost of having the same ranks on top as earlier positions
    crowding: int = 0  # the cost of sharing a plateau with earlier positions
    width: int = BEST_FIRST  # see `frontier`
    greed: int = 0  # the cost of each card that is not home, on top of the network's estimate
    head: int = SAFE  # of the network
    to_waypoint: bool = False  # see `deciding`


KIND, SHARE, ROOM, GROWTH, NOISE, LIKENESS, CROWDING, WIDTH, GREED, HEAD, TO_WAYPOINT = range(11)
STYLES = np.array(
    [
        # This one is in a hurry, and wins nine in ten of the deals that can be won.
        Style(
            FORWARD,
            share=2,
            room=3000,
            growth=3,
            noise=2,
            likeness=2,
            crowding=2,
            greed=6,
            head=SHORT,
        ),
        Style(BACKWARD, share=5, room=500, growth=200, noise=2, likeness=10),
        Style(FORWARD, share=16, room=4000, growth=3, noise=4, likeness=8, greed=3),
        Style(BACKWARD, share=45, room=12_000, growth=5, noise=2, likeness=10),
        Style(BACKWARD, share=12, room=12_000, growth=3, noise=2, likeness=10, to_waypoint=True),
        Style(RELAXED_BACKWARD, share=6, room=1500, growth=400),
        Style(RELAXED_FORWARD, share=4, room=4000, growth=400),
        Style(FORWARD, share=7, room=5000, growth=100, noise=4, likeness=8, crowding=4, width=2),
        # This one soon leaves a plateau, so it gets away from an opening that only looks good.
        Style(FORWARD, share=6, room=10_000, growth=20, noise=8, likeness=16, crowding=20, greed=2),
    ]
)
assert len(STYLES) <= MAX_STYLES


@helper
def start_schedule(work: Workspace) -> None:
    """With a seed other than zero, every style starts with a turn, in a random order. So parallel
    jobs differ."""
    message = work.message
    work.attempt, work.spent, work.opening, work.kinds = 0, 0, 0, message.options or FORWARD
    if message.root_count > 1 or is_dealing(message.roots[0]):
        work.kinds = FORWARD
    for style in range(len(STYLES)):
        work.rooms[style] = STYLES[style, ROOM]
        work.used[style] = work.rooms[style] if style else 0
        if message.seed:
            work.used[style] = bucket(mix(mix(MIXER, message.seed), style), as_int(100))


@helper
def plan_search(work: Workspace) -> None:
    message, style = work.message, _next_style(work)
    affordable = min((message.memory_limit - EXTRA_BYTES) // BYTES_PER_NODE, MAX_CAPACITY)
    room = min(work.rooms[style], affordable)
    work.rooms[style] = room + room * STYLES[style, GROWTH] // 100
    work.used[style] += work.rooms[style]
    work.kind = STYLES[style, KIND]
    if work.kind & RELAXED and room == affordable:
        work.kinds &= ~work.kind  # It has no noise, so another turn would be the same.
    work.capacity = max(MIN_CAPACITY, min(room, message.position_limit - work.spent))
    work.arena_bytes = work.capacity * BYTES_PER_NODE + EXTRA_BYTES
    work.crowding, work.likeness = STYLES[style, CROWDING], STYLES[style, LIKENESS]
    work.noise, work.seed = STYLES[style, NOISE], mix(mix(MIXER, message.seed), work.attempt)
    work.greed, work.evaluator.head = STYLES[style, GREED], STYLES[style, HEAD]
    work.skipped = work.opening * STYLES[style, TO_WAYPOINT]
    work.attempt += 1
    reset(work.frontier, STYLES[style, WIDTH])


@helper
def _next_style(work: Workspace) -> int:
    best, least = as_int(0), 1 << 62
    for style in range(len(STYLES)):
        used = work.used[style] // STYLES[style, SHARE]
        if STYLES[style, KIND] & work.kinds and used < least:
            best, least = style, used
    return best
