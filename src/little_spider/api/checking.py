"""Having the coach judge a try at a task."""

from dataclasses import dataclass, replace

from little_spider.activities import Loss, Offer, activity_of
from little_spider.api.coaching.reviews import cards_of_the_cause, why_it_lost
from little_spider.api.registry import Context, operation
from little_spider.api.requests import Question
from little_spider.api.views import TaskView, task_view
from little_spider.coach import Review
from little_spider.games import TableState
from little_spider.games.errors import impossible


@dataclass(frozen=True)
class CheckView:
    """`task` and `offers` take the place of the table's."""

    revision: int
    thinking: bool
    task: TaskView
    offers: list[Offer]


@operation("POST", "coach/task")
def check_task(context: Context, request: Question) -> CheckView:
    """How the task on the table stands. A move that is proved to lose ends the try."""
    state = context.table.look(request.revision)
    activity = activity_of(state.record)
    if not (task := activity.task(state)):
        raise impossible("task")
    if task.needs_check and not state.is_looking_ahead:
        review, state = context.coaching.check(context.table, state)
        context.wait_for(review)
        task = activity.task(state, _loss(state, review)) or task
        task = replace(task, needs_check=bool(review.search))
    view = task_view(state, task)
    return CheckView(state.revision, view.needs_check, view, activity.offers(state, task))


def _loss(state: TableState, review: Review) -> Loss | None:
    if review.spans[-1].verdict != "unwinnable":
        return None
    number = review.losing_move
    step = state.game.timeline().step(number) if number else None
    cards = cards_of_the_cause(review)
    better = review.better_line.steps if review.better_line else ()
    return Loss(review.last_winnable or 0, step, list(why_it_lost(review)), cards, better)
