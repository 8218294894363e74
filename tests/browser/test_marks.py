"""The table shows what a good player sees, and opens a pile that is too long for a finger."""

import re

from playwright.sync_api import expect

from tests.browser.boards import LONG_PILE
from tests.rules.games import board

# The nine, ten and jack of spades are a run on the king, and the queen of spades lies alone.
MARKED = board("8S AH JC 2D", {1: "KS 9S TS JS", 2: "QS", 3: "KC QC", 5: "AD"})


def marked(tab, mark):
    cards = tab.page.locator(f"#cards .{mark}")
    return sorted(cards.evaluate_all("all => all.map(it => it.dataset.card)"))


def signs(tab):
    return tab.page.locator(".place.target").evaluate_all("""all => Object.fromEntries(
        all.map((it) => [it.dataset.place, it.querySelector(".badge").dataset.sign]))""")


def test_breaks_wanted_cards_and_one_way_moves_are_marked_and_spoken_until_switched_off(visit):
    tab = visit()
    keyboard, heard = tab.page.keyboard, tab.page.get_by_role("log").locator("p").last
    tab.lay_out(MARKED)
    assert (marked(tab, "break"), marked(tab, "due")) == (["9S"], ["9S", "AD", "QC"])
    expect(tab.page.locator("#about-1")).to_contain_text(
        "Wanted on a foundation: nine of spades. 1 break, under the nine of spades."
    )
    keyboard.press("1")
    assert signs(tab) == {"2": "both-ways", "3": "both-ways"}
    assert marked(tab, "fitting") == ["QC", "QS", "TS"]
    keyboard.type("+")
    assert signs(tab) == {"2": "both-ways", "3": "both-ways"}
    keyboard.type("+")
    assert signs(tab) == {"2": "one-way", "3": "one-way"}
    expect(heard).to_contain_text("They can go to pile 2 or pile 3. One-way to pile 2 or pile 3.")
    keyboard.type("2")
    tab.settle()
    assert (marked(tab, "break"), marked(tab, "fitting")) == ([], [])

    keyboard.press("z")
    tab.menu("Settings")
    for name in ("Mark breaks", "Mark wanted cards", "Mark one-way moves", "what a card fits on"):
        tab.dialog.get_by_role("switch", name=name).click()
    tab.close_dialog()
    keyboard.type("1++")
    assert signs(tab) == {"2": "check", "3": "check"}
    assert [marked(tab, mark) for mark in ("break", "due", "fitting")] == [[], [], []]


def test_a_buried_card_shows_what_it_fits_on_to_a_mouse_a_finger_and_the_keys(table):
    tab = table(MARKED, "tablet")
    fitting = tab.page.locator("#cards .fitting")
    tab.page.touchscreen.tap(*tab.edge("KS"))
    assert marked(tab, "fitting") == ["AD", "QC", "QS"]
    tab.page.mouse.move(*tab.edge("9S"))
    expect(fitting).to_have_count(1)
    assert marked(tab, "fitting") == ["TS"]
    tab.page.keyboard.type("3o")
    tab.page.keyboard.press("ArrowUp")
    assert marked(tab, "fitting") == ["AD", "QC", "QS"]
    expect(tab.page.locator(":focus")).to_have_accessible_name(
        "King of clubs. It is a closing card. The king of clubs fits on: queen of spades, on top "
        "of pile 2; queen of clubs, on top of pile 3; ace of diamonds, on top of pile 5."
    )
    tab.page.keyboard.press("Escape")
    expect(tab.place("3")).to_be_focused()
    expect(fitting).to_have_count(0)


def test_a_touch_opens_a_long_pile_at_full_size_and_a_run_is_taken_from_it(table):
    tab = table(LONG_PILE, "small phone")
    opened = tab.page.get_by_role("group", name="Pile 1")
    tab.page.touchscreen.tap(*tab.edge("7H"))
    cards = opened.locator(".card")
    expect(cards).to_have_count(35)
    shown = cards.evaluate_all("""all => all.map((it) => [
        it.dataset.card, it.getBoundingClientRect().y,
        parseFloat(getComputedStyle(it.querySelector(".index")).fontSize)])""")
    assert [card for card, _, _ in sorted(shown, key=lambda it: it[1])] == [
        str(card) for card in LONG_PILE.piles[0]
    ]
    assert min(size for _, _, size in shown) >= 24
    opened.get_by_role("button", name=re.compile("^Nine of diamonds")).tap()
    expect(opened).to_be_hidden()
    assert (marked(tab, "held"), tab.targets()) == (["9D", "TS"], ["5"])
    tab.by_taps("5", None)
    tab.shows(LONG_PILE.play("15").play("15"))
