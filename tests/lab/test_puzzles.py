"""The commands that make what the coach ships, and that measure it."""

from dataclasses import replace

import pytest

from lab import catalogue, puzzles, reasons
from little_spider.activities.guided import BOARD
from little_spider.coach import Cause
from little_spider.coach.catalogue import FOLDER
from little_spider.rules import Card, Move, deal, parse_board, replay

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


def moves(text):
    return [Move.parse(move) for move in text.split()]


def test_a_run_of_cards_is_one_gesture_but_each_deal_is_its_own():
    assert catalogue.gestures(moves("d d 12 12 12 1f 1f 12")) == 5


def test_renewing_a_catalogue_changes_only_its_lines(tmp_path):
    path = tmp_path / "open.tsv"
    made, renewed, columns, *rows = (FOLDER / "open.tsv").read_text().splitlines()[:6]
    path.write_text("\n".join([made, renewed, columns, *rows]))
    catalogue.main(["open", "--renew-lines", "--positions=9", "--jobs=1", f"--file={path}"])
    lines = path.read_text().splitlines()
    assert lines[:3] == [made, renewed.rsplit(" ", 1)[0] + " 9", columns]
    for old, new in zip(rows, lines[3:], strict=True):
        *facts, line = new.split("\t")
        assert facts == old.split("\t")[:3]
        assert replay(deal(facts[0]), moves(line)).is_won


def test_a_catalogue_that_exists_is_not_made_again(tmp_path, capsys):
    path = tmp_path / "open.tsv"
    path.write_text("kept")
    with pytest.raises(SystemExit):
        catalogue.main(["open", "1", f"--file={path}"])
    assert "exists" in capsys.readouterr().err
    assert path.read_text() == "kept"


def test_only_a_deal_that_is_won_gets_a_row_and_its_grade_follows_its_wins():
    assert catalogue.row_of("open", 20_000, 25) is None
    number, grade, wins, line = catalogue.row_of("open", 20_000, 12).split("\t")
    assert grade == ("easy" if int(wins) >= 5 else "medium" if int(wins) >= 2 else "hard")
    assert replay(deal(number), moves(line)).is_won


def test_the_count_of_reasons_leaves_out_what_is_not_specific():
    causes = [Cause.BURIED] * 5 + [Cause.NO_MOVES] * 3 + [Cause.EXHAUSTED] * 2
    assert reasons.shares(causes) == (0.8, 0.5)


def test_a_models_losing_moves_are_found_and_explained():
    causes = list(reasons.causes_of("plain-1", range(1, 9)))
    assert causes
    assert set(causes) <= set(Cause)
