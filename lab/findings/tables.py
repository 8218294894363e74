"""The tables of docs/findings.md, in Markdown."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise

from lab.findings.experiments import (
    BEST_MODEL,
    BOUNDS,
    DEAD,
    HABITS,
    LOOKS,
    MILLION,
    SLIPS,
    STUDENTS,
    USUAL_MODEL,
    VARIANTS,
    Results,
)
from lab.findings.set_ups import ceiling
from little_spider.study import paired_interval, wilson_interval
from little_spider.study.rows import LOST, WON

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
    makers = _games, _students, _models, _set_ups, _habits, _variants, _verdicts
    return [make(kept) for make in makers]


def wins(results: Results, among: Iterable[int] | None = None) -> set[int]:
    return {n for n in (results if among is None else among) if results[n] in ("winnable", WON)}


def share(results: Results) -> str:
    """With half the width of its interval, in points."""
    won = len(wins(results))
    low, high = wilson_interval(won, len(results))
    return f"{won / len(results):.1%} ±{50 * (high - low):.1f}"


def gain(results: Results, without: Results) -> str:
    """The difference in points on the deals that both have, with half the width of its interval."""
    deals = results.keys() & without.keys()
    first, second = wins(results, deals), wins(without, deals)
    low, high = paired_interval(len(first - second), len(second - first), len(deals))
    lead = 100 * (len(first) - len(second)) / len(deals)
    return f"{lead:+.1f} ±{50 * (high - low):.1f}".replace("-", "\N{MINUS SIGN}")


def student(kept: Kept, positions: int, slips: int) -> Results:
    """The student's games, as they go if it is let off so many slips."""
    games = kept[f"careful-{STUDENTS[positions]}"]
    wins = WON, *map(str, range(1, slips + 1))
    return {number: WON if result in wins else LOST for number, result in games.items()}


def one_half(kept: Kept, slips: int) -> float | None:
    """The positions at which the student first wins half, interpolated on a logarithmic scale."""
    games = {positions: student(kept, positions, slips) for positions in LOOKS}
    shares = [(positions, len(wins(it)) / len(it)) for positions, it in games.items()]
    for (fewer, low), (more, high) in pairwise(shares):
        if low < 0.5 <= high:
            return float(fewer * (more / fewer) ** ((0.5 - low) / (high - low)))
    return None


def _students(kept: Kept) -> str:
    rows = [
        [f"{positions:,}", *(share(student(kept, positions, slips)) for slips in SLIPS)]
        for positions in LOOKS
    ]
    halves = (one_half(kept, slips) for slips in SLIPS)
    rows.append(
        [
            "**positions for half**",
            *(f"**{float(f'{it:.2g}'):,.0f}**" if it else "" for it in halves),
        ]
    )
    return _table(["positions", "no slip", "1 slip", *map(str, SLIPS[2:])], rows)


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
    columns = ("careful", "plain"), ("careful", "trained"), ("classic", "trained")
    return _table(
        ["positions", "`plain`", "`trained`", "`trained`, classic rules"],
        (
            [
                f"{positions:,}",
                *(_of_model(kept, game, f"{kind}-{positions}") for game, kind in columns),
            ]
            for positions in BOUNDS["trained"]
        ),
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
        change = gain(kept[rules], kept[game])
        rows.append([f"`{rules}`", share(kept[rules]), change])
    return _table(["rules", "can be won", "change in points"], rows)


def _verdicts(kept: Kept) -> str:
    rows = []
    for game, name in _GAMES.items():
        count = Counter(_largest(kept, game).values())
        deals = count.total()
        counts = deals, *(count[it] for it in ("winnable", DEAD, "unwinnable", "unknown"))
        rows.append([name, *(f"{n:,}" for n in counts)])
    heading = "game", "deals", "winnable", "no closing card", "lost by search", "undecided"
    return _table(heading, rows)


def _largest(kept: Kept, game: str) -> Results:
    return kept[MILLION if game == "careful" and MILLION in kept else game]


def _of_model(kept: Kept, game: str, model: str) -> str:
    return share(results) if (results := kept.get(f"{game}-{model}")) else ""


def _table(heading: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = heading, *rows
    first, *rest = (f"| {' | '.join(cells)} |" for cells in lines)
    return "\n".join([first, "|---" * len(heading) + "|", *rest])
