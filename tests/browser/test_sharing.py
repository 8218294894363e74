"""Passing a win on."""

import pytest
from playwright.sync_api import expect

from little_spider import deal
from little_spider.content import ladder
from little_spider.notation import parse_board

SHARE_SHEET = "() => { navigator.share = async (message) => { window.shared = message; }; }"


@pytest.mark.server_only
def test_a_win_goes_to_the_share_sheet_and_the_friend_sees_the_result_to_beat(visit, address):
    board = next(iter(ladder().values()))
    start = parse_board(board.board)
    tab, friend = visit(1, "phone"), visit(1)

    def as_if_published(route):
        source = route.fetch().text().replace("isLoopback = ", "isLoopback = () => false, _ = ")
        route.fulfill(body=source, content_type="text/javascript")

    tab.page.route("**/static/**/*.js", as_if_published)
    tab.page.goto(f"{address}?ladder={board.id}")
    tab.shows(start)
    tab.type_moves(start, board.solution)
    tab.page.evaluate(SHARE_SHEET)
    tab.button("Share").tap()
    [text] = tab.page.evaluate("shared").values()
    expect(tab.dialog).to_be_hidden()

    tab.page.evaluate("() => { navigator.share = undefined; }")
    tab.button("Share").tap()
    expect(tab.dialog.get_by_label("Your result")).to_have_value(text)
    expect(tab.dialog.get_by_label("as text")).to_be_hidden()

    friend.page.goto(text.splitlines()[-1])
    friend.shows(start)
    expect(friend.note).to_contain_text("To beat")
    friend.type_moves(start, board.solution)
    expect(friend.note).to_contain_text("A tie")


def test_a_newcomer_by_a_link_is_led_to_the_rules_and_back_and_sees_what_a_win_counts_for(visit):
    board = next(iter(ladder().values()))
    tab = visit("68&beat=120&slips=2", "phone")
    expect(tab.note).to_contain_text("To beat: 2 slips")
    tab.button("Learn the rules").tap()
    expect(tab.page.locator("#task")).to_contain_text("The rules")
    tab.lay_out(f"?ladder={board.id}")
    tab.type_moves(board.start, board.line)
    expect(tab.page.locator("#note")).to_contain_text("Step 1: 1 of 2")
    tab.menu("History")
    tab.button("Delete Step 1").tap()
    expect(tab.page.locator("#deletion")).to_contain_text("one win less at Step 1")
    tab.close_dialog()
    tab.button("friend").tap()
    tab.shows(deal(68))
    expect(tab.note).to_contain_text("To beat: 2 slips")
