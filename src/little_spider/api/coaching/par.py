"""The shortest win of a game that the player has won."""

from dataclasses import dataclass

from little_spider.api.coaching.answers import AnswerView, heading
from little_spider.api.registry import Context, operation
from little_spider.api.requests import Question
from little_spider.games.errors import impossible
from little_spider.rules import Move
from little_spider.words import phrase


@dataclass(frozen=True, kw_only=True)
class ParView(AnswerView):
    """`is_proved` says that no shorter win exists."""

    moves: int | None
    is_proved: bool


@operation("POST", "coach/par")
def par(context: Context, request: Question) -> ParView:
    """The shortest win that is known, of a game that the player has won."""
    state = context.table.look(request.revision)
    if not state.record.won:
        raise impossible("par")
    own = [Move.parse(move) for move in (state.record.winning_line or "").split()]
    found = context.coaching.coach(context.table, state).par(state.game.timeline(), own)
    context.wait_for(found)
    # The win on the table need not be the first one, which the record keeps.
    is_own = state.game.position.is_won and found.moves == state.game.move_count
    key = "par.own" if is_own else "par.shortest"
    if found.is_proved or found.uses_stock:
        key += "_proved" if found.is_proved else "_by_stock"
    sentences = [phrase(key, count=found.moves)]
    return ParView(
        **heading(state, found), moves=found.moves, is_proved=found.is_proved, sentences=sentences
    )
