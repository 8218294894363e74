"""What only the site has to get right. `tests/browser` plays on it as on a served table."""

import json
import shutil
from contextlib import suppress

import psutil
import pytest
from playwright.sync_api import Error, expect, sync_playwright

from little_spider.rules import deal, replay
from tests.browser.driving import Tab
from tests.playing import catalogued
from tests.serving import Server
from tests.shared import ROOT
from tests.site.hosting import StaticHost, build_contents, built_site
from tests.site.visiting import get, open_profile, post, processes_of, wait_for_installation
from tools.programs import find_chromium
from tools.site.building import site_files, write_site

NUMBER, LINE = catalogued()
START = deal(NUMBER)
RELEASED_EXPORT = ROOT / "tests/released/c9badad/games.json"
NO_DATABASE = b"Object.defineProperty(self, 'indexedDB', { value: undefined });\n"


def after(count):
    return replay(START, LINE[:count])


@pytest.fixture(scope="module")
def playwright():
    if not find_chromium():
        pytest.skip("needs Chromium, which `python check.py` installs")
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="module")
def first_visit(playwright, tmp_path_factory):
    """A host, and the profile of a player who followed a deal's link there and made one move."""
    profile = tmp_path_factory.mktemp("profile")
    with StaticHost(built_site()) as host:
        with open_profile(playwright, profile) as window:
            window.add_init_script("""window.shares = [];
                new MutationObserver(([{ target }]) => shares.push(target.position))
                    .observe(document, { subtree: true, attributeFilter: ["value"] });""")
            tab = Tab(window, f"{host.url}?deal={NUMBER}")
            tab.play(START, LINE[:1])
            wait_for_installation(tab.page)
            assert tab.faults == []
            seen = {"sent": [name for name, _ in host.sent], "shares": tab.page.evaluate("shares")}
        yield host, profile, seen


class Player:
    def __init__(self, playwright, host, profile):
        self.playwright, self.host, self.profile = playwright, host, profile
        self.window = open_profile(playwright, profile)
        self.tabs = []

    def visit(self, query=""):
        self.tabs.append(Tab(self.window, self.host.url + query))
        return self.tabs[-1]

    def kill_browser(self):
        for process in (processes := processes_of(self.profile)):
            with suppress(psutil.NoSuchProcess):
                process.kill()
        assert processes
        with suppress(Error):
            self.window.close()
        self.window = open_profile(self.playwright, self.profile)


@pytest.fixture
def host(first_visit):
    host = first_visit[0]
    host.folder, host.is_away = built_site(), False
    return host


@pytest.fixture
def player(playwright, first_visit, host, tmp_path):
    """That player, back again."""
    player = Player(playwright, host, shutil.copytree(first_visit[1], tmp_path / "profile"))
    yield player
    player.window.close()
    assert [fault for tab in player.tabs for fault in tab.faults] == []


@pytest.fixture
def newcomer(playwright, host, tmp_path):
    player = Player(playwright, host, tmp_path / "profile")
    yield player
    player.window.close()


def publish(host, folder, changes):
    """Put another build in the place of the host's, whose files are then gone."""
    site = site_files(build_contents() | changes)
    write_site(site, folder)
    host.folder = folder
    return next(name.partition("/")[0] for name in site)


def build_of(tab):
    return tab.page.get_attribute("script[type=module]", "src").partition("/")[0]


def look_for_a_new_build(tab):
    """As a browser does by itself after each visit. Returns how the installation ended."""
    return tab.page.evaluate("""async () => {
        const registration = await navigator.serviceWorker.ready;
        await registration.update();
        const worker = registration.installing ?? registration.waiting ?? registration.active;
        while (!["activated", "redundant"].includes(worker.state)) {
            await new Promise((resolve) => { worker.onstatechange = resolve; });
        }
        return worker.state;
    }""")


def test_a_first_visit_shows_progress_and_fetches_no_large_file_twice(first_visit):
    seen = first_visit[2]
    assert any(0 < share < 1 for share in seen["shares"])
    large = [name for name in seen["sent"] if name.endswith((".asm.wasm", ".zip", ".bin"))]
    assert len(large) == len(set(large)) == 3


def test_after_one_visit_all_of_it_works_offline(player, host):
    host.is_away = True
    player.window.set_offline(True)
    tab = player.visit()
    tab.shows(after(1))
    tab.play(after(1), LINE[1:2])
    post(tab.page, "new/deal", deal="1000001", dealer="careful")
    tab.reload()
    expect(tab.chip).to_have_text("Can be won")
    assert post(tab.page, "coach/hint")["move"]


def test_each_start_from_the_snapshot_deals_other_games(player):
    names = set()
    for _ in range(2):
        tab = player.visit()
        names.add(post(tab.page, "new/random")["game"]["deal"])
        tab.page.close()
    assert len(names) == 2


