"""The page in a real browser, used as a player uses it."""

import time
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

from little_spider.rules import Build, Home, Move, replay
from tests.processes import PATIENCE_SECONDS
from tests.sampling import by_effort
from tools.programs import find_chromium, find_headless_shell

SCREENS = {
    "laptop": (1366, 650),
    "desktop": (1920, 1080),
    "tablet": (820, 1180),
    "phone": (390, 750),
    "small phone": (360, 640),
    "phone sideways": (750, 390),
}
PLACES = [*"12345678", "F1", "F2", "F3", "F4"]
MAX_HINTS = 300
UNWANTED_FEATURES = [
    # Even a headless window draws its address bar as a web page, which costs more than our own.
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup", "InitialWebUI"),
    *("WebUIReloadButton", "PreloadTopChromeWebUI", "SpareRendererForSitePerProcess"),
    # This list replaces Playwright's own, which has these.
    *("AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose", "PaintHolding"),
    *("HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "LensOverlay", "MediaRouter"),
    *("OptimizationHints", "NetworkTimeServiceQuerying", "AimEnabled", "PreconnectToSearch"),
]
ARGUMENTS = ["--disable-gpu", f"--disable-features={','.join(UNWANTED_FEATURES)}"]
# Each process of the browser's adds messages between them.
FEWER_PROCESSES = ["--in-process-gpu", "--enable-features=NetworkServiceInProcess2"]

OPEN = "dialog[open], #review, #show-me, #note[data-kind=analysis]"
IN_FRONT = "dialog[open], body:not(:has(dialog[open]))"
SETTLED = '#table[data-ready][aria-busy="false"]:not([data-frames])'
LANDED = """async () => {
    for (;;) {
        await new Promise(requestAnimationFrame);
        const moving = document.getElementById("table").getAnimations({ subtree: true })
            .filter((it) => it.playState === "running")
            .filter((it) => it.effect.getComputedTiming().endTime < 1500);
        if (!moving.length) return;
        await Promise.allSettled(moving.map((it) => it.finished));
    }
}"""
# One call, and no polling: a call of Playwright's costs about as much as a move.
SETTLE = f"""([moves, patience]) => new Promise((resolve, reject) => {{
    const look = () => {{
        const table = document.querySelector('{SETTLED}');
        const count = document.getElementById("move-count")?.textContent;
        if (!table || (moves !== null && count !== String(moves))) return;
        changes.disconnect();
        clearTimeout(timer);
        const isShown = () => table.checkVisibility({{ visibilityProperty: true }});
        ({LANDED})().then(() => isShown() ? resolve() : reject(Error("The table is hidden")));
    }};
    const timer = setTimeout(reject, patience, Error(`Never settled. Moves awaited: ${{moves}}`));
    const changes = new MutationObserver(look);
    changes.observe(document, {{ subtree: true, childList: true, attributes: true }});
    look();
}})"""
BOX = """(selector) => {
    const shown = [...document.querySelectorAll(selector)].find((it) => it.checkVisibility());
    return shown.getBoundingClientRect().toJSON();
}"""
# Reads each pile as the eye does: from the card that lies furthest out to the top card.
DRAWN = """(places) => Object.fromEntries(places.map((place) => {
    const spot = document.querySelector(`[data-place="${place}"]`).getBoundingClientRect();
    const cards = [...document.querySelectorAll(`#cards [data-at="${place}"]`)].map((element) => {
        const box = element.getBoundingClientRect();
        const { card, side } = element.dataset;
        const out = side ? Math.abs(box[side] - spot[side]) : 0;
        return { card, x: box.x, y: box.y, out, layer: Number(element.style.zIndex) };
    });
    cards.sort((a, b) => b.out - a.out || a.layer - b.layer);
    const top = cards.at(-1) ?? spot;
    const isThere = Math.hypot(top.x - spot.x, top.y - spot.y) < 2;
    return [place, isThere ? cards.map(({ card }) => card) : "astray"];
}))"""

BEHIND_THE_PAGE = """async (requests) => {
    const main = document.querySelector("script[type=module]").src;
    const { get, post } = await import(new URL("game/api.js", main));
    let { revision } = await get("table");
    for (const [path, body] of requests) ({ revision } = await post(path, { ...body, revision }));
    await (await import(new URL("game/queue.js", main))).refresh("elsewhere");
}"""
LAY_OUT = """async (text) => {
    const main = document.querySelector("script[type=module]").src;
    return (await import(new URL("game/actions.js", main))).newGame("text", { text });
}"""

# Tests read the page's elements, styles and boxes, never its pixels. To style the drawings, and to
# paint without a graphics card, would take much of a test's time.
UNPAINTED = """{
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("html { opacity: 0; caret-animation: manual } progress { display: none }");
    document.adoptedStyleSheets = [sheet];
}"""
WITHOUT_DRAWINGS = """{
    const { parseFromString } = DOMParser.prototype;
    DOMParser.prototype.parseFromString = function (text, type) {
        if (type !== "image/svg+xml") return parseFromString.call(this, text, type);
        const drawn = document.querySelectorAll("#cards :is(.picture, .emblem, use)");
        for (const it of drawn) it.remove();
        return parseFromString.call(this, "<svg/>", type);
    };
}"""

expect.set_options(timeout=PATIENCE_SECONDS * 1000 / 4)


def as_for_players():
    """How Chromium is started for a benchmark."""
    return {"executable_path": find_chromium(), "args": ARGUMENTS}


def as_for_tests(*arguments):
    program = find_headless_shell() or find_chromium()
    lean = {"executable_path": program, "args": [*ARGUMENTS, *FEWER_PROCESSES, *arguments]}
    return by_effort(lean, as_for_players())


@contextmanager
def chromium(launch=as_for_players):
    with sync_playwright() as playwright, playwright.chromium.launch(**launch()) as browser:
        yield browser


def spare_painting(window, *, keeps_colours=False):
    if script := by_effort(WITHOUT_DRAWINGS + ("" if keeps_colours else UNPAINTED), None):
        window.add_init_script(script)
    return window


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


def cards_of(position):
    """The position as `Tab.drawn` gives it."""
    stacks = zip(PLACES, position.piles + position.foundations, strict=True)
    return {place: list(map(str, cards)) for place, cards in stacks}


class Tab:
    """`faults` collects script errors, broken security rules and requests to other sites."""

    def __init__(self, window, url):
        self.page, self.faults = window.new_page(), []
        self.page.set_default_timeout(PATIENCE_SECONDS * 1000 / 2)
        self.page.on("pageerror", lambda error: self.faults.append(error))
        self.page.on("console", self._note_message)
        site = url.partition("?")[0]
        self.page.on("request", lambda r: r.url.startswith(site) or self.faults.append(r.url))
        self.note, self.chip = self.page.locator("#note-text"), self.page.locator("#verdict")
        self.dialog = self.page.get_by_role("dialog")
        self.alert = self.dialog.get_by_role("alert")
        self.move_count = self.page.locator("#move-count")
        self.page.goto(url)
        self.settle()

    def _note_message(self, message):
        if message.type == "error" and "Failed to load resource" not in message.text:
            self.faults.append(message.text)

    def until(self, condition):
        """Wait for what a route's handler or a listener notes. They run only during a call."""
        deadline, pause = time.monotonic() + PATIENCE_SECONDS / 4, 10
        while not condition():
            assert time.monotonic() < deadline, "waited in vain"
            self.page.wait_for_timeout(pause := min(2 * pause, 400))

    def reload(self):
        # What has just closed is still taking its entry out of the browser's history.
        self.page.wait_for_function(f"() => !history.state || document.querySelector('{OPEN}')")
        self.page.reload()
        self.settle()

    def settle(self, moves=None):
        """Wait until the host has answered, so many moves are counted and the cards have landed."""
        self.page.evaluate(SETTLE, [moves, PATIENCE_SECONDS * 1000 / 2])

    def put_away(self):
        """Leave the page with no games, and nothing in hand, open, held back or under the mouse."""
        self.page.unroute_all(behavior="ignoreErrors")
        self.page.emulate_media(reduced_motion="reduce")
        self.page.mouse.move(0, 0)
        self.close_dialog()
        self.settle()
        self.arrange("games/delete", all=True)

    def allow_motion(self):
        """From now on, so that a test need not sit through the deal."""
        self.page.emulate_media(reduced_motion="no-preference")

    def button(self, name):
        """A button of the open dialog, or else of the page. Which of them it is gets decided anew
        at each look, because a dialog may close at any moment after a choice in it."""
        # A test is quicker than a player. If this button lies where the last one did, its press
        # must not be taken for the second half of a double click, and any input ends one.
        self.page.evaluate("dispatchEvent(new Event('input'))")
        return self.page.locator(IN_FRONT).get_by_role("button", name=name).first

    def press(self, key):
        """Press one of the table's keys, which do nothing until a closing dialog has gone."""
        expect(self.dialog).to_be_hidden()
        self.page.keyboard.press(key)

    def menu(self, item):
        """Open one of the menu's screens from the keyboard."""
        self.press("m")
        self.button(item).press("Enter")

    def close_dialog(self):
        self.page.keyboard.press("Escape")
        expect(self.dialog).to_be_hidden()

    def switch(self, setting):
        self.menu("Settings")
        self.dialog.get_by_role("switch", name=setting).click()
        self.close_dialog()

    def place(self, name):
        return self.page.locator(f'[data-place="{name}"]')

    def card(self, card):
        return self.page.locator(f'#cards [data-card="{card}"]')

    def point(self, place, across=0.5, down=0.5):
        box = self.page.evaluate(BOX, f'[data-place="{place}"]')
        return box["x"] + across * box["width"], box["y"] + down * box["height"]

    def edge(self, card):
        """A point on the part of a buried card that shows."""
        box = self.page.evaluate(BOX, f'#cards [data-card="{card}"] .index')
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def press_twice(self, point, pointer="mouse", meanwhile=lambda: None):
        """A double click or tap. Its events are dated, so it is quick on a slow machine too."""
        session, began = self.page.context.new_cdp_session(self.page), time.time()
        at = dict(zip("xy", point, strict=True))
        for count in (1, 2):
            if pointer == "mouse":
                click = {**at, "button": "left", "clickCount": count}
                events = [{"type": kind, **click} for kind in ("mousePressed", "mouseReleased")]
            else:
                events = [
                    {"type": "touchStart", "touchPoints": [at]},
                    {"type": "touchEnd", "touchPoints": []},
                ]
            for n, event in enumerate(events):
                dated = {**event, "timestamp": began + 0.15 * (count - 1) + 0.04 * n}
                session.send(f"Input.dispatch{pointer.title()}Event", dated)
            if count == 1:
                meanwhile()
        session.detach()

    def drag(self, start, end):
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=3)
        self.page.mouse.up()

    def swipe(self, start, end):
        """A finger's flick, for which Playwright has no call of its own. Its events are dated, so
        it is quick on a slow machine too."""
        session, began = self.page.context.new_cdp_session(self.page), time.time() - 0.05
        middle = [(a + b) / 2 for a, b in zip(start, end, strict=True)]
        events = (("Start", [start]), ("Move", [middle]), ("Move", [end]), ("End", []))
        for n, (kind, points) in enumerate(events):
            touches = [{"x": x, "y": y} for x, y in points]
            event = {"type": f"touch{kind}", "touchPoints": touches, "timestamp": began + 0.015 * n}
            session.send("Input.dispatchTouchEvent", event)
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
        expect(self.dialog).to_be_hidden()
        for count, move in enumerate(moves, int(self.move_count.inner_text()) + 1):
            getattr(self, means)(*ends_of(position, move))
            self.settle(count)
            position = position.play(move)
        return position

    def type_moves(self, position, moves, delay=0):
        """Like `play`, but with no wait between the keys. For a table without a stock."""
        expect(self.dialog).to_be_hidden()
        count = int(self.move_count.inner_text())
        self.page.keyboard.type("".join(map(str, moves)), delay=delay)
        self.settle(count + len(moves))
        return replay(position, moves)

    def arrange(self, path, **body):
        """Change the table without the page's controls."""
        self.page.evaluate(BEHIND_THE_PAGE, [[path, body]])
        self.settle()

    def skip(self, position, moves):
        """Like `play`, but without drawing each move. All but the last are one step for undo."""
        *most, last = map(str, moves)
        steps = filter(None, [most, [last]])
        self.page.evaluate(BEHIND_THE_PAGE, [["table/move", {"moves": it}] for it in steps])
        self.settle()
        return replay(position, moves)

    def follow_hints(self):
        """Ask for a hint and play it, until the game is won. None may be a guess."""
        self.page.evaluate("""() => {
            window.said = [];
            const note = (changes) => said.push(...changes.map(({ addedNodes }) =>
                [...addedNodes].map((node) => node.textContent).join("")));
            new MutationObserver(note)
                .observe(document.getElementById("note-text"), { childList: true });
        }""")
        before = made = int(self.move_count.inner_text())
        while self.chip.inner_text() != "Won":
            assert made - before < MAX_HINTS, "The hints never won"
            self.page.keyboard.type("hp" * 10)
            self.page.wait_for_selector(
                f'#move-count:text-is("{made + 10}"), #verdict[data-verdict="won"]',
                state="attached",
                timeout=PATIENCE_SECONDS * 1000,
            )
            made += 10
        said = self.page.evaluate("said")
        assert len(said) >= int(self.move_count.inner_text()) - before
        assert [words for words in said if "guess" in words] == []

    def targets(self):
        marked = self.page.locator(".place.target")
        return marked.evaluate_all("all => all.map(it => it.dataset.place)")

    def drawn(self):
        """The cards at each place, bottom first. Each top card must really lie on its place."""
        self.settle()
        return self.page.evaluate(DRAWN, PLACES)

    def shows(self, position):
        drawn, wanted = self.drawn(), cards_of(position)
        assert drawn == wanted, {
            at: (drawn[at], wanted[at]) for at in PLACES if drawn[at] != wanted[at]
        }

    def more_games(self):
        """Open New game, unfolded."""
        self.press("n")
        expect(self.dialog.locator("summary")).to_be_visible()
        if not self.dialog.locator("details[open]").count():
            self.dialog.locator("summary").click()

    def paste(self, text):
        """Put a board or a game on the table."""
        self.more_games()
        self.dialog.locator(".row > .button").last.click()
        self.dialog.locator("textarea").fill(str(text))
        self.dialog.locator(".button.primary").click()

    def lay_out(self, text):
        """Like `paste`, but without the dialog."""
        assert self.page.evaluate(LAY_OUT, str(text))
        self.settle()
