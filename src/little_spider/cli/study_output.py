"""A study's summary, as text or as JSON."""

import json
from collections import Counter
from collections.abc import Mapping
from typing import Any, NamedTuple, Self, get_args

from little_spider.cli.errors import CommandError
from little_spider.solver import Verdict
from little_spider.study import (
    StudySettings,
    Subject,
    Summary,
    Tally,
    paired_interval,
    wilson_interval,
)
from little_spider.study.rows import WON

Losses = Mapping[str, Counter[str]]  # each player's, by the verdict on the game's start


class Heading(NamedTuple):
    """What the results are of. `dealer` is None where no dealer had a choice to make."""

    title: str
    dealer: str | None

    @classmethod
    def of(cls, deals: str, settings: StudySettings, first: Subject, tally: Tally) -> Self:
        named = sum(summary.named for summary in tally.each.values())
        if named == sum(summary.deals for summary in tally.each.values()):
            return cls(f"{deals}, {settings.rules} rules with the set-ups in their names", None)
        title = f"{deals}, {settings.game(first).removesuffix(', for players')}"
        return cls(title + " where no set-up is named" * bool(named), settings.dealer_name(first))


def show(
    heading: Heading, tally: Tally, players: list[str], losses: Losses | None, *, as_json: bool
) -> None:
    """Without `players`, it is about the solver or else all the players that the tally has."""
    players = players or sorted(filter(None, tally.each))
    figures, lines = _of_players(tally, players, losses) if players else _of_solver(tally.each[""])
    figures["dealer"] = heading.dealer
    print(json.dumps(figures) if as_json else "\n".join([heading.title, *lines]))


def _of_solver(summary: Summary) -> tuple[dict[str, Any], list[str]]:
    counts = {verdict: summary.verdicts[verdict] for verdict in get_args(Verdict)}
    lines = [
        f"  {name:10} {count:9,} {count / summary.deals:7.1%}" for name, count in counts.items()
    ]
    low, high = summary.interval
    lines.append(f"Between {low:.1%} and {high:.1%} of all deals can be won, with 95% confidence.")
    if counts["unknown"]:
        lines.append("The lower end counts the unknown deals as lost, and the upper end as won.")
    lines.append(f"The search took {summary.seconds / summary.deals:.3g} s for each deal.")
    return {"deals": summary.deals, **counts, "interval": summary.interval}, lines


def _of_player(player: str, summary: Summary) -> tuple[dict[str, Any], list[str]]:
    if not summary.deals:
        raise CommandError(f"There are no stored games of {player}")
    deals, won, (low, high) = summary.deals, summary.verdicts[WON], summary.interval
    lines = [
        f"{player} won {won:,} of {deals:,}: {won / deals:.1%}",
        f"  It wins between {low:.1%} and {high:.1%} of all deals, with 95% confidence.",
        *(f"  {count:9,} lost: {cause}" for cause, count in summary.causes.most_common()),
    ]
    figures = {"deals": deals, "won": won, "interval": (low, high), "faults": summary.faults}
    if most := max(summary.wins_by_slips, default=0):
        figures["wins_by_slips"] = counts = [summary.wins_by_slips[n] for n in range(most + 1)]
        lines.append(f"  Wins with 0 to {most} slips, in turn: {', '.join(map(str, counts))}.")
    if first := summary.first_fault:
        lines.append(
            f"  Games that ended in a fault of the player's: {summary.faults:,}. "
            f"The first is {first.subject}: {first.reason}"
        )
    return figures, lines


def _of_winnable(won: int, losses: Counter[str]) -> tuple[dict[str, Any], list[str]]:
    """The lower end takes every unknown deal as winnable, and the upper end none."""
    known, unknown = won + losses["winnable"], losses["unknown"]
    low, high = wilson_interval(won, known + unknown)[0], wilson_interval(won, known)[1]
    share = f": {won / known:.1%}" if known else ""
    lines = [
        f"  Of the deals that were winnable as dealt, it won {won:,} of {known:,}{share}",
        f"  It wins between {low:.1%} and {high:.1%} of winnable deals, with 95% confidence.",
    ]
    if unknown:
        lines.append(f"  The lower end counts {unknown:,} undecided of its losses as winnable.")
    return {"deals": known, "won": won, "unknown": unknown, "interval": (low, high)}, lines


def _of_players(
    tally: Tally, players: list[str], losses: Losses | None
) -> tuple[dict[str, Any], list[str]]:
    each, lines = {}, []
    for player in players:
        each[player], said = _of_player(player, tally.each[player])
        lines += said
        if losses is not None:
            each[player]["winnable"], said = _of_winnable(each[player]["won"], losses[player])
            lines += said
    if len(players) != 2:
        return each[players[0]] if len(players) == 1 else {"players": each}, lines
    first, second = players
    ahead, behind = (tally.pairs[frozenset([player])] for player in players)
    deals = tally.pairs.total()
    if not deals:
        return {"players": each}, [*lines, "They played no deal in common."]
    lead, (low, high) = (ahead - behind) / deals, paired_interval(ahead, behind, deals)
    lines.append(f"On the same {deals:,} deals, {first} less {second} is {100 * lead:+.1f} points.")
    lines.append(
        f"  The difference is between {100 * low:+.1f} and {100 * high:+.1f}, with 95% confidence."
    )
    if count := tally.dealt_differently:
        lines.append(
            f"  They dealt {count:,} of these differently, so this compares their dealing as well "
            "as their play. With --dealer careful, both get the same boards."
        )
    compared = {"difference": lead, "difference_interval": (low, high), "dealt_differently": count}
    return {**each[first], "against": {"player": second, **each[second]}, **compared}, lines
