"""One whole game in Firefox, for whoever asks: FIREFOX=firefox-esr pytest tests/browser -k firefox

Playwright drives the installed Firefox through WebDriver BiDi.
"""

import os
import shutil

import pytest
from playwright.sync_api import expect

from little_spider import deal
from tests.browser.driving import Tab
from tests.playing import catalogued

FIREFOX = os.environ.get("FIREFOX")


@pytest.mark.both_hosts
@pytest.mark.skipif(not FIREFOX, reason="runs when FIREFOX names the program, such as firefox-esr")
def test_a_game_is_dealt_dragged_reloaded_and_won_in_firefox(playwright, address):
    program = shutil.which(FIREFOX)
    assert program, f"There is no program {FIREFOX}"
    number, line = catalogued()
    with playwright.firefox.launch(channel="moz-firefox", executable_path=program) as firefox:
        window = firefox.new_context(viewport={"width": 1366, "height": 650}, locale="en-GB")
        tab = Tab(window, f"{address}?deal={number}")
        expect(tab.chip).to_have_text("Can be won")
        position = tab.play(deal(number), line[:30], "by_mouse")
        tab.reload()
        tab.shows(position)
        position = tab.play(position, line[30:60], "by_clicks")
        tab.play(position, line[60:], "by_typing")
        expect(tab.note).to_have_text("You won!")
        tab.menu("Statistics")
        expect(tab.dialog.locator('[data-figure="won"] dd')).to_have_text("1")
    assert tab.faults == []
