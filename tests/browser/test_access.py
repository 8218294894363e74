"""Everyone can read the table: on any screen, in either language, by eye or by ear."""

import pytest
from playwright.sync_api import expect

from little_spider import deal
from tests.browser.boards import LAST_TWO, LONG_PILE, ONE_CLOSING_CARD
from tests.sampling import by_effort
from tests.shared import ROOT

AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
needs_axe = pytest.mark.skipif(
    not AXE.exists(), reason="needs axe-core, which `python check.py` installs"
)
# Behind a dialog, the page is inert.
VIOLATIONS = """async () => {
    const scope = document.querySelector(":modal") ?? document;
    return (await axe.run(scope, { resultTypes: ["violations"] })).violations;
}"""
# The menu's screens, each with a part that shows only when it is complete.
MENU = {
    "share": ".row .button:enabled",
    "coach": '.chip[data-verdict="unwinnable"]',
    "daily": ".calendar button",
    "puzzles": "[data-figure]",
    "own_cards": ".keypad .key:not([aria-disabled])",
    "statistics": "[data-figure]",
    "history": ".result",
    "archive": ".primary",
    "path": ".path .dots",
    "help": "kbd",
    "settings": "select",
}

# The cards whose rank or suit is small, off the screen, or under another card.
HARD_TO_READ = """() => {
    const cards = [...document.querySelectorAll("#cards .card")].filter((it) => it.dataset.at < 9);
    const holds = (box, x, y) => x > box.left && x < box.right && y > box.top && y < box.bottom;
    const isClear = (card, part) => {
        const { x, y, width, height } = part.getBoundingClientRect();
        const covers = cards.filter((other) => +other.style.zIndex > +card.style.zIndex);
        return width > 0 && [0.25, 0.75].every((share) => {
            const point = [x + width * share, y + height * share];
            return holds(new DOMRect(0, 0, innerWidth, innerHeight), ...point)
                && holds(card.getBoundingClientRect(), ...point)
                && !covers.some((other) => holds(other.getBoundingClientRect(), ...point));
        });
    };
    const isLegible = (card) => [...card.querySelectorAll(".index")].some((index) =>
        parseFloat(getComputedStyle(index).fontSize) >= 15
        && [...index.children].every((part) => isClear(card, part)));
    return [cards.length, cards.filter((it) => !isLegible(it)).map((it) => it.dataset.card)];
}"""


def serious_faults(tab):
    if not tab.page.evaluate("'axe' in window"):
        tab.page.evaluate(AXE.read_text(encoding="utf-8"))
    violations = tab.page.evaluate(VIOLATIONS)
    return [
        (violation["id"], [node["html"] for node in violation["nodes"]])
        for violation in violations
        if violation["impact"] in ("serious", "critical")
    ]


@pytest.mark.parametrize("screen", ["small phone", "phone sideways", "laptop"])
def test_every_rank_and_suit_of_the_longest_pile_is_uncovered(table, screen):
    tab = table(LONG_PILE, screen)
    assert tab.page.evaluate(HARD_TO_READ) == [48, []]


@needs_axe
@pytest.mark.parametrize(
    ("screen", "locale", "turn"), [("laptop", "en", 0), ("small phone", "nb", 1)]
)
def test_axe_finds_nothing_serious_on_any_screen(visit, screen, locale, turn):
    """The two windows take turns at the dialogs."""
    tab = visit(screen=screen, locale=locale, colours=True)
    keyboard, share = tab.page.keyboard, by_effort(slice(turn, None, 2), slice(None))
    assert serious_faults(tab) == []
    keyboard.press("h")
    expect(tab.page.locator("#task")).to_be_visible()
    assert serious_faults(tab) == []
    tab.lay_out(LAST_TWO)
    tab.play(LAST_TWO, ["1f"])
    tab.page.locator("#note .button").first.click()
    tab.page.locator('#note[data-kind="consent"] .primary').click()
    expect(tab.page.locator("#review-next")).to_be_visible()
    assert serious_faults(tab) == []
    for key in "nmv"[share]:
        keyboard.press(key)
        assert serious_faults(tab) == []
        tab.close_dialog()
    for item, (name, last_to_come) in list(enumerate(MENU.items(), 1))[share]:
        keyboard.press("m")
        tab.dialog.locator(".tile").nth(item).press("Enter")
        expect(tab.dialog).to_have_attribute("data-screen", name)
        expect(tab.dialog.locator(last_to_come).first).to_be_visible()
        assert (name, serious_faults(tab)) == (name, [])
        tab.close_dialog()
    tab.paste("nothing")
    expect(tab.alert).not_to_be_empty()
    assert serious_faults(tab) == []


