"""Play time. The page's clock is stopped, and moved on by the tests."""

import time

from playwright.sync_api import expect

from tests.browser.boards import LAST_TWO


def start(visit):
    tab = visit(now=time.time())
    tab.lay_out(LAST_TWO)
    tab.page.clock.pause_at(tab.page.evaluate("Date.now() / 1000 + 60"))
    return tab


def move(tab, keys, count):
    tab.page.keyboard.type(keys)
    expect(tab.move_count).to_have_text(str(count))


def shows_after(tab, seconds, shown):
    tab.page.clock.run_for(seconds * 1000)
    expect(tab.page.locator("#time")).to_have_text(shown)


def test_the_clock_runs_from_the_first_move_rests_in_a_dialog_and_outlives_the_page(visit):
    tab = start(visit)
    shows_after(tab, 5, "0:00")
    move(tab, "51", 1)
    shows_after(tab, 5, "0:05")
    tab.page.keyboard.press("m")
    shows_after(tab, 5, "0:05")
    tab.close_dialog()
    shows_after(tab, 20, "0:25")
    tab.page.reload()
    shows_after(tab, 0, "0:25")


def test_the_clock_stops_at_a_win_and_runs_again_after_a_restart(visit):
    tab = start(visit)
    move(tab, "51", 1)
    shows_after(tab, 7, "0:07")
    # The host grants no more time than has really passed, and the win needs some.
    tab.page.wait_for_timeout(1100)
    move(tab, "1f1f", 3)
    at_the_win = tab.page.inner_text("#time")
    assert at_the_win != "0:00"
    shows_after(tab, 5, at_the_win)
    tab.menu("Restart")
    expect(tab.move_count).to_have_text("0")
    shows_after(tab, 5, "0:00")
    move(tab, "51", 1)
    shows_after(tab, 3, "0:03")


def test_the_clock_stands_in_a_game_from_history_until_it_is_played_on(visit):
    tab = start(visit)
    move(tab, "51", 1)
    tab.page.keyboard.press("n")
    tab.dialog.locator(".lead").click()
    tab.menu("History")
    tab.button("Own cards").click()
    expect(tab.move_count).to_have_text("1")
    shows_after(tab, 20, "0:00")
    tab.page.reload()
    expect(tab.move_count).to_have_text("1")
    shows_after(tab, 20, "0:00")
    move(tab, "1f", 2)
    shows_after(tab, 3, "0:03")
