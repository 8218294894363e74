"""Fetching: the ways that it finds, what they cost, the gestures that it saves, and its time on the
static site. The positions are from `student-100`'s games of the catalogue's deals."""

import argparse
import tempfile
from itertools import islice
from random import Random
from statistics import median

from playwright.sync_api import sync_playwright

from benchmarks.gestures import FINISH, Gesture, fewest, gestures_from, up_to_finish
from benchmarks.measuring import percentile, print_table
from benchmarks.site import moves as time_of_a_move
from little_spider import solve
from little_spider.content import catalogue
from little_spider.players import model, play_game
from little_spider.rules import PACK, Home, Move, deal, replay
from little_spider.rules.cards import are_neighbours
from little_spider.rules.steps import legal_steps
from little_spider.strategy.facts import breaks, wanted_cards
from little_spider.strategy.fetching import FOUNDATION, Obstacle, fetch, fetchable
from tests.browser.driving import Tab
from tests.site.hosting import StaticHost, built_site
from tests.site.visiting import open_profile, post

PARTS = ["ways", "losses", "gestures", "site"]
BASELINE_POSITIONS = 200_000
OTHER_WAYS_POSITIONS, OTHER_WAYS_TRIED, VERDICT_POSITIONS = 500, 25, 20_000
FITS = [{n for n, other in enumerate(PACK) if are_neighbours(card, other)} for card in PACK]

TIME_FETCHES = """async (requests) => {
    const main = document.querySelector("script[type=module]").src;
    const { get, post } = await import(new URL("game/api.js", main));
    let { revision } = await get("table");
    const times = [];
    for (const request of requests) {
        const began = performance.now();
        const table = await post("table/fetch", { ...request, revision }).catch((failure) => {
            if (failure.error?.code !== "not_possible") throw failure;
        });
        times.push(performance.now() - began);
        if (table && table.revision !== revision) {
            ({ revision } = await post("table/undo", { revision: table.revision }));
        }
    }
    return times;
}"""


def games(name):
    """Whether the model won each deal, and its steps until the table would finish for it."""
    numbers = list(catalogue("open"))
    for number in Random(1).sample(numbers, len(numbers)):
        played = play_game(model(name), deal(number))
        yield played.won, up_to_finish(number, map(Move.parse, played.moves))


def sample(count):
    chance = Random(1)
    made = (step for _, line in games("student-100") for step in line if step.is_final)
    return list(islice((step.after for step in made if chance.random() < 0.07), count))


def shortest_ways(position):
    """A breadth-first search, with whole piles and no guide. For each card, the length of its way
    to a foundation if it is wanted, and else to another pile."""
    goals, wanted, at_breaks = {}, wanted_cards(position), breaks(position)
    for card in fetchable(position):
        source, pile = next(it for it in enumerate(position.piles) if card in it[1])
        homes = [n for n in range(4) if position.takes(n, card)]
        piles = {n for n in range(8) if set(homes) & set(position.reached_from(n))}
        # A card at a break, or alone, cannot move and come back. There is no need to search for it
        # in the wrong pile, or for any card beneath it.
        is_covered = any(other in at_breaks for other in pile[pile.index(card) + 1 :])
        is_cut_off = card in wanted and card in (pile[0], *at_breaks) and source not in piles
        if not is_covered and not is_cut_off:
            goals[PACK.index(card)] = piles
    start = tuple(bytes(map(PACK.index, pile)) for pile in position.piles)
    depths, waiting, found = {start: 0}, [start], {}
    for piles in waiting:
        if len(found) == len(goals):
            break
        tops = [(n, pile[-1]) for n, pile in enumerate(piles) if pile]
        for source, top in tops:
            targets = [n for n, other in tops if other in FITS[top]]
            if top in goals and (source in goals[top] if goals[top] else targets):
                found.setdefault(PACK[top], depths[piles])
            can_return = len(piles[source]) > 1 and piles[source][-2] in FITS[top]
            for target in targets if can_return and len(waiting) < BASELINE_POSITIONS else ():
                after = list(piles)
                after[source], after[target] = piles[source][:-1], piles[target] + bytes([top])
                if (after := tuple(after)) not in depths:
                    depths[after] = depths[piles] + 1
                    waiting.append(after)
    return found


