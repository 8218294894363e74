"""Whole games, by every means of play."""

import pytest
from playwright.sync_api import expect

from little_spider import deal
from little_spider.coach import finishing_moves
from tests.browser.boards import LAST_TWO, RUN
from tests.playing import catalogued


@pytest.mark.parametrize(
    ("means", "screen", "rules"),
    [
        ("by_mouse", "laptop", "open"),
        ("by_taps", "small phone", "open"),
        ("by_typing", "laptop", "open"),
        ("by_taps", "phone sideways", "classic"),
    ],
)
def test_a_deal_is_won(visit, means, screen, rules):
    number, line = catalogued(rules)
    tab = visit(number, screen, rules)
    midway = tab.play(deal(number, rules), line[:50], means)
    tab.shows(midway)
    tab.play(midway, line[50:], means)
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


def test_the_guided_game_is_won_by_doing_what_it_says(visit):
    tab = visit(screen="phone", locale="nb-NO")
    tab.button("Lær ved å spille").click()
    lesson = tab.page.locator("#task")
    steps = [("1", "F1"), ("7", "F3"), ("8", "4"), ("8", "3"), ("3", "F1"), ("6", "4"), ("5", "3")]
    for number, step in enumerate(steps, 1):
        expect(lesson).to_contain_text(f"{number} av 8")
        tab.settle()
        tab.by_swipe(*step)
    lesson.get_by_role("button", name="Fullfør").click()
    expect(tab.chip).to_have_text("Gikk opp")
    lesson.locator(".primary").click()
    expect(tab.page.locator("#game-kind")).to_have_text("Lett")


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
