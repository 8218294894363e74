"""The cards on a real table: tapped in, or typed."""

import pytest
from playwright.sync_api import expect

from little_spider import deal
from tests.browser.boards import LAST_TWO
from tests.rules.games import STAIRS, in_columns

START = deal(58)
CARDS = [str(card) for cards in START.foundations + START.piles for card in cards]


def key(tab, card):
    return tab.page.locator(f"#key-{card}")


def tap_in(tab, cards):
    for card in cards:
        key(tab, card).tap()
        expect(key(tab, card)).to_have_attribute("data-used", "")


def test_a_deal_is_tapped_in_across_a_reload_corrected_and_played(visit):
    tab = visit(screen="phone")
    status = tab.dialog.get_by_role("status")
    tab.menu("Your own cards")
    expect(key(tab, "5H")).to_be_disabled()
    mistaken = [*CARDS[:4], CARDS[5], CARDS[4], *CARDS[6:]]
    tap_in(tab, mistaken[:20])
    expect(key(tab, CARDS[4])).to_be_disabled()
    tab.reload()
    tab.menu("Your own cards")
    expect(status).to_have_text("32 cards left.")
    expect(tab.button("Play")).to_be_disabled()
    tap_in(tab, mistaken[20:-1])
    expect(status).to_contain_text("Every card has its place")
    tab.page.locator("#draft-1").tap()
    tab.page.locator("#slot-0").tap()
    key(tab, CARDS[4]).tap()
    tab.dialog.get_by_role("button", name="Play", exact=True).tap()
    expect(tab.dialog).to_be_hidden()
    tab.shows(START)


def test_a_game_in_play_is_tapped_in_and_judged(visit):
    tab = visit(screen="phone")
    tab.menu("Your own cards")
    tab.dialog.get_by_role("radio", name="In play, black aces").check()
    tap_in(tab, ["QS"])
    tab.button("Remove").tap()
    tap_in(tab, ["KS", "AH", "QC", "AD", "KC"])
    tab.button("Can it be won?").tap()
    expect(tab.dialog.locator(".chip")).to_have_text("Can be won")


@pytest.mark.server_only
def test_no_tap_is_lost_while_the_last_one_is_being_checked(visit):
    tab, held = visit(), []
    tab.menu("Your own cards")
    for card in CARDS[:4]:
        key(tab, card).click()
    expect(tab.dialog.get_by_role("status")).to_have_text("48 cards left.")
    tab.page.route("**/board/draft", lambda route: held.append(route), times=1)
    key(tab, CARDS[4]).click()
    key(tab, CARDS[5]).hover()
    tab.page.mouse.down()
    tab.until(lambda: held)
    held[0].continue_()
    expect(tab.dialog.get_by_role("status")).to_have_text("47 cards left.")
    tab.page.mouse.up()
    expect(tab.dialog.get_by_role("status")).to_have_text("46 cards left.")


def test_a_board_that_fits_both_as_rows_and_as_columns_is_read_as_the_player_says(visit):
    tab = visit()
    tab.paste(in_columns(STAIRS))
    expect(tab.alert).to_contain_text("Which are they?")
    tab.button("Each column is a pile").click()
    expect(tab.dialog).to_be_hidden()
    tab.shows(STAIRS)


def test_a_board_is_opened_from_a_file_in_windows_1252(visit, tmp_path):
    tab, file = visit(), tmp_path / "board.txt"
    text = f"Søndag\n{LAST_TWO}"
    file.write_text(text, encoding="cp1252", newline="\r\n")
    tab.page.keyboard.press("n")
    tab.button("Paste text").click()
    with tab.page.expect_file_chooser() as chooser:
        tab.button("Open a file").click()
    assert chooser.value.element.evaluate("input => input.isConnected")
    chooser.value.set_files(file)
    expect(tab.dialog.locator("textarea")).to_have_value(text)
    tab.dialog.locator(".primary").click()
    tab.shows(LAST_TWO)
