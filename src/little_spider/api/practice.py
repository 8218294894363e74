"""Games that no statistics count: the guided game, and puzzles."""

import time
from dataclasses import dataclass
from typing import Literal

from little_spider.activities import new_games, puzzles
from little_spider.api import wording
from little_spider.api.coaching.answers import AnswerView, heading, when_ready
from little_spider.api.coaching.reviews import why_it_lost
from little_spider.api.dealing import put
from little_spider.api.registry import Context, Pending, operation
from little_spider.api.requests import Choice, Question, Word
from little_spider.api.views import MoveView, TableView, card_names, move_view
from little_spider.coach.puzzles import LEVELS
from little_spider.coach.puzzles import puzzles as shipped_puzzles
from little_spider.table import TableState
from little_spider.words import Phrase, phrase

Status = Literal["trying", "failed", "solved"]


@dataclass(frozen=True, kw_only=True)
class PuzzleChoice(Choice):
    """Without a `puzzle`, the next one for this player."""

    puzzle: Word | None = None


@dataclass(frozen=True, kw_only=True)
class TryView(AnswerView):
    """After a failure, the try can go on from the move count `retry_at`."""

    status: Status
    retry_at: int | None
    losing_move: MoveView | None
    cards: list[str]


@dataclass(frozen=True)
class ProgressView:
    level: int
    levels: int
    puzzles: int
    solved: int
    first_try: int
    mistakes: int  # that are still to be solved at the first try
    due: int


@operation("POST", "new/practice", changes=True)
def new_practice(context: Context, request: Choice) -> TableView:
    return put(context, new_games.practice, request)


@operation("POST", "new/puzzle", changes=True)
def new_puzzle(context: Context, request: PuzzleChoice) -> TableView:
    return put(
        context, lambda rows: puzzles.next_puzzle(rows, time.time(), request.puzzle), request
    )


@operation("POST", "table/leave-practice", changes=True)
def leave_practice(context: Context, request: Choice) -> TableView:
    return put(context, new_games.before_practice, request)


@operation("POST", "coach/puzzle")
def check_puzzle(context: Context, request: Question) -> TryView | Pending[TryView]:
    """How the try at the puzzle on the table stands. A move that is proved to lose ends it."""
    found, state = context.coaching.check_puzzle(
        context.table, context.table.look(request.revision)
    )
    number, why = found.losing_move, found.explanation
    step = state.game.timeline().step(number) if number else None
    status: Status = "trying"
    sentences = [_task(state)]
    if found.spans[-1].verdict == "unwinnable":
        move = wording.move_in_words(*step[:2]) if step else None
        status = "failed"
        sentences = [phrase("puzzles.failed", move=move) if move else phrase("notes.lost")]
        sentences += why_it_lost(found)
    elif state.record.left_at:
        status = "solved"
        sentences = [phrase("puzzles.solved" if state.record.helped else "puzzles.unaided")]
    view = TryView(
        **heading(state, found),
        sentences=sentences,
        status=status,
        retry_at=(found.last_winnable or 0) if status == "failed" else None,
        losing_move=move_view(*step[:2]) if step else None,
        cards=card_names(filter(None, [*why.cards, why.other])) if why else [],
    )
    return when_ready(found, lambda: view)


@operation("GET", "puzzles")
def progress(context: Context) -> ProgressView:
    with context.store.of_player(context.player) as rows:
        records = rows.puzzles()
    shipped = [record for record in records if record.id in shipped_puzzles()]
    return ProgressView(
        level=puzzles.level_of(records),
        levels=len(LEVELS),
        puzzles=len(shipped_puzzles()),
        solved=sum(record.solved for record in shipped),
        first_try=sum(record.first_try for record in shipped),
        mistakes=sum(bool(record.due) for record in records),
        due=len(puzzles.due_mistakes(records, time.time())),
    )


def _task(state: TableState) -> Phrase:
    left = puzzles.final_moves_left(state.record.puzzle or "", state.game)
    return phrase("puzzles.mistake", count=left) if left else phrase("puzzles.task")
