"""Positions for tests: reached by random play, or written down in brief."""

import random

from hypothesis import strategies as st

from little_spider.rules import RULE_SETS, Home, deal, parse_board


def random_game(position, seed, moves=80):
    """The positions along a random game, which leans towards the foundations to get further."""
    chance = random.Random(seed)
    yield position
    for _ in range(moves):
        legal = position.legal_moves()
        if not legal:
            return
        weights = [5 if isinstance(move, Home) else 1 for move in legal]
        position = position.play(chance.choices(legal, weights)[0])
        yield position


@st.composite
def positions(draw):
    """Any position that play reaches, under any rules."""
    start = deal(draw(st.integers(1, 10**20 - 1)), draw(st.sampled_from(list(RULE_SETS))))
    *_, last = random_game(start, draw(st.integers()), draw(st.integers(0, 80)))
    return last


def board(foundations, piles, stock=None):
    """A position from its top cards and {pile number: cards}. A stock makes it classic."""
    lines = [f"Foundations: {foundations}", *(f"{n}: {piles.get(n, '-')}" for n in range(1, 9))]
    if stock is not None:
        lines = ["Rules: classic", *lines, f"Stock: {stock}"]
    return parse_board("\n".join(lines))


def notation(moves):
    return [str(move) for move in moves]
