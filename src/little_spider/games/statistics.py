"""Statistics, worked out from the stored games each time, so that they cannot drift."""

from dataclasses import dataclass
from itertools import accumulate, groupby

from little_spider.games.store import Outcome
from little_spider.games.table import Table

TREND_POINTS = 100


@dataclass(frozen=True)
class Wins:
    """Records are set on numbered deals only, as a typed board may be one move from its end."""

    won: int
    best_seconds: float | None
    fewest_moves: int | None


@dataclass(frozen=True)
class TrendPoint:
    played: int
    at: float
    win_rate: float
    unaided_rate: float


@dataclass(frozen=True)
class Statistics:
    rules: str
    played: int
    won: int
    streak: int
    best_streak: int
    unaided: Wins
    helped: Wins
    trend: list[TrendPoint]


def statistics(table: Table, rules: str) -> Statistics:
    with table.store.saves(table.player) as saves:
        outcomes, seat = saves.outcomes(rules), saves.seat()
    # A game that is still on the table has been played, but not yet lost.
    in_play = (seat.game, seat.game_before_practice)
    settled = [game for game in outcomes if game.won or game.id not in in_play]
    wins = [game for game in outcomes if game.won]
    streaks = [len(list(run)) * won for won, run in groupby(game.won for game in settled)] or [0]
    return Statistics(
        rules,
        played=len(outcomes),
        won=len(wins),
        streak=streaks[-1],
        best_streak=max(streaks),
        unaided=_wins([game for game in wins if not game.helped]),
        helped=_wins([game for game in wins if game.helped]),
        trend=_trend(settled),
    )


def _wins(games: list[Outcome]) -> Wins:
    return Wins(
        len(games),
        best_seconds=min((game.seconds for game in games if game.numbered), default=None),
        fewest_moves=min((game.move_count for game in games if game.numbered), default=None),
    )


def _trend(games: list[Outcome]) -> list[TrendPoint]:
    won = list(accumulate(game.won for game in games))
    unaided = list(accumulate(game.won and not game.helped for game in games))
    points = min(len(games), TREND_POINTS)
    counts = (len(games) * point // points for point in range(1, points + 1))
    return [TrendPoint(n, games[n - 1].at, won[n - 1] / n, unaided[n - 1] / n) for n in counts]