@needs_axe
def test_axe_finds_nothing_serious_under_the_table(visit):
    tab = visit("3&dealer=hand", "phone", colours=True)
    expect(tab.button("Take it")).to_be_visible()
    assert serious_faults(tab) == []
    tab.lay_out(ONE_CLOSING_CARD)
    tab.page.keyboard.press("e")
    expect(tab.note).to_contain_text("1 move loses")
    assert serious_faults(tab) == []
    tab.page.keyboard.press("s")
    tab.button("Pause").click()
    assert serious_faults(tab) == []
    tab.menu("Puzzles")
    tab.button("Next puzzle").click()
    expect(tab.page.locator("#task")).to_contain_text("Puzzle")
    assert serious_faults(tab) == []


def test_a_screen_reader_hears_the_piles_the_choices_and_each_move(table):
    tab = table(1)
    heard = tab.page.get_by_role("log").locator("p").last
    pile = tab.page.get_by_role("button", name="Pile 2: three of diamonds")
    expect(pile).to_have_accessible_description(
        "5 cards under it: two of clubs, four of hearts, queen of diamonds, nine of spades, "
        "and two of diamonds. Wanted on a foundation: two of clubs and queen of diamonds. "
        "4 breaks, under the two of clubs, four of hearts, queen of diamonds, and nine of spades."
    )
    pile.dispatch_event("click")
    expect(heard).to_have_text("Three of diamonds picked up. It can go to pile 7.")
    tab.page.get_by_role("button", name="Pile 7: two of hearts").dispatch_event("click")
    expect(heard).to_have_text("Three of diamonds to pile 7. Pile 2: two of clubs.")
    tab.shows(deal(1).play("27"))


def test_translators_and_dark_mode_extensions_are_told_to_leave_the_cards_alone(table):
    tab = table(68)
    tab.page.keyboard.press("h")
    expect(tab.note.locator(".card-tag").first).to_be_visible()
    notation = tab.page.locator(".card, .card-tag")
    assert notation.evaluate_all("all => all.filter(it => it.translate).length") == 0
    expect(tab.page.locator('meta[name="darkreader-lock"]')).to_be_attached()
    expect(tab.page.locator('meta[name="color-scheme"]')).to_have_attribute("content", "dark")


def test_the_browsers_language_comes_first_and_settings_are_kept(visit):
    tab = visit(1, locale="nn-NO")

    def looks():
        ink = tab.card("6C").evaluate("card => getComputedStyle(card).color")
        return ink, tab.card("JD").bounding_box()["x"] < tab.card("6C").bounding_box()["x"]

    black, fans_left = looks()
    tab.button("Meny").click()
    tab.button("Innstillinger").click()
    tab.dialog.get_by_role("switch", name="Firefarget kortstokk").click()
    tab.dialog.get_by_role("switch", name="Venstrehendt").click()
    tab.dialog.get_by_label("Språk").select_option("en")
    # Another tab shows a setting only once the host has stored it.
    expect(visit(beside=tab).page.locator("html")).to_have_attribute("lang", "en")
    tab.reload()
    expect(tab.page.locator("html")).to_have_attribute("lang", "en")
    expect(tab.button("New game")).to_be_visible()
    ink, still_left = looks()
    assert ink != black
    assert (fans_left, still_left) == (True, False)


@pytest.mark.parametrize("motion", [True, False])
def test_cards_are_dealt_one_by_one_unless_motion_is_unwanted(table, motion):
    tab = table(1)
    if motion:
        tab.allow_motion()
    tab.page.evaluate("""() => {
        const table = document.getElementById("table");
        window.counts = new Set();
        new MutationObserver(() => counts.add(table.querySelectorAll("[data-at]").length))
            .observe(table, { subtree: true, attributeFilter: ["data-at"] });
    }""")
    tab.more_games()
    tab.button("Easy").click()
    expect(tab.page.locator("#game-kind")).to_have_text("Easy")
    tab.settle()
    assert (tab.page.evaluate("counts.size") > 5) == motion
