from dataclasses import replace
from datetime import UTC, date, datetime, timedelta, timezone

import pytest

from little_spider.activities.daily import daily_game
from little_spider.activities.free_play import FreePlay
from little_spider.content import catalogue
from little_spider.games import Record, game_text
from little_spider.games.daily import streaks
from little_spider.games.text import link_query
from little_spider.rules import deal
from tests.games.tables import TODAY, carry, new_deal, open_text, step
from tests.playing import play

DAY = timedelta(1)


def number_of(day):
    return catalogue("open").daily(day)


def daily_games(table, rules):
    with table.saved() as saved:
        return {
            it.daily: it for it in reversed(saved.dailies(rules, date.min, date.max)) if it.played
        }


def win_on_table(table):
    return step(table, *FreePlay().known_line(table.look().record)[table.look().game.move_count :])


def win_daily(table, *days):
    for day in days:
        table.put(daily_game(day))
        win_on_table(table)


def streak_on(table, day):
    with table.saved() as saved:
        return streaks(saved.results("open"), day)


def test_a_streak_lasts_through_the_next_day_and_then_ends(table):
    eve = date(2026, 12, 31)
    win_daily(table, eve - DAY, eve, eve + DAY)
    assert [streak_on(table, eve + n * DAY) for n in (1, 2, 3)] == [(3, 3), (3, 3), (0, 3)]


def test_catching_up_on_a_missed_day_joins_two_streaks(table):
    win_daily(table, TODAY - 2 * DAY, TODAY)
    assert streak_on(table, TODAY) == (1, 1)
    win_daily(table, TODAY - DAY)
    assert streak_on(table, TODAY) == (3, 3)


def test_a_game_that_is_won_after_midnight_counts_for_the_day_that_it_was_dealt(table, clock):
    play(table, FreePlay().known_line(table.put(daily_game(TODAY)).record)[0])
    clock.now += DAY.total_seconds()
    win_on_table(table)
    assert {day: game.won for day, game in daily_games(table, "open").items()} == {TODAY: True}


def test_a_traveller_loses_no_day_and_counts_none_twice(table):
    moment = datetime(2026, 5, 17, 20, tzinfo=UTC)
    east, west = (moment.astimezone(timezone(timedelta(hours=h))).date() for h in (13, -10))
    win_daily(table, west, east)
    assert (streak_on(table, east), streak_on(table, west)) == ((2, 2), (1, 1))
    assert table.put(daily_game(west)).record.won


@pytest.mark.parametrize("days_off", [-1, 0, 1])
def test_a_daily_deal_counts_by_its_number_also_from_another_time_zone(table, days_off):
    new_deal(table, number_of(TODAY), today=TODAY + days_off * DAY)
    win_on_table(table)
    assert daily_games(table, "open")[TODAY].won


@pytest.mark.parametrize(
    ("send", "days_later"),
    [(lambda record: f"https://example.org/?{link_query(record)}.", 30), (game_text, 0)],
    ids=["link", "text"],
)
def test_a_daily_deal_that_a_friend_sent_counts(table, elsewhere, send, days_later):
    sent = send(elsewhere.put(daily_game(TODAY)).record)
    open_text(table, sent, TODAY + days_later * DAY)
    win_on_table(table)
    assert streak_on(table, TODAY) == (1, 1)


def test_another_deal_or_set_up_is_not_the_daily_whatever_its_link_says(table):
    number = number_of(TODAY)
    other = "black" if deal(number).aces == "red" else "red"
    for query in (f"deal={number_of(TODAY + 9 * DAY)}", f"deal={number}&aces={other}"):
        assert open_text(table, f"?{query}&daily={TODAY}").record.daily is None


def test_a_friends_win_of_the_daily_deal_is_not_the_players(table, elsewhere):
    win_daily(elsewhere, TODAY)
    open_text(table, game_text(elsewhere.look().record))
    assert daily_games(table, "open") == {}


def test_of_several_games_of_one_day_the_first_win_stands_or_else_the_longest(table):
    """They come from other devices, or from earlier releases."""
    line = catalogue("open")[number_of(TODAY)].line

    def attempt(moves):
        table.put(lambda _: replace(Record.of_deal(number_of(TODAY), "open"), daily=TODAY))
        return step(table, *line[:moves]).record.id

    def standing():
        opened = table.put(daily_game(TODAY)).record.id
        assert daily_games(table, "open")[TODAY].id == opened
        return opened

    _, longest, _ = map(attempt, (2, 9, 1))
    assert standing() == longest
    first_win, *_ = map(attempt, (len(line), len(line), 3))
    assert standing() == first_win


def test_a_day_that_was_only_looked_at_is_not_begun_and_each_rule_set_has_its_own(table):
    table.put(daily_game(TODAY - DAY))
    assert daily_games(table, "open") == {}
    win_daily(table, TODAY)
    assert daily_games(table, "classic") == {}


def test_the_streak_travels_with_an_export(table, elsewhere):
    win_daily(table, TODAY - DAY)
    win_daily(elsewhere, TODAY)
    carry(table, elsewhere)
    assert streak_on(elsewhere, TODAY) == (2, 2)


@pytest.mark.parametrize("day", [date.min, date.max])
def test_the_calendar_has_no_edge_to_fall_off(table, day):
    win_daily(table, day)
    assert streak_on(table, day) == (1, 1)
    assert new_deal(table, 1, today=day).record.deal == "1"
