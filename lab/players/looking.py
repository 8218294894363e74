"""How a model of a player plays once the stock is out.

It looks at so many positions, most promising first, and picks the best of those that lie beyond a
move that cannot be taken back. It plays as far as the first such move, and looks again. If it
sees none, it makes a move at random. With no positions to look at, every move is random.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lab.players.judgement import trouble
from little_spider.solver.kernels.board import (
    HOME,
    NEIGHBOURS,
    TOP,
    Board,
    cards_left,
    list_moves,
    play,
)
from little_spider.solver.kernels.compiling import helper, kernel
from little_spider.solver.kernels.dead_ends import is_dead_end
from little_spider.solver.kernels.frontier import SCORES, Frontier, is_empty, pop, push
from little_spider.solver.kernels.network import Judge, estimate, mix
from little_spider.solver.kernels.tree import NO_NODE, Tree, draft, find, link, plant

MOST_RANDOM_MOVES = 200  # then the player gives up
LONGEST_GAME = 5000
WHIM = 4  # each judgement is off by a random amount below this


class Player(NamedTuple):
    """`positions` is how many it looks at before it moves: 0 plays at random, and 1 sees only
    the moves in front of it. A trained player judges by the solver's network, and any other by
    rules of thumb."""

    positions: int
    hurries: bool = False
    stacks_in_reverse: bool = True
    keeps_closing_card: bool = True
    is_trained: bool = False


class Mind(NamedTuple):
    """Working space. `progress` is, for each node, the first node on the way to it that cannot
    be taken back, if there is one."""

    tree: Tree
    frontier: Frontier
    progress: NDArray[np.int64]
    moves: NDArray[np.int64]
    judge: Judge


@kernel
def play_out(board: Board, player: Player, mind: Mind, seed: int, line: NDArray[np.int64]) -> int:
    """Play on the board until the game is won or given up. Returns the length of the line."""
    tree, length, random_moves = mind.tree, 0, 0
    while cards_left(board) and random_moves < MOST_RANDOM_MOVES:
        luck = mix(mix(np.uint64(1), seed), length)
        node = _look(board, player, mind, luck) if player.positions else NO_NODE
        steps = tree.depth[node] if node else 1
        choices = _list_choices(board, player, mind.moves)
        if not choices or length + steps > len(line):
            break
        if not node:
            line[length] = mind.moves[_below(luck, choices)]
            random_moves += 1
        while node and tree.depth[node]:
            line[length + tree.depth[node] - 1] = tree.move[node]
            node = tree.parent[node]
        for _ in range(steps):
            play(board, line[length])
            length += 1
    return length


@helper
def _look(board: Board, player: Player, mind: Mind, luck: np.uint64) -> int:
    """The node to play to, or NO_NODE."""
    tree, frontier, progress = mind.tree, mind.frontier, mind.progress
    _start_afresh(board, mind)
    best, least = NO_NODE, SCORES
    while tree.size[0] <= player.positions and not is_empty(frontier):
        node = pop(frontier)
        for move in mind.moves[: _list_choices(tree.boards[node], player, mind.moves)]:
            child = draft(tree, node)
            after = tree.boards[child]
            play(after, move)
            if (player.keeps_closing_card and is_dead_end(after)) or find(tree, True) != child:
                continue
            link(tree, child, node, move)
            if not cards_left(after):
                return child
            progress[child] = progress[node] or child * _is_final(tree.boards[node], move)
            cost = _judge(after, player, mind) + _below(mix(luck, child), WHIM)
            push(frontier, child, 0, SCORES - cost - tree.depth[child])
            if progress[child] and cost < least:
                best, least = progress[child], cost
    return int(best)


@helper
def _start_afresh(board: Board, mind: Mind) -> None:
    tree = mind.tree
    while not is_empty(mind.frontier):
        pop(mind.frontier)
    for slot in range(len(tree.table)):
        tree.table[slot] = 0
    tree.size[0] = 0
    root = plant(tree, board)
    mind.progress[root] = NO_NODE
    push(mind.frontier, root, 0, 0)


@helper
def _list_choices(board: Board, player: Player, moves: NDArray[np.int64]) -> int:
    count = list_moves(board, moves)
    for n in range(count if player.hurries else 0):
        if moves[n] & 15 == HOME:
            moves[0] = moves[n]
            return 1
    return count


@helper
def _judge(board: Board, player: Player, mind: Mind) -> int:
    if player.is_trained:
        return estimate(mind.judge, board)
    return trouble(board, player.stacks_in_reverse)


@helper
def _is_final(board: Board, move: int) -> bool:
    card = board[TOP + (move >> 4)]
    return move & 15 == HOME or not NEIGHBOURS[card, board[card]]


@helper
def _below(luck: np.uint64, limit: int) -> int:
    return int(np.int64(luck >> np.uint64(40)) % limit)
