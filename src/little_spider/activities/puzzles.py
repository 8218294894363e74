"""A player's way through the puzzles, and their own mistakes as puzzles.

On the table a puzzle is a practice game, so no statistics count it. A try ends with a move that is
proved to lose, or with taking back one that could not be taken back in play.
"""

import hashlib
import random
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from little_spider.coach import finishing_moves
from little_spider.coach.puzzles import LEVELS, puzzles
from little_spider.games.errors import GameError
from little_spider.games.game import Game
from little_spider.games.record import Record
from little_spider.rules import Position, parse_board
from little_spider.storage.rows import MAX_GAMES, PlayerStore, PuzzleRecord
from little_spider.words import phrase

DAY = 24 * 3600
FIRST_WAIT, LATER_WAIT = DAY, 7 * DAY
# So many first tries in a row move the player up or down a level.
TO_RISE, TO_FALL = 3, 2
# A mistake may be a hundred moves from the win, so keeping it through this many moves that cannot
# be taken back solves it.
FINAL_MOVES = 5
# This leaves room for every shipped puzzle in an export.
MAX_MISTAKES = MAX_GAMES // 2
_MISTAKE = "mistake-"


def is_mistake(puzzle_id: str) -> bool:
    return puzzle_id.startswith(_MISTAKE)


def level_of(progress: Iterable[PuzzleRecord]) -> int:
    """Worked out from the first tries each time, so that it travels with an export."""
    level, run = LEVELS[0], 0
    for record in progress:
        if record.id in puzzles():
            run = max(run, 0) + 1 if record.first_try else min(run, 0) - 1
            if run in (TO_RISE, -TO_FALL):
                level, run = max(LEVELS[0], min(level + run // abs(run), LEVELS[-1])), 0
    return level


def due_mistakes(progress: Iterable[PuzzleRecord], now: float) -> list[PuzzleRecord]:
    return [record for record in progress if record.board and record.due and record.due <= now]


def next_puzzle(rows: PlayerStore, now: float, wanted: str | None = None) -> Record:
    """A mistake that is due, or else a new puzzle at the player's level, or the nearest to that."""
    progress, on_table = rows.puzzles(), rows.find(rows.slot().game)
    boards = {record.id: record.board or "" for record in progress if is_mistake(record.id)}
    boards |= {name: puzzle.board for name, puzzle in puzzles().items()}
    offers = [wanted]
    if wanted is None:
        current = on_table.puzzle if on_table else None
        level, met = level_of(progress), {record.id: 1 + record.solved for record in progress}
        shuffled = random.sample(list(puzzles().values()), len(puzzles()))
        shuffled.sort(key=lambda puzzle: (met.get(puzzle.id, 0), abs(puzzle.level - level)))
        names = [due.id for due in due_mistakes(progress, now)] + [new.id for new in shuffled]
        offers = [name for name in names if name != current]
    for name in offers:
        # A stored board that is damaged is passed over.
        with suppress(KeyError, ValueError):
            start = parse_board(boards[name or ""])
            return replace(Record.of_board(start), practice=True, puzzle=name)
    raise GameError("not_found", phrase("impossible.no_such_puzzle"))


def note_mistake(rows: PlayerStore, position: Position, now: float) -> None:
    """Keep the position in which a game was lost. With cards unseen, it would be no fair puzzle."""
    board = str(position)
    name = _MISTAKE + hashlib.sha256(board.encode()).hexdigest()[:16]
    if not position.stock and not rows.find_puzzle(name) and rows.count_puzzles() < MAX_MISTAKES:
        due = now + FIRST_WAIT
        rows.save_puzzle(PuzzleRecord(id=name, board=board, created=now, changed=now, due=due))


def final_moves_left(puzzle_id: str, game: Game) -> int | None:
    """How many more would solve a mistake, if they keep the win."""
    if not is_mistake(puzzle_id):
        return None
    timeline = game.timeline()
    made = sum(not timeline.way_back(n) for n in range(1, timeline.cursor + 1))
    return max(0, FINAL_MOVES - made)


def is_as_good_as_won(game: Game) -> bool:
    return game.position.is_won or bool(finishing_moves(game.position))


def after_play(rows: PlayerStore, record: Record, before: Game, game: Game, now: float) -> Record:
    """Note what a change to the table means for the puzzle on it, if there is one."""
    if not record.puzzle or record.left_at:
        return record
    if is_as_good_as_won(game):
        return note_solved(rows, record, now)
    timeline = before.timeline()
    undone = range(game.move_count + 1, before.move_count + 1)
    if any(not timeline.way_back(number) for number in undone):
        return note_failure(rows, record, now)
    return record


def note_failure(rows: PlayerStore, record: Record, now: float) -> Record:
    if record.left_at:
        return record
    progress = _progress(rows, record, now)
    rows.save_puzzle(replace(progress, due=progress.due and now + LATER_WAIT))
    return record.with_help("retry")


def note_solved(rows: PlayerStore, record: Record, now: float) -> Record:
    """The record's `left_at` marks the try as over."""
    if record.left_at:
        return record
    is_first_try = not record.helped and _is_fresh(rows.find_puzzle(record.puzzle or ""), now)
    progress = _progress(rows, record, now)
    due = progress.due and not is_first_try and now + LATER_WAIT
    first_try = progress.first_try or is_first_try
    rows.save_puzzle(replace(progress, solved=True, first_try=first_try, due=due or None))
    return replace(record, left_at=now)


def _is_fresh(progress: PuzzleRecord | None, now: float) -> bool:
    """Whether a try counts as the first: it is, or the mistake has waited since the last one."""
    return not progress or bool(
        progress.due and (progress.due <= now or progress.changed == progress.created)
    )


def _progress(rows: PlayerStore, record: Record, now: float) -> PuzzleRecord:
    assert record.puzzle
    known = rows.find_puzzle(record.puzzle)
    return replace(known or PuzzleRecord(id=record.puzzle, created=now, changed=now), changed=now)
