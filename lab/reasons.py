"""Count how often the coach has a specific reason for the move that lost a model player's game.

The deals are the careful dealer's. A game counts if the review proves which move lost it. The
searches are the coach's own, but the long one is cut short, as it would take most of the time.
"""

import argparse
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate

from little_spider.coach import Cause, Coach, Level
from little_spider.coach.backend import EFFORTS
from little_spider.coach.local_backend import LocalBackend
from little_spider.players import model, play_game
from little_spider.rules import Move, Position, deal
from little_spider.rules.timeline import Timeline

MODELS = "greedy", "plain-10", "plain-1000", "trained-1000"
SHORTENED = EFFORTS | {Level.LONG: EFFORTS[Level.LONG]._replace(positions=300_000)}


def timeline_of(name: str, number: int) -> Timeline:
    """This model's game of a careful deal."""
    start = deal(number, dealer="careful")
    moves = tuple(map(Move.parse, play_game(model(name), start).moves))
    return Timeline(tuple(accumulate(moves, Position.play, initial=start)), moves, len(moves))


def causes_of(name: str, numbers: Iterable[int]) -> Iterator[Cause]:
    backend = LocalBackend(SHORTENED)
    for number in numbers:
        coach, timeline = Coach(backend), timeline_of(name, number)
        while (review := coach.review(timeline)).search:
            pass  # This back end has finished a search by the time that it returns.
        if why := review.explanation:
            yield why.cause


def shares(causes: Sequence[Cause]) -> tuple[float, float]:
    """The share with a specific reason, and the same if "no move left" does not count as one."""
    specific = len(causes) - causes.count(Cause.EXHAUSTED)
    return specific / len(causes), (specific - causes.count(Cause.NO_MOVES)) / len(causes)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=100, help="for each model, from deal 1")
    numbers = range(1, parser.parse_args().deals + 1)
    found = {name: list(causes_of(name, numbers)) for name in MODELS}
    found["all"] = [cause for causes in found.values() for cause in causes]
    print('| model | losing moves | specific reason | not counting "no move left" |')
    print("|---|---|---|---|")
    for name, causes in found.items():
        cells = [f"{share:.0%}" for share in shares(causes)] if causes else ["-", "-"]
        print(f"| {name} | {len(causes)} | {' | '.join(cells)} |")
    print("\n| reason | losing moves | share |\n|---|---|---|")
    for cause, count in Counter(found["all"]).most_common():
        print(f"| {cause} | {count} | {count / len(found['all']):.0%} |")


if __name__ == "__main__":
    main()
