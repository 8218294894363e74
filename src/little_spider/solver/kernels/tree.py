"""The positions that a search has met, each stored once, and how it reached them."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from little_spider.solver.kernels.board import Board, Numbers, are_equal, copy, hash_of
from little_spider.solver.kernels.compiling import (
    array_at,
    as_int,
    bucket,
    field,
    helper,
    record_type,
)
from little_spider.solver.layout import BOARD_BYTES, MAX_LINE

NO_NODE = 0  # nodes count from 1, so that zeroed memory is an empty table

# What a slice of any search returns, unless it returns the node that it was looking for.
PAUSED, FULL, EXHAUSTED = 0, -1, -2
SLICE = 1024  # the most positions that a slice expands: a few milliseconds' work


class Node:
    board: Board = field(np.int8, BOARD_BYTES)
    parent: int = field(np.int32)
    next: int = field(np.int32)  # the node after it in its list of the frontier
    plateau: int = field(np.uint16)  # a hash of the final moves that led here
    estimate: int = field(np.int16)
    depth: int = field(np.int16)  # counted as far as MAX_LINE
    move: int = field(np.uint8)


class Tree(NamedTuple):
    # The first unused node is the *spare*, where a position is made to be looked up.
    nodes: Sequence[Node]
    table: NDArray[np.int64]  # a hash table; an entry is 31 bits of the hash and a node's number
    size: Numbers  # a single number, which is that of the last node


NODE = record_type(Node)
NODE_BYTES = NODE.itemsize
BYTES_PER_NODE = NODE_BYTES + 12  # with its share of the table
EXTRA_BYTES = 4 * BYTES_PER_NODE


@helper
def tree_at(arena: int, capacity: int) -> Tree:
    """The tree in an arena of `capacity * BYTES_PER_NODE + EXTRA_BYTES`."""
    nodes, table = arena + 8, arena + 8 + (capacity + 2) * NODE_BYTES
    return Tree(
        array_at(nodes, capacity + 2, NODE),
        array_at(table, capacity * 3 // 2 + 2, np.int64),
        array_at(arena, 1, np.int64),
    )


@helper
def clear(tree: Tree) -> None:
    tree.size[0] = 0
    for slot in range(len(tree.table)):
        tree.table[slot] = 0


@helper
def free_nodes(tree: Tree) -> int:
    return int(len(tree.nodes) - 2 - tree.size[0])


@helper
def spare_copy(tree: Tree, board: Board) -> Node:
    """Copy the board to the spare node, and return that node."""
    spare: Node = tree.nodes[tree.size[0] + 1]
    copy(board, spare.board)
    return spare


@helper
def link(tree: Tree, node: int, parent: int, move: int) -> None:
    child = tree.nodes[node]
    child.parent, child.move = parent, move
    child.depth = min(tree.nodes[parent].depth + 1, MAX_LINE) if parent else 0


@helper
def add_root(tree: Tree, board: Board) -> int:
    spare_copy(tree, board)
    node = find_or_add(tree)
    link(tree, node, as_int(NO_NODE), as_int(0))
    tree.nodes[node].plateau = 0
    return node


@helper
def find_or_add(tree: Tree) -> int:
    """The node that equals the spare one, byte for byte. If none does, that becomes a new node."""
    board = tree.nodes[tree.size[0] + 1].board
    key = hash_of(board)
    tag, slot = as_int(key & np.uint64(0x7FFFFFFF)), bucket(key, len(tree.table))
    while tree.table[slot]:
        node = int(tree.table[slot] & 0xFFFFFFFF)
        if tree.table[slot] >> 32 == tag and are_equal(tree.nodes[node].board, board):
            return node
        slot = slot + 1 if slot + 1 < len(tree.table) else 0
    tree.size[0] += 1
    tree.table[slot] = tag << 32 | tree.size[0]
    return int(tree.size[0])
