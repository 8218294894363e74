"""Checks stored wins with the plain rules, trusting neither the solver nor the file."""

from collections.abc import Iterable, Iterator

from little_spider.rules import IllegalMoveError, NotationError, replay
from little_spider.study.rows import Row


def false_wins(rows: Iterable[Row]) -> Iterator[tuple[int, str]]:
    """The deal and the reason, for each row that claims a win that its moves do not give."""
    for row in rows:
        if row.verdict != "winnable":
            continue
        try:
            if not replay(row.settings.start(row.deal), row.moves).is_won:
                yield row.deal, "The moves end before the game is won"
        except (IllegalMoveError, NotationError) as error:
            yield row.deal, str(error)
