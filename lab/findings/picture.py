"""The picture of what looking ahead and a second chance are worth."""

from pathlib import Path

from matplotlib import colormaps
from matplotlib.figure import Figure
from matplotlib.ticker import NullLocator, PercentFormatter

from lab.findings.experiments import LOOKS, SLIPS
from lab.findings.tables import Kept, one_half, student, wins
from little_spider.study import wilson_interval


def draw(kept: Kept, path: Path) -> None:
    figure = Figure(figsize=(8.5, 5), layout="constrained")
    axes = figure.subplots()
    deals = student(kept, LOOKS[0], 0)
    winnable = len(wins(kept["careful"], deals)) / len(deals)
    for words, share, style in (("perfect play", winnable, ":"), ("one half", 0.5, "-")):
        axes.axhline(share, color="#444444", linestyle=style, linewidth=1)
        axes.text(LOOKS[0], share + 0.008, words, color="#444444")
    for rank, slips in enumerate(reversed(SLIPS)):
        colour = colormaps["viridis"](0.85 * rank / (len(SLIPS) - 1))
        won = [len(wins(student(kept, positions, slips))) for positions in LOOKS]
        low, high = zip(*(wilson_interval(count, len(deals)) for count in won), strict=True)
        axes.fill_between(LOOKS, low, high, color=colour, alpha=0.13, linewidth=0)
        shares = [count / len(deals) for count in won]
        axes.plot(LOOKS, shares, ".-", color=colour, label=str(slips or "none"))
        if half := one_half(kept, slips):
            axes.plot(half, 0.5, "o", color=colour, markerfacecolor="white", markeredgewidth=2)
    axes.set(xscale="log", xlabel="positions looked at before a move", ylim=(0, 0.8))
    axes.set(ylabel="careful deals won, with 95% intervals")
    axes.set_title("What looking ahead and a second chance are worth to the student model")
    axes.set_xticks(LOOKS, [f"{positions:,}" for positions in LOOKS])
    axes.xaxis.set_minor_locator(NullLocator())
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(title="slips allowed", loc="lower right", frameon=False)
    figure.savefig(path, dpi=110)
