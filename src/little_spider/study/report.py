"""Draws a study: the share of deals decided against effort, and the lengths of winning lines."""

from collections import Counter
from itertools import accumulate
from pathlib import Path

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import EngFormatter, MaxNLocator, PercentFormatter

from little_spider.study.summary import Summary

_COLOURS = {"winnable": "#2a7f62", "unwinnable": "#c8553d", "unknown": "#e4e4e4"}
_MOVES_PER_BAR = 5


def draw_report(summary: Summary, title: str, path: Path) -> None:
    figure = Figure(figsize=(11, 4.8), layout="constrained")
    low, high = summary.interval
    figure.suptitle(f"{title}: {low:.1%} to {high:.1%} can be won (95% interval)", weight="bold")
    effort, lengths = figure.subplots(1, 2)
    _draw_effort(effort, summary)
    _draw_lengths(lengths, summary.lengths)
    for axes in (effort, lengths):
        axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(path, dpi=110)


def _draw_effort(axes: Axes, summary: Summary) -> None:
    steps = sorted({effort for _, effort in summary.efforts})
    steps = [steps[0] / 2, *steps, steps[-1] * 1.2]
    won, lost = (
        list(accumulate(summary.efforts[verdict, step] / summary.deals for step in steps))
        for verdict in ("winnable", "unwinnable")
    )
    unknown = [1 - sum(shares) for shares in zip(won, lost, strict=True)]
    axes.stackplot(
        steps, won, lost, unknown, labels=_COLOURS, colors=_COLOURS.values(), step="post"
    )
    axes.set(title="Deals decided", xlabel="positions searched for each deal", xscale="log")
    axes.set(xlim=(steps[0], steps[-1]), ylim=(0, 1))
    axes.xaxis.set_major_formatter(EngFormatter(sep=""))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.legend(loc="upper center", bbox_to_anchor=(0.5, -0.14), ncols=3, frameon=False)


def _draw_lengths(axes: Axes, lengths: Counter[int]) -> None:
    axes.set(title="Winning lines", xlabel="moves", ylabel="deals")
    if not lengths:
        axes.set(xticks=[], yticks=[])
        axes.text(0.5, 0.5, "No deal was won", ha="center", transform=axes.transAxes)
        return
    first = min(lengths) // _MOVES_PER_BAR * _MOVES_PER_BAR
    bins = list(range(first, max(lengths) + _MOVES_PER_BAR + 1, _MOVES_PER_BAR))
    counts = list(lengths.values())
    axes.hist(list(lengths), bins, weights=counts, color=_COLOURS["winnable"], edgecolor="white")
    axes.yaxis.set_major_locator(MaxNLocator(integer=True))
