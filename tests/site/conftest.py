"""What only the site has to get right. `tests/browser` plays on it as on a served table."""

import shutil
from contextlib import suppress

import psutil
import pytest
from playwright.sync_api import Error, sync_playwright

from tests.browser.driving import Tab, as_for_tests, spare_painting
from tests.site.hosting import StaticHost, built_site
from tests.site.visiting import (
    LINE,
    NUMBER,
    START,
    open_profile,
    processes_of,
    wait_for_installation,
)
from tools.programs import find_chromium

WATCH_LOADING = """window.seen = { shares: [], words: [], notes: [] };
new MutationObserver(() => {
    const text = (id) => document.getElementById(id)?.textContent;
    seen.shares.push(document.getElementById("progress")?.position ?? -1);
    seen.words.push(text("loading-words") ?? "");
    seen.notes.push(text("note-text") ?? "");
}).observe(document, { subtree: true, childList: true, attributeFilter: ["value"] });"""


def for_short_visits():
    """To optimise Python's WebAssembly costs more than they gain."""
    return as_for_tests("--js-flags=--liftoff-only --wasm-lazy-validation")


def open_window(playwright, profile):
    return spare_painting(open_profile(playwright, profile, for_short_visits))


@pytest.fixture(scope="module")
def playwright():
    if not find_chromium():
        pytest.skip("needs Chromium, which `python check.py` installs")
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="module")
def browser(playwright):
    with playwright.chromium.launch(**for_short_visits()) as browser:
        yield browser


@pytest.fixture(scope="session")
def lasting_host():
    with StaticHost(built_site()) as host:
        yield host


@pytest.fixture
def host(lasting_host):
    lasting_host.reset(built_site())
    return lasting_host


@pytest.fixture(scope="session")
def visits():
    return {}


@pytest.fixture
def first_visit(playwright, host, visits, tmp_path_factory):
    """The `profile` of a player who followed a deal's link and made one move, and what they saw.
    It is made once."""
    if not visits:
        with open_window(playwright, profile := tmp_path_factory.mktemp("profile")) as window:
            window.add_init_script(WATCH_LOADING)
            tab = Tab(window, f"{host.url}?deal={NUMBER}")
            tab.play(START, LINE[:1])
            wait_for_installation(tab.page)
            tab.until(lambda: "without a connection" in str(tab.page.evaluate("seen.notes")))
            assert tab.faults == []
            visits.update(tab.page.evaluate("seen"), sent=list(host.sent), profile=profile)
    return visits


class Player:
    def __init__(self, playwright, host, profile):
        self.playwright, self.host, self.profile = playwright, host, profile
        self.window = open_window(playwright, profile)
        self.tabs = []

    def visit(self, query=""):
        self.tabs.append(Tab(self.window, self.host.url + query))
        return self.tabs[-1]

    def look_in(self):
        """A page that shares the site's storage, and starts no game."""
        page = self.window.new_page()
        page.goto(f"{self.host.url}licences.txt")
        return page

    def kill_browser(self):
        for process in (processes := processes_of(self.profile)):
            with suppress(psutil.NoSuchProcess):
                process.kill()
        assert processes
        with suppress(Error):
            self.window.close()
        self.window = open_window(self.playwright, self.profile)


@pytest.fixture
def player(playwright, first_visit, host, tmp_path):
    """That player, back again."""
    player = Player(playwright, host, shutil.copytree(first_visit["profile"], tmp_path / "profile"))
    yield player
    player.window.close()
    assert [fault for tab in player.tabs for fault in tab.faults] == []


@pytest.fixture
def newcomer(playwright, host, tmp_path):
    player = Player(playwright, host, tmp_path / "profile")
    yield player
    player.window.close()
