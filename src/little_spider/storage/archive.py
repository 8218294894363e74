"""All of a player's games and progress as one JSON file."""

import json
import re
from collections.abc import Container
from dataclasses import replace
from typing import Any

from little_spider.content import ladder, puzzles
from little_spider.content.entries import short_daily
from little_spider.games import Game, GameError, Progress, Record
from little_spider.games.errors import sentences_of
from little_spider.games.game import MAX_ACTIONS
from little_spider.games.record import LADDER, SHORT_DAILY, Seconds
from little_spider.games.saved import MAX_GAMES
from little_spider.notation import parse_board
from little_spider.shapes import ShapeError, plain, read
from little_spider.storage.merging import Merged, by_original, merge
from little_spider.storage.rows import has_known_names
from little_spider.storage.schema import grade_until_version_3
from little_spider.storage.store import GameStore
from little_spider.words import Phrase, phrase

FORMAT = "little-spider games"
VERSION = 4
# Parsing takes up to 30 times a file's size in memory, so its values are first counted by their
# marks. The fullest export stays within these.
_MAX_MARKS = {b"[": MAX_GAMES, b"{": 5 * MAX_GAMES, b",": 60 * MAX_GAMES}

_ID = re.compile(r"[0-9a-f]{16}")
_SELDOM_SET = {"undone_at_mark", "is_dead", "is_invited"}
_REQUIRED = ("id", "started", "changed", "played", "helped", "seconds", "cursor", "actions")


def export_games(store: GameStore, player: int) -> str:
    """A stored game that no longer replays is listed under "damaged", which an import passes over.
    Each game has a line of its own."""
    with store.of_player(player) as rows:
        games, progress = rows.everything()
    entries: list[Record | Progress] = [*games, *progress]
    lists: dict[str, list[str]] = {"games": [], "puzzles": [], "lessons": [], "damaged": []}
    for entry in entries:
        lists[_list_for(entry)].append(json.dumps(_written(entry)))
    parts = (f'"{name}": [\n' + ",\n".join(lines) + "\n]" for name, lines in lists.items())
    return f'{{"format": "{FORMAT}", "version": {VERSION}, {", ".join(parts)}}}\n'


def import_games(store: GameStore, player: int, data: bytes) -> Merged:
    """Add the games that are new, and update those played further elsewhere: all, or none."""
    version, games, progress = _read(data)
    with store.of_player(player) as rows:
        stored, _ = rows.everything()
    known = by_original(stored)
    games = _with_losses(games, known) if version == 1 else games
    # Replaying takes a while, so it is done with no transaction open, and only for what is news.
    news = [
        _checked_at("game", number, game, version)
        for number, game in enumerate(games, 1)
        if known[game.original].news_in(game)
    ]
    progress = [_checked_at("puzzle", n, entry, version) for n, entry in enumerate(progress, 1)]
    merged = merge(store, player, news, progress)
    return replace(merged, skipped=len(games) - merged.added - merged.updated)


def _list_for(entry: Record | Progress) -> str:
    try:
        _checked(entry)
    except (GameError, ValueError):
        return "damaged"
    if isinstance(entry, Record):
        return "games"
    return "puzzles" if entry.board or entry.id in puzzles() else "lessons"


def _written(entry: Record | Progress) -> dict[str, object]:
    values = plain(entry)
    if isinstance(entry, Record):
        values |= {"helped": entry.helped, "left_at": values.pop("lost_at")}
    return {
        name: value
        for name, value in values.items()
        if value is not None and (value or name not in _SELDOM_SET)
    }


def _refusal(cause: str, *more: Phrase, **blanks: int | str) -> GameError:
    return GameError("bad_archive", phrase(f"archive_faults.{cause}", **blanks), *more)


