"""What counts as a slip, and what counts as help.

A slip is a move that the table has told the player lost the game. Being told is never help, and nor
is going back. Help is being shown what to play: a hint, every move's verdict, or a better move.
Two other kinds of help come with no coach at all, and `Record.help` names them.
"""

import time
from dataclasses import replace

from little_spider.activities.drill import note_mistake
from little_spider.coach import Review
from little_spider.games import BY_HAND, Game, Record, TableState
from little_spider.games.slips import Slip, is_new, with_slips
from little_spider.rules.dealers import CAREFUL
from little_spider.table.table import Table


def note_hint(table: Table, state: TableState) -> None:
    """The player is shown what to play. At the end of a won game, that spoils nothing."""
    game = state.content
    if not state.record.won:
        table.amend(state, lambda record: record.with_help("coach"))
    elif isinstance(game, Game) and not game.position.is_won:
        _note_aided_replay(table, state)


def note_loss(table: Table, state: TableState, review: Review) -> None:
    """The player is told what this review says, which may be that the position is lost."""
    if not (review.has_looked and review.is_lost_at(state.game.move_count)):
        return
    if not state.record.is_game:
        table.note(state, "lost")
    elif review.is_lost_at(0):
        note_dead_deal(table, state)
    elif slip := slip_in(state, review):
        _note_slip(table, state, slip, is_proved=bool(review.losing_move))


def _note_slip(table: Table, state: TableState, slip: Slip, *, is_proved: bool) -> None:
    """Only a slip whose losing move is proved comes back as an exercise."""
    if state.record.won:
        _note_aided_replay(table, state)
    elif is_new(slip, state.record.slips_made):
        if is_proved:
            with table.saved(write=True) as saved:
                note_mistake(saved, slip.timeline().positions[0], time.time())
        table.amend(state, lambda it: replace(it, slips=with_slips(it.slips, [slip])))


def slip_in(state: TableState, review: Review) -> Slip | None:
    """Where the present line went from winnable to lost, if the player made that move. One that
    came with the game's text is not theirs."""
    winnable, lost, game = review.last_winnable, review.spans[-1], state.game
    if winnable is None or lost.verdict != "unwinnable":
        return None
    is_own = game.attempt.start + lost.first > state.record.given
    return Slip.between(game.timeline(), winnable, lost.first) if is_own else None


def is_freshly_shuffled(record: Record) -> bool:
    """Whether it was dealt for the player, who could not know whether it can be won."""
    return record.is_game and record.dealer in (CAREFUL, BY_HAND)


def note_dead_deal(table: Table, state: TableState) -> None:
    """A freshly shuffled deal that could never be won counts for nothing."""
    if not state.record.is_finished and is_freshly_shuffled(state.record):
        table.amend(state, lambda record: replace(record, is_dead=True))


def _note_aided_replay(table: Table, state: TableState) -> None:
    """A game that is won keeps its result. This try at it can no longer improve on that."""
    start = state.game.attempt.start
    table.amend(state, lambda it: replace(it, aided_try=max(start, it.aided_try or 0)))
