"""Puzzles, among them the player's own mistakes."""

import re
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from little_spider import solve
from little_spider.content import puzzles
from little_spider.notation import parse_board
from tests.browser.driving import cards_of


@pytest.mark.both_hosts(sampled=False)
def test_a_puzzle_is_failed_and_then_solved_and_stays_out_of_the_statistics(visit):
    tab = visit(1)
    dock, game = tab.page.locator("#task"), tab.drawn()
    tab.menu("Puzzles")
    tab.button("Ferry").click()
    expect(dock).to_contain_text("Puzzle")
    ferries = [it for it in puzzles().values() if it.group == "ferry"]
    assert tab.drawn() in [cards_of(it.start) for it in ferries]
    expect(tab.chip).to_be_hidden()

    # The theme's button picks at random, and the puzzles' goals differ. The rest needs a known one.
    puzzle = next(it for it in ferries if not it.keep)
    tab.arrange("new/puzzle", puzzle=puzzle.id)
    expect(dock).to_contain_text("Get every card")
    start = puzzle.start
    failed = tab.play(start, puzzle.traps.split()[:1])
    expect(dock.locator("p")).to_have_text(re.compile(r"That doesn.t work: .+\. .+\."))
    tab.page.keyboard.type(str(next(n for n, pile in enumerate(failed.piles, 1) if pile)))
    expect(tab.page.locator(".card.held")).to_have_count(0)
    tab.button("Try again").click()
    tab.shows(start)
    tab.type_moves(start, puzzle.solution)
    expect(dock.locator("p")).to_have_text("Solved!")

    tab.menu("Puzzles")
    expect(tab.dialog.locator('[data-figure="solved"] dd')).to_have_text(f"1/{len(puzzles())}")
    expect(tab.dialog.locator('[data-figure="first_try"] dd')).to_have_text("0")
    tab.close_dialog()
    tab.menu("Statistics")
    expect(tab.dialog).to_contain_text("No games yet")
    tab.close_dialog()
    tab.button("Back to play").click()
    assert tab.drawn() == game


def lose_and_review(tab, start, trap):
    tab.lay_out(start)
    lost = tab.play(start, [trap])
    tab.button("Review").click()
    tab.button("Continue").click()
    expect(tab.button("Watch it fail")).to_be_visible()
    return lost


def slow_loss():
    """An ending, and a move that loses it though cards can still go home."""
    for puzzle in puzzles().values():
        start, trap = parse_board(puzzle.board), puzzle.traps.split()[0]
        if trap.endswith("f") and not puzzle.keep and any(map(start.play(trap).homes, range(8))):
            return start, trap
    raise LookupError


def test_a_mistake_of_ones_own_comes_back_as_a_puzzle_when_it_is_due(visit, shared_server):
    tab = visit()
    before, trap = slow_loss()
    lose_and_review(tab, before, trap)
    tab.page.keyboard.press("Escape")
    tab.menu("Puzzles")
    expect(tab.dialog).to_contain_text("You have 1 of those. Ready now: 0.")
    with closing(sqlite3.connect(shared_server.data_dir / "games.sqlite3")) as database, database:
        database.execute("UPDATE progress SET due = due - 24 * 3600")
    tab.button("Next puzzle").click()
    expect(tab.page.locator("#task")).to_contain_text("You once lost a game here")
    tab.shows(before)
    tab.type_moves(before, solve(before, positions=50_000).moves)
    expect(tab.page.locator("#task p")).to_contain_text("Solved")
