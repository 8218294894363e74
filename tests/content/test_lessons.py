"""The course's exercises are real tests: each needs what it teaches, and luck seldom passes it."""

from dataclasses import replace

import pytest

from lab.course.proving import needs, random_passes
from lab.course.whole_game import GAME
from little_spider.activities.course import CHAPTERS, RULES, WHOLE_GAME, lessons_of
from little_spider.activities.walkthrough import STOPS
from little_spider.content import catalogue, lessons
from little_spider.rules import Build, Home, closing_cards, deal, rule_set
from little_spider.rules.steps import legal_steps, steps
from little_spider.strategy.facts import breaks, wanted_cards
from little_spider.strategy.techniques import Technique, main_use, uses
from little_spider.strategy.ways import is_met, shortest_way
from little_spider.words import CARDS
from tests.sampling import by_effort, each_lesson

ON_TECHNIQUES = [lesson for lesson in lessons().values() if lesson.technique]
TECHNIQUE_CHAPTERS = [chapter for chapter in CHAPTERS if chapter not in (RULES, WHOLE_GAME)]
MAX_STATES = 4000
TRIES = by_effort(30, 1000)


def way_of(lesson):
    goal = CARDS[lesson.home]
    return [it for it in steps(lesson.start, lesson.line) if not is_met(it.before, goal)]


@each_lesson(ON_TECHNIQUES)
def test_the_goal_cannot_be_met_without_the_technique(lesson):
    assert needs(lesson.start, CARDS[lesson.home], Technique(lesson.technique), MAX_STATES) is True
    assert lesson.technique in {use.technique for use in uses(way_of(lesson))}


def test_the_search_finds_a_way_round_a_technique_that_is_not_needed():
    lesson = lessons()["dig-shown"]
    others = set(Technique) - {Technique.DIG}
    assert {needs(lesson.start, CARDS[lesson.home], it, MAX_STATES) for it in others} == {False}


@pytest.mark.parametrize("chapter", TECHNIQUE_CHAPTERS)
def test_random_play_passes_at_most_one_try_in_ten(chapter):
    """A small sample is judged by the whole chapter, and a large one by each exercise."""
    passes = [random_passes(it.start, CARDS[it.home], TRIES, seed=1) for it in lessons_of(chapter)]
    assert by_effort(sum(passes) / len(passes), max(passes)) <= TRIES / 10


def test_no_solution_uses_a_technique_before_it_is_taught():
    taught = set()
    for lesson in ON_TECHNIQUES:
        taught.add(lesson.technique)
        assert {use.technique for use in uses(way_of(lesson))} <= taught, lesson.id
    assert taught == set(Technique)


@pytest.mark.parametrize("chapter", TECHNIQUE_CHAPTERS)
def test_a_chapter_ends_with_a_position_from_the_middle_of_a_game(chapter):
    start = lessons_of(chapter)[-1].start
    assert start.cards_left >= 22
    assert bool(breaks(start)) == (chapter != "second_half")


def test_the_second_half_has_no_breaks():
    assert [breaks(lesson.start) for lesson in lessons_of("second_half")] == [[], [], []]


def can_win_without(lesson, is_banned):
    goal, reached = CARDS.get(lesson.home), [lesson.start]
    for position in reached:
        allowed = (step.after for step in legal_steps(position) if not is_banned(step))
        reached += [after for after in allowed if after not in reached]
    return any(is_met(position, goal) for position in reached)


def builds(step):
    return isinstance(step.move, Build)


RULES_AT_WORK = {
    "foundations": lambda step: not builds(step) and step.card.suit == "S",  # built down
    "building": builds,
    "no_return": lambda step: (
        builds(step) and {card.rank for card in step.after.piles[step.move.target][-2:]} == {1, 13}
    ),
    "lower_row": lambda step: builds(step) and step.card in wanted_cards(step.before),
    "runs": lambda step: builds(step) and step.card == CARDS["4S"],  # the run's deepest card
    "star": lambda step: builds(step) and step.after.piles[step.move.target][0] == CARDS["AS"],
}


