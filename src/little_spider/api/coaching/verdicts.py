"""Whether the game can be won, now and after each move."""

from dataclasses import dataclass

from little_spider.api.coaching.answers import AnswerView, VerdictQuestion, heading, table_to_judge
from little_spider.api.registry import Context, operation
from little_spider.api.views import MoveView, move_view
from little_spider.coach import Judgement, Review
from little_spider.coach.answers import Reason
from little_spider.games import TableState
from little_spider.games.wording import move_in_words
from little_spider.rules import Dealing
from little_spider.solver import Verdict
from little_spider.table.scoring import slip_in
from little_spider.words import Phrase, phrase


@dataclass(frozen=True, kw_only=True)
class VerdictView(AnswerView):
    """`warning` tells of a loss in brief. `slips` is the game's count with this one, and
    `can_rescue` says that `coach/rescue` leads back to a position that can be won."""

    verdict: Verdict
    reason: Reason | None
    warning: list[Phrase]
    slips: int
    can_rescue: bool


@dataclass(frozen=True)
class MoveVerdict:
    move: MoveView
    verdict: Verdict
    words: Phrase


@dataclass(frozen=True, kw_only=True)
class AnalysisView(AnswerView):
    verdict: Verdict
    moves: list[MoveVerdict]


@operation("POST", "coach/verdict")
def verdict(context: Context, request: VerdictQuestion) -> VerdictView:
    table = context.table
    state, loss = table.look(request.revision), None
    if state.is_looking_ahead:
        judged, sentences = Judgement("unknown"), [phrase("coach.looking_ahead")]
    elif isinstance(table_to_judge(context, request).content, Dealing):
        judged, sentences = Judgement("unknown"), [phrase("coach.dealing")]
    else:
        judged, loss = context.coaching.verdict(table, state)
        context.wait_for(judged)
        sentences = _at_length(judged)
    return VerdictView(
        **heading(state, judged),
        verdict=judged.verdict,
        reason=judged.reason,
        sentences=sentences,
        warning=_warning(state, judged, loss) if loss else [],
        slips=(table.look() if loss else state).record.slip_count,
        can_rescue=bool(loss and loss.last_winnable is not None),
    )


@operation("POST", "coach/analysis")
def analysis(context: Context, request: VerdictQuestion) -> AnalysisView:
    """The verdict after each legal move."""
    state = table_to_judge(context, request)
    found, position = context.coaching.analyse(context.table, state), state.game.position
    context.wait_for(found, briefly=True)
    verdicts = list(found.moves.values())
    sentences = [
        phrase(f"analysis.count_{name}", count=verdicts.count(name))
        for name in ("winnable", "unwinnable", "unknown")
        if name in verdicts and not (found.search and name == "unknown")
    ]
    if found.search:
        sentences.append(phrase("verdicts.thinking"))
    if found.uses_stock:
        sentences.append(phrase("review.uses_stock"))
    return AnalysisView(
        **heading(state, found),
        verdict=found.verdict,
        moves=[
            MoveVerdict(move_view(position, move), name, move_in_words(position, move))
            for move, name in found.moves.items()
        ],
        sentences=sentences,
    )


def _at_length(judgement: Judgement) -> list[Phrase]:
    keys = [
        f"coach.{judgement.verdict}",
        judgement.reason and f"reasons.{judgement.reason}.long",
        judgement.uses_stock and "coach.uses_stock",
        judgement.is_bad_luck and "notes.bad_luck",
    ]
    return [phrase(key) for key in keys if isinstance(key, str)]


def _warning(state: TableState, judgement: Judgement, loss: Review) -> list[Phrase]:
    """The short note of a loss. For a slip it is mild, and gives no reason."""
    if judgement.uses_stock:
        said = phrase("notes.lost_by_stock")
    elif not slip_in(state, loss):
        said = phrase(f"reasons.{judgement.reason}.short" if judgement.reason else "notes.lost")
    else:
        said = phrase(
            "notes.slip" if loss.losing_move == state.game.move_count else "notes.earlier_slip"
        )
    return [said, phrase("notes.bad_luck")] if judgement.is_bad_luck else [said]
