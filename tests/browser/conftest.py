"""Every test runs against a server. Those marked `both_hosts` run against the static site too, and
with ALL_HOSTS=1 so does each that sees the game through the page alone. Those that are not
`sampled` go there only with THOROUGH=1, which also has every page served as it is, and painted."""

import os
from contextlib import ExitStack

import httpx
import pytest

from tests.browser.bundled import bundled_server
from tests.browser.driving import Tab, as_for_tests, chromium, new_window, spare_painting
from tests.processes import PATIENCE_SECONDS
from tests.sampling import by_effort
from tests.serving import Player, Server
from tests.site.hosting import StaticHost, built_site
from tools.programs import find_chromium


def pytest_configure(config):
    config.addinivalue_line("markers", "both_hosts(sampled=True): runs against the static site too")
    config.addinivalue_line("markers", "server_only: watches or disturbs the page's requests")


def pytest_generate_tests(metafunc):
    marks = {mark.name: mark.kwargs for mark in metafunc.definition.iter_markers()}
    needs_server = {"server", "shared_server"} & {*metafunc.fixturenames} or "server_only" in marks
    is_marked = "both_hosts" in marks and by_effort(marks["both_hosts"].get("sampled", True), True)
    is_wanted = is_marked or os.environ.get("ALL_HOSTS")
    if "address" in metafunc.fixturenames and is_wanted and not needs_server:
        metafunc.parametrize("address", ["server", "site"], indirect=True)


@pytest.fixture(scope="package")
def browser():
    if not find_chromium():
        pytest.skip("needs Chromium, which `python check.py` installs")
    with chromium(as_for_tests) as browser:
        yield browser


@pytest.fixture
def server(tmp_path):
    """For one player, with the page as `play.py` serves it. A test that asks for it visits it."""
    with Server(tmp_path / "games") as server:
        yield server


@pytest.fixture(scope="package")
def shared_server(tmp_path_factory):
    """Each new window is a new player here, which saves starting a server for each test."""
    start = by_effort(bundled_server, Server)
    with start(tmp_path_factory.mktemp("games"), "--host", "127.0.0.1") as server:
        yield server


@pytest.fixture
def other_device(shared_server):
    """Gives a tab's player on another device, of which the page hears nothing."""

    def other_device(tab):
        cookies = {it["name"]: it["value"] for it in tab.page.context.cookies()}
        options = {"timeout": PATIENCE_SECONDS, "trust_env": False, "verify": False}
        client = httpx.Client(base_url=shared_server.url, cookies=cookies, **options)
        return Player(clients.enter_context(client))

    with ExitStack() as clients:
        yield other_device


@pytest.fixture(scope="package")
def static_host():
    with StaticHost(built_site()) as host:
        yield host


@pytest.fixture
def address(request):
    if getattr(request, "param", None) == "site":
        return request.getfixturevalue("static_host").url
    own = "server" in request.fixturenames
    return request.getfixturevalue("server" if own else "shared_server").url


@pytest.fixture
def visit(browser, address):
    """Opens the table in a new window, or beside another tab. The page must raise no fault."""
    tabs, windows = [], []

    def visit(
        deal=None,
        screen="laptop",
        rules="open",
        beside=None,
        now=None,
        painted=False,
        colours=False,
        **options,
    ):
        if not beside:
            # `tests/site` has the service worker, whose news would come between a test's notes.
            windows.append(new_window(browser, screen, service_workers="block", **options))
            if not painted:
                spare_painting(windows[-1], keeps_colours=colours)
        window = beside.page.context if beside else windows[-1]
        if now:
            window.clock.install(time=now)
        tabs.append(Tab(window, address + (f"?deal={deal}&rules={rules}" if deal else "")))
        return tabs[-1]

    yield visit
    for window in windows:
        window.close()
    assert [fault for tab in tabs for fault in tab.faults] == []


@pytest.fixture(scope="package")
def open_tabs():
    """By screen and address. The browser closes them."""
    return {}


@pytest.fixture
def table(request, browser, address, open_tabs):
    """Puts a deal or a board on a page that an earlier test may have left open, since opening one
    takes longer than most tests do. It is for tests that need no newcomer, and leave the
    settings, the clock and the window alone."""
    used, failures = {}, request.session.testsfailed

    def table(game, screen="laptop"):
        if not (tab := open_tabs.pop((screen, address), None)):
            window = new_window(browser, screen, service_workers="block")
            tab = Tab(spare_painting(window), address)
        used[screen, address] = tab
        tab.lay_out(game)
        assert tab.move_count.inner_text() == "0"
        return tab

    yield table
    for key, tab in used.items():
        if by_effort(request.session.testsfailed == failures and not tab.faults, False):
            tab.put_away()
            open_tabs[key] = tab
        else:
            tab.page.context.close()
        assert tab.faults == []
