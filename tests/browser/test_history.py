"""Games that are set aside, given up, or deleted."""

import json

import pytest
from playwright.sync_api import expect

from little_spider import deal
from tests.browser.boards import LAST_TWO


def figure(tab, name):
    return tab.dialog.locator(f'[data-figure="{name}"] dd')


def win_one(tab):
    tab.lay_out(LAST_TWO)
    tab.type_moves(LAST_TWO, ["51", "1f", "1f"])


def test_a_link_sets_the_game_aside_and_only_giving_it_up_is_warned_of(visit, address):
    tab = visit()
    win_one(tab)
    tab.lay_out(68)
    position = tab.play(deal(68), ["3f"])
    tab.page.goto(f"{address}?deal=51")
    tab.shows(deal(51))
    tab.menu("Statistics")
    for name, value in {"played": "2", "win_rate": "100%"}.items():
        expect(figure(tab, name)).to_have_text(value)
    expect(tab.dialog).to_contain_text("Wins in a row: 1.")
    tab.close_dialog()
    tab.menu("History")
    expect(tab.button("Deal 68")).to_contain_text("In progress Continue")
    tab.close_dialog()
    tab.button("Back to your game").click()
    tab.shows(position)
    tab.page.keyboard.press("n")
    expect(tab.dialog.locator(".stake")).to_contain_text("ends your streak of 1 win")


def test_leaving_a_lost_game_for_another_set_up_keeps_the_streak(table):
    tab = table(1)
    win_one(tab)
    tab.lay_out(3)
    tab.play(deal(3), deal(3).legal_moves()[:1])
    tab.button("Other set-up").click()
    expect(tab.move_count).to_have_text("0")
    tab.menu("Statistics")
    expect(figure(tab, "win_rate")).to_have_text("100%")


@pytest.mark.server_only
def test_a_deletion_is_asked_about_and_made_without_losing_the_place_in_history(table):
    tab = table(1, "phone")
    tab.play(deal(1), ["27"])

    def many_times_over(route):
        page = route.fetch(url=route.request.url.partition("?")[0]).json()
        route.fulfill(json=page | {"games": page["games"] * 20, "total": 60})

    tab.page.route("**/api/games?*", many_times_over)
    tab.menu("History")
    tab.button("Show more").click()
    bins, question = tab.dialog.get_by_label("Delete Deal 1"), tab.page.locator("#deletion")
    bins.nth(30).click()
    question.get_by_role("button", name="Cancel").click()
    expect(bins.nth(30)).to_be_focused()
    expect(bins.nth(30)).to_be_in_viewport()
    bins.nth(30).click()
    question.get_by_role("button", name="Delete").click()
    expect(bins).to_have_count(39)
    expect(bins.nth(30)).to_be_in_viewport()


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
    confirm = tab.page.locator("#deletion").get_by_role("button", name="Delete")
    confirm.click()
    expect(rows).to_contain_text(["Deal 68", "Own cards"])
    expect(rows).to_have_count(2)
    tab.button("Delete all").click()
    expect(tab.dialog).to_contain_text("Delete all 2 of your games?")
    with tab.page.expect_download() as download:
        tab.button("Export first").click()
    assert len(json.loads(download.value.path().read_bytes())["games"]) == 2
    confirm.click()
    expect(tab.dialog).to_contain_text("No games yet")
    expect(tab.move_count).to_have_text("0")
