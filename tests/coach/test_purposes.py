"""What a hint says that a move is for is true of the position, and comes about."""

from collections import Counter
from itertools import pairwise

import pytest

from little_spider.coach import Aim, Coach, Purpose
from little_spider.coach.hints.goals import purpose_of
from little_spider.coach.hints.guesses import guess
from little_spider.coach.hints.ordering import goal_by_goal
from little_spider.coach.hints.plans import Plan
from little_spider.content import catalogue
from little_spider.notation import parse_board
from little_spider.rules import PACK, RULE_SETS, Build, Deal, Home, Move, deal, replay
from little_spider.rules.steps import steps
from little_spider.strategy.techniques import Technique
from tests.coach.asking import final
from tests.coach.brute_force import pile_of, reaches_home
from tests.playing import random_moves, timeline_of
from tests.sampling import by_effort
from tests.small_game import BOARD

CARDS = {str(card): card for card in PACK}


def line_of(position, moves):
    return list(steps(position, map(Move.parse, moves.split())))


def tops(position):
    return [cards[-1] for cards in position.piles if cards]


def can_move(position, card, kind):
    moves = [move for move in position.legal_moves() if isinstance(move, kind)]
    return any(position.piles[move.source][-1] == card for move in moves)


def is_true(goal, line):
    """Whether a new goal's sentence holds of these moves, which are as many as it says."""
    now, end, last, card = line[0].before, line[-1].after, line[-1], goal.purpose.card
    goes_home = isinstance(last.move, Home) and last.card == card
    if len(line) != goal.moves or set(goal.cards) != {step.card for step in line} - {None}:
        return False
    match goal.purpose.aim:
        case Aim.DEAL:
            return last.move == Deal()
        case Aim.HOME:
            return line[0].card == card and all(isinstance(step.move, Home) for step in line)
        case Aim.STARTS_FOUNDATION:
            return goes_home and (card,) in end.foundations
        case Aim.FREES:
            return goes_home and card not in tops(now)
        case Aim.LIFTS:
            is_wanted = any(now.takes(foundation, card) for foundation in range(4))
            return goes_home and is_wanted and card in tops(now) and not can_move(now, card, Home)
        case Aim.USES:
            is_covered = any(card not in tops(step.before) for step in line)
            return goes_home and can_move(now, card, Home) and is_covered
        case Aim.UNCOVERS:
            return pile_of(now, card) is not None and card in set(tops(end)) - set(tops(now))
        case Aim.MAKES_ROOM:
            is_built = isinstance(last.move, Build) and last.card == card
            return is_built and card in tops(now) and not can_move(now, card, Build)
        case Aim.EMPTIES:
            return now.piles[goal.purpose.pile] == (card,) and not end.piles[goal.purpose.pile]
    return False


def is_reached(goal, position):
    is_uncovered = goal.purpose.aim == Aim.UNCOVERS and goal.purpose.card in tops(position)
    return goal.moves == 1 or is_uncovered


def lies_on(position, card, other):
    return any((other, card) in pairwise(cards) for cards in position.piles)


def is_use_true(use, line):
    """Whether a technique's sentence holds of these moves, which begin with its goal's first."""
    first, last, card, other = line[use.moves[0]], line[use.end], use.card, use.other
    match use.technique:
        case Technique.HOLD_BACK:
            return can_move(first.before, card, Home) and lies_on(first.after, other, card)
        case Technique.FERRY:
            stops = lies_on(first.after, card, other) and pile_of(last.after, card) is None
            return stops and not reaches_home(first.before, card)
        case Technique.POUR:
            return lies_on(first.before, other, card) and lies_on(last.after, card, other)
        case Technique.MAKE_ROOM:
            return card not in tops(first.before) and lies_on(last.after, other, card)
    return lies_on(first.before, other, card) and (first.card, last.card) == (other, card)


def follow_and_check(coach, start, moves=()):
    """Follow hints to the win. Each goal must be reached by the hints that come after it."""
    timeline, goals = timeline_of(start, moves), []
    here = timeline.position
    while (hint := final(coach.hint, timeline, peek=True)).move:
        goals.append(hint.goal)
        positions = (*timeline.positions, timeline.position.play(hint.move))
        timeline = type(timeline)(positions, (*timeline.moves, hint.move), timeline.cursor + 1)
    assert timeline.position.is_won
    line = list(steps(here, timeline.moves[len(moves) :]))
    for n, goal in enumerate(goals):
        way = line[n : n + goal.moves]
        if goal.made:
            assert (goal.purpose, goal.moves) == (goals[n - 1].purpose, goals[n - 1].moves - 1)
        else:
            assert is_true(goal, way)
            assert not n or is_reached(goals[n - 1], way[0].before)
        # A later goal may find a shorter line, so only what ends within this one must come about.
        if goal.use and goal.use.end < goal.made + goal.moves:
            assert is_use_true(goal.use, line[n - goal.made :])
        assert not goal.made or bool(goal.use) == bool(goals[n - 1].use)
    techniques = Counter(goal.use.technique for goal in goals if goal.use)
    return techniques + Counter(goal.purpose.aim for goal in goals)


