"""What is switched off stays off."""

import re

from playwright.sync_api import expect

from little_spider import deal
from tests.browser.boards import ONE_CLOSING_CARD

VERDICT = "Say whether the game can be won"
# Whatever the page says of a lost game, or offers for one.
TELLING = re.compile(
    r"cannot be won|can.t (win|be won)|no solution|can save|closing card,|take it back|guess", re.I
)
COUNT_NOTES = """() => {
    const { start } = OscillatorNode.prototype;
    window.notes = 0;
    OscillatorNode.prototype.start = function (...when) {
        notes += 1;
        start.apply(this, when);
    };
}"""


def assert_untold(tab):
    tab.settle()
    assert not TELLING.search(tab.page.locator("body").inner_text())
    expect(tab.chip).to_be_hidden()


def test_a_verdict_that_is_switched_off_is_told_only_to_a_player_who_agrees(visit):
    tab = visit(68)
    other, keyboard = visit(beside=tab), tab.page.keyboard
    tab.switch(VERDICT)
    expect(other.chip).to_be_hidden()
    tab.play(deal(68), ["3f", "3f", "73", "53", "25"])
    expect(other.move_count).to_have_text("5")
    assert_untold(other)
    assert_untold(tab)

    keyboard.type("hh")
    expect(tab.note).to_contain_text("An idea")
    expect(tab.button("Show me")).to_be_hidden()
    assert_untold(tab)
    tab.menu("Coach")
    expect(tab.button("Show me the solution")).to_be_enabled()
    expect(tab.dialog).to_contain_text("All of these give away whether")
    expect(tab.dialog.locator(".chip")).to_have_count(0)
    tab.close_dialog()
    for key in "ves":
        keyboard.press(key)
        expect(tab.note).to_have_text("This gives away whether you can win.")
        assert_untold(tab)
    tab.button("Continue").click()
    expect(tab.note).to_contain_text("this position cannot be won")


def test_a_tab_in_the_background_hears_that_the_verdict_is_switched_off(visit):
    tab = visit(1)
    other = visit(beside=tab)
    expect(other.chip).to_be_visible()
    other.page.evaluate("Object.defineProperty(document, 'hidden', { value: true })")
    tab.switch(VERDICT)
    expect(other.chip).to_be_hidden()


def test_there_is_no_sound_until_it_is_chosen(visit):
    tab = visit(1)
    tab.page.evaluate(COUNT_NOTES)
    position = tab.play(deal(1), ["27"], "by_mouse")
    tab.by_mouse("1", "2")
    expect(tab.note).to_contain_text("one rank higher or lower")
    assert tab.page.evaluate("notes") == 0
    tab.switch("Sound")
    tab.play(position, ["63"], "by_mouse")
    assert tab.page.evaluate("notes") == 1


def test_closing_cards_are_marked_until_that_is_switched_off(visit):
    tab = visit(68)
    expect(tab.page.locator(".card.closing")).to_have_attribute("data-card", "KC")
    tab.switch("Mark closing cards")
    expect(tab.page.locator(".card.closing")).to_have_count(0)


def test_a_verdict_that_was_switched_off_on_another_device_is_not_told_here(visit, other_device):
    tab = visit(68)
    expect(tab.chip).to_have_text("Can be won")
    assert other_device(tab).client.post("/api/settings", json={"show_verdict": False}).is_success
    tab.play(deal(68), ["3f", "3f", "73", "53", "25"])
    assert_untold(tab)
    tab.switch(VERDICT)
    expect(tab.chip).to_contain_text("Cannot be won")


def test_a_game_is_rescued_with_the_verdict_off(visit):
    tab = visit(1)
    tab.switch(VERDICT)
    tab.lay_out(ONE_CLOSING_CARD)
    tab.play(ONE_CLOSING_CARD, ["1f"])
    tab.menu("Coach")
    tab.button("Take back the slip").click()
    expect(tab.move_count).to_have_text("0")
