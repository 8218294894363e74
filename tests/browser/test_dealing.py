"""Choosing a game, and dealing it by hand."""

import re

from playwright.sync_api import expect

from little_spider import deal, solve

# The careful dealer leaves the king of clubs, and sets this deal up so that it can be won.
BY_HAND, SET_UP = "3&dealer=hand", "3b-SCHD"
BASES = ["ace of spades", "ace of clubs", "king of hearts"]
# No ace or king lies at the bottom of a pile, however these cards are set up.
DEAD = "6"


def dealt(tab):
    return {card for cards in tab.drawn().values() for card in cards}


def deal_by_hints(tab):
    dock = tab.page.locator("#dealing")
    while dock.is_visible():
        tab.page.keyboard.press("h")
        dock.locator(".primary").press("Enter")
        tab.settle()


def test_a_newcomer_deals_a_game_by_hand_with_the_coach(table):
    tab = table(f"?deal={BY_HAND}", "phone")
    dock = tab.page.locator("#dealing")
    expect(dock).to_contain_text("The first king")
    expect(tab.chip).to_be_hidden()
    tab.button("Hint").tap()
    expect(dock).to_contain_text("it can be the closing card")
    dock.locator(".primary").tap()
    for number, base in enumerate(BASES, 1):
        expect(dock).to_contain_text(f"{base} is a base card")
        tab.button("Hint").tap()
        expect(dock).to_contain_text(f"{base} on foundation {number}")
        tab.by_taps(f"F{number}", None)
    expect(tab.chip).to_have_text("Can be won")
    expect(tab.page).to_have_title(re.compile(SET_UP))
    tab.shows(deal(SET_UP))


def test_dealing_by_hand_is_chosen_once_and_remembered(visit):
    tab = visit()
    tab.more_games()
    expect(tab.dialog.get_by_role("radio", name="Automatic")).to_be_checked()
    tab.dialog.get_by_role("radio", name="By hand").check()
    tab.button("Any deal").click()
    expect(tab.button("Take it")).to_be_visible()
    expect(tab.dialog).to_be_hidden()
    assert len(dealt(tab)) < 52
    deal_by_hints(tab)
    assert len(dealt(tab)) == 52
    expect(tab.chip).to_be_visible()
    tab.reload()
    tab.more_games()
    expect(tab.dialog.get_by_role("radio", name="By hand")).to_be_checked()
    tab.dialog.get_by_role("radio", name="Classic").check()
    expect(tab.dialog.get_by_role("radio", name="By hand")).to_have_count(0)


def test_a_deal_by_keys_outlives_a_reload_and_a_choice_can_be_taken_back(visit):
    tab = visit(BY_HAND, motion=True)
    keyboard, dock = tab.page.keyboard, tab.page.locator("#dealing")
    keyboard.type("l4")
    expect(dock).to_contain_text(f"{BASES[1]} is a base card")
    half_dealt = tab.drawn()
    assert half_dealt["F4"] == ["AS"]
    tab.reload()
    assert tab.drawn() == half_dealt
    keyboard.press("z")
    expect(tab.page.locator("#speech p").last).to_have_text(re.compile("^Undone. Ace of spades"))
    keyboard.type("123")
    expect(dock).to_be_hidden()
    tab.shows(deal(SET_UP))


def test_a_double_click_on_a_choice_does_not_make_the_next_one_too(table):
    tab = table(f"?deal={BY_HAND}")
    dock = tab.page.locator("#dealing")
    tab.page.keyboard.press("l")
    expect(dock).to_contain_text(BASES[0])
    box = dock.get_by_role("button").last.bounding_box()
    tab.press_twice((box["x"] + 9, box["y"] + 9), meanwhile=tab.settle)
    assert [tab.drawn()[f"F{n}"] for n in "1234"] == [[], [], [], ["AS"]]


def test_a_dead_deal_offers_a_set_up_that_wins_or_says_that_there_is_none(table):
    tab = table(3)
    expect(tab.chip).to_have_text("Cannot be won")
    tab.button("Other set-up").click()
    expect(tab.page).to_have_title(re.compile(r"Deal 3[rb]-"))
    other = deal(tab.page.title().split()[1])
    tab.shows(other)
    assert solve(other).verdict == "winnable"
    tab.lay_out(DEAD)
    expect(tab.note).to_have_text("This deal can’t be won, whichever of its 48 set-ups you choose.")  # noqa: RUF001
    expect(tab.button("Other set-up")).to_be_hidden()
