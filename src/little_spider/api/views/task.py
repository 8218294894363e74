"""What the player is asked to do, in one shape for every activity."""

from dataclasses import dataclass

from little_spider.activities import Task, activity_of
from little_spider.activities.activity import TaskState
from little_spider.api.views.moves import MoveView, card_names, move_view
from little_spider.games import TableState
from little_spider.words import Phrase


@dataclass(frozen=True)
class PlaceView:
    done: int
    of: int


@dataclass(frozen=True, kw_only=True)
class TaskView:
    """`move` is one to show, and `wrong_move` the one that failed, for a reason that `cards` show.
    While it `needs_check`, `coach/task` may have more to say."""

    activity: str
    id: str | None  # of the lesson, the puzzle or the ladder's board
    state: TaskState
    title: Phrase
    sentences: list[Phrase]
    progress: PlaceView | None
    move: MoveView | None
    wrong_move: MoveView | None
    cards: list[str]
    is_game: bool
    needs_check: bool


def task_view(state: TableState, task: Task) -> TaskView:
    activity, step = activity_of(state.record), task.loss and task.loss.step
    return TaskView(
        activity=activity.name,
        id=state.record.task,
        state=task.state,
        title=task.title,
        sentences=task.sentences,
        progress=PlaceView(*task.place) if task.place else None,
        move=move_view(state.game.position, task.move) if task.move else None,
        wrong_move=move_view(step.before, step.move) if step else None,
        cards=card_names(task.loss.cards if task.loss else task.cards),
        is_game=state.record.is_game,
        needs_check=task.needs_check and not state.is_looking_ahead,
    )
