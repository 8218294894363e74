"""An import's work grows with its size, and whatever is exported can be imported."""

import json
import tracemalloc

import pytest

from little_spider.games import GameError
from little_spider.storage import merging, rows
from little_spider.storage.archive import FORMAT, VERSION
from tests.games.tables import carry, export_games, fill, import_games, new_deal, step
from tests.playing import to_and_fro


def archive(**lists):
    return json.dumps({"format": FORMAT, "version": VERSION, "games": []} | lists).encode()


def entry(actions):
    times = {"started": 1, "changed": 1, "seconds": 0, "played": True, "helped": False}
    return {"id": "0" * 16, "rules": "open", "deal": "1", "actions": actions, "cursor": 0} | times


def parted_copies(count):
    """Each is the first move and a restart, in its own pattern of two first moves."""
    lines = (
        " restart ".join("63" if n >> bit & 1 else "27" for bit in range(10)) for n in range(count)
    )
    return archive(games=list(map(entry, lines)))


def solved_puzzles(count):
    return archive(puzzles=[{"id": f"p{n}", "created": 1, "changed": 1} for n in range(count)])


@pytest.mark.parametrize("make", [parted_copies, solved_puzzles])
def test_eight_times_the_entries_take_about_eight_times_the_steps(
    table, elsewhere, make, monkeypatch
):
    """The steps are SQLite's instructions, and the lines of play that are compared."""

    def steps_of(place, count):
        made = []
        monkeypatch.setattr(merging, "_line", lambda it: made.append(1) or line_of(it))
        with place.store.transaction() as connection:
            connection.set_progress_handler(lambda: made.append(1), 10)
        import_games(place, make(count))
        with place.saved() as saved:
            assert saved.count() + saved.count_progress() == count
        return len(made)

    line_of = merging._line
    assert steps_of(elsewhere, 200) < 12 * steps_of(table, 25)


def test_a_game_of_too_many_moves_is_refused_before_its_moves_take_memory(table):
    data = archive(games=[entry("12 " * 1_000_000)])
    tracemalloc.start()
    with pytest.raises(GameError, match="no more than 10,000 moves"):
        import_games(table, data)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 3 * len(data)


def test_a_player_cannot_store_more_than_a_file_may_hold(table, elsewhere, monkeypatch):
    limit = 20_000
    monkeypatch.setattr(rows, "_MAX_GAMES_BYTES", limit)
    with pytest.raises(GameError, match="more room than one file"):  # noqa: PT012
        for _ in range(100):
            new_deal(table, 1)
            step(table, *to_and_fro(500))
    largest_game = 500 * len("+12 ") + 700
    assert limit / 2 < len(export_games(table)) < limit + largest_game
    assert carry(table, elsewhere).added


def test_a_game_that_is_played_during_an_import_is_merged_with_it(table, elsewhere, monkeypatch):
    new_deal(table, 1)
    step(table, "63")
    carry(table, elsewhere)
    fill(elsewhere, 1)
    news = merging._news

    def play_meanwhile(*arguments):
        monkeypatch.setattr(merging, "_news", news)
        step(table, *to_and_fro(3)[1:])
        return news(*arguments)

    monkeypatch.setattr(merging, "_news", play_meanwhile)
    assert carry(elsewhere, table).added == 1
    assert table.look().game.move_count == 3


def test_a_file_in_a_code_fence_is_read(table):
    assert import_games(table, b"```json\n" + archive(games=[entry("63")]) + b"\n```").added == 1
