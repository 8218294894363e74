"""Damage to the database's files costs only what it touched."""

import random
import shutil
import sqlite3
from contextlib import closing
from itertools import product
from pathlib import Path

import pytest

from little_spider.games import Progress, StorageError
from little_spider.storage import GameStore, schema
from little_spider.storage.database import FILE_NAME
from little_spider.storage.recovery.damage import is_damaged
from little_spider.storage.recovery.log import FRAME_HEADER, LOG_HEADER, log_of
from little_spider.storage.recovery.pages import USUAL_PAGE_SIZE as PAGE
from little_spider.storage.recovery.pages import Pages
from little_spider.storage.recovery.tables import tables_of
from little_spider.table import Table
from tests.games.tables import fill, games_of, new_deal, statistics, step, table_in, tamper
from tests.playing import play, to_and_fro, undo
from tests.sampling import by_effort
from tests.shared import ROOT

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
        (lambda data: data[:-PAGE], 1),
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
        table.store.issue_key()
        table.look()
    data, rng = (tmp_path / FILE_NAME).read_bytes(), random.Random(0)
    used = [place for place, byte in enumerate(data) if byte and place >= 100]
    for attempt in range(by_effort(12, 40)):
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
        (guest, key), name = table.store.issue_key(), table.store.database_name()
        table.store.save_settings(guest, {"language": "nb"})
        new_deal(Table(table.store, guest), 1)
        long = step(Table(table.store, guest), *to_and_fro(3000))
        with table.store.of_player(guest, write=True) as rows:
            rows.save_progress(puzzle)
    overwrite(tmp_path / FILE_NAME, 0, bytes(PAGE))
    with table_in(tmp_path) as table:
        assert (table.store.holder_of(key), table.store.database_name()) == (guest, name)
        assert table.store.settings(guest) == {"language": "nb"}
        assert (Table(table.store, guest).look(), games_of(table)) == (long, {})
        with table.store.of_player(guest) as rows:
            assert rows.progress() == [puzzle]


def test_a_salvage_that_fails_moves_nothing_and_is_tried_again(tmp_path, monkeypatch):
    def full_disk(*_):
        raise OSError(28, "No space left on device")

    saved = saved_game(tmp_path)
    damaged = overwrite(tmp_path / FILE_NAME, 0, bytes(PAGE))
    with monkeypatch.context() as patch:
        patch.setattr("little_spider.storage.rows.SavedGames.find", full_disk)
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
    last = undo(table, table.look().revision)
    with table_in(as_if_killed(table, tmp_path / "killed").parent) as again:
        assert (again.store.set_aside, again.look()) == (None, last)


def test_no_byte_of_the_header_costs_a_game_or_keeps_one_from_being_saved(tmp_path):
    with table_in(tmp_path) as table:
        for number in range(1, 4):
            new_deal(table, number)
            step(table, table.look().game.position.legal_moves()[0])
        new_deal(table, 1)
        step(table, *to_and_fro(1500))  # longer than a page
        games = rows_of(table.store.path)["games"]
    path = tmp_path / FILE_NAME
    data, changed = path.read_bytes(), tmp_path / "changed" / FILE_NAME
    changed.parent.mkdir()
    whole = list(Pages(data, b"").rows())
    for place, value in [*((n, data[n] ^ 0xFF) for n in range(100)), (16, 0x20), (18, 7), (19, 7)]:
        changed.write_bytes(damaged := data[:place] + bytes([value]) + data[place + 1 :])
        if place == 63:  # It then reads as a later release's, and is left as it is.
            with pytest.raises(StorageError, match="newer"):
                GameStore(changed.parent)
            assert changed.read_bytes() == damaged
        elif is_damaged(changed, 1) and place not in (0, 16, 18, 47, 62):
            # Salvage goes by these rows alone, so a few whole runs stand for the rest.
            assert list(Pages(damaged, b"").rows()) == whole, place
        else:
            with closing(GameStore(changed.parent)) as store:
                store.issue_key()
            assert rows_of(changed)["games"] == games, place


