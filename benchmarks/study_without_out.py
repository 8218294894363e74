"""What a study without --out costs, against one with --quick, in processor time."""

import argparse
from statistics import median

from benchmarks.measuring import print_table
from benchmarks.study_growth import seconds


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=500)
    parser.add_argument("--runs", type=int, default=3)
    args = parser.parse_args()
    options = "--deals", f"1-{args.deals}", "--jobs", 1
    seconds("--deals", 2, "--quick")  # so that no run has to compile
    runs = [(seconds(*options, "--quick"), seconds(*options)) for _ in range(args.runs)]
    quick, usual = map(median, zip(*runs, strict=True))
    rows = [
        ("--quick", f"{quick:.1f} s", "1.00"),
        ("none", f"{usual:.1f} s", f"{usual / quick:.2f}"),
    ]
    print_table(["option", "processor time", "ratio"], rows)


if __name__ == "__main__":
    main()
