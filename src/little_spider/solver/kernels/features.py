"""What the network is told about a position: a list of feature numbers for each pile.

A *break* is a card on one that is not its neighbour in rank. A pile's *run* is its cards above the
last break, and the run's lowest card is its *anchor*. A card's *wait* is the number of cards of its
suit that must go home first. Its *access* says whether its pile reaches every foundation, only the
card's own, or only another.
"""

from math import prod

from little_spider.solver.kernels.board import (
    ORDER,
    RANK,
    SUIT,
    Board,
    Numbers,
    may_return,
    suit_above,
    top_of,
    under,
    wait_of,
)
from little_spider.solver.kernels.compiling import helper
from little_spider.solver.layout import ANY_SUIT, AT_HOME, CARDS, NO_CARD, PILES, RANKS, SUITS

ANY, OWN, OTHER, ACCESSES = range(4)
ON_TABLE, ON_BREAK, ON_HIGHER, ON_LOWER, STEP_KINDS = range(5)

# How many values each part of a feature has. A higher count is taken as the last value.
KINDS = 2 * RANKS  # a card's order in its suit, and the suit's direction
SUPPORTS = KINDS + RANKS  # the kind of the card beneath, or its order if it has the same suit
ABOVES = SUITS + 1  # the suit above a pile, or ANY_SUIT
PROGRESSES = RANKS + 1  # the cards on a foundation
SHALLOW_COVERS, BROKEN_COVERS = 4, 3  # depths in the run, and breaks above a card
COVERS = SHALLOW_COVERS + BROKEN_COVERS
WAITS = DEPTHS = 8
GAPS = 6
FEW_BREAKS, SOME_BREAKS, MANY_BREAKS = 3, 4, 6
SIZES = 16
TOP_STEPS = 3

_block_sizes: list[int] = []


def _block(*shape: int) -> int:
    """Set aside a number for each feature of this shape, and return the first of them."""
    _block_sizes.append(prod(shape))
    return sum(_block_sizes[:-1])


LIES_ON = _block(CARDS, SUPPORTS)
BOTTOM = _block(CARDS, ABOVES)
COVER = _block(CARDS, ACCESSES, COVERS)
WAIT = _block(SUITS, WAITS, ACCESSES, DEPTHS)
BLOCKS = _block(KINDS, GAPS, 2, ACCESSES)  # the 2 is whether the card lies on a break
DELAYS = _block(RANKS, RANKS + 1, FEW_BREAKS)  # a card's wait, and the least wait beneath it
RUN = _block(RANKS, RANKS, 2)  # the top's rank, the anchor's, and whether it reaches all
ANCHOR = _block(RANKS, RANKS + 1, SOME_BREAKS)  # its rank, and that of the card beneath
SIZE = _block(ABOVES, SIZES, MANY_BREAKS)
STEPS = _block(RANKS, STEP_KINDS**TOP_STEPS)
EMPTY = _block(ABOVES, PROGRESSES)
FOUNDATIONS = _block(2, PROGRESSES, PROGRESSES)  # the two that go up, or the two that go down
FEATURES = sum(_block_sizes)
PLACE_FEATURES, PILE_FEATURES = 3, 4
MAX_FEATURES = (PLACE_FEATURES + 2) * CARDS + PILE_FEATURES * PILES + 2

KIND = SUIT // 2 * RANKS + ORDER


@helper
def foundations_feature(board: Board, direction: int) -> int:
    first, second = board[AT_HOME + 2 * direction], board[AT_HOME + 2 * direction + 1]
    return int(FOUNDATIONS + (direction * PROGRESSES + first) * PROGRESSES + second)


