"""The page says what the language files say, and what the other hosts make of them."""

from dataclasses import asdict

import pytest
from playwright.sync_api import expect

from little_spider import words
from little_spider.words import CARDS, Words, languages, phrase, plural_form
from tests.languages import add_polish, blanks, language_file, phrases

pytestmark = pytest.mark.server_only

COUNTS = [0, 1, 2, 5, 12, 21, 22, 112, 1000]
RENDERED = """async (phrases) => {
    const { written, spoken } = await import("./static/text/words.js");
    return phrases.map((phrase) => {
        const line = document.createElement("p");
        line.append(...written(phrase));
        for (const symbols of line.querySelectorAll("[aria-hidden]")) symbols.remove();
        return [line.textContent, spoken(phrase)];
    });
}"""
PLURAL_FORMS = (
    """(code) => Array.from(Array(130).keys(), (n) => new Intl.PluralRules(code).select(n))"""
)


def every_phrase(code):
    """In each of its forms, with a card in every blank, and again with a move."""
    for key, forms in phrases(code).items():
        names = sorted(blanks(forms["other"]) - {"count"})
        cards = dict(zip(names, CARDS.values(), strict=False))
        moves = {name: phrase("moves.home", card=card) for name, card in cards.items()}
        for count in COUNTS if len(forms) > 1 else [2]:
            for filled in (cards, moves) if names else [{}]:
                yield phrase(key, count=count, **filled)


def assert_rendered_as_written(tab, code):
    say, said = Words(code), list(every_phrase(code))

    def name(card):
        rank, suit = str(card)
        return say("cards.name", rank=say(f"cards.ranks.{rank}"), suit=say(f"cards.suits.{suit}"))

    rendered = tab.page.evaluate(RENDERED, list(map(asdict, said)))
    assert rendered == [[say.tell(it, card=name)] * 2 for it in said]
    plurals = language_file(code)["plurals"]
    assert tab.page.evaluate(PLURAL_FORMS, code) == [plural_form(plurals, n) for n in range(130)]


@pytest.mark.parametrize("code", languages())
def test_every_phrase_is_rendered_whole_for_the_eye_and_the_ear(visit, code):
    assert_rendered_as_written(visit(1, locale=code), code)


def test_a_language_is_one_file(visit, tmp_path, monkeypatch):
    """The server is another process, so the new file and its name are handed to the page here."""
    add_polish(tmp_path / "languages", monkeypatch)
    tab = visit(1, locale="pl-PL")
    offered = {"languages": [{"code": code, "name": code} for code in languages()]}
    tab.page.route("**/api/session", lambda it: it.fulfill(json=it.fetch().json() | offered))
    tab.page.route("**/languages/pl.json", lambda it: it.fulfill(path=words.FOLDER / "pl.json"))
    tab.reload()
    expect(tab.page.locator("html")).to_have_attribute("lang", "pl")
    expect(tab.page.locator("#undo")).to_have_text("Cofnij")
    expect(tab.page.locator("#redo")).to_have_text("Redo")
    assert_rendered_as_written(tab, "pl")
