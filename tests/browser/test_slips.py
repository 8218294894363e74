"""Slips, looking ahead, and the review that goes through the slips."""

import pytest
from playwright.sync_api import expect

from little_spider.content import lessons
from tests.browser.boards import LAST_TWO, ONE_CLOSING_CARD
from tests.browser.driving import cards_of

WIN = ["51", "1f", "1f"]


def pointed_out(tab, kind):
    rings = tab.page.locator(f'[data-advice="{kind}"] .ring')
    expect(rings).to_have_count(2)
    return rings.evaluate_all("all => all.map(it => it.dataset.around)")


def test_a_slip_is_taken_back_with_one_tap_and_the_win_says_so(table):
    tab = table(LAST_TWO, "phone")
    for _ in range(2):
        tab.play(LAST_TWO, ["1f"], "by_swipe")
        tab.button("Take it back").tap()
        expect(tab.chip).to_have_text("Can be won 1 slip")
        tab.shows(LAST_TWO)
    tab.type_moves(LAST_TWO, WIN)
    expect(tab.note).to_contain_text("1 slip")
    tab.menu("Statistics")
    expect(tab.dialog.get_by_role("img")).to_have_accessible_name(
        "Slips in each game, oldest first: 1"
    )


def test_a_losing_line_that_is_only_tried_is_no_slip_and_outlives_a_reload(table):
    tab = table(LAST_TWO, "phone")
    tab.button("Look ahead").tap()
    tried = tab.play(LAST_TWO, ["1f"], "by_swipe")
    tab.reload()
    tab.shows(tried)
    expect(tab.chip).to_have_text("Looking ahead")
    expect(tab.button("Look ahead")).to_have_attribute("aria-pressed", "true")
    tab.page.keyboard.press("v")
    expect(tab.note).to_contain_text("The coach keeps quiet")
    tab.button("Look ahead").tap()
    tab.shows(LAST_TWO)
    expect(tab.chip).to_have_text("Can be won")
    tab.type_moves(LAST_TWO, WIN)
    expect(tab.note).to_contain_text("flawless", ignore_case=True)
    tab.button("Review").tap()
    expect(tab.page.locator("#review")).to_contain_text("flawless", ignore_case=True)
    expect(tab.page.locator("#review button")).to_have_text(["Close"])


def test_a_losing_line_that_is_kept_is_one_slip(table):
    tab = table(ONE_CLOSING_CARD)
    tab.button("Look ahead").click()
    early = tab.play(ONE_CLOSING_CARD, ["2f"])
    tab.play(early, ["1f", "2f"])
    expect(tab.note).to_contain_text("3 moves ahead")
    tab.button("Keep").click()
    expect(tab.chip).to_have_text("Cannot be won 1 slip")
    tab.button("Take it back").click()
    tab.shows(early)


@pytest.mark.both_hosts
def test_the_review_plays_out_an_undone_slip_and_a_better_line_and_changes_nothing(table):
    tab = table(ONE_CLOSING_CARD, "phone")
    review = tab.page.locator("#review")
    before = tab.play(ONE_CLOSING_CARD, ["2f"])
    tab.play(before, ["1f"])
    tab.button("Take it back").click()
    tab.shows(before)
    now = tab.play(before, ["76"])
    tab.menu("Coach")
    tab.button("Review the game").click()
    expect(tab.note).to_contain_text("counts as a hint")
    tab.button("Continue").click()
    expect(review).to_contain_text("ace of diamonds was the last closing card")
    assert pointed_out(tab, "losing") == ["1", "F4"]
    tab.shows(before)
    tab.button("Watch it fail").click()
    expect(tab.card("AD")).to_have_attribute("data-at", "F4")
    tab.button("See a better way").click()
    expect(review).to_contain_text("A better way")
    tab.button("One move forward").click()
    expect(review.locator("h2 small")).to_be_visible()
    assert tab.drawn() != cards_of(before)
    tab.button("Sum up").click()
    expect(review).to_contain_text("One thing to remember")
    tab.button("Close").click()
    expect(review).to_be_hidden()
    tab.shows(now)
    expect(tab.move_count).to_have_text("2")


def test_a_failed_exercise_offers_no_hint_to_play(table):
    lesson = lessons()["hold-alone"]
    tab = table(1)
    tab.arrange("new/lesson", lesson=lesson.id)
    tab.play(lesson.start, ["2f"])
    expect(tab.button("Try again")).to_be_visible()
    for name in ("Hint", "Look ahead"):
        expect(tab.button(name)).to_be_disabled()
    tab.page.keyboard.type("hhs")
    tab.button("Try again").click()
    tab.shows(lesson.start)
    expect(tab.button("Hint")).to_be_enabled()
