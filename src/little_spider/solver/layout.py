"""The bytes that pass between Python and the compiled kernels. Both sides import this.

A *board* is a position in 72 bytes, which are also its exact key. Suits 0 and 1 are built up, and
2 and 3 down. A card is `suit * 13 + order`, where its order is the number of cards of its suit that
go home before it. Each card records what it lies on, so a move rewrites three bytes however long
the piles are. The stock is a ninth pile.

A *message* is a question, and then the answer to it. It lies at the start of the kernels' memory.
"""

from enum import IntEnum
from pathlib import Path

WEIGHTS_FILE = Path(__file__).with_name("weights.bin")

CARDS, SUITS, RANKS, PILES, UPPER_PILES = 52, 4, 13, 8, 4
NO_CARD = CARDS
ANY_SUIT = SUITS

# Where things are in a board. Its first 52 bytes are the card under each card.
TOP = CARDS  # each pile's top card
STOCK = TOP + PILES  # the next card of the stock
AT_HOME = STOCK + 1  # for each suit, how many cards are on its foundation
SUIT_ABOVE = AT_HOME + SUITS  # for each lower pile, the only suit that it sends home, or ANY_SUIT
KEEPS_LIMIT = SUIT_ABOVE + PILES - UPPER_PILES  # whether that limit stays once the stock is out
VARIANT = KEEPS_LIMIT + 1  # NO_WRAP and FILLS, as bits
NO_WRAP, FILLS = 1, 2
BOARD_BYTES = 72

# A move is `source * 16 + target`.
HOME = PILES
DEAL = PILES * 16


class Header:
    """A message is these numbers, of eight bytes each, then MAX_ROOTS boards, and then a line of
    moves."""

    options: int
    position_limit: int
    memory_limit: int  # for the arena, in bytes
    seed: int
    root_count: int
    phase: int  # 0 in a new message
    outcome: int
    positions: int
    root: int  # the number of the root that the line starts from
    length: int  # of the line; when a shorter one is wanted, the length to beat
    # What a survey saw, with a bit for each card.
    moved: int
    reaching: int
    homed: int


NUMBERS = tuple(Header.__annotations__)
MAX_ROOTS = 8
MAX_LINE = 2048
# The options of "deciding": the kinds of search that it may use.
FORWARD, BACKWARD, RELAXED_FORWARD, RELAXED_BACKWARD = 1, 2, 4, 8
RELAXED = RELAXED_FORWARD | RELAXED_BACKWARD
IS_TRAINED, HURRIES, PLAYS_ON, KEEPS_CLOSING_CARD = 1, 2, 4, 8  # the options of "look_ahead"
UNDECIDED, WON, LOST_FORWARD, LOST_BACKWARD, LOST_RELAXED = range(5)


class Count(IntEnum):
    """What a model may count. A message for "look_ahead" has a signed byte of weight for each, at
    this place in its line."""

    BREAKS = 0
    CLEAN_PILES = 1
    FREE_WANTED = 2
    GO_HOME = 3
    KEEP_EXITS = 4
    KEEP_MOVES = 5
    KEEP_PILES = 6
    NO_HURRY = 7
    OWN_SUIT = 8
    REVERSE = 9
    STRAIGHT_RUNS = 10


COUNTS = tuple(count.name.lower() for count in Count)
# After the weights, the line has a byte for each card and each target of a move. It is 1 if the
# model has been told that this one-way move loses. A message with PLAYS_ON has none.
AVOIDED, TARGETS = len(COUNTS), HOME + 1
FEW_CARDS = 12  # With no more than these left, an empty pile is not counted.
MAX_RANDOM_MOVES = 200  # A model gives up after this many.

# The memory that the kernels keep between calls, from the message on. It starts as zeros.
STATE_BYTES = 3 << 20
# A call does a few milliseconds' work. It returns FINISHED, or else how many bytes of *arena*, the
# memory for positions, the next call needs.
FINISHED = 0
