"""The daily deal, whose day is the player's own."""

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
    expect(tab.note).to_have_text("You won!")


def test_a_win_is_shared_as_text_and_its_streak_outlives_midnight(visit):
    tab = visit(now=LATE, timezone_id="Europe/Oslo")
    tab.button("Daily").click()
    expect(today(tab)).to_have_accessible_name("March 14, 2031: Not played")
    grade = catalogue("open")[catalogue("open").daily(DAY)].group
    expect(tab.dialog).to_contain_text(f"Today: {grade.title()}")
    expect(tab.button("March 15")).to_be_disabled()
    tab.button("Play").click()
    win(tab, DAY)
    moves = tab.move_count.inner_text()
    tab.button("Daily").click()
    expect(tab.dialog).to_contain_text(f"Today: {grade.title()} · Won")
    title, score, streak = tab.dialog.get_by_label("Your result").input_value().splitlines()
    assert title == "Little Spider, daily deal 2031-03-14 (Open)"
    assert score.startswith(f"Won in {moves} moves")
    assert streak == "1 day in a row."

    tab.page.clock.fast_forward("01:05:00")
    expect(today(tab)).to_have_accessible_name("March 15, 2031: Not played")
    expect(tab.button("March 14, 2031: Won")).to_be_visible()
    expect(tab.dialog.locator(".today")).to_contain_text("1 day in a row")
    expect(tab.dialog.get_by_label("Your result")).to_be_hidden()
    tab.page.clock.fast_forward(24 * 3600 * 1000)
    expect(tab.dialog.locator(".today")).to_contain_text("0 days in a row · Best: 1")


def test_the_day_follows_the_time_zone_and_an_earlier_one_can_be_caught_up_on(visit):
    tab = visit(now=datetime(2031, 3, 31, 20, 0, tzinfo=UTC))
    session = tab.page.context.new_cdp_session(tab.page)

    def travel(zone):
        session.send("Emulation.setTimezoneOverride", {"timezoneId": zone})
        tab.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")

    travel("America/Los_Angeles")
    tab.menu("Daily deal")
    expect(today(tab)).to_have_accessible_name("March 31, 2031: Not played")
    travel("Pacific/Auckland")
    expect(today(tab)).to_have_accessible_name("April 1, 2031: Not played")
    tab.button("Previous month").click()
    tab.button("March 14").click()
    start = deal(catalogue("open").daily(DAY))
    expect(tab.dialog).to_be_hidden()
    tab.shows(start)
    tab.play(start, start.legal_moves()[:1])
    tab.menu("Daily deal")
    expect(today(tab)).to_have_accessible_name("April 1, 2031: Not played")
    tab.button("Previous month").click()
    expect(tab.button("March 14, 2031: In progress")).to_be_visible()
    tab.button("Play").click()
    tab.shows(deal(catalogue("open").daily(date(2031, 4, 1))))


def test_the_days_deal_counts_as_such_when_it_is_opened_by_its_link(visit):
    tab = visit(catalogue("open").daily(DAY), now=LATE)
    expect(tab.page.locator("#game-kind")).to_contain_text("Daily deal")
