"""Positions for tests: reached by random play, or written down in brief."""

import random
from dataclasses import replace
from itertools import pairwise, zip_longest

from hypothesis import strategies as st

from little_spider.notation import parse_board
from little_spider.rules import RULE_SETS, Home, deal

WIN_OF_51 = """
    2f 82 8f 68 8f 28 2f 3f 1f 61 23 63 23 2f 46 42 4f 46 14 1f 12 1f 4f 3f 73 4f 74 74 81 81 3f
    73 84 74 82 58 52 51 53 3f 3f 3f 3f 53 73 3f 3f 6f 2f 2f 2f 21 2f 63 63 3f 1f 1f 3f 1f 1f 1f
    63 3f 3f 1f 4f 4f 4f 64 3f 3f 54 4f 4f 3f 4f 83 84 3f 4f 4f 3f
""".split()  # noqa: SIM905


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


def in_columns(position, between=" ", blank="  ", heading=False):
    lines = [between.join(f"{pile:2}" for pile in range(1, 9))] * heading
    for depth, row in enumerate(zip_longest(*position.piles)):
        empty = blank if depth or heading else " -"
        lines.append(between.join(str(card) if card else empty for card in row).rstrip(" "))
    around = [line for line in str(position).splitlines() if not line[0].isdigit()]
    return "\n".join([*around[:2], *lines, *around[2:]])


# Eight deep, with its piles ever shorter from left to right: its columns could pass for rows.
_CARDS, _ENDS = sum(deal(1).piles, ()), [0, 8, 15, 22, 28, 34, 40, 45, 48]
STAIRS = replace(deal(1), piles=tuple(_CARDS[start:end] for start, end in pairwise(_ENDS)))
