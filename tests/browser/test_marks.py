"""The table shows what a good player sees."""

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
    assert signs(tab) == {"2": "one-way", "3": "one-way", "F1": "fetch"}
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
    assert signs(tab) == {"2": "check", "3": "check", "F1": "fetch"}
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
    assert marked(tab, "fitting") == ["AD", "QC", "QS"]
    expect(tab.page.get_by_role("log").locator("p").last).to_have_text(
        "King of clubs. It is a closing card. The king of clubs fits on: queen of spades, on top "
        "of pile 2; queen of clubs, on top of pile 3; ace of diamonds, on top of pile 5."
    )
    tab.page.keyboard.press("Escape")
    expect(fitting).to_have_count(0)


def test_the_piles_glow_when_the_last_break_goes(table):
    tab = table(MARKED)
    tab.allow_motion()
    tab.page.evaluate("""() => {
        window.glowing = [];
        const { animate } = Element.prototype;
        Element.prototype.animate = function (frames, timing) {
            if (frames[0]?.backgroundColor) glowing.push(this.dataset.card);
            return animate.call(this, frames, timing);
        };
    }""")
    tab.type_moves(MARKED, ["12", "12"])
    assert tab.page.evaluate("glowing") == []
    tab.page.keyboard.type("12")
    tab.settle(3)
    assert len(tab.page.evaluate("glowing")) == 8


def test_keys_start_and_end_looking_ahead_and_the_felt_shows_it(table):
    tab = table(MARKED)
    felt = tab.page.locator("main")
    for last, position in (("l", MARKED), ("k", MARKED.play("12"))):
        tab.page.keyboard.type("l12")
        expect(felt).to_have_css("outline-style", "dashed")
        tab.page.keyboard.press(last)
        expect(felt).to_have_css("outline-style", "none")
        tab.shows(position)


def test_a_finger_takes_a_run_straight_from_the_longest_pile(table):
    tab = table(LONG_PILE, "small phone")
    tab.page.touchscreen.tap(*tab.edge("9D"))
    assert (marked(tab, "held"), tab.targets()) == (["9D", "TS"], ["5"])
    tab.by_taps("5", None)
    assert tab.drawn()["5"] == ["TD", "JS", "TS", "9D"]


def test_piles_are_named_only_where_words_mention_them_until_a_number_is_typed(visit):
    tab = visit("3&dealer=hand", "phone")
    named = tab.page.locator(".pile-name:visible")
    expect(tab.button("Leave it on pile 1")).to_be_visible()
    expect(named).to_have_text(["Pile 1"])
    tab.lay_out(MARKED)
    expect(named).to_have_count(0)
    tab.page.keyboard.press("1")
    expect(named).to_have_count(8)
