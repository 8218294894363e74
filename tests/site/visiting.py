"""A browser with a profile on disk, as a player's has, for the site's tests and its benchmark."""

import psutil

from little_spider.rules import deal, replay
from tests.browser.driving import SCREENS, as_for_players
from tests.playing import catalogued
from tests.processes import PATIENCE_SECONDS

NUMBER, LINE = catalogued()
START = deal(NUMBER)
# Requests that give a player who has one game two more, and win the last.
THIRD_GAME_WON = [
    ["new/deal", {"deal": "68"}],
    ["table/move", {"move": "3f"}],
    ["new/text", {"text": "Foundations: AS QH 2C KD\nAC\n-\n-\n-\nKH\n-\n-\n-"}],
    ["table/move", {"move": "51"}],
    ["table/finish", {}],
]

# Through the page's own module, which is loaded already.
_ASK = """async ([method, path, data]) => {
    const main = document.querySelector("script[type=module]").src;
    const api = await import(new URL("game/api.js", main));
    return api[method](path, data);
}"""
# Waits until the service worker has the whole build, and the snapshot is kept.
INSTALLED = """async () => {
    await navigator.serviceWorker.ready;
    const main = document.querySelector("script[type=module]").src;
    while (!(await caches.match(new URL("../browser/snapshot", main)))) {
        await new Promise((resolve) => setTimeout(resolve, 200));
    }
}"""


def after(count):
    return replay(START, LINE[:count])


def open_profile(playwright, folder, launch=as_for_players):
    width, height = SCREENS["laptop"]
    window = playwright.chromium.launch_persistent_context(
        folder,
        **launch(),
        viewport={"width": width, "height": height},
        locale="en-GB",
        reduced_motion="reduce",
    )
    window.set_default_timeout(PATIENCE_SECONDS * 1000 / 2)
    return window


def processes_of(folder):
    """Those of the browser that has this profile open."""
    option = f"--user-data-dir={folder}"
    return [
        it
        for it in psutil.process_iter(["cmdline"])
        if option in " ".join(it.info["cmdline"] or ())
    ]


def get(page, path, **query):
    """The host's own answer, which the page may not have yet."""
    return page.evaluate(_ASK, ["get", path, query])


def post(page, path, **body):
    return page.evaluate(_ASK, ["post", path, {"revision": get(page, "table")["revision"], **body}])


def games_in(page):
    return [(it["id"], it["deal"], it["move_count"]) for it in get(page, "games")["games"]]


def build_of(tab):
    return tab.page.get_attribute("script[type=module]", "src").partition("/")[0]


def look_for_a_new_build(tab):
    """As a browser does by itself after each visit. Returns how the installation ended."""
    return tab.page.evaluate("""async () => {
        const registration = await navigator.serviceWorker.ready;
        await registration.update();
        const worker = registration.installing ?? registration.waiting ?? registration.active;
        while (!["activated", "redundant"].includes(worker.state)) {
            await new Promise((resolve) => { worker.onstatechange = resolve; });
        }
        return worker.state;
    }""")


def wait_for_installation(page):
    page.evaluate(INSTALLED)
