"""What the header shows, and what a player is spared."""

from playwright.sync_api import expect

from little_spider import deal
from tests.rules.games import board

# The ten of spades lies on a break, and may go home.
ONE_BREAK = board("9S 3H KC AD", {1: "JS QS", 2: "AH 2H TS", 3: "KS"})


def test_the_breaks_are_counted_until_the_last_has_gone_and_then_the_cards(table):
    tab = table(ONE_BREAK, "phone")
    count = tab.page.locator("#count")
    expect(count).to_have_text("1 break")
    position = tab.play(ONE_BREAK, ["2f"])
    expect(count).to_have_text("5 cards left")
    expect(tab.note).to_contain_text("The last break is gone! 5 cards to go")
    tab.play(position, ["2f"])
    expect(count).to_have_text("4 cards left")
    expect(tab.note).not_to_contain_text("The last break")


def test_the_deals_name_is_kept_for_sharing(table):
    tab = table("3b-SCHD")
    expect(tab.page.locator("header")).not_to_contain_text("3b")
    tab.menu("Share")
    assert "3b-SCHD" in tab.dialog.get_by_label("Link").input_value()


def test_the_classic_rules_are_offered_in_daily_and_statistics_once_they_are_played(visit):
    tab = visit(1)
    classic = tab.dialog.get_by_role("radio", name="Classic")
    for screen, last_to_come in [("Daily", ".calendar"), ("Statistics", ".nothing")]:
        tab.menu(screen)
        expect(tab.dialog.locator(last_to_come)).to_be_visible()
        expect(classic).to_be_hidden()
        tab.close_dialog()
    tab.lay_out("?deal=1&rules=classic")
    tab.play(deal(1, "classic"), ["d"])
    tab.lay_out(68)
    tab.menu("Statistics")
    expect(classic).to_be_visible()


def test_the_header_keeps_clear_of_the_buttons_at_any_width(visit):
    tab = visit("51", rules="classic", locale="nb")
    expect(tab.chip).to_contain_text("slik stokken ligger")
    for width in (568, 667, 750, 850, 1030, 1366):
        tab.page.set_viewport_size({"width": width, "height": 375})
        chip, undo = tab.chip.bounding_box(), tab.page.locator("#undo").bounding_box()
        assert chip["x"] + chip["width"] <= undo["x"], width


def test_a_dialogs_close_button_is_clear_of_the_notch(visit):
    tab, notch = visit(1, "phone"), 59
    session = tab.page.context.new_cdp_session(tab.page)
    session.send("Emulation.setSafeAreaInsetsOverride", {"insets": {"top": notch}})
    for screen in ("How to play", "Your own cards", "Settings"):
        tab.menu(screen)
        assert tab.button("Close").bounding_box()["y"] >= notch, screen
        tab.close_dialog()