def test_every_hint_of_many_games_is_true(solver):
    aims = Counter()
    for rules, games in (("classic", by_effort(2, 20)), ("open", 80)):
        for number, entry in list(catalogue(rules).items())[:games]:
            aims += follow_and_check(Coach(solver, entry.line), deal(number, rules))
            if by_effort(set(aims) == {*Aim, *Technique}, False):
                break
    assert set(aims) == {*Aim, *Technique}


def test_every_hint_after_a_detour_is_true(solver):
    followed = 0
    games = list(enumerate(list(catalogue("open").items())[100:140]))[:: by_effort(6, 1)]
    for n, (number, entry) in games:
        start, played = deal(number), entry.line[: 2 * n]
        moves = played + random_moves(replay(start, played), 5, seed=n)
        coach = Coach(solver, entry.line)
        if final(coach.judge, timeline_of(start, moves)).verdict == "winnable":
            followed += bool(follow_and_check(coach, start, moves))
    assert followed > len(games) / 2


def test_the_purpose_of_every_guess_is_true():
    guesses = 0
    for number in range(1, by_effort(15, 60)):
        position = deal(number, dealer="careful")
        while way := guess(position):
            goal = Plan(way).goal_at(position)
            assert is_true(goal, way[: goal.moves])
            assert not goal.use or is_use_true(goal.use, way)
            position, guesses = way[0].after, guesses + 1
    assert guesses > by_effort(120, 500)


def test_a_card_that_can_already_go_home_is_not_said_to_need_lifting(solver):
    start, moves = deal(2879), ["62", "72", "2f", "2f", "4f"]
    assert can_move(replay(start, moves), CARDS["QS"], Home)
    coach = Coach(solver, catalogue("open")["2879"].line)
    assert final(coach.hint, timeline_of(start, moves)).purpose != Purpose(Aim.LIFTS, CARDS["QS"])
    follow_and_check(coach, start, moves)


@pytest.mark.parametrize(
    ("played", "line", "aim", "card", "pile"),
    [
        ("", "1f", Aim.HOME, "JS", None),
        ("1f", "84 83 3f", Aim.FREES, "QS", None),
        ("1f 7f", "84 1f 1f 1f 83", Aim.UNCOVERS, "QS", None),
        ("1f 84", "83 3f", Aim.LIFTS, "QS", None),
        ("", "53", Aim.EMPTIES, "AH", 4),
        ("1f 53", "34 13", Aim.UNCOVERS, "4D", None),  # The queen has a place already: the jack.
        ("1f 53 7f", "34 13", Aim.MAKES_ROOM, "QC", None),
    ],
)
def test_a_move_is_explained_by_where_its_line_goes(played, line, aim, card, pile):
    position = replay(parse_board(BOARD), played.split())
    assert purpose_of(line_of(position, line))[0] == Purpose(aim, CARDS[card], pile)


def test_a_goal_counts_its_moves_and_names_the_cards_that_they_move():
    line = line_of(parse_board(BOARD).play("1f"), "84 83 3f 7f")
    first, last = (Plan(line).goal_at(line[n].before) for n in (0, 2))
    assert first.purpose == last.purpose == Purpose(Aim.FREES, CARDS["QS"])
    assert (first.made, first.moves, first.cards) == (0, 3, (CARDS["AD"], CARDS["QS"]))
    assert (last.made, last.moves, last.cards) == (2, 1, (CARDS["QS"],))


def test_a_goal_ends_when_the_player_leaves_its_line(solver):
    number, entry = next(iter(catalogue("open").items()))
    coach, start, moves = Coach(solver, entry.line), deal(number), []
    while (hint := final(coach.hint, timeline_of(start, moves))).goal.made == 0:
        moves.append(hint.move)
    for move in replay(start, moves).legal_moves():
        goal = final(coach.hint, timeline_of(start, [*moves, move])).goal
        if (
            move != hint.move
            and goal
            and replay(start, [*moves, move]) != replay(start, moves[:-1])
        ):
            assert goal.made == 0


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_line_in_the_order_of_its_goals_ends_where_it_did(rules):
    for number in range(1, by_effort(20, 80)):
        start = deal(number, rules)
        moves = random_moves(start, 60, seed=number)
        ordered = goal_by_goal(start, moves)
        assert Counter(ordered) == Counter(moves)
        assert replay(start, ordered) == replay(start, moves)


def test_moves_towards_different_cards_are_not_interleaved():
    moves = [Move.parse(move) for move in ("84", "7f", "1f", "83", "3f")]
    ordered = [str(move) for move in goal_by_goal(parse_board(BOARD), moves)]
    assert ordered == ["84", "1f", "83", "3f", "7f"]
