"""The coach in words. What the terminal tells the player to type must work."""

import re
import sys
from types import SimpleNamespace

import pytest

from little_spider import deal, solve
from little_spider.activities.course import RULES, lessons_of
from little_spider.content import puzzles
from little_spider.storage import LOCAL_PLAYER
from little_spider.terminal.drawing import Spoken
from little_spider.words import Words, languages
from tests.games.tables import new_deal, win_at_once
from tests.languages import phrases
from tests.playing import catalogued
from tests.rules.games import board

# The king must go by way of the ace's pile.
ENDING = board("AS QH 2C KD", {1: "AC", 5: "KH"})


def offered(printed):
    return re.findall(r"\[(\w+)\]", printed.splitlines()[-1])


def to_type(printed):
    return re.findall("(?:Type|Skriv) [“«](.*?)[”»]", printed)


def test_the_goal_comes_without_the_move_and_the_hint_with_it(type_in, lay):
    lay(ENDING)
    goal, again, move = type_in("goal\nhint").splitlines()[-3:]
    assert goal == again
    assert re.fullmatch(r".*(K♥|A♣).* in \d moves\. .+\.", goal)
    assert re.fullmatch(r"K♥ onto A♣, .* \[51\]", move)


def test_every_move_gets_its_verdict_and_that_counts_as_help(type_in, table, lay):
    lay(ENDING)
    assert type_in("analyse").splitlines()[-4:] == [
        "1f: A♣ to its foundation. Loses.",
        "15: A♣ onto K♥. Loses.",
        "51: K♥ onto A♣. Still winnable.",
        "1 move still lets you win. 2 moves lose.",
    ]
    assert table.look().record.helped


def test_the_review_gives_the_reason_and_a_better_move_that_wins(type_in, table, lay):
    lay(ENDING)
    printed = type_in("1f verdict review")
    assert "A♣ was the last closing card" in printed
    assert re.search(r"This keeps A♣ to finish on.* \[51 1f\]\nRemember: leave", printed)
    type_in(" ".join([*to_type(printed), "51", "finish"]))
    assert table.look().game.position.is_won


def test_with_the_verdict_off_a_hint_does_not_tell_it_but_asking_outright_does(type_in, table):
    table.store.save_settings(LOCAL_PLAYER, {"show_verdict": False})
    assert not re.search("won|save", type_in("hint goal", 1).partition("\n")[2])
    assert re.search("Cannot be won.*Loses", type_in("verdict analyse"), re.DOTALL)


@pytest.mark.parametrize("language", languages())
def test_a_dead_deal_gets_another_set_up_that_can_be_won(type_in, table, language):
    _, typed = to_type(type_in("verdict", "51r-HCDS", "--language", language))
    type_in(typed, "--language", language)
    position = table.look().game.position
    assert position == deal(typed.split()[1])
    assert table.look().record.numbered().number == 51
    assert solve(position, positions=10**7, shorten=False).verdict == "winnable"


def test_par_is_told_after_a_win(type_in):
    number, line = catalogued()
    printed = type_in("\n".join(["par", *line, "par"]), number)
    assert "solution once the game is won" in printed
    assert int(re.search(r"known solution: (\d+) moves", printed)[1]) <= len(line)


@pytest.mark.parametrize("language", languages())
def test_a_puzzle_is_failed_tried_again_solved_and_left(type_in, table, language):
    say, options = Words(language), ("--language", language)
    assert say("puzzles.level", level=1) in type_in("27 puzzle ferry", 1, *options)
    puzzle = puzzles()[table.look().record.task]
    failed = type_in(puzzle.traps.split()[0], *options)
    assert say("tasks.lost_by", move="\n").split("\n")[-1] in failed
    solved = type_in(" ".join([offered(failed)[0], *puzzle.solution]), *options)
    assert solved.splitlines()[-2] == say("tasks.solved")
    after = type_in("back statistics", *options)
    assert f"{say('statistics.played')}: 0. {say('statistics.won')}: 0." in after
    assert table.look().game.line() == ("27",)


@pytest.mark.parametrize("language", languages())
def test_a_newcomer_learns_the_rules_and_is_led_on_to_the_ladder(type_in, language):
    say, options = Words(language), ("--language", language)
    key_for = Spoken(say).key_for
    printed = type_in(to_type(type_in("", *options))[0], *options)
    assert f"[{lessons_of(RULES)[0].solution[0]}]" in printed
    for lesson in lessons_of(RULES):
        assert say(key_for(f"course.topics.{lesson.topic}")) in printed
        solved = type_in(" ".join(lesson.solution), *options)
        printed = type_in(offered(solved)[0], *options)
    assert say(key_for("ladder.tasks.1"), count=16) in printed
    assert f" 2. {say('ladder.step', number=1)} (0/2)  <-" in type_in("path", *options)
    assert say(key_for("course.topics.foundations")) in type_in("learn 1", *options)


def test_the_course_speaks_of_nothing_that_only_the_page_has():
    say = Words()
    keys = [key for key in phrases("en") if key.startswith(("course.", "ladder."))]
    of_the_page = re.compile(r"\b(tap|drag|press|flags?|dark line|marked card)\b", re.IGNORECASE)
    assert any(of_the_page.search(say(key)) for key in keys)
    assert [key for key in keys if of_the_page.search(say(Spoken(say).key_for(key)))] == []


@pytest.mark.parametrize("is_typed", [False, True])
def test_a_new_game_that_would_end_a_streak_is_typed_twice(type_in, table, monkeypatch, is_typed):
    terminal = SimpleNamespace(stdin=SimpleNamespace(isatty=lambda: is_typed), stdout=sys.stdout)
    monkeypatch.setattr("little_spider.terminal.shell.sys", terminal)
    win_at_once(table)
    new_deal(table, 68)
    assert "streak of 1 win" in type_in("3f\nnew")
    assert (table.look().record.deal == "68") == is_typed
    type_in("new\nnew")
    assert table.look().record.deal != "68"
