"""The guided game that `new/practice` starts, for programs that were written against it. Players
are offered the course."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import cache

from little_spider.activities.activity import WHAT_NEXT, Loss, Offer, Task, Wanted, register
from little_spider.activities.exercise import Exercise
from little_spider.activities.goals import Goal, Win
from little_spider.coach import finishing_moves
from little_spider.games import Game, Record, SavedGames, TableState
from little_spider.games.state import Outcome
from little_spider.games.wording import move_in_words
from little_spider.notation import parse_board
from little_spider.rules import Build, Move, Position, Step
from little_spider.rules.steps import moved_card, steps
from little_spider.words import Phrase, phrase


class Topic(StrEnum):
    """Language files key on these."""

    HOME = auto()
    LOWER_HOME = auto()
    BUILD = auto()
    LOWER_ROW = auto()
    VIA_UPPER = auto()
    REVERSE = auto()
    KEEP = auto()
    FINISH = auto()
    DONE = auto()
    ASTRAY = auto()


BOARD = """\
Foundations: TS 4H TC 5D
1: 3H KC 4D QC JS
2: 3D
3: KS
4: 2H
5: AH
6: 2D
7: JC
8: QS AD"""

# The topic, the move to make, and the move that a newcomer would rather make.
SCRIPT = (
    (Topic.HOME, "1f", None),
    (Topic.LOWER_HOME, "7f", None),
    (Topic.BUILD, "84", None),
    (Topic.LOWER_ROW, "83", "8f1"),
    (Topic.VIA_UPPER, "3f", None),
    (Topic.REVERSE, "64", None),
    (Topic.KEEP, "53", "3f"),
)
STEPS = len(SCRIPT) + 1


@dataclass(frozen=True)
class Instruction:
    step: int
    topic: Topic
    move: Move | None = None
    tempting: Move | None = None

    def in_words(self, position: Position) -> list[Phrase]:
        card, tempting = (
            moved_card(position, m) if m else None for m in (self.move, self.tempting)
        )
        target = position.piles[self.move.target][-1] if isinstance(self.move, Build) else None
        said = [phrase(f"lesson.{self.topic}.text", card=card, target=target, tempting=tempting)]
        if self.move:
            said.append(phrase("lesson.move", move=move_in_words(position, self.move)))
        return said


@register
class GuidedGame(Exercise):
    name = "guided"

    def start(self, saved: SavedGames, wanted: Wanted, now: float) -> Record:
        return replace(Record.of_board(parse_board(BOARD)), activity=self.name)

    def title(self, record: Record) -> Phrase:
        return phrase("game.practice")

    def goal(self, record: Record) -> Goal:
        return Win(to_the_end=True)

    def known_line(self, record: Record) -> list[Move]:
        return practice_line()

    def task(self, state: TableState, loss: Loss | None = None) -> Task:
        task, step = super().task(state, loss), instruction(state.game)
        if task.state != "trying" or step.topic == Topic.ASTRAY:
            return task
        return replace(task, sentences=step.in_words(state.game.position), move=step.move)

    def next_offer(self, record: Record) -> Offer:
        return WHAT_NEXT

    def count(self, saved: SavedGames, record: Record, outcome: Outcome, now: float) -> Record:
        return record


def practice_line() -> list[Move]:
    """The script's moves, and then those that finish the game."""
    return [*(step.move for step in _script()), *(finishing_moves(_script()[-1].after) or ())]


def instruction(game: Game) -> Instruction:
    """What the game teaches at this point. Its moves may come in any order that works."""
    if game.position.is_won:
        return Instruction(STEPS, Topic.DONE)
    if finishing_moves(game.position):
        return Instruction(STEPS, Topic.FINISH)
    on_script = _positions()
    if game.position not in on_script:
        passed = game.timeline().positions[: game.move_count]
        done = max((len(on_script.get(position, ())) for position in passed), default=0)
        return Instruction(done + 1, Topic.ASTRAY)
    made = on_script[game.position]
    topic, move, tempting = next(entry for n, entry in enumerate(SCRIPT) if n not in made)
    return Instruction(
        len(made) + 1, topic, Move.parse(move), Move.parse(tempting) if tempting else None
    )


@cache
def _script() -> list[Step]:
    return list(steps(parse_board(BOARD), (Move.parse(move) for _, move, _ in SCRIPT)))


@cache
def _positions() -> dict[Position, frozenset[int]]:
    """Each position from which the script can be completed, with the steps that are made in it."""
    found: dict[Position, frozenset[int]] = {}

    def can_go_on(position: Position, made: frozenset[int]) -> bool:
        left = [(n, step) for n, step in enumerate(_script()) if n not in made]
        if position not in found and (
            not left
            or sum(
                can_go_on(position.play(step.move), made | {n})
                for n, step in left
                if _does_the_same(position, step)
            )
        ):
            found[position] = made
        return position in found

    can_go_on(_script()[0].before, frozenset())
    return found


def _does_the_same(position: Position, step: Step) -> bool:
    move = step.move
    if position.refusal(move) or moved_card(position, move) != step.card:
        return False
    return (
        not isinstance(move, Build) or position.piles[move.target] == step.before.piles[move.target]
    )
