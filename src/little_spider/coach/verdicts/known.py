"""What is known about the positions of one game."""

from collections.abc import Iterator, Sequence

from little_spider.coach.backend import Level
from little_spider.rules import Move, Position, Step, has_no_closing_card
from little_spider.rules.finish import finishing_moves
from little_spider.rules.steps import steps
from little_spider.solver.result import Survey, Verdict


class KnownVerdicts:
    """The positions that are proved winnable or lost, and the searches that have been made.

    A winnable position is stored with its next move and its distance from the win. That move
    always leads to a smaller distance, so following the moves can never loop.
    """

    def __init__(self) -> None:
        self._next_steps: dict[Position, tuple[int, Step]] = {}
        self.lost: set[Position] = set()
        self.searched: set[tuple[Position, Level]] = set()
        self.surveys: dict[Position, Survey] = {}

    def __len__(self) -> int:
        return len(self._next_steps) + len(self.lost) + len(self.searched)

    def verdict(self, position: Position) -> Verdict:
        if self.distance(position) is not None:
            return "winnable"
        return "unwinnable" if position in self.lost else "unknown"

    def verdict_at_sight(self, position: Position) -> Verdict:
        """The known verdict, or one that is plain without a search, which is then noted."""
        if self.verdict(position) == "unknown":
            if has_no_closing_card(position) or not position.legal_moves():
                self.lost.add(position)
            elif moves := finishing_moves(position):
                self.note_short_line(position, moves)
        return self.verdict(position)

    def distance(self, position: Position) -> int | None:
        """The length of the shortest line known."""
        if position.is_won:
            return 0
        entry = self._next_steps.get(position)
        return entry[0] if entry else None

    def line(self, position: Position) -> Iterator[Step]:
        """The steps from a winnable position to the win."""
        while entry := self._next_steps.get(position):
            _, step = entry
            yield step
            position = step.after

    def note_step(self, step: Step) -> None:
        """Keep a legal move if it is the shortest known way from its position to a win."""
        rest, so_far = self.distance(step.after), self.distance(step.before)
        if rest is not None and (so_far is None or rest + 1 < so_far):
            self._next_steps[step.before] = rest + 1, step

    def note_line(self, position: Position, moves: Sequence[Move]) -> None:
        """Replay the moves by the plain rules, and keep them if they reach a winnable position."""
        for step in reversed(list(steps(position, moves))):
            self.note_step(step)

    def note_short_line(self, position: Position, moves: Sequence[Move]) -> None:
        """Like `note_line`, for a line that is short enough to be given as hints. No position on
        it needs a search for a shorter one."""
        self.note_line(position, moves)
        self.searched.update((step.before, Level.HINT) for step in self.line(position))
