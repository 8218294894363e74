"""Warnings and errors, in the player's own language."""

import json
import re
from importlib.resources import files

import pytest
from playwright.sync_api import expect

from little_spider import deal
from tests.browser.driving import new_window


def words_of(language):
    text = files("little_spider").joinpath(f"languages/{language}.json").read_text("utf-8")
    phrases = []
    json.loads(text, object_hook=lambda part: phrases.extend(filter(None, part.values())))
    return set(re.findall(r"\w{2,}", re.sub(r"\{\w+\}", "", " ".join(phrases)).lower()))


def assert_norwegian(message, typed=""):
    expect(message).not_to_be_empty()
    said = set(re.findall(r"[^\W\d]{2,}", message.inner_text().lower()))
    assert said - set(re.findall(r"[^\W\d]+", typed.lower())) - words_of("nb") == set()
    assert not said & {"the", "not", "is", "of"}


def test_errors_are_wholly_in_norwegian(visit, tmp_path):
    tab = visit("51r-HCD", locale="nb")
    assert_norwegian(tab.note, "51r-HCD")
    for text in (
        "Deal: 1\nMoves: 27 11",
        "Little Spider game, format 1\nDeal: 1\nMoves: 27 xyz 63",
        "Little Spider game, format 1\nRules: xyz\nDeal: 1",
        str(deal(1)).replace("4H", "5H"),
        "?deal=0",
        "?deal=1&aces=xyz",
        "?deal=1&rules=classic&order=HCDS",
    ):
        tab.paste(text)
        expect(tab.alert).not_to_be_empty()
        quoted = [it for it in re.findall("«(.*?)»", tab.alert.inner_text()) if it in text]
        assert_norwegian(tab.alert, " ".join(["4H 5H", *quoted]))
        tab.close_dialog()
    for content in ("xyz", "[]", '{"format": 1'):
        (file := tmp_path / "spill.json").write_text(content)
        tab.menu("Eksport")
        with tab.page.expect_file_chooser() as chooser:
            tab.button("Importer").click()
        chooser.value.set_files(file)
        expect(tab.alert).to_have_attribute("data-tone", "bad")
        assert_norwegian(tab.alert)
        tab.close_dialog()


@pytest.mark.server_only
def test_a_link_that_works_on_this_computer_alone_says_so(table):
    tab = table(1)
    tab.menu("Share or save")
    expect(tab.dialog.get_by_label("Link to this deal")).to_have_value(re.compile("127.0.0.1"))
    expect(tab.dialog).to_contain_text("This link works on this computer only")
    local = ["localhost:8000", "127.0.0.1", "[::1]:80", "cards.localhost"]
    others = ["192.168.1.5:8000", "cards.example", "127.0.0.1.example", "notlocalhost"]
    found = tab.page.evaluate(
        """async (hosts) => {
            const { isLoopback } = await import("./static/game/links.js");
            return hosts.filter((host) => isLoopback(`http://${host}/`));
        }""",
        local + others,
    )
    assert found == local


@pytest.mark.server_only
def test_a_page_that_gets_no_session_says_why_in_the_browsers_language(browser, address):
    sentence = {"key": "limits.games", "values": {"limit": 20000}, "cards": {}, "parts": {}}
    refusal = {"status": 500, "json": {"error": {"sentences": [sentence]}}}
    with new_window(browser, locale="nb") as window:
        window.route("**/api/session", lambda route: route.fulfill(**refusal))
        page = window.new_page()
        page.goto(address)
        reason = page.locator("#loading-reason")
        expect(reason).to_be_visible()
        assert_norwegian(reason)
        assert "20\N{NO-BREAK SPACE}000" in reason.text_content()


def test_a_mangled_address_opens_its_deal_or_says_that_it_cannot_be_read(visit, address):
    tab = visit(1)
    tab.page.goto(f"{address}?deal%3D5b-SHDC%26rules%3Dopen")
    tab.shows(deal("5b-SHDC"))
    tab.page.goto(f"{address}?deal%3Dxyz")
    expect(tab.page.locator('#note[data-kind="notice"]')).to_contain_text("xyz")
    tab.shows(deal("5b-SHDC"))
