"""How many frames pass before a card answers the hand, with a quick server and a slow one."""

import argparse
import tempfile
from statistics import median

from benchmarks.measuring import print_table
from tests.browser.driving import Tab, chromium, new_window
from tests.serving import Server

# Notes, for each release of the button, the frames and the time until the card has its new place.
WATCH = """() => {
    const card = document.querySelector('#cards [data-card="3D"]');
    window.delays = [];
    let frames = 0;
    const count = () => { frames += 1; requestAnimationFrame(count); };
    count();
    addEventListener("pointerup", () => {
        const before = [frames, performance.now()];
        new MutationObserver((_, observer) => {
            delays.push([frames - before[0], performance.now() - before[1]]);
            observer.disconnect();
        }).observe(card, { attributeFilter: ["data-at"] });
    }, { capture: true });
}"""


def measure(tab, rounds, is_answered):
    waiting = []
    tab.page.route(
        "**/table/move", lambda it: it.continue_() if is_answered else waiting.append(it)
    )
    tab.page.evaluate("delays.length = 0")
    for _ in range(rounds):
        tab.by_mouse("2", "7")
        tab.page.wait_for_timeout(200)
        while waiting:
            waiting.pop().continue_()
        tab.settle()
        tab.page.keyboard.press("z")
        tab.settle()
    tab.page.unroute_all()
    frames, times = zip(*tab.page.evaluate("delays"), strict=True)
    return max(frames), median(times)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=20)
    rounds = parser.parse_args().rounds
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server, chromium() as browser:
        tab = Tab(new_window(browser, motion=True), f"{server.url}?deal=1")
        tab.page.evaluate(WATCH)
        cases = {
            "answers at once": measure(tab, rounds, is_answered=True),
            "is 200 ms late": measure(tab, rounds, is_answered=False),
        }
    quick = cases["answers at once"][1]
    print_table(
        ["the server", "most frames until a dropped card moves", "median time", "ratio"],
        [[name, most, f"{ms:.1f} ms", f"{ms / quick:.2f}"] for name, (most, ms) in cases.items()],
    )


if __name__ == "__main__":
    main()
