"""The next move, its goal, and the reason for it."""

from dataclasses import dataclass

from little_spider.api.coaching.answers import AnswerView, VerdictQuestion, heading, may_tell
from little_spider.api.registry import Context, operation
from little_spider.api.views import MoveView, card_names, move_view, pile_name
from little_spider.coach import Aim, Hint, HintGoal, Purpose
from little_spider.coach.answers import Basis, Reason
from little_spider.games import TableState
from little_spider.games.wording import move_in_words
from little_spider.rules import Dealing, Position, closing_cards
from little_spider.rules.dealers import Advice, careful_advice
from little_spider.rules.steps import home_moves, moved_card, steps
from little_spider.solver import Verdict
from little_spider.strategy.techniques import Technique
from little_spider.table import scoring
from little_spider.words import Phrase, phrase


@dataclass(frozen=True, kw_only=True)
class HintQuestion(VerdictQuestion):
    """`peek` lets the hint use the stock's order."""

    peek: bool = False


@dataclass(frozen=True)
class PurposeView:
    code: Aim
    card: str | None
    pile: str | None


@dataclass(frozen=True)
class GoalView:
    """A goal holds until it is reached or the player leaves the way to it. `moves` are left, and
    `made` are made. `reason` says why the next move is made, and names its `technique`."""

    sentences: list[Phrase]
    moves: int
    cards: list[str]
    made: int
    reason: list[Phrase]
    technique: Technique | None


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


@operation("POST", "coach/hint")
def hint(context: Context, request: HintQuestion) -> HintView:
    state = context.table.look(request.revision)
    if isinstance(state.content, Dealing):
        scoring.note_hint(context.table, state)
        advice = careful_advice(state.content)
        said = _advice_on_the_deal(state.content, advice)
        return _hint_view(state, Hint("unknown", "fair"), [said], choice=advice.choice)
    tells_verdict = may_tell(context, state, request)
    given = context.coaching.hint(
        context.table, state, peek=request.peek, tells_verdict=tells_verdict
    )
    context.wait_for(given)
    if not given.goal:
        said = phrase("hints.lost" if given.verdict == "unwinnable" else "hints.none")
        return _hint_view(state, given, [said])
    position, basis = state.game.position, _basis(given, hides_verdict=not tells_verdict)
    sentences = basis + _move_sentences(position, given, given.goal)
    return _hint_view(state, given, sentences, _goal_view(position, given, given.goal, basis))


def _hint_view(
    state: TableState,
    given: Hint,
    sentences: list[Phrase],
    goal: GoalView | None = None,
    choice: str | None = None,
) -> HintView:
    return HintView(
        **heading(state, given),
        sentences=sentences,
        verdict=given.verdict,
        reason=given.reason,
        basis=given.basis,
        move=move_view(state.game.position, given.move) if given.move else None,
        purpose=_purpose(given.purpose) if given.purpose else None,
        moves_left=given.moves_left,
        goal=goal,
        choice=choice,
        offers_peek=given.is_bad_luck,
    )


def _purpose(purpose: Purpose) -> PurposeView:
    pile = None if purpose.pile is None else pile_name(purpose.pile)
    return PurposeView(purpose.aim, str(purpose.card) if purpose.card else None, pile)


def _advice_on_the_deal(dealing: Dealing, advice: Advice) -> Phrase:
    number = advice.choice.removeprefix("F")
    key, pile = f"dealing.advice.{advice.reason}", dealing.next_pile + 1
    return phrase(key, number=number, card=dealing.card, bottom=advice.card, pile=pile)


def _move_sentences(position: Position, given: Hint, goal: HintGoal) -> list[Phrase]:
    assert given.move
    move = move_in_words(position, given.move)
    # The last move of a longer goal speaks for itself.
    is_plain = (
        goal.moves == 1 and moved_card(position, given.move) == goal.purpose.card and goal.made
    )
    key = "hints.move" if is_plain else f"hints.aims.{goal.purpose.aim}"
    said = phrase(key, move=move, card=goal.purpose.card)
    return [said, phrase("hints.bad_luck")] if given.is_bad_luck else [said]


def _goal_view(position: Position, given: Hint, goal: HintGoal, basis: list[Phrase]) -> GoalView:
    purpose = goal.purpose
    pile = None if purpose.pile is None else purpose.pile + 1
    card = list(goal.cards) if purpose.aim == Aim.HOME else purpose.card
    said = phrase(f"hints.goals.{purpose.aim}", card=card, pile=pile, count=goal.moves)
    return GoalView(
        sentences=[*basis, said],
        moves=goal.moves,
        cards=card_names(goal.cards),
        made=goal.made,
        reason=_reason(position, given, goal),
        technique=goal.use.technique if goal.use else None,
    )


def _reason(position: Position, given: Hint, goal: HintGoal) -> list[Phrase]:
    if use := goal.use:
        if goal.made in use.moves:
            return [use.in_words()]
        key = "completes" if goal.made == use.end else "part_of"
        return [phrase(f"hints.{key}", technique=use.technique.title_in_words, card=use.card)]
    if goal.purpose.aim == Aim.DEAL:
        return _why_cards_wait(position)
    is_safe = goal.purpose.aim in (Aim.HOME, Aim.STARTS_FOUNDATION) and given.basis == "proof"
    return [phrase("hints.reasons.safe")] if is_safe else []


def _why_cards_wait(position: Position) -> list[Phrase]:
    """Why the hint is to deal, although some cards could go up."""
    options = [next(steps(position, [move])) for move in home_moves(position)]
    cards = list(dict.fromkeys(step.card for step in options if step.card))
    is_needed = closing_cards(position) and not any(closing_cards(step.after) for step in options)
    key = "keeps_closing_card" if is_needed else "can_wait"
    return [phrase(f"hints.reasons.{key}", card=cards)] if cards else []


def _basis(given: Hint, *, hides_verdict: bool) -> list[Phrase]:
    """How sure the hint is, unless that would tell a verdict that is switched off."""
    if given.basis == "proof":
        return [phrase("hints.basis.stock")] if given.uses_stock else []
    if hides_verdict and given.uses_stock:
        return [phrase("hints.basis.stock")]
    kind = "discreet" if hides_verdict and given.basis != "fair" else given.basis
    return [phrase(f"hints.basis.{'lost' if given.verdict == 'unwinnable' else kind}")]
