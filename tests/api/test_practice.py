import pytest

from little_spider.activities.drill import DAY
from little_spider.content import puzzles
from little_spider.rules import replay
from little_spider.solver import solve
from little_spider.words import Words
from tests.api.players import MISTAKE, english, keys, position_of
from tests.sampling import by_effort

SOME_PUZZLES = list(puzzles().values())[:: max(1, len(puzzles()) // by_effort(2, 5))]


def figures(player, *names):
    progress = player.get("puzzles")
    return [progress[name] for name in names]


@pytest.mark.parametrize("puzzle", SOME_PUZZLES, ids=lambda puzzle: puzzle.id)
def test_a_puzzle_is_failed_with_a_reason_and_then_solved(player, puzzle):
    table = player.do("new/puzzle", puzzle=puzzle.id)
    assert table["task"]["id"] == puzzle.id
    assert player.ask("task")["task"]["state"] == "trying"
    trap = player.move(puzzle.traps.split()[0])["last_move"]
    checked = player.ask("task")
    failed = checked["task"]
    assert (failed["state"], failed["wrong_move"]) == ("failed", trap)
    assert [key.partition(".")[0] for key in keys(failed["sentences"])] == [
        "tasks",
        "causes",
        "tasks",
    ]
    assert Words()(f"techniques.{puzzle.group}.name") in english(failed["sentences"][-1])
    link = next(offer for offer in checked["offers"] if offer["name"] == "chapter")
    assert (link["operation"], link["data"]) == ("new/lesson", {"chapter": puzzle.group})
    assert player.do("table/seek", move_count=0)["piles"] == table["piles"]
    assert player.ask("task")["task"]["state"] == "trying"
    player.move(*puzzle.solution)
    solved = player.ask("task")["task"]
    assert (solved["state"], keys(solved["sentences"])) == ("solved", ["tasks.solved"])
    assert figures(player, "solved", "first_try") == [1, 0]


def test_where_no_card_is_proved_stuck_a_failed_puzzle_names_those_that_were_left_over(player):
    player.do("new/puzzle", puzzle="076484e8")
    player.move("45")
    failed = player.ask("task")["task"]
    assert keys(failed["sentences"])[1:3] == ["causes.exhausted", "causes.left_over"]
    run_out = [move["move"] for move in player.ask("review", reveal=True)["run_out"]]
    end = replay(position_of(player.table), run_out)
    left = [str(card) for pile in end.piles for card in pile]
    assert failed["cards"] == failed["sentences"][2]["cards"]["card"] == left


def test_first_tries_raise_the_level_and_stay_out_of_the_statistics(player):
    before, met = player.deal(1), set()
    for _ in range(3):
        puzzle = puzzles()[player.do("new/puzzle")["task"]["id"]]
        met.add(puzzle.id)
        player.do("table/move", moves=puzzle.solution)
        assert (puzzle.level, keys(player.ask("task")["task"]["sentences"])) == (
            1,
            ["tasks.unaided"],
        )
    assert figures(player, "level", "solved", "first_try") == [2, len(met), 3]
    assert puzzles()[player.do("new/puzzle")["task"]["id"]].level == 2
    assert player.get("statistics")["played"] == player.get("games")["total"] == 0
    assert player.do("table/leave-practice")["game"] == before["game"]


def test_progress_travels_with_the_games(seat):
    player, other, puzzle = seat(), seat(2), SOME_PUZZLES[0]
    player.do("new/puzzle", puzzle=puzzle.id)
    player.do("table/move", moves=puzzle.solution)
    other.call("POST", "archive", player.get("archive"))
    assert figures(other, "solved", "first_try") == [1, 1]


def test_what_is_no_puzzle_is_refused(player):
    assert player.refused("new/puzzle", puzzle="none")["code"] == "not_found"


def test_a_mistake_comes_back_after_a_day_and_then_a_week_until_it_is_mended(player, clock):
    player.deal(68)
    fork = position_of(player.move(*MISTAKE[:-1]))
    player.move(MISTAKE[-1])
    player.ask("review")
    assert figures(player, "mistakes", "due") == [1, 0]
    clock.advance(DAY)
    assert position_of(player.do("new/puzzle")) == fork
    player.move(MISTAKE[-1])
    assert player.ask("task")["task"]["state"] == "failed"
    player.do("table/leave-practice")
    clock.advance(6 * DAY)
    assert figures(player, "mistakes", "due") == [1, 0]
    clock.advance(DAY)
    assert position_of(player.do("new/puzzle")) == fork
    for move in solve(fork, shorten=False).moves:
        if (attempt := player.ask("task")["task"])["state"] != "trying":
            break
        assert keys(attempt["sentences"]) == ["tasks.own_mistake", "goals.keep_win"]
        player.move(str(move))
    assert (attempt["state"], figures(player, "mistakes")) == ("solved", [0])
