"""Where a game went wrong, and why."""

from collections.abc import Iterator
from dataclasses import dataclass

from little_spider.api.coaching.answers import (
    AnswerView,
    VerdictQuestion,
    heading,
    table_to_judge,
)
from little_spider.api.registry import Context, operation
from little_spider.api.views import MoveView, card_names, line_view, move_view
from little_spider.coach import Cause, Review, Span
from little_spider.coach.answers import Reason
from little_spider.games.wording import move_in_words
from little_spider.rules.steps import moved_card
from little_spider.rules.timeline import Timeline
from little_spider.words import Phrase, phrase


@dataclass(frozen=True)
class LosingMoveView:
    number: int
    move: MoveView


@dataclass(frozen=True, kw_only=True)
class ReviewView(AnswerView):
    length: int
    spans: list[Span]
    reason: Reason | None
    last_winnable: int | None
    losing_move: LosingMoveView | None
    better_move: MoveView | None
    cause: Cause | None
    cards: list[str]  # those that the cause is about
    run_out: list[MoveView]


@operation("POST", "coach/review")
def review(context: Context, request: VerdictQuestion) -> ReviewView:
    state = table_to_judge(context, request)
    found, timeline = context.coaching.review(context.table, state), state.game.timeline()
    number, why = found.losing_move, found.explanation
    step = timeline.step(number) if number else None
    view = ReviewView(
        **heading(state, found),
        sentences=list(_sentences(timeline, found)),
        length=len(timeline.moves),
        spans=list(found.spans),
        reason=found.reason,
        last_winnable=found.last_winnable,
        losing_move=LosingMoveView(number, move_view(*step[:2])) if number and step else None,
        better_move=move_view(step.before, found.better) if step and found.better else None,
        cause=why.cause if why else None,
        cards=card_names(filter(None, [*why.cards, why.other])) if why else [],
        run_out=line_view(step.after, why.run_out) if step and why else [],
    )
    context.wait_for(found, briefly=True)
    return view


def _sentences(timeline: Timeline, found: Review) -> Iterator[Phrase]:
    """A move is blamed only where the coach has proved it."""
    winnable = found.last_winnable
    lost = next((span.first for span in found.spans if span.verdict == "unwinnable"), None)
    if number := found.losing_move:
        before, move, _ = timeline.step(number)
        key = "review.lost_by_move" if moved_card(before, move) else "review.lost_by_deal"
        yield phrase(key, number=number, move=move_in_words(before, move))
        yield from why_it_lost(found)
        if found.better and found.explanation:
            is_luck = found.explanation.cause == Cause.BAD_LUCK
            key = "review.better_with_stock" if is_luck else "review.better"
            yield phrase(key, move=move_in_words(before, found.better))
        return
    if not found.has_looked:
        yield phrase("review.thinking")
        return
    if winnable == len(timeline.moves):
        yield phrase("review.never_lost")
    elif lost == 0:
        yield phrase("review.lost_from_start")
    elif winnable is None:
        yield phrase("review.lost_by_then" if lost else "review.undecided", lost=lost)
    elif lost:
        yield phrase("review.went_wrong", first=winnable + 1, lost=lost)
    else:
        key = "review.winnable_until" if winnable else "review.winnable_at_first"
        yield phrase(key, winnable=winnable)
    if found.reason:
        yield phrase(f"reasons.{found.reason}.brief")
    if found.uses_stock:
        yield phrase("review.uses_stock")
    if found.search:
        yield phrase("review.still_looking")


def why_it_lost(found: Review) -> Iterator[Phrase]:
    if why := found.explanation:
        cards = list(why.cards) or None
        yield phrase(f"causes.{why.cause}", card=cards, other=why.other, count=len(why.cards))
