"""Making one of two copies of a player's games. No move of either is lost."""

import hashlib
from collections.abc import Iterable
from dataclasses import replace

from little_spider.games import GameError, Progress, Record
from little_spider.games.saved import MAX_GAMES
from little_spider.storage.rows import PlayerStore
from little_spider.storage.store import GameStore
from little_spider.words import phrase

_FIXED_BY_A_WIN = ("won_at", "winning_line", "move_count", "seconds", "help")


def move_games(store: GameStore, guest: int, player: int) -> None:
    """Make one player of two. The guest's browsers then are the other player's."""
    with store.transaction(write=True) as connection:
        rows = PlayerStore(connection, guest)
        merge(PlayerStore(connection, player), rows.history(), rows.progress())
        connection.execute("UPDATE keys SET player = ? WHERE player = ?", (player, guest))


def merge(
    rows: PlayerStore, games: Iterable[Record], progress: Iterable[Progress]
) -> tuple[int, int]:
    """Returns how many games were added, and how many updated."""
    added = updated = 0
    for game in (it for it in games if it.is_worth_keeping):
        copies = rows.copies(game.original)
        if (record := merged(copies, game)) in copies:
            continue
        rows.save(record)
        added, updated = added + (not copies), updated + bool(copies)
        if (slot := rows.slot()).game == record.id:
            rows.set_slot(replace(slot, revision=slot.revision + 1, request=None, outcome=None))
    rows.check_room(0)
    for entry in progress:
        rows.save_progress(_best_of([entry, *rows.progress(entry.id)]))
    if rows.count_progress() > MAX_GAMES:
        raise GameError("too_many_games", phrase("limits.puzzles", limit=MAX_GAMES))
    return added, updated


def merged(copies: list[Record], other: Record) -> Record:
    """What to store of another copy of a game. If it has parted from every copy that is here, it
    is kept beside them, under an id that is the same each time that it is imported."""
    for stored in sorted(copies, key=lambda copy: copy.id != other.id):
        if _is_one_line(stored, other):
            return _combined(stored, other)
    if all(copy.id != other.id for copy in copies):
        return other
    name = hashlib.sha256(" ".join([other.original, *other.moves]).encode()).hexdigest()[:16]
    while any(copy.id == name for copy in copies):
        name = hashlib.sha256(name.encode()).hexdigest()[:16]
    helps = [copy.help for copy in (other, *copies) if copy.help]
    other = other.with_help(helps[0]) if helps else other
    return replace(other, id=name, copy_of=other.original)


def _is_one_line(one: Record, other: Record) -> bool:
    """Whether one is the other, or goes on from it."""
    has_same_start = (one.rules, one.deal, one.board) == (other.rules, other.deal, other.board)
    return has_same_start and all(a == b for a, b in zip(one.moves, other.moves, strict=False))


def _combined(stored: Record, other: Record) -> Record:
    """The longer line is kept, or else the one that was played last. The first win keeps its
    figures. Until then, help and a loss count whichever copy had them."""
    both = stored, other
    record = replace(
        max(both, key=lambda copy: (len(copy.moves), copy.changed)),
        id=stored.id,
        copy_of=stored.copy_of,
        daily=stored.daily or other.daily,
        to_beat=stored.to_beat or other.to_beat,
        played=stored.played or other.played,
    )
    if wins := [copy for copy in both if copy.won]:
        first = min(wins, key=lambda copy: copy.won_at or 0)
        return replace(record, **{name: getattr(first, name) for name in _FIXED_BY_A_WIN})
    record = replace(record, help=record.help or stored.help or other.help)
    if losses := [copy for copy in both if copy.lost_at is not None]:
        first = min(losses, key=lambda copy: copy.lost_at or 0)
        return replace(record, lost_at=first.lost_at, move_count=first.move_count)
    return record


def _best_of(copies: list[Progress]) -> Progress:
    first, last = min(copies, key=lambda it: it.created), max(copies, key=lambda it: it.changed)
    is_settled = bool(first.board) and any(copy.first_try for copy in copies)
    return replace(
        last,
        created=first.created,
        first_try=is_settled or first.first_try,
        solved=any(copy.solved for copy in copies),
        due=None if is_settled else last.due,
    )
