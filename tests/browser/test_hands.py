"""Picking cards up and putting them down."""

import pytest
from playwright.sync_api import expect

from little_spider import deal
from tests.browser.boards import CHOICE, LAST_TWO
from tests.playing import catalogued
from tests.rules.games import board
from tests.sampling import by_effort


def test_a_card_that_could_go_home_goes_to_a_pile_by_every_means_and_never_home_unasked(table):
    tab = table(CHOICE, "tablet")
    tab.page.mouse.click(*tab.point("1"))
    tab.shows(CHOICE)
    tab.page.keyboard.press("Escape")
    for means in ("by_mouse", "by_clicks", "by_taps", "by_swipe", "by_typing", "by_arrows"):
        tab.shows(tab.play(CHOICE, ["12"], means))
        tab.button("Undo").click()
        tab.shows(CHOICE)


def test_picking_a_card_up_shows_where_it_may_go(table):
    tab = table(CHOICE)
    tab.page.mouse.click(*tab.point("1"))
    assert tab.targets() == ["2", "3", "F2"]
    tab.page.keyboard.press("Escape")
    assert tab.targets() == []


def test_a_card_held_by_its_corner_does_not_jump_and_lands_a_third_over_a_pile(table):
    tab = table(1)
    card, mouse = tab.card("3D"), tab.page.mouse
    before, (x, y) = card.bounding_box(), tab.point("2", 0.05, 0.05)
    mouse.move(x, y)
    mouse.down()
    mouse.move(x + 30, y + 25, steps=3)
    tab.settle()
    held = card.bounding_box()
    middles = [
        (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2) for box in (before, held)
    ]
    assert middles[1] == pytest.approx((middles[0][0] + 30, middles[0][1] + 25), abs=2)
    mouse.move(*tab.point("7", 0.05 + 2 / 3, 0.05), steps=3)
    mouse.up()
    tab.shows(deal(1).play("27"))


@pytest.mark.parametrize("press", ["drag", "swipe"])
def test_a_tap_that_wobbles_is_a_tap(table, press):
    tab = table(1, "phone")
    for place in "27":
        x, y = tab.point(place)
        getattr(tab, press)((x, y), (x + 3, y - 2))
    tab.shows(deal(1).play("27"))


class Fingers:
    """Several fingers at once, each known by its number."""

    def __init__(self, tab):
        self._session, self._down = tab.page.context.new_cdp_session(tab.page), {}

    def put(self, finger, point):
        kind = "touchMove" if finger in self._down else "touchStart"
        self._down[finger] = {"id": finger, "x": point[0], "y": point[1]}
        self._send(kind, list(self._down.values()))

    def lift(self, finger):
        self._send("touchEnd", [self._down.pop(finger)])

    def _send(self, kind, points):
        self._session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def test_a_card_that_is_dragged_away_and_back_is_put_down(table):
    tab = table(1, "phone")
    fingers = Fingers(tab)
    for place in "262":
        fingers.put(0, tab.point(place))
    fingers.lift(0)
    expect(tab.page.locator(".card.held")).to_have_count(0)
    tab.by_taps("7", None)
    tab.shows(deal(1))


def test_a_thumb_on_the_edge_of_the_screen_blocks_no_tap_drag_or_button(table):
    tab = table(1, "phone")
    fingers, undo = Fingers(tab), tab.button("Undo").bounding_box()
    fingers.put(0, (2, tab.point("F1")[1]))
    for strokes in (["2", "7"], ["267"]):
        for places in strokes:
            for place in places:
                fingers.put(1, tab.point(place))
            fingers.lift(1)
        tab.shows(deal(1).play("27"))
        fingers.put(1, (undo["x"] + 20, undo["y"] + 20))
        fingers.lift(1)
        tab.shows(deal(1))
    fingers.lift(0)


def test_in_mid_drag_a_card_stays_under_the_finger_or_is_put_down_if_the_phone_turns(visit):
    tab = visit(1, "phone")
    fingers, card = Fingers(tab), tab.card("3D")
    for place in "23":
        fingers.put(0, tab.point(place))
    expect(tab.page.locator(".carried")).to_have_count(1)
    tab.settle()
    before, place = card.bounding_box(), tab.place("2").bounding_box()
    tab.page.set_viewport_size({"width": 390, "height": 600})
    tab.until(lambda: tab.place("2").bounding_box() != place)
    assert card.bounding_box()["y"] == pytest.approx(before["y"], abs=1)
    tab.page.set_viewport_size({"width": 750, "height": 390})
    expect(tab.page.locator(".card.held")).to_have_count(0)
    fingers.lift(0)
    tab.shows(deal(1))


def test_triple_clicks_play_no_move_twice_even_in_mid_flight(table, other_device):
    tab = table(1)
    tab.allow_motion()
    source, target = tab.point("6"), tab.point("3")
    for point in (source, target, target):
        tab.page.mouse.click(*point, click_count=3)
    tab.shows(deal(1).play("63"))
    expect(tab.page.locator("#cards .card")).to_have_count(52)
    assert other_device(tab).table["move_count"] == 1


def test_undos_and_redos_faster_than_the_cards_fly_leave_them_all_in_place(table, other_device):
    (number, line), count = catalogued(), by_effort(8, 20)
    tab = table(number)
    other_device(tab).move(*line[:count])
    tab.page.evaluate("dispatchEvent(new Event('focus'))")
    tab.settle(count)
    tab.allow_motion()
    tab.page.keyboard.type("z" * count)
    for _ in range(count):
        tab.page.keyboard.press("Shift+Z")
    tab.page.keyboard.type("z" * (count - 1))
    expect(tab.page.locator("#move-count")).to_have_text("1")
    tab.shows(deal(number).play(line[0]))


def test_every_refused_move_says_why(table):
    position = board("AS TH AC 8D", {1: "KD QD JD TD 9D QH", 2: "KH", 5: "JH"})
    tab = table(position)
    for source, target, reason in [
        ("5", "2", "one rank higher or lower"),
        ("1", "3", "never moved to an empty pile"),
        ("1", "F2", "No foundation wants that card yet"),
        ("F2", "5", "never leaves a foundation"),
    ]:
        tab.by_mouse(source, target)
        expect(tab.note).to_contain_text(reason)
        tab.shows(position)
    tab.page.mouse.click(*tab.edge("JD"))
    expect(tab.note).to_contain_text("buried")


def test_no_moves_left_shows_only_when_there_are_none(table):
    tab = table(CHOICE)
    words = tab.page.locator("#note-words")
    for position in (
        board("2S QH AC KD", {6: "KH", 7: "AS"}),
        board("AS QH AC KD", {6: "KH"}),
        LAST_TWO,
    ):
        tab.lay_out(position)
        expect(tab.chip).not_to_have_text("Thinking…")
        expect(words).not_to_contain_text("No moves left")
    tab.play(LAST_TWO, ["1f"])
    expect(tab.chip).to_contain_text("Cannot be won")
    expect(words).to_contain_text("No moves left.")


@pytest.mark.server_only
def test_a_card_answers_the_hand_without_waiting_for_the_server(table):
    tab, held_back = table(1), []
    tab.page.route("**/api/table/move", lambda route: held_back.append(route))
    tab.by_mouse("2", "7")
    expect(tab.card("3D")).to_have_attribute("data-at", "7")
    expect(tab.page.locator("#move-count")).to_have_text("0")
    tab.until(lambda: held_back)
    held_back[0].continue_()
    tab.shows(deal(1).play("27"))
