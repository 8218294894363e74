"""All of a player's games and puzzles as one JSON file, and how two copies of them are merged."""

import json
import re
from collections.abc import Container, Iterable
from dataclasses import dataclass, replace
from typing import Any

from little_spider.games.errors import GameError, sentences_of
from little_spider.games.game import Game
from little_spider.games.record import Record
from little_spider.rules import parse_board
from little_spider.rules.reader.decoding import decode
from little_spider.shapes import ShapeError, plain, read
from little_spider.storage.rows import MAX_GAMES, PlayerStore, PuzzleRecord
from little_spider.storage.store import GameStore
from little_spider.table.table import Table
from little_spider.words import Phrase, phrase

FORMAT = "little-spider games"
VERSION = 2
MAX_ARCHIVE_BYTES = 32 << 20

_ID = re.compile(r"[0-9a-f]{16}")
_REQUIRED = ("id", "started", "changed", "played", "helped", "seconds", "cursor", "actions")
_NOT_ARCHIVED = ("practice", "puzzle", "move_count")


@dataclass(frozen=True)
class Imported:
    added: int
    updated: int
    skipped: int


def export_games(table: Table) -> str:
    """A stored game that no longer replays is listed under "damaged", which an import passes over.
    Each game has a line of its own."""
    with table.store.of_player(table.player) as rows:
        records, progress = rows.history(), rows.puzzles()
    lists: dict[str, list[object]] = {"games": [], "puzzles": [], "damaged": []}
    entries: list[Record | PuzzleRecord] = [*reversed(records), *progress]
    for entry in entries:
        try:
            _checked(entry)
            lists["games" if isinstance(entry, Record) else "puzzles"].append(entry)
        except (GameError, ValueError):
            lists["damaged"].append(entry)
    parts = (f'"{name}": [\n{_lines(entries)}\n]' for name, entries in lists.items())
    return f'{{"format": "{FORMAT}", "version": {VERSION}, {", ".join(parts)}}}\n'


def import_games(table: Table, data: bytes) -> Imported:
    """Add the games that are new, and update those played further elsewhere: all, or none."""
    version, games, progress = _read(data)
    with table.store.of_player(table.player) as rows:
        known = {record.id: record for record in rows.history()}
    games = _with_losses(games, known) if version == 1 else games
    # Replaying takes a while, so it is done with no transaction open, and only for what is news.
    news = [
        _checked_at("game", number, game)
        for number, game in enumerate(games, 1)
        if game.id not in known or _merged(known[game.id], game) != known[game.id]
    ]
    progress = [_checked_at("puzzle", number, entry) for number, entry in enumerate(progress, 1)]
    with table.store.of_player(table.player, write=True) as rows:
        added, updated = merge(rows, news, progress)
    return Imported(added, updated, len(games) - added - updated)


def move_games(store: GameStore, guest: int, player: int) -> None:
    """Make one player of two. The guest's browsers then are the other player's."""
    with store.transaction(write=True) as connection:
        rows = PlayerStore(connection, guest)
        merge(PlayerStore(connection, player), rows.history(), rows.puzzles())
        connection.execute("UPDATE keys SET player = ? WHERE player = ?", (player, guest))


def merge(
    rows: PlayerStore, games: Iterable[Record], progress: Iterable[PuzzleRecord]
) -> tuple[int, int]:
    """Returns how many games were added, and how many updated."""
    added = updated = 0
    for game in games:
        stored = rows.find(game.id)
        record = _merged(stored, game) if stored else game
        if record.worth_keeping and record != stored:
            rows.save(record)
            added, updated = added + (not stored), updated + bool(stored)
            if stored and (slot := rows.slot()).game == record.id:
                rows.set_slot(replace(slot, revision=slot.revision + 1, request=None))
    rows.check_room(0)
    for entry in progress:
        copies = [entry, *rows.puzzles(entry.id)]
        first, last = min(copies, key=lambda it: it.created), max(copies, key=lambda it: it.changed)
        is_done = bool(entry.board) and any(copy.first_try for copy in copies)
        rows.save_puzzle(
            replace(
                last,
                created=first.created,
                first_try=is_done or first.first_try,
                solved=any(copy.solved for copy in copies),
                due=None if is_done else last.due,
            )
        )
    if rows.count_puzzles() > MAX_GAMES:
        raise GameError("too_many_games", phrase("limits.puzzles", limit=MAX_GAMES))
    return added, updated


