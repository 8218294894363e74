"""Kills the server during play, again and again, and counts the moves that are lost."""

import argparse
import tempfile

from benchmarks.measuring import print_table
from tests.crashing import crash_rounds


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=100)
    with tempfile.TemporaryDirectory() as folder:
        rounds = list(crash_rounds(folder, parser.parse_args().rounds))
    lost = sum(max(0, acknowledged - stored) for acknowledged, stored in rounds)
    unanswered = sum(stored > acknowledged for acknowledged, stored in rounds)
    print_table(
        ["kills", "moves played", "killed between save and answer", "moves lost"],
        [[len(rounds), rounds[-1].stored, unanswered, lost]],
    )
    raise SystemExit(bool(lost))


if __name__ == "__main__":
    main()
