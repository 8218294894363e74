"""Print the tables of docs/findings.md, and draw its plot, from the stored results."""

import csv
import gzip
from collections import defaultdict
from collections.abc import Iterable, Sequence
from math import sqrt
from statistics import fmean, variance
from typing import get_args

from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from lab.players.field import BOUNDS, FINDINGS, GAMES, RESULTS, TIPS_BOUND
from little_spider.solver import Verdict
from little_spider.study import read_rows, wilson_interval
from little_spider.study.interval import Z_95

Wins = dict[tuple[str, str], list[int]]  # for each game and player, 1 or 0 for each deal

TIPS = {
    "holding back, against always playing to a foundation at once": "hurries",
    "stacking in reverse, against not caring": "stacks anyhow",
    "keeping a closing card, against not knowing of it": "ignores closing card",
}


def solved() -> dict[str, list[Verdict]]:
    names = "open", "red-aces", "black-aces", "classic"
    dealt, red, black, classic = ([r.verdict for r in read_rows(FINDINGS / n)] for n in names)
    best_first: list[Verdict] = ["winnable", "unknown", "unwinnable"]
    chosen = [min(pair, key=best_first.index) for pair in zip(red, black, strict=True)]
    return {
        "open": dealt,
        "open, red aces": red,
        "open, black aces": black,
        "open, aces chosen": chosen,
        "classic": classic,
    }


def played() -> Wins:
    wins: Wins = defaultdict(list)
    with gzip.open(RESULTS, "rt", newline="") as file:
        for row in csv.DictReader(file):
            game, _ = row.pop("game"), row.pop("deal")
            for player, won in row.items():
                wins[game, player].append(int(won))
    return wins


def share(wins: Sequence[int]) -> str:
    low, high = wilson_interval(sum(wins), len(wins))
    return f"{fmean(wins):.1%} ({low * 100:.1f} to {high * 100:.1f})"


def gain(wins: Sequence[int], without: Sequence[int]) -> str:
    """The difference on the same deals, with its 95% interval."""
    gains = [100 * (one - other) for one, other in zip(wins, without, strict=True)]
    margin = Z_95 * sqrt(variance(gains) / len(gains))
    return f"{fmean(wins):.1%} against {fmean(without):.1%}: {fmean(gains):+.1f} ± {margin:.1f}"


def print_table(heading: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    for row in (heading, ["---"] * len(heading), *rows):
        print("| " + " | ".join(map(str, row)) + " |")
    print()


def verdict_row(game: str, verdicts: list[Verdict]) -> list[str]:
    won, lost, unknown = map(verdicts.count, get_args(Verdict))
    low, high = wilson_interval(won, len(verdicts), unknown)
    return [
        game,
        *(f"{n:,}" for n in (len(verdicts), won, lost, unknown)),
        f"{low:.1%} to {high:.1%}",
    ]


def draw(wins: Wins, verdicts: dict[str, list[Verdict]]) -> None:
    figure = Figure(figsize=(11, 4.4), layout="constrained")
    panels = figure.subplots(1, len(GAMES), sharey=True)
    for axes, game in zip(panels, GAMES, strict=True):
        deals = len(wins[game, "random"])
        ceiling = verdicts[game][:deals].count("winnable") / deals
        axes.axhline(ceiling, color="#444444", label="the solver")
        axes.axhline(0.5, color="#999999", linestyle=":", label="one half")
        for kind, colour in (("trained", "#2a7f62"), ("plain", "#d9922e")):
            counts = [sum(wins[game, f"{kind} {bound}"]) for bound in BOUNDS]
            low, high = zip(*(wilson_interval(count, deals) for count in counts), strict=True)
            axes.fill_between(BOUNDS, low, high, color=colour, alpha=0.2, linewidth=0)
            axes.plot(
                BOUNDS, [n / deals for n in counts], "o-", color=colour, label=f"{kind} model"
            )
        for place, name, marker in ((2, "random", "x"), (4, "greedy", "s")):
            axes.plot(place, fmean(wins[game, name]), marker, color="#c8553d", label=name)
        axes.set(title=game, xscale="log", xlabel="positions looked at before a move")
        axes.spines[["top", "right"]].set_visible(False)
    panels[0].set(ylabel="deals won", ylim=(-0.03, 0.85))
    panels[0].yaxis.set_major_formatter(PercentFormatter(1))
    figure.legend(*panels[0].get_legend_handles_labels(), loc="outside lower center", ncols=6)
    figure.savefig(FINDINGS / "players.png", dpi=100)


def main() -> None:
    verdicts, wins = solved(), played()
    print_table(
        ["game", "deals", "winnable", "unwinnable", "unknown", "share that can be won"],
        (verdict_row(*entry) for entry in verdicts.items()),
    )
    models = [f"{kind} {bound}" for kind in ("plain", "trained") for bound in BOUNDS]
    print_table(
        ["player", *GAMES],
        ([name, *(share(wins[g, name]) for g in GAMES)] for name in ("random", "greedy", *models)),
    )
    usual = f"plain {TIPS_BOUND}"
    print_table(
        ["tip", *GAMES],
        ([tip, *(gain(wins[g, usual], wins[g, p]) for g in GAMES)] for tip, p in TIPS.items()),
    )
    print_table(
        ["player", "aces chosen, against as dealt"],
        (
            [name, gain(wins["open, aces chosen", name], wins["open", name])]
            for name in (usual, f"trained {BOUNDS[-1]}")
        ),
    )
    draw(wins, verdicts)


if __name__ == "__main__":
    main()
