"""Having the coach judge a try at a task."""

from dataclasses import dataclass, replace

from little_spider.activities import Loss, Offer, Task, activity_of
from little_spider.activities.activity import TaskState
from little_spider.api.coaching.answers import AnswerView, heading, when_ready
from little_spider.api.coaching.reviews import why_it_lost
from little_spider.api.registry import Context, Pending, operation
from little_spider.api.requests import Question
from little_spider.api.views import MoveView, TaskView, task_view
from little_spider.api.views.released import puzzle_view
from little_spider.coach import Answer
from little_spider.games import TableState
from little_spider.games.errors import impossible


@dataclass(frozen=True)
class CheckView:
    """`task` and `offers` take the place of the table's."""

    revision: int
    thinking: bool
    task: TaskView
    offers: list[Offer]


@dataclass(frozen=True, kw_only=True)
class TryView(AnswerView):
    """After a failure, the try can go on from the move count `retry_at`."""

    status: TaskState
    retry_at: int | None
    losing_move: MoveView | None
    cards: list[str]


@operation("POST", "coach/task")
def check_task(context: Context, request: Question) -> CheckView | Pending[CheckView]:
    """How the task on the table stands. A move that is proved to lose ends the try."""
    answer, state, task = _checked(context, context.table.look(request.revision))
    offers = activity_of(state.record).offers(state, task)
    view = CheckView(state.revision, bool(answer.search), task_view(state, task), offers)
    return when_ready(answer, lambda: view)


@operation("POST", "coach/puzzle")
def check_puzzle(context: Context, request: Question) -> TryView | Pending[TryView]:
    """The same, of a puzzle alone."""
    state = context.table.look(request.revision)
    if not puzzle_view(state.record):
        raise impossible("puzzle")
    answer, state, task = _checked(context, state)
    shown = task_view(state, task)
    view = TryView(
        **heading(state, answer),
        sentences=task.sentences,
        status=task.state,
        retry_at=task.loss.retry_at if task.loss else None,
        losing_move=shown.wrong_move,
        cards=shown.cards,
    )
    return when_ready(answer, lambda: view)


def _checked(context: Context, state: TableState) -> tuple[Answer, TableState, Task]:
    activity = activity_of(state.record)
    if not (task := activity.task(state)):
        raise impossible("task")
    if not task.needs_check:
        return Answer(), state, task
    review, state = context.coaching.check(context.table, state)
    loss = None
    if review.spans[-1].verdict == "unwinnable":
        number, why = review.losing_move, review.explanation
        step = state.game.timeline().step(number) if number else None
        cards = list(filter(None, [*why.cards, why.other])) if why else []
        loss = Loss(review.last_winnable or 0, step, list(why_it_lost(review)), cards)
    task = activity.task(state, loss) or task
    return review, state, replace(task, needs_check=bool(review.search))
