"""How long a move and a hint take, and what a table costs when idle and after many games."""

import argparse
import itertools
import tempfile
import threading
import time
from contextlib import contextmanager
from statistics import median

import psutil

from benchmarks.measuring import milliseconds, print_table
from little_spider.content import catalogue
from little_spider.games.text import VERSION
from little_spider.notation.sorting import TITLE
from tests.playing import STUBBORN_DEAL, catalogued, to_and_fro
from tests.serving import Server

# Keeps one player within a shared server's rate limit.
PAUSE = 0.025


@contextmanager
def serving(*options):
    with tempfile.TemporaryDirectory() as folder, Server(folder, *options) as server:
        yield server


def mover(server, played):
    """Times one more move each time that it is called, in a game that is this far along."""
    player, moves = server.player(), to_and_fro(10_000)
    player.do("new/text", text=f"{TITLE} {VERSION}\nDeal: 1\nMoves: {' '.join(moves[:played])}")

    def move():
        took = milliseconds(player.move, moves[played])
        # Taking it back by another move would lengthen the game, and redoing it would save less.
        player.do("table/undo")
        player.do("table/restart")
        player.do("table/undo")
        return took

    return move


def long_and_short_games(samples):
    with serving() as first, serving() as second:
        browser = first.player().client
        timers = [
            lambda: milliseconds(browser.get, "/static/manifest.webmanifest"),
            mover(first, 19),
            mover(second, 1999),
        ]
        rounds = [[timer() for timer in timers] for _ in range(samples)]
    file, short, long = map(median, zip(*rounds, strict=True))
    yield "a small file, for comparison", f"{file:.2f} ms", ""
    yield "move 20, with its save", f"{short:.2f} ms", f"{short / file:.2f} x the file"
    yield "move 2,000", f"{long:.2f} ms", f"{long / short:.2f} x move 20"


def hints():
    number, _ = catalogued(grade="hard")
    with serving() as server:
        player, hint_times, move_times = server.player(), [], []
        wake_solver(player)
        player.deal(number)
        while player.table["status"] == "playing":
            began = time.perf_counter()
            move = player.ask("hint")["move"]["move"]
            hint_times.append((time.perf_counter() - began) * 1000)
            move_times.append(milliseconds(player.move, move))
    hint = median(hint_times)
    yield "a hint on a known line", f"{hint:.2f} ms", f"{hint / median(move_times):.2f} x a move"


def thinking_and_idle(samples):
    with serving("--host", "127.0.0.1") as server:
        process, asker, move = (
            psutil.Process(server.process.pid),
            server.player(),
            mover(server, 19),
        )
        wake_solver(asker)
        (solver,) = process.children()

        def paced():
            return median(time.sleep(4 * PAUSE) or move() for _ in range(samples))

        def keep_asking():
            while not done.is_set():
                asker.deal(STUBBORN_DEAL)
                asker.ask("verdict")
                time.sleep(PAUSE)

        quiet, done = paced(), threading.Event()
        asking = threading.Thread(target=keep_asking)
        asking.start()
        solver.cpu_percent()
        busy, share = paced(), solver.cpu_percent()
        done.set()
        asking.join()
        process.cpu_percent(), solver.cpu_percent()
        time.sleep(5)
        idle = process.cpu_percent() + solver.cpu_percent()
    name = f"a move while the solver uses {share:.0f}% of a core"
    yield name, f"{busy:.2f} ms", f"{busy / quiet:.2f} x when quiet"
    yield "an idle table and its solver", f"{idle:.1f}% of a core", ""


def memory(games):
    with serving() as server:
        player, process, sizes = server.player(), psutil.Process(server.process.pid), []
        for number, entry in itertools.islice(catalogue("open").items(), games):
            player.deal(number)
            player.move(*entry.solution[:30])
            player.ask("hint")
            player.move(player.table["moves"][-1]["move"])
            player.ask("verdict")
            sizes.append(sum(p.memory_info().rss for p in (process, *process.children())) / 2**20)
    early, late = median(sizes[games // 10 : games // 5]), median(sizes[-games // 10 :])
    name = f"memory with the solver's, after {games} games"
    yield name, f"{late:.0f} MiB", f"{late / early:.2f} x after {games // 5}"


def wake_solver(player):
    """Compiling is not what is measured."""
    player.deal(10**9, rules="classic")
    player.ask("verdict")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--samples", type=int, default=200)
    parser.add_argument("--games", type=int, default=100)
    args = parser.parse_args()
    rows = itertools.chain(
        long_and_short_games(args.samples),
        hints(),
        thinking_and_idle(args.samples // 3),
        memory(args.games),
    )
    print_table(["what", "median", "ratio"], rows)


if __name__ == "__main__":
    main()
