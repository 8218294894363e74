"""Finds the cards that can never move, once the stock is out.

A card's first move needs it uncovered, and then either an uncovered card to go on, or its own pile
to reach its foundation and the earlier cards of its suit to have moved. Suppose that every card
with that much simply vanished, and that whatever has once been uncovered stayed so. By induction
over the moves of any real line, each card that the line moves would vanish. So a card that is left
never moves, and a position with such a card is lost.
"""

from little_spider.solver.kernels.board import (
    EARLIER,
    Board,
    Numbers,
    reaches,
    supports_of,
    top_of,
    under,
)
from little_spider.solver.kernels.compiling import as_int, helper
from little_spider.solver.layout import AT_HOME, CARDS, PILES, RANKS, SUITS

ALL_CARDS = (1 << CARDS) - 1  # A set of cards is a bit for each.


@helper
def stuck_cards(board: Board, may_move: int, may_go_home: int, tops: Numbers) -> int:
    """The cards that never move in a line that moves only those of `may_move`, and sends home only
    those of `may_go_home`. `tops` is scratch space."""
    stuck, uncovered, stuck_before = ALL_CARDS & ~cards_at_home(board), 0, 0
    for pile in range(PILES):
        tops[pile] = top_of(board, pile)
        uncovered |= 1 << tops[pile]
    while stuck and stuck != stuck_before:
        stuck_before = stuck
        for pile in range(PILES):
            card = tops[pile]
            while may_move >> card & 1:
                if not supports_of(board, card) & uncovered:
                    is_wanted = may_go_home >> card & 1 and not EARLIER[card] & stuck
                    if not (is_wanted and reaches(board, pile, card)):
                        break
                stuck, card = stuck ^ 1 << card, under(board, card)
                uncovered |= 1 << card
            tops[pile] = card
    return stuck


@helper
def cards_at_home(board: Board) -> int:
    cards = 0
    for suit in range(SUITS):
        cards |= (1 << as_int(board[AT_HOME + suit])) - 1 << suit * RANKS
    return cards
