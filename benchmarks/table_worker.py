"""A table that answers the API's requests, a line of JSON each, under today's source or the last
release's. The coach's long search is cut short, as a player does not wait for it."""

import json
import random
import sys
from pathlib import Path

from little_spider.api import ApiError, Context, Pending, call
from little_spider.coach import backend
from little_spider.coach.backend import EFFORTS, Level
from little_spider.solver import engine
from little_spider.storage import GameStore
from little_spider.table import Coaching

LONG_SEARCH = 300_000


# The release has another name for the base class.
class LocalBackend(getattr(backend, "KernelBackend", backend.SearchBackend)):
    def submit(self, effort, message, deliver):
        engine.load([effort.library])
        deliver(engine.run(effort.library, message))
        return lambda: None

    def wake(self):
        pass

    def close(self):
        pass


def main():
    random.seed(0)  # The table picks each level's boards and deals at random.
    efforts = EFFORTS | {Level.LONG: EFFORTS[Level.LONG]._replace(positions=LONG_SEARCH)}
    store, coaching = GameStore(Path(sys.argv[1])), Coaching(LocalBackend(efforts))
    for line in sys.stdin:
        player, *request = json.loads(line)
        try:
            while isinstance(answer := call(Context(store, coaching, player), *request), Pending):
                pass
        except ApiError as error:
            answer = error.data()
        print(json.dumps(answer), flush=True)


if __name__ == "__main__":
    main()
