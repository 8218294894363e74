"""What release c9badad wrote opens whole. `write.py` made the files, and noted its answers."""

import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from little_spider.api import Context, call
from little_spider.games import StorageError
from little_spider.storage import LOCAL_PLAYER, GameStore, schema
from little_spider.storage.database import FILE_NAME
from little_spider.table import Coaching
from tests.games.tables import games_of, table_in, tamper
from tests.playing import ManualSolver
from tests.serving import Server

RELEASE = Path(__file__).with_name("c9badad")
ANSWERS = json.loads((RELEASE / "answers.json").read_bytes())
EXPORT = (RELEASE / "games.json").read_bytes()

KILLED_WHILE_MIGRATING = """
import os, sys
from pathlib import Path
from little_spider.storage import GameStore, database, schema

def migrate(connection, version):
    connection.execute("PRAGMA cache_size = 1")  # so that unfinished work reaches the disk
    schema.migrate(connection, version)
    os._exit(9)

database.migrate = migrate
GameStore(Path(sys.argv[1]))
"""


@contextmanager
def asking(folder):
    with closing(GameStore(folder)) as store:
        context = Context(store, Coaching(ManualSolver()), LOCAL_PLAYER)
        yield lambda method, path, data=None: call(context, method, path, data or {})


# Fields that the API no longer has, and one that it words anew. None holds what was stored.
GONE = {"lower_row_limited", "finer_refusals", "lesson", "puzzle", "habit", "situation"}


def as_released(today, then):
    """Today's answer, without the names that the release's did not have."""
    if isinstance(then, dict) and isinstance(today, dict):
        return {
            name: it if name in GONE else as_released(today[name], it) for name, it in then.items()
        }
    if isinstance(then, list) and isinstance(today, list) and len(today) == len(then):
        return list(map(as_released, today, then))
    return today


def assert_same(today, then, but=()):
    then = {name: value for name, value in then.items() if name not in but}
    assert as_released(today, then) == then


def assert_has_the_history(ask):
    for today, then in zip(ask("GET", "games")["games"], ANSWERS["history"]["games"], strict=True):
        assert_same(today, then, but=["on_table"])
    for then in ANSWERS["statistics"]:
        assert_same(ask("GET", "statistics", {"rules": then["rules"]}), then)


def assert_has_every_game(ask):
    for then in ANSWERS["tables"]:
        today = ask("POST", "table/reopen", {"game": then["game"]["id"]})
        assert_same(today, then, but=["revision"])


def test_the_database_opens_with_its_table_settings_history_and_every_game(folder):
    for _ in ("migrating", "migrated"):
        with asking(folder) as ask:
            assert_same(ask("GET", "table"), ANSWERS["tables"][-1])
            assert_same(ask("GET", "session"), ANSWERS["session"], but=["version"])
            assert_has_the_history(ask)
    with asking(folder) as ask:
        assert_has_every_game(ask)


def test_the_game_on_the_table_goes_on_and_its_daily_deal_is_in_the_calendar(folder):
    with asking(folder) as ask:
        assert ask("POST", "table/redo", ask("GET", "table"))["move_count"] == 12
        assert ask("GET", "daily", {"today": "2026-05-17"})["today"]["state"] == "not_won"
        assert ask("POST", "new/daily", {"date": "2026-05-17"})["move_count"] == 1


def test_a_migration_that_is_killed_changes_nothing_and_is_made_at_the_next_start(folder):
    def dump(path):
        with closing(sqlite3.connect(path)) as connection:
            return connection.execute("PRAGMA user_version").fetchone(), list(connection.iterdump())

    before = dump(folder / FILE_NAME)
    assert subprocess.run([sys.executable, "-c", KILLED_WHILE_MIGRATING, folder]).returncode == 9
    assert dump(shutil.copytree(folder, folder.with_name("copy")) / FILE_NAME) == before
    with asking(folder) as ask:
        assert ask("GET", "session")["notices"] == []
        assert_has_the_history(ask)


def test_a_migration_that_fails_half_way_can_be_made_again(folder, monkeypatch):
    first, second = schema.MIGRATIONS[:2]
    with monkeypatch.context() as patch:
        patch.setattr(schema, "MIGRATIONS", (first, (*second, "SELECT * FROM nowhere")))
        with pytest.raises(StorageError, match="earlier moves are safe"):
            GameStore(folder)
    with asking(folder) as ask:
        assert_has_the_history(ask)


def test_a_database_of_a_later_version_is_left_alone_with_advice(folder):
    tamper(folder, f"ALTER TABLE games DROP aces; PRAGMA user_version = {schema.VERSION + 1}")
    before = (folder / FILE_NAME).read_bytes()
    with pytest.raises(StorageError, match=r"newer format .* Update Little Spider"):
        GameStore(folder)
    assert [path.read_bytes() for path in folder.glob("*.sqlite3")] == [before]


def test_a_damaged_database_of_the_release_is_salvaged_whole(folder):
    (folder / FILE_NAME).write_bytes(bytes(4096) + (RELEASE / FILE_NAME).read_bytes()[4096:])
    with asking(folder) as ask:
        assert_same(ask("GET", "table"), ANSWERS["tables"][-1])
        assert_has_the_history(ask)


def test_the_export_gives_the_same_games_as_the_database(folder, tmp_path):
    with asking(tmp_path) as ask:
        assert_same(ask("POST", "archive", EXPORT), {"added": 8, "updated": 0, "skipped": 0})
        assert_has_the_history(ask)
        with table_in(tmp_path) as imported, table_in(folder) as migrated:
            assert games_of(imported) == games_of(migrated)
        assert_has_every_game(ask)


def test_the_export_is_no_news_to_the_database_that_it_came_from(folder):
    oldest = ANSWERS["tables"][0]["game"]["id"]
    tamper(folder, f"UPDATE players SET game = '{oldest}' WHERE id = {LOCAL_PLAYER}")
    with asking(folder) as ask:
        assert_same(ask("POST", "archive", EXPORT), {"added": 0, "updated": 0, "skipped": 8})


@pytest.mark.parametrize("number", range(1, len(ANSWERS["tables"]) + 1))
def test_a_game_text_opens_as_it_stood_and_is_written_the_same(tmp_path, number):
    text = (RELEASE / f"game-{number}.txt").read_text(encoding="utf-8")
    with asking(tmp_path) as ask:
        today = ask("POST", "new/text", {"text": text})
        assert_same(today, ANSWERS["tables"][number - 1], but=["revision", "game", "seconds"])
        assert ask("GET", "table/text")["text"] == text


def test_a_guests_cookie_still_finds_their_game(folder):
    guest = ANSWERS["guest"]
    with Server(folder, "--host", "127.0.0.1") as server:
        player = server.player()
        assert player.table["game"]["id"] != guest["table"]["game"]["id"]
        player.client.cookies = guest["cookies"]
        player.get("session")
        assert_same(player.look(), guest["table"])


@pytest.mark.parametrize("rules", ANSWERS["daily"])
def test_the_daily_deals_keep_their_dates_until_the_graded_weeks(tmp_path, rules):
    with asking(tmp_path) as ask:
        kept = {day: it for day, it in ANSWERS["daily"][rules].items() if day <= "2027-01-31"}
        assert kept
        for day, number in kept.items():
            assert ask("POST", "new/daily", {"rules": rules, "date": day})["game"]["deal"] == number
