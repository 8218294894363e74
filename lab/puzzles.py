"""Mine the puzzles: endings of winning lines in which a natural move is proved to lose.

A puzzle's rating is the share of games from it that plain models of a player lose, and the levels
are the fifths of the puzzles by rating. A deal gives one puzzle at most.
"""

import argparse
import hashlib
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from itertools import count, permutations
from pathlib import Path

from little_spider import solve
from little_spider.coach import Cause, finishing_moves
from little_spider.coach.backend import Level
from little_spider.coach.local_backend import LocalBackend
from little_spider.coach.ordering import goal_by_goal
from little_spider.coach.puzzles import FILE, LEVELS, LINE_BREAK, THEMES, Theme
from little_spider.coach.reasons import explain
from little_spider.players import play_game
from little_spider.players.models import Model
from little_spider.rules import Build, Card, Home, Move, Position, Step, deal
from little_spider.rules.cards import ACE, KING
from little_spider.rules.position import FIRST_LOWER_PILE, wanted_by
from little_spider.rules.steps import steps
from little_spider.solver.result import Survey

VERSION = 1
FIRST_DEAL = 3 * 10**9
CARDS_LEFT = range(10, 23)
# At a few seconds a move, one to three minutes.
SOLUTION_MOVES = range(14, 41)
POSITIONS = 200_000
RATERS = [Model(positions, seed=seed) for positions in (1, 4, 16, 64, 256) for seed in range(8)]
DEALS_AT_A_TIME = 200
MEMORY = 128 << 20


@dataclass(frozen=True)
class Candidate:
    position: Position
    theme: Theme
    traps: tuple[Move, ...]
    solution: tuple[Move, ...] = ()
    rating: float = 0


def candidates_of(number: int) -> list[Candidate]:
    """The deal's first puzzle of each theme."""
    start = deal(number, dealer="careful")
    line = solve(start, positions=POSITIONS // 4).moves
    found: dict[Theme, Candidate] = {}
    # Each deal is entered at another depth, so that the endings differ in length.
    most_cards = CARDS_LEFT[number % len(CARDS_LEFT)]
    for position, _, _ in steps(start, line):
        if CARDS_LEFT.start <= sum(map(len, position.piles)) <= most_cards:
            for candidate in _candidates_at(position):
                found.setdefault(candidate.theme, candidate)
    return list(filter(None, map(_solved_and_rated, found.values())))


def _candidates_at(position: Position) -> Iterator[Candidate]:
    if finishing_moves(position):
        return
    options = [Step(position, move, position.play(move)) for move in position.legal_moves()]
    losing = [step for step in options if step.is_final and _is_lost(step.after)]
    for step in filter(is_natural, losing):
        if theme := theme_of(step):
            traps = sorted((other.move for other in losing), key=lambda move: move != step.move)
            yield Candidate(position, theme, tuple(traps))


def _is_lost(position: Position) -> bool:
    return solve(position, positions=POSITIONS, shorten=False).verdict == "unwinnable"


def is_natural(step: Step) -> bool:
    """Whether the move sends a card home, or lets one go home next."""
    if isinstance(step.move, Home):
        return True
    assert isinstance(step.move, Build)
    ends = step.move.source, step.move.target
    return any(step.after.piles[pile] and step.after.homes(pile) for pile in ends)


def theme_of(step: Step) -> Theme | None:
    survey = LocalBackend(MEMORY).search(step.after, Level.SURVEY).result.result()
    assert isinstance(survey, Survey)
    cause = explain(step, survey).cause
    if cause == Cause.CLOSING_CARD:
        return "closing"
    if isinstance(step.move, Build) and _is_in_the_way(step.after, step.move.target):
        return "reverse"
    if cause == Cause.LOWER_ROW:
        return "lower_row"
    return "keep" if isinstance(step.move, Home) else None


def _is_in_the_way(position: Position, pile: int) -> bool:
    """Whether the top card lies on one that its own foundation wants first."""
    under, top = position.piles[pile][-2:]
    wanted = next(wanted_by(cards) for cards in position.foundations if cards[0].suit == top.suit)
    assert wanted
    return under.suit == top.suit and abs(under.rank - wanted.rank) < abs(top.rank - wanted.rank)


def _solved_and_rated(found: Candidate) -> Candidate | None:
    position = found.position
    solution = tuple(goal_by_goal(position, solve(position, positions=POSITIONS).moves))
    if len(solution) not in SOLUTION_MOVES:
        return None
    lost = sum(not play_game(rater, position).won for rater in RATERS)
    return Candidate(position, found.theme, found.traps, solution, lost / len(RATERS))


def shape_of(position: Position) -> str:
    """The same for two endings that differ only in their suits, in the order of the upper piles or
    of the columns, or in having every rank mirrored."""

    def written(order: tuple[int, ...], is_mirrored: bool) -> str:
        suits = [position.foundations[column][0].suit for column in order]

        def pile(cards: tuple[Card, ...]) -> list[tuple[int, int]]:
            ranks = (ACE + KING - card.rank if is_mirrored else card.rank for card in cards)
            return [(suits.index(card.suit), rank) for card, rank in zip(cards, ranks, strict=True)]

        lower = [pile(position.piles[FIRST_LOWER_PILE + column]) for column in order]
        return str([sorted(map(pile, position.piles[:FIRST_LOWER_PILE])), lower])

    return min(written(order, way) for order in permutations(range(4)) for way in (False, True))


def mine(size: int) -> list[Candidate]:
    """As many of each theme, from easy to hard."""
    chosen: dict[str, Candidate] = {}
    themes = Counter[Theme]()
    with ProcessPoolExecutor() as pool:
        for first in count(FIRST_DEAL, DEALS_AT_A_TIME):
            for found in pool.map(candidates_of, range(first, first + DEALS_AT_A_TIME)):
                best = min(found, key=lambda candidate: themes[candidate.theme], default=None)
                if best and themes[best.theme] < size // len(THEMES):
                    is_new = chosen.setdefault(shape_of(best.position), best) is best
                    themes[best.theme] += is_new
            print(f"{dict(themes)} by deal {first + DEALS_AT_A_TIME - 1}", flush=True)
            if len(chosen) >= size - size % len(THEMES):
                break
    return sorted(chosen.values(), key=lambda puzzle: (puzzle.rating, len(puzzle.solution)))


def row_of(puzzle: Candidate, level: int) -> str:
    """The name depends on the board alone, so a player's progress outlives another mining."""
    board = str(puzzle.position)
    name = hashlib.sha256(board.encode()).hexdigest()[:8]
    moves = (" ".join(map(str, line)) for line in (puzzle.solution, puzzle.traps))
    cells = name, level, puzzle.rating, puzzle.theme, board.replace("\n", LINE_BREAK), *moves
    return "\t".join(map(str, cells))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("size", type=int, help="how many puzzles")
    parser.add_argument("--out", type=Path, default=FILE)
    args = parser.parse_args()
    puzzles = mine(args.size)
    lines = [
        f"# Format {VERSION}, made by: python -m lab.puzzles {args.size}",
        "id\tlevel\trating\ttheme\tboard\tsolution\ttraps",
        *(row_of(p, LEVELS[n * len(LEVELS) // len(puzzles)]) for n, p in enumerate(puzzles)),
    ]
    args.out.write_text("\n".join([*lines, ""]), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
