"""The saved games, in the browser's storage."""

import json

from playwright.sync_api import expect

from tests.browser.driving import BEHIND_THE_PAGE
from tests.serving import Server
from tests.shared import ROOT
from tests.site.hosting import build_contents
from tests.site.visiting import LINE, NUMBER, START, THIRD_GAME_WON, after, get, post

RELEASED_EXPORT = ROOT / "tests/released/c9badad/games.json"
NO_DATABASE = b"Object.defineProperty(self, 'indexedDB', { value: undefined });\n"
# As Safari's, which is lost so many times.
LOSE_CONNECTION = """(count) => {
    const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = function (...details) {
        if (count-- > 0) throw new DOMException("Connection lost", "UnknownError");
        return open.apply(this, details);
    };
}"""


def visit_losing_connection(player, losses):
    """The engine is still starting its Python when it gets the script."""
    player.window.on(
        "page", lambda page: page.on("worker", lambda it: it.evaluate(LOSE_CONNECTION, losses[0]))
    )
    return player.visit()


def test_a_lost_connection_is_made_again_and_games_that_cannot_be_read_are_left_alone(player):
    tab = visit_losing_connection(player, losses := [2])
    tab.play(after(1), LINE[1:2])
    losses[0] = 4
    tab.reload()
    expect(tab.note).to_contain_text("would not open your saved games")
    post(tab.page, "new/deal", deal="68")
    post(tab.page, "table/move", move="3f")
    losses[0] = 0
    tab.reload()
    assert [game["deal"] for game in get(tab.page, "games")["games"]] == [str(NUMBER)]
    assert get(tab.page, "table")["move_count"] == 2


def test_a_storage_that_is_cleared_during_play_gets_the_games_back(player, host):
    tab = player.visit()
    get(tab.page, "table")
    cleared = {"origin": host.url.partition("/games")[0], "storageTypes": "indexeddb,local_storage"}
    player.window.new_cdp_session(tab.page).send("Storage.clearDataForOrigin", cleared)
    tab.play(after(1), LINE[1:2])
    tab.reload()
    tab.shows(after(2))
    assert get(tab.page, "table")["move_count"] == 2


def test_two_tabs_lose_nothing_play_nothing_twice_and_deal_other_games(player):
    first, second = player.visit(), player.visit()
    first.play(after(1), LINE[1:2])
    expect(second.move_count).to_have_text("2")
    second.play(after(2), LINE[2:3])
    revision = get(first.page, "table")["revision"]
    for tab in (first, second):
        tab.page.evaluate(
            """async ([move, revision]) => {
                const main = document.querySelector("script[type=module]").src;
                const { post } = await import(new URL("game/api.js", main));
                window.race = new Promise((resolve) => {
                    window.starter = new BroadcastChannel("race");
                    starter.onmessage = () => resolve(post("table/move", { move, revision }));
                }).then(() => "made", ({ error }) => error.code);
            }""",
            [LINE[3], revision],
        )
    first.page.evaluate("new BroadcastChannel('race').postMessage(null)")
    assert sorted(tab.page.evaluate("race") for tab in (first, second)) == ["made", "stale"]
    post(first.page, "new/deal", deal="68")
    post(second.page, "table/move", move="3f")
    games = get(first.page, "games")["games"]
    assert [game["move_count"] for game in games] == [1, 4]
    # Both began from one snapshot, and neither has drawn a deal yet.
    assert len({post(tab.page, "new/random")["game"]["deal"] for tab in (first, second)}) == 2


def test_a_move_is_acknowledged_only_once_it_is_stored_and_outlives_a_killed_browser(player):
    tab = player.visit()
    get(tab.page, "table")
    tab.page.evaluate("""async () => {
        const request = indexedDB.open((await indexedDB.databases())[0].name);
        await new Promise((resolve) => { request.onsuccess = resolve; });
        const head = request.result.transaction("head", "readwrite").objectStore("head");
        const hold = () => { if (!window.isReleased) head.count().onsuccess = hold; };
        hold();
    }""")
    tab.page.keyboard.type(LINE[1])
    expect(tab.note).to_contain_text("not saved yet")
    tab.page.evaluate("window.isReleased = true")
    tab.settle()
    tab.play(after(2), LINE[2:4])
    player.kill_browser()
    tab = player.visit()
    assert get(tab.page, "table")["move_count"] == 4
    expect(tab.move_count).to_have_text("4")
    tab.shows(after(4))


