"""Statistics, worked out from the stored games each time, so that they cannot drift."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import accumulate, groupby

from little_spider.content import GRADES
from little_spider.games.record import FREE_PLAY
from little_spider.games.saved import GameResult
from little_spider.rules import DEALERS, rule_set
from little_spider.rules.dealers import BY_HAND, PLAIN

TREND_POINTS = 100
CHOSEN = "chosen"  # in place of a dealer, where the set-up came with the deal's name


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
class SlipsPoint:
    at: float
    slips: int
    is_short: bool


@dataclass(frozen=True)
class ShortGames:
    finished: int
    won: int
    flawless: int


@dataclass(frozen=True)
class Group:
    name: str
    played: int
    finished: int
    won: int
    unaided: int


@dataclass(frozen=True)
class Statistics:
    """A game in progress is `played` but not `finished`, and counts for no rate or streak. The
    ladder and the short daily games count only in `short` and `slips`."""

    rules: str
    played: int
    finished: int
    won: int
    flawless: int
    streak: int
    best_streak: int
    unaided: Wins
    helped: Wins
    trend: list[TrendPoint]
    by_grade: list[Group]
    by_dealer: list[Group]
    short: ShortGames
    slips: list[SlipsPoint]


def statistics(results: list[GameResult], rules: str) -> Statistics:
    games = [game for game in results if game.activity == FREE_PLAY]
    short = [game for game in results if game.activity != FREE_PLAY and game.at is not None]
    settled = [game for game in games if game.at is not None]
    wins = [game for game in games if game.won]
    kinds = [_kind(game) for game in games]
    dealers = (*DEALERS, BY_HAND, CHOSEN) if rule_set(rules).lets_player_choose_aces else ()
    runs = groupby(game.won for game in settled)
    streaks = [len(list(run)) if won else 0 for won, run in runs] or [0]
    return Statistics(
        rules,
        played=len(games),
        finished=len(settled),
        won=len(wins),
        flawless=sum(game.is_flawless for game in wins),
        streak=streaks[-1],
        best_streak=max(streaks),
        unaided=_wins([game for game in wins if not game.helped]),
        helped=_wins([game for game in wins if game.helped]),
        trend=_trend(settled),
        by_grade=_groups(GRADES, games, kinds),
        by_dealer=_groups(dealers, games, kinds),
        short=ShortGames(
            len(short), sum(it.won for it in short), sum(it.is_flawless for it in short)
        ),
        slips=_slips(results),
    )


def _slips(games: list[GameResult]) -> list[SlipsPoint]:
    """A win with hints is left out, since following them makes no slips."""
    points = [
        SlipsPoint(game.at, game.slips, is_short=game.activity != FREE_PLAY)
        for game in games
        if game.at is not None and game.slips is not None and not (game.won and game.helped)
    ]
    return points[-TREND_POINTS:]


def _kind(game: GameResult) -> str | None:
    """A numbered deal's dealer, or else its grade. Graded deals were picked for being winnable, so
    they would flatter the plain dealer."""
    if not game.deal or game.dealer:
        return game.dealer
    is_plain = game.deal.isdigit() and not game.aces
    return game.grade or (PLAIN if is_plain else CHOSEN)


def _groups(names: Iterable[str], games: list[GameResult], kinds: list[str | None]) -> list[Group]:
    groups = []
    for name in names:
        if played := [game for game, kind in zip(games, kinds, strict=True) if kind == name]:
            wins = [game.helped for game in played if game.won]
            finished = sum(game.at is not None for game in played)
            groups.append(Group(name, len(played), finished, len(wins), wins.count(False)))
    return groups


def _wins(games: list[GameResult]) -> Wins:
    return Wins(
        len(games),
        best_seconds=min((game.seconds for game in games if game.deal), default=None),
        fewest_moves=min((game.move_count for game in games if game.deal), default=None),
    )


def _trend(games: list[GameResult]) -> list[TrendPoint]:
    won = list(accumulate(game.won for game in games))
    unaided = list(accumulate(game.won and not game.helped for game in games))
    points = min(len(games), TREND_POINTS)
    counts = (len(games) * point // points for point in range(1, points + 1))
    return [TrendPoint(n, games[n - 1].at or 0, won[n - 1] / n, unaided[n - 1] / n) for n in counts]
