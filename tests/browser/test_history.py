"""Games that are set aside, given up, or deleted."""

import json

from playwright.sync_api import expect

from little_spider import deal
from tests.browser.boards import LAST_TWO


def figure(tab, name):
    return tab.dialog.locator(f'[data-figure="{name}"] dd')


def win_one(tab):
    tab.lay_out(LAST_TWO)
    tab.type_moves(LAST_TWO, ["51", "1f", "1f"])


def test_a_link_sets_the_game_aside_and_only_giving_it_up_is_warned_of(visit, address):
    tab = visit(1)
    win_one(tab)
    tab.lay_out(68)
    position = tab.play(deal(68), ["3f"])
    tab.page.goto(f"{address}?deal=51")
    tab.shows(deal(51))
    tab.menu("Statistics")
    for name, value in {"played": "2", "win_rate": "100%", "streak": "1"}.items():
        expect(figure(tab, name)).to_have_text(value)
    expect(tab.dialog.locator(".chart")).to_have_count(0)
    tab.close_dialog()
    tab.menu("History")
    expect(tab.button("Deal 68")).to_contain_text("In progress Continue")
    tab.close_dialog()
    tab.button("Back to your game").click()
    tab.shows(position)
    tab.page.keyboard.press("n")
    expect(tab.dialog.locator(".stake")).to_contain_text("ends your streak of 1 win")


def test_a_button_that_would_leave_a_lost_game_and_end_a_streak_asks_first(table):
    tab = table(1)
    win_one(tab)
    tab.lay_out(3)
    position = tab.play(deal(3), deal(3).legal_moves()[:1])
    tab.button("Other set-up").click()
    expect(tab.note).to_contain_text("ends your streak of 1 win")
    tab.button("Cancel").click()
    tab.shows(position)
    tab.button("Other set-up").click()
    tab.button("Continue").click()
    expect(tab.page.locator("#game-name")).to_contain_text("-")


def test_one_game_or_all_are_deleted_after_an_offer_to_export(table):
    tab = table(1)
    tab.play(deal(1), ["27"])
    win_one(tab)
    tab.lay_out(68)
    tab.play(deal(68), ["3f"])
    tab.menu("History")
    rows = tab.dialog.locator(".history .item")
    expect(rows.filter(has_text="On the table")).to_have_count(1)
    tab.button("Delete Deal 1").click()
    tab.button("Cancel").click()
    expect(rows).to_have_count(3)
    tab.button("Delete Deal 1").click()
    tab.button("Delete").click()
    expect(rows).to_contain_text(["Deal 68", "Own cards"])
    expect(rows).to_have_count(2)
    tab.button("Delete all").click()
    expect(tab.dialog).to_contain_text("Delete all 2 of your games?")
    with tab.page.expect_download() as download:
        tab.button("Export first").click()
    assert len(json.loads(download.value.path().read_bytes())["games"]) == 2
    tab.button("Delete").click()
    expect(tab.dialog).to_contain_text("No games yet")
    expect(tab.move_count).to_have_text("0")
