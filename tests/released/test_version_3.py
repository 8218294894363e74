"""What release a2760e0 wrote opens whole. `write_version_3.py` made the files."""

import json
from pathlib import Path

from little_spider.storage.database import FILE_NAME
from tests.games.tables import games_of, table_in
from tests.released.test_released import asking, assert_same

RELEASE = Path(__file__).with_name("a2760e0")
ANSWERS = json.loads((RELEASE / "answers.json").read_bytes())
EXPORT = (RELEASE / "games.json").read_bytes()


def assert_has_the_history(ask):
    for today, then in zip(ask("GET", "games")["games"], ANSWERS["history"]["games"], strict=True):
        assert_same(today, then, but=["on_table"])
    for then in ANSWERS["statistics"]:
        assert_same(ask("GET", "statistics", {"rules": then["rules"]}), then)
    stages = {stage["name"]: stage["is_done"] for stage in ask("GET", "path")["stages"]}
    done = [name for name, is_done in ANSWERS["path"].items() if is_done]
    assert done[:2] == ["rules", "step-1"]
    assert [name for name in done if not stages[name]] == []


def test_the_guided_game_on_the_table_opens_as_practice_and_can_be_won(folder):
    with asking(folder) as ask:
        table = ask("GET", "table")
        assert (table["piles"], table["move_count"]) == (ANSWERS["table"]["piles"], 2)
        moves = ["84", "83", "3f", "64", "53"]
        assert ask("POST", "table/move", table | {"moves": moves})["task"]["state"] == "solved"
        assert ask("POST", "table/leave-practice")["piles"] == ANSWERS["tables"][-1]["piles"]


def test_every_game_keeps_its_cards_and_its_result(folder):
    with asking(folder) as ask:
        assert_has_the_history(ask)
        for then in ANSWERS["tables"]:
            today = ask("POST", "table/reopen", {"game": then["game"]["id"]})
            assert_same(
                today, then, but=["revision", "seconds", "clock", "offers", "share", "task"]
            )
        assert_has_the_history(ask)


def test_a_win_that_had_a_verdict_keeps_its_help_and_is_not_said_to_have_had_hints(folder):
    with asking(folder) as ask:
        wins = {game["deal"]: game["win"] for game in ask("GET", "games")["games"] if game["won"]}
        assert wins["68"]["key"] == "results.help"
        assert ask("GET", "statistics")["slips"] == []


def test_the_export_gives_the_same_games_as_the_database_and_is_no_news_to_it(folder, tmp_path):
    with asking(tmp_path) as ask:
        assert ask("POST", "archive", EXPORT)["added"] == len(ANSWERS["tables"])
        assert_has_the_history(ask)
    with table_in(tmp_path) as imported, table_in(folder) as migrated:
        assert games_of(imported) == games_of(migrated)
    with asking(folder) as ask:
        assert ask("POST", "archive", EXPORT)["skipped"] == len(ANSWERS["tables"])


def test_a_damaged_database_of_the_release_is_salvaged_whole(folder):
    (folder / FILE_NAME).write_bytes(bytes(4096) + (RELEASE / FILE_NAME).read_bytes()[4096:])
    with asking(folder) as ask:
        assert_has_the_history(ask)
