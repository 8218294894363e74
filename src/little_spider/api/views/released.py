"""What programs that know nothing of tasks are told of the guided game and of puzzles."""

from dataclasses import dataclass

from little_spider.activities.drill import Drill
from little_spider.activities.guided import STEPS, GuidedGame, Topic, instruction
from little_spider.activities.puzzle import Puzzles
from little_spider.api.views.moves import MoveView, move_view
from little_spider.coach.puzzles import Theme
from little_spider.coach.puzzles import puzzles as shipped_puzzles
from little_spider.games import Record, TableState
from little_spider.words import Phrase


@dataclass(frozen=True)
class LessonView:
    step: int
    steps: int
    topic: Topic
    move: MoveView | None
    tempting: MoveView | None
    sentences: list[Phrase]


@dataclass(frozen=True)
class PuzzleView:
    """A mistake of the player's own has no level or theme."""

    id: str
    level: int | None
    theme: Theme | None


def lesson_view(state: TableState) -> LessonView | None:
    if state.record.activity != GuidedGame.name:
        return None
    position, step = state.game.position, instruction(state.game)
    move, tempting = (move_view(position, m) if m else None for m in (step.move, step.tempting))
    return LessonView(step.step, STEPS, step.topic, move, tempting, step.in_words(position))


def puzzle_view(record: Record) -> PuzzleView | None:
    if not record.task or record.activity not in (Puzzles.name, Drill.name):
        return None
    puzzle = shipped_puzzles().get(record.task)
    return PuzzleView(
        record.task, puzzle.level if puzzle else None, puzzle.theme if puzzle else None
    )
