"""A player who presses everything, in every kind of game."""

import json
import random

import pytest

from little_spider.api import OPERATIONS, ApiError
from little_spider.content import puzzles
from little_spider.games.game import MAX_ACTIONS
from tests.sampling import by_effort

STARTS = {
    "by hand": ("new/deal", {"deal": "3", "dealer": "hand"}),
    "dead": ("new/deal", {"deal": "4"}),
    "classic": ("new/deal", {"deal": "404", "rules": "classic"}),
    "lesson": ("new/lesson", {"lesson": "pour-real"}),
    "lesson on the deal": ("new/lesson", {"chapter": "whole_game"}),
    "ladder": ("new/ladder", {"step": 1}),
    "puzzle": ("new/puzzle", {"puzzle": next(iter(puzzles()))}),
}


def expected_refusal(table, route, request):
    """The code with which the table itself shows that this must be refused, or None."""
    is_dealing, is_won = bool(table["dealing"]), table["game"]["won"]
    if route == "table/move" and not request["moves"]:
        return "bad_request"
    works_while_dealing = ("choose", "undo", "restart", "clock", "verdict", "hint", "task")
    is_looking = table["looking_ahead"] is not None
    mark = table["move_count"] - table["looking_ahead"] if is_looking else 0
    is_possible = {
        **dict.fromkeys(("analysis", "review", "way-out", "rescue"), not is_looking),
        **dict.fromkeys(("back", "keep"), is_looking),
        "try": table["can_look_ahead"],
        "choose": is_dealing,
        "undo": table["can_undo"],
        "redo": table["can_redo"],
        "restart": table["can_restart"],
        "finish": table["finish"],
        "seek": mark <= request["move_count"] <= table["move_count"],
        "preview": request["move_count"] <= table["move_count"],
        "par": is_won,
        "task": table["task"],
    }.get(name := route.partition("/")[2], True)
    return (
        None if is_possible and (not is_dealing or name in works_while_dealing) else "not_possible"
    )


def any_request(table, rng):
    """One body with something for every route, as each passes over what it does not know."""
    choices = table["dealing"]["choices"] if table["dealing"] else [{"choice": "take"}]
    steps = [[move] for move in table["moves"]] + table["runs"] + [table["finish"] or []]
    return {
        "moves": [move["move"] for move in rng.choice(steps)],
        "choice": rng.choice(choices)["choice"],
        "move_count": rng.choice([rng.randint(0, table["move_count"]), MAX_ACTIONS + 1]),
        "game": table["game"]["id"],
        "seconds": rng.uniform(0, 100),
        "peek": rng.random() < 0.5,
    }


@pytest.mark.parametrize("kind", STARTS)
def test_anything_gets_an_answer_in_words_and_the_table_is_as_stored(seat, kind):
    player, rng, (start, body) = seat(), random.Random(0), STARTS[kind]
    routes = [path for _, path in OPERATIONS if path.startswith(("table/", "coach/"))]
    routes = [
        path for path in routes if path not in ("table/text", "table/leave-practice", "table/fetch")
    ]
    player.do(start, **body)
    for _ in range(by_effort(60, 100)):
        route = rng.choice(routes + ["table/move"] * 8 + ["table/choose"] * 2)
        before, request, refusal = player.table, any_request(player.table, rng), None
        try:
            json.dumps(player.post(route, **request), allow_nan=False)
        except ApiError as error:
            refusal = error.view.code
        if refusal == "no_rescue":
            assert player.ask("review")["last_winnable"] is None
        else:
            assert refusal == expected_refusal(before, route, request), route
        may_change = not refusal and OPERATIONS["POST", route].changes
        assert player.look()["revision"] - before["revision"] in (0, may_change)
    assert seat().table == player.table
    assert player.table["revision"] > 10
    copy = seat(2).do("new/text", **player.get("table/text"))
    assert (copy["piles"], copy["dealing"]) == (player.table["piles"], player.table["dealing"])
