from random import Random

import pytest
from playwright.sync_api import expect

from little_spider import deal, solve
from little_spider.coach import catalogue
from little_spider.rules import replay
from tests.browser.boards import LAST_TWO
from tests.playing import catalogued, irreversible_moves, random_moves

MOST_HINTS = 300


def follow_hints(tab):
    for _ in range(MOST_HINTS):
        if tab.chip.inner_text() == "Won":
            return
        tab.page.keyboard.press("h")
        tab.page.wait_for_selector('#note[data-kind="coach"] .primary')
        assert "guess" not in tab.note.inner_text()
        tab.page.keyboard.press("p")
        tab.settle()
    pytest.fail("The hints never won")


def detour(position):
    """Random moves that leave a winnable position, one of which cannot be taken back."""
    for seed in range(100):
        moves = random_moves(position, 4, seed)
        if final := irreversible_moves(replay(position, moves)):
            moves.append(Random(seed).choice(final))
            if solve(replay(position, moves), positions=20_000).verdict == "winnable":
                return moves
    pytest.fail("There is no such detour")


def test_hints_alone_win_a_hard_deal(visit):
    tab = visit(catalogued(grade="hard")[0])
    expect(tab.chip).to_have_text("Can be won")
    follow_hints(tab)
    expect(tab.note).to_contain_text("You won, with the coach")


def test_hints_win_after_a_random_detour(visit, server):
    (number, line), player = catalogued(nth=1), server.player()
    player.deal(number)
    player.move(*line[:30])
    tab, position = visit(), replay(deal(number), line[:30])
    tab.play(position, detour(position))
    expect(tab.chip).to_have_text("Can be won")
    follow_hints(tab)


def test_show_me_pauses_steps_speeds_up_and_hands_over(visit):
    tab = visit(catalogued()[0], "phone")
    count = tab.page.locator("#move-count")
    tab.page.clock.install()
    tab.page.clock.pause_at(tab.page.evaluate("Date.now() / 1000 + 1"))
    tab.page.keyboard.press("s")
    expect(tab.note).to_contain_text("moves left")
    tab.button("Pause").tap()
    tab.page.clock.run_for(10_000)
    expect(count).to_have_text("0")
    before = tab.note.text_content()
    tab.button("Step").tap()
    expect(count).to_have_text("1")
    expect(tab.note).not_to_have_text(before)
    tab.button("Speed").tap()
    tab.button("Play").tap()
    tab.page.clock.run_for(800)
    expect(count).to_have_text("2")
    tab.button("Take over").tap()
    tab.page.clock.run_for(10_000)
    expect(tab.button("Take over")).to_be_hidden()
    expect(count).to_have_text("2")


def test_the_review_blames_the_move_and_both_it_and_rescue_lead_back(visit):
    tab = visit()
    tab.lay_out(LAST_TWO)
    tab.play(LAST_TWO, ["1f"])
    tab.button("Rescue").click()
    expect(tab.chip).to_have_text("Can be won")
    tab.play(LAST_TWO, ["1f"])
    tab.button("Review").click()
    expect(tab.page.locator("#review")).to_contain_text("Move 1 lost the game")
    tab.button("Try again").click()
    tab.shows(LAST_TWO)


def test_a_late_verdict_is_never_shown_for_a_later_position(visit):
    tab, held_back = visit(), []
    tab.page.route("**/coach/verdict", lambda route: held_back.append((route, route.fetch())))
    tab.lay_out(LAST_TWO)
    while not held_back:
        tab.settle()
    route, answer = held_back[0]
    assert answer.json()["verdict"] == "winnable"
    tab.play(LAST_TWO, ["1f"])
    route.fulfill(response=answer)
    tab.settle()
    expect(tab.chip).to_have_text("Thinking…")
    tab.page.unroute_all(behavior="ignoreErrors")


def test_with_the_chip_off_the_coach_is_not_asked(visit):
    tab, asked = visit(1), []
    tab.chip.click()
    tab.dialog.get_by_role("switch").click()
    tab.page.keyboard.press("Escape")
    expect(tab.dialog).to_be_hidden()
    tab.page.on("request", lambda request: asked.append(request.url))
    tab.play(deal(1), ["27"])
    expect(tab.chip).to_be_hidden()
    expect(tab.note).to_be_empty()
    assert [url.rpartition("/")[2] for url in asked if "settings" not in url] == ["move"]


def test_a_game_counts_once_however_often_it_is_won_or_reopened(visit):
    tab = visit()
    tab.lay_out(LAST_TWO)
    tab.play(LAST_TWO, ["51", "1f", "1f"])
    tab.page.keyboard.press("z")
    tab.button("Finish").click()
    expect(tab.chip).to_have_text("Won")
    tab.button("New game").click()
    tab.button("Daily deal").click()
    expect(tab.page.locator("#game-kind")).to_have_text("Daily deal")
    for _ in range(2):
        tab.button("Menu").click()
        tab.button("Statistics").click()
        for figure in ("played", "won"):
            expect(tab.dialog.locator(f'[data-figure="{figure}"] dd')).to_have_text("1")
        tab.button("Own cards").click()
        expect(tab.dialog).to_be_hidden()
        expect(tab.chip).to_have_text("Won")


def test_a_classic_table_tells_its_phase_and_what_rests_on_the_stock(visit):
    number = next(n for n in catalogue("classic") if len(deal(n, "classic").legal_moves()) == 1)
    tab = visit(number, rules="classic")
    tab.button("Skip").click()
    expect(tab.chip).to_contain_text("given the stock")
    expect(tab.place("stock")).to_contain_text("6 deals left")
    expect(tab.note).to_contain_text("Until the stock is out")
    tab.button("Hint").click()
    expect(tab.note).to_have_text("From what you can see: Deal the next cards.")
    tab.page.keyboard.press("v")
    tab.dialog.get_by_role("switch").click()
    tab.page.keyboard.press("Escape")
    tab.shows(tab.play(deal(number, "classic"), "dddddd", "by_clicks"))
    expect(tab.note).to_contain_text("The stock is out!")