def _merged(stored: Record, other: Record) -> Record:
    """A won copy beats one that is not. Otherwise the one with more moves does, and then the one
    that was played last. The first win keeps its figures. Until then, help counts
    whichever copy had it."""

    def rank(record: Record) -> tuple[bool, int, float]:
        return record.won, len(record.actions.split()), record.changed

    kept, lost = (other, stored) if rank(other) > rank(stored) else (stored, other)
    kept = replace(kept, daily=kept.daily or lost.daily, played=kept.played or lost.played)
    if lost.won:
        first = min(stored, other, key=lambda record: record.won_at or 0)
        figures = ("won_at", "winning_line", "move_count", "seconds", "helped", "help")
        return replace(kept, **{name: getattr(first, name) for name in figures})
    if kept.won:
        return kept
    left = [record.left_at for record in (stored, other) if record.left_at is not None]
    helped, kind = kept.helped or lost.helped, kept.help or lost.help
    return replace(kept, left_at=min(left, default=None), helped=helped, help=kind)


def _lines(entries: Iterable[object]) -> str:
    def archived(entry: object) -> dict[str, object]:
        values = plain(entry).items()
        return {n: value for n, value in values if value is not None and n not in _NOT_ARCHIVED}

    return ",\n".join(json.dumps(archived(entry)) for entry in entries)


def _refusal(cause: str, *more: Phrase, **blanks: int | str) -> GameError:
    return GameError("bad_archive", phrase(f"archive_faults.{cause}", **blanks), *more)


def _read(data: bytes) -> tuple[int, list[Record], list[PuzzleRecord]]:
    try:
        archive = json.loads(decode(data).lstrip("\N{BYTE ORDER MARK}"))
        is_ours = archive["format"] == FORMAT and type(archive["version"]) is int
    except (ValueError, RecursionError, TypeError, KeyError) as error:
        is_cut_short = isinstance(error, ValueError) and FORMAT in decode(data[:200])
        raise _refusal("cut_short" if is_cut_short else "not_ours") from error
    if not is_ours:
        raise _refusal("not_ours")
    if archive["version"] < 1:
        raise _refusal("damaged_at", place="version")
    if archive["version"] > VERSION:
        raise _refusal("newer")
    entries, puzzles = archive.get("games"), archive.get("puzzles", [])
    for name, found in (("games", entries), ("puzzles", puzzles)):
        if not isinstance(found, list):
            raise _refusal("damaged_at", place=name)
        if len(found) > MAX_GAMES:
            raise _refusal(f"too_many_{name}", count=len(found), limit=MAX_GAMES)
    try:
        games = [_read_game(entry, f"games.{n}") for n, entry in enumerate(entries)]
        progress = read(list[PuzzleRecord], puzzles, "puzzles")
    except ShapeError as error:
        raise _refusal("damaged_at", place=error.place) from error
    return archive["version"], games, progress


def _read_game(entry: Any, place: str) -> Record:
    if not isinstance(entry, dict):
        raise ShapeError(place)
    for name in _REQUIRED:
        if name not in entry:
            raise ShapeError(f"{place}.{name}")
    return read(Record, {n: value for n, value in entry.items() if n not in _NOT_ARCHIVED}, place)


def _with_losses(games: list[Record], known: Container[str]) -> list[Record]:
    """Version 1 does not say which games were left. All were, but for the one played last, and
    those of which the player's own copy knows better."""
    last = max(games, key=lambda game: game.changed, default=None)
    return [
        replace(game, left_at=game.changed)
        if game.played and not game.won and game is not last and game.id not in known
        else game
        for game in games
    ]


def _checked_at(kind: str, number: int, entry: Any) -> Any:
    try:
        return _checked(entry)
    except (GameError, ValueError) as error:
        raise _refusal(f"damaged_{kind}", *sentences_of(error), number=number) from error


def _checked(entry: Record | PuzzleRecord) -> Record | PuzzleRecord:
    """The entry, in which nothing that can be replayed is taken on trust."""
    if isinstance(entry, PuzzleRecord):
        return replace(entry, board=entry.board and str(parse_board(entry.board)))
    game = entry.replay()
    if not _ID.fullmatch(entry.id) or not isinstance(game, Game) or (entry.board and entry.choices):
        raise ValueError(entry.id)
    start = game.positions[0]
    if entry.deal:
        named = Record.of_deal(entry.deal, entry.rules, entry.aces)
        if named.start() != start:
            raise ValueError(entry.deal)
    else:
        named = Record.of_board(start)
    record = replace(entry, rules=named.rules, deal=named.deal, board=named.board).holding(game)
    if not record.won:
        return replace(record, winning_line=None)
    win = entry.replay_win(game)
    return replace(record, winning_line=" ".join(win.line()), move_count=win.move_count)
