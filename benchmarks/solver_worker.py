"""Solves boards for `benchmarks.solver` as the baseline does, with whichever version of the package
is on the path: board text in, and a line of JSON out.

    python -P benchmarks/solver_worker.py SECONDS quick|short [POSITIONS]

With "short", an answer's `lines` has the time at which each line was found, and its length. Neither
version tells that, so this reaches inside them.
"""

import ctypes
import json
import sys
import time

import little_spider as ls
from little_spider import solver

found = []


def note(length):
    if not found or length < found[-1][1]:
        found.append((time.perf_counter(), length))


def prepare(is_quick):
    from little_spider.solver import engine, layout

    try:
        from little_spider.solver.problem import MESSAGE_BYTES, Readout
    except ImportError:  # The release has other names for them.
        from little_spider.solver.task import MESSAGE_BYTES
        from little_spider.solver.task import Answer as Readout

    def watched(step):
        def run(state, *addresses):
            needed = step(state, *addresses)
            answer = Readout.read(ctypes.string_at(state, MESSAGE_BYTES))
            if answer.outcome == layout.WON:
                note(len(answer.line))
            return needed

        return run

    if not is_quick:
        engine._loaded = {name: (watched(s), owner) for name, (s, owner) in engine._loaded.items()}
    return {"shorten": not is_quick}


def boards():
    """Each ends with an empty line."""
    while text := "".join(iter(lambda: sys.stdin.readline().lstrip("\n"), "")):
        yield ls.parse_board(text)


def main():
    seconds, is_quick = float(sys.argv[1]), sys.argv[2] == "quick"
    solver.warm_up()
    options = prepare(is_quick) | {"positions": int(sys.argv[3]) if sys.argv[3:] else None}
    for position in boards():
        found.clear()
        began = time.perf_counter()
        result = ls.solve(position, seconds, jobs=1, **options)
        answer = {
            "verdict": result.verdict,
            "moves": list(map(str, result.moves)),
            "positions": result.positions,
            "seconds": time.perf_counter() - began,
            "lines": [(when - began, length) for when, length in found],
        }
        print(json.dumps(answer), flush=True)


if __name__ == "__main__":
    main()
