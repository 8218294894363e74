import pytest

from little_spider.activities.guided import BOARD
from little_spider.rules import SET_UPS, deal
from little_spider.table.set_ups import other_starts
from tests.games.tables import new_deal, open_text


@pytest.mark.parametrize(("number", "aces"), [(51, None), (937283, "red"), (949500, "black")])
def test_a_numbered_deal_has_47_other_set_ups_whichever_was_chosen(table, number, aces):
    state = new_deal(table, number, aces=aces)
    others = other_starts(state)
    assert len(others) == 47
    assert {state.game.position, *others} == {deal(f"{number}{set_up}") for set_up in SET_UPS}


def test_a_typed_deal_can_differ_only_in_the_order_of_its_foundations(table):
    others = other_starts(open_text(table, str(deal(58))))
    assert len(set(others) - {deal(58)}) == 23
    assert {other.piles for other in others} == {deal(58).piles}


def test_an_ending_and_a_classic_deal_have_no_other_set_up(table):
    assert other_starts(open_text(table, BOARD)) == []
    assert other_starts(new_deal(table, 2, "classic")) == []
