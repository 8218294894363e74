"""The rules against an independent implementation of them, and against a record of its answers
for those who have the repository alone."""

import hashlib
import random

import pytest

from little_spider.rules import RULE_SETS, SET_UPS, deal, replay
from tests.rules.games import WIN_OF_51, notation
from tests.sampling import by_effort

GAMES = by_effort(100, 2000)
MOVES = 40


class Ours:
    """A position, with the referee's names."""

    def __init__(self, position):
        self.position, self.won = position, position.is_won

    @classmethod
    def deal(cls, *options, **named):
        return cls(deal(*options, **named))

    def moves(self):
        return notation(self.position.legal_moves())

    def play(self, move):
        return Ours(self.position.play(move))

    def __str__(self):
        return str(self.position)


def transcript(board, chance):
    """All that can be said of each position of a random game."""
    for _ in range(MOVES):
        legal = sorted(board.moves())
        yield f"{legal} {board.won}"
        if not legal:
            break
        board = board.play(chance.choices(legal, [5 if "f" in move else 1 for move in legal])[0])
    yield str(board)


def random_games(deal, rules):
    for number in range(1, GAMES + 1):
        yield from transcript(deal(number, rules), random.Random(number))


def games_off_a_win(deal):
    """Random play from a deal seldom gets as far as empty piles and complete foundations."""
    board = deal(51)
    for seed, move in enumerate(WIN_OF_51):
        yield from transcript(board, random.Random(seed))
        board = board.play(move)


def set_ups(deal, careful):
    for number in [*range(1, 500), 32_000, 32_001, 2**32, 2**64, 10**20 - 1]:
        yield from map(str, (careful(number), deal(number, aces="red"), deal(number, order="SHDC")))


def numbered_deals(deal):
    for number in [*range(1, 200), 32_000, 32_001, 2**31, 2**32, 2**53 + 1, 2**63, 10**20 - 1]:
        yield from map(str, (deal(number, "classic"), deal(number), deal(number, aces="black")))
    for aces, order in SET_UPS:
        yield str(deal(7, "open", aces, order))


def digest(lines):
    return hashlib.sha256("\n".join(lines).encode()).hexdigest()[:16]


def digests(deal, careful):
    parts = {rules: random_games(deal, rules) for rules in RULE_SETS}
    parts |= {"off a win": games_off_a_win(deal), "set-ups": set_ups(deal, careful)}
    parts["deals"] = numbered_deals(deal)
    return {name: digest(lines) for name, lines in parts.items()}


RECORDED = {
    "open": by_effort("f7eb630b08fc8a56", "063edc530837427a"),
    "classic": by_effort("c4379414afb8eef4", "e8dc4f61b35c80c9"),
    "off a win": "83c47fdbaa2dee3d",
    "set-ups": "212786a89617cf0b",
    "deals": "27494a82d04dbdce",
}


def test_the_rules_give_the_referees_recorded_answers():
    assert digests(Ours.deal, lambda number: deal(number, dealer="careful")) == RECORDED


def test_the_record_is_the_referees(referee):
    def careful(number):
        return referee.deal(number, "open", *referee.careful_set_up(number))

    assert digests(referee.deal, careful) == RECORDED


@pytest.mark.parametrize("rules", RULE_SETS)
def test_random_games_have_the_referees_moves(referee, rules):
    """This says where they differ, which a digest cannot."""
    for number in range(GAMES, GAMES + by_effort(20, 200)):
        ours, theirs = (make(number, rules) for make in (Ours.deal, referee.deal))
        assert list(transcript(ours, random.Random(number))) == list(
            transcript(theirs, random.Random(number))
        )


def test_a_game_is_won_only_by_its_last_move():
    assert replay(deal(51), WIN_OF_51).is_won
    assert not replay(deal(51), WIN_OF_51[:-1]).is_won
