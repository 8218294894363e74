"""Finds the moves that cost a game most. It is an estimate, from how far a model that plays by the
principles gets after each move. `lab.costs` checks it against other models' results."""

from collections import defaultdict
from itertools import islice, pairwise

from little_spider.coach.answers import CostlyMove, CostlyMoves
from little_spider.coach.backend import Level
from little_spider.coach.breaches import (
    MAX_COSTLY_MOVES,
    alternatives,
    breaches,
    cards_at_issue,
)
from little_spider.coach.detours import rejoin
from little_spider.coach.inference import infer
from little_spider.coach.inquiry import Inquiry, Pending
from little_spider.coach.timeline import Timeline
from little_spider.rules import Position, Step
from little_spider.rules.steps import take_back

MAX_SUSPECTS = 5
MAX_ALTERNATIVES = 3
# In the share of the cards that go home. A smaller one may well be chance.
MIN_GAIN = 0.2


def costly_moves(inquiry: Inquiry, timeline: Timeline) -> CostlyMoves:
    """Of those made before the game is known to be lost."""
    lost = infer(inquiry.knowledge, timeline).lost
    played = {
        n: it for n, it in timeline.one_way_steps().items() if n < lost and not it.after.is_won
    }
    stages = [step.before for step in played.values()][:1] + [it.after for it in played.values()]
    if search := _try_out(inquiry, stages):
        return CostlyMoves(search=search)
    progress = defaultdict(float, inquiry.knowledge.progress)
    falls = {
        n: progress[a] - progress[b] for n, (a, b) in zip(played, pairwise(stages), strict=True)
    }
    options = {
        n: _options(played[n])
        for n in sorted(falls, key=falls.__getitem__, reverse=True)[:MAX_SUSPECTS]
    }
    if search := _try_out(inquiry, [it.after for others in options.values() for it in others]):
        return CostlyMoves(search=search)
    gains = [
        (progress[it.after] - progress[played[n].after], n, it)
        for n in options
        for it in options[n]
    ]
    found: dict[int, CostlyMove] = {}
    for gain, number, better in sorted(gains, key=lambda entry: -entry[0]):
        if gain < MIN_GAIN or len(found) == MAX_COSTLY_MOVES:
            break
        if number in found:
            continue
        if search := _look_at(inquiry, better):
            return CostlyMoves(search=search)
        # A move is not called better if it loses, or is undecided where the other kept the win.
        step, verdict = played[number], inquiry.knowledge.verdict
        if verdict(better.after) in ("winnable", verdict(step.after)):
            principle = next(iter(breaches(step, better)))
            cards = cards_at_issue(principle, step, better)
            found[number] = CostlyMove(number, better.move, principle.name, cards)
    return CostlyMoves(tuple(found[number] for number in sorted(found)))


def _options(step: Step) -> list[Step]:
    return list(islice((it for it in alternatives(step) if breaches(step, it)), MAX_ALTERNATIVES))


def _try_out(inquiry: Inquiry, positions: list[Position]) -> Pending:
    untried = next(
        (it for it in positions if not inquiry.knowledge.was_searched(it, Level.TRIALS)), None
    )
    return inquiry.search("costs", untried, Level.TRIALS) if untried else None


def _look_at(inquiry: Inquiry, step: Step) -> Pending:
    """The quick search for a verdict after the step, unless none is needed."""
    if back := take_back(step.move, step.after):
        inquiry.knowledge.note_step(Step(step.after, back, step.before))
    if inquiry.verdict(step.after) == "unknown":
        rejoin(inquiry.knowledge, step.before, step.after)
    is_known = inquiry.verdict(step.after) != "unknown"
    return None if is_known else inquiry.search("costs", step.after, Level.QUICK)