def test_a_damaged_snapshot_costs_only_time(player):
    tab = player.visit()
    tab.page.evaluate("""async () => {
        const cache = await caches.open((await caches.keys())[0]);
        const key = (await cache.keys()).find(({ url }) => url.endsWith("/snapshot"));
        const bytes = new Uint8Array(await (await cache.match(key)).arrayBuffer());
        await cache.put(key, new Response(bytes.fill(0, bytes.length / 8)));
    }""")
    tab.reload()
    tab.play(after(1), LINE[1:2])
    assert get(tab.page, "table")["move_count"] == 2
    tab.faults.clear()  # Python reports its own crash.


def test_a_new_build_arrives_whole_and_the_games_stay(player, host, tmp_path):
    old = player.visit()
    words = build_contents()["languages/en.json"].replace(b'"Moves"', b'"Moves made"')
    build = publish(host, tmp_path / "new", {"languages/en.json": words})
    assert look_for_a_new_build(old) == "activated"
    host.is_away = True
    new = player.visit()
    assert build_of(new) == build != build_of(old)
    expect(new.page.get_by_text("Moves made")).to_be_visible()
    new.shows(after(1))
    # The page that was open has yet to load its solver, whose files the host no longer has.
    post(old.page, "new/deal", deal="1000001", dealer="careful")
    assert post(old.page, "coach/verdict")["verdict"] == "winnable"
    old.page.close()
    new.until(
        lambda: new.page.evaluate("async () => (await navigator.locks.query()).held.length") == 1
    )
    new.reload()
    new.until(lambda: len(new.page.evaluate("caches.keys()")) == 1)


@pytest.mark.parametrize("fault", ["missing", "stale"])
def test_a_build_that_is_half_published_leaves_the_old_one_in_place(player, host, tmp_path, fault):
    tab = player.visit()
    old = build_of(tab)
    build = publish(host, tmp_path / "new", {"page/extra.txt": b"new"})
    if fault == "missing":
        (host.folder / build / "page/extra.txt").unlink()
    else:
        shutil.copy(built_site() / "index.html", host.folder)
    assert look_for_a_new_build(tab) == "redundant"
    tab.reload()
    assert build_of(tab) == old
    tab.play(after(1), LINE[1:2])


def test_two_tabs_lose_nothing_and_play_nothing_twice(player):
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


def test_exports_pass_both_ways_and_a_player_with_games_is_warned_of_the_risk(player, tmp_path):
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
        installed.deal(68)
        installed.move("3f")
        (tmp_path / "export.json").write_text(json.dumps(installed.get("archive")))
    tab.page.set_input_files("#file", tmp_path / "export.json")
    tab.until(lambda: get(tab.page, "games")["total"] == count + 1)
    tab.reload()
    expect(tab.note).to_contain_text("may clear them")
    expect(tab.button("Export")).to_be_visible()


def test_without_storage_the_player_is_told_and_can_play_and_export(newcomer, host, tmp_path):
    engine = NO_DATABASE + build_contents()["browser/engine.js"]
    downloads = b"delete WorkerGlobalScope.prototype.caches;\n" + engine
    publish(host, tmp_path / "site", {"browser/engine.js": downloads})
    newcomer.window.add_init_script("""
        for (const name of ["localStorage", "caches", "indexedDB"]) {
            const get = () => { throw new DOMException("", "SecurityError"); };
            Object.defineProperty(window, name, { get });
        }
        delete Navigator.prototype.serviceWorker;
        delete Navigator.prototype.locks;""")
    tab = newcomer.visit(f"?deal={NUMBER}")
    expect(tab.note).to_contain_text("gives no storage")
    tab.play(START, LINE[:2])
    tab.button("Export").click()
    with tab.page.expect_download() as download:
        tab.button("Export").click()
    assert len(json.loads(download.value.path().read_bytes())["games"]) == 1
    assert tab.faults == []


@pytest.mark.parametrize(("locale", "words"), [("en", "cannot run"), ("nb-NO", "kan ikke kjøre")])
def test_a_browser_without_webassembly_is_told_why(newcomer, host, locale, words):
    newcomer.window.add_init_script(f"""delete window.WebAssembly;
        Object.defineProperty(navigator, "language", {{ value: "{locale}" }});""")
    page = newcomer.window.new_page()
    page.goto(host.url, wait_until="commit")
    expect(page.locator("#loading")).to_contain_text(words)
    expect(page.locator("#loading img")).to_be_visible()


@pytest.mark.parametrize(("code", "words"), [(None, "could not start"), (b"\0asm", "cannot run")])
def test_an_engine_that_cannot_be_had_or_run_is_explained(newcomer, host, tmp_path, code, words):
    name = "browser/pyodide/pyodide.asm.wasm"
    build = publish(host, tmp_path / "site", {name: code or b""})
    if not code:
        (host.folder / build / name).unlink()
    page = newcomer.window.new_page()
    page.goto(host.url)
    expect(page.locator("#loading").get_by_text(words)).to_be_visible()
