import json

import pytest

from little_spider.activities.course import CHAPTERS, RULES, WHOLE_GAME, lessons_of
from little_spider.activities.walkthrough import STOPS
from little_spider.content import lessons
from little_spider.games import Progress
from little_spider.notation import parse_board
from little_spider.rules.steps import legal_steps
from little_spider.strategy.techniques import Technique
from little_spider.strategy.ways import shortest_way
from little_spider.words import CARDS
from tests.api.players import english, keys, position_of
from tests.api.test_keeping import accept
from tests.sampling import each_lesson

ON_BOARDS = [lesson for lesson in lessons().values() if lesson.board]
ON_TECHNIQUES = [lesson for lesson in ON_BOARDS if lesson.technique]


def said(player):
    return english(*player.table["task"]["sentences"]).replace(
        "\N{RIGHT SINGLE QUOTATION MARK}", "'"
    )


def follow_the_arrows(player):
    while move := player.table["task"]["move"]:
        player.move(move["move"])
    return player.table["task"]["state"]


def offered(player):
    return [offer["name"] for offer in player.table["offers"]]


def test_the_path_has_at_most_sixteen_stages_and_each_chapter_is_one(player):
    stages = [stage["name"] for stage in player.get("path")["stages"]]
    assert len(stages) <= 16
    assert [name for name in stages if name in CHAPTERS] == list(CHAPTERS)


@pytest.mark.parametrize("technique", Technique)
def test_a_techniques_link_opens_an_exercise_that_plays_it_out(player, technique):
    lesson = lessons()[player.do("new/lesson", chapter=technique)["task"]["id"]]
    assert (lesson.technique, player.table["task"]["cards"]) == (technique, [lesson.home])
    assert f"Get {lesson.home} to its foundation." in said(player)
    assert follow_the_arrows(player) == "solved"


def test_a_shown_exercise_says_why_and_then_what_each_move_is_for(player):
    player.do("new/lesson", chapter="hold_back")
    assert said(player).startswith("KC could go up now, but hold it back. It is a place for AH")
    player.move("34")
    assert said(player).startswith("Dig: move KS away, so that 2D can be played.")


@each_lesson([lesson for lesson in ON_TECHNIQUES if not lesson.topic.endswith("shown")])
def test_a_move_that_spoils_the_goal_fails_at_once_and_the_arrows_then_help(player, lesson):
    goal, start = CARDS[lesson.home], player.do("new/lesson", lesson=lesson.id)
    assert (start["task"]["state"], start["task"]["move"]) == ("trying", None)
    position = lesson.start
    for move in lesson.line:
        traps = (it for it in legal_steps(position) if shortest_way(it.after, goal).is_impossible)
        if trap := next(traps, None):
            break
        position = position_of(player.move(str(move)))
    task = player.move(str(trap.move))["task"]
    assert (task["state"], task["needs_check"]) == ("failed", False)
    assert task["wrong_move"] == player.table["last_move"]
    assert said(player).endswith(f"Now {goal} can't get to its foundation.")
    assert position_of(accept(player, "retry")) == position
    assert follow_the_arrows(player) == "solved"


def test_hurrying_is_told_which_card_needed_the_place(player):
    player.do("new/lesson", chapter="hold_back")
    player.move("4f")
    assert "KC went up too soon: it was a place for AH." in said(player)


def test_a_closing_card_is_named_only_once_it_has_been_explained(player):
    player.do("new/lesson", lesson="rules-3")
    player.move("3f")
    assert "AS went up too soon: it was a place for KH." in said(player)
    player.do("new/lesson", lesson="rules-6")
    player.move("2f")
    assert "AS was the last closing card" in said(player)


@each_lesson(ON_TECHNIQUES)
def test_a_goal_that_is_reached_while_looking_ahead_is_solved(player, lesson):
    player.do("new/lesson", lesson=lesson.id)
    player.do("table/try")
    *way, last = (str(it.move) for it in shortest_way(lesson.start, CARDS[lesson.home]).steps)
    assert player.do("table/move", moves=way)["looking_ahead"] is not None
    table = player.move(last)
    assert (table["task"]["state"], table["looking_ahead"]) == ("solved", None)


def test_a_wrong_move_is_not_blamed_for_what_the_right_one_does_too(player):
    player.do("new/lesson", lesson="rules-6")
    player.move("75")
    assert said(player) == "That doesn't work: QD onto KD. Now QD can't get to its foundation."


