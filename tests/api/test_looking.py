"""Looking changes nothing: only the player's own choice gives a game up, or moves its cards."""

import random
from contextlib import suppress

import pytest

from little_spider.api import ApiError
from little_spider.content import lessons
from tests.api.players import MISTAKE
from tests.api.test_keeping import LOOKS, accept, figures, rows
from tests.api.test_slips import slip, win

QUESTIONS = ["verdict", "review", "way-out", "par", "task"]
VISITS = [*LOOKS.values(), ("new/lesson", {}), ("new/puzzle", {}), ("table/leave-practice", {})]


def facts(player):
    names = "result", "move_count", "seconds"
    return {game: [row[name] for name in names] for game, row in rows(player).items()}


@pytest.mark.parametrize("seed", range(4))
def test_no_link_lesson_question_or_visit_alters_a_games_result_moves_or_time(player, clock, seed):
    rng = random.Random(seed)
    player.deal(68)
    win(player)
    for _ in ("given up", "known to be lost"):
        player.deal(68)
        slip(player, *MISTAKE)
    player.do("new/daily")
    before, statistics = facts(player), figures(player, "finished", "streak")
    for _ in range(25):
        route, body = rng.choice(VISITS + [("table/reopen", {})] * 6)
        table = player.do(route, game=rng.choice(list(before)), **body)
        clock.advance(20)
        with suppress(ApiError):
            player.post(f"coach/{rng.choice(QUESTIONS)}")
            player.post("table/preview", slip=0)
        player.post("table/clock", game=table["game"]["id"], seconds=table["clock"] + 20)
    assert facts(player).items() >= before.items()
    assert figures(player, "finished", "streak") == statistics


def test_going_back_to_ones_game_ends_the_offer_to_go_back(player):
    player.deal(68)
    player.move("3f")
    player.do("new/text", text="?deal=51")
    player.move("2f")
    assert accept(player, "back")["offers"] == []


def test_the_path_comes_back_to_a_player_who_skipped_it_and_then_takes_a_lesson(player, clock):
    def suggested():
        return next(it["name"] for it in player.get("path")["stages"] if it["is_next"])

    player.do("new/skip")
    assert suggested() == "easy"
    clock.advance(1)
    lesson = next(iter(lessons().values()))
    player.do("new/lesson", lesson=lesson.id)
    player.do("table/move", moves=lesson.solution)
    assert suggested() == "rules"
