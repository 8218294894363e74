import os
import sqlite3
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from little_spider.games import LOCAL_PLAYER, Players, StorageError, Store, Table, statistics
from little_spider.games.database import FILE_NAME
from little_spider.rules import deal
from tests.playing import play, to_and_fro

NOBODY = 65534


def saved_game(folder):
    with closing(Store(folder)) as store:
        table = Table(store, LOCAL_PLAYER)
        table.new_deal(1)
        return play(table, *to_and_fro(3))


def reopened(folder):
    with closing(Store(folder)) as store:
        return Table(store, LOCAL_PLAYER).look()


def tamper(folder, statement):
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection:
        connection.executescript(statement)


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"not a database" * 100,
        lambda data: data[: len(data) // 2],
        lambda data: data[:4096] + b"\xff" * (len(data) - 4096),
        lambda data: data.replace(b"CREATE TABLE games", b"CRE\xffTE TABLE games"),
    ],
    ids=["overwritten", "cut short", "pages garbled", "schema garbled"],
)
def test_a_damaged_database_is_set_aside_untouched(tmp_path, damage):
    kept = []
    for _ in range(2):
        saved_game(tmp_path)
        damaged = damage((tmp_path / FILE_NAME).read_bytes())
        (tmp_path / FILE_NAME).write_bytes(damaged)
        with closing(Store(tmp_path)) as store:
            kept.append((store.set_aside, damaged))
            assert Table(store, LOCAL_PLAYER).look().game.move_count == 0
    assert all(path.read_bytes() == data for path, data in kept)


def test_another_programs_database_is_set_aside_too(tmp_path):
    tamper(tmp_path, "CREATE TABLE games (score)")
    with closing(Store(tmp_path)) as store:
        assert store.set_aside


def test_a_newer_versions_database_is_refused_and_left_alone(tmp_path):
    saved_game(tmp_path)
    tamper(tmp_path, "PRAGMA user_version = 99")
    before = (tmp_path / FILE_NAME).read_bytes()
    with pytest.raises(StorageError, match="newer"):
        Store(tmp_path)
    assert (tmp_path / FILE_NAME).read_bytes() == before


def test_games_saved_with_the_first_schema_open_unchanged(tmp_path):
    tamper(tmp_path, Path(__file__).with_name("schema_1.sql").read_text(encoding="utf-8"))
    with closing(Store(tmp_path)) as store:
        table = Table(store, LOCAL_PLAYER)
        game = table.look().game
        assert (game.position, game.can_redo) == (deal(1).play("63"), True)
        assert statistics(table, "open").played == 1
        assert Players(store).settings(LOCAL_PLAYER) == {"language": "nb"}


def test_a_game_that_no_longer_replays_is_kept_and_blocks_nothing(tmp_path):
    broken = saved_game(tmp_path).record.id
    tamper(tmp_path, "UPDATE games SET actions = '11 11 11'")
    with closing(Store(tmp_path)) as store:
        table = Table(store, LOCAL_PLAYER)
        assert table.look().game.move_count == 0
        assert [record.id for record in table.history()[1]] == [broken]


def test_programs_that_start_together_share_one_new_database(tmp_path):
    for attempt in range(10):
        with ThreadPoolExecutor(4) as pool:
            states = list(pool.map(reopened, [tmp_path / str(attempt)] * 4))
        assert len({state.record.id for state in states}) == 1


def test_a_full_disk_refuses_the_move_and_play_goes_on_once_there_is_room(store, table):
    def allow(pages):
        with store.transaction() as connection:
            connection.execute(f"PRAGMA max_page_count = {pages}")

    def fill():
        for move in moves:
            saved.append(play(table, move))

    saved, moves = [table.new_deal(1)], to_and_fro(3000)
    allow(1)  # SQLite takes this to mean no more than it has.
    with pytest.raises(StorageError, match="disk is full") as refused:
        fill()
    assert refused.value.code == "disk_full"
    assert table.look() == saved[-1] == reopened(store.path.parent)
    allow(1000)
    assert play(table, moves[len(saved) - 1]).game.move_count == len(saved)


@contextmanager
def as_an_ordinary_user():
    """Permissions do not bind root."""
    if os.getuid() == 0:
        os.setresuid(NOBODY, NOBODY, 0)
    try:
        yield
    finally:
        if os.getuid() == NOBODY and os.getresuid()[2] == 0:
            os.setresuid(0, 0, 0)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows ignores a folder's read-only flag")
@pytest.mark.parametrize("inside", ["", "new folder"])
def test_a_read_only_folder_is_named_as_the_cause_and_not_harmed(inside):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        saved = saved_game(folder)
        folder.chmod(0o555)
        with as_an_ordinary_user(), pytest.raises(StorageError, match="read-only"):
            Store(folder / inside)
        folder.chmod(0o755)
        assert reopened(folder) == saved


def test_keys_are_stored_only_as_digests(store):
    players = Players(store)
    player, key = players.issue_key()
    assert (players.holder_of(key), players.holder_of(key[:-1])) == (player, None)
    assert not any(key.encode() in file.read_bytes() for file in store.path.parent.iterdir())
