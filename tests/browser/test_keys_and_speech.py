"""What a key means where it could mean two things, and what a screen reader then hears."""

from playwright.sync_api import expect

from little_spider import deal
from tests.browser.boards import RUN

# The king of clubs is the first ace or king to turn up.
BY_HAND = "3&dealer=hand"


def heard(tab):
    return tab.page.get_by_role("log").locator("p").last


def test_a_deal_by_hand_says_its_choices_and_a_digit_means_what_the_buttons_say(table):
    tab = table(f"?deal={BY_HAND}")
    keyboard = tab.page.keyboard
    expect(heard(tab)).to_contain_text("Press T: Take it. Red aces, black kings. Press L: Leave it")
    pile = tab.button("Leave it").inner_text().split("pile ")[1][0]
    keyboard.press("2" if pile == "1" else "1")
    expect(tab.note).to_have_text(f"Press T to take it, or L to leave it on pile {pile}.")
    keyboard.press(pile)
    expect(heard(tab)).to_contain_text("Press 4: foundation 4.")
    assert "KC" in tab.drawn()[pile]
    keyboard.type("44")
    expect(tab.note).to_contain_text("a free foundation: 1, 2, or 3")
    assert [tab.drawn()[f"F{n}"] for n in "1234"] == [[], [], [], ["AS"]]

    box = tab.button("Undo").bounding_box()
    tab.press_twice((box["x"] + 9, box["y"] + 9), meanwhile=tab.settle)
    expect(tab.button("Take it")).to_be_visible()


def test_an_undone_run_is_heard_whole_and_a_question_ends_with_its_card(table):
    tab = table(RUN)
    tab.page.keyboard.type("1++2z")
    expect(heard(tab)).to_have_text(
        "Undone: jack of spades, ten of spades, and nine of spades back on pile 1."
    )
    tab.lay_out(deal(51, "classic"))
    tab.page.keyboard.type("1f")
    expect(tab.note).to_have_text("Which foundation: 3 or 4?")
    tab.page.keyboard.press("Escape")
    expect(tab.note).not_to_contain_text("Which foundation")
