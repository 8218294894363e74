from dataclasses import replace
from random import Random

import pytest

from little_spider import deal
from little_spider.players import Observation
from little_spider.rules import PACK, RULE_SETS, Dealing
from little_spider.rules.dealing import deal_by_hand
from little_spider.rules.deals import pack
from tests.rules.games import notation, random_game

OPEN = RULE_SETS["open"]


def test_what_a_player_sees_does_not_depend_on_the_order_of_the_stock():
    for number in range(1, 30):
        for position in random_game(deal(number, "classic"), number, moves=20):
            stock = tuple(Random(number).sample(position.stock, len(position.stock)))
            seen = Observation.of(position)
            assert seen == Observation.of(replace(position, stock=stock))
            assert seen.position() == replace(position, stock=tuple(sorted(stock, key=PACK.index)))


def test_what_a_player_sees_of_a_deal_does_not_depend_on_the_cards_to_come():
    for number in range(1, 100):
        chance, cards, choices = Random(number), pack(number), []
        while isinstance(table := deal_by_hand(cards, OPEN, choices), Dealing):
            turned = cards.index(table.card) + 1
            other = (*cards[:turned], *chance.sample(cards[turned:], len(cards) - turned))
            seen = Observation.of(table, choices)
            assert seen == Observation.of(deal_by_hand(other, OPEN, choices), choices)
            assert list(seen.unseen) == sorted(cards[turned:], key=PACK.index)
            choices.append(chance.choice(seen.options))
        assert len(choices) == 4


@pytest.mark.parametrize("rules", RULE_SETS)
def test_the_options_are_the_legal_moves(rules):
    for position in random_game(deal(51, rules), seed=1):
        assert list(Observation.of(position).options) == notation(position.legal_moves())


def test_there_is_no_position_during_the_deal():
    with pytest.raises(ValueError, match="until the last card is dealt"):
        Observation.of(deal_by_hand(pack(1), OPEN, [])).position()
