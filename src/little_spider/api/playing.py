"""Playing the game that is on the table."""

from dataclasses import dataclass, replace
from typing import Annotated

from annotated_types import MaxLen

from little_spider.api.registry import Context, operation
from little_spider.api.requests import Change, Question, Word
from little_spider.api.views import TableView, table_view
from little_spider.rules import PACK, Move
from little_spider.shapes import ShapeError

MAX_STEP = 10 * len(PACK)


@dataclass(frozen=True, kw_only=True)
class Play(Change):
    """One `move`, or `moves` that are played all or none, as one step for undo."""

    move: Word | None = None
    moves: Annotated[list[Word], MaxLen(MAX_STEP)] | None = None


@dataclass(frozen=True, kw_only=True)
class Seek(Change):
    move_count: int


@dataclass(frozen=True, kw_only=True)
class Preview(Question):
    move_count: int


@dataclass(frozen=True)
class Clock:
    game: Word
    seconds: float


@dataclass(frozen=True)
class Done:
    pass


@operation("GET", "table")
def look(context: Context) -> TableView:
    return table_view(context.table.look())


@operation("POST", "table/move", changes=True, is_quick=True)
def move(context: Context, request: Play) -> TableView:
    written = [request.move] if request.move is not None else request.moves
    if not written or (request.move is not None and request.moves is not None):
        raise ShapeError("move")
    moves = list(map(Move.parse, written))
    return table_view(context.table.play(moves, request.revision, request.seconds))


@operation("POST", "table/undo", changes=True, is_quick=True)
def undo(context: Context, request: Change) -> TableView:
    return table_view(context.table.undo(request.revision, request.seconds))


@operation("POST", "table/redo", changes=True, is_quick=True)
def redo(context: Context, request: Change) -> TableView:
    return table_view(context.table.redo(request.revision, request.seconds))


@operation("POST", "table/restart", changes=True, is_quick=True)
def restart(context: Context, request: Change) -> TableView:
    return table_view(context.table.restart(request.revision, request.seconds))


@operation("POST", "table/finish", changes=True, is_quick=True)
def finish(context: Context, request: Change) -> TableView:
    return table_view(context.table.finish(request.revision, request.seconds))


@operation("POST", "table/seek", changes=True, is_quick=True)
def seek(context: Context, request: Seek) -> TableView:
    return table_view(context.table.seek(request.move_count, request.revision, request.seconds))


@operation("POST", "table/preview", is_quick=True)
def preview(context: Context, request: Preview) -> TableView:
    """The table as `seek` would leave it. Nothing changes."""
    state = context.table.look(request.revision)
    return table_view(replace(state, content=state.game.seek(request.move_count)))


@operation("POST", "table/clock")
def clock(context: Context, request: Clock) -> Done:
    """Store the time that has gone by since the last change."""
    context.table.note_time(request.game, request.seconds)
    return Done()
