"""How many of the deals that a player was given, or dealt, could have been won."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from little_spider.study.rows import LOST, ResultRow
from little_spider.study.subjects import Selection, Subject

FOLDER = "lost-games"  # within the players' study: the solver's study of the games that they lost


def lost_starts(games: Iterable[ResultRow]) -> Selection:
    """The starts of the lost games, each named with its set-up. A won game needs no search."""
    return Selection(others=frozenset(filter(None, map(_lost_start, games))))


def count_losses(
    games: Iterable[ResultRow], solved: Iterable[ResultRow]
) -> defaultdict[str, Counter[str]]:
    """For each player, the lost games by the verdict on their start."""
    verdicts = {row.subject: row.verdict for row in solved}
    losses = defaultdict[str, Counter[str]](Counter)
    for game in games:
        if game.verdict == LOST:
            start = _lost_start(game)
            verdict = verdicts[start] if start else "unknown"
            losses[game.subject.player][verdict] += 1
    return losses


def _lost_start(game: ResultRow) -> Subject | None:
    """None for a win, and for a game that ended before it was known how the player dealt."""
    if game.verdict != LOST or not game.has_start:
        return None
    if game.subject.board:
        return game.subject._replace(player="")
    set_up = game.set_up or game.settings.deal(game.subject).set_up
    return Subject(game.deal, f"{game.deal}{set_up or ''}")
