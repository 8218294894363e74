"""One whole game in Firefox, on request:

FIREFOX=firefox-esr pytest tests/browser/test_firefox.py
"""

import os
import shutil

import pytest

from little_spider import deal
from tests.browser.driving import DRAWN, LANDED, PLACES, SETTLED, cards_of, ends_of
from tests.browser.firefox import firefox
from tests.playing import catalogued

FIREFOX = os.environ.get("FIREFOX")


def settle(tab):
    tab.wait_for(SETTLED)
    tab.evaluate(LANDED)


def play(tab, position, move):
    """Moves to a pile are dragged, and those to a foundation clicked."""
    source, target = (f'[data-place="{place}"]' for place in ends_of(position, move))
    if move.endswith("f"):
        tab.click(source)
        tab.click(target)
    else:
        tab.drag(source, target)
    return position.play(move)


@pytest.mark.both_hosts
@pytest.mark.skipif(not FIREFOX, reason="runs when FIREFOX names the program, such as firefox-esr")
def test_a_game_is_played_by_mouse_reloaded_and_won_by_keys_in_firefox(address, tmp_path):
    assert shutil.which(FIREFOX), f"There is no program {FIREFOX}"
    number, line = catalogued()
    position = deal(number)
    with firefox(FIREFOX, tmp_path / "profile") as tab:
        tab.open(f"{address}?deal={number}")
        tab.wait_for("#verdict", "Can be won")
        settle(tab)
        for made, move in enumerate(line[:50], 1):
            position = play(tab, position, move)
            tab.wait_for("#move-count", str(made))
            settle(tab)
        tab.open(address)
        settle(tab)
        assert tab.evaluate(DRAWN, PLACES) == cards_of(position)
        tab.type("".join(line[50:]))
        tab.wait_for("#note-text", "You won!")
        tab.wait_for("#celebration strong")
        tab.open(address)
        tab.wait_for("#verdict", "Won")
        assert tab.faults == []