@each_lesson(lessons_of(RULES))
def test_an_exercise_on_the_rules_needs_its_rule(lesson):
    assert can_win_without(lesson, lambda step: False)
    assert not can_win_without(lesson, RULES_AT_WORK[lesson.topic])


def test_the_lower_rows_exercise_would_be_none_without_its_rule():
    free = replace(lessons()["rules-4"].start, rules=rule_set("open+free-lower-row"))
    assert not any(map(builds, shortest_way(free, None).steps))


def test_a_search_that_gives_up_does_not_call_the_goal_impossible():
    way = shortest_way(next(iter(catalogue("open").values())).start, None)
    assert (way.steps, way.is_impossible) == (None, False)
    stuck = lessons()["rules-3"].start.play("3f")
    assert shortest_way(stuck, CARDS["QH"]).is_impossible


class TestTheWholeGamesSentences:
    """What each turning point says is true of the position at which it is said."""

    game = lessons()["whole-game"]
    line = tuple(steps(game.start, game.line))

    def at(self, name):
        stop = next(it for it in STOPS if it.name == name)
        end = next((it.moves for it in STOPS if it.moves > stop.moves), None)
        return self.line[stop.moves : end], [CARDS[card] for card in stop.cards.split()]

    def test_the_deal_leaves_one_closing_card_and_the_game_ends_on_it(self):
        moves, (closing, first) = self.at("plan")
        assert self.game.start == deal(GAME) == deal(GAME[:7], dealer="careful")
        assert closing_cards(self.game.start) == [closing] == [self.line[-1].card]
        assert (moves[0].card, type(moves[0].move)) == (first, Home)

    @pytest.mark.parametrize(
        ("name", "technique"),
        [
            ("dig", "dig"),
            ("hold_back", "hold_back"),
            ("second_half", "ferry"),
            ("close", "hold_back"),
        ],
    )
    def test_a_technique_that_is_named_is_used_on_that_card(self, name, technique):
        moves, (card, *_) = self.at(name)
        assert (technique, card) in {(use.technique, use.card) for use in uses(moves)}

    def test_the_ferry_and_the_pour_have_one_move_to_find(self):
        for name in ("ferry", "pour"):
            moves, cards = self.at(name)
            assert (moves[0].card, moves[-1].card) == (cards[0], cards[-1])
            assert main_use(self.line, [self.line.index(moves[0])]).technique == name
        (step,), _ = self.at("ferry")
        assert [it for it in legal_steps(step.before) if it.card == step.card] == [step]

    def test_the_other_place_would_bury_the_next_spade(self):
        (step,), (_, card, buried) = self.at("choose")
        places = [it for it in legal_steps(step.before) if it.card == card]
        assert [it == step for it in places if buried not in it.after.piles[it.move.target]] == [
            True
        ]
        assert len(places) == 2

    def test_the_piles_are_as_they_are_said_to_be(self):
        moves, (bottom,) = self.at("collect")
        pile = next(it for it in moves[0].before.piles if it[0] == bottom)
        assert not set(pile) & set(breaks(moves[0].before))
        assert all(self.at("reverse")[0][-1].after.piles)
        moves, _ = self.at("harvest")
        assert {step.move for step in moves} == {Home(0)}
        assert (breaks(moves[0].before) != [], moves[-1].after.piles[0]) == (True, ())
        half = self.at("second_half")[0][0].before
        assert (breaks(half), half.cards_left) == ([], 20)

    def test_only_one_move_escapes_the_last_trap(self):
        (step,), (card,) = self.at("last_trap")
        others = [it for it in legal_steps(step.before) if it != step]
        assert card in {it.card for it in others if isinstance(it.move, Home)}
        assert all(shortest_way(it.after, None).is_impossible for it in others)
