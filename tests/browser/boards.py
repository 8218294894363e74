"""Positions that set up one case each."""

from little_spider.rules.finish import finishing_moves
from little_spider.rules.steps import steps
from tests.rules.games import board

# The ace of clubs may go home, which loses, or take the king of hearts first.
LAST_TWO = board("AS QH 2C KD", {1: "AC", 5: "KH"})
# The queen of hearts may go home or onto either king.
CHOICE = board("AS JH AC QD", {1: "QH", 2: "KH", 3: "KD"})
# The jack, ten and nine of spades may go onto the queen, and from there home.
RUN = board("8S AH KC AD", {1: "KS 9S TS JS", 2: "QS"})
# The ace of diamonds may go home, but is the only closing card.
ONE_CLOSING_CARD = board(
    "9C 9H TS 2D", {1: "AD", 2: "6H 7H 8H", 3: "TC JC QC KC AH KS QS JS", 6: "2H 3H 4H", 7: "5H"}
)
LONG_PILE = board(
    "AS AC KH KD",
    {
        1: "KS KC AH AD 2S 2C QH QD 3C 3H 3D 4C 4H 4D "
        + " ".join(rank + suit for rank in "56789" for suit in "SCHD")
        + " TS",
        2: "4S 3S",
        4: "TC TH",
        5: "TD JS",
        6: "JC JH JD QS",
        7: "QC",
        8: "2H 2D",
    },
)


def moves_before_finish(start, line):
    """How many of a winning line's moves it takes until Finish is on offer."""
    return next(n for n, step in enumerate(steps(start, line)) if finishing_moves(step.before))
