import random
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from little_spider.coach import Aim, Coach, Level, Purpose
from little_spider.coach.hints.guesses import guess
from little_spider.rules import PACK, RULE_SETS, Deal, Move, closing_cards, deal, replay
from little_spider.rules.steps import home_moves, legal_steps, moved_card
from tests.coach.asking import final
from tests.playing import (
    ManualSolver,
    catalogued,
    irreversible_moves,
    random_moves,
    timeline_of,
)
from tests.sampling import by_effort

CARDS = {str(card): card for card in PACK}


def follow(coach, start, moves):
    """Follow proved hints to their end, and return the positions on the way."""
    moves, left = list(moves), float("inf")
    first = len(moves)
    while (hint := final(coach.hint, timeline_of(start, moves), peek=True)).move:
        assert hint.basis == "proof"
        assert hint.moves_left < left
        moves, left = [*moves, hint.move], hint.moves_left
    return timeline_of(start, moves).positions[first:]


@pytest.mark.parametrize("rules", RULE_SETS)
def test_following_hints_wins_after_any_detour_that_is_marked_winnable(solver, rules):
    wins = 0
    for nth in range(0, 6, by_effort(3, 1)):
        number, line = catalogued(rules, nth)
        start, played = deal(number, rules), line[: 12 * nth]
        moves = played + random_moves(replay(start, played), 4, seed=nth)
        coach, timeline = (
            Coach(solver, [Move.parse(move) for move in line]),
            timeline_of(start, moves),
        )
        if final(coach.judge, timeline).verdict == "winnable":
            positions = follow(coach, start, moves)
            assert positions[-1].is_won
            assert len(set(positions)) == len(positions)
            wins += 1
    assert wins


def test_hints_do_not_retrace_the_players_own_circles(manual):
    number, line = catalogued()
    start = deal(number)
    plain = timeline_of(start, line)
    n = next(n for n in range(1, len(line)) if plain.way_back(n))
    circling = line[:n] + [plain.way_back(n), line[n - 1]] * 10 + line[n:]
    coach, timeline = Coach(manual), timeline_of(start, circling, cursor=0)
    assert coach.hint(timeline).search
    manual.answer("unknown")
    assert coach.hint(timeline).moves_left <= len(line)


def test_a_hint_looks_for_a_short_line_only_once_the_player_has_left_the_shipped_one(manual):
    number, line = catalogued()
    start = deal(number)
    coach, on_line = Coach(manual, line), timeline_of(start, line).positions
    assert all(coach.hint(timeline_of(start, line[:n])).move for n in range(len(line)))
    assert manual.searches == []
    n, detour = next(
        (n, step)
        for n, position in enumerate(on_line)
        for step in legal_steps(position)
        if not step.is_final and step.after not in on_line
    )
    timeline = timeline_of(start, [*line[:n], detour.move])
    assert coach.judge(timeline).verdict == "winnable"
    assert coach.hint(timeline).search
    assert [search.level for search in manual.searches] == [Level.HINT]
    manual.answer("unknown")
    assert coach.hint(timeline).move == timeline.way_back(n + 1)


@settings(max_examples=by_effort(15, 40))
@given(st.integers(1, 10_000), st.integers(0, 30))
def test_following_guesses_ends_and_never_moves_a_card_to_and_fro(number, head_start):
    position = replay(deal(number), random_moves(deal(number), head_start, number))
    seen = {position}
    while way := guess(position):
        position = position.play(way[0].move)
        assert position not in seen
        seen.add(position)
    # They end only where each move that makes progress would cost the last closing card.
    for move in irreversible_moves(position):
        assert closing_cards(position)
        assert not closing_cards(position.play(move))


def test_guesses_alone_win_an_easy_ending():
    number, line = catalogued()
    position = replay(deal(number), line[:-10])
    while way := guess(position):
        position = way[0].after
    assert position.is_won


def test_a_hint_waits_for_a_try_at_a_shorter_line_but_a_verdict_does_not(manual):
    number, line = catalogued()
    coach, timeline = Coach(manual), timeline_of(deal(number))
    coach.hint(timeline)
    manual.answer("winnable", line)
    assert coach.judge(timeline).verdict == "winnable"
    assert not coach.hint(timeline).move
    manual.answer("unknown")
    assert coach.hint(timeline).basis == "proof"
    assert [search.level for search in manual.searches] == [Level.QUICK, Level.HINT]


@settings(max_examples=by_effort(8, 40))
@given(st.integers(1, 10_000), st.randoms())
def test_the_hint_during_the_deal_is_the_same_for_any_order_of_the_stock(number, rng):
    position, solver = deal(number, "classic"), ManualSolver()
    while position.stock:
        hint = Coach(solver).hint(timeline_of(position))
        shuffled = replace(position, stock=tuple(rng.sample(position.stock, len(position.stock))))
        assert Coach(solver).hint(timeline_of(shuffled)) == hint
        assert (hint.basis, hint.verdict) == ("fair", "unknown")
        position = position.play(hint.move)
    assert not solver.searches


def test_a_known_win_does_not_leak_into_the_fair_hint(manual):
    number, line = catalogued("classic")
    informed = Coach(manual, [Move.parse(move) for move in line])
    for cursor in range(line.index("d") + 8):
        timeline = timeline_of(deal(number, "classic"), line, cursor)
        informed.judge(timeline)
        if timeline.position.stock:
            assert informed.hint(timeline) == Coach(manual).hint(timeline_of(timeline.position))


def test_the_hint_says_deal_when_that_is_the_move(manual):
    position = deal(1, "classic")
    assert not home_moves(position)
    hint = Coach(manual).hint(timeline_of(position))
    assert (hint.move, hint.purpose) == (Deal(), Purpose(Aim.DEAL))


def test_the_fair_hint_does_not_play_away_the_only_closing_card(manual):
    start = next(
        position
        for position in (deal(number, "classic") for number in range(1, 200))
        if len(closing_cards(position)) == 1 and len(position.legal_moves()) > 1
    )
    assert str(Coach(manual).hint(timeline_of(start)).move) == "d"


def test_the_fair_hint_chooses_the_colours_that_send_most_cards_home(manual):
    tops = [CARDS[name] for name in "AH AS 2S KD 7C 7D 7H 7S".split()]  # noqa: SIM905
    stock = [card for card in PACK if card not in tops]
    random.Random(1).shuffle(stock)
    position = replace(
        deal(1, "classic"), piles=tuple((card,) for card in tops), stock=tuple(stock)
    )
    hint = Coach(manual).hint(timeline_of(position))
    assert position.play(hint.move).aces == "black"
    assert hint.purpose == Purpose(Aim.STARTS_FOUNDATION, moved_card(position, hint.move))
