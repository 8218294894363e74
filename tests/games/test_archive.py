import json

import pytest

from little_spider.games import GameError, StaleError, statistics
from little_spider.games.archive import Imported, export_games, import_games
from little_spider.rules import deal
from tests.playing import abandon, catalogued, play, win


def carry(source, target):
    return import_games(target, export_games(source).encode())


def test_every_game_and_the_statistics_arrive(table, elsewhere):
    table.restart(win(table).revision)
    win(table, rules="classic")
    table.new_from_text(str(deal(3, "classic")))
    abandon(table, 1)
    assert carry(table, elsewhere) == Imported(added=4, updated=0, skipped=0)
    assert elsewhere.history() == table.history()
    assert statistics(elsewhere, "open") == statistics(table, "open")


def test_importing_again_or_back_makes_no_duplicates(table, elsewhere):
    win(table)
    carry(table, elsewhere)
    assert carry(table, elsewhere) == carry(elsewhere, table) == Imported(0, 0, 1)


def test_a_game_played_further_elsewhere_is_brought_up_to_date(table, elsewhere):
    game = abandon(table).record.id
    carry(table, elsewhere)
    elsewhere.reopen(game)
    further = play(elsewhere, catalogued()[1][1])
    seen = table.reopen(game)
    assert carry(table, elsewhere).skipped == 1
    assert carry(elsewhere, table).updated == 1
    assert table.look().game == further.game
    with pytest.raises(StaleError):
        table.undo(seen.revision)


def test_a_later_copy_never_takes_a_win_away(table, elsewhere):
    game = abandon(table).record.id
    carry(table, elsewhere)
    table.reopen(game)
    play(table, *catalogued()[1][1:])
    elsewhere.undo(elsewhere.reopen(game).revision)
    carry(elsewhere, table)
    assert statistics(table, "open").won == 1


@pytest.mark.parametrize(
    "damage",
    [
        {"actions": "11"},
        {"cursor": 9999},
        {"cursor": -1},
        {"winning_line": ""},
        {"rules": "poker"},
        {"deal": None},
        {"id": "<script>"},
        {"seconds": -1},
    ],
)
def test_one_damaged_game_keeps_the_whole_file_out(table, elsewhere, damage):
    win(table)
    win(table, 1)
    archive = json.loads(export_games(table))
    archive["games"][1] |= damage
    with pytest.raises(GameError, match="damaged"):
        import_games(elsewhere, json.dumps(archive).encode())
    assert elsewhere.history() == (0, [])


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "not a file of Little Spider games"),
        (b"\xff\xfe", "not a file of Little Spider games"),
        (b"[" * 100_000, "not a file of Little Spider games"),
        (b'{"format": "little-spider games", "version": 2}', "newer format"),
    ],
    ids=["empty", "binary", "nested", "newer"],
)
def test_another_kind_of_file_is_refused(table, data, message):
    with pytest.raises(GameError, match=message):
        import_games(table, data)


def test_a_file_that_would_overfill_the_history_is_refused(table, elsewhere, monkeypatch):
    abandon(table)
    abandon(table)
    monkeypatch.setattr("little_spider.games.store.MOST_GAMES", 1)
    with pytest.raises(GameError, match="no more than 1 games"):
        carry(table, elsewhere)
    assert elsewhere.history() == (0, [])
