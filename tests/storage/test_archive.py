import json
import tracemalloc

import pytest

from little_spider.games import GameError, StaleError
from little_spider.games.saved import MAX_GAMES
from little_spider.rules import deal
from little_spider.storage.merging import Merged, move_games
from little_spider.table import Table
from little_spider.table.scoring import note_hint
from tests.games.tables import (
    carry,
    deal_by_hand,
    export_games,
    games_of,
    import_games,
    new_deal,
    open_text,
    reopen,
    statistics,
    step,
    up_to_finish,
    win_at_once,
)
from tests.playing import abandon, catalogued, history, play, undo, win


def test_every_game_and_the_statistics_arrive(table, elsewhere):
    table.restart(win(table).revision)
    win(table, rules="classic")
    open_text(table, str(deal(3, "classic")))
    abandon(table, 1)
    assert carry(table, elsewhere) == Merged(added=4, updated=0, skipped=0)
    assert history(elsewhere) == history(table)
    assert statistics(elsewhere, "open") == statistics(table, "open")


def test_importing_again_or_back_makes_no_duplicates(table, elsewhere):
    win(table)
    carry(table, elsewhere)
    assert carry(table, elsewhere) == carry(elsewhere, table) == Merged(0, 0, 1)


def test_a_game_played_further_elsewhere_is_brought_up_to_date(table, elsewhere):
    game = abandon(table).record.id
    carry(table, elsewhere)
    reopen(elsewhere, game)
    further = play(elsewhere, catalogued()[1][1])
    seen = reopen(table, game)
    assert carry(table, elsewhere).skipped == 1
    assert carry(elsewhere, table).updated == 1
    assert table.look().game == further.game
    with pytest.raises(StaleError):
        undo(table, seen.revision)


def test_a_later_copy_never_takes_a_win_away(table, elsewhere):
    game = abandon(table).record.id
    carry(table, elsewhere)
    reopen(table, game)
    play(table, *catalogued()[1][1:])
    undo(elsewhere, reopen(elsewhere, game).revision)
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
        {"deal": "69r-HCDS"},
        {"choices": "take"},
        {"choices": "take", "deal": None, "board": str(deal(catalogued(nth=1)[0]))},
    ],
)
def test_one_damaged_game_keeps_the_whole_file_out(table, elsewhere, damage):
    win_at_once(table)
    win_at_once(table, 1)
    archive = json.loads(export_games(table))
    archive["games"][1] |= damage
    with pytest.raises(GameError, match="damaged"):
        import_games(elsewhere, json.dumps(archive).encode())
    assert history(elsewhere) == (0, [])


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "not a file of Little Spider games"),
        (b"\xff\xfe", "not a file of Little Spider games"),
        (b"[" * 100_000, "not a file of Little Spider games"),
        (b'{"format": "little-spider games", "version": 5}', "newer format"),
        (b'{"format": "little-spider games", "version": 0}', "damaged at “version”"),
        (b'{"format": "little-spider games", "version": 2, "games": [{"id"', "cut short"),
    ],
    ids=["empty", "binary", "nested", "newer", "no version", "cut short"],
)
def test_another_kind_of_file_is_refused(table, data, message):
    with pytest.raises(GameError, match=message):
        import_games(table, data)


def test_a_file_that_would_overfill_the_history_is_refused(table, elsewhere, monkeypatch):
    abandon(table)
    abandon(table)
    monkeypatch.setattr("little_spider.storage.rows.MAX_GAMES", 1)
    with pytest.raises(GameError, match="no more than 1 games"):
        carry(table, elsewhere)
    assert history(elsewhere) == (0, [])


def test_set_ups_dealers_steps_and_help_arrive(table, elsewhere):
    for begin in (
        lambda: new_deal(table, "7r-HCDS"),
        lambda: new_deal(table, 7, aces="red"),
        lambda: new_deal(table, 69, dealer="careful"),
        lambda: deal_by_hand(table, 69),
    ):
        note_hint(table, play(table, begin().game.position.legal_moves()[0]))
    up_to_finish(table)
    new_deal(table, 1)
    assert carry(table, elsewhere).added == 5
    assert games_of(elsewhere) == games_of(table)


def test_a_game_in_progress_breaks_no_streak_wherever_it_is_imported(table, elsewhere):
    win_at_once(table)
    win_at_once(table, 1)
    new_deal(table, 1)
    play(table, "63")
    carry(table, elsewhere)
    carry(elsewhere, table)
    assert statistics(elsewhere, "open") == statistics(table, "open")
    assert statistics(elsewhere, "open").streak == 2


def test_an_older_export_does_not_take_a_loss_back(table):
    win_at_once(table)
    new_deal(table, 1)
    play(table, "63")
    older = export_games(table).encode()
    new_deal(table, 2)
    assert import_games(table, older) == Merged(0, 0, 2)
    assert statistics(table, "open").streak == 0


def test_a_shorter_copy_never_replaces_a_longer_one_but_its_help_counts(table, elsewhere):
    game = abandon(table).record.id
    carry(table, elsewhere)
    reopen(table, game)
    longer = play(table, *catalogued()[1][1:5])
    note_hint(elsewhere, undo(elsewhere, reopen(elsewhere, game).revision))
    carry(elsewhere, table)
    assert (table.look().game, table.look().record.helped) == (longer.game, True)
    carry(table, elsewhere)
    assert games_of(elsewhere) == games_of(table)


def test_of_two_wins_of_one_game_the_first_keeps_its_figures(table, elsewhere):
    game = abandon(table).record.id
    carry(table, elsewhere)
    note_hint(table, reopen(table, game))
    first = step(table, *catalogued()[1][1:]).record
    reopen(elsewhere, game)
    elsewhere.restart(step(elsewhere, *catalogued()[1][1:]).revision)
    carry(elsewhere, table)
    assert (table.look().record.won_at, table.look().record.helped) == (first.won_at, True)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_an_export_that_an_editor_has_saved_again_is_read(table, elsewhere, encoding):
    win_at_once(table)
    import_games(elsewhere, export_games(table).replace("\n", "\r\n").encode(encoding))
    assert games_of(elsewhere) == games_of(table)


def test_a_file_with_one_game_too_many_is_told_the_limit_and_not_called_damaged(table):
    archive = json.loads(export_games(table)) | {"games": [{}] * (MAX_GAMES + 1)}
    with pytest.raises(GameError, match=r"has 20,001 games, but .* no more than 20,000 games"):
        import_games(table, json.dumps(archive).encode())


@pytest.mark.parametrize("item", [b"[],", b"{},", b"1.5,"])
def test_a_file_of_countless_values_is_refused_before_it_takes_memory(table, item):
    items = b"[" + item * (8_000_000 // len(item)) + b"0]"
    titled = b'{"format": "little-spider games", "version": 3, "games": %b}' % items
    for data, cause in ((items, "not a file of"), (titled, "more than 20,000 games could")):
        tracemalloc.start()
        with pytest.raises(GameError, match=cause):
            import_games(table, data)
        _, peak = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        assert peak < len(data) / 4


def test_a_guest_who_turns_out_to_be_the_owner_brings_their_games(table, store):
    guest, key = store.issue_key()
    games = {win_at_once(table).record.id, win_at_once(Table(store, guest), 1).record.id}
    move_games(store, guest, table.player)
    assert (set(games_of(table)), store.holder_of(key)) == (games, table.player)
