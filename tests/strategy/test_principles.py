import pytest

from little_spider.notation import parse_board
from little_spider.rules import PACK, deal
from little_spider.rules.steps import legal_steps
from little_spider.strategy import PRINCIPLES, breaks, score
from little_spider.strategy.facts import blocks

POSITION = parse_board("""
    Foundations: 9S 9C 5H 5D
    1: KS QC KC
    2: TS 3H
    3: AD
    4: 2D TC
    5: QS JS
    6: JC 4D
    7: AH 4H
    8: 2H 3D
""")


def names(cards):
    return " ".join(map(str, cards))


@pytest.mark.parametrize(
    ("name", "cards"),
    [
        ("clean_piles", "TS 3H 2D TC JC 4D AH 4H"),
        ("straight_runs", "KC"),
        ("reverse", "KC"),
        ("keep_exits", "3H TC 4D 4H"),
        ("keep_moves", "KC 3H AD TC JS 4D 4H 3D"),
        ("go_home", names(card for pile in POSITION.piles for card in pile)),
        ("own_suit", "4D 2H"),
        ("no_hurry", "TC 4H"),
        ("free_wanted", "3H"),
        ("keep_piles", ""),
    ],
)
def test_each_principle_counts_its_cards(name, cards):
    (principle,) = (it for it in PRINCIPLES if it.name == name)
    assert names(principle.counted(POSITION)) == cards


def test_an_empty_pile_counts_only_while_many_cards_are_left():
    (principle,) = (it for it in PRINCIPLES if it.name == "keep_piles")
    early = POSITION.play("31").play("4f").play("7f")
    assert principle.count(early) == 1
    assert principle.count(early.play("2f").play("2f")) == 0


def test_only_a_card_that_leaves_a_neighbour_can_go_back():
    assert names(breaks(POSITION)) == "3H TC 4D 4H"
    is_final = {str(step.move): step.is_final for step in legal_steps(POSITION)}
    assert [is_final[move] for move in ("13", "31", "26", "4f")] == [False, True, True, True]


def test_a_position_with_a_stock_and_no_foundation_has_a_score():
    assert (
        score(deal(1, "classic"))
        == next(it.weight for it in PRINCIPLES if it.name == "go_home") * 52
    )


def test_no_card_blocks_itself_whichever_way_its_suit_is_built():
    assert not any(blocks(deal(1), card, card) for card in PACK)
