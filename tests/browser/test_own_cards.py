"""The cards on a real table: tapped in, or typed."""

import pytest
from playwright.sync_api import expect

from little_spider import deal
from tests.browser.boards import LAST_TWO
from tests.rules.games import STAIRS, in_columns

START = deal(58)
CARDS = [str(card) for cards in START.foundations + START.piles for card in cards]
KEYS_OUT_OF_REACH = """() => [...document.querySelectorAll(".keypad .key")].filter((key) => {
    const { x, y, width, height } = key.getBoundingClientRect();
    const isHit = (down) => key.contains(document.elementFromPoint(x + width / 2, y + down));
    return !isHit(2) || !isHit(height - 2);
}).map((key) => key.id)"""


def key(tab, card):
    return tab.page.locator(f"#key-{card}")


def tap_in(tab, cards):
    for card in cards:
        key(tab, card).tap()
        expect(key(tab, card)).to_have_attribute("data-used", "")


def hurry_in(tab, cards):
    """Tap many cards with no wait between them."""
    tab.page.evaluate(
        "cards => cards.forEach((card) => document.getElementById(`key-${card}`).click())", cards
    )
    expect(key(tab, cards[-1])).to_have_attribute("data-used", "")


def test_a_deal_is_tapped_in_across_a_reload_corrected_and_played(visit):
    tab = visit(screen="phone")
    status = tab.dialog.get_by_role("status")
    tab.menu("Your own cards")
    expect(key(tab, "5H")).to_be_disabled()
    mistaken = [*CARDS[:4], CARDS[5], CARDS[4], *CARDS[6:]]
    mistaken.remove("9S")
    tap_in(tab, mistaken[:5])
    hurry_in(tab, mistaken[5:20])
    expect(key(tab, CARDS[4])).to_be_disabled()
    tab.button("Clear").tap()
    expect(status).to_have_text("52 cards left.")
    tab.reload()
    tab.menu("Your own cards")
    tab.button("Undo").tap()
    expect(status).to_have_text("32 cards left.")
    hurry_in(tab, mistaken[20:])
    expect(status).to_have_text("Still missing: 9nine of spades.")
    expect(tab.button("Play")).to_be_disabled()
    pile, slot = divmod(CARDS.index("9S") - 4, 6)
    tab.page.locator(f"#draft-{pile + 1}").tap()
    tab.page.locator(f"#slot-{slot}").tap()
    tab.button("Insert").tap()
    tap_in(tab, ["9S"])
    expect(status).to_contain_text("Every card has its place")
    tab.page.locator("#draft-1").tap()
    tab.page.locator("#slot-0").tap()
    key(tab, CARDS[4]).tap()
    tab.dialog.get_by_role("button", name="Play", exact=True).tap()
    expect(tab.dialog).to_be_hidden()
    tab.shows(START)


def test_in_a_game_in_play_the_keys_stay_put_and_a_forgotten_card_is_named(visit):
    tab = visit(screen="small phone")
    tab.menu("Your own cards")
    tab.dialog.get_by_role("radio", name="In play, red aces").check()
    tab.dialog.get_by_role("radio", name="Classic").check()
    expect(tab.dialog).to_contain_text("Deal out the whole stock first")
    tap_in(tab, ["AH", "KD", "AS", "AC"])
    key(tab, "5D").dispatch_event("click")
    expect(tab.alert).to_contain_text("five of diamonds is already on a foundation")
    tab.page.locator("#draft-8").tap()
    heights = set()
    for rank in "23456789TJQ":
        hurry_in(tab, [f"{rank}H"])
        heights.add(key(tab, "AC").evaluate("key => key.offsetTop"))
    assert len(heights) == 1
    expect(tab.dialog.get_by_role("status")).to_have_text("Still missing: Kking of hearts.")
    expect(tab.button("Play")).to_be_disabled()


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
    tab.more_games()
    tab.button("Paste text").click()
    with tab.page.expect_file_chooser() as chooser:
        tab.button("Open a file").click()
    assert chooser.value.element.evaluate("input => input.isConnected")
    chooser.value.set_files(file)
    expect(tab.dialog.locator("textarea")).to_have_value(text)
    tab.dialog.locator(".primary").click()
    tab.shows(LAST_TWO)


@pytest.mark.parametrize(
    ("width", "height", "must_scroll"),
    [(390, 844, False), (390, 700, True), (750, 390, True), (1366, 650, False), (1366, 768, False)],
)
def test_a_dead_deal_is_told_before_its_last_cards_and_no_key_moves_or_is_covered(
    visit, width, height, must_scroll
):
    tab, dead = visit(screen="phone"), deal(6)
    tab.page.set_viewport_size({"width": width, "height": height})
    tab.menu("Your own cards")
    last_key = tab.page.locator(".keypad .key").last
    expect(last_key).to_be_visible()
    if must_scroll:
        last_key.evaluate("key => key.scrollIntoView({ block: 'end' })")
    assert tab.page.evaluate(KEYS_OUT_OF_REACH) == []
    before = last_key.bounding_box()
    hurry_in(tab, [str(card) for cards in dead.foundations + dead.piles for card in cards][:-5])
    warning = tab.page.locator("#dead-game")
    expect(warning).to_contain_text("At the next deal")
    expect(warning).to_be_in_viewport(ratio=1)
    # A browser scrolls by whole pixels.
    assert last_key.bounding_box() == pytest.approx(before, abs=1)
    assert tab.page.evaluate(KEYS_OUT_OF_REACH) == []
