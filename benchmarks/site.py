"""The static site beside the served table, in Chromium: return visits, moves, search and memory."""

import argparse
import sqlite3
import sys
import tempfile
import threading
import time
from base64 import b64encode
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from itertools import count, islice
from pathlib import Path
from statistics import median

import psutil
from playwright.sync_api import sync_playwright

from benchmarks.history import fill
from benchmarks.measuring import milliseconds, print_table
from little_spider.coach.backend import MEMORY_PER_SEARCH
from little_spider.rules import deal
from little_spider.solver import engine
from little_spider.solver.problem import DECIDING, Problem, Readout, at_a_glance
from tests.browser.driving import Tab
from tests.playing import catalogued
from tests.serving import Server
from tests.site.hosting import StaticHost, built_site
from tests.site.visiting import get, open_profile, post, processes_of, wait_for_installation

NUMBER, LINE = catalogued()
SLOWDOWN = 4
PARTS = ["start", "memory", "play"]

# Types a move as soon as there are cards, and notes when they show, when it shows, and when it is
# stored. Times are from the start of the navigation.
WATCH_START = """window.marks = {};
new MutationObserver(() => {
    const table = document.getElementById("table");
    if (!table?.hasAttribute("data-ready")) return;
    if (!marks.cards) {
        marks.cards = performance.now();
        setTimeout(() => {
            for (const key of "MOVE") {
                document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
            }
        });
    }
    if (table.ariaBusy === "true") marks.accepted ??= performance.now();
    else if (marks.accepted) marks.stored ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-ready", "aria-busy"] });
""".replace("MOVE", LINE[0])

TIME_MOVES = """async (line) => {
    const main = document.querySelector("script[type=module]").src;
    const { get, post } = await import(new URL("game/api.js", main));
    let { revision } = await get("table");
    const times = [];
    for (const move of line) {
        const began = performance.now();
        ({ revision } = await post("table/move", { move, revision }));
        times.push(performance.now() - began);
    }
    return times;
}"""

TIME_SEARCHES = """async (messages) => {
    const main = document.querySelector("script[type=module]").src;
    const worker = new Worker(new URL("../browser/search-worker.js", main), { type: "module" });
    const effort = { library: "deciding" };
    const [answers, inBytes] = [[], messages.map((it) => Uint8Array.fromHex(it))];
    const began = performance.now();
    for (const message of inBytes) {
        worker.postMessage({ number: answers.length + 1, effort, message });
        const { data } = await new Promise((resolve) => { worker.onmessage = resolve; });
        answers.push(data.message);
    }
    worker.terminate();
    return [performance.now() - began, answers.map((it) => it.toHex())];
}"""


def row(what, site, served, unit="ms", digits=0):
    figures = [f"{figure:,.{digits}f} {unit}" for figure in (site, served) if figure]
    return [what, *figures, f"{site / served:.2f}"] if served else [what, *figures, "", ""]


def whole_browser(profile):
    """Its own process names the profile, but those that it starts for the pages need not."""
    return {it for own in processes_of(profile) for it in (own, *own.children(recursive=True))}


def return_visit(playwright, profile, url, throttle):
    """In a browser that has just been started, with a game on the table that has no moves yet."""
    with open_profile(playwright, profile) as window:
        page = window.pages[0]
        page.add_init_script(WATCH_START)
        time.sleep(1)
        page.goto(url, wait_until="commit")
        throttle(page, profile)
        marks = page.evaluate("marks")
        post(page, "table/undo")
        return marks


def at_full_speed(page, _):
    page.wait_for_function("() => window.marks?.stored", polling=100)


def slowed(page, profile):
    """DevTools' throttling spares workers, so the browser's processes are paused instead, for three
    quarters of every 20 ms."""
    while not page.evaluate("window.marks?.stored"):
        processes = whole_browser(profile)
        for _ in range(25):
            for signal, seconds in (
                ("suspend", 0.02 - 0.02 / SLOWDOWN),
                ("resume", 0.02 / SLOWDOWN),
            ):
                for process in processes:
                    with suppress(psutil.NoSuchProcess):
                        getattr(process, signal)()
                time.sleep(seconds)


def start_up(playwright, folder, hosts, repeats):
    rows = []
    program = median(start_of_program(folder / "program") for _ in range(repeats))
    for speed, throttle, runs in (("", at_full_speed, repeats), (", slowed", slowed, 3)):
        visits = [
            [return_visit(playwright, folder / name, url, throttle) for name, url in hosts.items()]
            for _ in range(runs)
        ]
        site, served = (
            {mark: median(pair[n][mark] for pair in visits) for mark in visits[0][n]}
            for n in (0, 1)
        )
        rows += [
            row(f"cards on screen{speed}", site["cards"], served["cards"]),
            row(f"first move accepted{speed}", site["accepted"], served["accepted"]),
            row(f"first move stored{speed}", site["stored"], served["stored"]),
        ]
        if not speed:
            rows.append(row("the same, against starting the program", site["stored"], program))
    return rows


def start_of_program(folder):
    server = Server(folder)
    try:
        return milliseconds(lambda: server.start().player())
    finally:
        server.stop()


def moves(page):
    times = []
    for _ in range(3):
        post(page, "new/deal", deal=str(NUMBER))
        times += page.evaluate(TIME_MOVES, LINE[:60])
    return median(times)


