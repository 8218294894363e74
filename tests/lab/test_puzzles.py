"""The commands that make what the coach ships, and that measure it."""

from dataclasses import replace

from lab import puzzles
from little_spider.notation import parse_board
from little_spider.rules import Card, replay
from tests.small_game import BOARD

ENDING = parse_board(BOARD)


def with_cards(position, change):
    def changed(piles):
        return tuple(tuple(map(change, cards)) for cards in piles)

    return replace(
        position, foundations=changed(position.foundations), piles=changed(position.piles)
    )


def with_piles(position, order):
    return replace(position, piles=tuple(position.piles[int(number) - 1] for number in order))


def test_an_ending_keeps_its_shape_in_other_suits_mirrored_or_with_its_upper_piles_swapped():
    suits = dict(zip("CDHS", "HSCD", strict=True))
    twins = (
        with_cards(ENDING, lambda card: Card(card.rank, suits[card.suit])),
        with_cards(ENDING, lambda card: Card(14 - card.rank, card.suit)),
        with_piles(ENDING, "43215678"),
    )
    assert {puzzles.shape_of(twin) for twin in twins} == {puzzles.shape_of(ENDING)}


def test_lower_piles_under_other_foundations_make_another_ending():
    assert puzzles.shape_of(with_piles(ENDING, "12348765")) != puzzles.shape_of(ENDING)


def test_mining_gives_puzzles_from_easy_to_hard_and_no_theme_crowds_out_the_others():
    mined = puzzles.mine(3)
    assert len({puzzle.theme for puzzle in mined}) == 3
    assert [puzzle.rating for puzzle in mined] == sorted(puzzle.rating for puzzle in mined)
    assert all(replay(puzzle.position, puzzle.solution).is_won for puzzle in mined)
