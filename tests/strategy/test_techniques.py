import pytest

from little_spider.notation import parse_board
from little_spider.rules import Move
from little_spider.rules.steps import steps
from little_spider.strategy.techniques import Technique, main_use, opening_technique, uses
from little_spider.words import Words

POSITION = parse_board("""
    Foundations: 9S 9C 5H 5D
    1: KS 3D 2H
    2: AD
    3: QC JC TC
    4: 2D AH
    5: KC 4H
    6: QS JS
    7: 4D 3H
    8: TS
""")


def line(moves):
    return list(steps(POSITION, map(Move.parse, moves.split())))


def found(moves):
    return [f"{use.technique} {use.card} {use.other}" for use in uses(line(moves))]


@pytest.mark.parametrize(
    ("moves", "expected"),
    [
        ("63", ["hold_back TC JS"]),
        ("86", []),
        ("12 12", ["pour 3D 2H"]),
        ("12 15", ["dig 3D 2H"]),
        ("12 51", ["make_room 3D 4H"]),
        ("12 51 1f", ["make_room 3D 4H", "ferry 4H 3D"]),
        ("3f 83 3f", ["hold_back JC TS", "ferry TS JC"]),
    ],
)
def test_a_line_contains_these_techniques_and_no_others(moves, expected):
    assert found(moves) == expected


def test_moves_elsewhere_may_come_between_the_two_of_a_technique():
    assert found("12 3f 12") == ["pour 3D 2H"]


def test_a_move_that_is_taken_back_is_no_technique():
    assert found("12 21") == []


def test_a_card_that_could_go_up_where_it_lay_is_not_ferried():
    assert "ferry" not in " ".join(found("36 63 3f"))


def test_a_move_is_named_after_its_most_telling_technique():
    made = line("12 51 1f")
    assert main_use(made).technique == Technique.MAKE_ROOM
    assert main_use(made, [1]).technique == Technique.FERRY
    assert main_use(made, [2]) is None


@pytest.mark.parametrize("language", ["en", "nb"])
@pytest.mark.parametrize("moves", ["63", "12 12", "12 15", "12 51", "12 51 1f"])
def test_a_use_is_told_with_its_name_and_its_cards(language, moves):
    words, (*_, use) = Words(language), uses(line(moves))
    said = words.tell(use.in_words())
    assert said.startswith(words.tell(use.technique.title_in_words))
    assert use.card.face in said
    assert use.other.face in said


def test_a_line_opens_with_the_technique_of_its_first_building_moves():
    assert opening_technique(line("3f 12 12 83")) == Technique.POUR
    assert opening_technique(line("86 12 12")) == Technique.POUR
    assert opening_technique(line("3f")) is None
