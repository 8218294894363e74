"""What release f201ad4 wrote opens whole. `write_version_2.py` made the files."""

import json
from pathlib import Path

from little_spider.storage.database import FILE_NAME
from tests.games.tables import games_of, table_in
from tests.released.test_released import asking, assert_same

RELEASE = Path(__file__).with_name("f201ad4")
ANSWERS = json.loads((RELEASE / "answers.json").read_bytes())
EXPORT = (RELEASE / "games.json").read_bytes()


def assert_has_the_history(ask):
    # The release called a game that was pasted and never played "not won".
    for today, then in zip(ask("GET", "games")["games"], ANSWERS["history"]["games"], strict=True):
        is_untouched = not then["move_count"] and then["result"] == "not_won"
        assert_same(today, then | {"result": "playing"} if is_untouched else then)
    for then in ANSWERS["statistics"]:
        assert_same(ask("GET", "statistics", {"rules": then["rules"]}), then)
    assert_same(ask("GET", "puzzles"), ANSWERS["puzzles"], but=["puzzles", "due"])


def test_the_database_opens_with_its_solved_puzzle_the_game_that_waits_and_every_other(folder):
    with asking(folder) as ask:
        table = ask("GET", "table")
        assert_same(table, ANSWERS["table"], but=["game"])
        assert table["task"]["state"] == "solved"
        assert_has_the_history(ask)
        assert_same(ask("POST", "table/leave-practice"), ANSWERS["tables"][-1], but=["revision"])
        for then in ANSWERS["tables"]:
            today = ask("POST", "table/reopen", {"game": then["game"]["id"]})
            assert_same(today, then, but=["revision", "seconds", "clock"])


def test_the_export_gives_the_same_games_as_the_database_and_is_no_news_to_it(folder, tmp_path):
    count = len(ANSWERS["tables"])
    with asking(tmp_path) as ask:
        assert_same(ask("POST", "archive", EXPORT), {"added": count, "updated": 0, "skipped": 0})
        assert_has_the_history(ask)
    with table_in(tmp_path) as imported, table_in(folder) as migrated:
        assert games_of(imported) == games_of(migrated)
    with asking(folder) as ask:
        assert_same(ask("POST", "archive", EXPORT), {"added": 0, "updated": 0, "skipped": count})


def test_a_damaged_database_of_the_release_is_salvaged_whole(folder):
    (folder / FILE_NAME).write_bytes(bytes(4096) + (RELEASE / FILE_NAME).read_bytes()[4096:])
    with asking(folder) as ask:
        assert_has_the_history(ask)


def test_each_game_text_opens_as_it_stood_and_is_written_the_same(tmp_path):
    with asking(tmp_path) as ask:
        for text, then in zip(ANSWERS["texts"], ANSWERS["tables"], strict=True):
            today = ask("POST", "new/text", {"text": text})
            assert_same(today, {name: then[name] for name in ("piles", "move_count", "can_redo")})
            assert ask("GET", "table/text")["text"] == text
