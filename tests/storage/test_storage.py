"""One stored value that makes no sense spoils no more than its own row."""

import json

import pytest

from little_spider.activities import free_play
from little_spider.activities.daily import daily_game
from little_spider.api import Context, call
from little_spider.games import Progress
from tests.games.tables import (
    LESSON,
    TODAY,
    columns_in,
    fill,
    games_of,
    import_games,
    new_deal,
    table_in,
    tamper,
)
from tests.playing import history, play, to_and_fro
from tests.sampling import by_effort

NONSENSE = ["'nonsense'", "x'ff00'", "CAST(x'ff' AS TEXT)", "-7", "9e999"]


@pytest.fixture
def daily(table):
    """The daily deal is on the table, with a move made."""
    return play(table, free_play.FreePlay().known_line(table.put(daily_game(TODAY)).record)[0])


@pytest.mark.parametrize("value", NONSENSE)
@pytest.mark.parametrize("name", ["games", "players", "progress"])
def test_every_page_opens_and_the_export_can_be_imported_whatever_a_column_holds(
    table, elsewhere, coaching, daily, name, value
):
    def get(path, **query):
        return call(Context(table.store, coaching, table.player), "GET", path, query)

    (sound,) = fill(table, 1).values()
    with table.store.of_player(table.player, write=True) as rows:
        rows.save_progress(Progress(id="mistake-1", created=1, changed=1, due=1))
    with table.store.transaction(write=True) as connection:
        connection.execute(f"CREATE TEMP TABLE backup AS SELECT * FROM {name}")
        columns = columns_in(connection, name)[1:]
    # In the sample, the columns take the values by turns.
    for column in by_effort(columns[NONSENSE.index(value) :: len(NONSENSE)], columns):
        with table.store.transaction(write=True) as connection:
            connection.execute(f"DELETE FROM {name}")
            connection.execute(f"INSERT INTO {name} SELECT * FROM backup")
            connection.execute(f"UPDATE {name} SET {column} = {value} WHERE id != ?", [sound.id])
            if name != "players":
                connection.execute("UPDATE players SET game = ?", [daily.record.id])
        for path in (
            "session",
            "statistics",
            "daily",
            "puzzles",
            "path",
            "stake",
            "table",
            "table/text",
        ):
            json.dumps(get(path, today=str(TODAY)), allow_nan=False)
        assert sound.id in [game["id"] for game in get("games")["games"]], column
        import_games(elsewhere, get("archive"))
        assert games_of(elsewhere)[sound.id] == sound, column
        assert table.put(daily_game(TODAY)).record.deal == daily.record.deal, column


def test_a_game_that_no_longer_replays_is_kept_and_blocks_nothing(tmp_path):
    with table_in(tmp_path) as table:
        new_deal(table, 1)
        broken = play(table, *to_and_fro(3)).record.id
    tamper(tmp_path, "UPDATE games SET actions = '11 11 11'")
    with table_in(tmp_path) as table:
        assert table.look().game.move_count == 0
        assert [record.id for record in history(table)[1]] == [broken]


@pytest.mark.parametrize(
    "go_on",
    [
        lambda table, _: table.put(free_play.game_set_aside),
        lambda table, _: table.put(daily_game(TODAY)),
        lambda table, number: new_deal(table, number, resume=True),
    ],
    ids=["back from practice", "the daily deal", "a link"],
)
def test_a_fresh_game_stands_in_for_one_that_no_longer_replays(table, tmp_path, daily, go_on):
    table.put(LESSON)
    tamper(tmp_path, "UPDATE games SET actions = '11' WHERE played")
    state = go_on(table, daily.record.deal)
    assert (state.game.move_count, state.record.activity) == (0, "free")


def test_an_export_lists_a_game_that_no_longer_replays_apart(table, coaching, tmp_path, daily):
    tamper(tmp_path, "UPDATE games SET actions = '11'")
    archive = json.loads(call(Context(table.store, coaching, table.player), "GET", "archive"))
    assert (archive["games"], [game["id"] for game in archive["damaged"]]) == (
        [],
        [daily.record.id],
    )


@pytest.mark.parametrize(
    ("stored", "sound"),
    [
        ('{"language": "nb", "sound": [1], "one_tap": null, "grade": NaN}', {"language": "nb"}),
        ('{"language": "nb"', {}),
        ("[1]", {}),
    ],
)
def test_a_bad_setting_costs_only_itself_and_can_be_saved_over(table, tmp_path, stored, sound):
    tamper(tmp_path, f"UPDATE players SET settings = '{stored}'")
    assert table.store.settings(table.player) == sound
    assert table.store.save_settings(table.player, {"a": 1}) == sound | {"a": 1}


def test_a_key_whose_player_is_garbled_is_unknown(store, tmp_path):
    _, key = store.issue_key()
    tamper(tmp_path, "UPDATE keys SET player = 'nonsense'")
    assert store.holder_of(key) is None
