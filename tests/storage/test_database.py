import os
import shutil
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path, PureWindowsPath

import pytest

from little_spider.games import StorageError
from little_spider.rules import deal
from little_spider.storage import LOCAL_PLAYER, GameStore
from little_spider.storage.database import FILE_NAME, journal_mode
from little_spider.storage.recovery.damage import read_only_uri
from little_spider.table import Table
from tests.games.tables import new_deal, statistics, step, table_in, tamper
from tests.playing import play, to_and_fro

NOBODY = 65534


def saved_game(folder):
    with closing(GameStore(folder)) as store:
        table = Table(store, LOCAL_PLAYER)
        new_deal(table, 1)
        return play(table, *to_and_fro(3))


def reopened(folder):
    with closing(GameStore(folder)) as store:
        return Table(store, LOCAL_PLAYER).look()


def test_a_newer_versions_database_is_refused_and_left_alone(tmp_path):
    saved_game(tmp_path)
    tamper(tmp_path, "PRAGMA user_version = 99")
    before = (tmp_path / FILE_NAME).read_bytes()
    with pytest.raises(StorageError, match="newer"):
        GameStore(tmp_path)
    assert (tmp_path / FILE_NAME).read_bytes() == before


def test_games_saved_with_the_first_schema_open_unchanged(tmp_path):
    tamper(tmp_path, Path(__file__).with_name("schema_1.sql").read_text(encoding="utf-8"))
    with closing(GameStore(tmp_path)) as store:
        table = Table(store, LOCAL_PLAYER)
        game = table.look().game
        assert (game.position, game.can_redo) == (deal(1).play("63"), True)
        assert statistics(table, "open").played == 1
        assert store.settings(LOCAL_PLAYER) == {"language": "nb"}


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
        for start in range(0, len(moves), 20):
            saved.append(step(table, *moves[start : start + 20]))

    saved, moves = [new_deal(table, 1)], to_and_fro(3000)
    allow(1)  # SQLite takes this to mean no more than it has.
    with pytest.raises(StorageError, match="disk is full") as refused:
        fill()
    assert refused.value.code == "disk_full"
    assert table.look() == saved[-1] == reopened(store.path.parent)
    allow(1000)
    made = saved[-1].game.move_count
    assert play(table, moves[made]).game.move_count == made + 1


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
            GameStore(folder / inside)
        folder.chmod(0o755)
        assert reopened(folder) == saved


def test_keys_are_stored_only_as_digests(store):
    player, key = store.issue_key()
    assert (store.holder_of(key), store.holder_of(key[:-1])) == (player, None)
    assert not any(key.encode() in file.read_bytes() for file in store.path.parent.iterdir())


@pytest.mark.parametrize("settle", [GameStore.close, GameStore.checkpoint])
def test_a_copy_of_the_one_file_is_whole_though_another_program_has_it_open(
    table, tmp_path, settle
):
    with table_in(tmp_path) as other:
        new_deal(other, 1)
        saved = play(other, *to_and_fro(3))
        settle(other.store)
        (tmp_path / "copy").mkdir()
        shutil.copy(table.store.path, tmp_path / "copy")
    assert reopened(tmp_path / "copy") == saved


def test_a_commit_waits_for_the_drive_itself(store):
    with store.transaction() as connection:
        query = "SELECT * FROM pragma_synchronous, pragma_journal_mode"
        assert connection.execute(query).fetchone() == (2, "wal")  # 2 is FULL
        assert connection.execute("PRAGMA fullfsync").fetchone() == (1,)


@pytest.mark.parametrize(
    ("path", "uri", "mode"),
    [
        (r"\\server\share\my games\g", "file:////server/share/my%20games/g?mode=ro", "DELETE"),
        (r"C:\Users\Åse\g", "file:///C:/Users/%C3%85se/g?mode=ro", "WAL"),
    ],
)
def test_a_windows_path_has_no_host_and_on_the_network_no_log(path, uri, mode):
    assert read_only_uri(PureWindowsPath(path)) == uri
    assert journal_mode(PureWindowsPath(path)) == mode


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse some of these names")
@pytest.mark.parametrize("name", ["100% #1?", "blåbær", "bl\udce5"], ids=ascii)
def test_a_folder_with_any_name_opens_again_also_by_a_path_like_a_network_shares(tmp_path, name):
    saved = saved_game(tmp_path / name)
    assert reopened(Path(f"/{tmp_path / name}")) == saved


def test_in_a_browser_the_one_file_holds_each_move(tmp_path, monkeypatch):
    monkeypatch.setattr("little_spider.storage.database.IN_BROWSER", True)
    with table_in(tmp_path / "browser") as table:
        new_deal(table, 1)
        saved = play(table, "63")
        assert [file.name for file in (tmp_path / "browser").iterdir()] == [FILE_NAME]
        shutil.copytree(tmp_path / "browser", tmp_path / "reloaded")
    assert reopened(tmp_path / "reloaded") == saved
