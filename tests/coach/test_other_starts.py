import pytest

from little_spider.coach.verdicts.set_ups import other_starts
from little_spider.notation import parse_board
from little_spider.rules import SET_UPS, deal, find_deal
from tests.small_game import BOARD


@pytest.mark.parametrize(("number", "aces"), [(51, None), (937283, "red"), (949500, "black")])
def test_a_numbered_deal_has_47_other_set_ups_whichever_was_chosen(number, aces):
    found = find_deal(number, "open", aces)
    others = other_starts(found.start(), found)
    assert len(others) == 47
    assert {found.start(), *others} == {deal(f"{number}{set_up}") for set_up in SET_UPS}


def test_a_typed_deal_can_differ_only_in_the_order_of_its_foundations():
    others = other_starts(deal(58), None)
    assert len(set(others) - {deal(58)}) == 23
    assert {other.piles for other in others} == {deal(58).piles}


def test_an_ending_and_a_classic_deal_have_no_other_set_up():
    assert other_starts(parse_board(BOARD), None) == []
    assert other_starts(deal(2, "classic"), find_deal(2, "classic")) == []
