"""No move is lost in silence, whatever becomes of the server and its answers."""

import re

import pytest
from playwright.sync_api import expect

from little_spider import deal
from little_spider.rules import replay
from tests.browser.driving import cards_of

pytestmark = pytest.mark.server_only

MOVE = "**/api/table/move"
LINE = ["27", "63", "27"]


def hold_answers(tab, pattern):
    """Requests reach the server, and their answers wait in the list as (route, response)."""
    held = []
    tab.page.route(pattern, lambda route: held.append((route, route.fetch())))
    return held


def release(tab, held):
    tab.until(lambda: held)
    route, response = held.pop(0)
    route.fulfill(response=response)


def drag_all(tab, moves):
    for source, target in moves:
        tab.by_mouse(source, target)


def saved_moves(tab):
    return tab.page.request.get(f"{tab.page.url}api/table").json()["move_count"]


def test_the_page_says_that_the_server_is_gone_and_goes_on_when_it_is_back(visit, server):
    tab = visit(1, painted=True)
    position = tab.play(deal(1), ["27"])
    server.kill()
    tab.by_mouse("3", "6")
    expect(tab.note).to_contain_text("No contact")
    server.start()
    tab.shows(position.play("36"))
    expect(tab.note).not_to_contain_text("No contact")
    assert server.player().table["piles"] == list(cards_of(position.play("36")).values())[:8]


def test_a_move_on_a_table_that_has_moved_on_is_not_played(table, other_device):
    tab = table(1)
    expect(tab.chip).to_have_text("Cannot be won")
    other_device(tab).move("27")
    tab.by_typing("3", "6")
    expect(tab.note).to_contain_text("moved on in another window")
    tab.shows(deal(1).play("27"))


def test_moves_made_while_an_answer_is_late_are_shown_counted_and_sent_in_order(table):
    tab = table(1)
    held = hold_answers(tab, MOVE)
    drag_all(tab, LINE)
    expect(tab.card("2C")).to_have_attribute("data-at", "7")
    expect(tab.note).to_contain_text("3 moves are not saved yet")
    tab.until(lambda: held)
    assert saved_moves(tab) == 1
    tab.page.unroute_all(behavior="ignoreErrors")
    tab.shows(replay(deal(1), LINE))
    expect(tab.note).not_to_contain_text("not saved")
    assert saved_moves(tab) == 3


@pytest.mark.parametrize("lost", ["request", "answer"])
def test_a_move_is_played_once_when_its_first_try_is_lost(table, lost):
    tab, tried = table(1), set()

    def lose_first_try(route):
        request = route.request.post_data_json["request"]
        if request in tried:
            return route.continue_()
        tried.add(request)
        if lost == "answer":
            route.fetch()
        return route.abort()

    tab.page.route(MOVE, lose_first_try)
    drag_all(tab, LINE)
    tab.shows(replay(deal(1), LINE))
    assert (len(tried), saved_moves(tab)) == (3, 3)
    expect(tab.page.locator("#note")).to_have_attribute("data-kind", "situation")


def test_an_old_table_that_arrives_after_a_newer_one_changes_nothing(table):
    tab = table(1)
    held = hold_answers(tab, "**/api/table")
    tab.page.evaluate("dispatchEvent(new Event('focus'))")
    tab.until(lambda: held)
    position = tab.play(deal(1), ["27"])
    with tab.page.expect_request_finished(lambda request: request.url.endswith("/api/table")):
        release(tab, held)
    tab.shows(position)
    tab.shows(tab.play(position, ["63"]))


@pytest.mark.parametrize("arrived", [False, True])
def test_moves_that_are_unanswered_at_a_reload_are_played_once_after_it(visit, arrived):
    tab, seen = visit(1), []
    tab.page.route(MOVE, lambda route: seen.append(arrived and route.fetch()))
    drag_all(tab, LINE)
    tab.until(lambda: seen)
    assert saved_moves(tab) == arrived
    tab.page.goto("about:blank")
    after = visit(beside=tab)
    after.shows(replay(deal(1), LINE))
    assert saved_moves(after) == 3
    expect(after.page.locator("#note")).to_have_attribute("data-kind", "situation")


