"""Mine the puzzles: endings of winning lines in which a natural move is proved to lose.

Simple models of a player play each puzzle, and its rating is the share of those games that they
lose. The puzzles are sorted by rating and cut into five levels of equal size. A deal gives one
puzzle at most. Its theme is the technique that its solution opens with.
"""

import argparse
import hashlib
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count, permutations
from pathlib import Path

from lab.entries import write_entries
from little_spider import solve
from little_spider.activities.puzzle import LEVELS
from little_spider.coach.hints.ordering import goal_by_goal
from little_spider.content import Entry
from little_spider.content.entries import FOLDER
from little_spider.players import play_game
from little_spider.players.models import Model
from little_spider.rules import Build, Card, Move, Position, Step, deal
from little_spider.rules.cards import ACE, KING
from little_spider.rules.finish import finishing_moves
from little_spider.rules.position import FIRST_LOWER_PILE
from little_spider.rules.steps import legal_steps, steps
from little_spider.strategy.techniques import Technique, opening_technique

FIRST_DEAL = 3 * 10**9
CARDS_LEFT = range(10, 23)
# At a few seconds a move, one to three minutes.
SOLUTION_MOVES = range(14, 41)
POSITIONS = 200_000
RATERS = [Model(positions, seed=seed) for positions in (1, 4, 16, 64, 256) for seed in range(8)]
# Without a limit, the commonest theme would crowd out the others.
MAX_THEME_SHARE = 1 / 3
REPORT_EVERY = 200  # deals


@dataclass(frozen=True)
class Candidate:
    """The first of the `traps` is the natural move."""

    position: Position
    theme: Technique
    traps: tuple[Move, ...]
    solution: tuple[Move, ...]
    rating: float


def traps_of(number: int) -> Iterator[Step]:
    """The natural moves that lose in the ending of a deal's winning line. Each deal is entered at
    another depth, so that the puzzles differ in length."""
    start = deal(number, dealer="careful")
    line = steps(start, solve(start, positions=POSITIONS // 4, shorten=False).moves)
    ending = [step.before for step in line if step.before.cards_left in CARDS_LEFT]
    depth = CARDS_LEFT[number % len(CARDS_LEFT)]
    for position in sorted(ending, key=lambda position: abs(position.cards_left - depth)):
        if not finishing_moves(position):
            natural = filter(is_natural, final_steps(position))
            yield from (step for step in natural if _is_lost(step.after))


def final_steps(position: Position) -> list[Step]:
    return [step for step in legal_steps(position) if step.is_final]


def _is_lost(position: Position) -> bool:
    return solve(position, positions=POSITIONS, shorten=False).verdict == "unwinnable"


def is_natural(step: Step) -> bool:
    """Whether the move sends a card home, lets one go home next, or builds in suit."""
    before, move, after = step
    if not isinstance(move, Build):
        return True
    under, top = after.piles[move.target][-2:]
    is_lifted = after.homes(move.target) and not before.homes(move.source)
    return bool(after.homes(move.source) or is_lifted) or under.suit == top.suit


def theme_of(position: Position, solution: Sequence[Move]) -> Technique | None:
    return opening_technique(list(steps(position, solution)))


def _solved_and_rated(trap: Step) -> Candidate | None:
    position = trap.before
    solution = tuple(goal_by_goal(position, solve(position, positions=POSITIONS).moves))
    if len(solution) not in SOLUTION_MOVES or not (theme := theme_of(position, solution)):
        return None
    others = (step for step in final_steps(position) if step != trap and _is_lost(step.after))
    traps = trap.move, *(step.move for step in others)
    lost = sum(not play_game(rater, position).won for rater in RATERS)
    return Candidate(position, theme, traps, solution, lost / len(RATERS))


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
    """Puzzles sorted from easy to hard."""
    chosen: dict[str, Candidate] = {}
    themes = Counter[Technique]()
    for number in count(FIRST_DEAL):
        new = (trap for trap in traps_of(number) if shape_of(trap.before) not in chosen)
        for puzzle in filter(None, map(_solved_and_rated, new)):
            if themes[puzzle.theme] < size * MAX_THEME_SHARE:
                chosen[shape_of(puzzle.position)] = puzzle
                themes[puzzle.theme] += 1
                break
        if len(chosen) == size or number % REPORT_EVERY == 0:
            print(f"{dict(themes)} by deal {number}", flush=True)
        if len(chosen) == size:
            break
    return sorted(chosen.values(), key=lambda puzzle: (puzzle.rating, len(puzzle.solution)))


def entry_of(puzzle: Candidate, level: int, keep: int | None) -> Entry:
    """The id depends on the board alone, so a solved puzzle stays solved if it is mined again."""
    board = str(puzzle.position)
    return Entry(
        id=hashlib.sha256(board.encode()).hexdigest()[:8],
        group=puzzle.theme,
        board=board,
        keep=keep,
        notation=" ".join(map(str, puzzle.solution)),
        traps=" ".join(map(str, puzzle.traps)),
        level=level,
        rating=puzzle.rating,
    )


def write(
    path: Path, command: str, groups: Iterable[Sequence[Candidate]], keep: int | None = None
) -> None:
    """Each group runs from easy to hard, and is divided evenly among the levels."""
    entries = (
        entry_of(puzzle, LEVELS[n * len(LEVELS) // len(group)], keep)
        for group in groups
        for n, puzzle in enumerate(group)
    )
    write_entries(path, command, entries)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("size", type=int, help="how many puzzles")
    parser.add_argument("--out", type=Path, default=FOLDER / "puzzles.tsv")
    args = parser.parse_args()
    write(args.out, f"lab.puzzles {args.size}", [mine(args.size)])


if __name__ == "__main__":
    main()
