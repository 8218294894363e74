"""Making one of two copies of a player's games. No move of either is lost."""

import hashlib
from bisect import bisect_left, insort
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace

from little_spider.games import GameError, Progress, Record
from little_spider.games.saved import MAX_GAMES
from little_spider.games.slips import with_slips
from little_spider.storage.rows import Row, row_of
from little_spider.storage.store import GameStore
from little_spider.words import phrase

_FIXED_BY_A_WIN = ("won_at", "winning_line", "move_count", "seconds", "help", "slips", "aided_try")


@dataclass
class Merged:
    """How many games were `added`, `updated` or `skipped`, and how many `exercises` were news."""

    added: int = 0
    updated: int = 0
    skipped: int = 0
    exercises: int = 0


class Copies:
    """A game and its other lines. They are sorted by their moves, so that a line lies next to any
    that it goes on from or that goes on from it, and finding those does not mean trying them
    all."""

    def __init__(self) -> None:
        self.by_id: dict[str, Record] = {}
        self._lines: list[tuple[str, str]] = []

    def add(self, record: Record) -> None:
        if old := self.by_id.get(record.id):
            del self._lines[bisect_left(self._lines, (_line(old), old.id))]
        self.by_id[record.id] = record
        insort(self._lines, (_line(record), record.id))

    def news_in(self, other: Record) -> Record | None:
        """What to store of another copy, if anything. One that has parted from every copy here is
        kept beside them, under an id that is the same each time that it is imported."""
        line = _line(other)
        at = bisect_left(self._lines, (line, ""))
        for name in (other.id, *(name for _, name in self._lines[max(at - 1, 0) : at + 1])):
            stored = self.by_id.get(name)
            if stored and (line.startswith(_line(stored)) or _line(stored).startswith(line)):
                both = _combined(stored, other)
                return None if both == stored else both
        if not (stored := self.by_id.get(other.id)):
            return other
        name = hashlib.sha256(" ".join([other.original, *other.moves]).encode()).hexdigest()[:16]
        while name in self.by_id:
            name = hashlib.sha256(name.encode()).hexdigest()[:16]
        other = other if other.won else _with_aids_of(stored, other)
        return replace(other, id=name, copy_of=other.original)


def by_original(records: Iterable[Record]) -> defaultdict[str, Copies]:
    games = defaultdict[str, Copies](Copies)
    for record in records:
        games[record.original].add(record)
    return games


def move_games(store: GameStore, guest: int, player: int) -> None:
    """Make one player of two. The guest's browsers then are the other player's."""
    with store.of_player(guest) as rows:
        games, progress = rows.everything()
    merge(store, player, list(games), list(progress))
    with store.transaction(write=True) as connection:
        connection.execute("UPDATE keys SET player = ? WHERE player = ?", (player, guest))


def merge(store: GameStore, player: int, games: list[Record], progress: list[Progress]) -> Merged:
    """All or none. What to save is worked out between two transactions, so that nobody else waits
    for it. Only if the player has played on meanwhile is it worked out again within the second."""
    with store.of_player(player) as rows:
        seen, stored = (rows.slot(), rows.on_table()), rows.everything()
    counts, new_games, new_progress = _news(*stored, games, progress)
    with store.of_player(player, write=True) as rows:
        if (rows.slot(), rows.on_table()) != seen:
            counts, new_games, new_progress = _news(*rows.everything(), games, progress)
        rows.save_rows(new_games.values(), new_progress)
        rows.check_room(0)
        if rows.count_progress() > MAX_GAMES:
            raise GameError("too_many_games", phrase("limits.puzzles", limit=MAX_GAMES))
        if (slot := rows.slot()).game in new_games:
            rows.set_slot(replace(slot, revision=slot.revision + 1, request=None))
    return counts


def _news(
    stored_games: Iterable[Record],
    stored_progress: Iterable[Progress],
    games: list[Record],
    progress: list[Progress],
) -> tuple[Merged, dict[str, Row], list[Row]]:
    counts, known, changed = Merged(), by_original(stored_games), dict[str, Row]()
    for game in (it for it in games if it.is_worth_keeping):
        copies = known[game.original]
        if record := copies.news_in(game):
            counts.added += not copies.by_id
            counts.updated += bool(copies.by_id)
            copies.add(record)
            changed[record.id] = row_of(record)
    before = {entry.id: entry for entry in stored_progress}
    after = dict(before)
    for entry in progress:
        after[entry.id] = _best_of([entry, after.get(entry.id, entry)])
    news = [row_of(entry) for name, entry in after.items() if entry != before.get(name)]
    return replace(counts, exercises=len(news)), changed, news


def _line(record: Record) -> str:
    """One record goes on from another if its line begins with the other's."""
    return "".join(f"{part} " for part in (record.rules, record.deal, record.board, *record.moves))


def _with_aids_of(other: Record, record: Record) -> Record:
    """The record, with the other copy's help and slips as well as its own."""
    record = replace(
        record, help=record.help or other.help, is_dead=record.is_dead or other.is_dead
    )
    if not other.slips or other.slips == record.slips:
        return record
    return replace(record, slips=with_slips(record.slips, other.slips_made))


def _combined(stored: Record, other: Record) -> Record:
    """The longer line is kept, or else the one that was played last. The first win keeps its
    result, or the better one that replaced it. Until then, help, slips and a loss count
    whichever copy had them."""
    both, challenged = (stored, other), stored if stored.to_beat else other
    record = replace(
        max(both, key=lambda copy: (len(copy.moves), copy.changed)),
        id=stored.id,
        copy_of=stored.copy_of,
        daily=stored.daily or other.daily,
        to_beat=challenged.to_beat,
        slips_to_beat=challenged.slips_to_beat,
        played=stored.played or other.played,
    )
    if wins := [copy for copy in both if copy.won]:
        first = min(wins, key=lambda copy: (copy.won_at or 0, copy.move_count))
        return replace(record, **{name: getattr(first, name) for name in _FIXED_BY_A_WIN})
    record = _with_aids_of(other, _with_aids_of(stored, record))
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
