"""The tables of docs/findings.md, in Markdown."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from lab.findings.experiments import (
    BEST_MODEL,
    BY_SKILL,
    DEAD,
    HABITS,
    MILLION,
    USUAL_MODEL,
    VARIANTS,
    Results,
)
from lab.findings.set_ups import ceiling
from little_spider.study import paired_interval, wilson_interval
from little_spider.study.rows import WON

Kept = Mapping[str, Results]

_GAMES = {
    "careful": "open rules, careful dealer",
    "plain": "open rules, plain dealer",
    "classic": "classic rules",
}
_SET_UPS = {
    "plain": "none: the plain dealer",
    "order-only": "the order alone",
    "colour-only": "the colour alone",
    "careful": "both: the careful dealer",
    "weighing": "both, weighing every card seen",
    "best-of-48": "the best of all 48, with hindsight",
}
_HABITS = (
    "holding cards back, against playing them home at once",
    "stacking in reverse, against not caring",
    "keeping a closing card in play, against not knowing of it",
)


def tables(kept: Kept) -> list[str]:
    makers = _games, _models, _set_ups, _dealers, _habits, _variants, _verdicts
    return [make(kept) for make in makers]


def wins(results: Results, among: Iterable[int] | None = None) -> set[int]:
    return {n for n in (results if among is None else among) if results[n] in ("winnable", WON)}


def share(results: Results) -> str:
    """With half the width of its interval, in points."""
    won = len(wins(results))
    low, high = wilson_interval(won, len(results))
    return f"{won / len(results):.1%} ± {50 * (high - low):.1f}"


def gain(results: Results, without: Results, digits: int = 1) -> str:
    """The difference in points on the deals that both have, with half the width of its interval."""
    deals = results.keys() & without.keys()
    first, second = wins(results, deals), wins(without, deals)
    low, high = paired_interval(len(first - second), len(second - first), len(deals))
    lead = 100 * (len(first) - len(second)) / len(deals)
    return f"{lead:+.{digits}f} ± {50 * (high - low):.{digits}f}".replace("-", "\N{MINUS SIGN}")


def _games(kept: Kept) -> str:
    def of_winnable(game: str) -> str:
        if not (played := kept.get(f"{game}-{BEST_MODEL}")):
            return ""
        winnable = wins(kept[game], played)
        return share({number: played[number] for number in winnable}) if winnable else ""

    return _table(
        ["game", "deals that can be won", "of those, the best model wins"],
        ([name, share(_largest(kept, game)), of_winnable(game)] for game, name in _GAMES.items()),
    )


def _models(kept: Kept) -> str:
    games = "careful", "classic"
    return _table(
        ["model", *map(_GAMES.__getitem__, games)],
        ([f"`{model}`", *(_of_model(kept, game, model) for game in games)] for model in BY_SKILL),
    )


def _set_ups(kept: Kept) -> str:
    deals = kept["best-of-48"].keys()
    same = {name: {n: kept[name][n] for n in deals} for name in _SET_UPS}
    rows = [
        [words, share(same[name]), gain(same[name], same["plain"]) if name != "plain" else ""]
        for name, words in _SET_UPS.items()
    ]
    heading = f"choices made with care, on {len(deals):,} deals", "can be won", "gain in points"
    return _table(heading, [*rows, ["the ceiling, exactly", f"{float(ceiling()):.1%}", ""]])


def _dealers(kept: Kept) -> str:
    careful, deals = kept["careful"], kept["best-of-48"].keys()
    usual, rows = wins(careful, deals), []
    for name in ("weighing", "best-of-48"):
        won = wins(kept[name], deals)
        more, fewer = f"{len(won - usual):,}", f"{len(usual - won):,}"
        rows.append([_SET_UPS[name], more, fewer, gain(kept[name], careful, digits=2)])
    return _table(["against the careful dealer", "deals gained", "deals lost", "points"], rows)


def _habits(kept: Kept) -> str:
    usual = f"careful-{USUAL_MODEL}"
    return _table(
        ["habit", "wins without it", "gain in points"],
        (
            [words, share(kept[f"{usual}-{habit}"]), gain(kept[usual], kept[f"{usual}-{habit}"])]
            for habit, words in zip(HABITS, _HABITS, strict=True)
        ),
    )


def _variants(kept: Kept) -> str:
    rows = []
    for rules, game in VARIANTS.items():
        undecided = Counter(kept[rules].values())["unknown"] / len(kept[rules])
        change = gain(kept[rules], kept[game])
        rows.append([f"`{rules}`", share(kept[rules]), change, f"{undecided:.1%}"])
    return _table(["rules", "can be won", "change in points", "undecided"], rows)


def _verdicts(kept: Kept) -> str:
    rows = []
    for game, name in _GAMES.items():
        count = Counter(_largest(kept, game).values())
        deals = count.total()
        counts = deals, *(count[it] for it in ("winnable", DEAD, "unwinnable", "unknown"))
        low, high = wilson_interval(count["winnable"], deals)
        errors = f"± {50 * (high - low):.2f}", f"{count['unknown'] / deals:.4%}"
        rows.append([name, *(f"{n:,}" for n in counts), *errors])
    heading = "game", "deals", "winnable", "no closing card", "lost by search", "undecided"
    return _table([*heading, "sampling error", "undecided share"], rows)


def _largest(kept: Kept, game: str) -> Results:
    return kept[MILLION if game == "careful" and MILLION in kept else game]


def _of_model(kept: Kept, game: str, model: str) -> str:
    return share(results) if (results := kept.get(f"{game}-{model}")) else ""


def _table(heading: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = heading, ["---"] * len(heading), *rows
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)
