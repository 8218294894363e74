"""Works through a range of deals, solving those that the folder does not settle yet."""

from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass

from little_spider import solver
from little_spider.rules import Position
from little_spider.study.rows import Row, Settings
from little_spider.study.store import Store

# Gives a row for each deal number, in order, and takes the numbers only as it needs them.
Solver = Callable[[Iterable[int], Settings], Generator[Row, None, None]]


@dataclass
class Study:
    """One run. `done` counts up to `count_pending()` while it goes."""

    store: Store
    deals: range
    settings: Settings
    done: int = 0

    def count_pending(self) -> int:
        # len() of a range fails past 2**63, and deal numbers go further.
        return self.deals.stop - self.deals.start - sum(1 for _ in self._settled())

    def run(self, solve: Solver) -> None:
        with closing(self._pending()) as numbers, closing(solve(numbers, self.settings)) as rows:
            for row in rows:
                self.store.add(row)
                self.done += 1

    def _settled(self) -> Generator[int, None, None]:
        with closing(self.store.earlier_rows()) as rows:
            for row in rows:
                if row.deal in self.deals and not row.is_worth_retrying(self.settings):
                    yield row.deal

    def _pending(self) -> Generator[int, None, None]:
        start = self.deals.start
        with closing(self._settled()) as settled:
            for number in settled:
                yield from range(start, number)
                start = number + 1
        yield from range(start, self.deals.stop)


def solve_here(
    numbers: Iterable[int], settings: Settings, jobs: int | None = None
) -> Generator[Row, None, None]:
    """Solve the deals on this machine's cores."""
    started: deque[int] = deque()

    def starts() -> Iterator[Position]:
        for number in numbers:
            started.append(number)
            yield settings.start(number)

    results = solver.solve_many(
        starts(), settings.seconds, positions=settings.positions, jobs=jobs, memory=settings.memory
    )
    with closing(results):
        for result in results:
            yield Row.of(started.popleft(), result, settings)
