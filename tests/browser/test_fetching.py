"""The table makes the shuffle that a card needs, and the one-way move stays the player's."""

from playwright.sync_api import expect

from little_spider.rules import replay
from tests.browser.boards import RUN
from tests.rules.games import board

# In RUN, the nine of spades is wanted, and lies under two cards that can move and come back.
FETCHED = replay(RUN, ["12", "12"])
# The jack lies at a break. It fits on the ten, once the nine has moved onto the eight.
AT_A_BREAK = board("7S AH KC AD", {1: "KS JS", 2: "TS 9S", 3: "QS 8S"})
# The queen lies at a break above the wanted nine, so no shuffle can free the nine.
BLOCKED = board("8S AH KC AD", {1: "KS 9S QS", 2: "TS JS"})


def each_leads_to(tab, start, end, gestures):
    """Each gesture is one step for undo."""
    for gesture in gestures:
        gesture()
        tab.shows(end)
        tab.page.keyboard.press("z")
        tab.shows(start)


def test_a_wanted_card_is_fetched_by_every_means_and_is_left_for_the_player_to_play(table):
    tab = table(RUN, "tablet")
    keyboard = tab.page.keyboard
    expect(tab.place("F1")).to_have_accessible_description("Press to fetch its next card.")
    gestures = [
        lambda: tab.by_taps("F1", None),
        lambda: tab.place("F1").dispatch_event("click"),
        lambda: tab.place("F1").press("Enter"),
        lambda: keyboard.type("1++g"),
        lambda: tab.place("1").press("g"),
    ]
    each_leads_to(tab, RUN, FETCHED, gestures)


def test_one_gesture_fetches_a_wanted_card_and_plays_it(table):
    tab = table(RUN, "tablet")
    nine, home = tab.edge("9S"), tab.point("F1")
    gestures = [
        lambda: tab.drag(nine, home),
        lambda: tab.swipe(nine, home),
        lambda: [tab.page.touchscreen.tap(*point) for point in (nine, home)],
        lambda: tab.page.mouse.click(*nine, button="right"),
        lambda: tab.press_twice(nine, "touch"),
        lambda: tab.page.keyboard.type("1++f"),
    ]
    each_leads_to(tab, RUN, FETCHED.play("1f"), gestures)


def test_a_card_at_a_break_is_fetched_by_its_button_or_a_drag_but_not_by_a_stray_tap(table):
    tab = table(AT_A_BREAK, "phone")
    tab.by_taps("1", "2")
    expect(tab.note).to_contain_text("one rank higher or lower")
    tab.shows(AT_A_BREAK)
    tab.page.keyboard.press("Escape")
    room = AT_A_BREAK.play("23")
    by_button = [lambda: (tab.by_taps("1", None), tab.button("Fetch it").tap())]
    each_leads_to(tab, AT_A_BREAK, room, by_button)
    each_leads_to(tab, AT_A_BREAK, room.play("12"), [lambda: tab.by_swipe("1", "2")])


def test_a_card_that_cannot_be_fetched_stays_and_the_note_names_what_is_in_the_way(table):
    tab = table(BLOCKED)
    tab.drag(tab.edge("9S"), tab.point("F1"))
    expect(tab.note.locator(".card-tag").last).to_contain_text("queen of spades")
    expect(tab.page.locator("#note")).to_have_attribute("data-kind", "remark")
    tab.shows(BLOCKED)


def test_a_fetch_is_shown_a_move_at_a_time_with_its_card_lit(table):
    tab = table(RUN)
    tab.allow_motion()
    tab.page.evaluate("""() => {
        window.seen = new Set();
        const count = () => document.querySelectorAll('[data-at="2"]').length;
        new MutationObserver(() => document.querySelector(".fetched") && seen.add(count()))
            .observe(document.getElementById("cards"), { subtree: true, attributes: true });
    }""")
    tab.by_clicks("F1", None)
    tab.shows(FETCHED)
    assert tab.page.evaluate("[...seen].filter((count) => count > 1)") == [2, 3]
    expect(tab.page.locator(".fetched")).to_have_count(0)


def test_with_the_setting_off_nothing_is_fetched(visit):
    tab = visit()
    tab.lay_out(RUN)
    tab.switch("Fetch cards for me")
    tab.drag(tab.edge("9S"), tab.point("F1"))
    expect(tab.note).to_contain_text("No foundation wants that card yet")
    tab.by_clicks("F1", None)
    tab.page.keyboard.type("1g")
    tab.shows(RUN)
    tab.lay_out(board("8S AH KC AD", {1: "KS QS JS TS", 6: "9S"}))
    tab.by_mouse("6", "F1")
    expect(tab.note).to_contain_text("only to the foundation above it")
