"""Which searches are tried, and in what order."""

from itertools import count

from little_spider.solver.packing import VIEWS
from little_spider.solver.searching import UNKNOWN, Beam, Outcome, Searcher

FIRST_SEARCH = 30_000
GROWTH, MOST_GROWTH = 1.6, 20
# Positions for each unit of width, and crowding. The deals that resist a plain beam mostly fall to
# a narrow one that shuns crowded plateaus.
STYLES = ((3000, 6), (20_000, 24), (1500, 14))
SHORTENING_WIDTHS = (64, 256, 1024)
SHORTENING_CROWDING = 4
POSITIONS_PER_WIDTH = 600  # enough for one sweep


def decide(searcher: Searcher, worker: int) -> Outcome:
    """Search afresh, each time with more room, another style and another view, until one search
    is decisive. The time to a win is heavy-tailed, so fresh starts beat one long search."""
    for attempt in count():
        if searcher.budget.is_over:
            break
        positions = int(FIRST_SEARCH * GROWTH ** min(attempt, MOST_GROWTH))
        per_width, crowding = STYLES[(attempt + worker) % len(STYLES)]
        view = (attempt + 3 * worker) % VIEWS
        if (outcome := searcher.backward(positions // 16)) != UNKNOWN:
            return outcome
        beam = Beam(positions, max(positions // per_width, 8), crowding, view)
        if (outcome := searcher.forward(beam)) != UNKNOWN:
            return outcome
    return UNKNOWN


def shorten(searcher: Searcher, worker: int, win: Outcome) -> Outcome:
    """Look for a shorter line with ever wider beams."""
    for attempt, width in enumerate(SHORTENING_WIDTHS):
        beam = Beam(
            width * POSITIONS_PER_WIDTH,
            width,
            SHORTENING_CROWDING,
            (attempt + 3 * worker + 1) % VIEWS,
        )
        if (shorter := searcher.forward(beam, longest=len(win.line) - 1)) != UNKNOWN:
            win = shorter
    return win
