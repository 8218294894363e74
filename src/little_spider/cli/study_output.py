"""A study's summary, as text or as JSON."""

import json
from collections.abc import Callable, Iterator
from typing import Any, get_args

from little_spider.cli.errors import CommandError
from little_spider.solver import Verdict
from little_spider.study import ResultRow, Summary, paired_interval, summarise
from little_spider.study.rows import WON
from little_spider.study.summary import compare

Rows = Callable[[], Iterator[ResultRow]]


def show(title: str, summary: Summary, rows: Rows, players: list[str], *, as_json: bool) -> None:
    """Without `players`, it is about the solver or else all the players that the rows have."""
    players = players or sorted(summary.players)
    figures, lines = _of_players(rows, players) if players else _of_solver(summary)
    print(json.dumps(figures) if as_json else "\n".join([title, *lines]))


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


def _of_players(rows: Rows, players: list[str]) -> tuple[dict[str, Any], list[str]]:
    each, lines = {}, []
    for player in players:
        summary = summarise(row for row in rows() if row.subject.player == player)
        if not summary.deals:
            raise CommandError(f"There are no stored games of {player}")
        won, (low, high) = summary.verdicts[WON], summary.interval
        each[player] = {"deals": summary.deals, "won": won, "interval": summary.interval}
        lines.append(f"{player} won {won:,} of {summary.deals:,}: {won / summary.deals:.1%}")
        lines.append(
            f"  It wins between {low:.1%} and {high:.1%} of all deals, with 95% confidence."
        )
        lines += [f"  {count:9,} lost: {cause}" for cause, count in summary.causes.most_common()]
    if len(players) != 2:
        return each[players[0]] if len(players) == 1 else {"players": each}, lines
    first, second = players
    pairs = compare(rows(), first, second)
    ahead, behind, deals = pairs[True, False], pairs[False, True], pairs.total()
    if not deals:
        return {"players": each}, [*lines, "They played no deal in common."]
    lead, (low, high) = (ahead - behind) / deals, paired_interval(ahead, behind, deals)
    lines.append(f"On the same {deals:,} deals, {first} less {second} is {100 * lead:+.1f} points.")
    lines.append(
        f"  The difference is between {100 * low:+.1f} and {100 * high:+.1f}, with 95% confidence."
    )
    difference = {"difference": lead, "difference_interval": (low, high)}
    return {**each[first], "against": {"player": second, **each[second]}, **difference}, lines