def _read(data: bytes) -> tuple[int, list[Record], list[Progress]]:
    if any(data.count(mark) > limit for mark, limit in _MAX_MARKS.items()):
        raise _refusal("too_full" if _has_title(data) else "not_ours", limit=MAX_GAMES)
    try:
        archive = json.loads(_without_fence(data))
        is_ours = archive["format"] == FORMAT and type(archive["version"]) is int
    except (ValueError, RecursionError, TypeError, KeyError) as error:
        is_cut_short = isinstance(error, ValueError) and _has_title(data)
        raise _refusal("cut_short" if is_cut_short else "not_ours") from error
    if not is_ours:
        raise _refusal("not_ours")
    if (version := archive["version"]) < 1:
        raise _refusal("damaged_at", place="version")
    if version > VERSION:
        raise _refusal("newer")
    lists = {"games": archive.get("games")} | {
        n: archive.get(n, []) for n in ("puzzles", "lessons")
    }
    for name, found in lists.items():
        if not isinstance(found, list):
            raise _refusal("damaged_at", place=name)
        if len(found) > MAX_GAMES:
            kind = "games" if name == "games" else "puzzles"
            raise _refusal(f"too_many_{kind}", count=len(found), limit=MAX_GAMES)
    try:
        games = [_read_game(it, f"games.{n}", version) for n, it in enumerate(lists.pop("games"))]
        progress = [it for name, found in lists.items() for it in read(list[Progress], found, name)]
    except ShapeError as error:
        is_too_long = error.limit and error.place.endswith(".actions")
        why = [phrase("archive_faults.too_many_moves", limit=MAX_ACTIONS)] if is_too_long else []
        raise _refusal("damaged_at", *why, place=error.place) from error
    return version, games, progress


def _without_fence(data: bytes) -> bytes:
    """A chat program may have put the text in a code block."""
    return data[data.find(b"{") : data.rfind(b"}") + 1] if b"```" in data[:20] else data


def _has_title(data: bytes) -> bool:
    return FORMAT.encode() in data[:400].replace(b"\0", b"")


def _read_game(entry: Any, place: str, version: int) -> Record:
    if not isinstance(entry, dict):
        raise ShapeError(place)
    for name in _REQUIRED:
        if name not in entry:
            raise ShapeError(f"{place}.{name}")
    record = replace(
        read(Record, entry, place),
        lost_at=read(Seconds | None, entry.get("left_at"), f"{place}.left_at"),
    )
    if read(bool, entry["helped"], f"{place}.helped") and not record.help:
        record = replace(record, help="unknown")
    if version < 4 and record.help == "coach":  # As in the database's migration.
        record = replace(record, help="unknown")
    if version < 4 or "slips" not in entry:
        record = replace(record, slips=None)
    if version >= 3:
        return record
    grade: Any = grade_until_version_3(record.rules, record.deal, record.aces)
    return replace(record, grade=grade, given=len(record.moves) if record.help == "text" else 0)


def _with_losses(games: list[Record], known: Container[str]) -> list[Record]:
    """Version 1 does not say which games were lost. All were, but for the one played last, and
    those of which the player's own copy knows better."""
    last = max(games, key=lambda game: game.changed, default=None)
    return [
        replace(game, lost_at=game.changed)
        if game.played and not game.won and game is not last and game.id not in known
        else game
        for game in games
    ]


def _checked_at(kind: str, number: int, entry: Any, version: int) -> Any:
    try:
        return _checked(entry, version)
    except (GameError, ValueError) as error:
        raise _refusal(f"damaged_{kind}", *sentences_of(error), number=number) from error


def _has_its_own_board(record: Record) -> bool:
    """A game of the ladder or a short daily one must start from the board that it stands for."""
    if record.activity == SHORT_DAILY:
        return record.daily is not None and record.board == str(short_daily(record.daily).start)
    shipped = ladder().get(record.task or "")
    return record.activity != LADDER or (shipped is not None and shipped.board == record.board)


def _checked(entry: Record | Progress, version: int = VERSION) -> Record | Progress:
    """The entry, in which nothing that can be replayed is taken on trust."""
    if isinstance(entry, Progress):
        return replace(entry, board=entry.board and str(parse_board(entry.board)))
    game, ids = entry.replay(), (entry.id, entry.original)
    if (
        not all(map(_ID.fullmatch, ids))
        or not isinstance(game, Game)
        or (entry.board and entry.choices)
    ):
        raise ValueError(entry.id)
    start = game.positions[0]
    named = (
        Record.of_deal(entry.deal, entry.rules, entry.aces)
        if entry.deal
        else Record.of_board(start)
    )
    record = replace(entry, rules=named.rules, deal=named.deal, board=named.board).holding(game)
    if (
        (entry.deal and named.start() != start)
        or not has_known_names(record)
        or not record.is_game
        or not _has_its_own_board(record)
        or len(record.slips_made) != record.slip_count
    ):
        raise ValueError(entry.id)
    if record.mark is not None:
        Game.replay(start, [*game.actions[: record.mark], *record.undone_at_mark.split()])
    if not record.won:
        move_count = record.move_count if version >= 3 else game.move_count
        return replace(record, winning_line=None, move_count=move_count)
    win = entry.replay_win(game)
    return replace(record, winning_line=" ".join(win.line()), move_count=win.move_count)
