"""A table that answers the API's requests, a line of JSON each, under today's source or the last
release's. The coach's long search is cut short, as a player does not wait for it."""

import json
import sys
from pathlib import Path

from lab.local_backend import LocalBackend
from little_spider.api import ApiError, Context, Pending, call
from little_spider.coach.backend import EFFORTS, Level
from little_spider.storage import GameStore
from little_spider.table import Coaching

LONG_SEARCH = 300_000


def main():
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
