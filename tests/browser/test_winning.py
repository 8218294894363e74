"""Winning, by every means of play."""

import pytest
from playwright.sync_api import expect

from little_spider import deal
from little_spider.coach import finishing_moves
from little_spider.rules import replay
from tests.browser.boards import LAST_TWO, RUN
from tests.playing import catalogued

# So many moves at each end of a game are made on the page. The daily deal is typed whole.
BY_HAND = 8


@pytest.mark.parametrize(
    ("means", "screen", "rules"),
    [
        ("by_mouse", "laptop", "open"),
        ("by_taps", "small phone", "open"),
        ("by_taps", "phone sideways", "classic"),
    ],
)
def test_a_deal_is_begun_and_won(visit, server, means, screen, rules):
    (number, line), player = catalogued(rules), server.player()
    tab = visit(number, screen, rules)
    tab.shows(tab.play(deal(number, rules), line[:BY_HAND], means))
    player.look()
    player.move(*line[BY_HAND:-BY_HAND])
    tab.page.evaluate("dispatchEvent(new Event('focus'))")
    expect(tab.move_count).to_have_text(str(len(line) - BY_HAND))
    tab.shows(late := replay(deal(number, rules), line[:-BY_HAND]))
    tab.play(late, line[-BY_HAND:], means)
    expect(tab.note).to_have_text("You won!")
    expect(tab.page.locator("#celebration")).to_contain_text(f"{len(line)} moves")


def test_finish_is_offered_just_when_foundation_moves_alone_win(visit, server):
    number, line = catalogued()
    position, player = deal(number), server.player()
    player.deal(number)
    while not finishing_moves(position.play(line[0])):
        position = position.play(line[0])
        player.move(line.pop(0))
    tab = visit(motion=True)
    expect(tab.button("Finish")).to_be_hidden()
    tab.shows(tab.play(position, line[:1], "by_mouse"))
    tab.button("Finish").click()
    expect(tab.note).to_have_text("You won!")


def test_a_win_is_set_beside_the_shortest_line_that_is_known(visit):
    tab = visit()
    tab.lay_out(RUN)
    tab.type_moves(RUN, ["12", "12", "21", "12", "1f", "2f", "2f", "2f", "1f"])
    expect(tab.note).to_have_text("You won!")
    expect(tab.page.locator("#celebration")).to_contain_text("9 moves")
    expect(tab.page.locator("#note-aside")).to_have_text("Best known solution: 7 moves.")
    tab.lay_out(LAST_TWO)
    tab.type_moves(LAST_TWO, ["51", "1f", "1f"])
    expect(tab.page.locator("#note-aside")).to_contain_text("Yours is the best known solution: 3")
