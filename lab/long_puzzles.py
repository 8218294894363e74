"""Mine the puzzles of openings and middle games, from the games of model players.

In each, the move that a weak model chose is proved to lose, and the solution begins with the
winning move that the principles like best. The theme is the technique that the solution opens with.
A puzzle's rating is the share of simple models that do not keep the win for long enough. Each
theme's puzzles are sorted by rating and cut into five levels. A deal gives at most one puzzle from
its opening, and one from its middle game.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import count, islice, takewhile
from pathlib import Path

from lab.puzzles import Candidate, final_steps, theme_of, write
from little_spider import solve
from little_spider.coach.hints.ordering import goal_by_goal
from little_spider.content.entries import FOLDER
from little_spider.players.models import STUDENT, Model, playable_root
from little_spider.rules import Position, Step, deal, has_no_closing_card
from little_spider.solver import Verdict
from little_spider.solver.packing import unpack_move
from little_spider.strategy import score
from little_spider.strategy.techniques import Technique

# A long puzzle is too far from the win to ask for a win, so it asks for so many one-way moves.
KEEP = 3
FIRST_DEAL = 4 * 10**9
PLAYER = Model(100, weights=STUDENT)
# By the number of cards still to play.
STAGES = {"opening": range(38, 49), "middle": range(24, 38)}
POSITIONS = 5000
# A trap shuts the game down soon, so that a player can see why it loses.
MAX_STUMBLE = 8  # one-way moves, from where the weak model takes over to its last
TRAP_POSITIONS = 400
SHORTENING_POSITIONS = 20_000
RATERS = [Model(positions, seed=seed) for positions in (1, 4, 16, 64) for seed in range(2)]
REPORT_EVERY = 20  # deals


@lru_cache(maxsize=1000)
def _verdict(position: Position) -> Verdict:
    return solve(position, positions=POSITIONS, shorten=False).verdict


def _stage(position: Position) -> str | None:
    return next((name for name, sizes in STAGES.items() if position.cards_left in sizes), None)


def _one_way_steps(player: Model, position: Position) -> Iterator[Step]:
    """The one-way moves that the model makes when it plays on from this position."""
    if root := playable_root(position):
        for code in player.play_out(root).line:
            move = unpack_move(position, root.bases, code)
            if (step := Step(position, move, position := position.play(move))).is_final:
                yield step


def _is_shut(position: Position) -> bool:
    return solve(position, positions=TRAP_POSITIONS, shorten=False).verdict == "unwinnable"


def _trap_of(player: Model, position: Position) -> Step | None:
    """The move with which the model loses, if its game ends soon after. A loss that is obvious,
    because no move or no closing card is left, makes no puzzle."""
    made = list(islice(_one_way_steps(player, position), MAX_STUMBLE + 1))
    if not 0 < len(made) <= MAX_STUMBLE:
        return None
    trap = next((step for step in reversed(made) if not _is_shut(step.before)), None)
    if trap and trap.after.legal_moves() and not has_no_closing_card(trap.after):
        return trap if _is_shut(trap.after) else None
    return None


def _traps(number: int) -> Iterator[Step]:
    """The losing moves of a weak model that takes over a good model's game at each point."""
    steps = _one_way_steps(PLAYER, deal(number, dealer="careful"))
    for start in takewhile(_stage, (step.before for step in steps)):
        if trap := _trap_of(Model(1, seed=number), start):
            yield trap


def _keeps_the_win(rater: Model, position: Position) -> bool:
    reached = [step.after for step in islice(_one_way_steps(rater, position), KEEP)]
    return len(reached) == KEEP and _verdict(reached[-1]) == "winnable"


def _solved_and_rated(trap: Step) -> Candidate | None:
    position = trap.before
    others = [step for step in final_steps(position) if step != trap]
    if not (winning := [step for step in others if _verdict(step.after) == "winnable"]):
        return None
    _, move, after = min(winning, key=lambda step: score(step.after))
    solution = move, *goal_by_goal(after, solve(after, positions=SHORTENING_POSITIONS).moves)
    if not (theme := theme_of(position, solution)):
        return None
    traps = trap.move, *(step.move for step in others if _verdict(step.after) == "unwinnable")
    lost = sum(not _keeps_the_win(rater, position) for rater in RATERS)
    return Candidate(position, theme, traps, solution, lost / len(RATERS))


def mine(each: int) -> Iterator[list[Candidate]]:
    """The puzzles so far, after each deal, until there are `each` for every technique."""
    chosen: list[Candidate] = []
    themes = Counter(dict.fromkeys(Technique, 0))
    for number in takewhile(lambda _: min(themes.values()) < each, count(FIRST_DEAL)):
        stages = set(STAGES)
        for trap in _traps(number):
            stage = _stage(trap.before)
            puzzle = _solved_and_rated(trap) if stage in stages else None
            if stage and puzzle and themes[puzzle.theme] < each:
                chosen.append(puzzle)
                themes[puzzle.theme] += 1
                stages.remove(stage)
        yield chosen


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("each", type=int, help="how many for each technique")
    parser.add_argument("--deals", type=int, default=1000, help="the most to look through")
    parser.add_argument("--out", type=Path, default=FOLDER / "long_puzzles.tsv")
    args = parser.parse_args()
    for deals, found in enumerate(islice(mine(args.each), args.deals), 1):
        puzzles = sorted(found, key=lambda it: (it.rating, len(it.solution)))
        themes = [[puzzle for puzzle in puzzles if puzzle.theme == it] for it in Technique]
        write(args.out, f"lab.long_puzzles {args.each} --deals {deals}", themes, KEEP)
        if deals % REPORT_EVERY == 0:
            print(f"{list(map(len, themes))} after {deals} deals", flush=True)


if __name__ == "__main__":
    main()
