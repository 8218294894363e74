"""The rules against an independent implementation of them."""

import random

import pytest

from little_spider.rules import RULE_SETS, deal, replay
from tests.rules.games import notation
from tests.shared import winning_line

GAMES = 2000
MOVES = 40


def follow(position, board, chance, moves):
    """Play the same random moves on both, comparing all the way."""
    for _ in range(moves):
        legal = notation(position.legal_moves())
        assert sorted(legal) == sorted(board.moves()), str(board)
        assert position.is_won == board.won
        if not legal:
            break
        move = chance.choices(legal, [5 if "f" in move else 1 for move in legal])[0]
        position, board = position.play(move), board.play(move)
    assert str(position) == str(board)


@pytest.mark.parametrize("rules", RULE_SETS)
def test_random_games_have_the_referees_moves(referee, rules):
    for number in range(1, GAMES + 1):
        follow(deal(number, rules), referee.deal(number, rules), random.Random(number), MOVES)


def test_games_that_branch_off_a_win_have_the_referees_moves(referee):
    """Random play from a deal seldom gets as far as empty piles and complete foundations."""
    position, board = deal(51), referee.deal(51)
    for seed, move in enumerate(winning_line()):
        follow(position, board, random.Random(seed), MOVES)
        position, board = position.play(move), board.play(move)
    assert position.is_won


def test_a_game_is_won_only_by_its_last_move():
    assert not replay(deal(51), winning_line()[:-1]).is_won
