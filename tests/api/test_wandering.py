"""A player who presses everything, in every kind of game."""

import json
import random
from contextlib import suppress

import pytest

from little_spider.api import OPERATIONS, ApiError
from little_spider.coach.puzzles import puzzles

STARTS = {
    "by hand": ("new/deal", {"deal": "3", "dealer": "hand"}),
    "dead": ("new/deal", {"deal": "4"}),
    "classic": ("new/deal", {"deal": "404", "rules": "classic"}),
    "guided": ("new/practice", {}),
    "puzzle": ("new/puzzle", {"puzzle": next(iter(puzzles()))}),
}


def any_request(table, rng):
    """One body with something for every route, as each passes over what it does not know."""
    choices = table["dealing"]["choices"] if table["dealing"] else [{"choice": "take"}]
    steps = [[move] for move in table["moves"]] + table["runs"] + [table["finish"] or []]
    return {
        "moves": [move["move"] for move in rng.choice(steps)],
        "choice": rng.choice(choices)["choice"],
        "move_count": rng.randint(0, table["move_count"] + 1),
        "game": table["game"]["id"],
        "seconds": rng.uniform(0, 100),
        "peek": rng.random() < 0.5,
    }


@pytest.mark.parametrize("kind", STARTS)
def test_anything_gets_an_answer_in_words_and_the_table_is_as_stored(seat, kind):
    player, rng, (start, body) = seat(), random.Random(0), STARTS[kind]
    routes = [path for _, path in OPERATIONS if path.startswith(("table/", "coach/"))]
    routes = [path for path in routes if path not in ("table/text", "table/leave-practice")]
    player.do(start, **body)
    for _ in range(100):
        route = rng.choice(routes + ["table/move"] * 8 + ["table/choose"] * 2)
        before = player.table["revision"]
        with suppress(ApiError):
            json.dumps(player.post(route, **any_request(player.table, rng)), allow_nan=False)
        assert player.look()["revision"] - before in (0, OPERATIONS["POST", route].changes)
    assert seat().table == player.table
    assert player.table["revision"] > 10
    copy = seat(2).do("new/text", **player.get("table/text"))
    assert (copy["piles"], copy["dealing"]) == (player.table["piles"], player.table["dealing"])
