"""A whole game by a model of a player, under any rules."""

from functools import cache
from random import Random

import numpy as np

from lab.players.looking import LONGEST_GAME, Mind, Player, play_out
from little_spider.coach.fair import fair_step
from little_spider.coach.moves import home_moves
from little_spider.rules import Deal, Move, Position
from little_spider.solver.kernels.board import AT_HOME, MOST_MOVES, SUITS, TURNS
from little_spider.solver.kernels.frontier import new_frontier
from little_spider.solver.kernels.network import new_judge
from little_spider.solver.kernels.tree import new_tree
from little_spider.solver.proofs import closing_cards
from little_spider.solver.packing import roots_of, unpack_line
from little_spider.solver.searching import load_weights


def play_game(player: Player, position: Position, seed: int = 0) -> list[Move] | None:
    """The player's moves if they win, as the plain rules confirm. Games share their working space,
    so they may run side by side in processes, but not in threads."""
    dealing, chance = [], Random(seed)
    while position.stock:
        dealing.append(move_during_the_deal(player, position, chance))
        position = position.play(dealing[-1])
    if not (closing := set(closing_cards(position))):
        return None
    # If no base card has been played yet, the player settles on a colour now.
    board, bases = next(root for root in roots_of(position) if closing.difference(root.bases))
    line = np.empty(LONGEST_GAME, np.int64)
    length = play_out(board, player, _mind(player.positions), seed, line)
    if any(board[AT_HOME : AT_HOME + SUITS] != TURNS):
        return None
    return [*dealing, *unpack_line(position, bases, line[:length].tolist())]


def move_during_the_deal(player: Player, position: Position, chance: Random) -> Move:
    if not player.positions:
        return chance.choice(position.legal_moves())
    if player.hurries:
        return next(iter(home_moves(position)), Deal())
    return fair_step(position, keep_closing_card=player.keeps_closing_card).move


@cache
def _mind(positions: int) -> Mind:
    capacity = positions + MOST_MOVES + 1
    return Mind(
        new_tree(capacity),
        new_frontier(capacity, width=1),
        np.empty(capacity + 2, np.int64),
        np.empty(MOST_MOVES, np.int64),
        new_judge(load_weights()),
    )
