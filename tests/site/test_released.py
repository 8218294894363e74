"""A browser that a release's own site filled. `tests/released/write_browser.py` recorded it."""

import gzip
import json

from playwright.sync_api import expect

from tests.browser.driving import Tab, new_window
from tests.shared import ROOT
from tests.site.visiting import get, post


def holds(new, old):
    """Whether all that was there is there still."""
    if isinstance(old, dict):
        return all(holds(new[name], value) for name, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


def test_what_f201ad4_stored_opens_whole_and_play_goes_on(browser, host):
    written = json.loads(
        gzip.decompress((ROOT / "tests/released/f201ad4/browser.json.gz").read_bytes())
    )
    origin, old = host.url.partition("/games")[0], written["answers"]
    state = {"cookies": [], "origins": [written["storage"] | {"origin": origin}]}
    with new_window(browser, storage_state=state, service_workers="block") as window:
        tab = Tab(window, host.url)
        expect(tab.page.locator("body[data-four-colours]")).to_be_attached()
        assert list(tab.drawn().values())[:8] == old["table"]["piles"]
        assert get(tab.page, "session")["settings"] == old["session"]["settings"]
        for route in ("games", "statistics"):
            assert holds(get(tab.page, route), old[route]), route
        assert holds(get(tab.page, "archive")["games"], old["archive"]["games"])
        assert get(tab.page, "puzzles")["solved"] == old["puzzles"]["solved"] == 1
        made = post(tab.page, "table/redo")["move_count"]
        tab.reload()
        assert get(tab.page, "table")["move_count"] == made == old["table"]["move_count"] + 1
        assert tab.faults == []
