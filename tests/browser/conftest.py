import pytest

from tests.browser.driving import Tab, chromium, new_window
from tests.serving import Server
from tools.programs import find_chromium


@pytest.fixture(scope="package")
def browser():
    if not find_chromium():
        pytest.skip("needs Chromium, which `python check.py` installs")
    with chromium() as browser:
        yield browser


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path / "games") as server:
        yield server


@pytest.fixture
def visit(browser, server):
    """Opens the table in a new window, or beside another tab. The page must raise no fault."""
    tabs = []

    def visit(deal=None, screen="laptop", rules="open", beside=None, **options):
        window = beside.page.context if beside else new_window(browser, screen, **options)
        tabs.append(Tab(window, server.url + (f"?deal={deal}&rules={rules}" if deal else "")))
        return tabs[-1]

    yield visit
    for tab in tabs:
        tab.page.context.close()
    assert [fault for tab in tabs for fault in tab.faults] == []
