"""A position in a beam. Its piles and hash are kept up to date, so that a move can be judged
without being made."""

import numpy as np

from little_spider.solver.kernels.board import Board, Numbers, copy, is_dealing, play, top_of, under
from little_spider.solver.kernels.compiling import MIXER, field, helper, mix, record_type
from little_spider.solver.kernels.detours import cards_from
from little_spider.solver.layout import BOARD_BYTES, HOME, NO_CARD, PILES


class BeamNode:
    board: Board = field(np.int8, BOARD_BYTES)
    piles: Numbers = field(np.int64, PILES)  # a bit for each card
    key: np.uint64 = field(np.uint64)  # a hash of the piles, used once the stock is out
    plateau: int = field(np.uint16)
    estimate: int = field(np.int16)
    detours: int = field(np.int16)


BEAM_NODE = record_type(BeamNode)


@helper
def index_piles(node: BeamNode) -> None:
    """Work out the piles and the key from the board."""
    board, key = node.board, np.uint64(0)
    for pile in range(PILES):
        card = top_of(board, pile)
        node.piles[pile] = cards_from(board, card)
        while card != NO_CARD:
            key ^= _hash(card, under(board, card), pile)
            card = under(board, card)
    node.key = key


@helper
def key_after(node: BeamNode, move: int) -> np.uint64:
    """The hash that the position would have after the move. The stock must be out."""
    board, source, target = node.board, move >> 4, move & 15
    card = top_of(board, source)
    key = node.key ^ _hash(card, under(board, card), source)
    return key if target == HOME else key ^ _hash(card, top_of(board, target), target)


@helper
def make_child(parent: BeamNode, move: int, child: BeamNode) -> None:
    copy(parent.board, child.board)
    play(child.board, move)
    if is_dealing(parent.board):
        index_piles(child)
        return
    child.key, card = key_after(parent, move), 1 << top_of(parent.board, move >> 4)
    for pile in range(PILES):
        child.piles[pile] = parent.piles[pile] & ~card | card * (pile == move & 15)


@helper
def _hash(card: int, beneath: int, pile: int) -> np.uint64:
    return mix(mix(MIXER, card), beneath + pile * (beneath == NO_CARD))
