"""The shortest win that is known."""

import pytest

from little_spider.coach import Coach, Level
from little_spider.content import catalogue
from little_spider.rules import deal
from tests.coach.asking import final
from tests.playing import catalogued, timeline_of


@pytest.fixture
def game():
    """A win that moves a card to and fro five times, and the same without that."""
    number, line = catalogued()
    plain = timeline_of(deal(number), line)
    n = next(n for n in range(1, len(line)) if plain.way_back(n))
    padded = line[:n] + [plain.way_back(n), line[n - 1]] * 5 + line[n:]
    return timeline_of(deal(number), padded), plain.moves


def test_par_leaves_out_the_players_circles_and_is_final_after_one_search(manual, game):
    (won, plain), coach = game, Coach(manual)
    assert coach.par(won, won.moves).search
    manual.answer("unknown")
    par = coach.par(won, won.moves)
    assert (par.moves, par.search, par.uses_stock) == (len(plain), None, False)


def test_the_search_finds_a_shorter_win_than_the_first(solver):
    start = deal(catalogued()[0])
    first = solver.search(start, Level.QUICK).result.result().moves
    assert final(Coach(solver).par, timeline_of(start, first), first).moves < len(first)


def test_par_under_the_classic_rules_says_that_it_knows_the_stock(manual):
    number, entry = next(iter(catalogue("classic").items()))
    par = Coach(manual).par(timeline_of(deal(number, "classic"), entry.line), entry.line)
    assert (par.moves, par.uses_stock) == (len(entry.line), True)
