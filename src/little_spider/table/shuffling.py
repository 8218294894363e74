"""The automatic dealer, who shuffles until a deal is proved winnable."""

from cachetools import LRUCache

from little_spider.coach import Answer, Level, SearchBackend
from little_spider.coach.backend import Search
from little_spider.content import catalogue
from little_spider.games import Record
from little_spider.rules import Position
from little_spider.rules.dealers import CAREFUL
from little_spider.solver import Result

# Seven deals in ten can be won, so only a solver that does not work runs through so many.
MAX_SHUFFLES = 30
MAX_PLAYERS = 500


class Shuffler:
    """Like the coach, it never waits for a search: ask again when that is done."""

    def __init__(self, backend: SearchBackend) -> None:
        self._backend = backend
        self._trying: LRUCache[int, tuple[int, Record, Search]] = LRUCache(MAX_PLAYERS)

    def winnable_deal(self, player: int, rules: str) -> tuple[Record | None, Answer]:
        """No deal while the answer has a search, or if the solver decides nothing."""
        is_begun = player in self._trying
        count, record, search = self._trying.pop(player) if is_begun else self._shuffle(0, rules)
        while search.result.done() or record.rules != rules:
            found = search.result.result() if record.rules == rules else None
            if isinstance(found, Result) and found.verdict == "winnable":
                return record, Answer()
            if count >= MAX_SHUFFLES:
                return None, Answer()
            count, record, search = self._shuffle(count, rules)
        self._trying[player] = count, record, search
        return None, Answer(search=search.result)

    def _shuffle(self, count: int, rules: str) -> tuple[int, Record, Search]:
        record = Record.of_deal(catalogue(rules).pick(None), rules, dealer=CAREFUL)
        start = record.start()
        assert isinstance(start, Position)
        return count + 1, record, self._backend.search(start, Level.QUICK)