@each_lesson(lessons_of(RULES))
def test_no_move_strands_a_learner_of_the_rules(player, lesson):
    """From wherever the goal can be met, the arrow leads on. From elsewhere, Try again does."""
    lines = {lesson.start: []}
    for position in (waiting := [lesson.start]):
        player.do("new/lesson", lesson=lesson.id)
        task = player.move(*lines[position])["task"] if lines[position] else player.table["task"]
        way = shortest_way(position, CARDS.get(lesson.home)).steps
        assert task["state"] == ("failed" if way is None else "trying" if way else "solved")
        if task["state"] == "failed":
            accept(player, "retry")
            assert follow_the_arrows(player) == "solved"
        for move in position.legal_moves() if way else ():
            if (after := position.play(move)) not in lines:
                lines[after] = [*lines[position], str(move)]
                waiting.append(after)


def test_the_dots_count_what_is_solved_wherever_the_player_starts(player):
    first, *_, last = lessons_of("pouring")
    assert player.do("new/lesson", lesson=last.id)["task"]["progress"] == {"done": 0, "of": 4}
    player.do("new/lesson", lesson=first.id)
    follow_the_arrows(player)
    assert player.table["task"]["progress"] == {"done": 1, "of": 4}
    assert player.do("new/lesson", lesson=first.id)["task"]["progress"] == {"done": 1, "of": 4}


def test_the_whole_game_is_stepped_through_with_a_few_moves_to_find(player):
    game, sentences, found = lessons()["whole-game"], set(), 0
    player.do("new/lesson", lesson=game.id)
    while player.table["task"]["state"] == "trying":
        sentences.add(said(player))
        if "play_on" in offered(player):
            accept(player, "play_on")
        else:
            player.move(game.solution[player.table["move_count"]])
            found += 1
    assert (player.table["status"], player.table["task"]["state"]) == ("won", "solved")
    assert (len(sentences), found) == (len(STOPS), 6)


def test_another_move_in_the_whole_game_leads_back_to_its_line_with_an_arrow(player):
    player.do("new/lesson", lesson="whole-game")
    before = accept(player, "play_on")
    assert before["task"]["move"] is None
    assert keys(player.move("74")["task"]["sentences"]) == ["course.other_way"]
    back = accept(player, "retry")
    assert (back["piles"], back["task"]["move"]["move"]) == (before["piles"], "81")


def test_who_did_the_rules_in_an_earlier_version_has_still_done_them(player):
    with player.context.table.saved(write=True) as saved:
        for name in [*(f"rules-{number}" for number in range(1, 7)), "reverse-1"]:
            saved.save_progress(Progress(id=name, created=1, changed=1, solved=True))
    rules, step = player.get("path")["stages"][:2]
    assert (rules["is_done"], step["is_next"]) == (True, True)
    assert len(json.loads(player.get("archive"))["lessons"]) == 7


@each_lesson([lesson for lesson in lessons_of(WHOLE_GAME) if lesson.deal])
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
    before = player.do("new/lesson", lesson="dig-alone")
    with store.transaction(write=True) as connection:
        connection.execute("UPDATE games SET task = 'reverse-3' WHERE task = 'dig-alone'")
    assert (player.look()["task"]["activity"], player.table["piles"]) == (
        "practice",
        before["piles"],
    )


@each_lesson(ON_TECHNIQUES)
def test_fetching_is_off_except_where_it_is_taught(player, lesson):
    fetchable = player.do("new/lesson", lesson=lesson.id)["fetchable"]
    assert bool(fetchable) == (lesson.id == "fetching")


def test_fetching_does_the_shuffling_of_its_exercise_and_leaves_the_choices(player):
    player.do("new/lesson", lesson="fetching")
    assert "Drag 9H to its foundation" in said(player)
    assert player.refused("table/fetch", card="TH", to="F")["code"] == "not_possible"
    player.do("table/fetch", card="9H", to="F")
    assert "9H" not in said(player)
    assert player.do("table/fetch", card="TH", to="F")["task"]["state"] == "solved"


def test_a_move_that_is_only_looked_at_fails_no_exercise(player):
    player.do("new/lesson", chapter="hold_back")
    player.do("table/try")
    assert player.move("4f")["task"]["state"] == "trying"
    assert player.do("table/keep")["task"]["state"] == "failed"


def test_a_move_of_several_techniques_is_named_after_the_lessons_own(player):
    player.do("new/lesson", chapter="pour")
    player.move("62")  # The next move also holds 2C back.
    assert said(player).startswith("Pour: AH follows 2C")