def test_unsent_moves_of_a_game_that_was_replaced_meanwhile_are_not_dropped_in_silence(
    table, other_device
):
    tab = table(1)
    tab.page.route(MOVE, lambda route: route.abort())
    tab.by_mouse("2", "7")
    expect(tab.note).to_contain_text("1 move is not saved yet")
    other_device(tab).deal(2)
    tab.reload()
    tab.shows(deal(2))
    expect(tab.note).to_contain_text("moved on in another window")
    expect(tab.note).to_contain_text("1 move made here was not saved")


@pytest.mark.parametrize("reloads", [False, True])
def test_two_tabs_keep_their_own_unsent_moves_and_count_all_that_are_dropped(visit, reloads):
    first = visit(1)
    second, window = visit(beside=first), first.page.context
    window.route(MOVE, lambda route: route.abort())
    lines = {first: LINE, second: ["46", "27"]}
    for tab, line in lines.items():
        drag_all(tab, line)
        expect(tab.note).to_contain_text(f"{len(line)} moves are not saved yet")
    for tab in lines if reloads else ():
        tab.page.goto("about:blank")
    window.unroute_all()
    tabs = [visit(beside=first)] if reloads else list(lines)

    def told():
        return re.findall(
            r"(\d) moves made here were not", str([t.note.inner_text() for t in tabs])
        )

    tabs[0].until(told)
    [kept] = [line for line in lines.values() if [str(len(line))] != told()]
    expect(tabs[0].move_count).to_have_text(str(len(kept)))
    tabs[0].shows(replay(deal(1), kept))


def test_moves_that_another_window_has_overtaken_are_said_to_be_lost(table, other_device):
    tab, held = table(1), []
    tab.page.route(MOVE, lambda route: held.append(route))
    drag_all(tab, LINE)
    other_device(tab).move("46")
    tab.until(lambda: held)
    held[0].continue_()
    expect(tab.note).to_contain_text("3 moves made here were not saved")
    tab.shows(deal(1).play("46"))


def test_a_failure_to_save_is_named_with_the_moves_that_it_cost(table):
    tab, held = table(1), []
    tab.page.route(MOVE, lambda route: held.append(route))
    drag_all(tab, LINE)
    tab.until(lambda: held)
    sentence = {"key": "errors.disk_full", "values": {}, "cards": {}, "parts": {}}
    held[0].fulfill(status=507, json={"error": {"code": "disk_full", "sentences": [sentence]}})
    expect(tab.note).to_contain_text("The disk is full, so that was not saved")
    expect(tab.note).to_contain_text("2 moves made here were not saved")
    tab.shows(deal(1))


def test_a_tab_that_was_not_told_of_a_move_catches_up_when_it_is_looked_at(table, other_device):
    tab = table(1)
    other_device(tab).move("27")
    tab.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(tab.move_count).to_have_text("1")
    tab.shows(deal(1).play("27"))


def test_dialogs_say_that_the_server_is_away_and_do_their_work_when_it_is_back(table):
    tab = table(1)
    tab.play(deal(1), ["27"])
    tab.page.route("**/api/**", lambda route: route.abort())
    for screen in ("Statistics", "History", "Daily games"):
        tab.menu(screen)
        expect(tab.alert).to_contain_text("No contact")
        tab.close_dialog()
    tab.more_games()
    tab.button("Medium").click()
    expect(tab.alert).to_contain_text("carry on as soon as it answers")
    tab.page.unroute_all()
    expect(tab.page.locator("#game-kind")).to_contain_text("Medium")
    expect(tab.dialog).to_be_hidden()
    expect(tab.note).not_to_contain_text("No contact")
