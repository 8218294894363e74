import random
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from little_spider.coach.moves import home_moves
from little_spider.coach.notebook import Step

from little_spider.coach import Aim, Coach, Purpose, moved_card
from little_spider.coach.guesses import guess
from little_spider.coach.purposes import purpose
from little_spider.games import patiently
from little_spider.games.lesson import BOARD
from little_spider.rules import PACK, RULE_SETS, Deal, Move, deal, parse_board, replay
from little_spider.solver.proofs import closing_cards
from tests.playing import ManualSolver, catalogued, random_moves, trail_of

CARDS = {str(card): card for card in PACK}


def follow(coach, start, moves):
    """Follow proved hints to their end, and return the positions on the way."""
    moves, left = list(moves), float("inf")
    first = len(moves)
    while (hint := coach.hint(trail_of(start, moves), peek=True)).move:
        assert hint.basis == "proof"
        assert hint.moves_left < left
        moves, left = [*moves, hint.move], hint.moves_left
    return trail_of(start, moves).positions[first:]


@pytest.mark.parametrize("rules", RULE_SETS)
def test_following_hints_wins_after_any_detour_that_is_marked_winnable(solver, rules):
    wins = 0
    for nth in range(6):
        number, line = catalogued(rules, nth)
        start, played = deal(number, rules), line[: 12 * nth]
        moves = played + random_moves(replay(start, played), 4, seed=nth)
        coach, trail = Coach(solver, [Move.parse(move) for move in line]), trail_of(start, moves)
        if patiently(lambda c=coach, t=trail: c.judge(t), 600).verdict == "winnable":
            positions = follow(coach, start, moves)
            assert positions[-1].is_won
            assert len(set(positions)) == len(positions)
            wins += 1
    assert wins


def test_hints_do_not_retrace_the_players_own_circles(manual):
    number, line = catalogued()
    start = deal(number)
    plain = trail_of(start, line)
    n = next(n for n in range(1, len(line)) if plain.way_back(n))
    circling = line[:n] + [plain.way_back(n), line[n - 1]] * 10 + line[n:]
    assert Coach(manual).hint(trail_of(start, circling, cursor=0)).moves_left <= len(line)


@settings(max_examples=40)
@given(st.integers(1, 10_000), st.integers(0, 30))
def test_following_guesses_ends_and_never_moves_a_card_to_and_fro(number, head_start):
    position = replay(deal(number), random_moves(deal(number), head_start, number))
    seen = {position}
    while way := guess(position):
        position = position.play(way[0].move)
        assert position not in seen
        seen.add(position)


@settings(max_examples=40)
@given(st.integers(1, 10_000), st.randoms())
def test_the_hint_during_the_deal_is_the_same_for_any_order_of_the_stock(number, rng):
    position, solver = deal(number, "classic"), ManualSolver()
    while position.stock:
        hint = Coach(solver).hint(trail_of(position))
        shuffled = replace(position, stock=tuple(rng.sample(position.stock, len(position.stock))))
        assert Coach(solver).hint(trail_of(shuffled)) == hint
        assert (hint.basis, hint.verdict) == ("fair", "unknown")
        position = position.play(hint.move)
    assert not solver.searches


def test_a_known_win_does_not_leak_into_the_fair_hint(manual):
    number, line = catalogued("classic")
    informed = Coach(manual, [Move.parse(move) for move in line])
    for cursor in range(line.index("d") + 8):
        trail = trail_of(deal(number, "classic"), line, cursor)
        informed.judge(trail)
        if trail.position.stock:
            assert informed.hint(trail) == Coach(manual).hint(trail_of(trail.position))


def test_the_hint_says_deal_when_that_is_the_move(manual):
    position = deal(1, "classic")
    assert not home_moves(position)
    hint = Coach(manual).hint(trail_of(position))
    assert (hint.move, hint.purpose) == (Deal(), Purpose(Aim.DEAL))


def test_the_fair_hint_does_not_play_away_the_only_closing_card(manual):
    start = next(
        position
        for position in (deal(number, "classic") for number in range(1, 200))
        if len(closing_cards(position)) == 1 and len(position.legal_moves()) > 1
    )
    assert str(Coach(manual).hint(trail_of(start)).move) == "d"


def test_the_fair_hint_chooses_the_colours_that_send_most_cards_home(manual):
    tops = [CARDS[name] for name in "AH AS 2S KD 7C 7D 7H 7S".split()]  # noqa: SIM905
    stock = [card for card in PACK if card not in tops]
    random.Random(1).shuffle(stock)
    position = replace(
        deal(1, "classic"), piles=tuple((card,) for card in tops), stock=tuple(stock)
    )
    hint = Coach(manual).hint(trail_of(position))
    assert position.play(hint.move).aces == "black"
    assert hint.purpose == Purpose(Aim.STARTS_FOUNDATION, moved_card(position, hint.move))


@pytest.mark.parametrize(
    ("played", "line", "aim", "card", "pile"),
    [
        ("", "1f", Aim.HOME, "JS", None),
        ("1f", "84 83 3f", Aim.FREES, "QS", None),
        ("1f 7f", "84 1f 1f 1f 83", Aim.UNCOVERS, "QS", None),
        ("1f 84", "83 3f", Aim.LIFTS, "QS", None),
        ("", "53", Aim.EMPTIES, "AH", 4),
        ("1f 53", "34 13", Aim.MAKES_ROOM, "QC", None),
    ],
)
def test_a_move_is_explained_by_where_its_line_goes(played, line, aim, card, pile):
    trail = trail_of(replay(parse_board(BOARD), played.split()), line.split())
    steps = list(map(Step, trail.positions, trail.moves, trail.positions[1:]))
    assert purpose(steps) == Purpose(aim, CARDS[card], pile)
