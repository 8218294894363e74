"""Asking the coach."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from little_spider.api import wording
from little_spider.api.registry import Context, Pending, operation
from little_spider.api.requests import Change, Question
from little_spider.api.session import setting
from little_spider.api.views import (
    MoveView,
    TableView,
    card_names,
    line_view,
    move_view,
    pile_name,
    table_view,
)
from little_spider.coach import Aim, Answer, Cause, Hint, Judgement, Purpose, Span
from little_spider.coach.answers import Basis, Reason
from little_spider.games.errors import impossible
from little_spider.rules import Dealing, NumberedDeal, Position
from little_spider.rules.dealers import careful_advice
from little_spider.rules.dealing import set_up_of
from little_spider.solver import Verdict
from little_spider.table import TableState
from little_spider.table.set_ups import other_starts
from little_spider.words import Phrase, phrase

# Less than a proxy lets a request stay silent.
LONGEST_WAIT = 20.0
# For answers that fill in as they come.
SHORT_WAIT = 2.0
RESCUE_SECONDS = 4.0

V = TypeVar("V")


@dataclass(frozen=True, kw_only=True)
class DiscreetQuestion(Question):
    """Only with `reveal` is the verdict told to a player who has switched it off."""

    reveal: bool = False


@dataclass(frozen=True, kw_only=True)
class OutrightQuestion(DiscreetQuestion):
    """Released clients ask these without `reveal`, and are answered. One that asks unbidden, as for
    a verdict that is always on show, sends it false."""

    reveal: bool = True


@dataclass(frozen=True, kw_only=True)
class HintQuestion(DiscreetQuestion):
    """`peek` lets the hint use the stock's order."""

    peek: bool = False


@dataclass(frozen=True, kw_only=True)
class Rescue(OutrightQuestion, Change):
    pass


@dataclass(frozen=True, kw_only=True)
class AnswerView:
    revision: int
    thinking: bool
    uses_stock: bool
    sentences: list[Phrase]


@dataclass(frozen=True, kw_only=True)
class VerdictView(AnswerView):
    verdict: Verdict
    reason: Reason | None
    warning: list[Phrase]


@dataclass(frozen=True)
class PurposeView:
    code: Aim
    card: str | None
    pile: str | None


@dataclass(frozen=True)
class GoalView:
    sentences: list[Phrase]
    moves: int
    cards: list[str]


@dataclass(frozen=True, kw_only=True)
class HintView(AnswerView):
    verdict: Verdict
    reason: Reason | None
    basis: Basis
    move: MoveView | None
    purpose: PurposeView | None
    moves_left: int | None
    goal: GoalView | None
    choice: str | None  # during a deal by hand
    offers_peek: bool


@dataclass(frozen=True)
class MoveVerdict:
    move: MoveView
    verdict: Verdict
    words: Phrase


@dataclass(frozen=True, kw_only=True)
class AnalysisView(AnswerView):
    verdict: Verdict
    moves: list[MoveVerdict]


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


@dataclass(frozen=True, kw_only=True)
class WayOutView(AnswerView):
    """`other_set_up` is a deal's name or a board, for `new/text`."""

    can_rescue: bool
    other_set_up: str | None


@dataclass(frozen=True, kw_only=True)
class ParView(AnswerView):
    moves: int | None


@dataclass(frozen=True, kw_only=True)
class RescueView(TableView):
    sentences: list[Phrase]


def heading(state: TableState, answer: Answer) -> dict[str, Any]:
    thinking = answer.search is not None
    return {"revision": state.revision, "thinking": thinking, "uses_stock": answer.uses_stock}


def when_ready(
    answer: Answer, view: Callable[[], V], seconds: float | None = None
) -> V | Pending[V]:
    if not answer.search:
        return view()
    return Pending(answer.search, LONGEST_WAIT if seconds is None else seconds, view)


@operation("POST", "coach/verdict")
def verdict(context: Context, request: OutrightQuestion) -> VerdictView | Pending[VerdictView]:
    state = _table_to_judge(context, request)
    if isinstance(state.content, Dealing):
        judged, sentences = Judgement("unknown"), [phrase("coach.dealing")]
    else:
        judged = context.coaching.verdict(context.table, state)
        sentences = wording.verdict(judged)
    return when_ready(
        judged,
        lambda: VerdictView(
            **heading(state, judged),
            verdict=judged.verdict,
            reason=judged.reason,
            sentences=sentences,
            warning=wording.loss(judged),
        ),
    )


@operation("POST", "coach/hint")
def hint(context: Context, request: HintQuestion) -> HintView | Pending[HintView]:
    state = context.table.look(request.revision)
    if isinstance(state.content, Dealing):
        advice = careful_advice(state.content)
        said = wording.advice_on_the_deal(state.content, advice)
        return replace(_hint_view(state, Hint("unknown", "fair"), [said]), choice=advice.choice)
    position = state.game.position
    given = context.coaching.hint(context.table, state, peek=request.peek)
    if is_discreet := not _may_tell(context, request):
        basis: Basis = "fair" if given.basis == "fair" else "guess"
        given = Hint("unknown", basis, given.move, given.goal, search=given.search)
        given = replace(given, uses_stock=request.peek and bool(position.stock))
    if given.verdict == "unwinnable":
        _note_warning(context, state)
    view = _hint_view(state, given, wording.hint(position, given, is_discreet=is_discreet))
    if given.move and (goal := given.goal):
        said_first = wording.goal(given, goal, is_discreet=is_discreet)
        view = replace(
            view,
            move=move_view(position, given.move),
            purpose=_purpose(goal.purpose),
            goal=GoalView(said_first, goal.moves, card_names(goal.cards)),
        )
    return when_ready(given, lambda: view)


