import json

import pytest

from little_spider.activities.course import CHAPTERS, DEAL, RULES, goal_of, lessons_of
from little_spider.activities.goals import shortest_way
from little_spider.content import lessons
from little_spider.notation import parse_board
from little_spider.rules import Move, replay
from little_spider.solver import solve
from little_spider.strategy import PRINCIPLES
from tests.api.players import english, keys, position_of
from tests.api.test_keeping import accept
from tests.playing import timeline_of

ON_BOARDS = [lesson for lesson in lessons().values() if lesson.board]


def each(chosen):
    return pytest.mark.parametrize("lesson", chosen, ids=lambda lesson: lesson.id)


def cards_in(lesson):
    return sum(map(len, parse_board(lesson.board).piles))


@pytest.mark.parametrize("chapter", CHAPTERS)
def test_a_chapter_shows_one_move_and_then_has_three_to_five_exercises(player, chapter):
    shown, *others = lessons_of(chapter)
    assert 3 <= len(others) <= 5
    for lesson in (shown, *others):
        said = keys(player.do("new/lesson", lesson=lesson.id)["task"]["sentences"])
        assert (said[-1] in ("course.show", "course.choose")) == (lesson == shown)


@pytest.mark.parametrize("principle", PRINCIPLES, ids=lambda principle: principle.name)
def test_a_principles_exercises_grow_to_the_middle_of_a_game(principle):
    sizes = list(map(cards_in, lessons_of(principle.name)))
    assert sizes == sorted(sizes)
    assert sizes[0] <= 14 < 28 <= sizes[-1]


@each(ON_BOARDS)
def test_each_trap_fails_for_the_chapters_reason_and_then_the_solution_passes(player, lesson):
    start = player.do("new/lesson", lesson=lesson.id)
    assert start["task"]["state"] == "trying"
    assert lesson.traps.split() or lesson.topic == "foundations"
    for trap in lesson.traps.split():
        failed = player.move(trap)
        task = failed["task"]
        assert (task["state"], task["needs_check"]) == ("failed", False)
        assert task["wrong_move"] == failed["last_move"]
        assert task["wrong_move"]["card"] in task["cards"]
        fault = keys(task["sentences"])[-1].removeprefix("course.faults.")
        assert fault == lesson.group or fault in ("no_return", "emptied", "star")
        lost = replay(parse_board(lesson.board), [trap])
        assert solve(lost, positions=50_000).verdict == "unwinnable"
        assert accept(player, "retry")["piles"] == start["piles"]
    for move in lesson.solution:
        if (state := player.move(move)["task"]["state"]) != "trying":
            break
    assert state == "solved"
    assert replay(parse_board(lesson.board), lesson.solution).is_won


@each(lessons_of(RULES))
def test_no_move_strands_a_learner_of_the_rules(player, lesson):
    """From wherever the goal can be met, the arrow leads on. From elsewhere, Try again does."""
    start = parse_board(lesson.board)
    lines = {start: []}
    for position in (waiting := [start]):
        player.do("new/lesson", lesson=lesson.id)
        task = player.move(*lines[position])["task"] if lines[position] else player.table["task"]
        way = shortest_way(goal_of(lesson), position)
        assert task["state"] == ("failed" if way is None else "trying" if way else "solved")
        if task["state"] == "failed":
            shown = accept(player, "retry")["task"]["move"]["move"]
            assert shortest_way(goal_of(lesson), position_of(player.move(shown))) is not None
        for move in position.legal_moves() if way else ():
            if (after := position.play(move)) not in lines:
                lines[after] = [*lines[position], str(move)]
                waiting.append(after)


def test_a_way_that_is_not_the_solutions_is_judged_by_the_coach(player):
    verdicts = set()
    for lesson in (it for it in ON_BOARDS if it.keep and cards_in(it) > 15):
        start = parse_board(lesson.board)
        known = timeline_of(start, lesson.solution).positions
        player.do("new/lesson", lesson=lesson.id)
        for move in sorted(
            set(player.table["one_way"]) - {lesson.solution[0], *lesson.traps.split()}
        ):
            after = start.play(Move.parse(move))
            verdict = solve(after, positions=20_000, shorten=False).verdict
            # No coach is needed with no move left, or on a short cut to the solution's way.
            is_open = after.legal_moves() and after not in known and verdict != "unknown"
            if is_open and (verdict, lesson.keep) not in verdicts:
                player.do("new/lesson", lesson=lesson.id)
                assert player.move(move)["task"]["needs_check"]
                checked = player.ask("task")["task"]
                sound = "solved" if lesson.keep == 1 else "trying"
                assert checked["state"] == (sound if verdict == "winnable" else "failed")
                assert player.look()["task"]["state"] == checked["state"]
                verdicts.add((verdict, lesson.keep))
    assert {("winnable", 1), ("winnable", 2)} < verdicts


@each(lessons_of(DEAL))
def test_a_hasty_deal_fails_with_the_card_that_shows_why_and_a_careful_one_passes(player, lesson):
    player.do("new/lesson", lesson=lesson.id)
    if lesson.topic == "reserve":
        player.choose("leave")
    while player.table["dealing"]:
        player.choose(player.table["dealing"]["choices"][0]["choice"])
    task = player.table["task"]
    assert (task["state"], player.table["closing_cards"]) == ("failed", [])
    fault = "cut_off" if lesson.topic == "reserve" else "taken"
    assert keys(task["sentences"])[-1] == f"course.faults.{fault}"
    accept(player, "retry")
    solved = player.choose(*lesson.solution)
    assert (solved["task"]["state"], solved["closing_cards"]) == ("solved", task["cards"])


def test_a_newcomer_is_led_through_the_rules_to_step_1_and_their_progress_travels(player, seat):
    assert player.get("session")["newcomer"]
    player.do("new/next")
    for lesson in lessons_of(RULES):
        assert position_of(player.table) == parse_board(lesson.board)
        player.do("table/move", moves=lesson.solution)
        accept(player, "next")
    assert english(player.table["task"]["title"]) == "Step 1"
    assert not player.get("session")["newcomer"]
    other = seat(2)
    other.call("POST", "archive", player.get("archive"))
    assert other.get("path") == player.get("path")
    assert len(json.loads(other.get("archive"))["lessons"]) == len(lessons_of(RULES))


def test_an_old_hand_skips_it_all_with_one_offer(player):
    player.do("new/next")
    assert accept(player, "skip")["game"]["grade"] == "easy"
    assert [stage["name"] for stage in player.get("path")["stages"] if stage["is_next"]] == ["easy"]


def test_the_command_lists_the_exercises_that_have_a_board(run):
    rows = run("lessons", "--json").json_lines
    assert [row["id"] for row in rows] == [lesson.id for lesson in ON_BOARDS]
    assert all(row.keys() == {"id", "chapter", "board", "solution"} for row in rows)
    assert len(run("lessons").out.splitlines()) == len(rows)


def test_a_stored_exercise_whose_board_has_since_changed_is_played_as_practice(store, player):
    before = player.do("new/lesson", lesson="reverse-2")
    with store.transaction(write=True) as connection:
        connection.execute("UPDATE games SET task = 'reverse-3' WHERE task = 'reverse-2'")
    assert (player.look()["task"]["activity"], player.table["piles"]) == (
        "practice",
        before["piles"],
    )
