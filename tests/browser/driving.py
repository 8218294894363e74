"""The page in a real Chromium, used as a player uses it."""

from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

from little_spider.rules import Build, Home, Move
from tests.processes import PATIENCE_SECONDS
from tools.programs import find_chromium

SCREENS = {
    "laptop": (1366, 650),
    "desktop": (1920, 1080),
    "tablet": (820, 1180),
    "phone": (390, 750),
    "small phone": (360, 640),
    "phone sideways": (750, 390),
}
PLACES = [*"12345678", "F1", "F2", "F3", "F4"]

expect.set_options(timeout=PATIENCE_SECONDS * 1000 / 4)


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium())
        yield browser
        browser.close()


def new_window(browser, screen="laptop", locale="en-GB", motion=False, **options):
    width, height = SCREENS[screen]
    is_handheld = screen not in ("laptop", "desktop")
    return browser.new_context(
        viewport={"width": width, "height": height},
        has_touch=is_handheld,
        is_mobile=is_handheld,
        locale=locale,
        reduced_motion="no-preference" if motion else "reduce",
        **options,
    )


def ends_of(position, move):
    """The places that a move goes from and to."""
    after = position.play(move)
    match Move.parse(str(move)):
        case Build(source, target):
            return str(source + 1), str(target + 1)
        case Home(source):
            grown = next(n for n in range(4) if after.foundations[n] != position.foundations[n])
            return str(source + 1), f"F{grown + 1}"
    return "stock", None


class Tab:
    """`faults` collects script errors, broken security rules and requests to other sites."""

    def __init__(self, window, url):
        self.page, self.faults = window.new_page(), []
        self.page.on("pageerror", lambda error: self.faults.append(error))
        self.page.on("console", self._note_message)
        site = url.partition("?")[0]
        self.page.on("request", lambda r: r.url.startswith(site) or self.faults.append(r.url))
        self.note, self.chip = self.page.locator("#note-text"), self.page.locator("#verdict")
        self.dialog = self.page.get_by_role("dialog")
        self.page.goto(url)
        self.settle()

    def _note_message(self, message):
        if message.type == "error" and "Failed to load resource" not in message.text:
            self.faults.append(message.text)

    def settle(self):
        """Wait until the server has answered and the cards have landed."""
        self.page.wait_for_selector('#table[data-ready][aria-busy="false"]:not([data-frames])')
        self.page.evaluate("""async () => {
            for (;;) {
                await new Promise(requestAnimationFrame);
                const moving = document.getElementById("table").getAnimations({ subtree: true })
                    .filter((it) => it.playState === "running")
                    .filter((it) => it.effect.getComputedTiming().endTime < 1500);
                if (!moving.length) return;
                await Promise.allSettled(moving.map((it) => it.finished));
            }
        }""")

    def button(self, name):
        within = self.dialog if self.dialog.is_visible() else self.page
        return within.get_by_role("button", name=name).first

    def place(self, name):
        return self.page.locator(f'[data-place="{name}"]')

    def card(self, card):
        return self.page.locator(f'#cards [data-card="{card}"]')

    def point(self, place, across=0.5, down=0.5):
        box = self.place(place).bounding_box()
        return box["x"] + across * box["width"], box["y"] + down * box["height"]

    def drag(self, start, end):
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=3)
        self.page.mouse.up()

    def swipe(self, start, end):
        """A finger's drag, for which Playwright has no call of its own."""
        session = self.page.context.new_cdp_session(self.page)
        middle = [(a + b) / 2 for a, b in zip(start, end, strict=True)]
        for kind, points in (("Start", [start]), ("Move", [middle]), ("Move", [end]), ("End", [])):
            touches = [{"x": x, "y": y} for x, y in points]
            session.send(
                "Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": touches}
            )
        session.detach()

    def by_mouse(self, source, target):
        self.drag(self.point(source), self.point(target or source))

    def by_clicks(self, source, target):
        for place in filter(None, (source, target)):
            self.page.mouse.click(*self.point(place))

    def by_taps(self, source, target):
        for place in filter(None, (source, target)):
            self.page.touchscreen.tap(*self.point(place))

    def by_swipe(self, source, target):
        self.swipe(self.point(source), self.point(target))

    def by_typing(self, source, target):
        self.page.keyboard.type(source + target[0].lower() if target else "d")

    def by_arrows(self, source, target):
        """For a table without a stock, whose places form a plain grid."""
        for place in (source, target):
            row = 1 if place[0] == "F" else 2 * (int(place) > 4)
            keys = (
                ["Up"] * 3 + ["Left"] * 3 + ["Down"] * row + ["Right"] * ((int(place[-1]) - 1) % 4)
            )
            for key in keys:
                self.page.keyboard.press(f"Arrow{key}")
            self.page.keyboard.press("Enter")

    def play(self, position, moves, means="by_typing"):
        """Make the moves, and return the position that they lead to."""
        for move in moves:
            count = int(self.page.inner_text("#move-count"))
            getattr(self, means)(*ends_of(position, move))
            self.page.wait_for_selector(f'#move-count:text-is("{count + 1}")', state="attached")
            self.settle()
            position = position.play(move)
        return position

    def drawn(self):
        """The cards at each place, bottom first. Each top card must really lie on its place."""
        self.settle()
        return self.page.evaluate(
            """(places) => Object.fromEntries(places.map((place) => {
                const cards = [...document.querySelectorAll(`#cards [data-at="${place}"]`)]
                    .sort((a, b) => a.style.zIndex - b.style.zIndex);
                const spot = document.querySelector(`[data-place="${place}"]`)
                    .getBoundingClientRect();
                const top = cards.at(-1)?.getBoundingClientRect() ?? spot;
                const isThere = Math.hypot(top.x - spot.x, top.y - spot.y) < 2;
                return [place, isThere ? cards.map((card) => card.dataset.card) : "astray"];
            }))""",
            PLACES,
        )

    def shows(self, position):
        wanted = dict(zip(PLACES, position.piles + position.foundations, strict=True))
        assert self.drawn() == {place: list(map(str, cards)) for place, cards in wanted.items()}

    def paste(self, text):
        """Put a board or a game on the table."""
        self.page.keyboard.press("n")
        self.dialog.locator(".row > .button").last.click()
        self.dialog.locator("textarea").fill(str(text))
        self.dialog.locator(".button.primary").click()

    def lay_out(self, text):
        self.paste(text)
        expect(self.dialog).to_be_hidden()
        self.settle()
