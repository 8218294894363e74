"""The verdict on every move of a position."""

from functools import partial

from little_spider.rules import Position
from little_spider.rules.steps import legal_steps
from little_spider.solver.result import Verdict
from little_spider.solver.solving import DEFAULT_MEMORY, solve


def analyse(
    position: Position,
    seconds: float | None = None,
    *,
    positions: int | None = None,
    memory: int = DEFAULT_MEMORY,
) -> dict[str, Verdict]:
    """For each legal move's notation, whether the game can be won after it. The limits are those of
    `solve`, for each move, on one core."""
    search = partial(
        solve, seconds=seconds, positions=positions, jobs=1, memory=memory, shorten=False
    )
    own = search(position)
    options = legal_steps(position)
    if own.verdict == "unwinnable":
        return {str(step.move): own.verdict for step in options}
    finals = {
        step.move: own.verdict if step.move in own.moves[:1] else search(step.after).verdict
        for step in options
        if step.is_final
    }
    # A move that can be taken back keeps the position's verdict.
    kept: Verdict = "winnable" if "winnable" in finals.values() else own.verdict
    return {str(step.move): finals.get(step.move, kept) for step in options}
