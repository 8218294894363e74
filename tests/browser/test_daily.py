"""The daily deal, whose day is the player's own."""

import re
from datetime import UTC, date, datetime

from playwright.sync_api import expect

from little_spider import deal
from little_spider.content import catalogue
from tests.browser.boards import moves_before_finish

DAY = date(2031, 3, 14)
LATE = datetime(2031, 3, 14, 22, 0, tzinfo=UTC)  # 23:00 in Oslo


def today(tab):
    return tab.dialog.locator('[aria-current="date"]')


def win(tab, day):
    number = catalogue("open").daily(day)
    start, line = deal(number), catalogue("open")[number].line
    tab.shows(start)
    tab.skip(start, line[: moves_before_finish(start, line)])
    tab.button("Finish").click()
    expect(tab.note).to_contain_text("flawless", ignore_case=True)


def game_of_the_day(tab, size):
    return tab.dialog.locator(f'.daily-game[data-size="{size}"]')


def test_a_win_has_one_result_to_share_and_its_streak_outlives_midnight(visit):
    tab = visit(now=LATE, timezone_id="Europe/Oslo")
    full, result = game_of_the_day(tab, "full"), tab.dialog.get_by_label("Your result")
    tab.button("Daily").click()
    expect(today(tab)).to_have_accessible_name(re.compile("^March 14, 2031"))
    expect(full).to_contain_text(catalogue("open")[catalogue("open").daily(DAY)].group.title())
    expect(tab.button("March 15")).to_be_disabled()
    tab.button("Full game").click()
    win(tab, DAY)
    expect(tab.page.locator(".moment").first).to_contain_text("first")
    tab.button("Share").click()
    at_the_table = result.input_value()
    tab.reload()
    expect(tab.page.locator(".moment")).to_have_count(0)
    tab.lay_out(1)
    tab.button("Daily").click()
    expect(tab.dialog).to_contain_text("1 of 31 days won")
    full.get_by_role("button", name="Share").click()
    expect(result).to_have_value(at_the_table)
    tab.close_dialog()

    tab.button("Daily").click()
    expect(full).to_contain_text("Won")
    tab.page.clock.fast_forward("01:05:00")
    expect(today(tab)).to_have_accessible_name(re.compile("^March 15, 2031"))
    expect(full).not_to_contain_text("Won")
    expect(tab.button("March 14, 2031. Short game: Not played. Full game: Won.")).to_be_visible()
    expect(tab.page.locator("#streak")).to_contain_text("1 day in a row")
    tab.page.clock.fast_forward(24 * 3600 * 1000)
    expect(tab.page.locator("#streak")).to_have_text("0 days in a row · Best: 1")


def test_the_day_follows_the_time_zone_and_an_earlier_one_can_be_caught_up_on(visit):
    tab = visit(now=datetime(2031, 3, 31, 20, 0, tzinfo=UTC))
    session = tab.page.context.new_cdp_session(tab.page)

    def travel(zone):
        session.send("Emulation.setTimezoneOverride", {"timezoneId": zone})
        tab.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")

    travel("America/Los_Angeles")
    tab.menu("Daily games")
    expect(today(tab)).to_have_accessible_name(re.compile("^March 31, 2031"))
    travel("Pacific/Auckland")
    expect(today(tab)).to_have_accessible_name(re.compile("^April 1, 2031"))
    tab.button("Previous month").click()
    tab.button("March 14").click()
    expect(tab.dialog.get_by_role("heading", name="March 14, 2031")).to_be_visible()
    tab.button("Full game").click()
    start = deal(catalogue("open").daily(DAY))
    expect(tab.dialog).to_be_hidden()
    tab.shows(start)
    tab.play(start, start.legal_moves()[:1])
    tab.menu("Daily games")
    expect(today(tab)).to_have_accessible_name(re.compile("^April 1, 2031"))
    tab.button("Previous month").click()
    expect(tab.button("March 14")).to_have_accessible_name(re.compile("Full game: In progress"))
    tab.button("Short game").click()
    expect(tab.dialog).to_be_hidden()
    drawn = tab.drawn()
    assert 0 < sum(len(drawn[pile]) for pile in "12345678") <= 24


def test_the_days_deal_counts_as_such_when_it_is_opened_by_its_link(visit):
    tab = visit(catalogue("open").daily(DAY), now=LATE)
    expect(tab.page.locator("#game-kind")).to_contain_text("Daily deal")
