"""Zoomed in or in large print, everything can be reached and nothing covers anything else."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from little_spider import deal
from tests.browser.boards import LAST_TWO
from tests.sampling import by_effort

CROWDING = Path(__file__).with_name("crowding.js").read_text(encoding="utf-8")
# Width, height and the browser's font size. To zoom a window is to divide its width and height.
ZOOMED_400, ZOOMED_250, LARGE_PRINT_PHONE = (320, 256, 16), (546, 260, 16), (360, 740, 24)
FOR_DIALOGS = [ZOOMED_400, LARGE_PRINT_PHONE, (683, 325, 24)]
FOR_THE_TABLE = [*FOR_DIALOGS, ZOOMED_250, (320, 640, 16), (667, 375, 16), (1280, 720, 24)]
FOR_THE_BARS = [*FOR_THE_TABLE, (910, 600, 16), (1536, 730, 24), (1366, 650, 32), (1366, 650, 16)]
# Each dialog's command, and a part that shows only when it is complete.
DIALOGS = {
    "menu": ".tile",
    "newGame": "summary",
    "path": ".dots",
    "share": ".row .button:enabled",
    "coach": ".chip",
    "daily": ".calendar button",
    "puzzles": "[data-figure]",
    "ownCards": ".keypad .key:not([aria-disabled])",
    "boardText": "textarea",
    "statistics": ".nothing, [data-figure]",
    "history": ".result",
    "archive": ".primary",
    "help": "kbd",
    "settings": "select",
}
UNDER_THE_STRIP = """() => {
    const tops = [...document.querySelectorAll("#note, .dock:not([hidden])")]
        .map((it) => it.getBoundingClientRect().top);
    return [...document.querySelectorAll("#cards [data-at]")]
        .filter((it) => it.getBoundingClientRect().bottom > Math.min(...tops))
        .map((it) => it.dataset.card);
}"""
# A table that starts or stops scrolling is measured again in the frame after it was drawn.
LAID_OUT = """async () => {
    for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
}"""


def sample(sizes, turn, stride):
    return by_effort(sizes[turn % stride :: stride], sizes)


class Window:
    def __init__(self, tab):
        self.tab, self.faults, self._font = tab, {}, 16
        self._browser = tab.page.context.new_cdp_session(tab.page)

    def become(self, width, height, font):
        if font != self._font:
            self._browser.send("Page.setFontSizes", {"fontSizes": {"standard": font}})
            self._font = font
        if (size := {"width": width, "height": height}) != self.tab.page.viewport_size:
            self.tab.page.set_viewport_size(size)
        self.tab.page.evaluate(LAID_OUT)

    def inspect(self, screen, sizes):
        for size in sorted(sizes, key=lambda size: (size[2] != self._font, size[2])):
            self.become(*size)
            if faults := self.tab.page.evaluate(CROWDING):
                self.faults[screen, size] = faults

    def call(self, module, call):
        self.tab.page.evaluate(f"import('./static/{module}.js').then((it) => void it.{call})")


@pytest.mark.server_only
@pytest.mark.parametrize(("locale", "turn"), [("en", 0), ("nb", 1)])
def test_no_control_covers_another_at_any_size_or_zoom(visit, locale, turn):
    """Each language has every screen, and between them they have every size."""
    tab = visit(locale=locale)
    page, window = tab.page, Window(tab)
    expect(page.locator("#task")).to_be_visible()
    window.inspect("exercise", sample(FOR_THE_TABLE, turn, 4))
    tab.lay_out(f"{tab.page.url}?deal=3&dealer=hand")
    window.inspect("dealing", sample(FOR_THE_TABLE, turn + 1, 4))
    tab.lay_out("123456r-HCDS")
    expect(tab.chip).not_to_have_attribute("data-verdict", "thinking")
    # The note grows when the ways out of this lost deal arrive. The table follows a frame later.
    expect(tab.button(re.compile("Other set-up|Annet oppsett"))).to_be_visible()
    window.inspect("game", sample(FOR_THE_BARS, turn, 2))
    tab.lay_out(LAST_TWO)
    tab.play(LAST_TWO, ["1f"])
    review = page.locator("#note .button").first
    expect(review).to_be_visible()
    window.inspect("lost", sample(FOR_THE_TABLE, turn + 2, 4))
    review.click()
    page.locator('#note[data-kind="consent"] .primary').click()
    expect(page.locator("#review-next")).to_be_visible()
    window.inspect("review", sample(FOR_THE_TABLE, turn + 3, 4))
    for n, (command, last_to_come) in enumerate(DIALOGS.items()):
        window.call("commands", f"commands.{command}()")
        expect(tab.dialog.locator(last_to_come).first).to_be_visible()
        tab.dialog.evaluate("it => it.querySelector('details')?.setAttribute('open', '')")
        window.inspect(command, sample(FOR_DIALOGS, turn + n // 5, 3))
    assert not window.faults, "\n".join(f"{at} {found}" for at, found in window.faults.items())


def test_zoomed_far_in_the_table_scrolls_and_is_played_at_full_size(visit):
    tab = visit(1)
    Window(tab).become(*ZOOMED_400)
    assert tab.page.evaluate("document.documentElement.scrollHeight") > 2 * ZOOMED_400[1]
    assert min(tab.place("1").bounding_box()[side] for side in ("width", "height")) >= 44
    for place in "27":
        tab.place(place).click()
    tab.shows(deal(1).play("27"))
    tab.page.evaluate("scrollTo(0, 0)")
    tab.page.keyboard.press("8")
    expect(tab.place("8")).to_be_in_viewport()


def test_zoomed_far_in_a_refusal_a_hint_and_a_question_are_in_view(visit):
    tab = visit(2)
    Window(tab).become(455, 217, 16)
    for keys, words in (("12", "one rank higher"), ("h", "Uncover")):
        tab.page.keyboard.type(keys)
        expect(tab.note).to_contain_text(words)
        expect(tab.note).to_be_in_viewport(ratio=1)
    tab.lay_out(f"{tab.page.url}?deal=3&dealer=hand")
    expect(tab.button("Take it")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("screen", ["small phone", "phone sideways"])
def test_no_hint_or_panel_covers_a_card_and_a_hint_can_be_closed(table, screen):
    tab = table(2, screen)
    for start in (lambda: None, lambda: tab.arrange("new/puzzle", puzzle="076484e8")):
        start()
        tab.page.keyboard.press("h")
        close = tab.page.locator("#note").get_by_role("button", name="Close")
        expect(tab.page.locator('#note[data-kind="hint"] .primary')).to_be_visible()
        tab.settle()
        assert tab.page.evaluate(UNDER_THE_STRIP) == []
        close.click()
        expect(close).to_be_hidden()
    expect(tab.page.locator("#task h2")).to_be_visible()


def test_large_cards_have_larger_ranks_and_no_panel_changes_how_cards_are_printed(visit):
    tab = visit(58)
    Window(tab).become(1280, 560, 16)
    table, rank = tab.page.locator("#table"), tab.card("7H").locator(".index b").first
    before = rank.bounding_box()["height"]
    expect(table).to_have_attribute("data-print", "full")
    tab.switch("Large cards")
    assert rank.bounding_box()["height"] > 1.5 * before
    tab.switch("Large cards")
    tab.lay_out(f"{tab.page.url}?deal=3&dealer=hand")
    assert tab.place("1").bounding_box()["height"] < 128
    expect(table).to_have_attribute("data-print", "full")
