"""Fewer gestures: runs, quick moves, and presses that come faster than the page can answer."""

import pytest
from playwright.sync_api import expect

from little_spider import deal
from little_spider.rules import replay
from tests.browser.boards import CHOICE, RUN
from tests.playing import catalogued
from tests.sampling import by_effort

STACKED = replay(RUN, ["12"] * 3)


def middle(element):
    box = element.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def landing(tab, place):
    """The ends of the run that is shown to be about to land there."""
    return tab.place(place).locator(".run .unseen").all_text_contents()


def test_a_run_goes_card_by_card_by_every_means_and_is_one_step_for_undo(table):
    tab = table(RUN, "tablet")
    keyboard, finger = tab.page.keyboard, tab.page.touchscreen
    nine, target = tab.edge("9S"), tab.point("2")
    for gesture in (
        lambda: tab.drag(nine, target),
        lambda: tab.swipe(nine, target),
        lambda: [finger.tap(*point) for point in (nine, target)],
        lambda: keyboard.type("1++2"),
        lambda: keyboard.type("1*2"),
        lambda: keyboard.type("1++-+++2"),
    ):
        gesture()
        expect(tab.move_count).to_have_text("3")
        tab.shows(STACKED)
        keyboard.press("z")
        tab.shows(RUN)


def test_a_run_shows_beforehand_how_it_will_land_and_may_go_home(table):
    tab = table(RUN)
    tab.allow_motion()
    tab.page.mouse.click(*tab.edge("9S"))
    assert tab.targets() == ["2", "F1"]
    assert landing(tab, "2") == ["jack of spades", "nine of spades"]
    tab.page.mouse.click(*tab.point("2"))
    tab.shows(STACKED)
    tab.drag(tab.edge("JS"), tab.point("F1"))
    tab.shows(replay(STACKED, ["2f"] * 3))
    expect(tab.move_count).to_have_text("6")


def test_a_run_that_the_rules_do_not_allow_moves_no_card_and_says_why(table):
    tab = table(RUN)
    tab.drag(tab.edge("KS"), tab.point("2"))
    expect(tab.note).to_contain_text("buried")
    tab.drag(tab.edge("TS"), tab.point("F1"))
    expect(tab.note).to_contain_text("No foundation wants that card yet")
    tab.shows(RUN)


def test_a_double_click_a_double_tap_and_a_right_click_send_a_card_home(table):
    tab = table(CHOICE, "tablet")
    point = tab.point("1")
    for gesture in (
        lambda: tab.press_twice(point),
        lambda: tab.press_twice(point, "touch"),
        lambda: tab.page.mouse.click(*point, button="right"),
    ):
        gesture()
        tab.shows(CHOICE.play("1f"))
        tab.page.keyboard.press("z")
        tab.shows(CHOICE)
    tab.press_twice(tab.point("2"))
    expect(tab.note).to_contain_text("No foundation wants that card yet")
    tab.shows(CHOICE)


def test_one_tap_plays_a_card_to_its_only_pile_once_that_is_chosen_and_never_home(visit):
    tab = visit(screen="phone")
    tab.lay_out(RUN)
    tab.by_taps("1", None)
    tab.shows(RUN)
    tab.page.keyboard.press("Escape")
    tab.switch("One-tap moves")
    tab.by_taps("1", None)
    tab.shows(RUN.play("12"))
    tab.lay_out(STACKED)
    tab.by_taps("2", None)
    assert tab.targets() == ["F1"]
    tab.shows(STACKED)


def test_keys_typed_15_ms_apart_play_every_move(table):
    number, line = catalogued()
    tab = table(number)
    tab.allow_motion()
    made = by_effort(12, 30)
    tab.shows(tab.type_moves(deal(number), line[:made], delay=15))
    tab.page.keyboard.type("zz" + "".join(line[made - 2 : made + 2]), delay=15)
    expect(tab.move_count).to_have_text(str(made + 2))
    tab.shows(replay(deal(number), line[: made + 2]))


def test_the_letter_keys_work_on_a_russian_keyboard(table):
    tab = table(1)
    tab.play(deal(1), ["27"])
    tab.page.locator("body").dispatch_event("keydown", {"key": "я", "code": "KeyZ"})
    tab.shows(deal(1))


def test_a_double_tap_does_not_fall_through_into_the_dialog_that_it_opens(table):
    tab = table(1, "phone")
    tab.play(deal(1), ["27"])
    for button, screen in (("#newGame", "new_game"), ("#menu", "menu")):
        point = middle(tab.page.locator(button))
        tab.press_twice(point, "touch", meanwhile=tab.dialog.wait_for)
        tab.shows(deal(1).play("27"))
        expect(tab.dialog).to_have_attribute("data-screen", screen)
        tab.close_dialog()


@pytest.mark.server_only
@pytest.mark.parametrize("is_answered", [False, True])
def test_a_double_click_deals_one_game_and_picks_up_no_card_of_it(table, is_answered):
    tab, asked = table(1), []
    tab.page.route("**/api/new/*", lambda route: asked.append(route))
    tab.more_games()

    def answer():
        tab.until(lambda: asked)
        asked[0].continue_()
        expect(tab.dialog).to_be_hidden()

    if is_answered:
        tab.press_twice(middle(tab.button("Easy")), meanwhile=answer)
    else:
        tab.press_twice(middle(tab.button("Easy")))
        answer()
    tab.settle()
    assert len(asked) == 1
    expect(tab.page.locator(".card.held")).to_have_count(0)


@pytest.mark.server_only
def test_a_button_that_is_pressed_while_the_coach_answers_still_works(visit):
    tab, held = visit(), []
    tab.page.route("**/coach/verdict", lambda route: held.append(route))
    tab.lay_out(STACKED)
    tab.until(lambda: held)
    tab.page.mouse.move(*middle(tab.button("Finish")))
    tab.page.mouse.down()
    held[0].continue_()
    expect(tab.chip).to_have_text("Can be won")
    tab.page.mouse.up()
    expect(tab.note).to_contain_text("You won")
