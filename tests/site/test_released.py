"""Browsers that a release's own site filled. `tests/released/write_browser.py` recorded them."""

import gzip
import json

import pytest
from playwright.sync_api import expect

from tests.shared import ROOT
from tests.site.visiting import get, post

# The fields of estimates that are no longer made.
GONE = {"habit", "broken"}


def known(new, old):
    """The new answer without the fields that have been added since."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {name: known(new[name], old[name]) for name in new if name in old}
    if isinstance(old, list) and len(new) == len(old):
        return list(map(known, new, old))
    return new


def visit_after(release, name, player):
    """A tab on what the release stored, and the answers that it last gave. The player's cache
    stays, which saves most of Python's start."""
    file = ROOT / "tests/released" / release / f"{name}.json.gz"
    written = json.loads(
        gzip.decompress(file.read_bytes()),
        object_hook=lambda fields: {name: it for name, it in fields.items() if name not in GONE},
    )
    origins = [written["storage"] | {"origin": player.host.url.partition("/games")[0]}]
    player.window.set_storage_state({"cookies": [], "origins": origins})
    return player.visit(), written["answers"]


def test_a_first_visit_that_ended_before_python_arrived_is_played_through(player):
    tab, old = visit_after("a2760e0", "journal", player)
    assert get(tab.page, "path")["stages"][0]["done"] == 2
    tab.reload()
    table = get(tab.page, "table")
    assert (table["piles"], table["move_count"]) == (old["table"]["piles"], 1)
    assert list(tab.drawn().values())[:8] == table["piles"]


@pytest.mark.parametrize("release", ["f201ad4", "a2760e0"])
def test_what_a_release_stored_opens_whole_and_play_goes_on(player, release):
    tab, old = visit_after(release, "browser", player)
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
            # f201ad4 called a game that was pasted and never played "not won".
            if was.get("result") == "not_won" and not was["move_count"]:
                was["result"] = "playing"
            # Help from the coach now means a hint, where these releases counted a verdict too.
            if was.get("help") == "coach":
                was["help"] = "unknown"
            assert known(game, was) == was
    assert get(tab.page, "puzzles")["solved"] == old["puzzles"]["solved"] == 1
    made = post(tab.page, "table/redo")["move_count"]
    tab.reload()
    assert get(tab.page, "table")["move_count"] == made == old["table"]["move_count"] + 1
