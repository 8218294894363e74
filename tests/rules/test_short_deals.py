import pytest

from little_spider.notation import parse_board
from little_spider.rules import PACK, deal
from little_spider.rules.short_deals import short_deal


@pytest.mark.parametrize("cards", [1, 7, 16, 30, 48])
def test_a_short_deal_is_the_whole_pack_with_even_piles_and_foundations(cards):
    for seed in range(1, 20):
        position = short_deal(cards, seed)
        assert sorted(sum(position.piles + position.foundations, ())) == sorted(PACK)
        assert sum(map(len, position.piles)) == cards
        for places in (position.piles, position.foundations):
            assert max(map(len, places)) - min(map(len, places)) <= 1
        assert parse_board(str(position)) == position


def test_a_size_and_a_seed_keep_their_cards():
    assert str(short_deal(16, 1)).splitlines() == [
        "Foundations: 5D 5H 9S 9C",
        "1: 2D AH",
        "2: JC TS",
        "3: KC 4H",
        "4: AD 4D",
        "5: QC QS",
        "6: 3H 3D",
        "7: KS TC",
        "8: JS 2H",
    ]


@pytest.mark.parametrize("name", [1, "51r-HCDS"])
def test_the_longest_is_the_deal_itself(name):
    assert short_deal(48, name) == deal(name)


@pytest.mark.parametrize("arguments", [(0, 1), (49, 1), (16.0, 1), (16, 1, "classic")])
def test_what_cannot_be_dealt_is_refused(arguments):
    with pytest.raises(ValueError, match="short deal"):
        short_deal(*arguments)
