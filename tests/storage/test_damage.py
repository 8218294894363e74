"""Damage to the database's files costs only what it touched."""

import random
import shutil
from contextlib import closing

import pytest

from little_spider.games import Progress, StorageError
from little_spider.storage import GameStore, Players
from little_spider.storage.database import FILE_NAME
from little_spider.storage.recovery.damage import FRAME_HEADER, LOG_HEADER, log_of
from little_spider.storage.recovery.pages import USUAL_PAGE_SIZE as PAGE
from little_spider.table import Table
from tests.games.tables import fill, games_of, new_deal, statistics, step, table_in, tamper
from tests.playing import play, to_and_fro

FRAME = FRAME_HEADER + PAGE


def saved_game(folder):
    with table_in(folder) as table:
        new_deal(table, 1)
        return play(table, *to_and_fro(3))


def overwrite(path, start, data):
    with path.open("r+b") as file:
        file.seek(start)
        file.write(data)
    return path.read_bytes()


def as_if_killed(table, folder):
    """A copy of the files of a program that is still running. Returns the copy's log."""
    folder.mkdir()
    for path in (table.store.path, log_of(table.store.path)):
        shutil.copy(path, folder)
    return log_of(folder / FILE_NAME)


@pytest.mark.parametrize(
    ("damage", "saved"),
    [
        (lambda data: b"not a database" * 100, 0),
        (lambda data: b"", 0),
        (lambda data: data[:PAGE], 0),
        (lambda data: data[: len(data) // 2], 1),
        (lambda data: data[:PAGE] + b"\xff" * (len(data) - PAGE), 0),
        (lambda data: data.replace(b"CREATE TABLE games", b"CRE\xffTE TABLE games"), 1),
        (lambda data: data.replace(b"actions TEXT", b"actiuns TEXT"), 1),
        (lambda data: data.replace(b"actions TEXT", b"acti\xffns TEXT"), 1),
        (lambda data: data[:60] + b"\xff" * 4 + data[64:], 1),
    ],
    ids=[
        "overwritten",
        "empty",
        "one page left",
        "cut short",
        "pages garbled",
        "schema garbled",
        "column renamed",
        "column garbled",
        "version garbled",
    ],
)
def test_a_damaged_database_is_set_aside_untouched(tmp_path, damage, saved):
    kept = []
    for times in (1, 2):
        saved_game(tmp_path)
        damaged = damage((tmp_path / FILE_NAME).read_bytes())
        (tmp_path / FILE_NAME).write_bytes(damaged)
        with table_in(tmp_path) as table:
            kept.append((table.store.set_aside, damaged))
            assert table.store.salvaged == len(games_of(table)) == saved * times
            assert table.look().game.move_count == 3 * saved
    assert all(path.read_bytes() == data for path, data in kept)
    with table_in(tmp_path) as table:
        assert not table.store.set_aside


def test_another_programs_database_is_set_aside_too(tmp_path):
    tamper(tmp_path, "CREATE TABLE games (score)")
    with closing(GameStore(tmp_path)) as store:
        assert store.set_aside


@pytest.mark.parametrize(
    ("filler", "wipes"),
    [(bytes, "OFF"), (random.Random(0).randbytes, "ON")],
    ids=["zeros", "noise"],
)
def test_whichever_page_is_overwritten_only_the_games_on_it_are_lost(tmp_path, filler, wipes):
    """Some builds of SQLite wipe the old copies of a row, and others leave them in the page."""
    with table_in(tmp_path) as table:
        with table.store.transaction() as connection:
            connection.execute(f"PRAGMA secure_delete = {wipes}")
        games = fill(table, 20)
    data = (tmp_path / FILE_NAME).read_bytes()
    losses = []
    for start in range(0, len(data), PAGE):
        folder, page = tmp_path / str(start), data[start : start + PAGE]
        folder.mkdir()
        (folder / FILE_NAME).write_bytes(data[:start] + filler(PAGE) + data[start + PAGE :])
        with table_in(folder) as table:
            saved = games_of(table)
            assert saved.items() <= games.items()
            assert all(games[lost].actions.encode() in page for lost in games.keys() - saved)
            assert (bool(table.store.set_aside), table.store.salvaged) == (True, len(saved))
        losses.append(len(games) - len(saved))
    assert max(losses) < len(games) / 2


@pytest.mark.parametrize(("start", "length"), [(0, 64), (8, 2)], ids=["header", "one pointer"])
def test_games_are_found_on_a_page_that_has_lost_its_list_of_them(tmp_path, start, length):
    with table_in(tmp_path) as table:
        games = fill(table, 4)
    place = (tmp_path / FILE_NAME).read_bytes().index(games[min(games)].actions.encode())
    overwrite(tmp_path / FILE_NAME, place // PAGE * PAGE + start, b"\xff" * length)
    with table_in(tmp_path) as table:
        assert (table.store.salvaged, games_of(table)) == (4, games)


def test_an_index_that_disagrees_with_its_table_is_damage(tmp_path):
    with table_in(tmp_path) as table:
        games = fill(table, 1)
    data = (tmp_path / FILE_NAME).read_bytes()
    overwrite(tmp_path / FILE_NAME, data.rindex(min(games).encode()), b"x")
    with table_in(tmp_path) as table:
        assert (table.store.salvaged, games_of(table)) == (1, games)


def test_stray_bytes_anywhere_never_keep_the_program_from_starting(tmp_path):
    with table_in(tmp_path) as table:
        games = fill(table, 6)
        Players(table.store).issue_key()
        table.look()
    data, rng = (tmp_path / FILE_NAME).read_bytes(), random.Random(0)
    used = [place for place, byte in enumerate(data) if byte and place >= 100]
    for attempt in range(40):
        (folder := tmp_path / str(attempt)).mkdir()
        (folder / FILE_NAME).write_bytes(data)
        overwrite(folder / FILE_NAME, rng.choice(used), rng.randbytes(8))
        with table_in(folder) as table:
            assert len(games.keys() & games_of(table)) >= len(games) - 2
            assert statistics(table, "open").played <= len(games)
            new_deal(table, 1)
            assert play(table, "63").game.move_count == 1


def test_players_settings_puzzles_and_a_game_longer_than_a_page_are_saved_too(tmp_path):
    puzzle = Progress(id="one", created=1.5, changed=2, solved=True)
    with table_in(tmp_path) as table:
        players = Players(table.store)
        (guest, key), name = players.issue_key(), players.database_name()
        players.save_settings(guest, {"language": "nb"})
        new_deal(Table(table.store, guest), 1)
        long = step(Table(table.store, guest), *to_and_fro(3000))
        with table.store.of_player(guest, write=True) as rows:
            rows.save_progress(puzzle)
    overwrite(tmp_path / FILE_NAME, 0, bytes(PAGE))
    with table_in(tmp_path) as table:
        players = Players(table.store)
        assert (players.holder_of(key), players.database_name()) == (guest, name)
        assert players.settings(guest) == {"language": "nb"}
        assert (Table(table.store, guest).look(), games_of(table)) == (long, {})
        with table.store.of_player(guest) as rows:
            assert rows.progress() == [puzzle]


def test_a_salvage_that_fails_moves_nothing_and_is_tried_again(tmp_path, monkeypatch):
    def full_disk(*_):
        raise OSError(28, "No space left on device")

    saved = saved_game(tmp_path)
    damaged = overwrite(tmp_path / FILE_NAME, 0, bytes(PAGE))
    with monkeypatch.context() as patch:
        patch.setattr("little_spider.storage.rows.PlayerStore.save", full_disk)
        with pytest.raises(StorageError, match="disk is full"):
            GameStore(tmp_path)
    assert (tmp_path / FILE_NAME).read_bytes() == damaged
    with table_in(tmp_path) as table:
        assert (table.look(), table.store.salvaged) == (saved, 1)


@pytest.fixture
def killed(table, tmp_path):
    """The log of a program that was killed, with a history and then five moves in it."""
    games = fill(table, 3)
    new_deal(table, 1)
    last = play(table, *to_and_fro(5))
    return as_if_killed(table, tmp_path / "killed"), games | {last.record.id: last.record}


@pytest.mark.parametrize(
    "damage",
    [
        lambda log: overwrite(log, 0, b"\xff" * LOG_HEADER),
        lambda log: overwrite(log, LOG_HEADER + 8, bytes(16)),
        lambda log: overwrite(log, LOG_HEADER + 12 * FRAME + 2000, b"\xff" * 8),
        lambda log: log.with_name(FILE_NAME).unlink(),
        lambda log: log.with_name(FILE_NAME).write_bytes(b""),
    ],
    ids=["header", "first frame", "a later frame", "main file gone", "main file empty"],
)
def test_damage_to_a_log_is_told_and_the_moves_after_it_are_saved(killed, damage):
    log, games = killed
    damage(log)
    damaged = log.read_bytes()
    with table_in(log.parent) as table:
        assert (games_of(table), table.look().game.move_count) == (games, 5)
        assert log_of(table.store.set_aside).read_bytes() == damaged


@pytest.mark.parametrize("filler", [b"\0", b"\xaa"])
def test_a_log_whose_end_is_overwritten_is_told(killed, filler):
    log, _ = killed
    overwrite(log, log.stat().st_size - 10 * FRAME, filler * 10 * FRAME)
    with table_in(log.parent) as table:
        assert table.store.set_aside
        assert table.look().game.move_count in range(1, 5)


@pytest.mark.parametrize(("cut", "moves"), [(0, 5), (PAGE, 4), (FRAME, 4)])
def test_a_log_that_ends_within_a_commit_is_no_damage(killed, cut, moves):
    log, _ = killed
    log.write_bytes(log.read_bytes()[: -cut or None])
    with table_in(log.parent) as table:
        assert (table.store.set_aside, table.look().game.move_count) == (None, moves)


def test_a_log_that_is_in_use_for_a_second_time_is_no_damage(table, tmp_path):
    new_deal(table, 1)
    play(table, *to_and_fro(9))
    tamper(tmp_path, "PRAGMA wal_checkpoint(RESTART)")
    last = table.undo(table.look().revision)
    with table_in(as_if_killed(table, tmp_path / "killed").parent) as again:
        assert (again.store.set_aside, again.look()) == (None, last)
