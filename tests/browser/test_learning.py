"""Learning from a loss: the review, and puzzles."""

import re

import pytest
from playwright.sync_api import expect

from little_spider.coach.puzzles import puzzles
from little_spider.rules import parse_board
from tests.browser.boards import ONE_CLOSING_CARD
from tests.browser.driving import cards_of


def pointed_out(tab, kind):
    rings = tab.page.locator(f'[data-advice="{kind}"] .ring')
    expect(rings).to_have_count(2)
    return rings.evaluate_all("all => all.map(it => it.dataset.around)")


@pytest.mark.both_hosts
def test_a_game_is_lost_the_reason_is_read_and_the_better_move_wins(visit):
    tab = visit()
    review = tab.page.locator("#review")
    tab.lay_out(ONE_CLOSING_CARD)
    before = tab.play(ONE_CLOSING_CARD, ["2f"])
    tab.play(before, ["1f", "2f"])
    expect(tab.chip).to_have_text("Cannot be won")
    tab.button("Review").click()
    expect(review).to_contain_text("Move 2 lost the game")
    expect(review).to_contain_text("ace of diamonds was the last closing card")
    expect(review).to_contain_text("This keeps the win")
    assert pointed_out(tab, "losing") == ["1", "F4"]
    source, target = pointed_out(tab, "better")
    tab.shows(before)
    tab.button("Better move").click()
    expect(tab.chip).to_have_text("Can be won")
    expect(review).to_be_hidden()
    expect(tab.page.locator("[data-advice]")).to_have_count(0)
    tab.shows(before.play(source + target[0].lower()))
    tab.follow_hints()
    expect(tab.note).to_contain_text("You won")


def test_the_review_only_looks_until_the_player_goes_on_from_a_point_of_it(visit):
    tab = visit()
    review = tab.page.locator("#review")
    tab.lay_out(ONE_CLOSING_CARD)
    early = tab.play(ONE_CLOSING_CARD, ["2f"])
    end = tab.play(early, ["2f", "1f"])
    tab.button("Review").click()
    expect(review).to_contain_text("Move 2 of 3")
    review.get_by_role("slider").press("ArrowLeft")
    expect(tab.button("Play from here")).to_be_visible()
    tab.shows(early)
    tab.page.keyboard.press("Escape")
    expect(review).to_be_hidden()
    tab.shows(end)
    tab.button("Review").click()
    expect(review).to_contain_text("Move 2 of 3")
    review.get_by_role("slider").press("ArrowLeft")
    expect(tab.button("Play from here")).to_be_visible()
    tab.by_mouse("7", "6")
    expect(review).to_be_hidden()
    tab.shows(early.play("76"))


@pytest.mark.both_hosts
def test_a_puzzle_is_failed_and_then_solved_and_stays_out_of_the_statistics(visit):
    tab = visit(1)
    dock, game = tab.page.locator("#puzzle"), tab.drawn()
    tab.menu("Puzzles")
    tab.button("Next puzzle").click()
    expect(dock).to_contain_text("Find a way to win")
    drawn = tab.drawn()
    puzzle = next(it for it in puzzles().values() if cards_of(parse_board(it.board)) == drawn)
    start = parse_board(puzzle.board)
    assert puzzle.level == 1
    expect(tab.chip).to_be_hidden()

    failed = tab.play(start, puzzle.traps[:1])
    expect(dock.locator("p")).to_have_text(re.compile(r"That loses: .+\. .+\."))
    tab.page.keyboard.type(str(next(n for n, pile in enumerate(failed.piles, 1) if pile)))
    expect(tab.page.locator(".card.held")).to_have_count(0)
    tab.button("Try again").click()
    tab.shows(start)
    tab.type_moves(start, puzzle.solution)
    expect(dock.locator("p")).to_have_text("Solved.")

    tab.menu("Puzzles")
    expect(tab.dialog.locator('[data-figure="solved"] dd')).to_have_text(f"1/{len(puzzles())}")
    expect(tab.dialog.locator('[data-figure="first_try"] dd')).to_have_text("0")
    tab.close_dialog()
    tab.menu("Statistics")
    expect(tab.dialog).to_contain_text("No games yet")
    tab.close_dialog()
    tab.button("Leave").click()
    assert tab.drawn() == game
