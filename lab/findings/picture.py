"""The picture of what skill is worth."""

from pathlib import Path

from matplotlib.figure import Figure
from matplotlib.ticker import NullLocator, PercentFormatter

from lab.findings.experiments import BOUNDS
from lab.findings.tables import Kept, wins
from little_spider.study import wilson_interval

_MODELS = {"trained": ("long experience", "#2a7f62"), "plain": ("rules of thumb", "#b8701a")}


def draw(kept: Kept, path: Path) -> None:
    figure = Figure(figsize=(8.5, 4.8), layout="constrained")
    axes = figure.subplots()

    def label(words: str, share: float, colour: str) -> None:
        place = {"xycoords": ("axes fraction", "data"), "textcoords": "offset points"}
        axes.annotate(words, (1, share), (6, 0), va="center", color=colour, **place)  # type: ignore[arg-type]

    careful, plain = (len(wins(kept[game])) / len(kept[game]) for game in ("careful", "plain"))
    for words, share, style in (
        (f"perfect play: {careful:.0%}", careful, "-"),
        ("one half", 0.5, ":"),
        (f"perfect play after\na plain deal: {plain:.0%}", plain, "--"),
    ):
        axes.axhline(share, color="#555555", linestyle=style, linewidth=1)
        label(words, share, "#444444")
    for kind, (words, colour) in _MODELS.items():
        games = [kept[f"careful-{kind}-{bound}"] for bound in BOUNDS[kind]]
        counts = [(len(wins(results)), len(results)) for results in games]
        low, high = zip(*(wilson_interval(*count) for count in counts), strict=True)
        shares = [won / deals for won, deals in counts]
        axes.fill_between(BOUNDS[kind], low, high, color=colour, alpha=0.2, linewidth=0)
        axes.plot(BOUNDS[kind], shares, "o-", color=colour, label=f"{words} ({kind} model)")
    axes.set(xscale="log", xlabel="positions looked at before a move", ylabel="deals won")
    axes.set(ylim=(0, 0.8), title="What skill is worth, after a careful deal")
    ticks = sorted(set[int]().union(*BOUNDS.values()))
    axes.set_xticks(ticks, [f"{bound:,}" for bound in ticks])
    axes.xaxis.set_minor_locator(NullLocator())
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(loc="upper left", ncols=2, frameon=False)
    figure.savefig(path, dpi=110)
