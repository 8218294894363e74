"""Finds where on a timeline the game was lost, and why."""

from dataclasses import replace

from little_spider.coach.answers import Reason, Review, Span
from little_spider.coach.backend import Level
from little_spider.coach.review.causes import Cause, Explanation, explain, needs_survey
from little_spider.coach.verdicts.propagation import Bounds, infer
from little_spider.coach.verdicts.searches import Inquiry, Pending
from little_spider.players.fair import fair_move
from little_spider.rules import Position, Step, has_no_closing_card
from little_spider.rules.timeline import Timeline
from little_spider.solver.result import Survey


def review(inquiry: Inquiry, timeline: Timeline, *, explains: bool) -> Review:
    bounds = infer(inquiry.knowledge, timeline)
    spans = (
        Span(0, bounds.winnable, "winnable"),
        Span(bounds.winnable + 1, bounds.lost - 1, "unknown"),
        Span(bounds.lost, len(timeline.moves), "unwinnable"),
    )
    found = Review(
        tuple(span for span in spans if span.first <= span.last),
        reason=next(map(reason_at_a_glance, timeline.positions[bounds.lost :]), None),
        uses_stock=bool(timeline.positions[0].stock),
    )
    if not (number := found.losing_move):
        search, running = _narrow(inquiry, timeline, bounds), inquiry.running("review")
        return replace(found, search=search, has_looked=not running or running.level == Level.LONG)
    step = timeline.step(number)
    found = replace(found, better=next(inquiry.knowledge.line(step.before)).move)
    if not explains:
        return found
    return (_luck if step.before.stock else _reason)(inquiry, step, found)


def reason_at_a_glance(position: Position) -> Reason | None:
    return "no_closing_card" if has_no_closing_card(position) else None


def _narrow(inquiry: Inquiry, timeline: Timeline, bounds: Bounds) -> Pending:
    """The next search: quick ones that halve the undecided stretch, and then longer ones at its two
    ends."""
    knowledge, running = inquiry.knowledge, inquiry.running("review")
    if running and running.position in timeline.positions[bounds.winnable + 1 : bounds.lost]:
        return running.result
    plateaus = [
        timeline.positions[point]
        for point in range(bounds.winnable + 1, bounds.lost)
        if point == 0 or not timeline.way_back(point)
    ]
    if untried := [start for start in plateaus if not knowledge.searches(start)]:
        return inquiry.decide("review", untried[len(untried) // 2], 0)
    return inquiry.decide_any("review", plateaus[:1] + plateaus[-1:])


def _reason(inquiry: Inquiry, step: Step, found: Review) -> Review:
    # The better move should not be the start of a long way round.
    is_rough = step.before in inquiry.knowledge.rough
    search = inquiry.search("review", step.before, Level.HINT) if is_rough else None
    if not search and needs_survey(step):
        search = inquiry.search("review", step.after, Level.SURVEY)
    if search:
        return replace(found, search=search)
    survey = inquiry.knowledge.surveys.get(step.after, Survey())
    return replace(found, explanation=explain(step, survey))


def _luck(inquiry: Inquiry, step: Step, found: Review) -> Review:
    """A move made with cards unseen is judged by what fair play would have come to."""
    dealt = step.before
    while dealt.stock:
        dealt = dealt.play(fair_move(dealt))
    if search := inquiry.decide_any("review", [dealt]):
        return replace(found, search=search)
    match inquiry.verdict(dealt):
        case "winnable":
            explanation = Explanation(Cause.AGAINST_THE_ODDS)
            return replace(found, explanation=explanation, better=fair_move(step.before))
        case "unwinnable":
            return replace(found, explanation=Explanation(Cause.BAD_LUCK))
    return replace(found, explanation=Explanation(Cause.EXHAUSTED))