def rows_of(path):
    with closing(sqlite3.connect(path)) as connection:
        names = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        return {name: set(connection.execute(f"SELECT * FROM {name}")) for (name,) in names}


@pytest.mark.parametrize(
    "script",
    [
        "CREATE INDEX mine ON games (deal COLLATE own)",
        "CREATE INDEX mine ON games (own(deal))",
        "ALTER TABLE games ADD note TEXT; CREATE TABLE notes (note)",
    ],
)
def test_a_healthy_database_that_another_program_added_to_is_not_set_aside(tmp_path, script):
    saved = saved_game(tmp_path)
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as other:
        other.create_collation("own", lambda *_: 0)
        other.create_function("own", 1, str, deterministic=True)
        other.executescript(script)
    with table_in(tmp_path) as table:
        assert (table.store.set_aside, table.look()) == (None, saved)


@pytest.mark.parametrize("lost", [16, PAGE], ids=["header", "schema"])
@pytest.mark.parametrize(
    "released", sorted(ROOT.glob(f"tests/released/*/{FILE_NAME}")), ids=lambda it: it.parent.name
)
def test_a_releases_database_is_salvaged_to_what_it_would_be_migrated_to(tmp_path, released, lost):
    for name, data in {"sound": b"", "damaged": bytes(lost)}.items():
        (tmp_path / name).mkdir()
        overwrite(Path(shutil.copy(released, tmp_path / name)), 0, data)
        GameStore(tmp_path / name).close()
    sound, saved = (rows_of(tmp_path / name / FILE_NAME) for name in ("sound", "damaged"))
    assert saved | {"identity": None} == sound | {"identity": None}


@pytest.mark.parametrize("version", range(1, schema.VERSION + 1))
def test_no_row_of_one_table_could_be_taken_for_anothers(version):
    """Salvage knows a row by its values alone. Only a required value is sure to be there."""
    examples = {"INTEGER": 1, "REAL": 1.5, "TEXT": "a"}
    for table in tables_of(version):
        full = [examples.get(column.type, b"a") for column in table.columns]
        bare = [it if of.is_required else None for it, of in zip(full, table.columns, strict=True)]
        others = [other for other in tables_of(version) if other != table]
        for values, width, other in product((full, bare), table.widths, others):
            assert not other.named(1 if table.has_rowid else None, values[:width]), table.name


def test_a_file_with_another_page_size_is_salvaged_too(tmp_path):
    saved = saved_game(tmp_path)
    tamper(tmp_path, "PRAGMA journal_mode = DELETE; PRAGMA page_size = 1024; VACUUM")
    overwrite(tmp_path / FILE_NAME, 0, bytes(16))
    with table_in(tmp_path) as table:
        assert (table.store.salvaged, table.look()) == (1, saved)


def test_a_deleted_game_does_not_come_back_from_the_log_or_the_file(table, tmp_path):
    games = fill(table, 20)
    table.store.checkpoint()
    kept = dict(list(games.items())[:2])
    with table.store.transaction(write=True) as connection:
        connection.execute("DELETE FROM games WHERE id NOT IN (?, ?)", list(kept))
    log = as_if_killed(table, tmp_path / "killed")
    overwrite(log.with_name(FILE_NAME), 0, bytes(16))
    with table_in(log.parent) as again:
        assert (again.store.salvaged, games_of(again)) == (2, kept)


def test_an_older_copy_stands_in_for_a_game_that_no_longer_replays(table, tmp_path):
    new_deal(table, 1)
    last = play(table, *to_and_fro(5))
    log = as_if_killed(table, tmp_path / "killed")
    overwrite(log, log.read_bytes().rindex(last.record.actions.encode()), b"99")
    with table_in(log.parent) as again:
        assert again.look().game.move_count == 4
