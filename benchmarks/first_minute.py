"""A newcomer's first visit to the site, beside the served table, over loopback and a poor link."""

import argparse
import tempfile
import time
from contextlib import nullcontext
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from benchmarks.measuring import print_table
from benchmarks.site import row
from benchmarks.slow_link import slow_link
from tests.serving import Server
from tests.site.hosting import StaticHost, built_site
from tests.site.visiting import get, open_profile, wait_for_installation

# From the start of the navigation.
WATCH_CARDS = """new MutationObserver(() => {
    if (document.querySelector("#table[data-ready]")) window.cardsAt ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-ready"] });"""


def first_visit(playwright, url, host=None):
    """Makes the move that the first exercise shows. With the site's host, it stays until the game
    works offline."""
    with tempfile.TemporaryDirectory() as profile, open_profile(playwright, profile) as window:
        page = window.pages[0]
        page.add_init_script(WATCH_CARDS)
        time.sleep(1)
        page.goto(url, wait_until="commit")
        page.wait_for_function("() => window.cardsAt", polling=20)
        seen = {"cards": page.evaluate("cardsAt")}
        if not host:
            return seen
        move = get(page, "table")["task"]["move"]["move"]
        seen["before"] = sum(size for _, size in host.sent)
        page.keyboard.type(move)
        page.wait_for_selector('#move-count:text-is("1")', state="attached")
        get(page, "path")
        seen["engine"] = page.evaluate("performance.now()")
        wait_for_installation(page)
        return seen | {"all": sum(size for _, size in host.sent)}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=3, help="over loopback")
    links = [("loopback", nullcontext, parser.parse_args().repeats), ("poor link", slow_link, 1)]
    times, sizes = [], []
    with (
        tempfile.TemporaryDirectory() as folder,
        StaticHost(built_site(), compresses=True) as host,
        # Each browser is a new player on a server that is shared.
        Server(Path(folder), "--host", "127.0.0.1") as server,
        sync_playwright() as playwright,
    ):
        for name, link, repeats in links:
            with link(host.url) as site_url, link(server.url) as served_url:
                whole = first_visit(playwright, site_url, host)
                site, served = [whole["cards"]], [first_visit(playwright, served_url)["cards"]]
                for _ in range(repeats - 1):
                    site.append(first_visit(playwright, site_url)["cards"])
                    served.append(first_visit(playwright, served_url)["cards"])
            host.sent.clear()
            times.append(row(f"cards on screen, {name}", median(site), median(served)))
            before, total = f"{whole['before'] / 1e3:.0f} KB", f"{whole['all'] / 1e6:.2f} MB"
            sizes.append([name, before, total, f"{whole['engine'] / 1e3:.1f} s"])
    print_table(["what", "site", "served", "ratio"], times)
    print()
    print_table(["link", "fetched by the first move", "in all", "Python takes over after"], sizes)


if __name__ == "__main__":
    main()
