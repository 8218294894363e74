"""Finds where on a timeline the game was lost, and why."""

from dataclasses import replace

from little_spider.coach.answers import Reason, Review, Span
from little_spider.coach.backend import Level
from little_spider.coach.review.better_line import better_line
from little_spider.coach.review.causes import Cause, Explanation, explain, needs_survey
from little_spider.coach.verdicts.propagation import Bounds, propagate
from little_spider.coach.verdicts.searches import NextSearch, Searches, Subject
from little_spider.players.fair import fair_move
from little_spider.rules import Position, Step, has_no_closing_card
from little_spider.rules.timeline import Timeline
from little_spider.solver.result import Survey


def review(
    searches: Searches, subject: Subject, timeline: Timeline, *, explains: bool = True
) -> Review:
    bounds = propagate(searches.known, timeline)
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
        search, running = _narrow(searches, subject, timeline, bounds), searches.running(subject)
        return replace(found, search=search, has_looked=not running or running.level == Level.LONG)
    step = timeline.step(number)
    found = replace(found, better=next(searches.known.line(step.before)).move)
    if not explains:
        return found
    return (_explain_with_stock if step.before.stock else _explain)(searches, subject, step, found)


def reason_at_a_glance(position: Position) -> Reason | None:
    return "no_closing_card" if has_no_closing_card(position) else None


def _narrow(searches: Searches, subject: Subject, timeline: Timeline, bounds: Bounds) -> NextSearch:
    """The next search: quick ones that halve the undecided stretch, and then longer ones at its two
    ends."""
    known, running = searches.known, searches.running(subject)
    if running and running.position in timeline.positions[bounds.winnable + 1 : bounds.lost]:
        return running.result
    plateaus = [
        timeline.positions[point]
        for point in range(bounds.winnable + 1, bounds.lost)
        if point == 0 or not timeline.way_back(point)
    ]
    if untried := [start for start in plateaus if (start, Level.QUICK) not in known.searched]:
        return searches.search(subject, untried[len(untried) // 2], Level.QUICK)
    return searches.decide_any(subject, plateaus[:1] + plateaus[-1:])


def _explain(searches: Searches, subject: Subject, step: Step, found: Review) -> Review:
    # Shorten the known win first, or the better move may be the start of a long way round.
    search = searches.search(subject, step.before, Level.HINT)
    if not search and needs_survey(step):
        search = searches.search(subject, step.after, Level.SURVEY)
    if search:
        return replace(found, search=search)
    survey = searches.known.surveys.get(step.after, Survey())
    why, win = explain(step, survey), list(searches.known.line(step.before))
    return replace(found, explanation=why, better_line=better_line(win, step, why, survey))


def _explain_with_stock(searches: Searches, subject: Subject, step: Step, found: Review) -> Review:
    """The player could not see the stock. So the move is blamed only if the fair hints, which do
    not see it either, would have kept the win."""
    dealt = step.before
    while dealt.stock:
        dealt = dealt.play(fair_move(dealt))
    if search := searches.decide_any(subject, [dealt]):
        return replace(found, search=search)
    match searches.known.verdict(dealt):
        case "winnable":
            explanation = Explanation(Cause.AGAINST_THE_ODDS)
            return replace(found, explanation=explanation, better=fair_move(step.before))
        case "unwinnable":
            return replace(found, explanation=Explanation(Cause.BAD_LUCK))
    return replace(found, explanation=Explanation(Cause.EXHAUSTED))