def ways(positions):
    asked = {(it, card): fetch(it, card) for it in positions for card in fetchable(it)}
    given_up = sum(it.obstacle == Obstacle.GAVE_UP for it in asked.values())
    pairs = [(asked[it, card].way, n) for it in positions for card, n in shortest_ways(it).items()]
    excesses = [len(way) - shortest for way, shortest in pairs if way is not None]
    return [
        ["ways found, of the breadth-first search's", f"{len(excesses)} of {len(pairs)}"],
        ["of those, as short", excesses.count(0)],
        ["searches given up", f"{given_up} of {len(asked)}"],
    ]


def verdict(position):
    return solve(position, positions=VERDICT_POSITIONS, shorten=False).verdict


def other_endings(position, card, is_home):
    """The positions after the card's move at the end of any way, the shortest ways first."""
    seen, waiting = {position}, [position]
    for here in waiting:
        for step in legal_steps(here):
            if step.is_final and step.card == card and isinstance(step.move, Home) == is_home:
                yield step.after
            if not step.is_final and step.after not in seen and len(seen) < OTHER_WAYS_POSITIONS:
                seen.add(step.after)
                waiting.append(step.after)


def losses(positions):
    """Only proved verdicts count, and few other ways are tried, so the last row is a floor."""
    fetches = lost = avoidable = 0
    for position in (it for it in positions if verdict(it) == "winnable"):
        for found in (fetch(position, card) for card in fetchable(position)):
            if not found.way:
                continue
            fetches, end = fetches + 1, replay(position, found.way)
            if all(verdict(end.play(move)) == "unwinnable" for move in found.last_moves):
                others = other_endings(position, found.card, isinstance(found.last_moves[0], Home))
                lost += 1
                avoidable += "winnable" in map(verdict, islice(others, OTHER_WAYS_TRIED))
    return [
        ["fetches in winnable positions after which the card's move loses", f"{lost} of {fetches}"],
        ["of those, where it would not after another way", avoidable],
    ]


def fetches_from(ahead):
    """The fetch that makes these steps up to the next one-way move, if one does. Dragging a wanted
    card to its foundation makes that move too. A card at a break needs a gesture more."""
    count = next((n for n, step in enumerate(ahead) if step.is_final), 0)
    position, last, line = ahead[0].before, ahead[count], [step.move for step in ahead]
    if count and last.card in fetchable(position):
        is_home = isinstance(last.move, Home)
        if fetch(position, last.card, FOUNDATION if is_home else None).way == tuple(line[:count]):
            yield Gesture(line[: count + is_home], has_one_pile=False)


def gestures(models, wins):
    rows = []
    for name in models:
        counts = {"with runs": [], "with runs and fetching": []}
        for line in islice((line for won, line in games(name) if won), wins):
            runs = [list(gestures_from(line[at:])) for at in range(len(line))]
            both = [[*offers, *fetches_from(line[at:])] for at, offers in enumerate(runs)]
            for column, offers in zip(counts.values(), (runs, both), strict=True):
                column.append(len(fewest(offers, lambda _: 1)) + FINISH)
        rows += [
            [f"median gestures in {wins} wins by `{name}`, {how}", f"{median(column):g}"]
            for how, column in counts.items()
        ]
    return rows


def site(positions):
    times = {"a card": [], "a card at a break, to each pile": []}
    with (
        tempfile.TemporaryDirectory() as folder,
        StaticHost(built_site()) as host,
        sync_playwright() as playwright,
        open_profile(playwright, folder) as window,
    ):
        page = Tab(window, host.url).page
        move = time_of_a_move(page)
        for position in positions:
            post(page, "new/text", text=str(position))
            cards = fetchable(position)
            at_break = [card for card in cards if card not in wanted_cards(position)][:1]
            plain = [{"card": str(card)} for card in cards]
            aimed = [{"card": str(card), "to": to} for card in at_break for to in "12345678"]
            for column, requests in zip(times.values(), (plain, aimed), strict=True):
                column += page.evaluate(TIME_FETCHES, requests)
    return [["a move with its save on the site, median", f"{move:.1f} ms"]] + [
        [f"fetching {what}, 95th percentile", f"{percentile(column, 95) / move:.1f} times that"]
        for what, column in times.items()
    ]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--positions", type=int, default=200)
    parser.add_argument("--models", nargs="+", default=["student-100", "fetch-1-slips-3"])
    parser.add_argument("--wins", type=int, default=20, help="for each model")
    options = parser.parse_args()
    positions = sample(options.positions)
    rows = []
    for name, measure in ("ways", ways), ("losses", losses), ("site", site):
        rows += measure(positions) if name in options.parts else []
    rows += gestures(options.models, options.wins) if "gestures" in options.parts else []
    print_table([f"over {len(positions)} positions", "result"], rows)


if __name__ == "__main__":
    main()
