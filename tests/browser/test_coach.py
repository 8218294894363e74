import re
from random import Random

import pytest
from playwright.sync_api import expect

from little_spider import deal, solve
from little_spider.rules import replay
from tests.browser.boards import LAST_TWO, ONE_CLOSING_CARD, RUN
from tests.playing import catalogued, irreversible_moves, random_moves
from tests.sampling import by_effort


def detour(position):
    """Random moves that leave a winnable position, one of which cannot be taken back."""
    for seed in range(100):
        moves = random_moves(position, 4, seed)
        if final := irreversible_moves(replay(position, moves)):
            moves.append(Random(seed).choice(final))
            if solve(replay(position, moves), positions=20_000).verdict == "winnable":
                return moves
    pytest.fail("There is no such detour")


def test_hints_win_after_a_random_detour(table):
    number, line = catalogued(nth=1)
    tab = table(number)
    position = tab.skip(deal(number), line[: -by_effort(15, 30)])
    tab.play(position, detour(position))
    expect(tab.chip).to_have_text("Can be won")
    tab.follow_hints()
    expect(tab.note).to_contain_text("You won, with hints")


def test_show_me_pauses_steps_speeds_up_and_hands_over(visit):
    tab = visit(catalogued()[0], "phone")
    count = tab.page.locator("#move-count")
    tab.page.clock.install()
    tab.page.clock.pause_at(tab.page.evaluate("Date.now() / 1000 + 1"))
    tab.page.keyboard.press("s")
    words = tab.page.locator("#show-me").get_by_role("status")
    expect(words).to_contain_text("moves left")
    tab.button("Pause").tap()
    tab.page.clock.run_for(10_000)
    expect(count).to_have_text("0")
    before = words.text_content()
    tab.button("Step").tap()
    expect(count).to_have_text("1")
    expect(words).not_to_have_text(before)
    tab.button("Speed").tap()
    tab.button("Play").tap()
    # A goal's first move is shown for 2.2 s at 1x, and the others for 1 s.
    tab.page.clock.run_for(1100)
    expect(count).to_have_text("2")
    tab.button("Take over").tap()
    tab.page.clock.run_for(10_000)
    expect(tab.button("Take over")).to_be_hidden()
    expect(count).to_have_text("2")


@pytest.mark.server_only
def test_a_late_verdict_is_never_shown_for_a_later_position(visit):
    tab, held_back = visit(), []
    tab.page.route("**/coach/verdict", lambda route: held_back.append((route, route.fetch())))
    tab.lay_out(LAST_TWO)
    tab.until(lambda: held_back)
    route, answer = held_back[0]
    assert answer.json()["verdict"] == "winnable"
    tab.play(LAST_TWO, ["1f"])
    route.fulfill(response=answer)
    tab.settle()
    expect(tab.chip).to_have_text("Thinking…")
    tab.page.unroute_all(behavior="ignoreErrors")


@pytest.mark.server_only
def test_a_verdict_that_fails_leaves_that_position_undecided_and_play_goes_on(table):
    tab = table(1)
    expect(tab.chip).to_have_text("Cannot be won")
    tab.page.route("**/coach/verdict", lambda route: route.fulfill(status=500, json={}), times=1)
    position = tab.play(deal(1), ["27"])
    expect(tab.chip).to_have_text("Undecided")
    tab.play(position, ["63"])
    expect(tab.chip).to_have_text("Cannot be won")


@pytest.mark.server_only
def test_with_the_chip_off_the_coach_is_not_asked(visit):
    tab, asked = visit(1), []
    tab.chip.click()
    expect(tab.dialog).to_contain_text(re.compile("set-ups|can win with these cards"))
    tab.dialog.get_by_role("switch").click()
    tab.close_dialog()
    tab.page.on("request", lambda request: asked.append(request.url))
    tab.play(deal(1), ["27"])
    expect(tab.chip).to_be_hidden()
    expect(tab.note).to_be_empty()
    assert [url.rpartition("/")[2] for url in asked if "settings" not in url] == ["move"]


def test_a_game_counts_once_however_often_it_is_won_or_reopened(table):
    tab = table(LAST_TWO)
    tab.play(LAST_TWO, ["51", "1f", "1f"])
    tab.page.keyboard.press("z")
    tab.button("Finish").click()
    expect(tab.chip).to_have_text("Won")
    tab.page.keyboard.press("n")
    tab.button("Daily games").click()
    tab.button("Full game").click()
    expect(tab.page.locator("#game-kind")).to_have_text("Daily deal")
    for _ in range(2):
        tab.button("Menu").click()
        tab.button("Statistics").click()
        for figure in ("played", "won"):
            expect(tab.dialog.locator(f'[data-figure="{figure}"] dd')).to_have_text("1")
        tab.close_dialog()
        tab.menu("History")
        tab.button("Own cards").click()
        expect(tab.dialog).to_be_hidden()
        expect(tab.chip).to_have_text("Won")


def test_a_hint_gives_the_goal_first_and_then_the_move_unless_that_is_wanted_at_once(visit):
    tab = visit()
    arrows = tab.page.locator('[data-advice="move"]')
    tab.lay_out(RUN)
    tab.button("Hint").click()
    expect(tab.note).to_contain_text(
        re.compile(r"Get .*nine of spades to its foundation in 3 moves\.")
    )
    expect(tab.card("9S")).to_contain_class("wanted")
    expect(arrows).to_have_count(0)
    tab.page.keyboard.press("h")
    expect(tab.note).to_contain_text("from pile 1 to pile 2")
    expect(arrows).to_have_count(1)
    tab.switch("Hints give the goal first")
    tab.lay_out(RUN)
    tab.page.keyboard.press("h")
    tab.button("Play it").click()
    tab.shows(RUN.play("12"))


def test_a_double_click_on_show_the_move_does_not_play_it(table):
    tab = table(RUN)
    tab.button("Hint").click()
    box, play = tab.button("Show the move").bounding_box(), tab.button("Play it")
    tab.press_twice((box["x"] + box["width"] - 20, box["y"] + 20), meanwhile=play.wait_for)
    tab.shows(RUN)
    expect(play).to_be_visible()


def test_every_move_is_judged_on_the_table_as_the_solver_judges_it(table):
    position = ONE_CLOSING_CARD
    tab = table(position)
    tab.page.keyboard.press("e")
    expect(tab.note).to_contain_text("1 move loses")
    expect(tab.note).not_to_contain_text("Thinking")
    arrows = tab.page.locator("[data-advice][data-move]")
    shown = arrows.evaluate_all("all => all.map((it) => [it.dataset.move, it.dataset.advice])")
    expect(arrows.locator(".arrow")).to_have_count(len(shown))
    assert dict(shown) == {
        str(move): solve(position.play(move)).verdict for move in position.legal_moves()
    }
    tab.page.keyboard.press("1")
    expect(arrows).to_have_count(sum(move.startswith("1") for move, _ in shown))
    tab.page.keyboard.press("Escape")
    tab.page.keyboard.press("Escape")
    expect(arrows).to_have_count(0)