def test_a_full_storage_is_explained_and_the_games_can_still_be_exported(player, host):
    tab = player.visit()
    session = player.window.new_cdp_session(tab.page)
    origin = host.url.partition("/games")[0]
    session.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    tab.page.keyboard.type(LINE[1])
    expect(tab.note).to_contain_text("storage is full")
    tab.shows(after(1))
    assert len(get(tab.page, "archive")["games"]) == 1
    session.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    tab.play(after(1), LINE[1:2])


def test_exports_pass_both_ways(player, tmp_path):
    tab = player.visit()
    tab.menu("Export and import")
    with tab.page.expect_file_chooser() as choice:
        tab.button("Import").click()
    choice.value.set_files(RELEASED_EXPORT)
    expect(tab.alert).to_contain_text("added")
    with tab.page.expect_download() as download:
        tab.button("Export").click()
    exported = download.value.path().read_bytes()
    count = len(json.loads(RELEASED_EXPORT.read_bytes())["games"]) + 1
    with Server(tmp_path / "games") as server:
        installed = server.player()
        assert installed.client.post("/api/archive", content=exported).json()["added"] == count
        assert installed.get("statistics") == get(tab.page, "statistics")
        installed.look()  # The import has taken this new player to their last game.
        installed.deal(68)
        installed.move("3f")
        (tmp_path / "export.json").write_text(json.dumps(installed.get("archive")))
    tab.page.set_input_files("#file", tmp_path / "export.json")
    tab.until(lambda: get(tab.page, "games")["total"] == count + 1)


def test_a_player_with_games_to_lose_is_asked_at_a_win_and_sends_them(player):
    player.window.add_init_script("""
        navigator.canShare = ({ files }) => files[0].type === "text/plain";
        navigator.share = async ({ files }) => { window.sent = await files[0].text(); };""")
    tab = player.visit()
    question = tab.page.locator("#keeping")
    tab.page.set_viewport_size({"width": 320, "height": 568})
    tab.page.evaluate(BEHIND_THE_PAGE, THIRD_GAME_WON)
    expect(question).to_contain_text("may delete your games")
    box, cards = question.bounding_box(), tab.page.locator("#table").bounding_box()
    assert box["y"] + box["height"] <= cards["y"] + 1
    tab.page.keyboard.press("z")
    expect(question).to_be_hidden()
    tab.arrange("table/redo")
    tab.button("Keep them").click()
    tab.button("Send").click()
    tab.until(lambda: tab.page.evaluate("window.sent"))
    assert json.loads(tab.page.evaluate("sent"))["games"] == get(tab.page, "archive")["games"]
    expect(question).to_be_hidden()

    tab.page.evaluate("navigator.clipboard.readText = async () => 'A shopping list'; null")
    tab.button("Paste").click()
    expect(tab.alert).to_contain_text("no games to paste")
    tab.page.evaluate("navigator.clipboard.readText = () => Promise.reject(Error()); null")
    tab.button("Paste").click()
    expect(tab.alert).to_contain_text("did not allow")


def test_without_storage_the_player_is_told_and_can_play_and_export(newcomer, host, tmp_path):
    engine = NO_DATABASE + build_contents()["browser/engine.js"]
    downloads = b"delete WorkerGlobalScope.prototype.caches;\n" + engine
    host.publish(tmp_path / "site", {"browser/engine.js": downloads})
    newcomer.window.add_init_script("""
        for (const name of ["localStorage", "caches", "indexedDB"]) {
            const get = () => { throw new DOMException("", "SecurityError"); };
            Object.defineProperty(window, name, { get });
        }
        delete Navigator.prototype.serviceWorker;
        delete Navigator.prototype.locks;""")
    tab = newcomer.visit(f"?deal={NUMBER}")
    tab.play(START, LINE[:2])
    expect(tab.note).to_contain_text("gives no storage")
    tab.button("Export").click()
    with tab.page.expect_download() as download:
        tab.button("Export").click()
    assert len(json.loads(download.value.path().read_bytes())["games"]) == 1
    assert tab.faults == []
