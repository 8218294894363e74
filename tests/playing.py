"""Ways to play that the tests and benchmarks of the coach, the games and the server share."""

import random
import time
from concurrent.futures import Future, wait
from functools import cache
from itertools import accumulate, cycle, islice

from lab.local_backend import LocalBackend
from little_spider.activities.free_play import graded
from little_spider.coach.backend import Search
from little_spider.content import catalogue
from little_spider.games.record import Record
from little_spider.rules import Move, Position, deal
from little_spider.rules.steps import take_back
from little_spider.rules.timeline import Timeline
from little_spider.solver import Result
from little_spider.table import changes

# The careful dealer's set-up of this number. Two million positions do not decide it.
STUBBORN_DEAL = "1327163r-HDSC"


def catalogued(rules="open", nth=0, grade="easy"):
    """A deal number from the catalogue, by its released grade, and its winning line."""
    number = [n for n, entry in catalogue(rules).items() if entry.released == grade][nth]
    return number, catalogue(rules)[number].solution


def new_deal(table, name, rules="open"):
    return table.put(lambda _: graded(Record.of_deal(name, rules)), gives_up=True)


def play_step(table, moves, revision, clock=None):
    moves = [Move.parse(str(move)) for move in moves]
    return table.change(lambda state: state.game.play(*moves), revision, clock)


def undo(table, revision):
    return table.change(changes.undone, revision)


def redo(table, revision):
    return table.change(lambda state: state.game.redo(), revision)


def history(table):
    """How many games the player has, and those that can be read, newest first."""
    with table.saved() as saved:
        return saved.count(), saved.history()


def play(table, *moves):
    state = table.look()
    for move in moves:
        state = play_step(table, [move], state.revision)
    return state


def win(table, nth=0, rules="open"):
    number, line = catalogued(rules, nth)
    new_deal(table, number, rules)
    return play(table, *line)


def abandon(table, nth=0):
    """Make one move in a game, and deal another."""
    number, line = catalogued(nth=nth)
    new_deal(table, number)
    state = play(table, line[0])
    new_deal(table, 1)
    return state


def timeline_of(start, moves=(), cursor=None):
    moves = tuple(Move.parse(str(move)) for move in moves)
    positions = tuple(accumulate(moves, Position.play, initial=start))
    return Timeline(positions, moves, len(moves) if cursor is None else cursor)


def random_moves(position, count, seed):
    rng, moves = random.Random(seed), []
    while len(moves) < count and (legal := position.legal_moves()):
        moves.append(rng.choice(legal))
        position = position.play(moves[-1])
    return moves


def irreversible_moves(position):
    return [move for move in position.legal_moves() if not take_back(move, position.play(move))]


def to_and_fro(count):
    """This many legal moves of deal 1."""
    position = deal(1).play("63")
    there = next(m for m in position.legal_moves() if take_back(m, position.play(m)))
    back = take_back(there, position.play(there))
    return ["63", *map(str, islice(cycle([there, back]), count - 1))]


def wait_for(ask, seconds):
    """Ask the coach until its answer is final or the time is up."""
    deadline = time.monotonic() + seconds
    while (answer := ask()).search and (left := deadline - time.monotonic()) > 0:
        wait([answer.search], min(left, 3600))
    return answer


class CachingBackend(LocalBackend):
    """The real solver. A search is limited by positions and so always gives the same answer, which
    the tests share."""

    def submit(self, effort, message, deliver):
        deliver(_searched(effort, message))
        return lambda: None


@cache
def _searched(effort, message):
    answers = []
    LocalBackend().submit(effort, message, answers.append)
    return answers[0]


class ManualSolver:
    """A back end whose searches end when the test says so."""

    def __init__(self):
        self.searches = []
        self.stopped = []

    def search(self, position, level):
        search = Search(position, level, Future(), lambda: self.stopped.append(position))
        self.searches.append(search)
        return search

    def answer(self, verdict, moves=()):
        moves = tuple(Move.parse(str(move)) for move in moves)
        self.searches[-1].result.set_result(Result(verdict, moves, 0, 0.0))

    def wake(self):
        pass

    def close(self):
        pass
