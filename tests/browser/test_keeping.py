"""Nothing is lost, and nothing is played twice."""

from playwright.sync_api import expect

from little_spider import deal
from tests.browser.boards import LAST_TWO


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


def test_a_restart_can_be_undone(visit):
    tab = visit(1)
    position = tab.play(deal(1), ["27", "36"])
    tab.button("Menu").click()
    tab.button("Restart").click()
    tab.shows(deal(1))
    tab.page.keyboard.press("Control+z")
    tab.shows(position)


def test_the_page_says_that_the_server_is_gone_and_goes_on_when_it_is_back(visit, server):
    tab = visit(1)
    position = tab.play(deal(1), ["27"])
    server.kill()
    tab.by_mouse("3", "6")
    expect(tab.note).to_contain_text("No contact")
    server.start()
    tab.shows(position.play("36"))
    expect(tab.note).not_to_contain_text("No contact")
    visit().shows(position.play("36"))


def test_two_tabs_follow_one_game(visit):
    first = visit(1)
    second = visit(beside=first)
    position = second.play(deal(1), ["27"])
    expect(first.page.locator("#move-count")).to_have_text("1")
    first.shows(position)


def test_a_move_on_a_table_that_has_moved_on_is_not_played(visit, server):
    tab = visit(1)
    expect(tab.chip).to_have_text("Cannot be won")
    server.player().move("27")
    tab.by_typing("3", "6")
    expect(tab.note).to_contain_text("moved on in another window")
    tab.shows(deal(1).play("27"))


def test_a_link_and_a_text_bring_back_a_deal_with_chosen_aces(visit):
    tab = visit()
    tab.page.keyboard.press("n")
    tab.dialog.get_by_role("radio", name="Red").check()
    tab.dialog.get_by_label("Deal number").fill("1")
    tab.page.keyboard.press("Enter")
    start = deal(1, aces="red")
    expect(tab.dialog).to_be_hidden()
    position = tab.play(start, start.legal_moves()[:1])
    tab.button("Menu").click()
    tab.button("Share or save").click()
    link, text = (tab.dialog.locator(field).input_value() for field in ("input", "textarea"))
    tab.page.keyboard.press("Escape")
    tab.lay_out(LAST_TWO)
    tab.page.goto(link)
    tab.shows(position)
    tab.lay_out(LAST_TWO)
    tab.lay_out(text)
    tab.shows(position)


def test_a_faulty_board_is_named_as_text_and_what_was_typed_stays(visit):
    tab, typed = visit(1, locale="nb"), str(deal(1)).replace("4H", "<img src=x>")
    tab.paste(typed)
    expect(tab.dialog.get_by_role("alert")).to_contain_text("Linje 3")
    expect(tab.dialog.get_by_role("alert")).to_contain_text("img")
    expect(tab.page.locator("img")).to_have_count(0)
    expect(tab.dialog.locator("textarea")).to_have_value(typed)


def test_all_games_are_exported_and_imported_without_duplicates(visit, tmp_path):
    tab, file = visit(1), tmp_path / "games.json"
    tab.play(deal(1), ["27"])
    tab.button("Menu").click()
    tab.button("Statistics").click()
    with tab.page.expect_download() as download:
        tab.button("Export").click()
    download.value.save_as(file)
    with tab.page.expect_file_chooser() as chooser:
        tab.button("Import").click()
    chooser.value.set_files(file)
    expect(tab.dialog.get_by_role("alert")).to_contain_text("added: 0. Updated: 0. Already here: 1")
