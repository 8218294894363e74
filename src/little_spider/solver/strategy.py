"""Which searches are tried, and in what order."""

from itertools import count

from little_spider.solver.packing import VIEWS
from little_spider.solver.searching import UNKNOWN, Beam, Outcome, Searcher

FIRST_SEARCH = 30_000
SHORTENING_WIDTHS = (64, 256, 1024)
SHORTENING_CROWDING = 6
POSITIONS_PER_WIDTH = 600  # enough for one sweep


def decide(searcher: Searcher, worker: int, largest: int) -> Outcome:
    """Search afresh, each time with more room and another view, until one search is decisive."""
    for attempt in count():
        if searcher.budget.is_over:
            break
        positions = min(FIRST_SEARCH * 3 ** min(attempt, 20), largest)
        beam = Beam(positions, positions // 4000 + 1, 8, (attempt + 3 * worker) % VIEWS)
        if (outcome := searcher.backward(positions // 16)) != UNKNOWN:
            return outcome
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
