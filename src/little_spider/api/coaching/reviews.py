"""Where a game went wrong and why, slip by slip, and what to remember from it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, repeat

from little_spider.activities import Offer
from little_spider.activities.course import chapter_offer
from little_spider.api.coaching.answers import AnswerView, VerdictQuestion, heading, table_to_judge
from little_spider.api.registry import Context, operation
from little_spider.api.views import MoveView, card_names, line_view, move_view
from little_spider.coach import Cause, Explanation, Review, Span
from little_spider.coach.answers import Reason
from little_spider.coach.review.better_line import BetterLine
from little_spider.games import Record
from little_spider.games.slips import Slip
from little_spider.games.wording import move_in_words
from little_spider.rules import Card, Move, Position
from little_spider.rules.steps import moved_card, steps
from little_spider.rules.timeline import Timeline
from little_spider.strategy.techniques import Technique, uses
from little_spider.words import Phrase, phrase


@dataclass(frozen=True)
class LosingMoveView:
    number: int
    move: MoveView


@dataclass(frozen=True)
class SlipView:
    """`failure` and `better` both start from the last position known to be winnable. `move` is None
    while the coach cannot tell which of several moves lost."""

    number: int
    move: MoveView | None
    cause: Cause | None
    cards: list[str]
    sentences: list[Phrase]
    failure: list[MoveView]
    better: list[MoveView]
    better_sentences: list[Phrase]


@dataclass(frozen=True, kw_only=True)
class ReviewView(AnswerView):
    """The first four fields cover the whole game, and the rest its present line. `offer` leads to
    the takeaway's chapter."""

    summary: list[Phrase]
    slips: list[SlipView]
    takeaway: list[Phrase]
    offer: Offer | None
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
    slips = context.coaching.reviewed_slips(context.table, state)
    reviews = context.coaching.review_slips(context.table, state, slips)
    pending = next((it for it in (*reviews, found) if it.search), found)
    context.wait_for(pending, briefly=True)
    takeaway, technique = _takeaway(reviews) if slips else (_praise(state.record, timeline), None)
    sentences = list(_sentences(timeline, found))
    return ReviewView(
        **heading(state, pending) | {"uses_stock": found.uses_stock},
        summary=_summary(state.record, len(slips)) or sentences,
        slips=list(map(_slip_view, slips, chain(reviews, repeat(Review(spans=()))))),
        takeaway=takeaway,
        offer=chapter_offer(technique) if technique else None,
        sentences=sentences,
        length=len(timeline.moves),
        spans=list(found.spans),
        reason=found.reason,
        last_winnable=found.last_winnable,
        losing_move=LosingMoveView(number, move_view(*step[:2])) if number and step else None,
        better_move=move_view(step.before, found.better) if step and found.better else None,
        cause=why.cause if why else None,
        cards=card_names(cards_of_the_cause(found)),
        run_out=line_view(step.after, why.run_out) if step and why else [],
    )


def _summary(record: Record, slips: int) -> list[Phrase]:
    if slips:
        return [phrase("review.won_with_slips" if record.won else "review.slips", count=slips)]
    return [phrase("review.flawless")] if _is_flawless(record) else []


def _is_flawless(record: Record) -> bool:
    """A game from before slips were counted has None for them, and is not known to be."""
    return record.won and not record.helped and record.slips == ""


def _slip_view(slip: Slip, found: Review) -> SlipView:
    """Until its review is complete, only its moves are shown."""
    timeline, why, line = slip.timeline(), found.explanation, found.better_line
    nth = found.losing_move or len(timeline.moves)
    before, move, _ = timeline.step(nth)
    start, earlier, number = timeline.positions[0], timeline.moves[: nth - 1], slip.number + nth - 1
    is_to_blame = bool(found.losing_move) or len(timeline.moves) == 1
    said = phrase("review.slip", number=number, move=move_in_words(before, move))
    if not is_to_blame:
        said = phrase("review.went_wrong", first=slip.number, lost=number)
    better: list[Move] = []
    achieves: list[Phrase] = []
    if why and line:
        better, achieves = [step.move for step in line.steps], _what_it_achieves(line, why)
    elif why and found.better:  # More than one move could give the stock away.
        better, achieves = [found.better], [_better_move(before, found)]
    return SlipView(
        number=number,
        move=move_view(before, move) if is_to_blame else None,
        cause=why.cause if why else None,
        cards=card_names(cards_of_the_cause(found)),
        sentences=[said, *why_it_lost(found)],
        failure=line_view(start, [*earlier, move, *(why.run_out if why else ())]),
        better=line_view(start, [*earlier, *better]) if better else [],
        better_sentences=achieves,
    )


def _what_it_achieves(line: BetterLine, why: Explanation) -> list[Phrase]:
    key = "ruled_out" if line.was_ruled_out else "keeps_win"
    said = phrase(f"review.achieves.{key}", card=line.card, count=len(line.steps))
    if why.cause == Cause.CLOSING_CARD:
        said = phrase("review.achieves.keeps_closing_card", card=why.cards[0])
    return [said, line.use.in_words()] if line.use else [said]


def _takeaway(reviews: Sequence[Review]) -> tuple[list[Phrase], Technique | None]:
    """The lesson that most of the slips have in common, once they are all explained. Bad
    luck has none."""
    causes = {review.explanation and review.explanation.cause for review in reviews}
    if reviews[-1].search or causes == {Cause.BAD_LUCK}:
        return [], None
    lessons = Counter(filter(None, map(_lesson, reviews)))
    if not lessons:
        return [phrase("review.remember.look_ahead")], None
    [(lesson, count)] = lessons.most_common(1)
    said = [phrase(f"review.remember.{lesson}"), phrase("review.would_have_helped", count=count)]
    return said, lesson if isinstance(lesson, Technique) else None


def _lesson(found: Review) -> Cause | Technique | None:
    if found.explanation and found.explanation.cause == Cause.CLOSING_CARD:
        return Cause.CLOSING_CARD
    return found.better_line.use.technique if found.better_line and found.better_line.use else None


def _praise(record: Record, timeline: Timeline) -> list[Phrase]:
    """For a win without slips or help: the most telling technique that the player used."""
    if not (_is_flawless(record) and timeline.positions[-1].is_won):
        return []
    counts = Counter(use.technique for use in uses(steps(timeline.positions[0], timeline.moves)))
    best = min(counts, key=lambda technique: technique.order, default=None)
    return (
        [phrase("review.used", technique=best.title_in_words, count=counts[best])] if best else []
    )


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
            yield _better_move(before, found)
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


def _better_move(before: Position, found: Review) -> Phrase:
    assert found.better
    is_luck = found.explanation and found.explanation.cause == Cause.BAD_LUCK
    key = "review.better_with_stock" if is_luck else "review.better"
    return phrase(key, move=move_in_words(before, found.better))


def cards_of_the_cause(found: Review) -> list[Card]:
    why = found.explanation
    return list(filter(None, [*why.cards, why.other, *why.left_over])) if why else []


def why_it_lost(found: Review) -> Iterator[Phrase]:
    if why := found.explanation:
        cards = list(why.cards) or None
        yield phrase(f"causes.{why.cause}", card=cards, other=why.other, count=len(why.cards))
        if why.left_over:
            yield phrase("causes.left_over", card=list(why.left_over))
