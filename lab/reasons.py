"""Count how often the review's cause of a slip names cards, and its better line a technique.

The slips are those of two weak models, on the ladder's steps and on Easy deals in turn.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from itertools import islice, product
from statistics import median

from lab.local_backend import LocalBackend
from little_spider.coach import Coach, Review
from little_spider.content import catalogue, ladder
from little_spider.games.slips import Slip, is_new
from little_spider.players import Observation, model, play_game
from little_spider.rules import Move, Position
from little_spider.rules.timeline import Timeline

MODELS = "student-10", "student-30"


class Watched:
    """A model that is let off five slips, and a record of them."""

    slips_allowed = 5

    def __init__(self, name: str) -> None:
        self._model, self.slips = model(name), list[Slip]()

    def __call__(self, seen: Observation) -> Move | str | None:
        if seen.taken_back:
            position, move = seen.position(), Move.parse(seen.taken_back[-1])
            slip = Slip.between(Timeline((position, position.play(move)), (move,), 1), 0, 1)
            if is_new(slip, self.slips):
                self.slips.append(slip)
        return self._model(seen)


def starts() -> Iterator[Position]:
    groups: dict[str, list[Position]] = {}
    easy = (entry for entry in catalogue("open").values() if entry.group == "easy")
    for entry in (*ladder().values(), *islice(easy, 100)):
        groups.setdefault(entry.group, []).append(entry.start)
    for one_of_each in zip(*groups.values(), strict=False):
        yield from one_of_each


def reviews() -> Iterator[Review]:
    backend = LocalBackend()
    for start, name in product(starts(), MODELS):
        play_game(player := Watched(name), start)
        for slip in player.slips:
            coach = Coach(backend)
            while (review := coach.review(slip.timeline())).search:
                pass  # This back end has finished a search by the time that it returns.
            # The model is judged by a shorter search, which may have missed an earlier loss.
            if not review.is_lost_at(0):
                yield review


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--slips", type=int, default=200)
    found = list(islice(reviews(), parser.parse_args().slips))
    causes = [review.explanation for review in found if review.explanation]
    lines = [review.better_line for review in found if review.better_line]
    counts = {
        "a cause that names cards": sum(bool(why.cards) for why in causes),
        "a better line that gets a card up which the slip ruled out": sum(
            line.was_ruled_out for line in lines
        ),
        "a better line with a technique": sum(bool(line.use) for line in lines),
        **{f"`{it}`": n for it, n in Counter(why.cause for why in causes).most_common()},
    }
    print(f"| of {len(found)} slips | count | share |\n|---|---|---|")
    for name, count in counts.items():
        print(f"| {name} | {count} | {count / len(found):.0%} |")
    print(f"\nThe median better line has {median(len(line.steps) for line in lines):g} moves.")


if __name__ == "__main__":
    main()
