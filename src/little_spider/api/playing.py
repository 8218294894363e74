"""Playing the game that is on the table."""

from dataclasses import dataclass, field, replace
from typing import Annotated, Literal

from annotated_types import Ge, MaxLen

from little_spider.activities import activity_of
from little_spider.api.registry import Context, operation
from little_spider.api.requests import CardName, Change, Question, Word
from little_spider.api.views import TableView, game_view, table_view
from little_spider.games import Game, GameError, Record, TableState
from little_spider.games.errors import impossible
from little_spider.rules import PACK, Move
from little_spider.shapes import ShapeError
from little_spider.strategy.fetching import FOUNDATION, fetch
from little_spider.table import changes
from little_spider.table.table import Action
from little_spider.words import CARDS

MAX_STEP = 10 * len(PACK)


@dataclass(frozen=True, kw_only=True)
class Play(Change):
    """One `move`, or `moves` that are played all or none, as one step for undo."""

    move: Word | None = None
    moves: Annotated[list[Word], MaxLen(MAX_STEP)] | None = None


@dataclass(frozen=True, kw_only=True)
class Fetch(Change):
    """With `to`, the card then makes its own move: to that pile, or to its foundation."""

    card: CardName
    to: Literal["1", "2", "3", "4", "5", "6", "7", "8", "F"] | None = None


@dataclass(frozen=True, kw_only=True)
class Seek(Change):
    move_count: int


@dataclass(frozen=True, kw_only=True)
class Preview(Question):
    """A point of the present line by its `move_count`. Or else a `slip`, by its place among the
    review's, and `moves` to play from the position before it."""

    move_count: int = 0
    slip: Annotated[int, Ge(0)] | None = None
    moves: Annotated[list[Word], MaxLen(MAX_STEP)] = field(default_factory=list)


@dataclass(frozen=True)
class Clock:
    game: Word
    seconds: float


@dataclass(frozen=True)
class Done:
    pass


def change(context: Context, request: Change, action: Action) -> TableView:
    return table_view(context.table.change(action, request.revision, request.seconds))


@operation("GET", "table")
def look(context: Context) -> TableView:
    return table_view(context.table.look())


@operation("POST", "table/move", changes=True, is_quick=True)
def move(context: Context, request: Play) -> TableView:
    written = [request.move] if request.move is not None else request.moves
    if not written or (request.move is not None and request.moves is not None):
        raise ShapeError("move")
    moves = list(map(Move.parse, written))
    return change(context, request, lambda state: state.game.play(*moves))


@operation("POST", "table/fetch", changes=True)
def fetch_card(context: Context, request: Fetch) -> TableView:
    """Shuffle, by moves that can be taken back, until the card can make its one-way move."""
    state, to = context.table.look(request.revision), request.to
    if not activity_of(state.record).allows_fetching(state.record):
        raise impossible("no_fetching")
    target = None if to is None else int(to) - 1 if to.isdigit() else FOUNDATION
    found = fetch(state.game.position, CARDS[request.card], target)
    if found.way is None:
        raise GameError("not_possible", found.in_words())
    moves = [*found.way, found.last_moves[0]] if to else found.way
    if not moves:
        return table_view(state)
    return change(context, request, lambda state: state.game.play(*moves))


@operation("POST", "table/undo", changes=True, is_quick=True)
def undo(context: Context, request: Change) -> TableView:
    return change(context, request, changes.undone)


@operation("POST", "table/redo", changes=True, is_quick=True)
def redo(context: Context, request: Change) -> TableView:
    return change(context, request, lambda state: state.game.redo())


@operation("POST", "table/restart", changes=True, is_quick=True)
def restart(context: Context, request: Change) -> TableView:
    return table_view(context.table.restart(request.revision, request.seconds))


@operation("POST", "table/finish", changes=True, is_quick=True)
def finish(context: Context, request: Change) -> TableView:
    return change(context, request, changes.finished)


@operation("POST", "table/seek", changes=True, is_quick=True)
def seek(context: Context, request: Seek) -> TableView:
    return change(context, request, lambda state: state.game.seek(request.move_count))


@operation("POST", "table/try", changes=True, is_quick=True)
def look_ahead(context: Context, request: Change) -> TableView:
    """Mark this spot. Until the player goes back to it or keeps the moves, nothing is judged."""
    return change(context, request, changes.marked)


@operation("POST", "table/back", changes=True, is_quick=True)
def go_back(context: Context, request: Change) -> TableView:
    return change(context, request, changes.back_at_the_mark)


@operation("POST", "table/keep", changes=True, is_quick=True)
def keep(context: Context, request: Change) -> TableView:
    return change(context, request, changes.kept)


@operation("POST", "table/preview")
def preview(context: Context, request: Preview) -> TableView:
    """The table as it was or would have been. Nothing changes."""
    state = context.table.look(request.revision)
    if request.slip is None:
        return table_view(replace(state, content=state.game.seek(request.move_count)))
    slips = context.coaching.reviewed_slips(context.table, state)
    if request.slip >= len(slips):
        raise impossible("no_such_slip")
    slip = slips[request.slip]
    game = Game.replay(slip.timeline().positions[0], request.moves)
    # It is shown as a game of its own, so that no task or result of the real one is said of it.
    record = replace(Record.of_board(game.positions[0]), id=state.record.id)
    view = table_view(TableState(state.revision, record, game))
    return replace(
        view, game=game_view(state.record), move_count=slip.number - 1 + game.move_count, dealt=None
    )


@operation("POST", "table/clock")
def clock(context: Context, request: Clock) -> Done:
    """Store the time that has gone by since the last change."""
    context.table.note_time(request.game, request.seconds)
    return Done()
