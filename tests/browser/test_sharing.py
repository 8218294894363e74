"""Passing a win on."""

import pytest
from playwright.sync_api import expect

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
