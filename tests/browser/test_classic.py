"""What the table says under the classic rules."""

from playwright.sync_api import expect

from little_spider import deal
from little_spider.content import catalogue


def test_a_classic_table_tells_its_phase_and_what_rests_on_the_stock(visit):
    number = next(n for n in catalogue("classic") if len(deal(n, "classic").legal_moves()) == 1)
    tab = visit(number, rules="classic")
    expect(tab.chip).to_contain_text("as the stock lies")
    expect(tab.place("stock")).to_contain_text("6 deals left")
    expect(tab.note).to_contain_text("Until the stock is out")
    tab.button("Hint").click()
    expect(tab.note).to_have_text("From what you can see: Deal the next cards.")
    tab.page.keyboard.press("v")
    tab.dialog.get_by_role("switch").click()
    tab.close_dialog()
    tab.shows(tab.play(deal(number, "classic"), "dddddd", "by_clicks"))
    expect(tab.note).to_contain_text("The stock is out!")


def test_the_note_that_building_has_opened_is_not_hidden_by_a_lost_verdict(visit):
    tab = visit(10, rules="classic")
    tab.play(deal(10, "classic"), "dddddd")
    expect(tab.chip).to_contain_text("Cannot be won")
    expect(tab.page.locator("#note")).to_contain_text("The stock is out!")
    expect(tab.button("Review")).to_be_visible()


def test_an_empty_foundation_shows_the_colour_that_it_needs_and_the_refusal_says_so(table):
    tab = table("?deal=51&rules=classic")
    position = tab.play(deal(51, "classic"), ["1f"], "by_mouse")
    suits = tab.page.locator("#felt .base").first.locator("[data-suit]")
    assert suits.evaluate_all("all => all.map(it => it.dataset.suit)") == ["C", "S"]
    expect(tab.place("F1")).to_contain_text("ace of clubs or ace of spades")
    tab.by_mouse("4", "F1")
    expect(tab.note).to_contain_text("The first base card fixed the colours")
    tab.shows(position)


def test_a_fair_hint_that_has_lost_is_called_bad_luck_and_the_peek_is_offered(visit):
    tab = visit(404, rules="classic")
    keyboard = tab.page.keyboard
    expect(tab.chip).to_contain_text("Can be won")
    while "Can be won" in tab.chip.inner_text():
        keyboard.press("h")
        tab.button("Play it").press("Enter")
        tab.settle()
        expect(tab.chip).not_to_have_text("Thinking…")
    expect(tab.note).to_contain_text("have known")
    keyboard.type("zh")
    tab.button("Peek at the stock").click()
    expect(tab.note).to_contain_text("After a peek at the stock")
    keyboard.press("p")
    tab.settle()
    expect(tab.chip).to_contain_text("Can be won")
