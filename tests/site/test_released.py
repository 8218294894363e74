"""A browser that a release's own site filled. `tests/released/write_browser.py` recorded it."""

import gzip
import json

from playwright.sync_api import expect

from tests.browser.driving import Tab, new_window, spare_painting
from tests.shared import ROOT
from tests.site.visiting import get, post


def known(new, old):
    """The new answer without the fields that have been added since."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {name: known(new[name], old[name]) for name in new if name in old}
    if isinstance(old, list) and len(new) == len(old):
        return list(map(known, new, old))
    return new


def test_what_f201ad4_stored_opens_whole_and_play_goes_on(browser, host):
    written = json.loads(
        gzip.decompress((ROOT / "tests/released/f201ad4/browser.json.gz").read_bytes())
    )
    origin, old = host.url.partition("/games")[0], written["answers"]
    state = {"cookies": [], "origins": [written["storage"] | {"origin": origin}]}
    with new_window(browser, storage_state=state, service_workers="block") as window:
        tab = Tab(spare_painting(window), host.url)
        expect(tab.page.locator("body[data-four-colours]")).to_be_attached()
        assert list(tab.drawn().values())[:8] == old["table"]["piles"]
        assert get(tab.page, "session")["settings"] == old["session"]["settings"]
        assert known(get(tab.page, "statistics"), old["statistics"]) == old["statistics"]
        for route in ("games", "archive"):
            games, then = get(tab.page, route)["games"], old[route]["games"]
            for game, was in zip(games, then, strict=True):
                if was["id"] == old["table"]["game"]["id"]:  # Its clock has run on.
                    assert game["seconds"] >= was["seconds"]
                    was |= {name: game[name] for name in ("seconds", "changed") if name in was}
                # The release called a game that was pasted and never played "not won".
                if was.get("result") == "not_won" and not was["move_count"]:
                    was["result"] = "playing"
                assert known(game, was) == was
        assert get(tab.page, "puzzles")["solved"] == old["puzzles"]["solved"] == 1
        made = post(tab.page, "table/redo")["move_count"]
        tab.reload()
        assert get(tab.page, "table")["move_count"] == made == old["table"]["move_count"] + 1
        assert tab.faults == []
