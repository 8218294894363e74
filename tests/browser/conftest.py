"""Every test runs against a server. Those marked `both_hosts` run against the static site too, and
with ALL_HOSTS=1 so does each that sees the game through the page alone."""

import os

import pytest

from tests.browser.driving import Tab, chromium, new_window
from tests.serving import Server
from tests.site.hosting import StaticHost, built_site
from tools.programs import find_chromium


def pytest_configure(config):
    config.addinivalue_line("markers", "both_hosts: always runs against the static site too")
    config.addinivalue_line("markers", "server_only: watches or disturbs the page's requests")


def pytest_generate_tests(metafunc):
    marks = {mark.name for mark in metafunc.definition.iter_markers()}
    needs_server = "server" in metafunc.fixturenames or "server_only" in marks
    is_wanted = "both_hosts" in marks or os.environ.get("ALL_HOSTS")
    if "address" in metafunc.fixturenames and is_wanted and not needs_server:
        metafunc.parametrize("address", ["server", "site"], indirect=True)


@pytest.fixture(scope="package")
def browser():
    if not find_chromium():
        pytest.skip("needs Chromium, which `python check.py` installs")
    with chromium() as browser:
        yield browser


@pytest.fixture
def server(tmp_path):
    """A server for one player, as `play.py` starts it. A test that asks for it visits it."""
    with Server(tmp_path / "games") as server:
        yield server


@pytest.fixture(scope="package")
def shared_server(tmp_path_factory):
    """Each new window is a new player here, which saves starting a server for each test."""
    with Server(tmp_path_factory.mktemp("games"), "--host", "127.0.0.1") as server:
        yield server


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

    def visit(deal=None, screen="laptop", rules="open", beside=None, now=None, **options):
        if not beside:
            # `tests/site` has the service worker, whose news would come between a test's notes.
            windows.append(new_window(browser, screen, service_workers="block", **options))
        window = beside.page.context if beside else windows[-1]
        if now:
            window.clock.install(time=now)
        tabs.append(Tab(window, address + (f"?deal={deal}&rules={rules}" if deal else "")))
        return tabs[-1]

    yield visit
    for window in windows:
        window.close()
    assert [fault for tab in tabs for fault in tab.faults] == []
