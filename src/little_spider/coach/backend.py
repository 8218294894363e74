"""How the coach asks for searches. A host supplies the back end that runs them."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

from little_spider.rules import Position
from little_spider.solver.problem import DECIDING, SHORTENING, SURVEY, Problem, Readout, at_a_glance
from little_spider.solver.result import Result, Survey

Finding = Result | Survey

# Memory limits what a search can prove, so every host gives it the same. A phone ends a page that
# takes much more, and the game would go with it.
MEMORY_PER_SEARCH = 128 << 20


class Level(IntEnum):
    """What a search is for. The first two give verdicts, and stop at the first win."""

    QUICK = 0
    LONG = 1
    HINT = 2  # a line short enough to follow
    PAR = 3  # the shortest line that can be had
    SURVEY = 4


class Effort(NamedTuple):
    """A search is limited by positions and never by the clock, so a slow or busy machine comes to
    the same answer, later. Long ones have a queue of their own, so that a quick question never
    waits for them."""

    library: str
    positions: int
    is_long: bool = False


EFFORTS = {
    Level.QUICK: Effort(DECIDING, 100_000),
    Level.LONG: Effort(DECIDING, 12_000_000, is_long=True),
    Level.HINT: Effort(SHORTENING, 220_000),
    Level.PAR: Effort(SHORTENING, 650_000, is_long=True),
    Level.SURVEY: Effort(SURVEY, 400_000),
}


@dataclass(frozen=True)
class Search:
    """A search under way. If it is stopped, its result must be ignored."""

    position: Position
    level: Level
    result: Future[Finding]
    stop: Callable[[], None]


class SearchBackend(ABC):
    """Passes messages to the compiled kernels. Each host has a subclass that runs them."""

    def __init__(
        self, efforts: Mapping[Level, Effort] = EFFORTS, memory: int = MEMORY_PER_SEARCH
    ) -> None:
        self._memory, self._efforts = memory, efforts

    @abstractmethod
    def submit(
        self, effort: Effort, message: bytes, deliver: Callable[[bytes], None]
    ) -> Callable[[], None]:
        """Run the kernels on the message, into which they write their answer, and pass it to
        `deliver`. If they fail, pass it on unchanged. Returns a function that stops them."""

    @abstractmethod
    def close(self) -> None: ...

    def wake(self) -> None:  # noqa: B027
        """Get ready: there may soon be something to search."""

    def search(self, position: Position, level: Level) -> Search:
        """Start a search, or queue it, and return at once."""
        effort, result = self._efforts[level], Future[Finding]()
        result.set_running_or_notify_cancel()  # Whoever waits for it cannot cancel it for others.
        if level < Level.SURVEY and (known := at_a_glance(position)):
            result.set_result(known)
            return Search(position, level, result, lambda: None)
        problem = Problem(position, effort.positions, self._memory)
        read: Callable[[Readout], Finding] = problem.result
        if effort.library == SURVEY:
            message, read = problem.surveying(), problem.survey
        else:
            message = problem.deciding() if effort.library == DECIDING else problem.shortening()

        def deliver(answer: bytes) -> None:
            try:
                result.set_result(read(Readout.read(answer)))
            except Exception as error:
                result.set_exception(error)

        return Search(position, level, result, self.submit(effort, message, deliver))
