"""The fewest drags and taps that play the catalogue's winning lines. The first few are then played
with just those gestures on the real page, which must end in a win."""

import argparse
import tempfile
from itertools import islice
from statistics import median
from typing import NamedTuple

from benchmarks.measuring import percentile, print_table
from little_spider.api.views import MoveView, line_view
from little_spider.content import catalogue
from little_spider.rules import Build, deal
from little_spider.rules.finish import finishing_moves
from little_spider.rules.steps import runs, steps
from tests.browser.driving import Tab, chromium, new_window
from tests.serving import Server

FINISH = 1
# Longer than the page waits for the second half of a double tap.
PAUSE_MILLISECONDS = 450


class Gesture(NamedTuple):
    moves: list[MoveView]
    has_one_pile: bool  # so that one tap plays it, with that setting

    @property
    def taps(self):
        return 1 if self.has_one_pile else 2


def up_to_finish(number, line):
    made = []
    for step in steps(deal(number), line):
        if finishing_moves(step.before):
            break
        made.append(step)
    return made


def gestures_from(ahead):
    """Each gesture that plays the first of these steps, or the first few."""
    position, move, _ = ahead[0]
    lines = [[other] for other in position.legal_moves()]
    for count, step in enumerate(ahead, 1):
        if step.move != move:
            return
        if count == 2:
            lines = [[step.move for step in run] for run in runs(position)]
        ways = {line[0] for line in lines if line[0].source == move.source and len(line) >= count}
        assert move in ways
        yield Gesture(
            line_view(position, [move] * count), len(ways) == 1 and isinstance(move, Build)
        )


def fewest(offers, cost):
    """The cheapest gestures that play every step, given those on offer at each."""
    best = {len(offers): (0, [])}
    for at in reversed(range(len(offers))):
        ways = [(gesture, *best[at + len(gesture.moves)]) for gesture in offers[at]]
        best[at] = min(
            ((cost(first) + total, [first, *rest]) for first, total, rest in ways),
            key=lambda way: way[0],
        )
    return best[0][1]


class Plan(NamedTuple):
    moves: int
    drags: list[Gesture]
    taps: list[Gesture]

    @classmethod
    def of(cls, number, line):
        made = up_to_finish(number, line)
        offers = [list(gestures_from(made[at:])) for at in range(len(made))]
        return cls(len(made), fewest(offers, lambda _: 1), fewest(offers, lambda it: it.taps))

    @property
    def counts(self):
        return {
            "drags, a card at a time": self.moves + FINISH,
            "drags, with runs": len(self.drags) + FINISH,
            "taps, a card at a time": 2 * self.moves + FINISH,
            "taps, with runs": 2 * len(self.drags) + FINISH,
            "taps, with runs and one-tap moves": sum(it.taps for it in self.taps) + FINISH,
        }


def grip(tab, gesture):
    """The middle of the deepest card's index, which is all that shows of a buried card."""
    box = tab.card(gesture.moves[-1].card).locator(".index").first.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(tab, gesture):
    first = gesture.moves[0]
    start = grip(tab, gesture) if len(gesture.moves) > 1 else tab.point(first.source)
    tab.drag(start, tab.point(first.to))


def tap(tab, gesture):
    for point in (grip(tab, gesture), tab.point(gesture.moves[0].to))[: gesture.taps]:
        tab.page.touchscreen.tap(*point)
    tab.page.wait_for_timeout(PAUSE_MILLISECONDS)


def presses_to_win(window, url, gestures, make):
    """How many presses the page itself counted."""
    tab = Tab(window, url)
    if make is tap:
        tab.page.request.post(url.partition("?")[0] + "api/settings", data={"one_tap": True})
        tab.page.reload()
        tab.page.wait_for_timeout(PAUSE_MILLISECONDS)
        tab.settle()
    tab.page.evaluate("window.presses = 0; addEventListener('pointerdown', () => presses++, true)")
    made = 0
    for gesture in gestures:
        make(tab, gesture)
        made += len(gesture.moves)
        tab.page.wait_for_selector(f'#move-count:text-is("{made}")', state="attached")
        tab.settle()
    tab.button("Finish").click()
    tab.page.wait_for_function(
        """() => document.querySelectorAll('#cards [data-at^="F"]').length === 52"""
    )
    presses = tab.page.evaluate("presses")
    window.close()
    return presses


def check_on_the_page(plans):
    ways = [
        ("drags, with runs", "laptop", "drags", drag),
        ("taps, with runs and one-tap moves", "phone", "taps", tap),
    ]
    with chromium() as browser:
        for number, plan in plans:
            for name, screen, kind, make in ways:
                with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
                    window, url = new_window(browser, screen), f"{server.url}?deal={number}"
                    presses = presses_to_win(window, url, getattr(plan, kind), make)
                assert presses == plan.counts[name], (number, name, presses, plan.counts[name])
                print(f"Deal {number} was won on the page with {presses} {name}.", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, help="how many lines to count (default: all)")
    parser.add_argument("--on-page", type=int, default=3, help="how many to play in Chromium")
    options = parser.parse_args()
    entries = islice(catalogue("open").items(), options.games)
    plans = {number: Plan.of(number, entry.line) for number, entry in entries}
    counts = [plan.counts for plan in plans.values()]
    columns = {name: [count[name] for count in counts] for name in counts[0]}
    print_table(
        [f"a win, over {len(plans)} deals", "median", "90th percentile"],
        [[name, f"{median(it):g}", f"{percentile(it, 90):.0f}"] for name, it in columns.items()],
    )
    if options.on_page:
        check_on_the_page(islice(plans.items(), options.on_page))


if __name__ == "__main__":
    main()
