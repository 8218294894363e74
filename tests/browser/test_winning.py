"""Winning, by every means of play."""

import pytest
from playwright.sync_api import expect

from little_spider import deal
from tests.browser.boards import LAST_TWO, RUN, moves_before_finish
from tests.playing import catalogued
from tests.sampling import by_effort

# So many moves at each end of a game are made on the page.
BY_HAND = by_effort(3, 6)


@pytest.mark.parametrize(
    ("means", "screen", "rules"),
    [
        ("by_mouse", "laptop", "open"),
        ("by_taps", "small phone", "open"),
        ("by_taps", "phone sideways", "classic"),
    ],
)
def test_a_deal_is_begun_and_won(table, means, screen, rules):
    number, line = catalogued(rules)
    tab = table(f"?deal={number}&rules={rules}", screen)
    tab.shows(early := tab.play(deal(number, rules), line[:BY_HAND], means))
    tab.shows(late := tab.skip(early, line[BY_HAND:-BY_HAND]))
    tab.play(late, line[-BY_HAND:], means)
    expect(tab.note).to_contain_text("You won")
    expect(tab.page.locator("#celebration")).to_contain_text("Flawless")


def test_finish_is_offered_just_when_foundation_moves_alone_win(table):
    number, line = catalogued()
    made = moves_before_finish(deal(number), line) - 1
    tab = table(number)
    position = tab.skip(deal(number), line[:made])
    tab.allow_motion()
    expect(tab.button("Finish")).to_be_hidden()
    tab.shows(tab.play(position, [line[made]], "by_mouse"))
    tab.button("Finish").click()
    expect(tab.note).to_contain_text("You won")


def test_a_win_is_set_beside_the_shortest_line_that_is_known(table):
    tab = table(RUN)
    tab.type_moves(RUN, ["12", "12", "21", "12", "1f", "2f", "2f", "2f", "1f"])
    expect(tab.note).to_contain_text("You won")
    expect(tab.page.locator("#note-aside")).to_have_text("Best known solution: 7 moves.")
    tab.lay_out(LAST_TWO)
    tab.type_moves(LAST_TWO, ["51", "1f", "1f"])
    expect(tab.page.locator("#note-aside")).to_contain_text("Yours is the best known solution: 3")