def store_games(page, folder, games):
    """Through the site's storage: importing thousands of games would replay each one."""
    fill(folder, games)
    page.evaluate(
        """async (text) => {
            const main = document.querySelector("script[type=module]").src;
            const address = new URL("../browser/storage.js", main);
            const { load, save, BLOCK_BYTES } = await import(address);
            const all = Uint8Array.fromBase64(text);
            const file = "games.sqlite3";
            const blocks = Array.from({ length: all.length / BLOCK_BYTES }, (_, index) => (
                { file, index, bytes: all.slice(index * BLOCK_BYTES, (index + 1) * BLOCK_BYTES) }
            ));
            await save((await load()).token, { sizes: { [file]: all.length }, blocks });
        }""",
        b64encode(without_log(folder / "games.sqlite3")).decode(),
    )
    assert get(page, "games")["total"] == games


def without_log(path):
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA journal_mode = DELETE")
    return path.read_bytes()


def saving(window, url, folder):
    rows, site = [], Tab(window, url).page
    for games in (10, 5000):
        store_games(site, folder / str(games), games)
        with Server(folder / str(games)) as server:
            served = Tab(window, server.url).page
            served_time = moves(served)
            served.close()
        what = f"a move with its save, {games:,} games stored"
        rows.append(row(what, moves(site), served_time, digits=1))
    site.close()
    return rows


def searching(window, url, deals):
    starts = (deal(number, dealer="careful") for number in count(3 * 10**9))
    problems = (Problem(it, 300_000, MEMORY_PER_SEARCH) for it in starts if not at_a_glance(it))
    messages = [problem.deciding() for problem in islice(problems, deals)]
    engine.load([DECIDING])
    native = []
    native_time = milliseconds(lambda: native.extend(engine.run(DECIDING, it) for it in messages))
    page = Tab(window, url).page
    get(page, "table")
    site_time, answers = page.evaluate(TIME_SEARCHES, [message.hex() for message in messages])
    page.close()
    assert [Readout.read(bytes.fromhex(it)) for it in answers] == list(map(Readout.read, native))
    return [row(f"searching {deals} deals, against native code", site_time, native_time)]


def memory(playwright, profile, url, games):
    """Of the page's process, with its workers, in MiB. Each game has verdicts for ten moves, which
    hints choose."""
    with open_profile(playwright, profile) as window, ThreadPoolExecutor() as pool:
        tab, is_over, sizes = Tab(window, url), threading.Event(), []
        post(tab.page, "coach/verdict")  # Until Python is up, the browser's own page is larger.
        renderers = [it for it in whole_browser(profile) if "--type=renderer" in str(it.cmdline())]
        process = max(renderers, key=private_memory)
        watching = pool.submit(watch_memory, process, sizes, is_over)
        try:
            for game in range(1, games + 1):
                play_with_coach(tab.page, 3 * 10**9 + game)
                sizes.append(now := private_memory(process))
                print(f"game {game}: {now:.0f} MiB, peak {max(sizes):.0f}", file=sys.stderr)
        finally:
            is_over.set()
        watching.result()
        # As a phone does when it runs short. This reaches the workers too.
        session = window.new_cdp_session(tab.page)
        session.send("Memory.simulatePressureNotification", {"level": "critical"})
        tab.page.request_gc()
        time.sleep(2)
        return {
            f"peak memory over {games} games": max(sizes),
            "afterwards, when memory is short": private_memory(process),
        }


def play_with_coach(page, number):
    post(page, "new/deal", deal=str(number), dealer="careful")
    for _ in range(10):
        post(page, "coach/verdict")
        if not (move := post(page, "coach/hint")["move"]):
            break
        post(page, "table/move", move=move["move"])
        page.evaluate("dispatchEvent(new Event('focus'))")


def watch_memory(process, sizes, is_over):
    while not is_over.wait(0.2):
        sizes.append(private_memory(process))


def private_memory(process):
    return process.memory_full_info().uss / 2**20


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--repeats", type=int, default=5)
    parser.add_argument("--deals", type=int, default=200, help="to search")
    parser.add_argument("--games", type=int, default=50, help="to play for the memory")
    parser.add_argument("--site-only", action="store_true", help="skip the served table's memory")
    args = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as name,
        StaticHost(built_site(), compresses=True) as host,
        Server(Path(name, "games")) as server,
        sync_playwright() as playwright,
    ):
        folder, hosts = Path(name), {"site": host.url, "served": server.url}
        rows = []
        for name, url in hosts.items():
            with open_profile(playwright, folder / name) as window:
                page = Tab(window, f"{url}?deal={NUMBER}").page
                if name == "site":
                    wait_for_installation(page)
        if "start" in args.parts:
            rows += start_up(playwright, folder, hosts, args.repeats)
        if "memory" in args.parts:
            sizes = (memory(playwright, folder / it, hosts[it], args.games) for it in hosts)
            site, served = next(sizes), {} if args.site_only else next(sizes)
            rows += [row(what, site[what], served.get(what), "MiB") for what in site]
        if "play" in args.parts:
            with open_profile(playwright, folder / "site") as window:
                rows += searching(window, host.url, args.deals) + saving(window, host.url, folder)
        print_table(["what", "site", "served", "ratio"], rows)


if __name__ == "__main__":
    main()
