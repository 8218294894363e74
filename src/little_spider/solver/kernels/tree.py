"""The positions that a search has met, each stored once, and how it reached them."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from little_spider.solver.kernels.board import BOARD_BYTES, Board
from little_spider.solver.kernels.compiling import helper, kernel
from little_spider.solver.kernels.network import mix

WORDS = BOARD_BYTES // 8
NO_NODE = 0  # nodes count from 1, so that zeroed memory is an empty table
BYTES_PER_NODE = BOARD_BYTES + 4 + 1 + 4 + 12

# What a slice of any search returns, unless it returns a won node.
PAUSED, FULL, EXHAUSTED = 0, -1, -2
SLICE = 2048  # the most positions that a slice expands: a few milliseconds' work


class Tree(NamedTuple):
    boards: NDArray[np.int8]
    words: NDArray[np.uint64]  # the same memory as `boards`, eight bytes at a time
    parent: NDArray[np.int32]
    move: NDArray[np.uint8]
    depth: NDArray[np.int32]
    table: NDArray[np.int64]  # open addressing; an entry is 31 bits of hash, and then a node
    size: NDArray[np.int64]  # one number: the last node


def new_tree(capacity: int) -> Tree:
    words = np.empty((capacity + 2, WORDS), np.uint64)
    return Tree(
        words.view(np.int8),
        words,
        np.empty(capacity + 2, np.int32),
        np.empty(capacity + 2, np.uint8),
        np.empty(capacity + 2, np.int32),
        np.zeros(capacity * 3 // 2 + 2, np.int64),
        np.zeros(1, np.int64),
    )


def path_to(tree: Tree, node: int) -> list[int]:
    """The nodes from a root to this one."""
    path = []
    while node != NO_NODE:
        path.append(node)
        node = int(tree.parent[node])
    return path[::-1]


@helper
def room(tree: Tree) -> int:
    return int(len(tree.parent) - 2 - tree.size[0])


@helper
def draft(tree: Tree, parent: int) -> int:
    """Copy a position to the spare row, there to be changed and looked up. Returns the row."""
    spare = int(tree.size[0]) + 1
    for word in range(WORDS):
        tree.words[spare, word] = tree.words[parent, word]
    return spare


@helper
def link(tree: Tree, node: int, parent: int, move: int) -> None:
    tree.parent[node], tree.move[node], tree.depth[node] = parent, move, tree.depth[parent] + 1


@kernel
def plant(tree: Tree, board: Board) -> int:
    """The node of this position, which becomes a root if it is new."""
    spare = tree.size[0] + 1
    for byte in range(BOARD_BYTES):
        tree.boards[spare, byte] = board[byte]
    tree.parent[spare], tree.depth[spare] = NO_NODE, 0
    return find(tree, True)


@helper
def find(tree: Tree, keep: bool) -> int:
    """The node that equals the spare row, byte for byte. If none does, the row becomes a new node
    when `keep` is set, and otherwise the answer is NO_NODE."""
    spare = int(tree.size[0]) + 1
    key = np.uint64(0)
    for word in range(WORDS):
        key = mix(key, tree.words[spare, word])
    tag = np.int64(key >> np.uint64(33))
    slot: int | np.int64 = np.int64(key & np.uint64(0x7FFFFFFF)) * len(tree.table) >> 31
    while tree.table[slot]:
        node = int(tree.table[slot] & 0xFFFFFFFF)
        if tree.table[slot] >> 32 == tag and _same(tree, node, spare):
            return node
        slot = slot + 1 if slot + 1 < len(tree.table) else 0
    if not keep:
        return NO_NODE
    tree.table[slot] = tag << 32 | spare
    tree.size[0] = spare
    return spare


@helper
def _same(tree: Tree, node: int, other: int) -> bool:
    difference = np.uint64(0)
    for word in range(WORDS):
        difference |= tree.words[node, word] ^ tree.words[other, word]
    return not difference
