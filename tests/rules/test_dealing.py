"""Dealing by hand, and the dealers."""

import random
from itertools import product

import pytest

from little_spider.rules import (
    DEALERS,
    SET_UPS,
    Dealing,
    NotationError,
    closing_cards,
    deal,
    rule_set,
)
from little_spider.rules.dealers import careful_advice
from little_spider.rules.dealing import deal_by_hand, deal_out, set_up_of
from little_spider.rules.deals import pack
from tests.sampling import by_effort

OPEN = rule_set("open")


def stops(number, dealer):
    """Each point at which the dealer is asked."""
    asked = []
    deal_out(pack(number), OPEN, lambda dealing: asked.append(dealing) or dealer(dealing))
    return asked


@pytest.mark.parametrize("number", [1, 51, 937283])
def test_four_choices_lead_to_each_of_the_48_set_ups_once(number):
    found = []
    for picks in product(range(2), range(4), range(3), range(2)):
        remaining = iter(picks)
        start = deal_out(pack(number), OPEN, lambda stop, r=remaining: stop.choices[next(r)])
        found.append(set_up_of(start))
        assert start == deal(number, "open", *found[-1])
    assert sorted(found) == sorted(SET_UPS)


def test_a_stop_holds_the_cards_turned_so_far_and_no_others():
    for number in range(1, 200):
        for stop in stops(number, lambda stop, n=number: random.Random(n).choice(stop.choices)):
            seen = {stop.card, *sum(stop.piles + stop.foundations, ())}
            assert seen == set(pack(number)[: len(seen)])


def test_choices_by_hand_stop_at_the_next_one():
    assert deal_by_hand(pack(1), OPEN, []).choices == ("take", "leave")
    assert deal_by_hand(pack(1), OPEN, ["take", "F2"]).choices == ("F1", "F3", "F4")
    assert not isinstance(deal_by_hand(pack(1), OPEN, ["take", "F1", "F2", "F3"]), Dealing)


@pytest.mark.parametrize("choices", ["F1", "take take", "take F2 F2", "take F1 F2 F3 F4", "x"])
def test_a_choice_that_is_not_on_offer_is_refused(choices):
    with pytest.raises(NotationError, match="not a choice"):
        deal_by_hand(pack(1), OPEN, choices.split())


def test_the_careful_dealer_nearly_always_keeps_a_closing_card_where_any_set_up_has_one():
    numbers = range(1, by_effort(401, 2001))
    possible = sum(any(card.rank in (1, 13) for card in pack(n)[:8]) for n in numbers)
    kept = sum(bool(closing_cards(deal(n, dealer="careful"))) for n in numbers)
    assert 0.99 * possible < kept <= possible


def test_each_reason_of_the_careful_dealer_is_true():
    seen = set()
    for number in range(1, 600):
        start = deal(number, dealer="careful")
        for stop in stops(number, DEALERS["careful"]):
            choice, reason, card = careful_advice(stop)
            seen.add(reason)
            if reason == "bottom":
                assert card in [pile[0] for pile in start.piles]
            elif reason == "not_bottom":
                assert all(stop.piles)
            elif reason in ("reserved", "spares"):
                assert card in closing_cards(start)
                assert (start.piles[3 + int(choice[1])][0] == card) == (reason == "reserved")
    assert seen == {"bottom", "not_bottom", "reserved", "spares", "any"}
