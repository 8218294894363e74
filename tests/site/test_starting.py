"""A first visit, the snapshot, and browsers in which the engine cannot start."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import new_window, spare_painting
from tests.site.visiting import LINE, after, get
from tools.site.building import pack


@pytest.fixture
def stranger(browser, host):
    """Opens the site in a browser that a script has altered."""

    def stranger(locale, script):
        page = spare_painting(new_window(browser, locale=locale)).new_page()
        page.add_init_script(script)
        page.goto(host.url, wait_until="commit")
        return page

    yield stranger
    for window in browser.contexts:
        window.close()


def test_a_link_shows_true_progress_while_it_waits(first_visit):
    assert any(0 < share < 1 for share in first_visit["shares"])
    fetched = sum(
        size for name, size in first_visit["sent"] if re.search(r"(?<!kernels)/[^/]*xz$", name)
    )
    assert any(words.endswith(f" of {fetched / 1e6:.1f} MB") for words in first_visit["words"])


def test_a_first_visit_fetches_no_large_file_twice(first_visit):
    large = [name for name, size in first_visit["sent"] if size > 200_000]
    assert len(large) == len(set(large)) >= 4


def test_a_damaged_snapshot_costs_only_time_and_pyodide_can_tell_an_ipad(player):
    """An iPad calls itself a Mac, and only the page is told that it has a touch screen."""
    as_ipad = "Object.defineProperty(navigator, 'maxTouchPoints', { value: 5 })"
    player.window.add_init_script(as_ipad)
    player.look_in().evaluate("""async () => {
        const cache = await caches.open((await caches.keys())[0]);
        const key = (await cache.keys()).find(({ url }) => url.endsWith("/snapshot"));
        const bytes = new Uint8Array(await (await cache.match(key)).arrayBuffer());
        await cache.put(key, new Response(bytes.fill(0, bytes.length / 8)));
    }""")
    tab = player.visit()
    tab.play(after(1), LINE[1:2])
    assert get(tab.page, "table")["move_count"] == 2
    engine = [it for it in tab.page.workers if it.url.endswith("engine.js")][-1]
    assert engine.evaluate("navigator.maxTouchPoints") == 5
    tab.faults.clear()  # Python reports its own crash.


@pytest.mark.parametrize(
    ("locale", "words"), [("de", "needs iOS 16.4"), ("nn-NO", "minst iOS 16.4")]
)
def test_an_old_browser_is_told_which_version_it_needs(stranger, locale, words):
    page = stranger(locale, "delete window.DecompressionStream")
    expect(page.locator("#loading")).to_contain_text(words)
    expect(page.locator("#loading")).to_contain_text("Firefox 121")


@pytest.mark.parametrize(("locale", "words"), [("en", "cannot run"), ("nb-NO", "kan ikke kjøre")])
def test_a_browser_without_webassembly_is_told_why(stranger, locale, words):
    page = stranger(locale, "delete window.WebAssembly")
    expect(page.locator("#loading")).to_contain_text(words)
    expect(page.locator("#loading img")).to_be_visible()


@pytest.mark.parametrize(("code", "words"), [(None, "could not start"), (b"\0asm", "cannot run")])
def test_an_engine_that_cannot_be_had_or_run_is_explained(stranger, host, tmp_path, code, words):
    name = "browser/pyodide/pyodide.asm.wasm.xz"
    build = host.publish(tmp_path / "site", {name: pack(code or b"")})
    if not code:
        (host.folder / build / name).unlink()
    page = stranger("en", "")
    expect(page.locator("#loading").get_by_text(words)).to_be_visible()