@operation("POST", "coach/analysis")
def analysis(context: Context, request: DiscreetQuestion) -> AnalysisView | Pending[AnalysisView]:
    """The verdict after each legal move."""
    state = _table_to_judge(context, request)
    found, position = context.coaching.analyse(context.table, state), state.game.position
    verdicts = list(found.moves.values())
    counts = [
        phrase(f"analysis.count_{name}", count=verdicts.count(name))
        for name in ("winnable", "unwinnable", "unknown")
        if name in verdicts and not (found.search and name == "unknown")
    ]
    last = [phrase("verdicts.thinking")] if found.search else []
    view = AnalysisView(
        **heading(state, found),
        verdict=found.verdict,
        moves=[
            MoveVerdict(move_view(position, move), name, wording.move_in_words(position, move))
            for move, name in found.moves.items()
        ],
        sentences=counts + last + [phrase("review.uses_stock")] * found.uses_stock,
    )
    return when_ready(found, lambda: view, SHORT_WAIT)


@operation("POST", "coach/review")
def review(context: Context, request: OutrightQuestion) -> ReviewView | Pending[ReviewView]:
    state = _table_to_judge(context, request)
    found, timeline = context.coaching.review(context.table, state), state.game.timeline()
    number, why = found.losing_move, found.explanation
    step = timeline.step(number) if number else None
    view = ReviewView(
        **heading(state, found),
        sentences=list(wording.review(timeline, found)),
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
    return when_ready(found, lambda: view, SHORT_WAIT)


@operation("POST", "coach/rescue", changes=True)
def rescue(context: Context, request: Rescue) -> RescueView | Pending[RescueView]:
    """Go back to the last position that is known to be winnable, unless that is this one."""
    table = context.table
    if request.request and request.request == table.last_request():
        return RescueView(**vars(table_view(table.look())), sentences=[phrase("notes.rescued")])
    state = _table_to_judge(context, request)

    def go_back() -> RescueView:
        after = context.coaching.rescue(table, table.look(request.revision), request.seconds)
        said = phrase("notes.not_rescued" if after.revision == state.revision else "notes.rescued")
        return RescueView(**vars(table_view(after)), sentences=[said])

    return when_ready(context.coaching.locate_loss(table, state), go_back, RESCUE_SECONDS)


@operation("POST", "coach/way-out")
def way_out(context: Context, request: DiscreetQuestion) -> WayOutView | Pending[WayOutView]:
    """What can be done about a lost game: to go back, or to set the cards up in another way."""
    table, state = context.table, _table_to_judge(context, request)
    found = context.coaching.locate_loss(table, state)
    is_lost = any(
        it.verdict == "unwinnable" and it.first <= state.game.move_count for it in found.spans
    )
    if is_lost:
        _note_warning(context, state)
    answer: Answer = found
    can_rescue = found.last_winnable is not None and found.last_winnable < state.game.move_count
    sentences, other = list[Phrase](), None
    if found.spans[0].verdict == "unwinnable" and (starts := other_starts(state)):
        answer = alternative = context.coaching.other_set_up(table, state)
        if alternative.start:
            other = _name_of(state, alternative.start)
            bases = [cards[0] for cards in alternative.start.foundations]
            sentences = [phrase("set_ups.winnable", bases=bases)]
        elif not alternative.search:
            kind = "deal" if state.record.deal else "board"
            sentences = [phrase(f"set_ups.{alternative.verdict}_{kind}", count=len(starts) + 1)]
    view = WayOutView(
        **heading(state, answer), sentences=sentences, can_rescue=can_rescue, other_set_up=other
    )
    return when_ready(answer, lambda: view, SHORT_WAIT)


@operation("POST", "coach/par")
def par(context: Context, request: Question) -> ParView | Pending[ParView]:
    """The shortest win that is known, of a game that the player has won."""
    state = context.table.look(request.revision)
    found = context.coaching.par(context.table, state)
    key = "par.own" if found.moves == state.record.move_count else "par.shortest"
    sentences = [phrase(f"{key}_by_stock" if found.uses_stock else key, count=found.moves)]
    view = ParView(**heading(state, found), moves=found.moves, sentences=sentences)
    return when_ready(found, lambda: view)


def _may_tell(context: Context, request: DiscreetQuestion) -> bool:
    return request.reveal or bool(setting(context, "show_verdict"))


def _table_to_judge(context: Context, request: DiscreetQuestion) -> TableState:
    state = context.table.look(request.revision)
    if not _may_tell(context, request):
        raise impossible("verdict_off")
    return state


def _note_warning(context: Context, state: TableState) -> None:
    """To be told of a loss is help, unless the player can see that no move is left."""
    if state.game.position.legal_moves():
        context.table.mark_helped(state)


def _hint_view(state: TableState, given: Hint, sentences: list[Phrase]) -> HintView:
    return HintView(
        **heading(state, given),
        sentences=sentences,
        verdict=given.verdict,
        reason=given.reason,
        basis=given.basis,
        move=None,
        purpose=None,
        moves_left=given.moves_left,
        goal=None,
        choice=None,
        offers_peek=given.is_bad_luck,
    )


def _purpose(purpose: Purpose) -> PurposeView:
    pile = None if purpose.pile is None else pile_name(purpose.pile)
    return PurposeView(purpose.aim, str(purpose.card) if purpose.card else None, pile)


def _name_of(state: TableState, start: Position) -> str:
    deal = state.record.numbered()
    return NumberedDeal(deal.number, deal.rules, set_up_of(start)).name if deal else str(start)