@helper
def pile_features(board: Board, pile: int, cards: Numbers, out: Numbers) -> int:
    """Write the pile's features and return how many there are. `cards` is scratch space."""
    above, card = suit_above(board, pile), top_of(board, pile)
    if card == NO_CARD:
        out[0] = EMPTY + above * PROGRESSES + (0 if above == ANY_SUIT else board[AT_HOME + above])
        return 1
    size = breaks = steps = 0
    anchor = card
    while card != NO_CARD:
        cards[size] = card
        _place_features(board, card, above, size, breaks, out)
        step = _step(board, card)
        anchor = anchor if breaks else card
        steps = steps * STEP_KINDS + step if size < TOP_STEPS else steps
        breaks += step == ON_BREAK
        size += 1
        card = under(board, card)
    count = _order_features(board, above, cards, size, out)
    top, beneath = RANK[cards[0]], RANKS if board[anchor] == NO_CARD else RANK[board[anchor]]
    base = RANK[anchor] * (RANKS + 1) + beneath
    length = above * SIZES + min(size, SIZES - 1)
    out[count] = RUN + (top * RANKS + RANK[anchor]) * 2 + (above == ANY_SUIT)
    out[count + 1] = ANCHOR + base * SOME_BREAKS + min(breaks, SOME_BREAKS - 1)
    out[count + 2] = SIZE + length * MANY_BREAKS + min(breaks, MANY_BREAKS - 1)
    out[count + 3] = STEPS + top * STEP_KINDS**TOP_STEPS + steps
    return count + PILE_FEATURES


@helper
def _place_features(
    board: Board, card: int, above: int, depth: int, breaks: int, out: Numbers
) -> None:
    """What the card lies on, what covers it, and how soon it is wanted."""
    access, beneath, at = _access(card, above), under(board, card), PLACE_FEATURES * depth
    if beneath == NO_CARD:
        out[at] = BOTTOM + card * ABOVES + above
    else:
        support = KINDS + ORDER[beneath] if SUIT[beneath] == SUIT[card] else KIND[beneath]
        out[at] = LIES_ON + card * SUPPORTS + support
    if breaks:
        cover = SHALLOW_COVERS + min(breaks, BROKEN_COVERS) - 1
    else:
        cover = min(depth, 2) + (depth >= SHALLOW_COVERS)
    wait = SUIT[card] * WAITS + min(wait_of(board, card), WAITS - 1)
    out[at + 1] = COVER + (card * ACCESSES + access) * COVERS + cover
    out[at + 2] = WAIT + (wait * ACCESSES + access) * DEPTHS + min(depth, DEPTHS - 1)


@helper
def _order_features(board: Board, above: int, cards: Numbers, size: int, out: Numbers) -> int:
    """For each card, which cards beneath it are wanted sooner: of any suit, and of its own.
    Returns the count of features so far."""
    count, soonest = PLACE_FEATURES * size, RANKS
    breaks = beneath = 0  # `beneath` has a bit for each card
    for height in range(size):
        card = cards[size - 1 - height]
        wait, on_break = wait_of(board, card), _step(board, card) == ON_BREAK
        breaks += on_break
        delay = wait * (RANKS + 1) + soonest
        out[count] = DELAYS + delay * FEW_BREAKS + min(breaks, FEW_BREAKS - 1)
        count += 1
        earlier = beneath >> card - ORDER[card] & (1 << ORDER[card]) - 1
        if earlier:
            gap = 0
            while gap < GAPS - 1 and earlier & (1 << ORDER[card] - 1 - gap) - 1:
                gap += 1
            block = (KIND[card] * GAPS + gap) * 2 + on_break
            out[count] = BLOCKS + block * ACCESSES + _access(card, above)
            count += 1
        soonest = min(soonest, wait)
        beneath |= 1 << card
    return count


@helper
def _access(card: int, above: int) -> int:
    return ANY if above == ANY_SUIT else OWN if above == SUIT[card] else OTHER


@helper
def _step(board: Board, card: int) -> int:
    beneath = under(board, card)
    if beneath == NO_CARD:
        return ON_TABLE
    if not may_return(board, card):
        return ON_BREAK
    return ON_HIGHER if RANK[beneath] == (RANK[card] + 1) % RANKS else ON_LOWER
