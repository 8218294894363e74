"""A newcomer's first visit to the site, beside the last release's, on a good and a poor link."""

import argparse
import tempfile
import time
from contextlib import nullcontext
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from benchmarks.measuring import print_table
from benchmarks.release import RELEASE
from benchmarks.slow_link import slow_link
from tests.site.hosting import StaticHost, built_site
from tests.site.released import released_site
from tests.site.visiting import get, open_profile, wait_for_installation

# From the start of the navigation.
WATCH_CARDS = """new MutationObserver(() => {
    if (document.querySelector("#table[data-ready]")) window.cardsAt ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-ready"] });"""


def first_visit(playwright, url, host, *, stays):
    """One who `stays` makes the first exercise's move, and waits until the game works offline."""
    host.sent.clear()
    with tempfile.TemporaryDirectory() as profile, open_profile(playwright, profile) as window:
        page = window.pages[0]
        page.add_init_script(WATCH_CARDS)
        time.sleep(1)
        page.goto(url, wait_until="commit")
        page.wait_for_function("() => window.cardsAt", polling=20)
        seen = {"cards on screen, ms": page.evaluate("cardsAt")}
        if not stays:
            return seen
        move = get(page, "table")["task"]["move"]["move"]
        seen["fetched by the first move, KB"] = kilobytes_sent(host)
        page.keyboard.type(move)
        page.wait_for_selector('#move-count:text-is("1")', state="attached")
        get(page, "path")
        seen["Python takes over after, ms"] = page.evaluate("performance.now()")
        wait_for_installation(page)
        return seen | {"fetched in all, KB": kilobytes_sent(host)}


def kilobytes_sent(host):
    return sum(size for _, size in host.sent) / 1e3


def compare(playwright, hosts, link, repeats):
    """Each figure's median for each host. They take turns, so a busy moment hits both."""
    visits = [[] for _ in hosts]
    for turn in range(repeats):
        for host, own in zip(hosts, visits, strict=True):
            with link(host.url) as url:
                own.append(first_visit(playwright, url, host, stays=turn == 0))
    return {
        what: [median(it[what] for it in own if what in it) for own in visits]
        for what in visits[0][0]
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=5, help="of the time to the cards")
    repeats = parser.parse_args().repeats
    with (
        tempfile.TemporaryDirectory() as folder,
        StaticHost(built_site(), compresses=True) as now,
        StaticHost(released_site(Path(folder), is_whole=True), compresses=True) as then,
        sync_playwright() as playwright,
    ):
        rows = [
            [name, what, f"{ours:,.0f}", f"{released:,.0f}", f"{ours / released:.2f}"]
            for name, link in (("loopback", nullcontext), ("poor link", slow_link))
            for what, (ours, released) in compare(playwright, [now, then], link, repeats).items()
        ]
    print_table(["link", "what", "now", RELEASE, "ratio"], rows)


if __name__ == "__main__":
    main()
