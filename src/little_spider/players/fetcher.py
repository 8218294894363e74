"""How the `fetch` model chooses: by the principles, among the moves that the table offers."""

from collections.abc import Iterator
from math import inf

from little_spider.rules import Position, has_no_closing_card
from little_spider.rules.steps import Step, legal_steps, steps
from little_spider.strategy.fetching import fetch, fetchable
from little_spider.strategy.principles import score


def offered_lines(position: Position) -> Iterator[list[Step]]:
    """Each one-way move that can be made at once or after a fetch, with the steps that lead to it.
    Those that give up the last closing card are left out."""
    lines = [[step] for step in legal_steps(position)]
    for card in fetchable(position):
        found = fetch(position, card)
        lines += (list(steps(position, (*(found.way or ()), last))) for last in found.last_moves)
    return (it for it in lines if it[-1].is_final and not has_no_closing_card(it[-1].after))


def prospects(position: Position, depth: int) -> float:
    """The best score after so many more one-way moves. Less is better."""
    if position.is_won:
        return -inf
    if not depth:
        return score(position)
    return min((prospects(it[-1].after, depth - 1) for it in offered_lines(position)), default=inf)
