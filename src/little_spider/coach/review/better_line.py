"""What a player could have done in place of a losing move, up to the point where it pays."""

from collections.abc import Sequence
from dataclasses import dataclass

from little_spider.coach.review.causes import Explanation
from little_spider.rules import Card, Home, Step
from little_spider.solver.result import Survey
from little_spider.strategy.techniques import Use, main_use, uses


@dataclass(frozen=True)
class BetterLine:
    """The start of a win, which ends by sending `card` home. If `was_ruled_out`, that card never
    gets there after the losing move. `use` is the technique that has most to do with the loss."""

    steps: Sequence[Step]
    card: Card | None
    was_ruled_out: bool
    use: Use | None


def better_line(win: Sequence[Step], losing: Step, why: Explanation, survey: Survey) -> BetterLine:
    """`win` starts from the same position as the losing move, and `survey` is of what follows
    that move."""
    homes = [n for n, step in enumerate(win) if isinstance(step.move, Home)]
    possible = survey.homed.union(*losing.after.foundations)
    gains = [n for n in homes if survey.moved is not None and win[n].card not in possible]
    line = win[: (gains or homes)[0] + 1]
    concerned = {losing.card, *why.cards, why.other}
    bearing = [use for use in uses(line) if use.card in concerned]
    use = min(bearing, key=lambda use: use.technique.order, default=None) or main_use(line)
    return BetterLine(line, line[-1].card, bool(gains), use or next(uses(line), None))
