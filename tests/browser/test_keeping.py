"""Nothing is lost, and nothing is played twice."""

import pytest
from playwright.sync_api import expect

from little_spider import deal
from tests.browser.boards import LAST_TWO, ONE_CLOSING_CARD


def test_dialogs_reloads_and_the_back_button_leave_the_game_and_its_undo(visit):
    tab = visit(1)
    position = tab.play(deal(1), ["27", "36"])
    tab.page.keyboard.press("?")
    tab.page.go_back()
    expect(tab.dialog).to_be_hidden()
    tab.button("Menu").click()
    tab.button("Settings").click()
    tab.page.reload()
    tab.shows(position)
    tab.page.go_back()
    tab.shows(position)
    tab.page.keyboard.type("zz")
    tab.shows(deal(1))


def test_back_closes_a_review_before_it_leaves_the_game(table):
    tab = table(LAST_TWO)
    tab.type_moves(LAST_TWO, ["51", "1f", "1f"])
    tab.button("Review").click()
    expect(tab.page.locator("#review")).to_be_visible()
    tab.page.go_back()
    expect(tab.page.locator("#review")).to_be_hidden()
    expect(tab.chip).to_have_text("Won")


def test_a_restart_can_be_undone(table):
    tab = table(1)
    position = tab.play(deal(1), ["27", "36"])
    tab.button("Menu").click()
    tab.button("Restart").click()
    tab.shows(deal(1))
    tab.page.keyboard.press("Control+z")
    tab.shows(position)


def test_two_tabs_follow_one_game(visit):
    first = visit(1)
    second = visit(beside=first)
    position = second.play(deal(1), ["27"])
    expect(first.page.locator("#move-count")).to_have_text("1")
    first.shows(position)


def test_a_link_and_a_text_bring_back_a_deal_with_a_chosen_set_up(visit):
    tab = visit()
    tab.more_games()
    tab.dialog.get_by_label("Deal number").fill("1r-HCDS")
    tab.page.keyboard.press("Enter")
    start = deal(1, aces="red", order="HCDS")
    expect(tab.dialog).to_be_hidden()
    position = tab.play(start, start.legal_moves()[:1])
    tab.button("Menu").click()
    tab.button("Share or save").click()
    tab.dialog.get_by_text("This game as text").click()
    expect(tab.button("Copy text")).to_be_enabled()
    link, text = (tab.dialog.get_by_label(name).input_value() for name in ("Link", "as text"))
    tab.page.keyboard.press("Escape")
    tab.lay_out(LAST_TWO)
    tab.page.goto(link.splitlines()[-1])
    tab.shows(position)
    tab.lay_out(LAST_TWO)
    tab.paste(text)
    expect(tab.dialog).to_be_hidden()
    tab.shows(position)


def test_a_faulty_board_is_named_as_text_and_what_was_typed_stays(visit):
    tab, typed = visit(1, locale="nb"), str(deal(1)).replace("4H", "<img src=x>")
    tab.paste(typed)
    expect(tab.alert).to_contain_text("Linje 3")
    expect(tab.alert).to_contain_text("img")
    expect(tab.page.locator("img")).to_have_count(0)
    expect(tab.dialog.locator("textarea")).to_have_value(typed)


@pytest.mark.both_hosts(sampled=False)
def test_all_games_are_exported_and_imported_without_duplicates(table, tmp_path):
    tab, file = table(1), tmp_path / "games.json"
    tab.play(deal(1), ["27"])
    tab.button("Menu").click()
    tab.button("Export and import").click()
    with tab.page.expect_download() as download:
        tab.button("Export").click()
    download.value.save_as(file)
    with tab.page.expect_file_chooser() as chooser:
        tab.button("Import").click()
    # Safari may forget an input that is not in the document.
    assert chooser.value.element.evaluate("input => input.isConnected")
    chooser.value.set_files(file)
    expect(tab.alert).to_contain_text("All of that was here already.")


def test_a_second_tab_follows_the_settings_and_overwrites_none(visit):
    first = visit(1)
    second = visit(beside=first)
    first.switch("Four-colour suits")
    second.switch("Left-handed")
    for tab in (first, second, visit(beside=first)):
        expect(tab.page.locator("body[data-four-colours][data-left-handed]")).to_be_attached()


def test_a_reload_in_a_review_leaves_the_game_where_it_was(table):
    tab = table(ONE_CLOSING_CARD)
    position = tab.play(ONE_CLOSING_CARD, ["1f", "2f"])
    tab.button("Review").click()
    tab.button("Continue").click()
    expect(tab.card("AD")).to_have_attribute("data-at", "1")
    tab.shows(ONE_CLOSING_CARD)
    tab.reload()
    tab.shows(position)


def test_back_leaves_the_page_at_once_after_a_dialog_was_closed_by_any_means(visit):
    tab = visit(1)
    keyboard = tab.page.keyboard
    for key in ["m", "Escape", "n", "Escape", "?"]:
        keyboard.press(key)
    expect(tab.dialog).to_have_attribute("data-screen", "help")
    expect(tab.dialog).to_be_visible()
    tab.button("Close").click()
    tab.page.wait_for_function("() => history.state === null")
    keyboard.press("m")
    tab.close_dialog()
    tab.page.wait_for_function("() => history.state === null")
    tab.page.go_back()
    assert tab.page.url == "about:blank"


@pytest.mark.server_only
def test_a_code_takes_a_players_games_to_another_browser(visit):
    first, second = visit(68), visit(1)
    position = first.play(deal(68), ["3f"])
    for tab in (first, second):
        tab.menu("Export and import")
    first.button("Get a code").click()
    expect(first.alert).to_contain_text("Your code is")
    code = first.alert.inner_text().removeprefix("Your code is ").partition(". ")[0]
    second.dialog.get_by_label("Code from the other browser").fill(code)
    second.button("Use the code").click()
    expect(second.page).to_have_title("Deal 68 · Little Spider")
    second.shows(position)
